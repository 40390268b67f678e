title: Aircraft over a battle
summary: >
  NWC leaves to the players where their planes fly, and to the Director what gun blast does (J-20) and whether a
  submerged boat is seen (J-29).
figures:
  altitude_ft: {value: 2000, least: 1000, most: 10000, means: "The height for spotting, scouting and photography"}
  guard_ft: {value: 1000, least: 200, most: 7000, means: "The height at which a plane watches for submarines, torpedoes and mines"}
  guard_yd: {value: 3000, least: 500, most: 10000, means: "How far ahead of its ship it weaves, and how far to each side"}
  stand_off_yd: {value: 8000, least: 6000, most: 20000, means: "How near a plane goes to the enemy by day, out of reach of his guns"}
  scout_yd: {value: 24000, least: 2000, most: 40000, means: How far from its ship a plane goes to scout or spot}
  lamp_yd: {value: 6000, least: 0, most: 20000, means: How far a plane with no wireless can signal to a ship}
  blast_pct: {value: 5, least: 0, most: 100, means: "The chance, in per cent, that a move's fire from turrets of 12 inches or more wrecks each plane on deck. It is halved for 7.5 inches or more"}
  shallow_boat_one_in: {value: 6, least: 1, most: 100, means: A plane that passes over a boat at periscope depth sees her once in so many times}
