"""How signals travel (NWC section E). The umpire works these on the truth, and a sender on his Picture."""
