title: Patrols
summary: >
  The tables that NCC 15.0 and NW use for submarines and motor torpedo boats are not available. Each boat of a patrol
  fires two torpedoes at the largest ship that its orders allow, and then runs the risk of the enemy's destroyers. The
  NW preset has its own roll to sight a fleet. A patrol that names a class has that class's tons and torpedoes.
figures:
  needed: {value: 4, least: -10, most: 20, means: "Under NCC, the least modified roll on which a patrol sights a fleet"}
  night: {value: -1, least: -6, most: 6, means: Modifier to that roll at night}
  torpedo_hits_pct: {value: 20, least: 0, most: 100, means: "The chance that each torpedo hits a ship under way, in per cent"}
  at_anchor_hits_pct: {value: 50, least: 0, most: 100, means: The same for a ship at anchor}
  screened_pct: {value: 50, least: 0, most: 100, means: "What is left of that chance against a screen, in per cent"}
  screen: {value: 4, least: 1, most: 100, means: The destroyers that make a screen}
  sunk_by_each_pct: {value: 2, least: 0, most: 100, means: "The chance that a boat which attacks is sunk, for each destroyer, in per cent"}
  sunk_at_most_pct: {value: 20, least: 0, most: 100, means: The most that this chance can be}
  submarine_torpedoes: {value: 6, least: 2, most: 40, means: Carried by a submarine of no class}
  motor_boat_torpedoes: {value: 2, least: 2, most: 40, means: Carried by a motor torpedo boat of no class}
  motor_boat_tons: {value: 40, least: 1, most: 1000, means: "Of a motor torpedo boat of no class, for the score"}
  small_tons: {value: 400, least: 1, most: 10000, means: The most that a small submarine displaces}
  medium_tons: {value: 900, least: 1, most: 10000, means: The most that a medium submarine displaces}
  large_tons: {value: 1500, least: 1, most: 10000, means: "Of a large submarine of no class, for the score"}
  submarine_rest_turns: {value: 18, least: 0, most: 540, means: Turns in port between a submarine's cruises}
  motor_boat_rest_turns: {value: 2, least: 0, most: 540, means: Turns in port while motor torpedo boats reload}
