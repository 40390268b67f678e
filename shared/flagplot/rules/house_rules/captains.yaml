title: Automatic captains
summary: >
  How a captain judges the odds and handles his ships when he has only standing orders to go on. Each type of ship
  has a worth, less her damage; an enemy not yet recognised is taken for the worst that she could be.
figures:
  battleship: {value: 100, least: 0, most: 1000, means: The worth of a dreadnought battleship}
  battlecruiser: {value: 90, least: 0, most: 1000, means: The worth of a battlecruiser}
  pre_dreadnought: {value: 40, least: 0, most: 1000, means: The worth of an older battleship}
  heavy_cruiser: {value: 30, least: 0, most: 1000, means: The worth of a heavy cruiser}
  armoured_cruiser: {value: 30, least: 0, most: 1000, means: The worth of an armoured cruiser}
  light_cruiser: {value: 10, least: 0, most: 1000, means: The worth of a light cruiser}
  destroyer: {value: 4, least: 0, most: 1000, means: The worth of a destroyer or torpedo boat}
  aircraft_carrier: {value: 30, least: 0, most: 1000, means: The worth of an aircraft carrier}
  auxiliary: {value: 1, least: 0, most: 1000, means: The worth of any other ship}
  ignore_under_pct: {value: 15, least: 0, most: 100, means: "A fleet with a mission other than intercept holds on past an enemy this weak, in per cent of itself"}
  break_off_pct: {value: 25, least: 1, most: 100, means: "A fleet breaks off when it has lost this much of its ships' life, in per cent, unless it is winning easily"}
  longest_action_min: {value: 360, least: 30, most: 480, means: The longest that a captain stays in action}
  shadow_min: {value: 90, least: 0, most: 480, means: The longest that he shadows}
  chase_min: {value: 30, least: 0, most: 480, means: How long he chases an enemy whom he is not overhauling}
  support_nm: {value: 40, least: 0, most: 200, means: "How far he will go, once in action, to join a friend who reports the enemy or to fall back on a stronger one"}
  tether_yd: {value: 14000, least: 0, most: 60000, means: How far from the main body its light forces will seek a fight}
  carriers_clear_yd: {value: 32000, least: 0, most: 60000, means: A carrier steers straight away from an enemy this near}
  caution: {value: 2, least: 0, most: 10, means: "In choosing a range, the weight of damage taken against damage given"}
  closest_range_pct: {value: 50, least: 5, most: 80, means: "The least range that a ship seeks, in per cent of her guns' longest"}
  finishing_range_pct: {value: 40, least: 5, most: 80, means: "The range to which she closes when all her opponents are crippled, likewise"}
  covered_yd: {value: 18000, least: 0, most: 40000, means: Destroyers attack by day only if their own line is this near the enemy's}
  torpedoes_a_salvo: {value: 3, least: 1, most: 20, means: The most that one ship fires at once}
  torpedo_dash_min: {value: 21, least: 0, most: 60, means: How long destroyers will run in by day to reach torpedo range}
  flotillas_at_once: {value: 2, least: 0, most: 20, means: The most flotillas of a fleet that attack together by day}
  flotilla_losses_pct: {value: 15, least: 1, most: 100, means: "Destroyers attack no more, unless ordered, once this many of a fleet's are sunk or crippled, in per cent, and at least three"}
  flotilla_damage_pct: {value: 15, least: 1, most: 100, means: "Nor does a flotilla whose boats have this much damage on average, in per cent"}
  night_flotillas: {value: 4, least: 0, most: 20, means: The most that are sent to hunt after dark}
  night_search_min: {value: 75, least: 0, most: 240, means: How long they search in the dark for heavy ships that were lost at dusk}
  torpedo_run_pct: {value: 70, least: 10, most: 100, means: "The most of its run that a torpedo is asked to make, in per cent"}
  send_home_at_pct: {value: 50, least: 10, most: 100, means: "The damage at which a ship is sent home after an action, in per cent"}
