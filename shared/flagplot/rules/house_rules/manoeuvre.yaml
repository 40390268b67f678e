title: Manoeuvre
summary: >
  A fleet that has filed no cruising formation steams in columns of divisions, with its cruisers ahead and its
  destroyers screening (NCC 7.15). The War College's turning circles are lost, as are the charts for collision
  (SOP 3.6). In a collision the lighter ship takes the greater share of the damage. A ship sheers off from the land
  if she can steer and sees it in time.
figures:
  cruising_speed_kt: {value: 15, least: 5, most: 30, means: The speed at which a fleet goes into action}
  interval_yd: {value: 500, least: 200, most: 2000, means: Distance between ships in column}
  destroyer_interval_yd: {value: 300, least: 150, most: 2000, means: Distance between destroyers in column}
  columns_apart_yd: {value: 2000, least: 500, most: 10000, means: Distance between columns}
  scouts_ahead_yd: {value: 8000, least: 0, most: 20000, means: How far ahead the cruisers scout}
  screen_ahead_yd: {value: 3000, least: 0, most: 20000, means: How far ahead the destroyers screen}
  circle_lengths: {value: 4, least: 1, most: 12, means: "The diameter of a ship's turning circle, in her own lengths"}
  destroyer_circle_lengths: {value: 7, least: 1, most: 12, means: The same for a destroyer}
  collision_yd: {value: 50, least: 0, most: 300, means: Ships of different formations that pass this near may collide}
  collision_pct: {value: 0.1, least: 0, most: 100, means: "The chance that they do by day, in per cent"}
  blind_collision_pct: {value: 1, least: 0, most: 100, means: "The same at night, in thick fog, or if neither can steer"}
  ramming_yd: {value: 400, least: 300, most: 1000, means: How near a ship must pass to have a chance of ramming}
  ramming_pct: {value: 30, least: 0, most: 100, means: "That chance, in per cent"}
  collision_damage_pct: {value: 110, least: 0, most: 400, means: "Both ships' damage from a square blow, added together, in per cent"}
  blind_grounding_pct: {value: 10, least: 0, most: 100, means: "The chance that a ship sees the shore too late at night or in thick fog, in per cent"}
  grounding_pct_a_knot: {value: 1.5, least: 0, most: 100, means: "A grounded ship's damage for each knot of her speed, in per cent"}
