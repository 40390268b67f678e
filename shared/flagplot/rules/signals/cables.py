"""Which harbours are cut off from the rest of their side's telegraph (NWC E-17(a))."""

from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.theatre import Theatre


def is_cut_off(theatre: Theatre, side: str, port: str) -> bool:
    """A neutral passes messages on. Where signals take no time, none needs a wire."""
    cable = next((each for each in theatre.setting.cables if each.port == port), None)
    if cable is None or theatre.setting.signals != Setting.TIMED:
        return False
    ports, enemy = theatre.board.ports, theatre.enemy_of(side)
    countries = [ports[name].country if name in ports else name for name in cable.through]
    return not countries or any(theatre.holds(enemy, country) for country in countries)
