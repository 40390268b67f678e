# A fleet problem in the War College's manner, and no record of one that was played. The ships and squadrons are real
# ones of the time, from a language model's recollection, and are unverified. Their grouping, the troops, the batteries,
# the ideas and the plans are written for the game.
title: Blue against Orange
summary: March 1933. A fleet problem with carriers and submarines, in which Blue sails from Truk to take back Guam.
start: 1933-03-06 04:00
hours_ahead_of_gmt: 10
turns: 42
chart: marianas
class_list: pacific-1933
signals: timed

weather:
  Western Pacific: {state: clear, wind_from_deg: 70, wind_force: 3}

roads:
  - {between: [Agat, Apra], miles: 6}
  - {between: [Talofofo, Apra], miles: 12}

general_idea: >
  Blue and Orange are at war. Orange took Guam in the first week. Blue has since come through the Marshalls and made an
  advanced base at Truk, 550 miles to the south-east of it. The main bodies of both fleets are elsewhere.


  Blue will endeavour to take back Guam and its harbour, Apra. Orange will endeavour to hold it, and to wear Blue down
  with aircraft and submarines. There are beaches at Agat, six miles from Apra, and at Talofofo, twelve miles from it.
  Operations commence at 0400 on 6 March 1933 and last seven days. The trade wind is blowing.

sides:
  blue:
    name: Blue
    countries: Blue
    seats:
      blue:
        title: The Commander, Blue Expeditionary Force
        post: {name: Truk Headquarters, port: Truk, wireless_nm: 1500}
        special_idea: >
          You have four battleships, two carriers and six transports with 8,000 marines. Guam is thought to be held by
          about 1,500 men, dug in, with a few 6-inch guns. You will need three to one, with your ships' guns firing.


          Orange has two carriers and some fast capital ships at Saipan, and flying boats at Apra that will find you two
          days out. His submarines will be off the beaches. The transports cannot be replaced: keep fighters over them
          by day, and find his carriers before he finds yours.
    fleets:
      Battle Force:
        port: Truk
        divisions:
          Battleship Division 4:
            Colorado: West Virginia, Colorado, Maryland
            Tennessee: California
          Destroyer Squadron 4:
            Clemson: Litchfield, Preble, Pruitt, Sicard, Noa, Hulbert
        squadrons:
          VO-4: {ship: West Virginia, aircraft: Vought O3U, planes: 3}
      Carrier Force:
        port: Truk
        divisions:
          Carrier Division 2:
            Lexington: Saratoga, Lexington
          Cruiser Division 5:
            Northampton: Chicago, Chester, Louisville
          Destroyer Division 6:
            Clemson: Chandler, Southard, Hovey, Long
        squadrons:
          VF-6: {ship: Saratoga, aircraft: Boeing F4B, planes: 18}
          VS-2: {ship: Saratoga, aircraft: Vought SU, planes: 12}
          VT-2: {ship: Saratoga, aircraft: Great Lakes TG, planes: 18}
          VF-2: {ship: Lexington, aircraft: Boeing F4B, planes: 18}
          VS-3: {ship: Lexington, aircraft: Vought SU, planes: 12}
          VB-1: {ship: Lexington, aircraft: Martin BM, planes: 18}
      Convoy:
        port: Truk
        divisions:
          Transport Division:
            Transport: Henderson, Chaumont, Republic, Grant, Chateau Thierry, St Mihiel
          Cruiser Division 3:
            Omaha: Concord, Omaha
          Destroyer Division 9:
            Clemson: Goff, Bainbridge, Sturtevant, Reuben James
    air_stations:
      Truk Seaplane Base:
        port: Truk
        squadrons:
          VP-10: {aircraft: Consolidated P2Y, planes: 6}
    patrols:
      Submarine Division 12: {zone: G11, boats: 3, class: Barracuda, port: Truk, attack: cruisers}
      Submarine Division 11: {port: Truk, boats: 3, class: S-boat}
    troops:
      Marine Brigade: {aboard: Convoy, men: 8000}
    objectives:
      - {take: Apra, points: 400}

  orange:
    name: Orange
    countries: Orange
    seats:
      orange:
        title: The Commander, Orange Marianas Force
        post: {name: Saipan Headquarters, port: Saipan, wireless_nm: 1500}
        special_idea: >
          You have three capital ships, two carriers, and a night striking force of cruisers and destroyers. Guam has a
          garrison of 1,400 men, who can throw back anything less than three times their number.


          Blue's battle line is stronger than yours, and slower. His transports are the object: each one sunk takes its
          troops with it. Find them with your flying boats, and set submarines and torpedo planes on them. They must lie
          off a beach for twelve hours.
        plans:
          Wear him down on passage: |
            Air Flotilla: intercept, fast K12, cruise L15, wait 5, H12, wait 6, Saipan, avoid
            Striking Force: intercept, K12, M14, wait 5, Saipan, shadow
            Main Body: intercept, wait 4, H12, wait 12, Saipan
            Submarine Squadron: intercept, J10, wait 24, Saipan, engage
          Catch him at the beaches: |
            Air Flotilla: intercept, wait 8, H8, wait 14, Saipan, avoid
            Striking Force: intercept, wait 16, I9, wait 2, Saipan, engage
            Main Body: intercept, wait 16, I9, wait 2, Saipan, engage
            Submarine Squadron: intercept, I9, wait 24, Saipan, engage
    fleets:
      Main Body:
        port: Saipan
        divisions:
          1st Division:
            Nagato: Mutsu
            Kongo: Kongo, Haruna
          11th Destroyer Division:
            Fubuki: Fubuki, Shirayuki, Hatsuyuki, Miyuki
        squadrons:
          Mutsu Flight: {ship: Mutsu, aircraft: Nakajima E4N, planes: 3}
      Air Flotilla:
        port: Saipan
        divisions:
          1st Carrier Division:
            Akagi: Akagi
            Ryujo: Ryujo
          12th Destroyer Division:
            Fubuki: Murakumo, Shinonome, Usugumo
        squadrons:
          Akagi Fighters: {ship: Akagi, aircraft: Nakajima A2N, planes: 12}
          Akagi Attack: {ship: Akagi, aircraft: Mitsubishi B2M, planes: 24}
          Ryujo Fighters: {ship: Ryujo, aircraft: Nakajima A2N, planes: 12}
          Ryujo Attack: {ship: Ryujo, aircraft: Mitsubishi B2M, planes: 12}
      Striking Force:
        port: Saipan
        divisions:
          5th Cruiser Division:
            Myoko: Nachi, Myoko, Haguro
          2nd Destroyer Squadron:
            Sendai: Jintsu
            Fubuki: Ayanami, Shikinami, Uranami, Isonami
        squadrons:
          Nachi Flight: {ship: Nachi, aircraft: Nakajima E4N, planes: 2}
      Submarine Squadron:
        zone: K11
        divisions:
          19th Submarine Division:
            Kaidai: I-56, I-57, I-58
    air_stations:
      Apra Seaplane Base:
        port: Apra
        squadrons:
          Apra Flying Boats: {aircraft: Hiro H4H, planes: 6}
    patrols:
      28th Submarine Division: {zone: I9, boats: 2, class: Kaidai, port: Saipan}
      29th Submarine Division: {zone: P17, boats: 2, class: Kaidai, port: Saipan}
    batteries:
      Orote Point: {place: Apra, gun: 6-inch 50, guns: 4, emplacement: temporary}
    troops:
      Guam Garrison: {at: Apra, men: 1400}
    objectives:
      - {hold: Apra, points: 400}
