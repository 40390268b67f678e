"""Getting aircraft up and down: decks, catapults, cranes, fields and sheds (NWC J-3 to J-24, J-34)."""
