title: Air attack
summary: >
  NWC J-16 to J-25 give average results, and leave the rest to the umpire. Here each plane, bomb and torpedo is rolled for
  at the book's percentage. Bombers go for carriers, then transports, then the heaviest ships. An airship loses gas cells
  as a formation loses planes. Crews claim some of their misses as hits, and gunners claim planes that flew on.
figures:
  rolled: {value: 1, least: 0, most: 1, means: "1 to roll for each plane, bomb and torpedo; 0 for the book's averages"}
  levelling_off_ft: {value: 1000, least: 500, most: 2000, means: The height at which dive bombers pull out}
  gunnery_pct: {value: 100, least: 0, most: 200, means: "What anti-aircraft fire brings down, as a share of the figures of 1933"}
  wake_pct: {value: 75, least: 50, most: 100, means: "The hits by night on a ship that is making 15 knots, as a share of those by day"}
  splashes_pct: {value: 5, least: 0, most: 100, means: The chance that a torpedo plane which attacks a ship under gunfire is downed by a splash}
  gas_cells: {value: 20, least: 5, most: 40, means: The cells into which an airship's gas is divided}
  planes_a_hit: {value: 2, least: 0, most: 10, means: The planes that a bomb on an air station destroys}
  false_claim_pct: {value: 15, least: 0, most: 100, means: "The chance that a miss is claimed as a hit, or a plane that flew on as shot down"}
  cover_nm: {value: 20, least: 0, most: 60, means: How far from their station fighters on cover go to meet the enemy}
  strays_pct: {value: 15, least: 0, most: 100, means: "The share of the torpedoes that miss which go on through the line of the target's division"}
  spacing_yd: {value: 600, least: 300, most: 2000, means: The length of that line for each ship in it}
  warning_min: {value: 3, least: 0.1, most: 30, means: "The minutes of warning that rule out surprise; with half as many, it is an even chance"}
  caught_pct: {value: 50, least: 0, most: 100, means: "The chance that fighters catch a slower scout that comes near, halved in thick weather"}
  re_form_min: {value: 9, least: 3, most: 60, means: How long fighters that have met a raid take to form up again}
  fresh_report_min: {value: 150, least: 15, most: 720, means: The oldest report that a squadron standing by will strike at}
