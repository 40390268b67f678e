title: Landings, minelaying, sweeping and raids
summary: >
  The rules that NCC 10.2, 11.5, 13.3 and 13.6 borrow from a boardgame are not available. Boats, minelayers and sweepers
  wait out a Storm or a Gale. Mines may not be laid on a neutral coast, nor in the zone of an enemy base. A raider rolls
  one die each turn on an enemy trade route, with the weather's modifier for contact, and sinks one merchant ship and
  one more for every two by which it beats the roll needed.
figures:
  turns_to_unload: {value: 2, least: 1, most: 12, means: Turns for a transport to unload at a friendly port}
  turns_to_land: {value: 3, least: 1, most: 12, means: Turns for a transport to unload anywhere else}
  sweep_finds_pct: {value: 40, least: 0, most: 100, means: "Each sweeper's chance of finding a field in a turn, in per cent; a destroyer's is half"}
  mines_swept: {value: 25, least: 1, most: 1000, means: Mines that a ship clears in a turn in which she finds the field}
  sweeper_mined_pct: {value: 2, least: 0, most: 100, means: "Her chance of striking one while she does so, in per cent"}
  major_route_needed: {value: 4, least: -10, most: 20, means: The least modified roll that finds shipping on a major route}
  minor_route_needed: {value: 5, least: -10, most: 20, means: The same on a minor route}
  raid_at_night: {value: -1, least: -6, most: 6, means: Modifier in a turn with no daylight}
  merchants_a_warning: {value: 4, least: 1, most: 1000, means: "Shipping takes warning: the roll is one less for each this many sunk"}
  merchant_points: {value: 10, least: 0, most: 1000, means: Points for each merchant ship}
