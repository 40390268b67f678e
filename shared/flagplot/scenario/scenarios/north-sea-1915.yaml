# The orders of battle are a language model's recollection, and are unverified. They are cut down to what a club can
# manage by post: the flotillas are boats of the right classes, not a muster, and the Channel Fleet, most submarines and
# most older ships are left out. The auxiliaries, the ideas and the objectives are written for the game.
title: The North Sea, 1915
summary: February to April 1915. Three months of sorties, convoys, mines and dockyards, after the Dogger Bank.
start: 1915-02-01 00:00
turns: 540
chart: north-sea
class_list: north-sea-1914
wake_days: 14
house_rules:
  # Few ships have a gun that will point upwards.
  air_attack: {gunnery_pct: 25}

weather:
  North Sea: {state: mist, wind_from_deg: 250, wind_force: 4}

general_idea: >
  A week ago the battlecruisers met on the Dogger Bank. Blücher was sunk, and Lion and Seydlitz are in dockyard hands.
  The Grand Fleet keeps its distant blockade from the Scottish harbours, and the High Seas Fleet has a new commander,
  who has been told to preserve it.


  Great Britain will endeavour to keep her army in France supplied and her trade moving, and to make the Bight unsafe for
  its owners. Germany will endeavour to show that the English coast and its shipping are not secure, and to catch a part
  of the Grand Fleet with the whole of her own. Operations commence on 1 February 1915 and last ninety days.


  Ships that are much at sea will need refits, and damage takes weeks to make good. Once a month something will happen
  outside the theatre that neither side can foresee.

sides:
  britain:
    name: Great Britain
    countries: Britain
    allies: France, Russia
    navy: british
    seats:
      britain:
        title: The Admiralty
        post: {name: Admiralty, at: 51.51N 0.13W}
        special_idea: >
          Sir John Jellicoe has the battle fleet at Scapa Flow, where there is no dockyard. Sir David Beatty is at
          Rosyth with the battlecruisers and Commodore Goodenough's light cruisers, and Commodore Tyrwhitt at Harwich.
          Transports wait at Dover, minelayers at Sheerness and sweepers in the Humber. Three seaplane carriers lie at
          Harwich. Their machines have no wireless, and need a smooth sea.


          Room 40 will usually tell you within eight hours that an enemy force has sailed, and on what mission, but not
          where it is going. The Army wants eight ship-loads put ashore at Dunkirk. The Board would like mines off
          Heligoland and the Ems, and the airship sheds on Sylt shelled.
    fleets:
      Jellicoe:
        leaders:
          Admiral Sir John Jellicoe: {major: yes}
          Vice-Admiral Sir George Warrender: {ship: King George V, reports_to: Admiral Sir John Jellicoe}
        port: Scapa Flow
        may_start_at: Cromarty, Rosyth
        divisions:
          4th Battle Squadron:
            Iron Duke: Iron Duke, Benbow, Emperor of India
            Dreadnought: Dreadnought
            Bellerophon: Temeraire, Bellerophon
            Agincourt: Agincourt
          2nd Battle Squadron:
            King George V: King George V, Ajax, Centurion
            Orion: Orion, Monarch, Thunderer
            Erin: Erin
          1st Battle Squadron:
            Iron Duke: Marlborough
            St Vincent: St Vincent, Collingwood, Vanguard
            Colossus: Colossus, Hercules
            Neptune: Neptune
          2nd Cruiser Squadron:
            Minotaur: Shannon
            Warrior: Achilles, Cochrane, Natal
          2nd Flotilla:
            Acorn: Acorn, Alarm, Brisk, Cameleon, Comet, Fury, Goldfinch, Hope, Larne, Lyra, Martin, Minstrel
      Beatty:
        leaders:
          Vice-Admiral Sir David Beatty: {major: yes, reports_to: Admiral Sir John Jellicoe}
          Commodore William Goodenough: {ship: Southampton, reports_to: Vice-Admiral Sir David Beatty}
        port: Rosyth
        may_start_at: Cromarty, Scapa Flow
        damage_pct: {Lion: 50, Tiger: 10}
        divisions:
          Battle Cruiser Squadron:
            Lion: Princess Royal, Lion
            Queen Mary: Queen Mary
            Tiger: Tiger
            Indefatigable: New Zealand
            Invincible: Indomitable
          1st Light Cruiser Squadron:
            Chatham: Southampton
            Birmingham: Birmingham, Nottingham, Lowestoft
          4th Flotilla:
            Acasta: Lynx, Ambuscade, Unity, Hardy, Shark, Acasta, Spitfire, Garland
      Tyrwhitt:
        leader: Commodore Reginald Tyrwhitt
        port: Harwich
        standing: {stance: shadow, wake_for: cruisers}
        divisions:
          Harwich Cruisers:
            Arethusa: Arethusa, Aurora, Undaunted, Penelope
          3rd Flotilla:
            Laforey: Laforey, Lance, Landrail, Lark, Laurel, Legion, Lennox, Liberty, Linnet, Loyal
      Seaplane Carriers:
        port: Harwich
        standing: {stance: avoid, wake_for: cruisers}
        divisions:
          Seaplane Carriers:
            Engadine: Engadine, Riviera, Empress
        squadrons:
          Engadine Flight: {ship: Engadine, aircraft: Short Type 74, planes: 3}
          Riviera Flight: {ship: Riviera, aircraft: Short Type 74, planes: 3}
          Empress Flight: {ship: Empress, aircraft: Short Type 74, planes: 3}
      Dover Patrol:
        port: Dover
        standing: {wake_for: cruisers}
        divisions:
          6th Flotilla:
            Acheron: Acheron, Ariel, Attack, Defender, Ferret, Forester
      Convoy:
        port: Dover
        standing: {stance: avoid}
        divisions:
          Transports:
            British transport: Transport 1, Transport 2, Transport 3, Transport 4
      Minelayers:
        port: Sheerness
        standing: {stance: avoid}
        divisions:
          Minelaying Squadron:
            Apollo minelayer: Naiad, Latona, Apollo, Thetis
      Sweepers:
        port: Humber
        standing: {stance: avoid}
        divisions:
          Sweeping Flotilla:
            Acacia: Sweeper 1, Sweeper 2, Sweeper 3, Sweeper 4
      Fleet Train:
        port: Scapa Flow
        standing: {stance: avoid}
        divisions:
          Fleet Train:
            British collier: Collier 1, Collier 2
            British oiler: Oiler 1
    patrols:
      Bight Patrol: {class: E, boats: 2, port: Harwich, zone: P15}
      Terschelling Patrol: {class: E, port: Harwich}
    air_stations:
      Yarmouth Air Station:
        port: Yarmouth
        squadrons:
          Yarmouth Flight: {aircraft: Short Type 74, planes: 4}
    trade_routes:
      East Coast: {through: "Tyne, P8, Q9, R9, T11, V10, Sheerness", major: yes}
      Scandinavian: {through: "Aberdeen, Bergen"}
      Dutch: {through: "Harwich, Hook of Holland"}
    minefields:
      - {sides: V11/W11 V11/W12 V10/V11, lines: 2, mines: 700, laid: 1914-10-03, known_to_enemy: yes}
      - {sides: U10/U11, mines: 260, laid: 1914-11-20}
    objectives:
      - {unload: Dunkirk, ships: 8, points: 120}
      - {mine: Emden, points: 50}
      - {mine: Heligoland, points: 70}
      - {bombard: Sylt, points: 80}

  germany:
    name: Germany
    countries: Germany
    navy: german
    raids: 2
    seats:
      germany:
        title: The High Seas Fleet Command
        post: {name: Fleet Command, port: Wilhelmshaven}
        special_idea: >
          Admiral von Pohl has the battle fleet in the Jade, and Rear-Admiral Hipper the great cruisers. The small
          cruisers of the II Scouting Group lie there too, and can carry mines. The minelayers and sweepers are at
          Cuxhaven. Five Zeppelins can search as far as the English coast, but a gale will destroy any that it finds aloft.


          The enemy seems to be at sea remarkably soon after you are, and nobody can say why. His Majesty wishes the
          English coast shelled, its harbours mined and its trade frightened, and the fleet not hazarded. You may order
          two raids on his shipping.
    fleets:
      Pohl:
        leaders:
          Admiral Hugo von Pohl: {}
          Vice-Admiral Reinhard Scheer: {ship: Prinzregent Luitpold, major: yes, reports_to: Admiral Hugo von Pohl}
        port: Wilhelmshaven
        may_start_at: Cuxhaven, Kiel
        divisions:
          III Squadron:
            Kaiser: Friedrich der Grosse, Prinzregent Luitpold, Kaiser, Kaiserin, König Albert
            König: König, Grosser Kurfürst, Markgraf, Kronprinz
          I Squadron:
            Helgoland: Ostfriesland, Thüringen, Helgoland, Oldenburg
            Nassau: Posen, Rheinland, Nassau, Westfalen
          IV Scouting Group:
            Königsberg: Stuttgart, Stettin
            Bremen: München, Danzig
          III Flotilla:
            V180: V162, V163, V164, S165, S166, S167, S168, G169
          VIII Flotilla:
            V180: G174, G175, S176, S177, S178, S179, V181, V182
      Hipper:
        leaders:
          Rear-Admiral Franz Hipper: {major: yes, reports_to: Admiral Hugo von Pohl}
        port: Wilhelmshaven
        may_start_at: Cuxhaven, Kiel
        damage_pct: {Seydlitz: 40, Derfflinger: 10}
        divisions:
          I Scouting Group:
            Moltke: Moltke
            Derfflinger: Derfflinger
            Von der Tann: Von der Tann
            Seydlitz: Seydlitz
          Attached Cruisers:
            Karlsruhe: Rostock
            Kolberg: Kolberg
          IX Flotilla:
            V25: V25, V26, V27, V28, V29, V30, S31, S32, S33
      Scouts:
        port: Wilhelmshaven
        standing: {stance: shadow, wake_for: cruisers}
        divisions:
          II Scouting Group:
            Graudenz: Graudenz, Regensburg
            Magdeburg: Stralsund, Strassburg
      Outposts:
        port: Heligoland
        standing: {stance: shadow, wake_for: cruisers}
        divisions:
          I Flotilla:
            V180: V186, V188, V189, V190, V191, G192, G193, G194
      Minelayers:
        port: Cuxhaven
        standing: {stance: avoid}
        divisions:
          Minelaying Division:
            Nautilus: Nautilus, Albatross
      Sweepers:
        port: Cuxhaven
        standing: {stance: avoid}
        divisions:
          I Sweeping Division:
            M1: M1, M2, M3, M4
    patrols:
      III Half-Flotilla: {class: U19, boats: 2, port: Emden, zone: L6}
      IV Half-Flotilla: {class: U19, port: Heligoland}
    air_stations:
      Nordholz:
        at: 53.77N 8.66E
        squadrons:
          Zeppelin L5: {aircraft: Zeppelin M}
          Zeppelin L6: {aircraft: Zeppelin M}
          Zeppelin L7: {aircraft: Zeppelin M}
      Fuhlsbüttel:
        at: 53.63N 9.99E
        shed_deg: 270
        squadrons:
          Zeppelin L3: {aircraft: Zeppelin M}
          Zeppelin L4: {aircraft: Zeppelin M}
      Heligoland Air Station:
        port: Heligoland
        squadrons:
          Heligoland Flight: {aircraft: Friedrichshafen FF 29, planes: 4}
    trade_routes:
      Ore: {through: "Stavanger, K15, N16, Cuxhaven"}
    minefields:
      - {sides: O7/O8 O8/P7, mines: 97, laid: 1914-08-26, known_to_enemy: yes}
      - {sides: R8/R9 Q9/R8, mines: 100, laid: 1914-08-26, known_to_enemy: yes}
      - {sides: T10/U11, mines: 180, laid: 1914-08-05, known_to_enemy: yes}
      - {sides: Q16/Q17 Q17/R16, lines: 2, mines: 345, laid: 1914-09-10}
    objectives:
      - {bombard: Scarborough, points: 60}
      - {bombard: Whitby, points: 40}
      - {bombard: Yarmouth, points: 70}
      - {mine: Humber, points: 60}
      - {mine: Tyne, points: 60}
