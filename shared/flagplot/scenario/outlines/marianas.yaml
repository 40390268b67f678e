# The outline of the bundled chart. With Natural Earth's 1:10m land as GeoJSON:
#   flagplot chart build outlines/marianas.yaml --coast ne_10m_land.geojson --out charts/marianas.yaml
# Positions are recalled and unverified. The islands belong to Blue and Orange as `pacific-1933` finds them.
name: The Marianas and Carolines
credit: Coastline from Natural Earth (public domain), by way of Michael Bostock's world-atlas 2.0.2.
rows: 22
columns: 27
projection: {meridian_deg: 147, parallels_deg: [8, 16], north_west: 17.9N 139.6E}
tolerance_nm: 0.15
graticule_deg: 2

regions:
  Western Pacific: {at: 11.0N 148.0E, storminess_pct: 35}

ports:
  Truk: {kind: base, country: Blue, at: 7.44N 151.85E, anchorage: 7.47N 151.80E, dockyard: yes}
  Saipan: {kind: base, country: Orange, at: 15.22N 145.73E, anchorage: 15.24N 145.69E, dockyard: yes}
  Rota: {kind: town, country: Orange, at: 14.14N 145.14E}
  Apra: {country: Orange, at: 13.44N 144.66E, anchorage: 13.47N 144.62E}
  Agat: {kind: town, country: Orange, at: 13.38N 144.66E, anchorage: 13.37N 144.61E}
  Talofofo: {kind: town, country: Orange, at: 13.34N 144.77E, anchorage: 13.33N 144.81E}

shores:
  Blue:
    - 7.3N 149.2E, 7.4N 151.8E, 8.6N 152.0E, 6.9N 152.7E
  Orange:
    - 13.3N 144.7E, 14.15N 145.2E, 15.2N 145.75E, 17.6N 145.8E
    - 7.4N 143.9E, 9.8N 140.5E

labels:
  - {text: Philippine Sea, at: 15.6N 142.2E}
  - {text: Pacific Ocean, at: 14.4N 150.8E}
  - {text: Mariana Islands, kind: land, at: 16.5N 147.0E}
  - {text: Caroline Islands, kind: land, at: 8.4N 146.0E}
  - {text: Guam, kind: land, at: 13.45N 145.35E}
