title: Air search
summary: >
  Aircraft that could see a fleet do so if one die with its modifiers is high enough. The rules that NCC 14.0 and 17.0
  borrow from a boardgame are not available. The NW preset has its own table. NWC J-14 and J-15 leave errors of
  navigation, cloud and the wind aloft to the Director.
figures:
  needed: {value: 2, least: -10, most: 20, means: The least modified roll that sights a fleet}
  next_zone: {value: -3, least: -6, most: 6, means: Modifier for an airship that looks into the next zone}
  night: {value: -2, least: -6, most: 6, means: Modifier at night}
  few_ships: {value: -1, least: -6, most: 6, means: Modifier for a fleet of fewer than three ships}
  submarine_pct: {value: 15, least: 0, most: 100, means: "The chance, each turn by day, of seeing a submarine on patrol in the zone, in per cent"}
  motor_boats_pct: {value: 50, least: 0, most: 100, means: The same for motor torpedo boats}
  widest_front_nm: {value: 96, least: 0, most: 400, means: The widest front on which the planes of one search spread out}
  reckoning_error_pct: {value: 3, least: 0, most: 25, means: "How far out a report is, in per cent of the distance flown since land was seen"}
  shadow_report_min: {value: 120, least: 15, most: 720, means: Minutes between the reports of a shadower}
  quarry_kt: {value: 8, least: 0, most: 40, means: The speed at which a reported enemy is supposed to hold his course}
  hunt_nm: {value: 24, least: 0, most: 100, means: How far to each side a flight hunts for an enemy who is not where he was expected}
  intercept_nm: {value: 10, least: 1, most: 50, means: How near an enemy flight must come for fighters on station to go for it}
  mist_ceiling_ft: {value: 8000, least: 200, most: 50000, means: The height of the cloud in Mist}
  thick_ceiling_ft: {value: 2000, least: 200, most: 50000, means: The height of the cloud in Fog and worse}
  wind_aloft_pct: {value: 5, least: 0, most: 20, means: "What each thousand feet adds to the wind, in per cent"}
