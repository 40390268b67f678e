# Few steps, and work for every service in them: a flotilla abreast of a battleship, and a squadron bound for mines.
title: A Melee
start: 1915-06-01 08:00
turns: 2
chart: north-sea
class_list: north-sea-1914
weather:
  North Sea: {state: mist, wind_from_deg: 270, wind_force: 2, visibility_yd: 4500}
house_rules:
  mines: {riding_pct: 100}
  gunnery: {battle_hits: 0.05, battle_damage: 0.05}
  captains: {longest_action_min: 30}
general_idea: A battleship has met a flotilla in the mist.
sides:
  britain:
    name: Great Britain
    countries: Britain
    seats:
      britain:
        title: The Admiralty
        post: {name: Admiralty, at: 51.51N 0.13W}
        special_idea: Sink them.
    fleets:
      Tyrwhitt:
        at: 54.00N 2.90E
        course_deg: 0
        in_action: yes
        bound_for: P11
        standing: {stance: engage, run_at_odds_pct: 0}
        divisions:
          Squadron: {Iron Duke: Iron Duke}
    minefields:
      - {sides: M14/M15, lines: 4, mines: 20000}
  germany:
    name: Germany
    countries: Germany
    seats:
      germany:
        title: The Fleet Command
        post: {name: Fleet Command, port: Wilhelmshaven}
        special_idea: The Kaiser wants a victory.
        plans:
          Sortie: "Scheer: intercept, M14, press on through mines"
    fleets:
      Böcker:
        at: 54.01N 2.935E
        course_deg: 0
        in_action: yes
        bound_for: S12
        standing: {stance: engage, run_at_odds_pct: 0}
        divisions:
          Flotilla: {V25: "V25, V26, V27, V28"}
      Scheer:
        zone: M15
        divisions:
          Squadron: {Kaiser: "Kaiser, Kaiserin"}
