title: Damage control
summary: >
  The charts for fires, repairs and morale (SOP 6.0) are lost. Each move a ship's parties fight her fires and then clear
  her steering, less well as her damage grows. A fire that is not put out does harm, and may reach a magazine. A ship
  checks her morale each time that her damage reaches a new tenth; if it fails she is shaken, fires more slowly and
  falls out of the line. Set a chance to 0 to switch its rule off.
figures:
  parties: {value: 2, least: 1, most: 20, means: The jobs that she can do well at once; any more have half the chance}
  put_out_pct: {value: 50, least: 5, most: 100, means: "The chance that an undamaged ship puts out a fire in a move, in per cent"}
  clear_steering_pct: {value: 25, least: 5, most: 100, means: The same for clearing her steering}
  fire_damage_pct: {value: 0.5, least: 0, most: 10, means: "The life that a fire takes in each move, in per cent"}
  fire_at_magazine_pct: {value: 1, least: 0, most: 25, means: "The chance in each move that a fire reaches a magazine, in per cent"}
  flooded_in_time_pct: {value: 80, least: 0, most: 100, means: "The chance that it is then flooded, with a quarter of her shells, and does not explode"}
  shaken_pct: {value: 4, least: 0, most: 100, means: "The chance of being shaken, in per cent, for each tenth of damage after the second"}
  shaken_min: {value: 45, least: 3, most: 480, means: How long she stays so}
