name: The Adriatic
rows: 12
columns: 11
projection:
  meridian_deg: 16  # runs straight up
  parallels_deg: [41, 45]
  north_west: 46N 12E
regions:  # each "at" is in open sea
  Adriatic: {at: 42.5N 16E}
ports:  # kind: base, port or town
  Pola: {kind: base, country: Austria,
    at: 44.87N 13.83E, dockyard: yes}
  Brindisi: {kind: base, country: Italy,
    at: 40.65N 17.97E}
