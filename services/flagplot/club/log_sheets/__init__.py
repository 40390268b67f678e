"""Log sheets (NCC 2.6): a seat's plots written out as a spreadsheet, and order files read back into the notation."""
