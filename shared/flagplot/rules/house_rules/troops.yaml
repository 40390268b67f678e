title: Troops ashore
summary: >
  Odds, losses, recovery and the reckoning of a column are the book's (WO ch. III, VII). Its tables of rates and road
  space are lost, and it says nothing of ships, so these figures fill the gaps.
figures:
  yards_a_minute: {value: 80, least: 20, most: 200, means: "The rate of marching. WO ch. VII states 80, and its printed answer fits 73.33"}
  battalion_yd: {value: 500, least: 100, most: 2000, means: "The road space of 1,000 men in fours"}
  winding_pct: {value: 125, least: 100, most: 400, means: "The length of a road that the scenario does not measure, in per cent of the straight line"}
  support_outfit_pct: {value: 5, least: 1, most: 100, means: "The share of a full outfit of shells that ships fire to prepare each assault, in per cent"}
  reform_min: {value: 30, least: 3, most: 720, means: Minutes before troops that have carried a position can go on}
  judged_to_men: {value: 200, least: 1, most: 5000, means: Troops judge the enemy before them to the nearest so many men}
  field_wireless_nm: {value: 150, least: 0, most: 2000, means: The reach by day of the wireless that troops carry}
  guns_taken_pct: {value: 50, least: 0, most: 100, means: "The share of a captured battery's guns that can be served again, in per cent"}
  last_word_pct: {value: 50, least: 0, most: 100, means: "The chance that a place gets a last message away as it falls, in per cent"}
  missed_after_turns: {value: 6, least: 1, most: 60, means: "Turns of silence after which a place, or a body of troops, is given up for lost"}
