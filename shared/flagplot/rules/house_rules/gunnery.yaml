title: Gunnery
summary: >
  The War College's fire effect tables are lost, so each gun's is generated from its shell, muzzle velocity and
  range. They describe target practice, so the battle scale is applied to them. Hits are rolled, and so is the place
  where each bursts. For the book's own results, set battle_scale and rolled to 0.
figures:
  battle_scale: {value: 1, least: 0, most: 1, means: "1 is the battle setting; 0 is war-college, the book's own scale"}
  rolled: {value: 1, least: 0, most: 1, means: "1 rolls for hits and their places; 0 scores the average, as the book does"}
  battle_rounds: {value: 1, least: 0.05, most: 2, means: "Every ship's rounds, as a share of what the battle scale gives her"}
  battle_hits: {value: 1, least: 0.05, most: 2, means: The same for each round's chance of hitting}
  battle_damage: {value: 0.6, least: 0.05, most: 2, means: "The harm done by a hit in battle on a whole ship, as a share of the tables' figure"}
  magazine_pct: {value: 2, least: 0, most: 25, means: "Penetrative hits by heavy guns that blow up a ship with average flash protection, in per cent"}
  magazine_calibre_in: {value: 7.5, least: 0, most: 20, means: The lightest gun whose shell can reach a magazine}
  steering_pct: {value: 0.5, least: 0, most: 25, means: "Penetrative hits that jam the steering gear, in per cent"}
  waterline_pct: {value: 15, least: 0, most: 50, means: "Penetrative hits whose damage counts as under water, in per cent"}
  fire_pct: {value: 8, least: 0, most: 25, means: "Hits that start a fire, in per cent; twice as many with common shell"}
  pass_through_pct: {value: 40, least: 0, most: 100, means: "Armour-piercing hits on a light ship that pass through, for a quarter of the harm, in per cent"}
  heavy_common_pct: {value: 40, least: 0, most: 100, means: "Common shell in the outfit of a gun of 7.5 inches or more, in per cent"}
  light_common_pct: {value: 75, least: 0, most: 100, means: The same for a lighter gun}
  smoke_yd: {value: 800, least: 0, most: 2000, means: Yards from the funnel for which smoke is thick enough to spoil a shoot}
  smoke_deg: {value: 20, least: 0, most: 90, means: Degrees from the line of fire within which a ship's own smoke fouls it}
