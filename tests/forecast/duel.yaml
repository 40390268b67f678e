# Over in a few moves, and either side may win.
title: A <Duel>
start: 1915-06-01 08:00
turns: 2
chart: north-sea
class_list: north-sea-1914
weather:
  North Sea: {state: mist, wind_from_deg: 270, wind_force: 2, visibility_yd: 4500}
house_rules:
  captains: {longest_action_min: 30}
  victory: {winning_margin: 1, tons_a_point: 10}
general_idea: Two pairs of destroyers have met in the mist.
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
        standing: {stance: engage, run_at_odds_pct: 0}
        divisions:
          Flotilla: {V25: "Lance, Lark"}
  germany:
    name: Germany
    countries: Germany
    seats:
      germany:
        title: The Fleet Command
        post: {name: Fleet Command, port: Wilhelmshaven}
        special_idea: Sink them.
    fleets:
      Böcker:
        at: 54.01N 2.935E
        course_deg: 0
        in_action: yes
        standing: {stance: engage, run_at_odds_pct: 0}
        divisions:
          Flotilla: {V25: "V25, V26"}
