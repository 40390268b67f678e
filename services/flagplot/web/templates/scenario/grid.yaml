name: The Narrows
rows: 3
columns: 5
regions:  # a zone in none is land
  Narrows:
    at: 54N 3E  # for the sun's times
    zones: A1-A5 B1-B2 B4-B5 C1-C5
coasts: {Westland: B1, Eastland: B5}
closed_sides: A2/A3
ports:  # kind: base, port or town
  Westhaven:
    {kind: base, country: Westland,
     zone: B1, dockyard: yes}
  Easthaven:
    {country: Eastland, zone: B5}
