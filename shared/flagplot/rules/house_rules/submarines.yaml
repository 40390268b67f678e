title: Submarines in battle
summary: >
  The War College leaves the effect of depth charges and of poor listening to the Director (NWC I-10, D-30). Distances
  are from the boat's hull. The rest guides the automatic captains.
figures:
  lethal_yd: {value: 10, least: 0, most: 200, means: A depth charge this near destroys her}
  disabling_yd: {value: 30, least: 0, most: 300, means: One this near forces her up and disables her}
  shaking_yd: {value: 60, least: 0, most: 500, means: "One this near may rupture her outer hull, or wreck her rudder or a shaft"}
  depth_band_ft: {value: 50, least: 0, most: 500, means: How near to her depth it must be set}
  disabled_hours: {value: 2, least: 0, most: 24, means: How long she is disabled}
  disabling_damage_pct: {value: 30, least: 0, most: 100, means: "What a disabling charge takes of her life, in per cent"}
  shaking_damage_pct: {value: 5, least: 0, most: 100, means: "What a more distant one takes, in per cent"}
  oil_seen_yd: {value: 2000, least: 0, most: 10000, means: How far off the oil from a ruptured hull is seen by day}
  poor_listening_pct: {value: 25, least: 10, most: 50, means: "What is left of a hydrophone's range when conditions are not ideal, in per cent"}
  firing_yd: {value: 2000, least: 500, most: 10000, means: "The torpedo run at which a captain fires; twice this, if he will get no nearer"}
  deep_min: {value: 21, least: 0, most: 240, means: How long he stays deep after firing among escorts}
  stalk_min: {value: 240, least: 0, most: 720, means: How long he tries to reach a firing point}
  hunters: {value: 3, least: 0, most: 12, means: How many escorts are sent after a submarine}
  hunt_min: {value: 21, least: 3, most: 240, means: "How long they hunt after the last sign of her; and at most four times as long in all"}
  pattern: {value: 6, least: 1, most: 45, means: Depth charges in one attack}
