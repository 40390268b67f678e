title: Towing, docking and flag officers
summary: >
  A disabled ship is taken in tow by the lightest ship in company that can do it, and no tow holds in a Storm or a Gale.
  A fleet that sails leaves behind its ships that are refitting or badly damaged, and they rejoin it when it returns.
  A leader whose ship sinks may be picked up. The rules that NCC 11.21 and 16.0 borrow from a boardgame are not available.
figures:
  tower_least_pct: {value: 50, least: 0, most: 200, means: "The least displacement of a towing ship, in per cent of her tow's"}
  stay_in_dock_pct: {value: 20, least: 10, most: 100, means: "The damage at which a ship in a dockyard is left behind, in per cent"}
  rescue_needed: {value: 3, least: 1, most: 7, means: The least roll of one die on which a leader is picked up}
  rendezvous_turns: {value: 6, least: 1, most: 60, means: "How long a fleet waits to join another, unless its orders say"}
