"""Aircraft over a battle (NWC J-20, J-26 to J-31)."""
