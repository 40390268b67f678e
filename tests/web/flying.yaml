# A carrier within easy reach of an enemy who has seaplanes and an airship, on a calm summer morning.
title: Flying Weather
start: 1915-06-01 04:00
turns: 12
chart: north-sea
class_list: north-sea-1914
weather:
  North Sea: {state: clear, wind_from_deg: 270, wind_force: 2}
house_rules:
  contact: {needed: -10}
  weather: {change_pct: 0}
general_idea: Both sides have aircraft.
aircraft:
  Pup: {role: fighter, seats: 1, cruise_kt: 80, endurance_h: 3, wireless_nm: 50}
  Strutter: {role: scout, cruise_kt: 80, endurance_h: 5, wireless_nm: 300}
  Cuckoo: {role: torpedo, cruise_kt: 70, endurance_h: 4, torpedo: yes, bombs: 2, bomb_lb: 250}
  FF 33: {role: scout, seaplane: yes, cruise_kt: 55, endurance_h: 5, wireless_nm: 200}
  P class: {role: rigid airship, cruise_kt: 40, endurance_h: 30, wireless_nm: 500}
classes:
  Argus: {like: Arethusa, type: aircraft carrier, tons: 14000, aviation: {planes: 30, flight_deck: yes}}
sides:
  britain:
    name: Great Britain
    countries: Britain
    seats:
      britain:
        title: The Admiralty
        post: {name: Admiralty, at: 51.51N 0.13W}
        special_idea: Find him and strike him.
    fleets:
      Carrier Force:
        zone: P11
        standing: {stance: avoid}
        divisions:
          Flying Squadron: {Argus: Argus}
          Screen: {Arethusa: "Arethusa, Aurora"}
        squadrons:
          Fighters: {ship: Argus, aircraft: Pup, planes: 8}
          Scouts: {ship: Argus, aircraft: Strutter, planes: 8}
          Cuckoos: {ship: Argus, aircraft: Cuckoo, planes: 12}
      Jellicoe:
        port: Rosyth
        divisions:
          Battle Squadron: {Iron Duke: Iron Duke}
    air_stations:
      Felixstowe:
        port: Harwich
        squadrons:
          Coast Patrol: {aircraft: FF 33, planes: 3}
  germany:
    name: Germany
    countries: Germany
    seats:
      germany:
        title: The Fleet Command
        post: {name: Fleet Command, port: Wilhelmshaven}
        special_idea: The Kaiser wants a victory.
    fleets:
      Böcker:
        zone: P14
        standing: {stance: avoid}
        divisions:
          Scouting Group: {Magdeburg: "Stralsund, Strassburg"}
    air_stations:
      Nordholz:
        port: Wilhelmshaven
        squadrons:
          L 11: {aircraft: P class}
