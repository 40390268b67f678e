# Sydney and Emden, on an empty sea with the sun of the Cocos Islands. The script in actions.py moves them.
title: Cocos
start: 1914-11-09 09:40
hours_ahead_of_gmt: 6.5
turns: 1
class_list: north-sea-1914
chart:
  name: Off North Keeling
  rows: 5
  columns: 5
  regions:
    Indian Ocean: {at: 11.8S 96.8E, zones: A1-A5 B1-B5 C1-C5 D1-D5 E1-E5}
  coasts: {Britain: A1, Germany: E5}
  ports:
    Direction Island: {country: Britain, zone: A1}
    Buresk: {country: Germany, zone: E5}
weather:
  Indian Ocean: {state: clear, wind_from_deg: 135, wind_force: 2, visibility_yd: 32000}
sides:
  britain:
    name: Australia
    countries: Britain
    seats:
      britain: {title: Captain of Sydney, aboard: Glossop}
    fleets:
      Glossop: {zone: C3, in_action: yes, divisions: {Sydney: {Chatham: Sydney}}}
  germany:
    name: Germany
    countries: Germany
    seats:
      germany: {title: Captain of Emden, aboard: Müller}
    fleets:
      Müller: {zone: C3, in_action: yes, divisions: {Emden: {Dresden: Emden}}}
