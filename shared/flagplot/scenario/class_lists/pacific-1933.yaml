# The American and Japanese fleets of 1933, which the War College called Blue and Orange.
#
# Every entry names its source. "Recalled" figures are a language model's memory, and nobody has checked them.
# The War College's gun table of 1930 was read in github.com/doolanshire/Combat-Models. Every range_nm is an estimate
# for 8 knots, and every wireless_nm is a judgement. A bomber's endurance is as loaded.

guns:
  16-inch 45: {calibre_in: 16, shell_lb: 2100, muzzle_fps: 2600, range_yd: 34000,
    source: &college "the War College's table of 1930, at second hand"}
  14-inch 50: {calibre_in: 14, shell_lb: 1400, muzzle_fps: 2800, range_yd: 36000, source: *college}
  6-inch 53: {calibre_in: 6, shell_lb: 105, muzzle_fps: 3000, range_yd: 19000, source: *college}
  6-inch 50: {calibre_in: 6, shell_lb: 105, muzzle_fps: 2800, range_yd: 16000, source: *college}
  5.5-inch 50: {calibre_in: 5.5, shell_lb: 83, muzzle_fps: 3000, range_yd: 23000, source: *college}
  5-inch 51: {calibre_in: 5, shell_lb: 50, muzzle_fps: 3150, range_yd: 18000, source: *college}
  4.7-inch 50: {calibre_in: 4.7, shell_lb: 45, muzzle_fps: 2900, range_yd: 18000, source: *college}
  4-inch 50: {calibre_in: 4, shell_lb: 33, muzzle_fps: 2900, range_yd: 16000, source: *college}
  36 cm 45: {calibre_in: 14, shell_lb: 1485, muzzle_fps: 2530, range_yd: 31000, source: &recalled "recalled, unverified"}
  8-inch 55: {calibre_in: 8, shell_lb: 260, muzzle_fps: 2800, range_yd: 31800, source: *recalled}
  20 cm 50: {calibre_in: 7.9, shell_lb: 243, muzzle_fps: 2850, range_yd: 29000, source: *recalled}
  5-inch 25: {calibre_in: 5, shell_lb: 54, muzzle_fps: 2150, range_yd: 14500, source: *recalled}
  12.7 cm 50: {calibre_in: 5, shell_lb: 51, muzzle_fps: 3000, range_yd: 20000, source: *recalled}

torpedoes:
  21-inch Mk 8: {speed_kt: 27, run_yd: 13500, warhead_hits: 2.4,
    source: &warhead "warhead by size from NWC G-225; speed and run recalled, unverified"}
  21-inch Mk 10: {speed_kt: 36, run_yd: 3500, warhead_hits: 2.4, source: *warhead}
  61 cm Type 90: {speed_kt: 35, run_yd: 16400, fast_kt: 46, fast_run_yd: 7600, warhead_hits: 3.0, source: *warhead}
  53 cm Type 89: {speed_kt: 35, run_yd: 11000, fast_kt: 45, fast_run_yd: 6000, warhead_hits: 2.4, source: *warhead}

aircraft:
  Boeing F4B: {role: fighter, seats: 1, cruise_kt: 125, full_kt: 163, endurance_h: 4.5, ceiling_ft: 26000,
    wireless_nm: 30, source: *recalled}
  Vought SU: {role: scout, cruise_kt: 105, full_kt: 145, endurance_h: 5.5, ceiling_ft: 18000, bombs: 2, bomb_lb: 100,
    wireless_nm: 200, source: *recalled}
  Martin BM: {role: dive bomber, cruise_kt: 100, full_kt: 125, endurance_h: 4, ceiling_ft: 16000, bombs: 1,
    bomb_lb: 1000, wireless_nm: 100, source: *recalled}
  Great Lakes TG: {role: torpedo, seats: 3, cruise_kt: 85, full_kt: 110, endurance_h: 4, ceiling_ft: 11000, bombs: 3,
    bomb_lb: 500, torpedo: yes, wireless_nm: 150, source: *recalled}
  Vought O3U: {role: observation, seaplane: yes, cruise_kt: 90, full_kt: 125, endurance_h: 4.5, ceiling_ft: 15000,
    wireless_nm: 150, source: *recalled}
  Consolidated P2Y: {role: patrol, seaplane: yes, seats: 5, cruise_kt: 95, full_kt: 115, endurance_h: 12,
    ceiling_ft: 12000, bombs: 4, bomb_lb: 500, wireless_nm: 600, source: *recalled}
  Nakajima A2N: {role: fighter, seats: 1, cruise_kt: 110, full_kt: 158, endurance_h: 3, ceiling_ft: 29000,
    source: *recalled}
  Mitsubishi B2M: {role: torpedo, seats: 3, cruise_kt: 90, full_kt: 115, endurance_h: 5, ceiling_ft: 14000, bombs: 2,
    bomb_lb: 500, torpedo: yes, wireless_nm: 150, source: *recalled}
  Nakajima E4N: {role: observation, seaplane: yes, cruise_kt: 80, full_kt: 125, endurance_h: 6, ceiling_ft: 18000,
    wireless_nm: 150, source: *recalled}
  Hiro H4H: {role: patrol, seaplane: yes, seats: 6, cruise_kt: 85, full_kt: 125, endurance_h: 10, ceiling_ft: 14000,
    bombs: 2, bomb_lb: 500, wireless_nm: 500, source: *recalled}

classes:
  # Blue
  Colorado: {
    type: battleship, build: post-jutland battleship, tons: 32600, length_ft: 624, beam_ft: 97, draught_ft: 31,
    speed_kt: 21, screws: 4, fuel: oil, range_nm: 10000, wireless_nm: 1000, belt_in: 13.5, deck_in: 3.5,
    director: yes, stable_zenith: yes, star_shell: yes, paravanes: yes, direction_finder: yes,
    aviation: {planes: 3, catapults: 2},
    batteries: [
      {gun: 16-inch 45, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 100, turrets: yes},
      {gun: 5-inch 51, guns: 12, broadside: 6, ahead: 4, astern: 2, rounds_per_gun: 200}],
    source: *recalled}
  Tennessee: {
    type: battleship, build: post-jutland battleship, tons: 32300, length_ft: 624, beam_ft: 97, draught_ft: 30,
    speed_kt: 21, screws: 4, fuel: oil, range_nm: 10000, wireless_nm: 1000, belt_in: 13.5, deck_in: 3.5,
    director: yes, stable_zenith: yes, star_shell: yes, paravanes: yes, direction_finder: yes,
    aviation: {planes: 3, catapults: 2},
    batteries: [
      {gun: 14-inch 50, guns: 12, broadside: 12, ahead: 6, astern: 6, rounds_per_gun: 100, turrets: yes},
      {gun: 5-inch 51, guns: 12, broadside: 6, ahead: 4, astern: 2, rounds_per_gun: 200}],
    source: *recalled}
  Lexington: {
    type: aircraft carrier, build: post-jutland battlecruiser, tons: 33000, length_ft: 888, beam_ft: 106,
    draught_ft: 30, speed_kt: 33, screws: 4, fuel: oil, range_nm: 11000, wireless_nm: 1000, belt_in: 7, deck_in: 2,
    director: yes, direction_finder: yes, aviation: {planes: 78, flight_deck: yes},
    batteries: [
      {gun: 8-inch 55, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 150, turrets: yes},
      {gun: 5-inch 25, guns: 12, broadside: 6, ahead: 4, astern: 4, rounds_per_gun: 200}],
    source: *recalled}
  Northampton: {
    type: heavy cruiser, tons: 9050, length_ft: 600, beam_ft: 66, draught_ft: 20,
    speed_kt: 32.5, screws: 4, fuel: oil, range_nm: 13000, wireless_nm: 800, belt_in: 3, deck_in: 1,
    director: yes, star_shell: yes, paravanes: yes, direction_finder: yes, aviation: {planes: 4, catapults: 2},
    batteries: [
      {gun: 8-inch 55, guns: 9, broadside: 9, ahead: 6, astern: 3, rounds_per_gun: 150, turrets: yes},
      {gun: 5-inch 25, guns: 4, broadside: 2, ahead: 2, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk 8, tubes: 6, broadside: 3, torpedoes: 6},
    source: *recalled}
  Omaha: {
    type: light cruiser, tons: 7050, length_ft: 556, beam_ft: 55, draught_ft: 16, speed_kt: 34, screws: 4,
    fuel: oil, range_nm: 9000, wireless_nm: 800, belt_in: 3, deck_in: 1.5, director: yes, star_shell: yes,
    aviation: {planes: 2, catapults: 2},
    batteries: [{gun: 6-inch 53, guns: 12, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk 8, tubes: 6, broadside: 3, torpedoes: 6},
    source: *recalled}
  Clemson: {
    type: destroyer, tons: 1190, length_ft: 314, beam_ft: 31, draught_ft: 10, speed_kt: 35, fuel: oil,
    range_nm: 6000, wireless_nm: 300, smoke_apparatus: yes, depth_charges: 16, hydrophones: yes,
    batteries: [{gun: 4-inch 50, guns: 4, broadside: 3, ahead: 1, astern: 1, rounds_per_gun: 100}],
    tubes: {torpedo: 21-inch Mk 8, tubes: 12, broadside: 6, torpedoes: 12},
    source: *recalled}
  Barracuda: {
    type: submarine, tons: 2000, length_ft: 342, beam_ft: 28, draught_ft: 15, speed_kt: 18.5, submerged_kt: 8,
    range_nm: 10000, wireless_nm: 600,
    batteries: [{gun: 5-inch 51, guns: 1, broadside: 1, ahead: 1, astern: 0, rounds_per_gun: 120}],
    tubes: {torpedo: 21-inch Mk 10, tubes: 6, broadside: 4, torpedoes: 12},
    source: *recalled}
  S-boat: {
    type: submarine, tons: 850, length_ft: 219, beam_ft: 21, draught_ft: 16, speed_kt: 14.5, submerged_kt: 11,
    range_nm: 5000, wireless_nm: 400,
    batteries: [{gun: 4-inch 50, guns: 1, broadside: 1, ahead: 1, astern: 0, rounds_per_gun: 100}],
    tubes: {torpedo: 21-inch Mk 10, tubes: 4, broadside: 4, torpedoes: 12},
    source: *recalled}
  Transport: {
    type: transport, tons: 12000, length_ft: 520, beam_ft: 65, draught_ft: 28, speed_kt: 16, fuel: oil,
    range_nm: 12000, wireless_nm: 500, source: &typical "a typical ship, not a real class"}
  Oiler: {
    type: oiler, tons: 14000, length_ft: 477, beam_ft: 56, draught_ft: 27, speed_kt: 14, fuel: oil,
    range_nm: 10000, wireless_nm: 500, source: *typical}

  # Orange
  Nagato: {
    type: battleship, build: post-jutland battleship, tons: 32700, length_ft: 708, beam_ft: 95, draught_ft: 30,
    speed_kt: 26.5, screws: 4, fuel: oil, range_nm: 8000, wireless_nm: 1000, belt_in: 12, deck_in: 4,
    director: yes, star_shell: yes, paravanes: yes, direction_finder: yes, aviation: {planes: 3, catapults: 1},
    batteries: [
      {gun: 16-inch 45, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 90, turrets: yes},
      {gun: 5.5-inch 50, guns: 20, broadside: 10, ahead: 6, astern: 4, rounds_per_gun: 120}],
    source: *recalled}
  Kongo: {
    type: battlecruiser, build: post-jutland battlecruiser, tons: 29300, length_ft: 704, beam_ft: 95, draught_ft: 28,
    speed_kt: 26, screws: 4, fuel: oil, range_nm: 10000, wireless_nm: 1000, belt_in: 8, deck_in: 4,
    director: yes, star_shell: yes, paravanes: yes, direction_finder: yes, aviation: {planes: 3, catapults: 1},
    batteries: [
      {gun: 36 cm 45, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 90, turrets: yes},
      {gun: 6-inch 50, guns: 16, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 120}],
    source: *recalled}
  Akagi: {
    type: aircraft carrier, build: post-jutland battlecruiser, tons: 26900, length_ft: 857, beam_ft: 95,
    draught_ft: 27, speed_kt: 31, screws: 4, fuel: oil, range_nm: 9000, wireless_nm: 1000, belt_in: 6, deck_in: 3,
    director: yes, direction_finder: yes, aviation: {planes: 60, flight_deck: yes},
    batteries: [
      {gun: 20 cm 50, guns: 10, broadside: 5, ahead: 4, astern: 4, rounds_per_gun: 120},
      {gun: 4.7-inch 50, guns: 12, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 200}],
    source: *recalled}
  Ryujo: {
    type: aircraft carrier, tons: 8000, length_ft: 590, beam_ft: 67, draught_ft: 18, speed_kt: 29, fuel: oil,
    range_nm: 10000, wireless_nm: 800, aviation: {planes: 48, flight_deck: yes},
    batteries: [{gun: 12.7 cm 50, guns: 12, broadside: 6, ahead: 4, astern: 4, rounds_per_gun: 200}],
    source: *recalled}
  Myoko: {
    type: heavy cruiser, tons: 10900, length_ft: 669, beam_ft: 57, draught_ft: 21,
    speed_kt: 35, screws: 4, fuel: oil, range_nm: 9000, wireless_nm: 800, belt_in: 4, deck_in: 1.5,
    director: yes, star_shell: yes, paravanes: yes, direction_finder: yes, aviation: {planes: 2, catapults: 1},
    batteries: [
      {gun: 20 cm 50, guns: 10, broadside: 10, ahead: 4, astern: 4, rounds_per_gun: 120, turrets: yes},
      {gun: 4.7-inch 50, guns: 6, broadside: 3, ahead: 2, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 61 cm Type 90, tubes: 12, broadside: 6, torpedoes: 24},
    source: *recalled}
  Sendai: {
    type: light cruiser, tons: 5200, length_ft: 535, beam_ft: 47, draught_ft: 16, speed_kt: 35, screws: 4,
    fuel: oil, range_nm: 7000, wireless_nm: 600, belt_in: 2.5, deck_in: 1, director: yes, star_shell: yes,
    batteries: [{gun: 5.5-inch 50, guns: 7, broadside: 6, ahead: 3, astern: 2, rounds_per_gun: 120}],
    tubes: {torpedo: 61 cm Type 90, tubes: 8, broadside: 4, torpedoes: 16},
    source: *recalled}
  Fubuki: {
    type: destroyer, tons: 1750, length_ft: 388, beam_ft: 34, draught_ft: 11, speed_kt: 37, fuel: oil,
    range_nm: 6000, wireless_nm: 300, director: yes, smoke_apparatus: yes, depth_charges: 18, hydrophones: yes,
    batteries: [{gun: 12.7 cm 50, guns: 6, broadside: 6, ahead: 2, astern: 4, rounds_per_gun: 150}],
    tubes: {torpedo: 61 cm Type 90, tubes: 9, broadside: 9, torpedoes: 18},
    source: *recalled}
  Kaidai: {
    type: submarine, tons: 1635, length_ft: 330, beam_ft: 26, draught_ft: 16, speed_kt: 20, submerged_kt: 8,
    range_nm: 10000, wireless_nm: 600,
    batteries: [{gun: 4.7-inch 50, guns: 1, broadside: 1, ahead: 1, astern: 0, rounds_per_gun: 150}],
    tubes: {torpedo: 53 cm Type 89, tubes: 8, broadside: 6, torpedoes: 16},
    source: *recalled}
