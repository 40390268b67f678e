"""Air combat, anti-aircraft fire, bombs and aerial torpedoes (NWC J-16, J-17, J-21 to J-25, J-36)."""
