title: Contact
summary: >
  Two fleets that make for the same zone, or swap zones, meet if one die with its modifiers is high enough.
  The roll that NCC 5.4 borrows from a boardgame is not available; the weather modifiers are NCC 11.73's own. The NW preset has its own table.
figures:
  needed: {value: 3, least: -10, most: 20, means: The least modified roll that makes contact}
  night: {value: -1, least: -6, most: 6, means: Modifier at night}
  intercept: {value: 1, least: -6, most: 6, means: Modifier if either fleet is on an intercept mission}
  scouts: {value: 1, least: -6, most: 6, means: Modifier if either fleet has a screen of scouts}
  scouts_needed: {value: 4, least: 1, most: 50, means: The light cruisers that make a screen}
  few_ships: {value: -1, least: -6, most: 6, means: Modifier if the two fleets together have fewer than six ships}
  major_leader: {value: 1, least: -6, most: 6, means: Modifier if a major leader commands either fleet}
  raid: {value: -1, least: -6, most: 6, means: Modifier if either fleet is on a raid mission}
  aircraft: {value: 1, least: -6, most: 6, means: Modifier if aircraft are shadowing or attending either fleet}
