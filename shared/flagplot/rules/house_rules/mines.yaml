title: Minefields
summary: >
  The minefield table that NCC 13.2 borrows from a boardgame is not available, so each ship that crosses a field takes
  the chance of NWC H-17, which needs the figures below. They are chosen so that a new field of 350 mines in two lines
  catches about one battleship in twenty, so a fleet of thirty seldom crosses unharmed.
figures:
  front_nm: {value: 32, least: 1, most: 100, means: Length in miles of each line of mines on any zone side}
  riding_pct: {value: 30, least: 0, most: 100, means: Share of live mines at their set depth; tide holds the rest too deep}
  depth_ft: {value: 12, least: 0, most: 100, means: The set depth; a ship of much less draught passes over}
  disturbance_ft: {value: 5, least: 3, most: 10, means: How near a hull must pass to fire a mine (NWC H-4)}
