title: Fuel and stores
summary: >
  A ship's range on her card is her range at one zone a turn, and two zones a turn burns six times as much
  (NCC 1.1). The fuel boxes and refuelling rates that NCC 12 borrows from a boardgame are not available.
figures:
  burn_in_action: {value: 6, least: 0, most: 50, means: How many times the cruising rate a ship burns in battle}
  turns_to_coal: {value: 6, least: 1, most: 60, means: Turns in port to fill empty coal bunkers}
  turns_to_oil: {value: 3, least: 1, most: 60, means: Turns in port to fill empty oil tanks}
  turns_to_rearm: {value: 6, least: 1, most: 60, means: "Turns in a base or dockyard port to fill empty magazines, tubes, mine rails and holds"}
  dry_speed_kt: {value: 5, least: 0, most: 7.5, means: The speed of a ship that has run out of fuel}
  reserve_pct: {value: 120, least: 0, most: 500, means: "A captain turns for home with this much of the fuel needed to get there, in per cent"}
  critical_speed_kt: {value: 9, least: 0, most: 20, means: "Under NW, the speed of a ship with 10 endurance points"}
  bunkers_pct: {value: 15, least: 1, most: 50, means: "Full bunkers, in per cent of a ship's displacement"}
  cargo_pct: {value: 60, least: 1, most: 90, means: "The cargo of a transport, collier or oiler, in per cent of her displacement"}
  turns_to_coal_at_sea: {value: 12, least: 1, most: 60, means: "Turns to fill empty bunkers from a collier, in a coastal zone and in Fog or better"}
  turns_to_oil_at_sea: {value: 4, least: 1, most: 60, means: "Turns to fill empty tanks from an oiler, in Fog or better"}
  ships_alongside: {value: 2, least: 1, most: 12, means: How many ships a collier or an oiler serves at once}
