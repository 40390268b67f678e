title: Gas
summary: >
  NWC section K is optional, and off unless in_force is 1. The book has each commander tell the Director what he
  carries (K-1, K-4). Here both sides carry the same, and any bomber may be loaded with gas.
figures:
  in_force: {value: 0, least: 0, most: 1, means: 1 to allow gas}
  shell_pct: {value: 20, least: 0, most: 100, means: "The share of each battery's rounds that hold CN, in per cent"}
  screens: {value: 1, least: 0, most: 1, means: 1 if destroyers are fitted to lay DM}
