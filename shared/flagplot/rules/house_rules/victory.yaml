title: Victory
summary: >
  A side scores for enemy ships sunk and damaged, for merchant ships, and for its objectives. The true score is
  kept by the umpire and shown when the game ends. The values that NCC 2.4 borrows from a boardgame are
  not available.
figures:
  tons_a_point: {value: 100, least: 1, most: 100000, means: Tons of enemy shipping sunk for each point}
  damage_value_pct: {value: 50, least: 0, most: 100, means: "What damage still unrepaired at the end is worth, in per cent of the same share of a sinking"}
  winning_margin: {value: 10, least: 1, most: 100000, means: The least lead that wins; any less is a draw}
