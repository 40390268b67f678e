# Conformance cases, model-derived from the rulebooks, with the arithmetic checked by script.
# "calc" (optional) names the `flagplot calc` calculator that takes `given` as it stands and prints every key of `expect`.
# Compare numbers to 1e-6. Clock times (_hhmm) and dates are strings. Dice are inputs.
# Keys marked a, b, c... are independent trials of one rule either side of a boundary.
# "_hits" is in 14-inch penetrative hits (NWC B-212), except counts: direct_hits, torpedo_hits,
#   expected_hits and the hits of case.G.05, case.J.06 and case.NW.06. A mile is 2,000 yd (NWC A-5) except in WO.
# Gunfire: anything not given is the basic condition of NWC F-1 and F-4(b): day, smooth sea, direct
#   fire, director, top spot, range established, under normal fire, a large capital ship's turret battery.
# sea_angle_deg is measured from dead ahead.
# "ruling" (optional) names the row of docs/reference/rulings.md that the answer rests on: change one, change the other.
# In a "printed" case, expect holds the correct arithmetic; working says so where the print differs.

- id: case.P.01
  calc: signal
  rule: NWC E-16, Table E-4, sample dispatch
  given:
    form: code
    means: radio
    addressee_present: false
    groups: 29
    relays: 1
    origin_hhmm: '0705'
  expect:
    coding_min: 7
    call_min: 1
    text_min: 3
    relay_min: 5
    decoding_min: 7
    internal_delivery_min: 1
    total_min: 24
    delivered_hhmm: '0729'
  working: 29/4=7.25->7; 29/10=2.9->3; relay 1+3+1; 7+1+3+5+7+1=24
  source: printed

- id: case.P.02
  calc: signal
  rule: NWC E-16, sample dispatch
  given:
    form: code
    means: radio
    addressee_present: false
    groups: 29
    relays: 0
    origin_hhmm: '0705'
  expect:
    total_min: 19
    text_starts_hhmm: '0713'
    text_ends_hhmm: '0716'
    delivered_hhmm: '0724'
  working: 24-5=19; text runs from 0705+7+1 for 3 min
  source: printed

- id: case.P.03
  rule: NWC J-10(c) example
  given: {flight_h: 3, full_speed_h: 1, cruise_endurance_h: 4.25, full_speed_endurance_h: 2.07, curve_multiplier: 0.6, curve_success_pct: 99}
  expect: {equivalent_h: 4.05, endurance_used_pct: 95, success_pct: 59.4, failure_pct: 40.6}
  working: 2+4.25/2.07=4.05 h (2 dp) =95% (whole); 99x0.6=59.4 (both curve readings are inputs)
  source: printed

- id: case.P.04
  rule: NWC J-38 example A
  given: {observer: aircraft, observer_alt_ft: 10000, plane_type: VF, planes: 4, plane_alt_ft: 4000, visibility: normal}
  expect: {sighting_nm: 1}
  working: col. 2 gives 3; (6000-2000)/1000x0.5=2; 3-2=1
  source: printed

- id: case.P.05
  rule: NWC J-38 example B
  given: {observer: ship, observer_alt_ft: 0, plane_type: VT, planes: 10, plane_alt_ft: 13000, visibility: low}
  expect: {unclamped_nm: -1, can_be_seen: false}
  working: '(8+1)/2-11x0.5=-1: add, then halve, then subtract'
  source: printed

- id: case.P.06
  rule: NWC J-38 example C, D-4 note
  given: {observer: ship, observer_size: destroyer, observer_alt_ft: 0, plane_type: VO, planes: 1, plane_alt_ft: 4000, visibility: normal, sea: moderate}
  expect: {ship_sees_plane_nm: 4, plane_sees_ship_nm: 8, first_to_sight: plane}
  working: 4+1-2x0.5=4; sea is not smooth so the footnote's 8 replaces the table's 13
  source: printed

- id: case.P.07
  rule: NWC I-5, battery curve example leg 1
  given: {run_kt: 8.5, run_min: 90, new_kt: 6.3, full_endurance_at_new_speed_min: 600, curve_equivalent_used_min: 185}
  expect: {remaining_min: 415}
  working: '600-185=415=6 h 55; the curve is lost, so 185 is back-solved from the print: a calibration point only'
  source: printed
  ruling: O20

- id: case.P.08
  rule: NWC I-5, battery curve example leg 2
  given: {available_at_slow_min: 415, run_at_slow_min: 235, full_endurance_at_slow_min: 600, full_endurance_at_fast_min: 60}
  expect: {charge_fraction: 0.3, remaining_at_fast_min: 18}
  working: '(415-235)/600=0.3; 0.3x60=18. PRINT IS WRONG twice: it says 20 min, and opens with a run of 6 h 55 where it subtracts 3 h 55'
  source: printed
  ruling: O20

- id: case.P.09
  rule: NWC I-5, battery curve example leg 3
  given: {exhausted_at_kt: 10, new_kt: 4.7, full_endurance_at_new_speed_h: 20, curve_capacity_ratio_1h_to_20h: 0.375}
  expect: {remaining_h: 12.5, may_resume_exhausted_speed: false}
  working: '20x(1-0.375)=12.5; the ratio is back-solved from the print: a calibration point only'
  source: printed
  ruling: O20

- id: case.P.10
  rule: WO ch. VII example (a)
  given: {column_yd: 5026, squadron_yd: 114, opening_out_pct: 20, van_gap_yd: 500, main_gap_yd: 1000}
  expect: {opening_out_yd: 982, length_yd: 7394}
  working: 5026-114=4912; +982=5894; +1500=7394 (4.2 statute miles)
  source: printed

- id: case.P.11
  rule: WO ch. VII example (b), at the stated rate
  given:
    length_yd: 7394
    march_statute_miles: 6
    rate_yd_per_min: 80
    start_hhmm: '1030'
  expect:
    time_min: 224
    clear_hhmm: '1414'
  working: '(7394+10560)/80=224.4. PRINT DISAGREES: it gives 4 h 05 and 2.35 p.m.; see case.P.12'
  source: printed
  ruling: O29

- id: case.P.12
  rule: WO ch. VII example (b), at the implied rate
  given:
    length_yd: 7394
    march_statute_miles: 6
    rate_yd_per_h: 4400
    start_hhmm: '1030'
    halt_min: 30
  expect:
    time_min: 245
    clear_hhmm: '1435'
    clear_with_halt_hhmm: '1505'
  working: '17954/4400=4.08 h: the printed answer needs 2.5 mph; the print rounds 1505 to 3 p.m.'
  source: printed
  ruling: O29

- id: case.P.13
  rule: NCC App. B example
  given: {navy: RN, first_batch_ships: 3, first_batch_repair_pct: 20, second_batch_ships: 3, second_batch_repair_pct: 10, month_days: 30}
  expect: {first_batch_days: 20, second_batch_days: 10, fits_in_month: true}
  working: '3 berths at 30%/month: 20+10=30 days; 3x20+3x10=90=3x30 (the print is right)'
  source: printed

- id: case.P.14
  rule: NWC A-7
  given: {wind_force: 4}
  expect: {wind_kt: 20, sea: moderate}
  working: 4x5=20; forces 4-6 are moderate
  source: printed

- id: case.P.15
  rule: NWC D-10(a)
  given: {exposure_s: 30}
  expect: {bearings_looked_at: 2}
  working: 'look 10 + shift 10 + look 10: (30+10)/20=2, not 3'
  source: printed

- id: case.P.16
  rule: NWC H-13(c)
  given: {speed_kt: 10, spacing_ft: 600}
  expect: {interval_s: 36}
  working: 10 kt=16.67 ft/s on a 6000 ft mile; 600/16.67=36
  source: printed
  ruling: O19

- id: case.A.01
  rule: NWC A-2
  given: {ship_a_tons: 18000, ship_b_tons: 17999, ship_c_tons: 3000, ship_d_tons: 2999}
  expect: {ship_a_size: large, ship_b_size: intermediate, ship_c_size: small, ship_d_size: destroyer}
  working: class floors are 18000, 8500 and 3000, inclusive
  source: derived

- id: case.A.02
  rule: NWC A-2(c), C-203
  given: {type: CV, displacement_tons: 12000, max_kt: 25}
  expect: {size_for_gunfire: large, size_for_speed: intermediate, max_gain_kt: 5}
  working: carriers are large only for gunfire and visibility; intermediate at 20-29 kt gains 5
  source: derived

- id: case.B.01
  rule: NWC B-212, C-208, F-47
  given: {type: CL, life_hits: 4, above_water_hits: 1.2, max_kt: 30}
  expect: {reported_damage_pct: 30, max_speed_kt: 27}
  working: 1.2/4 is exactly 30%; 30x0.9=27
  source: derived

- id: case.B.02
  rule: NWC B-212, C-208
  given: {type: CL, life_hits: 4, above_water_hits: 1.19, max_kt: 30}
  expect: {reported_damage_pct: 20, max_speed_kt: 30}
  working: 29.75% floors to 20, never rounds to 30
  source: derived

- id: case.B.03
  rule: NWC B-214, G-216, G-217
  given: {deck_tubes_per_side: 6, above_water_at_move_start_pct: 40, above_water_at_move_end_pct: 70}
  expect: {tubes_per_side_this_move: 6, tubes_per_side_next_move: 0}
  working: 'damage bites at move end: 40% keeps 6, 70% keeps 0'
  source: derived

- id: case.C.01
  rule: NWC C-4
  given: {size: destroyer, sea: rough, sea_angle_deg: 30, ordered_kt: 30}
  expect: {engine_kt: 17, made_good_kt: 10}
  working: 'cap first, then loss: min(30,17)-7=10'
  source: derived

- id: case.C.02
  rule: NWC C-4
  given: {size: destroyer, sea: rough, sea_angle_deg: 31, ordered_kt: 30}
  expect: {engine_kt: 19, made_good_kt: 14}
  working: 'next column: min(30,19)-5=14'
  source: derived

- id: case.C.03
  rule: NWC C-4
  given: {size: large, sea: heavy, sea_angle_deg: 0, ordered_kt: 8}
  expect: {engine_kt: 8, made_good_kt: 0}
  working: 8-10 clamps at 0; she is hove to, not going astern
  source: derived
  ruling: C22

- id: case.C.04
  rule: NWC C-5, C-107
  given: {waters: temperate, months_out_of_dock: 24, underway_fraction: 0.5, engine_kt: 20}
  expect: {speed_loss_pct: 20, made_good_kt: 16, fuel_increase_pct: 40}
  working: 'halve first, then cap: min(24x1,20)=20; fuel 2x20'
  source: derived

- id: case.C.05
  rule: NWC C-6, C-201
  given: {normal_tons: 10000, actual_tons: 11000, engine_kt: 26}
  expect: {speed_loss_pct: 3, board_speed_kt: 25}
  working: 10x0.3=3%; 26x0.97=25.22, nearest half knot 25
  source: derived

- id: case.C.06
  rule: NWC C-7, C-4
  given: {tower_tons: 20000, towed_tons: 1000, engine_kt: 21, sea: moderate, sea_angle_deg: 20}
  expect: {smooth_water_kt: 14, made_good_kt: 8}
  working: '21x20/21=20, capped at 14 for a destroyer; larger loss of 2 and 6 applies: 8'
  source: derived

- id: case.C.07
  rule: NWC C-8
  given: {slowest_follower_max_kt: 25, distance_yd: 500}
  expect: {max_whole_knot_formation_kt: 22}
  working: 'reserve depends on speed made: 23+3>25 but 22+2<=25'
  source: derived

- id: case.C.08
  rule: NWC C-8, C-106
  given: {distance_yd: 1000, is_guide: false, base_fuel_tons_per_h: 10}
  expect: {reserve_required: false, fuel_tons_per_h: 10.3}
  working: reserve needs under 1000 yd; the 3% applies at 1000 or less
  source: derived

- id: case.C.09
  rule: NWC C-105
  given: {fuel: oil, engine_kt: 6, steam_for_a_kt: 15, steam_for_b_kt: 16}
  expect: {increase_a_pct: 0, increase_b_pct: 10}
  working: '6 kt counts as 10: 15-10=5 is free, 16-10=6 is not'
  source: derived

- id: case.C.10
  rule: NWC C-113
  given: {fuel: coal, max_kt: 20, engine_kt: 16, steam_for_kt: 20, ordered_kt: 20}
  expect: {mean_kt: 18, first_half_hour_nm: 9, fuel_charged_as_kt: 20}
  working: '16<0.9x20 so she works up: (16+20)/2x0.5=9'
  source: derived

- id: case.C.11
  rule: NWC C-114, C-115
  given: {fuel: coal, drive: R, max_kt: 24, engine_kt: 23, second_line: true, age_years: 11}
  expect: {sustain_h: 8, breakdown_one_in_per_h: 24}
  working: 'row 24-29, 1 kt below: 8 h; 1/48 doubled=1/24'
  source: derived

- id: case.C.12
  rule: NWC C-203, C-204
  given: {size: large, max_kt: 21, start_kt: 10, ordered_kt: 20}
  expect: {end_kt: 14, distance_yd: 1200}
  working: gain is capped at 4; mean 12 kt x 100 yd per knot-move
  source: derived

- id: case.C.13
  rule: NWC C-203(c), C-204
  given: {start_kt: 30, engines_backed: true}
  expect: {end_kt: 0, distance_yd: 1500}
  working: stops in one move but still runs (30+0)/2x100
  source: derived

- id: case.C.14
  rule: NWC C-205, C-207, C-208
  given: {type: BB, max_kt: 20, above_water_pct: 50, under_water_pct: 20}
  expect: {max_speed_kt: 12}
  working: 'losses add on the original speed: 20x(1-0.2-0.2)=12, not 12.8'
  source: derived

- id: case.C.15
  rule: NWC C-209, G-217(c)
  given: {type: BC, max_kt: 28, above_water_pct: 40, under_water_pct: 40}
  expect: {max_speed_kt: 5, can_fire_torpedoes: false}
  working: 40+40=80% from all causes; 28x0.6=16.8 is capped at 5
  source: derived

- id: case.C.16
  rule: NWC F-47(d)-(f), C-208
  given: {type: CL, max_kt: 30, above_water_pct: 70, under_water_pct: 0}
  expect: {max_speed_kt: 15}
  working: 10+10+30=50%; C-208 and F-47 are one loss, not two
  source: derived

- id: case.D.01
  rule: NWC D-4 night normal, B-108
  given: {visibility: night_normal, ship_a_size: large, ship_b_size: destroyer, range_yd: 3000}
  expect: {a_sees_b: false, b_sees_a: true}
  working: large sees a destroyer at 1 nm=2000 yd; destroyer sees large at 3 nm=6000 yd
  source: derived

- id: case.D.02
  rule: NWC D-4 day normal
  given: {observer_size: small, target_size: destroyer, range_yd: 22000}
  expect: {sighted: true, type_recognised: false}
  working: seen at 11 nm=22000 yd inclusive; recognised at 9 nm
  source: derived

- id: case.D.03
  rule: NWC D-4 day normal, altitude note
  given: {observer: aircraft, observer_alt_ft: 12000, target_size: large}
  expect: {sighting_nm: 11}
  working: 15-(12000-10000)/500=11 (the high-visibility table uses 1000 ft steps)
  source: derived

- id: case.D.04
  rule: NWC D-4, D-5(b)
  given: {visibility: day_normal, observer_size: large, oil_burners: 8, knots_below_max: 5}
  expect: {equivalent_coal_burners: 4, smoke_seen_nm: 20}
  working: 8-4=4, row 4-7; seven such ships would make no smoke
  source: derived

- id: case.D.05
  rule: NWC D-6
  given: {day_nm: 14, night_nm: 1.5, time_a_min_after_sunset: 6, time_b_min_after_sunset: 7, time_c_min_after_sunset: 18, time_d_min_after_sunset: 19, time_e_min_after_sunset: 30}
  expect: {a_nm: 10.5, b_nm: 7, c_nm: 3.5, d_nm: 3, e_nm: 2.25}
  working: 3/4, 1/2, 1/4 of day; then 2 and 1.5 times night
  source: derived

- id: case.D.06
  rule: NWC D-6
  given: {day_nm: 12, night_nm: 3, min_after_sunset: 15}
  expect: {literal_nm: 3, ruled_nm: 6}
  working: 'destroyer seeing a large ship: 12/4=3 is less than the darker period''s 2x3=6, so take the larger'
  source: derived
  ruling: C13

- id: case.D.07
  rule: NWC D-8
  given: {daylight: true, wind_force: 3, sub_kt: 3, nearest_craft_yd: 3000, exposure_a_s: 20, exposure_b_s: 21}
  expect: {seen_a: false, seen_b: true, seen_by_all_within_yd: 6000}
  working: limit is 20 s at 2000-4000 yd in a smooth sea; exactly 3 kt is allowed
  source: derived

- id: case.D.08
  rule: NWC D-10(c)
  given: {range_yd: 4000, angle_a_deg: 5, angle_b_deg: 13, angle_c_deg: 38, angle_d_deg: 89}
  expect: {reported_a_deg: 5, reported_b_deg: 15, reported_c_deg: 45, reported_d_deg: 80}
  working: steps of 1, 5, 15 and 20 degrees
  source: derived

- id: case.D.09
  rule: NWC D-17
  given: {visibility: night_normal, target_size: destroyer, burst_a_over_yd: 4000, burst_b_over_yd: 4001, burst_c_over_yd: 8001}
  expect: {lit_range_a_yd: 9000, lit_range_b_yd: 6000, lit_range_c_yd: 0}
  working: bands 0-4000 and 4001-8000; no light beyond
  source: derived

- id: case.D.10
  rule: NWC D-25(a),(d)
  given: {calibre_in: 12, wind_force: 3}
  expect: {downwind_nm: 24, upwind_nm: 16}
  working: major axis 2x20=40; shift 40x3/30=4
  source: derived
  ruling: C25

- id: case.D.11
  rule: NWC D-30, D-31
  given: {listener: submerged_submarine, ideal_conditions: true, target_size: destroyer, range_nm: 8}
  expect: {detected: true, type_identified: false}
  working: heard to 14 nm, identified to 14/2=7
  source: derived

- id: case.D.12
  rule: NWC D-34
  given: {true_bearing_deg: 357, frequency_kc: 500}
  expect: {shore_bearing_deg: 356, ship_bearing_deg: 0, ship_reciprocal_deg: 180}
  working: nearest 4=356; nearest 10=360, wraps to 0; a ship cannot tell it from the reciprocal
  source: derived

- id: case.D.13
  rule: NWC D-201, D-207, D-208
  given: {ship_kt: 25, course_deg: 90, wind_from_deg: 270, wind_force: 3}
  expect: {relative_wind_kt: 10, screen_effective: false}
  working: 'running downwind: 25-15=10, under 15'
  source: derived

- id: case.D.14
  rule: NWC D-201, D-205, D-206
  given: {ship_kt: 10, course_deg: 270, wind_from_deg: 270, wind_force: 1, first_smoke_move: 5}
  expect: {relative_wind_kt: 15, screen_effective: true, protects_layer_from_move: 6, gone_at_end_of_move: 8}
  working: 10+5=15 just suffices; no cover in move 5; 5+3=8
  source: derived

- id: case.E.01
  calc: signal
  rule: NWC E-16(b)(6)
  given:
    form: plain
    means: radio
    groups: 50
    relays: 0
    origin_hhmm: '2358'
  expect:
    total_min: 5
    delivered_hhmm: '0003'
  working: 1+(2.5->3)+1=5, across midnight; round-half-even would give 4
  source: derived
  ruling: C01

- id: case.E.02
  calc: signal
  rule: NWC E-16(b)(8),(9)
  given: {form: contact, means: radio, groups: 20, relays: 2}
  expect: {total_min: 10}
  working: 1 code+0 call+1 text+2x(1+1+1)+1 decode+1; relays pay the call even when the first leg does not
  source: derived
  ruling: O02

- id: case.E.03
  calc: signal
  rule: NWC E-16, Table E-4
  given: {form: code, means: visual, groups: 20, relays: 0}
  expect: {total_min: 15}
  working: 5+2+2+5+1
  source: derived

- id: case.E.04
  calc: signal
  rule: NWC E-16(b)(8)
  given: {form: code, means: radio, addressee_present: true, groups: 29, relays: 0}
  expect: {total_min: 18}
  working: 7+0+3+7+1; no call charge
  source: derived

- id: case.E.05
  rule: NWC E-19
  given: {base_transmission_min: 4, stations: 17}
  expect: {method_r_min: 6, method_f_min: 8, method_g_min: 68}
  working: 9 extra stations = 2 more eights; 4x2; 4x17
  source: derived

- id: case.E.06
  rule: NWC Table E-3 note (j), E-14(a)
  given: {day_range_nm: 300, night: true, receiver: aircraft, distance_nm: 301}
  expect: {effective_range_nm: 300, received: false}
  working: 300x2/2=300
  source: derived

- id: case.E.07
  rule: NWC E-13
  given: {addressee_a_nm: 100, addressee_b_nm: 5, frequency_kc: 500}
  expect: {readable_a_nm: 110, heard_a_nm: 150, readable_b_nm: 15, heard_b_nm: 30}
  working: 1.1x and 1.5x the distance worked, with floors of 15 and 30
  source: derived

- id: case.E.08
  rule: NWC E-13, D-33
  given: {frequency_kc: 4105, distance_nm: 20, duration_s: 180, listening_on_frequency: true}
  expect: {bearing_obtained: false}
  working: '4105>1000 kc: the sample dispatch can never be fixed by direction finder'
  source: derived

- id: case.E.09
  rule: NWC E-16(c)
  given:
    incoming_delivered_hhmm: '0729'
  expect:
    earliest_dispatch_origin_hhmm: '0731'
    earliest_general_signal_hhmm: '0729'
  working: 0729+2; general signals are exempt
  source: derived

- id: case.E.10
  rule: NWC E-17
  given:
    ship_arrives_hhmm: '2200'
    addressee_in_port: true
  expect:
    delivered_hhmm: '0200'
  working: 1 h to send+2 h cable+1 h delivery=4 h
  source: derived

- id: case.E.11
  rule: NWC Tables E-2, E-4
  given: {flag_size: large, distance_yd: 18000, visual_relays: 2, hoists: 3}
  expect: {total_min: 6}
  working: 'beyond 10000 yd: 3 hoists x 1 min x 2 relays'
  source: derived
  ruling: C26

- id: case.F.01
  rule: NWC F-13
  given: {a_yd: 400, b_yd: 1499, c_yd: 1500, d_yd: 2500, e_yd: 10499}
  expect: {a_range: 1, b_range: 1, c_range: 2, d_range: 3, e_range: 10}
  working: nearest thousand, halves up, never 0
  source: derived
  ruling: C01

- id: case.F.02
  rule: NWC F-26, F-13, card (b)
  given: {a_yd: 5499, b_yd: 5500, c_yd: 10499, d_yd: 10500, e_yd: 11000}
  expect: {a_penalty_tenths: 1, b_penalty_tenths: 2, c_penalty_tenths: 2, d_penalty_tenths: 3, e_penalty_tenths: 3}
  working: ranges 5, 6, 10, 11, 11 read on the card
  source: derived
  ruling: O03

- id: case.F.03
  rule: NWC F-30
  given: {turn_a_deg: 10, turn_b_deg: 30, turn_c_deg: 31, turn_d_deg: 101}
  expect: {pointer_a_tenths: 0, pointer_b_tenths: 2, director_b_tenths: 0, director_c_tenths: 1, pointer_d_tenths: 10, director_d_tenths: 4}
  working: pointer ceil((t-10)/10); director ceil((t-30)/20)
  source: derived

- id: case.F.04
  rule: NWC F-30(a), F-31(a)
  given: {laying: director, port_turn_deg: 40, then_starboard_turn_deg: 40, speed_kt: 30, range_yd: 10000}
  expect: {own_fire_penalty_tenths: 3, enemy_fire_penalty_tenths: 0}
  working: her own guns pay for the aggregate 80; the enemy's pay for the net 0
  source: derived
  ruling: C27

- id: case.F.05
  calc: gunfire
  rule: NWC F-2, F-18, F-29, F-30, F-31, F-47
  given: {base_effect_hits: 2.0, range_yd: 15500, above_water_pct: 27, own_turn_deg: 51, enemy_fire: less_than_normal, opening_fire: true, target_turn_deg: 60, target_kt: 21}
  expect: {remaining_hits: 1.6, delivered_hits: 1.44, inflicted_hits: 0.72}
  working: 2.0 x0.8 x(10-2+1)/10 x(10-4-1)/10; range 16 is not over 16
  source: derived
  ruling: C01

- id: case.F.06
  calc: gunfire
  rule: NWC F-2, F-30, F-34, F-38, F-42
  given: {base_effect_hits: 0.3, range_yd: 6000, above_water_pct: 19, size: destroyer, laying: pointer, own_turn_deg: 21, sea: moderate, sea_angle_deg: 90, enemy_fire: none, sun_glare: true, range_change_yd: 2000}
  expect: {remaining_hits: 0.27, delivered_hits: 0.135, inflicted_hits: 0.081}
  working: 0.3 x0.9 x(10-2-5+2)/10 x(10-3-1)/10
  source: derived

- id: case.F.07
  calc: gunfire
  rule: NWC F-9(d), F-30(d), F-31(c)
  given: {base_effect_hits: 1.5, range_yd: 24000, method: indirect, laying: stable_zenith, spot: plane, enemy_fire: none, own_turn_deg: 25, target_turn_deg: 45, target_kt: 20}
  expect: {remaining_hits: 1.5, delivered_hits: 1.8, inflicted_hits: 0.36}
  working: 1.5 x1.2 x(10-4-2-2x1)/10; own turn moves to the third correction, at pointer rates
  source: derived

- id: case.F.08
  calc: gunfire
  rule: NWC F-2, F-18, F-34
  given: {base_effect_hits: 1.0, range_yd: 26000, opening_fire: true, range_change_yd: 3000}
  expect: {remaining_hits: 1, delivered_hits: 1, inflicted_hits: 0}
  working: 10-9-4=-3 clamps at 0; gunfire never repairs
  source: derived
  ruling: C02

- id: case.F.09
  calc: gunfire
  rule: NWC F-41, F-43(2), F-31
  given: {base_effect_hits: 3.0, range_yd: 5000, illumination: star_shell, battery: capital_main, both_batteries_same_side: true, target_turn_deg: 45, target_kt: 30}
  expect: {remaining_hits: 3, delivered_hits: 2.1, inflicted_hits: 1.05}
  working: 3.0 x0.7 x min(10-2,5)/10; the night figure is a ceiling, not a penalty
  source: derived
  ruling: O01

- id: case.F.10
  calc: gunfire
  rule: NWC F-2(*), F-6, F-28
  given: {base_effect_hits: 0.4, range_yd: 8000, auxiliary: true, calibre_in: 6, spot: local, penalised_ships_on_target: 2}
  expect: {remaining_hits: 0.4, delivered_hits: 0.4, inflicted_hits: 0.12}
  working: 0.4 x(10-2-2)/10 x0.5
  source: derived

- id: case.F.11
  calc: gunfire
  rule: NWC F-16(f), F-28, F-29(d), F-36, F-44(c)
  given: {base_effect_hits: 2.0, range_yd: 22000, calibre_in: 14, target_size: large, penetration: deck_and_side, enemy_batteries: 3, enemy_ships_firing: 2, funnel_smoke: true, penalised_ships_on_target: 4, haze_silhouette: true}
  expect: {remaining_hits: 2.6, delivered_hits: 1.56, inflicted_hits: 1.248}
  working: 2.0x1.3 x(10-1-3)/10 x(10-4+2)/10; n is capped at the 2 ships firing
  source: derived

- id: case.F.12
  calc: gunfire
  rule: NWC F-18, F-25
  given: {base_effect_hits: 1.0, range_yd: 12000, opening_fire: true, surprise: true, enemy_fire: none}
  expect: {remaining_hits: 1, delivered_hits: 0.9, inflicted_hits: 0.72}
  working: (10-3+2)/10 x(10-2)/10; tenths add inside a correction, corrections multiply
  source: derived

- id: case.F.13
  calc: gunfire
  rule: NWC F-26(b), F-18
  given: {base_effect_hits: 1.0, range_yd: 18000, shift_to_non_adjacent: true, shift_bearing_deg: 16}
  expect: {remaining_hits: 1, delivered_hits: 0.7, inflicted_hits: 0.42}
  working: 'shift 3; over 15 degrees so opening fire 4 as well: 0.7x0.6'
  source: derived

- id: case.F.14
  calc: gunfire
  rule: NWC F-33, F-32, F-6(d)
  given: {base_effect_hits: 1.0, range_yd: 5000, calibre_in: 4, spot: local, own_speed_change_kt: 4, target_speed_change_kt: 4}
  expect: {remaining_hits: 1, delivered_hits: 1, inflicted_hits: 0.8}
  working: own 4/2=2; the target's change is free at 5000 yd
  source: derived

- id: case.F.15
  calc: gunfire
  rule: NWC F-49, F-13
  given: {base_effect_hits: 0.5, range_yd: 17000, shore_battery: true}
  expect: {remaining_hits: 1.25, delivered_hits: 1.25, inflicted_hits: 1.25}
  working: plane-spot base 0.5 x2.5
  source: derived

- id: case.F.16
  rule: NWC F-37, F-39, F-38(c)
  given: {size: intermediate, laying: director, sea: rough, sea_angle_deg: 20, wind_force: 7, wind_on_engaged_side: true}
  expect: {turret_penalty_tenths: 3, open_mount_penalty_tenths: 5}
  working: pitch 3 (directors get relief from roll only); spray 2 spares director turrets
  source: derived

- id: case.F.17
  rule: NWC F-23
  given: {type: BB, bearing_change_deg: 15, range_change_yd: 4000, range_yd: 25000, pause_a_min: 15, pause_b_min: 18}
  expect: {opening_penalty_a_tenths: 0, opening_penalty_b_tenths: 6}
  working: all four limits are inclusive; one more move costs F-18 at range 25
  source: derived

- id: case.F.18
  rule: NWC F-28
  given: {range_yd: 12000, daylight: true, ship_a_type: BB, ship_b_type: CL}
  expect: {ship_a_penalty_tenths: 0, ship_b_penalty_tenths: 2}
  working: n=2; a capital ship paired with one other type is spared, her partner is not
  source: derived

- id: case.F.19
  rule: NWC F-45
  given: {delivered_hits: 2.0, inflicted_on_target_hits: 0.4, same_size_and_penetration: true, off_line_yd: 100, distance_from_target_yd: 801}
  expect: {enfilade_hits: 0.4, further_yard_off_line_hits: 0}
  working: '2 tenths of DELIVERED: 2.0x0.2; nothing at 101 yd off the line'
  source: derived

- id: case.F.20
  rule: NWC F-22(c)
  given: {ships: 4, line_of_bearing_deg: 135}
  expect: {move_2_tenths: 0, move_3_tenths: 1, move_6_tenths: 4, move_7_tenths: 4}
  working: min(4,max(0,move-2))
  source: derived

- id: case.F.21
  rule: NWC F-5(c), F-7(c), F-47(b)
  given: {type: BB, above_water_pct: 50, under_water_pct: 20}
  expect: {first_multiplier: 0.5, director_usable: true, plane_spot_usable: false}
  working: 'only above-water damage counts: 50 is under 70 but reaches 50'
  source: derived

- id: case.F.22
  rule: NWC F-21
  given: {direct_effect_hits: 1.5, laying: stable_zenith, spot: top}
  expect: {first_blind_move_hits: 0.9, second_blind_move_hits: 0}
  working: 1.5x0.6, then nothing
  source: derived
  ruling: C28

- id: case.G.01
  rule: NWC G-220(a)
  given: {under_effective_fire: false, salvo_a: 6, salvo_b: 3, salvo_c: 2}
  expect: {running_a: 5, running_b: 2, running_c: 2}
  working: 4.5->5, 2.25->2, 1.5->2
  source: derived

- id: case.G.02
  rule: NWC G-220(b),(c)
  given: {under_effective_fire: true, surface_salvo_a: 5, surface_salvo_b: 1, submarine_salvo: 4}
  expect: {running_a: 3, running_b: 1, submarine_running: 3}
  working: 2.5->3; 0.5->1; submarines keep 75%
  source: derived

- id: case.G.03
  rule: NWC G-200, G-215, G-221
  given: {type: G, setting: Z, speed_kt: 46, run_yd: 6000, fired_at_end_of_move: 3}
  expect: {first_runs_in_move: 4, first_move_yd: 4600, second_move_yd: 1400}
  working: 46x100=4600; 6000-4600=1400
  source: derived

- id: case.G.04
  rule: NWC G-222
  given: {running: 4, left_limit_deg: 354, right_limit_deg: 6}
  expect: {track_1_deg: 354, track_2_deg: 358, track_3_deg: 2, track_4_deg: 6}
  working: 12/(4-1)=4 degrees apart, through north
  source: derived

- id: case.G.05
  rule: NWC G-224(b) II
  given: {torpedoes_crossing: 10, target_length_total_yd: 600, formation_length_yd: 2400}
  expect: {hits: 3}
  working: 10x600/2400=2.5->3
  source: derived
  ruling: C01

- id: case.G.06
  rule: NWC G-225, G-226(c), C-207, B-212
  given: {type: BB, life_hits: 14, max_kt: 20, torpedo_type: G, torpedo_hits: 1, screws: 4, shaft_hit_one_side: true}
  expect: {under_water_pct: 20, max_speed_kt: 12}
  working: 3/14=21.4->20%; 20x0.8x0.75=12
  source: derived
  ruling: C03

- id: case.G.07
  rule: NWC G-206, G-218
  given: {tubes: submerged, speed_a_kt: 18, speed_b_kt: 18.5, under_water_pct: 49}
  expect: {can_fire_a: true, can_fire_b: false}
  working: barred above 18 kt; 49% is under 50
  source: derived

- id: case.G.08
  rule: NWC G-211
  given: {last_own_side_shot_move: 4}
  expect: {first_shifted_shot_move: 7, second_shifted_shot_move: 9}
  working: shift in moves 5 and 6, fire in 7, then every other move
  source: derived

- id: case.H.01
  calc: mines
  rule: NWC H-17(c), H-4
  given: {spacing_ft: 400, beam_ft: 90, disturbance_ft: 5, effectiveness: 0.95, crossing_angle_deg: 30, lines: 1}
  expect: {hit_chance: 0.475}
  working: w=90+2x5; 0.95x100/(400x0.5)
  source: derived

- id: case.H.02
  calc: mines
  rule: NWC H-17(d)
  given: {spacing_ft: 400, beam_ft: 90, disturbance_ft: 5, effectiveness: 0.8, crossing_angle_deg: 90, lines: 3}
  expect: {hit_chance: 0.488}
  working: 1-0.8^3, not 3x0.2
  source: derived

- id: case.H.03
  calc: mines
  rule: NWC H-17(c),(d)
  given: {spacing_ft: 300, beam_ft: 90, disturbance_ft: 5, effectiveness: 1.0, crossing_angle_deg: 10, lines: 2}
  expect: {hit_chance: 1}
  working: 100/(300x0.17)=1.96 clamps at 1; unclamped, 1-(-0.96)^2 would give 0.08
  source: derived
  ruling: C02

- id: case.H.04
  rule: NWC H-7, H-8
  given: {kind: antenna, laid: 200, months: 3, exploded_in_service: 10}
  expect: {effectiveness: 0.6}
  working: 'percentages of the number laid, not compounded: (200-20-20-30-10)/200'
  source: derived

- id: case.H.05
  rule: NWC H-2(c), H-17(b)
  given: {set_depth_ft: 15, cable_ft: 200, current_kt: 3, draft_ft: 28, disturbance_ft: 3}
  expect: {mine_depth_ft: 33, endangered: false}
  working: dip 0.03x200x3=18; 33>28+3
  source: derived

- id: case.H.06
  rule: NWC H-5(b)
  given: {set_depth_ft: 80}
  expect: {upper_antenna_ft: 50, danger_top_ft: 30, danger_bottom_ft: 100}
  working: min(80-5,50)=50; 80-50; 80+20
  source: derived

- id: case.H.07
  rule: NWC H-18
  given: {chance_per_crossing: 0.2, first_size: small, second_size: large, third_size: large, single_file: true}
  expect: {expected_hits: 0.4}
  working: 'the second is bigger than her leader so is exposed; the third is not: 0.2+0.2+0'
  source: derived

- id: case.H.08
  rule: NWC H-16, H-20, H-21
  given: {paravanes_out: true, speed_kt: 20, mine_kind: anchored_antenna, life_hits: 10, mines_struck: 1}
  expect: {paravanes_protect: false, under_water_pct: 30, helpless_min: 3}
  working: paravanes stop anchored contact mines only; 3/10=30%
  source: derived

- id: case.I.01
  rule: NWC I-6(b)
  given: {charge_pct: 75, engines_charging: 1, speed_kt: 8, max_kt: 15}
  expect: {charge_h: 5, fuel_charged_as_kt: 12, max_while_charging_kt: 10}
  working: 4x1.25; 8x3/2; 15x2/3
  source: derived

- id: case.I.02
  rule: NWC I-6(c)
  given: {charge_needed_pct: 40, engines_propelling: 2, speed_kt: 12, max_kt: 16}
  expect: {charge_h: 8, fuel_charged_as_kt: 15, max_while_charging_kt: 12}
  working: 40/5; 12x1.25; 16x0.75
  source: derived

- id: case.I.03
  rule: NWC I-7
  given: {boats: 8, max_kt: 15, speed_kt: 10, keeping_station: true, elapsed_h: 24}
  expect: {penalty_periods: 2, boats_slowed_per_period: 2, slowed_to_kt: 9}
  working: 10>0.6x15; (24-12)/6=2; 25% of 8
  source: derived

- id: case.I.04
  rule: NWC I-9
  given: {moves: 1, speed_a_kt: 15, speed_b_kt: 16, speed_c_kt: 21}
  expect: {charges_a: 15, charges_b: 30, charges_c: 45}
  working: 5, 10 and 15 a minute x 3
  source: derived

- id: case.J.01
  rule: NWC J-2(b),(c)
  given: {fuel_lb: 600, endurance_h: 5, extra_load_lb: 120}
  expect: {loaded_endurance_h: 4, plannable_h: 3.25}
  working: 5-120/(600/5)=4; margin is 15% of the LISTED 5 h=0.75
  source: derived

- id: case.J.02
  rule: NWC J-7(b)-(d)
  given: {planes: 6, night: true}
  expect: {last_plane_lands_min: 36}
  working: 6 to steady, first lands at once, 5x6 more
  source: derived

- id: case.J.03
  rule: NWC J-16(c)
  given: {attacker_type: VF, attackers: 20, defender_type: VT, defenders: 10}
  expect: {attackers_lost: 4, defenders_lost: 3}
  working: '2 to 1: 20% of 20; 25% of 10=2.5->3'
  source: derived
  ruling: C01

- id: case.J.04
  rule: NWC J-17
  given: {aa_fire: heavy, sight_bombers: 20, altitude_ft: 6000, coordinated_dive_bombers: 10}
  expect: {sight_bombers_lost: 3, dive_bombers_lost: 4}
  working: 30% halved x20; 40% x10, not halved
  source: derived

- id: case.J.05
  rule: NWC J-21, J-22, J-23
  given: {bombs_released: 20, bomb_lb: 500, method: sight, altitude_ft: 8000, target_type: BB, target_size: large, fighters: equal_number_vf, aa_fire: heavy, manoeuvre: radical_high_speed}
  expect: {direct_hits: 1.2288, above_water_hits: 0.331776, under_water_hits: 0.27648}
  working: 20x0.16x0.6x0.8x0.8=1.2288; x0.27; x0.30x0.75
  source: derived
  ruling: O22

- id: case.J.06
  rule: NWC J-25
  given: {torpedoes_dropped: 20, curved_fire: false, target_size: large, opposed: false}
  expect: {running: 12, hits: 6, under_water_hits: 10.8}
  working: 20x0.6x0.5x1.8
  source: derived

- id: case.J.07
  rule: NWC J-38
  given: {observer: aircraft, observer_alt_ft: 5000, plane_type: VP, planes: 7, plane_alt_ft: 3000, visibility: high}
  expect: {sighting_nm: 6}
  working: col. 2 gives 5, +1; exactly 2000 ft costs nothing
  source: derived

- id: case.J.08
  rule: NWC J-33
  given: {planes: 7, wind_force: 4}
  expect: {accurate_yd: 9100, approximate_yd: 17500}
  working: 13000 and 25000 x0.7
  source: derived

- id: case.K.01
  calc: gunfire
  rule: NWC K-10(a), K-12, F-2
  given: {base_effect_hits: 2.0, range_yd: 10000, firer_gassed_min: 63, target_gassed_min: 30}
  expect: {remaining_hits: 2, delivered_hits: 1.4, inflicted_hits: 1.4}
  working: 'both are second corrections: (10-4+1)/10'
  source: derived

- id: case.K.02
  rule: NWC K-10(b),(c)
  given: {fuel: coal, remaining_max_kt: 20, message_min: 24, gassed_min: 90}
  expect: {max_speed_kt: 8, message_total_min: 96}
  working: 'after the first hour: 20x0.4; 24x4 (oil burners lose no speed)'
  source: derived

- id: case.K.03
  rule: NWC K-7, K-13
  given:
    agent: CN
    first_hit_hhmm: '1000'
    first_hits: 0.15
    second_hit_hhmm: '1021'
    second_hits: 0.1
  expect:
    contaminated: true
    clear_hhmm: '1051'
  working: 0.15+0.10=0.25 inside 30 min; the clock runs from the LAST hit
  source: derived

- id: case.NCC.01
  rule: NCC 4.22
  given: {sender: RN, leader_aboard: true, at_sea: true, d6_a: 2, d6_b: 3}
  expect: {intercepted_a: false, intercepted_b: true}
  working: needs 3 or more
  source: derived

- id: case.NCC.02
  rule: NCC 4.22
  given: {sender: KM, leader_aboard: true, at_sea: true, d6_a: 1, d6_b: 2, d6_c: 6}
  expect: {intercepted_a: false, intercepted_b: true, intercepted_c: true}
  working: +1 gives 2, 3, 7; a literal 3-6 would lose the 7 and the whole British edge
  source: derived
  ruling: C04

- id: case.NCC.03
  rule: NCC 4.22
  given:
    sender: KM
    leader_aboard: true
    d6: 4
    date: '1914-11-04'
    signal_turn: 10
  expect: {told_on_turn: 11, may_replot_from_turn: 12, zone_revealed: true, name_and_mission_revealed: false}
  working: 4+1>=3; told at 10+1; one day before Room 40 opens
  source: derived
  ruling: C05

- id: case.NCC.04
  rule: NCC 4.25
  given:
    navy: KM
    date: '1914-11-05'
    turns_in_port: 6
    departs_turn: 7
    d6: 2
  expect: {radio_intercept_roll: false, room40_report: true, told_on_turn: 8}
  working: six turns in port avoid 4.22; 2>=2 on the first eligible date
  source: derived

- id: case.NCC.05
  rule: NCC 4.21
  given: {contacting_ships: destroyers_only, contact_turn: 5, nearest_larger_ship_a_zones: 1, nearest_larger_ship_b_zones: 2}
  expect: {may_replot_a: all_forces, may_replot_b: contacting_fleet, from_turn: 6}
  working: a relay ship must be within 1 zone; 5+1
  source: derived

- id: case.NCC.06
  rule: NCC 5.11, 11.22
  given: {turns: 6, speed_a_kt: 24, speed_b_kt: 23.5, speed_c_kt: 8, speed_d_kt: 7.5}
  expect: {zones_a: 12, zones_b: 6, zones_c: 6, zones_d: 3, zones_under_tow: 2}
  working: 2, 1, 1, 1/2 and 1/3 zone a turn
  source: derived

- id: case.NCC.07
  rule: NCC 11.73, 5.11
  given: {weather: squall, fleet_slowest_kt: 26, has_destroyers: true}
  expect: {max_zones: 1, torpedo_attacks_allowed: false, contact_modifier: -1}
  working: destroyers hold the whole fleet to min(2,1)
  source: derived

- id: case.NCC.08
  rule: NCC 5.23
  given: {mission: intercept, daylight: true, pursuer_slowest_a_kt: 22, pursuer_slowest_b_kt: 21, quarry_slowest_kt: 21, d6: 3}
  expect: {follows_a: true, follows_b: false}
  working: '3+2+1=6; equal speed earns nothing: 5'
  source: derived

- id: case.NCC.09
  rule: NCC 5.24
  given: {slowest_a_kt: 23, slowest_b_kt: 24, dividing: true}
  expect: {zones_a: 0, zones_b: 1}
  working: one slow ship halts both halves; fast fleets get 1, not 2
  source: derived

- id: case.NCC.10
  rule: NCC 5.4
  given: {force: surface, daylight: true, entry_turn: 10, neutral_d6: 4}
  expect: {enemy_coast_replot_turn: 11, ally_coast_replot_turn: 12, neutral_coast_replot_turn: 12}
  working: X+1; X+2; X+2 on 4 or more
  source: derived

- id: case.NCC.11
  rule: NCC 5.4
  given: {zone: enemy_coastal, daylight: false}
  expect: {surface_force_reported: false, airship_reported: true}
  working: night hides ships only
  source: derived

- id: case.NCC.12
  rule: NCC 7.14
  given: {weather: mist, daylight: false}
  expect: {visibility_yd: 12000}
  working: 24000/2
  source: derived
  ruling: C06

- id: case.NCC.13
  rule: NCC 8.1, 8.2
  given: {hull_boxes: 8, boxes_lost: 2, prior_damage_pct: 50, weather: gale, d6: 3}
  expect: {damage_pct: 75, founders: true}
  working: 50+100x2/8=75 reaches the threshold; 3+3=6
  source: derived
  ruling: C07

- id: case.NCC.14
  rule: NCC 8.2, NWC B-212
  given: {damage_a_pct: 74, damage_b_pct: 79, weather: clear, d6: 6}
  expect: {founders_a: false, founders_b: true}
  working: test exact damage; flooring 79 to 70 would wrongly save her
  source: derived
  ruling: C07

- id: case.NCC.15
  rule: NCC 11.73 gale
  given: {weather: gale, destroyer_2d6_a: 12, destroyer_2d6_b: 11, airship_aloft: true}
  expect: {sunk_a: true, sunk_b: false, airship_destroyed: true}
  working: only 12 sinks (1/36); the +3 belongs to foundering
  source: derived

- id: case.NCC.16
  rule: NCC 13.24
  given: {ships_in_fleet: 9}
  expect: {ships_tested_before_replot: 3}
  working: 9/4=2.25, rounded up
  source: derived
  ruling: C08

- id: case.NCC.17
  rule: NCC 15.0, 4.0
  given: {small_days: 6, medium_days: 10, large_days: 16}
  expect: {small_turns: 36, medium_turns: 60, large_turns: 96}
  working: six 4-hour turns a day
  source: derived

- id: case.NCC.18
  rule: NCC 20.1
  given: {type: AC, days_at_sea: 15, d100_a: 7, d100_b: 8}
  expect: {refit_a: true, refit_b: false, refit_days: 21}
  working: 15x0.5=7.5%, not rounded; an AC is a capital ship
  source: derived

- id: case.NCC.19
  rule: NCC App. B
  given: {navy: KM, capital_ships: 3, damage_each_pct: 30, month_days: 30, queue: first_come}
  expect: {first_two_ready_day: 45, third_ready_day: 90}
  working: '2 berths at 20%/month: 45 days; a spare berth does not speed the third'
  source: derived
  ruling: C09

- id: case.NW.01
  rule: NW Scale, Weather
  given: {zone_nm: 32, zone_table_ft: 8, turn_min: 240, tactical_turns: 40, clear_day_ft: 4, clear_night_in: 6}
  expect: {tactical_turn_min: 6, nwc_moves_per_turn: 80, clear_day_yd: 32000, clear_night_yd: 4000}
  working: 1 ft=4 nm=8000 yd; 240/40; 240/3
  source: derived

- id: case.NW.02
  rule: NW Movement Rates, Weather
  given: {move_in: 7.5}
  expect: {clear_zones: 3, storm_zones: 1, gale_zones: 1}
  working: '7.5/2.5; halve inches first: 3.75/2.5; 3/2.5'
  source: derived

- id: case.NW.03
  rule: NW Movement Rates
  given: {takeoff_turn: true, d10_face_a: 3, d10_face_b: 0}
  expect: {zones_a: 6, zones_b: 4}
  working: '(20-3)/2.5=6.8->6; face 0 is ten: (20-10)/2.5'
  source: derived
  ruling: C10

- id: case.NW.04
  rule: NW Fuel
  given: {endurance_points: 6, zones_entered: 3, battles: 1}
  expect: {endurance_points_after: 10, critically_low: true}
  working: 6+(3-1)+2=10
  source: derived

- id: case.NW.05
  rule: NW Fuel
  given: {endurance_points: 4, zones_entered: 0, battles: 0}
  expect: {endurance_points_after: 4}
  working: max(0,0-1)=0; lying still is not a refund
  source: derived

- id: case.NW.06
  rule: NW Minefields
  given: {d10_face: 0, red_a: 6, blue_a: 2, red_b: 4, blue_b: 4}
  expect: {hits_a: 4, hits_b: 1}
  working: abs(6-2); doubles count 1
  source: derived

- id: case.NW.07
  rule: NW Submarines and MTBs, Weather
  given: {weather: mist, contact_d6: 4, report_d6: 3}
  expect: {spotted: true, reported: false}
  working: mist needs 1-4; the report needs 1-(4-2)
  source: derived
  ruling: C11

- id: case.NW.08
  rule: NW Weather
  given: {landing_d6: 4}
  expect: {crash_in_squall: false, crash_in_storm: true, crash_in_gale: true}
  working: crashes on 6; 4-6; 2-6
  source: derived

- id: case.SOP.01
  rule: SOP order AX
  given: {ax_succeeds_turn: 1}
  expect: {first_turn_may_fire: 3}
  working: 1+2
  source: derived

- id: case.SOP.02
  rule: SOP orders TR, TL
  given: {tr_turn: 4, tr_side: P, tl_a_turn: 5, tl_a_side: P, tl_b_turn: 6, tl_b_side: P, tl_c_turn: 5, tl_c_side: S}
  expect: {launches_a: true, launches_b: false, launches_c: false}
  working: only on turn 4+1 and only to the side prepared
  source: derived

- id: case.SOP.03
  rule: SOP orders VR, VL
  given: {first_vr_turn: 1, vr_ordered_every_turn: true, vr_fails_turn: 3}
  expect: {earliest_vl_turn: 8}
  working: 'the run restarts: turns 4, 5, 6, 7, launch in 8'
  source: derived

- id: case.SOP.04
  rule: SOP orders CP, SR
  given: {course_deg: 20, port_turn_deg: 90, previous_ordered_kt: 18, ordered_kt: 22, both_checks_fail: true}
  expect: {new_course_deg: 335, speed_kt: 18}
  working: 'half the turn: 20-45=335; the old speed order stands'
  source: derived

- id: case.SOP.05
  rule: SOP order CA
  given: {course_deg: 90, previous_starboard_turn_deg: 90, ca_check_fails: true}
  expect: {new_course_deg: 135}
  working: 'keeps turning by half: 90+45'
  source: derived
  ruling: C12

- id: case.SOP.06
  rule: SOP orders B1D, B1L, B1V
  given: {guns: 8, check_fails: true}
  expect: {guns_firing_b1d: 4, guns_firing_b1l: 0, guns_firing_b1v: 8}
  working: half; none; B1V falls back to an ordinary B1D
  source: derived

- id: case.SOP.07
  rule: SOP 2.5, orders IS, IL
  given: {bridge_rating: 4, helm_orders: 1, speed_orders: 1, star_shell_mounts: 2, searchlight_batteries: 1}
  expect: {commands: 5, check_required: true}
  working: 'each mount and light is a command: 5>4 (4 would need no roll)'
  source: derived

- id: case.WO.01
  rule: WO ch. I, ch. IV rule 7
  given: {move_min: 30, deliberation_min: 12, rate_yd_per_min: 80}
  expect: {moving_min: 18, distance_yd: 1440}
  working: (30-12)x80
  source: derived

- id: case.WO.02
  rule: WO ch. III
  given:
    action_hhmm: '1045'
  expect:
    repulsed_ready_hhmm: '1115'
    defeated_ready_hhmm: '1145'
  working: +30 min; +60 min
  source: derived

- id: case.WO.03
  rule: WO ch. I
  given: {order_a_contravenes_scheme: true, order_b_omits_units: 2}
  expect: {order_a_returned: true, order_b_returned: false, omission_warnings: 0}
  working: illegal orders go back; omissions are never pointed out
  source: derived
  ruling: C16
