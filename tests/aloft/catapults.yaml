# Two battleships a side, each with seaplanes, just in sight of each other.
title: Catapults
start: 1915-06-01 08:00
turns: 2
chart: north-sea
class_list: north-sea-1914
battles: {fought: played, least_ships: 2, stop_minutes: 0}
weather:
  North Sea: {state: clear, wind_from_deg: 270, wind_force: 2}
house_rules:
  overhead: {blast_pct: 0}
aircraft:
  Spotter: {role: observation, seaplane: yes, seats: 2, cruise_kt: 80, endurance_h: 4, wireless_nm: 100}
classes:
  Rebuilt: {like: Iron Duke, stable_zenith: yes, aviation: {planes: 3, catapults: 2, cranes: 1}}
general_idea: Two squadrons meet on the Dogger Bank.
sides:
  britain:
    name: Great Britain
    countries: Britain
    seats:
      britain: {title: The admiral, aboard: Sturdee, special_idea: Sink them.}
    fleets:
      Sturdee:
        at: 54.00N 2.90E
        bound_for: Q12
        course_deg: 0
        in_action: yes
        divisions:
          Fourth Division: {Rebuilt: "Benbow, Marlborough"}
        squadrons:
          Benbow Flight: {ship: Benbow, aircraft: Spotter, planes: 3}
          Marlborough Flight: {ship: Marlborough, aircraft: Spotter, planes: 3}
  germany:
    name: Germany
    countries: Germany
    seats:
      germany: {title: The admiral, aboard: Behncke, special_idea: Sink them.}
    fleets:
      Behncke:
        at: 54.00N 3.28E
        bound_for: Q12
        course_deg: 0
        in_action: yes
        divisions:
          Fifth Division: {Rebuilt: "Kaiser, Kaiserin"}
        squadrons:
          Kaiser Flight: {ship: Kaiser, aircraft: Spotter, planes: 3}
