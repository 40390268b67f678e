title: The risks of flying
summary: >
  The curves of breakdown, navigation and rendezvous hazard in NWC J-10(c) are not available. The two for breakdown are
  fitted to the book's one example, and the rest are guesses. Nor is the take-off and landing roll that NCC 14.0 borrows
  from a boardgame, so each plane rolls two dice, less the modifiers of NCC 11.73, besides taking the chances of NWC J-8.
figures:
  breakdown_pct_an_hour: {value: 0.25, least: 0, most: 10, means: "A plane's chance of breaking down in each hour of flight"}
  endurance_power: {value: 4.1, least: 1, most: 50, means: "How late the risk rises between 75% of endurance, where it is nil, and 100%, where it is certain"}
  attack_min: {value: 6, least: 0, most: 60, means: The minutes at full speed that an attack takes}
  astray_pct_in_100_nm: {value: 0.5, least: 0, most: 20, means: "A plane's chance of not finding a lone ship again, for each 100 miles flown"}
  changed_rendezvous_pct: {value: 5, least: 0, most: 100, means: The further chance if the ship is not where the pilot was told}
  hazardous_pct: {value: 200, least: 100, most: 500, means: "What those risks become in fog, at night or from force 6, in per cent; also a seaplane's risks at night"}
  safe_roll: {value: 2, least: -1, most: 12, means: "The least roll of two dice, less the weather's modifier, on which a plane takes off or lands safely"}
  fails_to_rise_pct: {value: 50, least: 0, most: 100, means: "A seaplane's chance of not getting off the open sea above force 5"}
