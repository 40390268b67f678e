title: Shore batteries and anchorages
summary: >
  A fleet that bombards a place by daylight fights a duel with the guns there, and shells any ships at anchor, by
  NWC F-46, F-48 and F-49. The campaign gives it no track, so the range and the time are fixed. The shells come out of
  those that it spends on the place. In a turn with no daylight neither side can aim.
figures:
  range_yd: {value: 7000, least: 1000, most: 30000, means: "The range, unless the visibility is less"}
  moves: {value: 12, least: 1, most: 80, means: "How long the firing lasts, in moves of three minutes"}
  mean_miss_yd: {value: 500, least: 0, most: 1200, means: How far from their mark the ships' salvos fall (NWC F-46(e))}
  over_anchorage_pct: {value: 10, least: 0, most: 100, means: "The share of that time for which a ship's salvos fall round one ship at anchor, in per cent"}
  neutralised_pct: {value: 50, least: 0, most: 100, means: "The fire that a battery loses while it is shelled, in per cent (NWC F-48(c))"}
