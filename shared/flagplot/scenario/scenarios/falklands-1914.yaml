# The ships and positions are a language model's recollection, and are unverified. Canopus, aground in the harbour,
# and Bristol and Macedonia, which went after the colliers, are left out. The ideas and plans are written for the game.
title: The Falklands
summary: 8 December 1914. Spee has found battlecruisers at Port Stanley, and has a long summer's day to live through.
start: 1914-12-08 10:20
hours_ahead_of_gmt: -4
turns: 4
chart: south-atlantic
class_list: north-sea-1914
signals: timed
battles: {fought: played, least_ships: 2}

weather:
  South Atlantic: {state: clear, wind_from_deg: 315, wind_force: 2, visibility_yd: 44000}

house_rules:
  captains: {longest_action_min: 480}

# The Germans have been four months at sea.
classes:
  Invincible: {director: no}
  Scharnhorst: {speed_kt: 21}
  Königsberg: {speed_kt: 22.5}

general_idea: >
  Vice-Admiral von Spee destroyed a British squadron at Coronel on 1 November, and has come round the Horn. This
  morning he stood in to burn the wireless station at Port Stanley, and saw tripod masts in the harbour. It is now 1020
  on 8 December 1914. The British have cleared Port William, and the Germans are hull down to the south-east. The sea is
  calm and the air very clear, though it is seldom so for long. The sun sets at about 2000.

sides:
  britain:
    name: Great Britain
    countries: Britain
    seats:
      britain:
        title: The Commander-in-Chief, South Atlantic
        aboard: Sturdee
        special_idea: >
          You have two battlecruisers, three armoured cruisers and Glasgow. Your big ships are faster than the enemy's,
          and outrange them. Your object is to destroy all five of his ships before dark, at the least cost to your own.
        plans:
          General chase: |
            Sturdee: intercept, H16, wait 1, Port Stanley, engage
    fleets:
      Sturdee:
        leader: Vice-Admiral Sir Doveton Sturdee
        at: 51.70S 57.52W
        bound_for: H16
        course_deg: 120
        in_action: yes
        stations:
          Glasgow: {ahead_yd: 3000, starboard_yd: -1500}
          Cruisers: {ahead_yd: -2500}
        divisions:
          Battlecruisers:
            Invincible: Invincible, Inflexible
          Cruisers:
            Monmouth: Kent, Cornwall
          Carnarvon:
            Devonshire: Carnarvon
          Glasgow:
            Bristol: Glasgow

  germany:
    name: Germany
    countries: Germany
    seats:
      germany:
        title: The Chief of the Cruiser Squadron
        aboard: Spee
        special_idea: >
          You have two armoured cruisers and three small cruisers, all foul and in need of a dockyard. Your colliers
          will look for you at Picton Island. Thick weather or darkness may yet save you. Your object is to get as many
          ships away as you can, and to make the enemy pay for the rest.
        plans:
          South, for thick weather: |
            Spee: intercept, J16, Picton Island, avoid
    fleets:
      Spee:
        leader: Vice-Admiral Graf Maximilian von Spee
        at: 51.83S 57.19W
        bound_for: J16
        course_deg: 125
        in_action: yes
        standing: {stance: avoid}
        # They had won the Kaiser's prize for gunnery.
        ratings:
          Armoured Cruisers: {crew: crack}
        stations:
          Nürnberg: {ahead_yd: 1500, starboard_yd: -1500}
          Dresden: {ahead_yd: 2500, starboard_yd: 1500}
          Leipzig: {ahead_yd: -500, starboard_yd: 2000}
        divisions:
          Armoured Cruisers:
            Scharnhorst: Scharnhorst, Gneisenau
          Nürnberg:
            Königsberg: Nürnberg
          Dresden:
            Dresden: Dresden
          Leipzig:
            Bremen: Leipzig
