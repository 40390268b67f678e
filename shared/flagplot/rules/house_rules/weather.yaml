title: Weather
summary: >
  Each turn the weather of each region holds, or moves one step along Clear, Mist, Fog, Squall, Storm, Gale.
  The weather track that NCC 11.7 borrows from a boardgame is not available, so the chance of each step is set to give
  the shares of time below, which are for the open North Sea. Fog usually means a visibility of 8 miles (NCC 7.14),
  and only now and then a thick one of 1,000 yards. The shares of hard weather are recalled and unverified.
  Winter is December to February.
figures:
  change_pct: {value: 20, least: 0, most: 50, means: Greatest chance each turn of a step in either direction}
  winter_hard_pct: {value: 40, least: 0, most: 90, means: Share of winter with Squall or worse}
  winter_gale_pct: {value: 25, least: 0, most: 90, means: Share of that hard weather which is Gale}
  winter_fog_pct: {value: 36, least: 1, most: 90, means: Share of the rest of winter which is Fog}
  spring_hard_pct: {value: 18, least: 0, most: 90, means: Share of spring with Squall or worse}
  spring_gale_pct: {value: 17, least: 0, most: 90, means: Share of that hard weather which is Gale}
  spring_fog_pct: {value: 40, least: 1, most: 90, means: Share of the rest of spring which is Fog}
  summer_hard_pct: {value: 10, least: 0, most: 90, means: Share of summer with Squall or worse}
  summer_gale_pct: {value: 10, least: 0, most: 90, means: Share of that hard weather which is Gale}
  summer_fog_pct: {value: 30, least: 1, most: 90, means: Share of the rest of summer which is Fog}
  autumn_hard_pct: {value: 30, least: 0, most: 90, means: Share of autumn with Squall or worse}
  autumn_gale_pct: {value: 22, least: 0, most: 90, means: Share of that hard weather which is Gale}
  autumn_fog_pct: {value: 25, least: 1, most: 90, means: Share of the rest of autumn which is Fog}
  fog_thickens_pct: {value: 8, least: 0, most: 100, means: Chance that a turn of Fog is thick}
  fog_stays_thick_pct: {value: 70, least: 0, most: 100, means: The same chance after a turn of thick fog}
  prevailing_deg: {value: 270, least: 0, most: 359, means: Where the prevailing wind blows from}
  prevails_pct: {value: 60, least: 50, most: 100, means: Chance that a shift of wind is towards that quarter}
