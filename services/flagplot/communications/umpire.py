"""The umpire's own window, in which he says how a battle is to be fought (NWC B-109, NCC 7.2)."""

from flagplot.communications.bridges import is_large_enough
from flagplot.communications.office import Office
from flagplot.engine.v1.bridge_pb2 import BattleRuling, BattleTerms
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.rules.names import UMPIRE_SEAT, listed, name_of
from flagplot.rules.scene import is_outside


def open_due(office: Office) -> list[Window]:
    """For one battle at a time. Another that is due waits a move."""
    for battle in office.world.battles if office.theatre.setting.battles.way == BattleTerms.ASK else ():
        if not battle.HasField("ruling") and any(is_large_enough(office, office.fleets[f]) for f in battle.fleets):
            reason = f"{listed([name_of(fleet) for fleet in battle.fleets])} have met"
            return [Window(seat=UMPIRE_SEAT, minute=office.world.minute, battle=battle.id, reasons=[reason])]
    return []


def enter(office: Office, ruling: BattleRuling) -> None:
    world = office.world
    battle = next((each for each in world.battles if each.id == ruling.battle and not each.HasField("ruling")), None)
    if battle is None:
        return
    battle.ruling.CopyFrom(ruling)
    way = BattleTerms.Way.Name(ruling.way).lower()
    summary = f"The umpire ruled on the battle of {battle.id}: {way}."
    rule = "NCC 7.3" if is_outside(battle) else "NWC B-109"
    entered = [("to be fought", way), *[("until", office.theatre.hhmm(ruling.ends_minute))] * is_outside(battle)]
    entered += [(name_of(fate.ship), f"{fate.damage_pct}% damaged") for fate in ruling.fates if fate.damage_pct]
    terms = [Term(rule=rule, label=label, value=value) for label, value in entered]
    office.record(Event.BATTLE_RULED, summary, *battle.fleets, rule=rule, terms=terms)
    for fleet in (each for each in ruling.fleets if each in battle.fleets):
        picture = office.revise(fleet)
        picture.ClearField("lookout")
        if not picture.action.most_seen:
            picture.action.began_minute = world.minute
        picture.action.fought_outside = True
