"""Aircraft on the campaign chart: launching, flying, searching and landing."""
