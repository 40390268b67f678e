"""What a headquarters believes of its patrols: their last word, reckoned on since. One that is sunk is only overdue."""

from collections.abc import Iterator

from flagplot.communications.office import Office
from flagplot.engine.v1.patrols_pb2 import Patrol, PatrolOrder
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.world_pb2 import Signal
from flagplot.rules.names import name_of, side_of
from flagplot.rules.patrolling import as_it_reports, keep_turn, obey
from flagplot.rules.signals.cables import is_cut_off
from flagplot.sea.units import DAY_MIN, TURN_MIN

# A report may be this long on its way, and the orders that were sent meanwhile are supposed to hold.
ORDERS_KEPT_MIN = 2 * DAY_MIN
_OVERDUE_AFTER_MIN, _GIVEN_UP_AFTER_MIN = DAY_MIN, 7 * DAY_MIN


def suppose(picture: Picture, order: PatrolOrder, minute: int) -> None:
    picture.suppositions.add(patrol=order, minute=minute)


def take_in(office: Office, picture: Picture, signal: Signal) -> None:
    """A colleague's order to a patrol, or a patrol's report."""
    if not office.seats_at(picture.station):
        return
    if signal.HasField("patrol"):
        suppose(picture, signal.patrol, signal.made_minute)
        signal.news.text = f"To {name_of(signal.patrol.patrol)}: {signal.news.text}"
    if signal.HasField("patrol_state"):
        _hear_from(picture, signal.patrol_state)


def _hear_from(picture: Picture, state: Patrol) -> None:
    """Takes a patrol's account of itself, unless a later one has come first."""
    known = next((each for each in picture.patrols if each.id == state.id), None) or picture.patrols.add()
    if known.belief.heard_minute <= state.minute:
        known.CopyFrom(state)
        known.belief.heard_minute = state.minute


def muster(office: Office, station: str) -> Iterator[tuple[str, str]]:
    """Brings the beliefs up to the end of the turn. Gives the zone and the words for each patrol that is missed."""
    picture, minute = office.revise(station), office.world.minute
    on_the_telegraph = office.is_shared or office.is_ashore(station)
    for patrol in (each for each in office.world.patrols if side_of(each.id) == side_of(station)):
        at_hand = patrol.in_port and not is_cut_off(office.theatre, side_of(station), patrol.base)
        if not minute or (at_hand and on_the_telegraph):
            _hear_from(picture, as_it_reports(patrol))
    for patrol in list(picture.patrols):
        _reckon(office, picture, patrol)
        late_min = minute - patrol.belief.due_minute if patrol.belief.due_minute else 0
        if late_min >= _GIVEN_UP_AFTER_MIN:
            yield patrol.zone, f"{name_of(patrol.id)} must be given up for lost."
            picture.patrols.remove(patrol)
        elif late_min >= _OVERDUE_AFTER_MIN and not patrol.belief.overdue:
            patrol.belief.overdue = True
            yield patrol.zone, f"{name_of(patrol.id)} is overdue at {patrol.base}."


def _reckon(office: Office, picture: Picture, patrol: Patrol) -> None:
    """It is not supposed to sail again until it has said that it is home."""
    orders = [each for each in picture.suppositions if each.patrol.patrol == patrol.id]
    while patrol.minute < picture.minute and not patrol.belief.due_minute:
        for order in (each.patrol for each in orders if 0 <= each.minute - patrol.minute < TURN_MIN):
            obey(patrol, order)
        if keep_turn(office.theatre.as_held(picture.ashore.captures), patrol, picture.weather):
            patrol.belief.due_minute = patrol.minute
