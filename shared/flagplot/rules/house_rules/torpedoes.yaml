title: Torpedoes
summary: >
  The War College leaves the sighting and dodging of torpedoes to the Director (NWC G-223, G-224). Tracks show by day
  unless the sea is rough. At close quarters a captain aims as he fires (G-215(c)), and judges his target by eye.
figures:
  track_seen_yd: {value: 2500, least: 0, most: 10000, means: How far off a torpedo's track is seen}
  dodge_away_pct: {value: 60, least: 0, most: 100, means: "Hits avoided by a ship that runs before the tracks, in per cent"}
  dodge_towards_pct: {value: 40, least: 0, most: 100, means: "Hits avoided by a ship that heads into them, in per cent"}
  misjudged_deg: {value: 30, least: 1, most: 90, means: The most by which he then misjudges her course}
  misjudged_kt: {value: 5, least: 1, most: 15, means: The same for her speed}
