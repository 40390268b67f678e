title: Air attack
summary: >
  NWC J-16 to J-25 give average results, and leave the rest to the umpire. Here each plane, bomb and torpedo is rolled for
  at the book's percentage. Bombers go for carriers, then transports, then the heaviest ships. An airship loses gas cells
  as a formation loses planes. Crews claim some of their misses as hits, and gunners claim planes that flew on.
figures:
  rolled: {value: 1, least: 0, most: 1, means: "1 to roll for each plane, bomb and torpedo; 0 for the book's averages"}
  sight_bombing_ft: {value: 8000, least: 2000, most: 10000, means: The height from which level bombers attack if the cloud allows}
  levelling_off_ft: {value: 1000, least: 500, most: 2000, means: The height at which dive bombers pull out}
  gunnery_pct: {value: 100, least: 0, most: 200, means: "What anti-aircraft fire brings down, as a share of the figures of 1933"}
  gas_cells: {value: 20, least: 5, most: 40, means: The cells into which an airship's gas is divided}
  planes_a_hit: {value: 2, least: 0, most: 10, means: The planes that a bomb on an air station destroys}
  false_claim_pct: {value: 15, least: 0, most: 100, means: "The chance that a miss is claimed as a hit, or a plane that flew on as shot down"}
  quarry_search_nm: {value: 25, least: 5, most: 100, means: How far round its aiming point a strike looks for ships}
  cover_nm: {value: 20, least: 0, most: 60, means: How far from their station fighters on cover go to meet the enemy}
  surprise_pct: {value: 15, least: 0, most: 100, means: "The chance that a raid is not seen coming by day in clear weather; it is doubled in poor light or weather"}
  snooper_caught_pct: {value: 50, least: 0, most: 100, means: "The chance in an hour that fighters on cover catch a slower scout within their reach"}
  strays_pct: {value: 15, least: 0, most: 100, means: "The share of the torpedoes that miss which go on through the line of the target's division"}
  spacing_yd: {value: 600, least: 300, most: 2000, means: The length of that line for each ship in it}
