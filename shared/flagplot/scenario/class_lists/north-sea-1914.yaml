# The British and German fleets of 1914-16, each class as it was in 1916.
#
# Every entry names its source. "Recalled" figures are a language model's memory, and nobody has checked them.
# Figures "at second hand" were read in github.com/sharpneli/fleetwright (NavWeaps) and in
# github.com/doolanshire/Combat-Models (the 1921 game). Every range_nm is an estimate for 8 knots from
# the endurance quoted at 10 to 17, and every wireless_nm is a judgement. Lives come from the War College's formula.
# British heavy shell broke up on thick plate, and the big cruisers' cordite was ill guarded: the grades are judgements.

guns:
  15-inch Mk I: {calibre_in: 15, shell_lb: 1920, muzzle_fps: 2450, range_yd: 23700,
    source: &navweaps "shell and velocity from NavWeaps and range from the Royal Navy's war game of 1921, both at second hand"}
  14-inch Mk I: {calibre_in: 14, shell_lb: 1586, muzzle_fps: 2500, range_yd: 24400,
    source: &recalled "recalled, unverified"}
  13.5-inch Mk V heavy: {calibre_in: 13.5, shell_lb: 1400, muzzle_fps: 2500, range_yd: 23500, source: *navweaps}
  13.5-inch Mk V light: {calibre_in: 13.5, shell_lb: 1250, muzzle_fps: 2580, range_yd: 23500, source: *recalled}
  12-inch Mk XI: {calibre_in: 12, shell_lb: 850, muzzle_fps: 2825, range_yd: 20400, source: *recalled}
  12-inch Mk X: {calibre_in: 12, shell_lb: 850, muzzle_fps: 2725, range_yd: 18850, source: *recalled}
  12-inch Mk IX: {calibre_in: 12, shell_lb: 850, muzzle_fps: 2610, range_yd: 15600, source: *recalled}
  9.2-inch Mk XI: {calibre_in: 9.2, shell_lb: 380, muzzle_fps: 2875, range_yd: 16200, source: *recalled}
  9.2-inch Mk X: {calibre_in: 9.2, shell_lb: 380, muzzle_fps: 2750, range_yd: 15500, source: *recalled}
  7.5-inch Mk II: {calibre_in: 7.5, shell_lb: 200, muzzle_fps: 2830, range_yd: 15500, source: *recalled}
  7.5-inch Mk I: {calibre_in: 7.5, shell_lb: 200, muzzle_fps: 2765, range_yd: 13900, source: *recalled}
  6-inch Mk XII: {calibre_in: 6, shell_lb: 100, muzzle_fps: 2825, range_yd: 14000, source: *recalled}
  6-inch Mk XI: {calibre_in: 6, shell_lb: 100, muzzle_fps: 2930, range_yd: 14300, source: *recalled}
  6-inch Mk VII: {calibre_in: 6, shell_lb: 100, muzzle_fps: 2750, range_yd: 13600, source: *recalled}
  5.5-inch Mk I: {calibre_in: 5.5, shell_lb: 82, muzzle_fps: 2790, range_yd: 13100, source: *recalled}
  4-inch Mk VII: {calibre_in: 4, shell_lb: 31, muzzle_fps: 2850, range_yd: 11600, source: *recalled}
  4-inch Mk IV: {calibre_in: 4, shell_lb: 31, muzzle_fps: 2200, range_yd: 9600, source: *recalled}
  12-pounder: {calibre_in: 3, shell_lb: 12, muzzle_fps: 2250, range_yd: 8000, source: *recalled}
  38 cm L45: {calibre_in: 15, shell_lb: 1653, muzzle_fps: 2625, range_yd: 22300,
    source: &krupp "shell and velocity from NavWeaps at second hand; range recalled, unverified"}
  30.5 cm L50: {calibre_in: 12, shell_lb: 893, muzzle_fps: 2805, range_yd: 20500, source: *krupp}
  28 cm L50: {calibre_in: 11.1, shell_lb: 666, muzzle_fps: 2890, range_yd: 19800, source: *recalled}
  28 cm L45: {calibre_in: 11.1, shell_lb: 664, muzzle_fps: 2805, range_yd: 20600, source: *krupp}
  28 cm L40: {calibre_in: 11.1, shell_lb: 529, muzzle_fps: 2690, range_yd: 20500, source: *recalled}
  21 cm L45: {calibre_in: 8.2, shell_lb: 238, muzzle_fps: 2950, range_yd: 20900, source: *recalled}
  21 cm L40: {calibre_in: 8.2, shell_lb: 238, muzzle_fps: 2560, range_yd: 17800, source: *recalled}
  17 cm L40: {calibre_in: 6.8, shell_lb: 141, muzzle_fps: 2790, range_yd: 15800, source: *recalled}
  15 cm L45: {calibre_in: 5.9, shell_lb: 100, muzzle_fps: 2740, range_yd: 16300, source: *recalled}
  15 cm L40: {calibre_in: 5.9, shell_lb: 88, muzzle_fps: 2625, range_yd: 15000, source: *recalled}
  10.5 cm L45: {calibre_in: 4.1, shell_lb: 38, muzzle_fps: 2330, range_yd: 13900, source: *recalled}
  10.5 cm L40: {calibre_in: 4.1, shell_lb: 35, muzzle_fps: 2260, range_yd: 13300, source: *recalled}
  8.8 cm L45: {calibre_in: 3.5, shell_lb: 22, muzzle_fps: 2130, range_yd: 10500, source: *recalled}
  8.8 cm L30: {calibre_in: 3.5, shell_lb: 15, muzzle_fps: 2200, range_yd: 7700, source: *recalled}

torpedoes:
  21-inch Mk II: {speed_kt: 29, run_yd: 10000, fast_kt: 45, fast_run_yd: 4200, warhead_hits: 2.4,
    source: &warhead "warhead by size from NWC G-225; speed and run recalled, unverified"}
  18-inch Mk VII: {speed_kt: 29, run_yd: 7000, warhead_hits: 1.8, source: *warhead}
  18-inch Mk III: {speed_kt: 26, run_yd: 3000, warhead_hits: 1.8, source: *warhead}
  60 cm H8: {speed_kt: 30, run_yd: 13000, warhead_hits: 3.0, source: *warhead}
  50 cm G7: {speed_kt: 27, run_yd: 10000, fast_kt: 35, fast_run_yd: 4400, warhead_hits: 2.4, source: *warhead}
  45 cm C06: {speed_kt: 26, run_yd: 6500, warhead_hits: 1.8, source: *warhead}
  45 cm C03: {speed_kt: 26, run_yd: 3300, warhead_hits: 1.8, source: *warhead}

aircraft:
  Zeppelin M: {role: rigid airship, seats: 16, cruise_kt: 40, full_kt: 45, endurance_h: 30, ceiling_ft: 6500,
    bombs: 8, bomb_lb: 110, wireless_nm: 300, source: *recalled}
  Friedrichshafen FF 29: {role: scout, seaplane: yes, cruise_kt: 48, full_kt: 52, endurance_h: 4.5, ceiling_ft: 5000,
    source: *recalled}
  Short Type 74: {role: scout, seaplane: yes, cruise_kt: 50, full_kt: 56, endurance_h: 4.5, ceiling_ft: 5000,
    bombs: 3, bomb_lb: 20, source: *recalled}

classes:
  # British battleships
  Revenge: {
    type: battleship, tons: 28000, length_ft: 621, beam_ft: 89, draught_ft: 29, speed_kt: 21, screws: 4,
    fuel: oil, range_nm: 4800, wireless_nm: 400, belt_in: 13, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 15-inch Mk I, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 100, turrets: yes},
      {gun: 6-inch Mk XII, guns: 14, broadside: 7, ahead: 4, astern: 2, rounds_per_gun: 130}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 20, submerged: yes},
    source: &compared "tons and speed from github.com/AsloWaves/ship-research-trees, which has known errors; the rest recalled, unverified"}
  Queen Elizabeth: {
    type: battleship, tons: 27500, length_ft: 644, beam_ft: 91, draught_ft: 30, speed_kt: 24, screws: 4,
    fuel: oil, range_nm: 6000, wireless_nm: 400, belt_in: 13, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 15-inch Mk I, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 100, turrets: yes},
      {gun: 6-inch Mk XII, guns: 14, broadside: 7, ahead: 4, astern: 2, rounds_per_gun: 130}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 20, submerged: yes},
    source: *recalled}
  Canada: {
    type: battleship, tons: 28600, length_ft: 661, beam_ft: 92, draught_ft: 29, speed_kt: 22.5, screws: 4,
    fuel: coal, range_nm: 5000, wireless_nm: 400, belt_in: 9, deck_in: 2.5, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 14-inch Mk I, guns: 10, broadside: 10, ahead: 4, astern: 4, rounds_per_gun: 100, turrets: yes},
      {gun: 6-inch Mk XII, guns: 16, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 150}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 20, submerged: yes},
    source: *recalled}
  Agincourt: {
    type: battleship, tons: 27500, length_ft: 671, beam_ft: 89, draught_ft: 27, speed_kt: 22, screws: 4,
    fuel: coal, range_nm: 7000, wireless_nm: 400, belt_in: 9, deck_in: 2.5,
    shell_quality: poor,
    batteries: [
      {gun: 12-inch Mk X, guns: 14, broadside: 14, ahead: 4, astern: 4, rounds_per_gun: 80, turrets: yes},
      {gun: 6-inch Mk XI, guns: 20, broadside: 10, ahead: 4, astern: 4, rounds_per_gun: 150}],
    tubes: {torpedo: 21-inch Mk II, tubes: 3, broadside: 1, torpedoes: 10, submerged: yes},
    source: *recalled}
  Erin: {
    type: battleship, tons: 23000, length_ft: 560, beam_ft: 92, draught_ft: 28, speed_kt: 21, screws: 4,
    fuel: coal, range_nm: 5800, wireless_nm: 400, belt_in: 12, deck_in: 3,
    shell_quality: poor,
    batteries: [
      {gun: 13.5-inch Mk V heavy, guns: 10, broadside: 10, ahead: 4, astern: 4, rounds_per_gun: 80, turrets: yes},
      {gun: 6-inch Mk XI, guns: 16, broadside: 8, ahead: 4, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 10, submerged: yes},
    source: *compared}
  Iron Duke: {
    type: battleship, tons: 25000, length_ft: 623, beam_ft: 90, draught_ft: 29, speed_kt: 21, screws: 4,
    fuel: coal, range_nm: 8500, wireless_nm: 400, belt_in: 12, deck_in: 2.5, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 13.5-inch Mk V heavy, guns: 10, broadside: 10, ahead: 4, astern: 4, rounds_per_gun: 100, turrets: yes},
      {gun: 6-inch Mk VII, guns: 12, broadside: 6, ahead: 4, astern: 2, rounds_per_gun: 130}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 20, submerged: yes},
    source: *compared}
  King George V: {
    type: battleship, tons: 23000, length_ft: 598, beam_ft: 89, draught_ft: 28, speed_kt: 21.5, screws: 4,
    fuel: coal, range_nm: 7400, wireless_nm: 400, belt_in: 12, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 13.5-inch Mk V heavy, guns: 10, broadside: 10, ahead: 4, astern: 4, rounds_per_gun: 100, turrets: yes},
      {gun: 4-inch Mk VII, guns: 16, broadside: 8, ahead: 4, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 21-inch Mk II, tubes: 3, broadside: 1, torpedoes: 14, submerged: yes},
    source: *compared}
  Orion: {
    type: battleship, tons: 22200, length_ft: 581, beam_ft: 89, draught_ft: 27, speed_kt: 21, screws: 4,
    fuel: coal, range_nm: 7400, wireless_nm: 400, belt_in: 12, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 13.5-inch Mk V light, guns: 10, broadside: 10, ahead: 4, astern: 4, rounds_per_gun: 100, turrets: yes},
      {gun: 4-inch Mk VII, guns: 16, broadside: 8, ahead: 4, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 21-inch Mk II, tubes: 3, broadside: 1, torpedoes: 20, submerged: yes},
    source: *compared}
  Colossus: {
    type: battleship, tons: 20225, length_ft: 546, beam_ft: 85, draught_ft: 27, speed_kt: 21, screws: 4,
    fuel: coal, range_nm: 7300, wireless_nm: 400, belt_in: 11, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 12-inch Mk XI, guns: 10, broadside: 10, ahead: 6, astern: 8, rounds_per_gun: 100, turrets: yes},
      {gun: 4-inch Mk VII, guns: 16, broadside: 8, ahead: 4, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 21-inch Mk II, tubes: 3, broadside: 1, torpedoes: 18, submerged: yes},
    source: *compared}
  Neptune: {
    type: battleship, tons: 19900, length_ft: 546, beam_ft: 85, draught_ft: 27, speed_kt: 21, screws: 4,
    fuel: coal, range_nm: 7000, wireless_nm: 400, belt_in: 10, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 12-inch Mk XI, guns: 10, broadside: 10, ahead: 6, astern: 8, rounds_per_gun: 100, turrets: yes},
      {gun: 4-inch Mk VII, guns: 16, broadside: 8, ahead: 4, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 3, broadside: 1, torpedoes: 18, submerged: yes},
    source: *compared}
  St Vincent: {
    type: battleship, tons: 19560, length_ft: 536, beam_ft: 84, draught_ft: 28, speed_kt: 21, screws: 4,
    fuel: coal, range_nm: 7600, wireless_nm: 400, belt_in: 10, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 12-inch Mk XI, guns: 10, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 100, turrets: yes},
      {gun: 4-inch Mk VII, guns: 14, broadside: 7, ahead: 4, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 3, broadside: 1, torpedoes: 9, submerged: yes},
    source: *compared}
  Bellerophon: {
    type: battleship, tons: 18800, length_ft: 526, beam_ft: 83, draught_ft: 27, speed_kt: 21, screws: 4,
    fuel: coal, range_nm: 6300, wireless_nm: 400, belt_in: 10, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 12-inch Mk X, guns: 10, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 100, turrets: yes},
      {gun: 4-inch Mk VII, guns: 12, broadside: 6, ahead: 4, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 3, broadside: 1, torpedoes: 14, submerged: yes},
    source: *compared}
  Dreadnought: {
    type: battleship, tons: 18120, length_ft: 527, beam_ft: 82, draught_ft: 27, speed_kt: 21, screws: 4,
    fuel: coal, range_nm: 7300, wireless_nm: 400, belt_in: 11, deck_in: 3, director: yes,
    shell_quality: poor,
    batteries: [
      {gun: 12-inch Mk X, guns: 10, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 80, turrets: yes},
      {gun: 12-pounder, guns: 24, broadside: 12, ahead: 4, astern: 4, rounds_per_gun: 300}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 5, broadside: 2, torpedoes: 18, submerged: yes},
    source: *compared}
  King Edward VII: {
    type: pre-dreadnought, tons: 16350, length_ft: 454, beam_ft: 78, draught_ft: 26, speed_kt: 18.5, screws: 2,
    fuel: coal, range_nm: 7000, wireless_nm: 300, belt_in: 9, deck_in: 2.5,
    shell_quality: poor,
    batteries: [
      {gun: 12-inch Mk IX, guns: 4, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 80, turrets: yes},
      {gun: 9.2-inch Mk X, guns: 4, broadside: 2, ahead: 2, astern: 2, rounds_per_gun: 150, turrets: yes},
      {gun: 6-inch Mk VII, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk III, tubes: 4, broadside: 2, torpedoes: 14, submerged: yes},
    source: *compared}

  # British battlecruisers
  Tiger: {
    type: battlecruiser, tons: 28430, length_ft: 704, beam_ft: 91, draught_ft: 29, speed_kt: 28, screws: 4,
    fuel: coal, range_nm: 5100, wireless_nm: 400, belt_in: 9, deck_in: 2.5, director: yes,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 13.5-inch Mk V heavy, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 110, turrets: yes},
      {gun: 6-inch Mk VII, guns: 12, broadside: 6, ahead: 4, astern: 2, rounds_per_gun: 120}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 20, submerged: yes},
    source: *compared}
  Queen Mary: {
    type: battlecruiser, tons: 26770, length_ft: 704, beam_ft: 89, draught_ft: 28, speed_kt: 28, screws: 4,
    fuel: coal, range_nm: 6200, wireless_nm: 400, belt_in: 9, deck_in: 2.5, director: yes,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 13.5-inch Mk V heavy, guns: 8, broadside: 8, ahead: 4, astern: 2, rounds_per_gun: 110, turrets: yes},
      {gun: 4-inch Mk VII, guns: 16, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 150}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 1, torpedoes: 14, submerged: yes},
    source: *recalled}
  Lion: {
    type: battlecruiser, tons: 26350, length_ft: 700, beam_ft: 89, draught_ft: 28, speed_kt: 27, screws: 4,
    fuel: coal, range_nm: 6200, wireless_nm: 400, belt_in: 9, deck_in: 2.5, director: yes,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 13.5-inch Mk V light, guns: 8, broadside: 8, ahead: 4, astern: 2, rounds_per_gun: 110, turrets: yes},
      {gun: 4-inch Mk VII, guns: 16, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 150}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 1, torpedoes: 14, submerged: yes},
    source: *compared}
  Indefatigable: {
    type: battlecruiser, tons: 18750, length_ft: 590, beam_ft: 80, draught_ft: 27, speed_kt: 25, screws: 4,
    fuel: coal, range_nm: 7000, wireless_nm: 400, belt_in: 6, deck_in: 2, director: yes,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 12-inch Mk X, guns: 8, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 110, turrets: yes},
      {gun: 4-inch Mk VII, guns: 16, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 100}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 2, broadside: 1, torpedoes: 12, submerged: yes},
    source: *compared}
  Invincible: {
    type: battlecruiser, tons: 17420, length_ft: 567, beam_ft: 79, draught_ft: 26, speed_kt: 25, screws: 4,
    fuel: coal, range_nm: 3400, wireless_nm: 400, belt_in: 6, deck_in: 2, director: yes,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 12-inch Mk X, guns: 8, broadside: 6, ahead: 6, astern: 6, rounds_per_gun: 110, turrets: yes},
      {gun: 4-inch Mk IV, guns: 16, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 100}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 5, broadside: 2, torpedoes: 14, submerged: yes},
    source: *compared}

  # British cruisers
  Minotaur: {
    type: armoured cruiser, tons: 14600, length_ft: 519, beam_ft: 75, draught_ft: 26, speed_kt: 23, screws: 2,
    fuel: coal, range_nm: 9000, wireless_nm: 300, belt_in: 6, deck_in: 1.5,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 9.2-inch Mk XI, guns: 4, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 100, turrets: yes},
      {gun: 7.5-inch Mk II, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 100, turrets: yes}],
    tubes: {torpedo: 18-inch Mk III, tubes: 5, broadside: 2, torpedoes: 16, submerged: yes},
    source: *compared}
  Warrior: {
    type: armoured cruiser, tons: 13550, length_ft: 506, beam_ft: 74, draught_ft: 27, speed_kt: 23, screws: 2,
    fuel: coal, range_nm: 8500, wireless_nm: 300, belt_in: 6, deck_in: 1,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 9.2-inch Mk X, guns: 6, broadside: 4, ahead: 3, astern: 3, rounds_per_gun: 100, turrets: yes},
      {gun: 7.5-inch Mk II, guns: 4, broadside: 2, ahead: 0, astern: 0, rounds_per_gun: 100, turrets: yes}],
    tubes: {torpedo: 18-inch Mk III, tubes: 3, broadside: 1, torpedoes: 18, submerged: yes},
    source: *compared}
  Duke of Edinburgh: {
    type: armoured cruiser, tons: 13550, length_ft: 506, beam_ft: 74, draught_ft: 27, speed_kt: 23, screws: 2,
    fuel: coal, range_nm: 9000, wireless_nm: 300, belt_in: 6, deck_in: 1.5,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 9.2-inch Mk X, guns: 6, broadside: 4, ahead: 3, astern: 3, rounds_per_gun: 100, turrets: yes},
      {gun: 6-inch Mk XI, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 18-inch Mk III, tubes: 3, broadside: 1, torpedoes: 18, submerged: yes},
    source: *compared}
  Drake: {
    type: armoured cruiser, tons: 14100, length_ft: 533, beam_ft: 71, draught_ft: 26, speed_kt: 23, screws: 2,
    fuel: coal, range_nm: 7000, wireless_nm: 300, belt_in: 6, deck_in: 2,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 9.2-inch Mk X, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 100, turrets: yes},
      {gun: 6-inch Mk VII, guns: 16, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk III, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *compared}
  Devonshire: {
    type: armoured cruiser, tons: 10850, length_ft: 474, beam_ft: 69, draught_ft: 24, speed_kt: 22, screws: 2,
    fuel: coal, range_nm: 7500, wireless_nm: 300, belt_in: 6, deck_in: 2,
    shell_quality: poor, flash_protection: poor,
    batteries: [
      {gun: 7.5-inch Mk I, guns: 4, broadside: 3, ahead: 3, astern: 1, rounds_per_gun: 100, turrets: yes},
      {gun: 6-inch Mk VII, guns: 6, broadside: 3, ahead: 0, astern: 4, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk III, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *recalled}
  Monmouth: {
    type: armoured cruiser, tons: 9800, length_ft: 464, beam_ft: 66, draught_ft: 25, speed_kt: 23, screws: 2,
    fuel: coal, range_nm: 8500, wireless_nm: 300, belt_in: 4, deck_in: 1,
    shell_quality: poor, flash_protection: poor,
    batteries: [{gun: 6-inch Mk VII, guns: 14, broadside: 9, ahead: 6, astern: 6, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk III, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *compared}
  Birmingham: {
    type: light cruiser, tons: 5440, length_ft: 457, beam_ft: 50, draught_ft: 16, speed_kt: 25.5, screws: 4,
    fuel: coal, range_nm: 5000, wireless_nm: 250, belt_in: 3, deck_in: 1,
    batteries: [{gun: 6-inch Mk XII, guns: 9, broadside: 5, ahead: 4, astern: 3, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *recalled}
  Chatham: {
    type: light cruiser, tons: 5400, length_ft: 458, beam_ft: 49, draught_ft: 16, speed_kt: 25.5, screws: 4,
    fuel: coal, range_nm: 5000, wireless_nm: 250, belt_in: 3, deck_in: 1,
    batteries: [{gun: 6-inch Mk XI, guns: 8, broadside: 5, ahead: 3, astern: 3, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *recalled}
  Birkenhead: {
    type: light cruiser, tons: 5200, length_ft: 446, beam_ft: 50, draught_ft: 16, speed_kt: 25.5, screws: 4,
    fuel: coal, range_nm: 5000, wireless_nm: 250, belt_in: 3, deck_in: 1,
    batteries: [{gun: 5.5-inch Mk I, guns: 10, broadside: 6, ahead: 3, astern: 3, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *recalled}
  Weymouth: {
    type: light cruiser, tons: 5250, length_ft: 453, beam_ft: 48, draught_ft: 16, speed_kt: 25, screws: 4,
    fuel: coal, range_nm: 5000, wireless_nm: 250, deck_in: 2,
    batteries: [{gun: 6-inch Mk XI, guns: 8, broadside: 5, ahead: 3, astern: 3, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *recalled}
  Bristol: {
    type: light cruiser, tons: 4800, length_ft: 453, beam_ft: 47, draught_ft: 16, speed_kt: 25, screws: 4,
    fuel: coal, range_nm: 5500, wireless_nm: 250, deck_in: 2,
    batteries: [
      {gun: 6-inch Mk XI, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 200},
      {gun: 4-inch Mk VII, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *recalled}
  Cambrian: {
    type: light cruiser, tons: 3750, length_ft: 446, beam_ft: 42, draught_ft: 15, speed_kt: 28.5, screws: 4,
    fuel: oil, range_nm: 5500, wireless_nm: 250, belt_in: 3, deck_in: 1,
    batteries: [
      {gun: 6-inch Mk XII, guns: 2, broadside: 2, ahead: 0, astern: 2, rounds_per_gun: 150},
      {gun: 4-inch Mk IV, guns: 8, broadside: 4, ahead: 4, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 1, torpedoes: 7, submerged: yes},
    source: *recalled}
  Caroline: {
    type: light cruiser, tons: 4219, length_ft: 446, beam_ft: 42, draught_ft: 15, speed_kt: 28.5, screws: 4,
    fuel: oil, range_nm: 5500, wireless_nm: 250, belt_in: 3, deck_in: 1,
    batteries: [
      {gun: 6-inch Mk XII, guns: 2, broadside: 2, ahead: 0, astern: 2, rounds_per_gun: 150},
      {gun: 4-inch Mk IV, guns: 8, broadside: 4, ahead: 4, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 4},
    source: *compared}
  Arethusa: {
    type: light cruiser, tons: 3512, length_ft: 436, beam_ft: 39, draught_ft: 14, speed_kt: 28.5, screws: 4,
    fuel: oil, range_nm: 5000, wireless_nm: 250, belt_in: 3, deck_in: 1,
    batteries: [
      {gun: 6-inch Mk XII, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 150},
      {gun: 4-inch Mk IV, guns: 6, broadside: 3, ahead: 2, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 4},
    source: *compared}
  Active: {
    type: light cruiser, tons: 3440, length_ft: 406, beam_ft: 42, draught_ft: 15, speed_kt: 25, screws: 4,
    fuel: coal, range_nm: 4600, wireless_nm: 200, deck_in: 1,
    batteries: [{gun: 4-inch Mk VII, guns: 10, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 2, broadside: 1, torpedoes: 4},
    source: *recalled}
  Blonde: {
    type: light cruiser, tons: 3350, length_ft: 405, beam_ft: 42, draught_ft: 15, speed_kt: 24.5, screws: 4,
    fuel: coal, range_nm: 4200, wireless_nm: 200, deck_in: 1,
    batteries: [{gun: 4-inch Mk VII, guns: 10, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 200}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 1, torpedoes: 4},
    source: *recalled}
  Boadicea: {
    type: light cruiser, tons: 3300, length_ft: 405, beam_ft: 41, draught_ft: 14, speed_kt: 25, screws: 4,
    fuel: coal, range_nm: 4200, wireless_nm: 200, deck_in: 1,
    batteries: [{gun: 4-inch Mk VII, guns: 6, broadside: 4, ahead: 2, astern: 1, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 2, broadside: 1, torpedoes: 4},
    source: *recalled}
  Pathfinder: {
    type: light cruiser, tons: 2940, length_ft: 379, beam_ft: 39, draught_ft: 13, speed_kt: 25, screws: 2,
    fuel: coal, range_nm: 3700, wireless_nm: 200, belt_in: 2, deck_in: 1,
    batteries: [{gun: 4-inch Mk IV, guns: 9, broadside: 5, ahead: 2, astern: 1, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk III, tubes: 2, broadside: 1, torpedoes: 4},
    source: *recalled}
  Forward: {
    type: light cruiser, tons: 2850, length_ft: 379, beam_ft: 39, draught_ft: 14, speed_kt: 25, screws: 2,
    fuel: coal, range_nm: 3700, wireless_nm: 200, belt_in: 2, deck_in: 1,
    batteries: [{gun: 4-inch Mk IV, guns: 9, broadside: 5, ahead: 2, astern: 1, rounds_per_gun: 200}],
    tubes: {torpedo: 18-inch Mk III, tubes: 2, broadside: 1, torpedoes: 4},
    source: *recalled}

  # British flotilla leaders and destroyers
  Faulknor: {
    type: destroyer, tons: 1610, length_ft: 331, beam_ft: 33, draught_ft: 11, speed_kt: 31, screws: 3,
    fuel: coal, range_nm: 3000, wireless_nm: 150,
    batteries: [{gun: 4-inch Mk IV, guns: 6, broadside: 4, ahead: 4, astern: 2, rounds_per_gun: 120}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 2, torpedoes: 4},
    source: *recalled}
  Marksman: {
    type: destroyer, tons: 1440, length_ft: 325, beam_ft: 32, draught_ft: 12, speed_kt: 34, screws: 3,
    fuel: oil, range_nm: 4300, wireless_nm: 150,
    batteries: [{gun: 4-inch Mk IV, guns: 4, broadside: 4, ahead: 1, astern: 1, rounds_per_gun: 120}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 4, torpedoes: 4},
    source: *recalled}
  M class: {
    type: destroyer, tons: 994, length_ft: 274, beam_ft: 27, draught_ft: 9, speed_kt: 34, screws: 3,
    fuel: oil, range_nm: 3000, wireless_nm: 50,
    batteries: [{gun: 4-inch Mk IV, guns: 3, broadside: 3, ahead: 1, astern: 1, rounds_per_gun: 120}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 4, torpedoes: 4},
    source: *compared}
  Laforey: {
    type: destroyer, tons: 990, length_ft: 269, beam_ft: 27, draught_ft: 10, speed_kt: 29, screws: 2,
    fuel: oil, range_nm: 2600, wireless_nm: 50,
    batteries: [{gun: 4-inch Mk IV, guns: 3, broadside: 3, ahead: 1, astern: 1, rounds_per_gun: 120}],
    tubes: {torpedo: 21-inch Mk II, tubes: 4, broadside: 4, torpedoes: 4},
    source: *compared}
  Acasta: {
    type: destroyer, tons: 935, length_ft: 267, beam_ft: 27, draught_ft: 10, speed_kt: 29, screws: 2,
    fuel: oil, range_nm: 2800, wireless_nm: 50,
    batteries: [{gun: 4-inch Mk IV, guns: 3, broadside: 3, ahead: 1, astern: 1, rounds_per_gun: 120}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 2, torpedoes: 4},
    source: *compared}
  Acheron: {
    type: destroyer, tons: 770, length_ft: 246, beam_ft: 26, draught_ft: 9, speed_kt: 27, screws: 3,
    fuel: oil, range_nm: 2600, wireless_nm: 50,
    batteries: [
      {gun: 4-inch Mk IV, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 120},
      {gun: 12-pounder, guns: 2, broadside: 1, ahead: 2, astern: 0, rounds_per_gun: 100}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 2, torpedoes: 4},
    source: *recalled}
  Acorn: {
    type: destroyer, tons: 770, length_ft: 246, beam_ft: 25, draught_ft: 9, speed_kt: 27, screws: 3,
    fuel: oil, range_nm: 2500, wireless_nm: 50,
    batteries: [
      {gun: 4-inch Mk IV, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 120},
      {gun: 12-pounder, guns: 2, broadside: 1, ahead: 2, astern: 0, rounds_per_gun: 100}],
    tubes: {torpedo: 21-inch Mk II, tubes: 2, broadside: 2, torpedoes: 4},
    source: *recalled}
  River: {
    type: destroyer, tons: 550, length_ft: 225, beam_ft: 24, draught_ft: 8, speed_kt: 25.5, screws: 2,
    fuel: coal, range_nm: 2000, wireless_nm: 50,
    batteries: [{gun: 12-pounder, guns: 4, broadside: 3, ahead: 3, astern: 1, rounds_per_gun: 100}],
    tubes: {torpedo: 18-inch Mk III, tubes: 2, broadside: 2, torpedoes: 4},
    source: *recalled}

  # British auxiliaries
  Abdiel: {
    type: minelayer, tons: 1440, length_ft: 325, beam_ft: 32, draught_ft: 12, speed_kt: 34, screws: 3,
    fuel: oil, range_nm: 4300, wireless_nm: 150, mines: 66, build: destroyer,
    batteries: [{gun: 4-inch Mk IV, guns: 3, broadside: 3, ahead: 1, astern: 0, rounds_per_gun: 120}],
    source: *recalled}
  Apollo minelayer: {
    type: minelayer, tons: 3400, length_ft: 314, beam_ft: 43, draught_ft: 18, speed_kt: 18.5, screws: 2,
    fuel: coal, range_nm: 8000, wireless_nm: 150, deck_in: 1, mines: 100, build: light cruiser,
    batteries: [{gun: 12-pounder, guns: 4, broadside: 2, ahead: 2, astern: 2, rounds_per_gun: 200}],
    source: *recalled}
  Acacia: {
    type: minesweeper, tons: 1200, length_ft: 263, beam_ft: 33, draught_ft: 12, speed_kt: 16.5, screws: 1,
    fuel: coal, range_nm: 3000, wireless_nm: 100,
    batteries: [{gun: 12-pounder, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 150}],
    source: *recalled}
  Engadine: {
    type: seaplane carrier, tons: 2550, length_ft: 323, beam_ft: 41, draught_ft: 14, speed_kt: 21.5, screws: 3,
    fuel: coal, range_nm: 2000, wireless_nm: 150, aviation: {planes: 4, cranes: 2},
    batteries: [{gun: 12-pounder, guns: 4, broadside: 2, ahead: 2, astern: 2, rounds_per_gun: 130}],
    source: *recalled}
  British transport: {
    type: transport, tons: 7000, length_ft: 450, beam_ft: 54, draught_ft: 26, speed_kt: 13, screws: 1,
    fuel: coal, range_nm: 9000, wireless_nm: 150,
    source: &typical "a typical ship, not a real class"}
  British collier: {
    type: collier, tons: 4000, length_ft: 350, beam_ft: 48, draught_ft: 22, speed_kt: 10, screws: 1,
    fuel: coal, range_nm: 7000, wireless_nm: 100,
    source: *typical}
  British oiler: {
    type: oiler, tons: 5500, length_ft: 390, beam_ft: 52, draught_ft: 24, speed_kt: 11, screws: 1,
    fuel: oil, range_nm: 8000, wireless_nm: 100,
    source: *typical}

  # German battleships
  Bayern: {
    type: battleship, tons: 28530, length_ft: 591, beam_ft: 98, draught_ft: 31, speed_kt: 22, screws: 3,
    fuel: coal, range_nm: 6000, wireless_nm: 400, belt_in: 13.8, deck_in: 3, director: yes,
    batteries: [
      {gun: 38 cm L45, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 90, turrets: yes},
      {gun: 15 cm L45, guns: 16, broadside: 8, ahead: 4, astern: 2, rounds_per_gun: 160}],
    tubes: {torpedo: 60 cm H8, tubes: 5, broadside: 2, torpedoes: 20, submerged: yes},
    source: *compared}
  König: {
    type: battleship, tons: 25796, length_ft: 576, beam_ft: 97, draught_ft: 30, speed_kt: 21, screws: 3,
    fuel: coal, range_nm: 9000, wireless_nm: 400, belt_in: 13.8, deck_in: 2.5, director: yes,
    batteries: [
      {gun: 30.5 cm L50, guns: 10, broadside: 10, ahead: 4, astern: 4, rounds_per_gun: 90, turrets: yes},
      {gun: 15 cm L45, guns: 14, broadside: 7, ahead: 4, astern: 2, rounds_per_gun: 160}],
    tubes: {torpedo: 50 cm G7, tubes: 5, broadside: 2, torpedoes: 16, submerged: yes},
    source: *compared}
  Kaiser: {
    type: battleship, tons: 24724, length_ft: 566, beam_ft: 95, draught_ft: 30, speed_kt: 21, screws: 3,
    fuel: coal, range_nm: 9000, wireless_nm: 400, belt_in: 13.8, deck_in: 2.5, director: yes,
    batteries: [
      {gun: 30.5 cm L50, guns: 10, broadside: 10, ahead: 6, astern: 8, rounds_per_gun: 86, turrets: yes},
      {gun: 15 cm L45, guns: 14, broadside: 7, ahead: 4, astern: 2, rounds_per_gun: 160}],
    tubes: {torpedo: 50 cm G7, tubes: 5, broadside: 2, torpedoes: 16, submerged: yes},
    source: *compared}
  Helgoland: {
    type: battleship, tons: 22808, length_ft: 549, beam_ft: 94, draught_ft: 29, speed_kt: 20.5, screws: 3,
    fuel: coal, range_nm: 6500, wireless_nm: 400, belt_in: 11.8, deck_in: 2.5, director: yes,
    batteries: [
      {gun: 30.5 cm L50, guns: 12, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 85, turrets: yes},
      {gun: 15 cm L45, guns: 14, broadside: 7, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 50 cm G7, tubes: 6, broadside: 2, torpedoes: 16, submerged: yes},
    source: *compared}
  Nassau: {
    type: battleship, tons: 18873, length_ft: 479, beam_ft: 88, draught_ft: 29, speed_kt: 19.5, screws: 3,
    fuel: coal, range_nm: 9400, wireless_nm: 400, belt_in: 11.8, deck_in: 2.2, director: yes,
    batteries: [
      {gun: 28 cm L45, guns: 12, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 75, turrets: yes},
      {gun: 15 cm L45, guns: 12, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 45 cm C06, tubes: 6, broadside: 2, torpedoes: 16, submerged: yes},
    source: *compared}
  Deutschland: {
    type: pre-dreadnought, tons: 13191, length_ft: 419, beam_ft: 73, draught_ft: 27, speed_kt: 18.5, screws: 3,
    fuel: coal, range_nm: 6000, wireless_nm: 300, belt_in: 9.4, deck_in: 1.6,
    batteries: [
      {gun: 28 cm L40, guns: 4, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 85, turrets: yes},
      {gun: 17 cm L40, guns: 14, broadside: 7, ahead: 4, astern: 4, rounds_per_gun: 130}],
    tubes: {torpedo: 45 cm C03, tubes: 6, broadside: 2, torpedoes: 16, submerged: yes},
    source: *compared}
  Braunschweig: {
    type: pre-dreadnought, tons: 13208, length_ft: 419, beam_ft: 73, draught_ft: 27, speed_kt: 18, screws: 3,
    fuel: coal, range_nm: 5500, wireless_nm: 300, belt_in: 8.9, deck_in: 1.6,
    batteries: [
      {gun: 28 cm L40, guns: 4, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 85, turrets: yes},
      {gun: 17 cm L40, guns: 14, broadside: 7, ahead: 4, astern: 4, rounds_per_gun: 130}],
    tubes: {torpedo: 45 cm C03, tubes: 6, broadside: 2, torpedoes: 16, submerged: yes},
    source: *recalled}

  # German battlecruisers
  Derfflinger: {
    type: battlecruiser, tons: 26600, length_ft: 690, beam_ft: 95, draught_ft: 30, speed_kt: 26.5, screws: 4,
    fuel: coal, range_nm: 7000, wireless_nm: 400, belt_in: 11.8, deck_in: 2, director: yes,
    batteries: [
      {gun: 30.5 cm L50, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 90, turrets: yes},
      {gun: 15 cm L45, guns: 12, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 160}],
    tubes: {torpedo: 50 cm G7, tubes: 4, broadside: 1, torpedoes: 12, submerged: yes},
    source: *compared}
  Lützow: {
    type: battlecruiser, tons: 26741, length_ft: 690, beam_ft: 95, draught_ft: 30, speed_kt: 26.5, screws: 4,
    fuel: coal, range_nm: 7000, wireless_nm: 400, belt_in: 11.8, deck_in: 2, director: yes,
    batteries: [
      {gun: 30.5 cm L50, guns: 8, broadside: 8, ahead: 4, astern: 4, rounds_per_gun: 90, turrets: yes},
      {gun: 15 cm L45, guns: 14, broadside: 7, ahead: 2, astern: 2, rounds_per_gun: 160}],
    tubes: {torpedo: 60 cm H8, tubes: 4, broadside: 1, torpedoes: 12, submerged: yes},
    source: *recalled}
  Seydlitz: {
    type: battlecruiser, tons: 24988, length_ft: 658, beam_ft: 94, draught_ft: 30, speed_kt: 26.5, screws: 4,
    fuel: coal, range_nm: 5500, wireless_nm: 400, belt_in: 11.8, deck_in: 2, director: yes,
    batteries: [
      {gun: 28 cm L50, guns: 10, broadside: 10, ahead: 6, astern: 8, rounds_per_gun: 87, turrets: yes},
      {gun: 15 cm L45, guns: 12, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 160}],
    tubes: {torpedo: 50 cm G7, tubes: 4, broadside: 1, torpedoes: 11, submerged: yes},
    source: *compared}
  Moltke: {
    type: battlecruiser, tons: 22640, length_ft: 612, beam_ft: 97, draught_ft: 30, speed_kt: 25.5, screws: 4,
    fuel: coal, range_nm: 5400, wireless_nm: 400, belt_in: 10.6, deck_in: 2, director: yes,
    batteries: [
      {gun: 28 cm L50, guns: 10, broadside: 10, ahead: 6, astern: 8, rounds_per_gun: 81, turrets: yes},
      {gun: 15 cm L45, guns: 12, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 50 cm G7, tubes: 4, broadside: 1, torpedoes: 11, submerged: yes},
    source: *compared}
  Von der Tann: {
    type: battlecruiser, tons: 19370, length_ft: 563, beam_ft: 87, draught_ft: 30, speed_kt: 25, screws: 4,
    fuel: coal, range_nm: 5700, wireless_nm: 400, belt_in: 9.8, deck_in: 2, director: yes,
    batteries: [
      {gun: 28 cm L45, guns: 8, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 82, turrets: yes},
      {gun: 15 cm L45, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 45 cm C06, tubes: 4, broadside: 1, torpedoes: 11, submerged: yes},
    source: *compared}

  # German cruisers
  Blücher: {
    type: armoured cruiser, tons: 15842, length_ft: 530, beam_ft: 80, draught_ft: 29, speed_kt: 24.5, screws: 3,
    fuel: coal, range_nm: 7500, wireless_nm: 300, belt_in: 7.1, deck_in: 2.4, build: armoured cruiser,
    batteries: [
      {gun: 21 cm L45, guns: 12, broadside: 8, ahead: 6, astern: 6, rounds_per_gun: 85, turrets: yes},
      {gun: 15 cm L45, guns: 8, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 165}],
    tubes: {torpedo: 45 cm C06, tubes: 4, broadside: 1, torpedoes: 11, submerged: yes},
    source: *compared}
  Scharnhorst: {
    type: armoured cruiser, tons: 11616, length_ft: 474, beam_ft: 71, draught_ft: 27, speed_kt: 22.5, screws: 3,
    fuel: coal, range_nm: 6500, wireless_nm: 300, belt_in: 5.9, deck_in: 2,
    batteries: [
      {gun: 21 cm L40, guns: 8, broadside: 6, ahead: 4, astern: 4, rounds_per_gun: 88, turrets: yes},
      {gun: 15 cm L40, guns: 6, broadside: 3, ahead: 2, astern: 2, rounds_per_gun: 170}],
    tubes: {torpedo: 45 cm C03, tubes: 4, broadside: 1, torpedoes: 11, submerged: yes},
    source: *compared}
  Roon: {
    type: armoured cruiser, tons: 9533, length_ft: 419, beam_ft: 66, draught_ft: 25, speed_kt: 21, screws: 3,
    fuel: coal, range_nm: 5000, wireless_nm: 300, belt_in: 3.9, deck_in: 2,
    batteries: [
      {gun: 21 cm L40, guns: 4, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 95, turrets: yes},
      {gun: 15 cm L40, guns: 10, broadside: 5, ahead: 4, astern: 4, rounds_per_gun: 160}],
    tubes: {torpedo: 45 cm C03, tubes: 4, broadside: 1, torpedoes: 11, submerged: yes},
    source: *recalled}
  Prinz Adalbert: {
    type: armoured cruiser, tons: 9087, length_ft: 415, beam_ft: 64, draught_ft: 25, speed_kt: 20.5, screws: 3,
    fuel: coal, range_nm: 5700, wireless_nm: 300, belt_in: 3.9, deck_in: 2,
    batteries: [
      {gun: 21 cm L40, guns: 4, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 85, turrets: yes},
      {gun: 15 cm L40, guns: 10, broadside: 5, ahead: 4, astern: 4, rounds_per_gun: 140}],
    tubes: {torpedo: 45 cm C03, tubes: 4, broadside: 1, torpedoes: 11, submerged: yes},
    source: *recalled}
  Wiesbaden: {
    type: light cruiser, tons: 5180, length_ft: 476, beam_ft: 46, draught_ft: 19, speed_kt: 27.5, screws: 2,
    fuel: coal, range_nm: 5500, wireless_nm: 250, belt_in: 2.4, deck_in: 1, mines: 120,
    batteries: [{gun: 15 cm L45, guns: 8, broadside: 5, ahead: 2, astern: 3, rounds_per_gun: 128}],
    tubes: {torpedo: 50 cm G7, tubes: 4, broadside: 2, torpedoes: 8},
    source: *compared}
  Pillau: {
    type: light cruiser, tons: 4390, length_ft: 446, beam_ft: 45, draught_ft: 18, speed_kt: 27.5, screws: 2,
    fuel: coal, range_nm: 5000, wireless_nm: 250, deck_in: 1.6, mines: 120,
    batteries: [{gun: 15 cm L45, guns: 8, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 128}],
    tubes: {torpedo: 50 cm G7, tubes: 2, broadside: 1, torpedoes: 5},
    source: *compared}
  Graudenz: {
    type: light cruiser, tons: 4912, length_ft: 468, beam_ft: 45, draught_ft: 19, speed_kt: 27.5, screws: 2,
    fuel: coal, range_nm: 6300, wireless_nm: 250, belt_in: 2.4, deck_in: 1, mines: 120,
    batteries: [{gun: 10.5 cm L45, guns: 12, broadside: 7, ahead: 2, astern: 3, rounds_per_gun: 150}],
    tubes: {torpedo: 50 cm G7, tubes: 2, broadside: 1, torpedoes: 5, submerged: yes},
    source: *recalled}
  Karlsruhe: {
    type: light cruiser, tons: 4820, length_ft: 466, beam_ft: 46, draught_ft: 18, speed_kt: 27.5, screws: 2,
    fuel: coal, range_nm: 6200, wireless_nm: 250, belt_in: 2.4, deck_in: 1, mines: 120,
    batteries: [{gun: 10.5 cm L45, guns: 12, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 50 cm G7, tubes: 2, broadside: 1, torpedoes: 5, submerged: yes},
    source: *compared}
  Magdeburg: {
    type: light cruiser, tons: 4570, length_ft: 453, beam_ft: 45, draught_ft: 17, speed_kt: 27, screws: 3,
    fuel: coal, range_nm: 6600, wireless_nm: 250, belt_in: 2.4, deck_in: 1, mines: 120,
    batteries: [{gun: 10.5 cm L45, guns: 12, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 50 cm G7, tubes: 2, broadside: 1, torpedoes: 5, submerged: yes},
    source: *compared}
  Kolberg: {
    type: light cruiser, tons: 4362, length_ft: 427, beam_ft: 44, draught_ft: 18, speed_kt: 25, screws: 4,
    fuel: coal, range_nm: 4400, wireless_nm: 250, deck_in: 1.6, mines: 100,
    batteries: [{gun: 10.5 cm L45, guns: 12, broadside: 6, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 45 cm C06, tubes: 2, broadside: 1, torpedoes: 5, submerged: yes},
    source: *compared}
  Dresden: {
    type: light cruiser, tons: 3664, length_ft: 389, beam_ft: 44, draught_ft: 18, speed_kt: 24, screws: 2,
    fuel: coal, range_nm: 4900, wireless_nm: 200, deck_in: 1.2,
    batteries: [{gun: 10.5 cm L40, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 45 cm C03, tubes: 2, broadside: 1, torpedoes: 5, submerged: yes},
    source: *compared}
  Königsberg: {
    type: light cruiser, tons: 3470, length_ft: 383, beam_ft: 44, draught_ft: 17, speed_kt: 23.5, screws: 2,
    fuel: coal, range_nm: 5000, wireless_nm: 200, deck_in: 1.2,
    batteries: [{gun: 10.5 cm L40, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 45 cm C03, tubes: 2, broadside: 1, torpedoes: 5, submerged: yes},
    source: *recalled}
  Bremen: {
    type: light cruiser, tons: 3278, length_ft: 365, beam_ft: 44, draught_ft: 18, speed_kt: 22, screws: 2,
    fuel: coal, range_nm: 5000, wireless_nm: 200, deck_in: 1.2,
    batteries: [{gun: 10.5 cm L40, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 45 cm C03, tubes: 2, broadside: 1, torpedoes: 5, submerged: yes},
    source: *recalled}
  Gazelle: {
    type: light cruiser, tons: 2700, length_ft: 345, beam_ft: 40, draught_ft: 17, speed_kt: 21.5, screws: 2,
    fuel: coal, range_nm: 4800, wireless_nm: 200, deck_in: 1,
    batteries: [{gun: 10.5 cm L40, guns: 10, broadside: 5, ahead: 2, astern: 2, rounds_per_gun: 150}],
    tubes: {torpedo: 45 cm C03, tubes: 2, broadside: 1, torpedoes: 5, submerged: yes},
    source: *recalled}

  # German torpedo boats
  B97: {
    type: destroyer, tons: 1374, length_ft: 321, beam_ft: 31, draught_ft: 11, speed_kt: 36, screws: 2,
    fuel: oil, range_nm: 3300, wireless_nm: 50,
    batteries: [{gun: 10.5 cm L45, guns: 4, broadside: 4, ahead: 1, astern: 1, rounds_per_gun: 80}],
    tubes: {torpedo: 50 cm G7, tubes: 6, broadside: 5, torpedoes: 8},
    source: *recalled}
  G101: {
    type: destroyer, tons: 1116, length_ft: 313, beam_ft: 31, draught_ft: 12, speed_kt: 33.5, screws: 2,
    fuel: oil, range_nm: 3200, wireless_nm: 50,
    batteries: [{gun: 8.8 cm L45, guns: 4, broadside: 4, ahead: 1, astern: 1, rounds_per_gun: 120}],
    tubes: {torpedo: 50 cm G7, tubes: 6, broadside: 5, torpedoes: 8},
    source: *recalled}
  V43: {
    type: destroyer, tons: 852, length_ft: 261, beam_ft: 27, draught_ft: 12, speed_kt: 34, screws: 2,
    fuel: oil, range_nm: 2500, wireless_nm: 50,
    batteries: [{gun: 8.8 cm L45, guns: 3, broadside: 3, ahead: 1, astern: 1, rounds_per_gun: 100}],
    tubes: {torpedo: 50 cm G7, tubes: 6, broadside: 5, torpedoes: 8},
    source: *recalled}
  V25: {
    type: destroyer, tons: 812, length_ft: 258, beam_ft: 27, draught_ft: 11, speed_kt: 33, screws: 2,
    fuel: oil, range_nm: 2400, wireless_nm: 50,
    batteries: [{gun: 8.8 cm L45, guns: 3, broadside: 3, ahead: 1, astern: 1, rounds_per_gun: 100}],
    tubes: {torpedo: 50 cm G7, tubes: 6, broadside: 5, torpedoes: 8},
    source: *recalled}
  V1: {
    type: destroyer, tons: 570, length_ft: 233, beam_ft: 25, draught_ft: 10, speed_kt: 32, screws: 2,
    fuel: coal, range_nm: 1800, wireless_nm: 50,
    batteries: [{gun: 8.8 cm L30, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 100}],
    tubes: {torpedo: 50 cm G7, tubes: 4, broadside: 3, torpedoes: 5},
    source: *recalled}
  V180: {
    type: destroyer, tons: 650, length_ft: 242, beam_ft: 26, draught_ft: 10, speed_kt: 32, screws: 2,
    fuel: coal, range_nm: 2000, wireless_nm: 50,
    batteries: [{gun: 8.8 cm L30, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 100}],
    tubes: {torpedo: 50 cm G7, tubes: 4, broadside: 3, torpedoes: 5},
    source: *recalled}
  S138: {
    type: destroyer, tons: 545, length_ft: 235, beam_ft: 26, draught_ft: 10, speed_kt: 30, screws: 2,
    fuel: coal, range_nm: 2000, wireless_nm: 50,
    batteries: [{gun: 8.8 cm L30, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 100}],
    tubes: {torpedo: 45 cm C06, tubes: 3, broadside: 3, torpedoes: 4},
    source: *recalled}

  # Submarines
  E: {
    type: submarine, tons: 665, length_ft: 181, beam_ft: 23, draught_ft: 12, speed_kt: 15, submerged_kt: 9.5,
    range_nm: 3500, wireless_nm: 50,
    batteries: [{gun: 12-pounder, guns: 1, broadside: 1, ahead: 1, astern: 0, rounds_per_gun: 100}],
    tubes: {torpedo: 18-inch Mk VII, tubes: 5, broadside: 4, torpedoes: 10},
    source: *recalled}
  U19: {
    type: submarine, tons: 650, length_ft: 210, beam_ft: 20, draught_ft: 12, speed_kt: 15.5, submerged_kt: 9.5,
    diving_depth_ft: 160, range_nm: 7600, wireless_nm: 150,
    batteries: [{gun: 8.8 cm L30, guns: 1, broadside: 1, ahead: 1, astern: 0, rounds_per_gun: 150}],
    tubes: {torpedo: 50 cm G7, tubes: 4, broadside: 2, torpedoes: 6},
    source: *recalled}

  # German auxiliaries
  Nautilus: {
    type: minelayer, tons: 2100, length_ft: 331, beam_ft: 37, draught_ft: 14, speed_kt: 20, screws: 2,
    fuel: coal, range_nm: 3800, wireless_nm: 150, mines: 288,
    batteries: [{gun: 8.8 cm L30, guns: 8, broadside: 4, ahead: 2, astern: 2, rounds_per_gun: 250}],
    source: *recalled}
  M1: {
    type: minesweeper, tons: 425, length_ft: 181, beam_ft: 24, draught_ft: 7, speed_kt: 16, screws: 2,
    fuel: coal, range_nm: 2400, wireless_nm: 50,
    batteries: [{gun: 8.8 cm L30, guns: 2, broadside: 2, ahead: 1, astern: 1, rounds_per_gun: 120}],
    source: *recalled}
  German transport: {
    type: transport, tons: 7000, length_ft: 450, beam_ft: 54, draught_ft: 26, speed_kt: 13, screws: 1,
    fuel: coal, range_nm: 9000, wireless_nm: 150,
    source: *typical}
  German collier: {
    type: collier, tons: 4000, length_ft: 350, beam_ft: 48, draught_ft: 22, speed_kt: 10, screws: 1,
    fuel: coal, range_nm: 7000, wireless_nm: 100,
    source: *typical}
