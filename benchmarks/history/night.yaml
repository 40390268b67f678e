# Two flotillas fall in with a battle squadron on a dark night, as the 4th and 12th did at Jutland.
title: A night attack
start: 1916-05-31 23:00
turns: 1
chart: north-sea
class_list: north-sea-1914
weather:
  North Sea: {state: mist, wind_from_deg: 250, wind_force: 2}
classes:
  Nassau: {star_shell: yes}
  Helgoland: {star_shell: yes}
sides:
  britain:
    name: Great Britain
    countries: Britain
    seats:
      britain: {title: Captain of destroyers, aboard: Flotillas}
    fleets:
      Flotillas:
        at: 56.00N 6.05E
        course_deg: 180
        bound_for: N16
        in_action: yes
        standing: {run_at_odds_pct: 0}
        divisions:
          4th Flotilla:
            Acasta: Spitfire, Sparrowhawk, Garland, Contest, Ardent, Fortune
          12th Flotilla:
            M class: Obedient, Marvel, Onslaught, Maenad, Narwhal, Nessus
  germany:
    name: Germany
    countries: Germany
    seats:
      germany: {title: Chief of I Squadron, aboard: Squadron}
    fleets:
      Squadron:
        at: 55.97N 5.97E
        course_deg: 130
        bound_for: N16
        in_action: yes
        divisions:
          I Squadron:
            Nassau: Westfalen, Nassau, Rheinland, Posen
            Helgoland: Oldenburg, Helgoland, Thüringen, Ostfriesland
