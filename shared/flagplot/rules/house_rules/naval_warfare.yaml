title: Naval Warfare cards
summary: >
  Used only under the NW preset, whose message cards have no stated size.
figures:
  card_characters: {value: 160, least: 20, most: 500, means: The most that fits on a message card}
