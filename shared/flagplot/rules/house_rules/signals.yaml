title: Signals
summary: >
  Each word of a signal is one group (NWC E-16). A side's posts and bases are joined by land line, and any of them can
  send or take in wireless for the rest. The book's table of wireless sets is too damaged to use, so each class has its
  own range, and guards circuits by its size.
figures:
  harbour_wireless_nm: {value: 500, least: 0, most: 10000, means: "The range of the bases' stations, for a side that has no post ashore"}
  patrol_wireless_nm: {value: 200, least: 0, most: 10000, means: The range by day of a patrol's wireless}
  highest_kc: {value: 1000, least: 100, most: 26000, means: "The highest frequency that the period's sets can use. Above 1,000 kc no bearing can be taken"}
  large_sets: {value: 4, least: 1, most: 12, means: "The circuits that a fleet can guard if it has a ship of 8,500 tons"}
  small_sets: {value: 2, least: 1, most: 12, means: "The same, for one of 3,000 tons"}
  destroyer_sets: {value: 1, least: 1, most: 12, means: "The same, for anything less"}
  oscillator_nm: {value: 5, least: 0, most: 40, means: How far sound carries to or from a submerged boat}
  general_signal_words: {value: 4, least: 0, most: 30, means: "An order of up to this many words is in the signal book, and goes as a general signal"}
  signal_book_words: {value: 20, least: 1, most: 100, means: The most words that a commander can put in contact code or a general signal}
  search_pct: {value: 25, least: 0, most: 100, means: "The chance that the enemy finds a new frequency, each time that he could hear it"}
  plotting_min: {value: 20, least: 3, most: 1440, means: The minutes that the shore takes to plot bearings and pass on what it has heard}
  fix_nm: {value: 100, least: 1, most: 1000, means: "Bearings that place the sender within this many miles make a contact"}
  decipher_pct: {value: 33, least: 0, most: 100, means: "The chance that a side which reads ciphers makes out a signal in code. It always reads contact code and general signals"}
  decipher_min: {value: 240, least: 3, most: 10000, means: The minutes that it takes}
