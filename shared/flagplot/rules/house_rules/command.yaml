title: Command in battle
summary: >
  SOP rates each flag and bridge, and checks the orders that exceed a rating or go beyond sight of the flags
  (SOP 2.3, 2.5). Its charts are lost, so every ship has these figures. Only new orders count, and those of a battle
  order filed beforehand are never checked.
figures:
  flag_rating: {value: 3, least: 1, most: 100, means: The signals that a flagship can make at one stop without a check}
  bridge_rating: {value: 4, least: 1, most: 100, means: The codes that a ship can take in one move without a check}
  failure_pct: {value: 30, least: 0, most: 100, means: "The chance that a check fails, in per cent"}
  flags_yd: {value: 10000, least: 0, most: 100000, means: "How far flags can be read, if the ships can be seen so far"}
  closed_up: {value: 1, least: 0, most: 1, means: "1 if ships at sea are always at action stations; 0 if they need AX and two moves"}
  moves: {value: 5, least: 1, most: 20, means: "The moves between stops, unless the commander says otherwise"}
  evasion_deg: {value: 20, least: 5, most: 45, means: How far a ship that is evading (EX) steers to each side of her course}
  search_min: {value: 30, least: 3, most: 240, means: How long bridge orders stand with no enemy in sight}
