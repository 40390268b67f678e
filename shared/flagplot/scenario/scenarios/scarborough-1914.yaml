# Checked against Wikipedia's "Raid on Scarborough, Hartlepool and Whitby": Hipper's nine cruisers by name, his 18
# torpedo boats, Ingenohl's total of 85 ships, and the numbers of Warrender's, Beatty's, Goodenough's and Pakenham's
# ships, their destroyers and the scouts at Hartlepool. Every other name, and the minefields, are a language model's
# recollection, and are unverified. The torpedo boats, and the destroyers of the Grand Fleet and the Harwich Force,
# are boats of the right flotillas, not a muster for the day; some, with Prinz Heinrich, are given the nearest class.
# Left out are submarines, Blanche and Boadicea (which the sea sent home), and part of Jellicoe's
# and Tyrwhitt's cruisers and flotillas. The ideas and the plans are written for the game.
title: The Scarborough Raid
summary: 15-17 December 1914. Hipper shells the Yorkshire coast, and each side has a trap that the other does not expect.
start: 1914-12-15 00:00
turns: 18
chart: north-sea
class_list: north-sea-1914
signals: timed

weather:
  North Sea: {state: mist, wind_from_deg: 290, wind_force: 3}
  Baltic: {state: clear, wind_from_deg: 270, wind_force: 3}

# Hardly a ship had a working director before 1915.
classes:
  Iron Duke: {director: no}
  King George V: {director: no}
  Orion: {director: no}
  Colossus: {director: no}
  St Vincent: {director: no}
  Bellerophon: {director: no}
  Dreadnought: {director: no}
  Lion: {director: no}
  Queen Mary: {director: no}
  Indefatigable: {director: no}
  König: {director: no}
  Kaiser: {director: no}
  Helgoland: {director: no}
  Nassau: {director: no}
  Derfflinger: {director: no}
  Seydlitz: {director: no}
  Moltke: {director: no}
  Von der Tann: {director: no}

general_idea: >
  Great Britain and Germany have been at war since August. The British Grand Fleet, the stronger, lies in Scottish
  harbours and closes the North Sea from a distance. The German High Seas Fleet lies in the Jade and the Elbe, and has
  not yet offered battle. On 3 November German battlecruisers appeared off Yarmouth, fired on the beach, and got home
  untouched. On 8 December Admiral von Spee was destroyed at the Falklands, from which all the world knows that two
  British battlecruisers are in the South Atlantic.


  Germany will endeavour to wear down the British margin, by striking at the coast and falling upon whatever
  detachment is sent against her. Great Britain will endeavour to guard her shores, and to destroy any force that comes
  out. Operations commence at midnight on 14-15 December 1914, Greenwich time, and last three days. There is mist in
  the North Sea, with a light westerly wind. The sun rises at about 0820 and sets at about 1530, and there is no moon.

sides:
  britain:
    name: Great Britain
    countries: Britain
    navy: british
    # What Room 40 knew of the sailing is in the special idea. It knew nothing of Ingenohl's.
    reads_ciphers_from: 1914-12-15 12:00
    allies: France, Russia
    seats:
      britain:
        title: The Admiralty
        post: {name: Admiralty, at: 51.51N 0.13W, wireless_nm: 1000}
        special_idea: >
          You direct the fleets in home waters from Whitehall. Sir George Warrender is at Scapa Flow with the six
          newest battleships; Sir David Beatty is at Cromarty with four battlecruisers, Commodore Goodenough's four
          light cruisers and seven destroyers; Rear-Admiral Pakenham is at Rosyth with four armoured cruisers. These
          have steam up. Commodore Tyrwhitt is at Harwich with two flotillas, and a patrol of two scouts and four old
          destroyers is at Hartlepool. Sir John Jellicoe with the rest of the Grand Fleet is at Scapa Flow, and
          Vice-Admiral Bradford with the King Edwards at Rosyth.


          Room 40 has read the enemy's signals. His 1st Scouting Group, of four battlecruisers and Blücher, with light
          cruisers and torpedo boats, leaves the Jade early on Tuesday the 15th and is to be back on Wednesday night.
          That gives it time to reach our coast, at a place unknown, at daybreak on the 16th. Nothing suggests that his
          battleships will come out.


          The enemy mined the waters off the Tyne and the Humber in August, and between the two fields is a gap
          abreast of Whitby. The coast cannot be defended everywhere. Your object is to get between the raiders and
          their base, and to destroy them.
        plans:
          South of the Dogger Bank: |
            Warrender: intercept, I7, N10, P10, Q11, wait 3, Humber, engage
            Beatty: intercept, fast K8, cruise N10, P10, Q11, wait 4, Humber, engage
            Pakenham: intercept, wait 2, N9, P10, wait 4, Rosyth, shadow
            Tyrwhitt: intercept, wait 3, U11, T11, Q12, wait 4, U11, Harwich, shadow
            Bradford: intercept, wait 4, N8, O9, P9, wait 3, Rosyth, engage
          Stop the gap: |
            Warrender: intercept, I7, O9, P9, Q10, wait 3, Humber, engage
            Beatty: intercept, K8, O9, P9, Q9, wait 3, Rosyth, engage
            Pakenham: intercept, wait 3, O9, P9, wait 4, Rosyth, shadow
            Tyrwhitt: intercept, wait 4, U11, T11, Q10, wait 3, U11, Harwich, shadow
            Patrol: intercept, wait 7, Q8, wait 2, Hartlepool, shadow
          The whole Grand Fleet: |
            Jellicoe: intercept, I7, N10, P10, Q11, wait 3, Humber, engage
            Warrender: intercept, I7, N10, P10, Q11, wait 3, Humber, engage
            Beatty: intercept, fast K8, cruise N10, P10, Q10, wait 4, Humber, engage
            Pakenham: intercept, wait 2, N9, P10, wait 4, Rosyth, shadow
            Bradford: intercept, wait 3, O9, P9, wait 4, Rosyth, engage
            Tyrwhitt: intercept, wait 4, U11, T11, Q11, wait 4, U11, Harwich, shadow
      beatty:
        title: Vice-Admiral Beatty
        optional: yes
        aboard: Beatty
        commands: Beatty, Pakenham
        special_idea: >
          You fly your flag in Lion, at Cromarty, with four battlecruisers, Commodore Goodenough's light cruisers and
          seven destroyers. Rear-Admiral Pakenham's armoured cruisers, at Rosyth, are also yours. The Admiralty has
          word that the enemy's battlecruisers will be off our coast at daybreak on the 16th, and means you to cut off
          their retreat. Settle the plan with Whitehall before you sail: at sea you will know only what you see and what
          is signalled, and the enemy can take bearings of your wireless.
    fleets:
      Warrender:
        leaders:
          Vice-Admiral Sir George Warrender: {reports_to: Admiral Sir John Jellicoe}
        port: Scapa Flow
        divisions:
          2nd Battle Squadron:
            King George V: King George V, Ajax, Centurion
            Orion: Orion, Monarch, Conqueror
      Beatty:
        leaders:
          Vice-Admiral Sir David Beatty: {major: yes, reports_to: Vice-Admiral Sir George Warrender}
          Commodore William Goodenough: {ship: Southampton, reports_to: Vice-Admiral Sir David Beatty}
        port: Cromarty
        divisions:
          1st Battle Cruiser Squadron:
            Lion: Lion
            Queen Mary: Queen Mary
            Tiger: Tiger
            Indefatigable: New Zealand
          1st Light Cruiser Squadron:
            Chatham: Southampton
            Birmingham: Birmingham, Nottingham
            Weymouth: Falmouth
          4th Flotilla:
            Acasta: Lynx, Ambuscade, Unity, Hardy, Shark, Acasta, Spitfire
      Pakenham:
        leader: Rear-Admiral William Pakenham
        port: Rosyth
        standing: {stance: shadow}
        divisions:
          3rd Cruiser Squadron:
            Devonshire: Antrim, Devonshire, Argyll, Roxburgh
      Tyrwhitt:
        leader: Commodore Reginald Tyrwhitt
        port: Harwich
        standing: {stance: shadow}
        divisions:
          Harwich Cruisers:
            Arethusa: Arethusa, Aurora, Undaunted
            Active: Fearless
          1st Flotilla:
            Acheron: Acheron, Ariel, Attack, Defender, Ferret, Forester, Goshawk, Hornet, Lapwing, Phoenix
          3rd Flotilla:
            Laforey: Laforey, Lance, Landrail, Lark, Laurel, Legion, Lennox, Liberty, Linnet, Loyal, Lysander
      Patrol:
        leader: Captain Alan Bruce
        port: Hartlepool
        standing: {stance: shadow}
        divisions:
          Scouts:
            Pathfinder: Patrol
            Forward: Forward
          9th Flotilla:
            River: Doon, Waveney, Test, Moy
      Bradford:
        leader: Vice-Admiral Edward Bradford
        port: Rosyth
        divisions:
          3rd Battle Squadron:
            King Edward VII: King Edward VII, Africa, Britannia, Commonwealth, Dominion, Hibernia, Hindustan, Zealandia
      Jellicoe:
        leaders:
          Admiral Sir John Jellicoe: {major: yes}
        port: Scapa Flow
        divisions:
          4th Battle Squadron:
            Iron Duke: Iron Duke
            Dreadnought: Dreadnought
            Bellerophon: Temeraire, Bellerophon
            Agincourt: Agincourt
            Erin: Erin
          1st Battle Squadron:
            Iron Duke: Marlborough
            St Vincent: St Vincent, Collingwood, Vanguard
            Colossus: Colossus, Hercules
            Neptune: Neptune
            Bellerophon: Superb
          2nd Cruiser Squadron:
            Minotaur: Shannon
            Warrior: Achilles, Cochrane, Natal
          Attached Cruisers:
            Boadicea: Bellona
            Blonde: Blonde
          2nd Flotilla:
            Acorn: Acorn, Alarm, Brisk, Cameleon, Comet, Fury, Goldfinch, Hope, Larne, Lyra, Martin, Minstrel
    batteries:
      Heugh: {place: Hartlepool, gun: 6-inch Mk VII, guns: 2}
      Lighthouse: {place: Hartlepool, gun: 6-inch Mk VII, guns: 1}
    minefields:
      # Across the approach to the Straits of Dover, and off Ostend.
      - {sides: V11/W11 V11/W12 V10/V11, lines: 2, mines: 700, laid: 1914-10-03, known_to_enemy: yes}
      # Laid to strengthen the enemy's own field off Southwold.
      - {sides: U10/U11, mines: 260, laid: 1914-11-20}
    objectives:
      - {sink: battlecruiser, ships: 2, points: 100}

  germany:
    name: Germany
    countries: Germany
    navy: german
    seats:
      germany:
        title: The High Seas Fleet Command
        post: {name: Fleet Command, port: Wilhelmshaven, wireless_nm: 1000}
        special_idea: >
          You direct the High Seas Fleet from Wilhelmshaven. Rear-Admiral Hipper lies in the Jade with the five great
          cruisers of the I Scouting Group, four small cruisers and eighteen torpedo boats. Admiral von Ingenohl lies
          there too, with fourteen dreadnoughts, eight older battleships, and their cruisers and flotillas. All have
          steam up.


          A submarine has looked into the Yorkshire coast. She reports it weakly defended, and a passage clear of
          mines between our own fields off the Tyne and the Humber. The enemy's battle fleet is believed to be in the
          north of Scotland, with light forces at Harwich and patrols along the coast. He is short of at least two
          battlecruisers, and will never be weaker. There is no reason to think that he expects you.


          Your object is to bombard Scarborough, Whitby and Hartlepool, if possible on the morning of the 16th, and to
          bring any squadron that gives chase under the guns of the battle fleet. His Majesty has commanded that the
          fleet is not to be hazarded against superior force.
        plans:
          As it was planned: |
            Hipper: bombardment, Q17, P16, P13, fast P9, Q8, bombard Scarborough, bombard Whitby, Q12, cruise Wilhelmshaven
            Ingenohl: intercept, wait 1, Q17, P16, P13, Q13, Q12, wait 4, Wilhelmshaven, engage
          All three towns: |
            Hipper: bombardment, Q17, P16, P13, fast P7, bombard Hartlepool, bombard Whitby, bombard Scarborough, Q12, Wilhelmshaven
            Ingenohl: intercept, wait 1, Q17, Q11, wait 3, Wilhelmshaven, engage
          Close support: |
            Hipper: bombardment, R16, R13, fast Q10, cruise Q8, bombard Scarborough, bombard Whitby, fast P9, P14, cruise Wilhelmshaven
            Ingenohl: intercept, Q17, P16, P10, wait 2, Wilhelmshaven, engage
      hipper:
        title: Rear-Admiral Hipper
        optional: yes
        aboard: Hipper
        commands: Hipper
        special_idea: >
          You fly your flag in Seydlitz, in the Jade, with the five great cruisers of the I Scouting Group, four small
          cruisers and eighteen torpedo boats. You are to bombard Scarborough, Whitby and Hartlepool, if possible on the
          morning of the 16th, and to lead any pursuer to the battle fleet. Settle with the Fleet Command where that
          will be, before you sail: at sea you will know only what you see and what is signalled, and the enemy can take
          bearings of your wireless.
    fleets:
      Hipper:
        leaders:
          Rear-Admiral Franz Hipper: {major: yes, reports_to: Admiral Friedrich von Ingenohl}
        port: Wilhelmshaven
        divisions:
          I Scouting Group:
            Seydlitz: Seydlitz
            Moltke: Moltke
            Derfflinger: Derfflinger
            Von der Tann: Von der Tann
            Blücher: Blücher
          II Scouting Group:
            Magdeburg: Stralsund, Strassburg
            Graudenz: Graudenz
            Kolberg: Kolberg
          I Flotilla:
            V180: V186, V188, V189, V190, V191, G192, G193, G194, G197
          IX Flotilla:
            V25: V25, V26, V27, V28, V29, V30, S31, S32, S33
      Ingenohl:
        leader: Admiral Friedrich von Ingenohl
        port: Wilhelmshaven
        divisions:
          III Squadron:
            Kaiser: Friedrich der Grosse, Prinzregent Luitpold, Kaiser, Kaiserin, König Albert
            König: Grosser Kurfürst
          I Squadron:
            Helgoland: Ostfriesland, Thüringen, Helgoland, Oldenburg
            Nassau: Posen, Rheinland, Nassau, Westfalen
          II Squadron:
            Braunschweig: Preussen, Hessen, Lothringen
            Deutschland: Deutschland, Hannover, Pommern, Schlesien, Schleswig-Holstein
          III Scouting Group:
            Roon: Roon
            Prinz Adalbert: Prinz Heinrich
          IV Scouting Group:
            Karlsruhe: Rostock
            Königsberg: Stuttgart, Stettin
            Bremen: Hamburg, München, Danzig
            Gazelle: Frauenlob
          II Flotilla:
            S138: S138, S139, S140, S141, S142, S143, S144, S145, S146
          VI Flotilla:
            S138: V150, V151, V152, V153, V154, V155, V156, V158, V160
          V Flotilla:
            V1: G7, G8, G9, G10, G11, V1, V2, V3, V4
          III Flotilla:
            V180: V162, V163, V164, S165, S166, S167, S168, G169, G170
          VII Flotilla:
            V1: S13, S14, S15, S16, S17, S18, S19, S20, S21
          VIII Flotilla:
            V180: G174, G175, S176, S177, S178, S179, V181, V182, V183
    minefields:
      # Off the Tyne, the Humber and Southwold, in August; off Yarmouth, during the raid of November.
      - {sides: O7/O8 O8/P7, mines: 97, laid: 1914-08-26, known_to_enemy: yes}
      - {sides: R8/R9 Q9/R8, mines: 100, laid: 1914-08-26, known_to_enemy: yes}
      - {sides: T10/U11, mines: 180, laid: 1914-08-05, known_to_enemy: yes}
      - {sides: T10/T11, mines: 130, laid: 1914-11-03}
      # The defences of the Bight, west of Heligoland.
      - {sides: Q16/Q17 Q17/R16, lines: 2, mines: 345, laid: 1914-09-10}
    objectives:
      - {bombard: Scarborough, points: 50}
      - {bombard: Whitby, points: 40}
      - {bombard: Hartlepool, points: 60}
