title: Bombardment
summary: >
  A fleet on a bombardment mission spends a turn off the place, which reports it at once. The rule that
  NCC 11.1 borrows from a boardgame is not available.
figures:
  least_calibre_in: {value: 4, least: 0, most: 20, means: The lightest main battery that can bombard}
  outfit_spent_pct: {value: 15, least: 1, most: 100, means: "The share of a full outfit of shells that a bombardment uses, in per cent"}
  night_value_pct: {value: 50, least: 0, most: 100, means: "What a bombardment in a turn with no daylight scores, in per cent"}
