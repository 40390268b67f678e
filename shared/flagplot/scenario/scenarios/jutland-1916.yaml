# The numbers of each type agree with Wikipedia's "Battle of Jutland", less the seaplane carrier Engadine. The names,
# classes and positions are a language model's recollection, and are unverified; some torpedo boats are given the
# nearest class. Flotillas are divided so as to manoeuvre as they did. The ideas and plans are written for the game.
title: Jutland
summary: 31 May 1916. The scouts have just met, and neither side knows that the other's battle fleet is at sea.
start: 1916-05-31 14:20
turns: 5
chart: north-sea
class_list: north-sea-1914
signals: timed
battles: {fought: played, least_ships: 2}

weather:
  North Sea: {state: mist, wind_from_deg: 250, wind_force: 2, visibility_yd: 20000}

# The battle fleets start sixty miles from the scouts, and steer for their reports.
house_rules:
  captains: {support_nm: 100}

classes:
  König: {star_shell: yes}
  Kaiser: {star_shell: yes}
  Helgoland: {star_shell: yes}
  Nassau: {star_shell: yes}
  Wiesbaden: {smoke_apparatus: yes}
  Pillau: {smoke_apparatus: yes}
  V1: {smoke_apparatus: yes}

general_idea: >
  The High Seas Fleet has come north along the Danish coast, hoping to fall upon a part of the Grand Fleet. The British
  are sweeping the same waters. At 1420 Greenwich time on 31 May 1916 the cruisers on the wings of the two scouting
  forces have stopped the same Danish steamer, and have seen each other. The sea is smooth, with a light westerly air
  and a gathering haze. The sun sets at about 2015 and rises at about 0300. Operations end at 1020 on 1 June.

sides:
  britain:
    name: Great Britain
    countries: Britain
    seats:
      britain:
        title: The Commander-in-Chief, Grand Fleet
        aboard: Jellicoe
        special_idea: >
          You are in Iron Duke, with twenty-four battleships and Rear-Admiral Hood's three battlecruisers. Sir David
          Beatty is some sixty miles to the south with six battlecruisers and four fast battleships, and Galatea has
          just reported the enemy. The Admiralty believes the German flagship to be still in the Jade. Your object is
          to bring the enemy to action by daylight, and to stand between him and the Horns Reef. You have no wish to
          fight at night.
        plans:
          Between him and his base: |
            Jellicoe: intercept, M15, N16, wait 2, Scapa Flow, engage
            Beatty: intercept, L14, M15, N16, wait 1, Rosyth, engage
    fleets:
      Jellicoe:
        leader: Admiral Sir John Jellicoe
        at: 57.75N 4.55E
        bound_for: M15, N16
        course_deg: 140
        in_action: yes
        stations:
          1st Division: {starboard_yd: -4000}
          2nd Division: {starboard_yd: -2000}
          4th Division: {starboard_yd: 2000}
          5th Division: {starboard_yd: 4000}
          6th Division: {starboard_yd: 6000}
          3rd Battle Cruiser Squadron: {ahead_yd: 24000}
          1st Cruiser Squadron: {ahead_yd: 14000, starboard_yd: 8000}
          2nd Cruiser Squadron: {ahead_yd: 14000, starboard_yd: -8000}
        divisions:
          3rd Division:
            Iron Duke: Iron Duke
            Revenge: Royal Oak
            Bellerophon: Superb
            Canada: Canada
          1st Division:
            King George V: King George V, Ajax, Centurion
            Erin: Erin
          2nd Division:
            Orion: Orion, Monarch, Conqueror, Thunderer
          4th Division:
            Iron Duke: Benbow
            Bellerophon: Bellerophon, Temeraire
            St Vincent: Vanguard
          5th Division:
            Colossus: Colossus
            St Vincent: Collingwood, St Vincent
            Neptune: Neptune
          6th Division:
            Iron Duke: Marlborough
            Revenge: Revenge
            Colossus: Hercules
            Agincourt: Agincourt
          3rd Battle Cruiser Squadron:
            Invincible: Invincible, Inflexible, Indomitable
          1st Cruiser Squadron:
            Minotaur: Defence
            Warrior: Warrior
            Duke of Edinburgh: Duke of Edinburgh, Black Prince
          2nd Cruiser Squadron:
            Minotaur: Minotaur, Shannon
            Devonshire: Hampshire
            Warrior: Cochrane
          4th Light Cruiser Squadron:
            Cambrian: Calliope, Constance, Castor
            Caroline: Comus, Caroline
            Arethusa: Royalist
          Attached Cruisers:
            Boadicea: Boadicea, Bellona
            Blonde: Blanche
            Active: Active
          Hood's Cruisers:
            Birkenhead: Chester
            Cambrian: Canterbury
          4th Flotilla 1st Half:
            Faulknor: Tipperary, Broke
            Acasta: Achates, Porpoise, Spitfire, Unity, Garland, Ambuscade, Ardent, Fortune
          4th Flotilla 2nd Half:
            Acasta: Shark, Acasta, Christopher, Sparrowhawk, Contest, Owl, Hardy, Midge
            M class: Ophelia
          11th Flotilla 1st Half:
            Marksman: Kempenfelt
            M class: Ossory, Mystic, Morning Star, Magic, Mounsey, Mandate
            Acheron: Oak
          11th Flotilla 2nd Half:
            M class: Marne, Minion, Manners, Michael, Mons, Martial, Milbrook, Moon
          12th Flotilla 1st Half:
            Faulknor: Faulknor
            M class: Obedient, Maenad, Opal, Mary Rose, Marvel, Menace, Nessus
          12th Flotilla 2nd Half:
            Marksman: Marksman
            M class: Narwhal, Mindful, Onslaught, Munster, Nonsuch, Noble, Mischief
          Minelayer:
            Abdiel: Abdiel
      Beatty:
        leader: Vice-Admiral Sir David Beatty
        at: 56.80N 4.68E
        bound_for: L14, M15, N16
        course_deg: 80
        in_action: yes
        standing: {run_at_odds_pct: 150}
        # Rosyth had no range to practise on.
        ratings:
          1st Battle Cruiser Squadron: {crew: poor}
          2nd Battle Cruiser Squadron: {crew: poor}
        stations:
          2nd Battle Cruiser Squadron: {ahead_yd: 3000, starboard_yd: -4000}
          5th Battle Squadron: {ahead_yd: -4000, starboard_yd: -9000}
          1st Light Cruiser Squadron: {ahead_yd: 30000}
          2nd Light Cruiser Squadron: {ahead_yd: 6000, starboard_yd: 16000}
          3rd Light Cruiser Squadron: {ahead_yd: 18000, starboard_yd: 9000}
          1st Flotilla: {ahead_yd: -1000, starboard_yd: -10500}
        divisions:
          1st Battle Cruiser Squadron:
            Lion: Lion, Princess Royal
            Queen Mary: Queen Mary
            Tiger: Tiger
          2nd Battle Cruiser Squadron:
            Indefatigable: New Zealand, Indefatigable
          5th Battle Squadron:
            Queen Elizabeth: Barham, Valiant, Warspite, Malaya
          1st Light Cruiser Squadron:
            Arethusa: Galatea, Phaeton, Inconstant
            Caroline: Cordelia
          2nd Light Cruiser Squadron:
            Chatham: Southampton, Dublin
            Birmingham: Birmingham, Nottingham
          3rd Light Cruiser Squadron:
            Weymouth: Falmouth, Yarmouth
            Birkenhead: Birkenhead
            Bristol: Gloucester
          Flotilla Cruisers:
            Cambrian: Champion
            Active: Fearless
          1st Flotilla:
            Acheron: Acheron, Ariel, Attack, Hydra, Badger, Goshawk, Defender, Lizard, Lapwing
          9th and 10th Flotillas:
            Laforey: Lydiard, Liberty, Landrail, Laurel
            M class: Moorsom, Morris, Turbulent, Termagant
          13th Flotilla:
            M class: Nestor, Nomad, Narborough, Obdurate, Petard, Pelican, Nerissa, Onslow, Moresby, Nicator

  germany:
    name: Germany
    countries: Germany
    flash_protection: good
    seats:
      germany:
        title: The Chief of the High Seas Fleet
        aboard: Scheer
        special_idea: >
          You are in Friedrich der Grosse, with sixteen dreadnoughts and six older battleships. Vice-Admiral Hipper is
          some fifty miles to the north with five battlecruisers, and Elbing has just reported the enemy. Your object
          is to destroy whatever detachment he can draw on to you. If the whole Grand Fleet appears, you must bring
          your ships home by the Horns Reef.
        plans:
          Home by the Horns Reef: |
            Scheer: intercept, N16, Wilhelmshaven, engage
            Hipper: intercept, N16, Wilhelmshaven, engage
    fleets:
      Scheer:
        leader: Vice-Admiral Reinhard Scheer
        at: 55.95N 6.05E
        bound_for: N16
        course_deg: 345
        in_action: yes
        standing: {run_at_odds_pct: 120}
        stations:
          III Squadron: {ahead_yd: 3500}
          II Squadron: {ahead_yd: -4500}
        divisions:
          I Squadron:
            Kaiser: Friedrich der Grosse
            Helgoland: Ostfriesland, Thüringen, Helgoland, Oldenburg
            Nassau: Posen, Rheinland, Nassau, Westfalen
          III Squadron:
            König: König, Grosser Kurfürst, Kronprinz, Markgraf
            Kaiser: Kaiser, Prinzregent Luitpold, Kaiserin
          II Squadron:
            Deutschland: Deutschland, Pommern, Schlesien, Hannover, Schleswig-Holstein
            Braunschweig: Hessen
          IV Scouting Group:
            Königsberg: Stettin, Stuttgart
            Bremen: München, Hamburg
            Gazelle: Frauenlob
            Karlsruhe: Rostock
          I Flotilla:
            V25: G39, G40, G38, S32
          III Flotilla:
            V43: S53, V71, V73, G88, S54, V48, G42
          V Flotilla:
            V1: G11, V2, V4, V6, V1, V3, G8, G7, V5, G9, G10
          VII Flotilla:
            V1: S24, S15, S17, S20, S16, S18, S19, S23
            V180: V189
      Hipper:
        leader: Vice-Admiral Franz Hipper
        at: 56.86N 5.84E
        bound_for: N16
        course_deg: 345
        in_action: yes
        standing: {run_at_odds_pct: 150}
        ratings:
          I Scouting Group: {crew: good}
        stations:
          II Scouting Group: {ahead_yd: -5000, starboard_yd: -26000}
          II Flotilla: {ahead_yd: -2000, starboard_yd: -22000}
        divisions:
          I Scouting Group:
            Lützow: Lützow
            Derfflinger: Derfflinger
            Seydlitz: Seydlitz
            Moltke: Moltke
            Von der Tann: Von der Tann
          II Scouting Group:
            Wiesbaden: Frankfurt, Wiesbaden
            Pillau: Pillau, Elbing
          Flotilla Cruiser:
            Graudenz: Regensburg
          II Flotilla:
            B97: B98, B97, B109, B110, B111, B112
            G101: G101, G102, G103, G104
          VI Flotilla:
            V43: G41, V44, G87, G86, V69, V45, V46, S50
            V25: G37
          IX Flotilla:
            V25: V28, V27, V26, S36, V30, S34, S33, V29, S35
            V43: S51, S52
