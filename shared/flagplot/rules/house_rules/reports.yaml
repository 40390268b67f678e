title: Errors in reports
summary: >
  No book says how wrong a report may be. A fleet's reckoning drifts while it is out of sight of land, and every
  position that it signals is out by as much. Beyond recognition range (NWC D-4) a lookout may mistake a ship's size,
  and he guesses at her type. Each error is drawn once, so a second report repeats it.
figures:
  drift_nm: {value: 3, least: 0, most: 30, means: The most that a reckoning drifts in a turn}
  most_drift_nm: {value: 12, least: 0, most: 100, means: The most that it is ever out}
  mistaken_pct: {value: 25, least: 0, most: 100, means: "The chance that ships not recognised are taken for the next size, in per cent"}
  counted_exactly: {value: 3, least: 1, most: 100, means: The most ships of a kind that are counted rightly}
  count_error_pct: {value: 30, least: 0, most: 90, means: "How far a greater number may be out, in per cent"}
