"""When a seat may give orders, and to which fleets (NCC 4.2; NW Turn Sequence; NWC B-103, B-108, B-110, B-112).

A window opens only at a turn's end, so that its time says nothing of what stopped the clock. News that a seat has
chosen to sleep through opens none, but still counts when the next one opens.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from flagplot.communications.office import Office
from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Alarms, StandingOrders, Window
from flagplot.engine.v1.picture_pb2 import News, Picture
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.world_pb2 import Seat, Signal
from flagplot.rules.air_targets import is_at_anchor, prize
from flagplot.rules.condition import BIG_CRUISERS
from flagplot.rules.names import name_of, side_of
from flagplot.rules.organisation import RESTED_TURNS
from flagplot.sea.geometry import range_yd
from flagplot.sea.units import DAY_MIN, TURN_MIN, TURNS_A_DAY, ZONE_YD


class Scope(Enum):
    """What the news lets a seat replot."""

    ALL_FLEETS = auto()
    ITS_SOURCE = auto()
    NOTHING = auto()


class Actionable(NamedTuple):
    cause: Alarms.Cause.ValueType
    scope: Scope
    reason: str


_ACTIONABLE = {
    News.TROOPS: Actionable(Alarms.CONTACTS, Scope.ALL_FLEETS, "There is news of the troops ashore"),
    News.CAPTURE: Actionable(Alarms.CONTACTS, Scope.ALL_FLEETS, "A place has been won or lost"),
    News.CONTACT: Actionable(Alarms.CONTACTS, Scope.ALL_FLEETS, "The enemy has been sighted by {source} (NCC 4.21)"),
    News.DESPATCH: Actionable(Alarms.CONTACTS, Scope.ALL_FLEETS, "A despatch has come from {source} (NCC 4.21)"),
    News.PATROL: Actionable(Alarms.CONTACTS, Scope.ALL_FLEETS, "There has been an attack on {source}"),
    News.INTERCEPT: Actionable(Alarms.INTERCEPTS, Scope.ALL_FLEETS, "An enemy signal has been heard (NCC 4.22)"),
    News.ENEMY_SAILED: Actionable(Alarms.INTERCEPTS, Scope.ALL_FLEETS, "The enemy has sailed (NCC 4.25)"),
    News.COAST_WATCH: Actionable(Alarms.COAST_WATCH, Scope.ALL_FLEETS, "The enemy has been reported (NCC 5.4)"),
    News.EVENT: Actionable(Alarms.EVENTS, Scope.ALL_FLEETS, "There is news from outside the theatre (NCC 4.24)"),
    News.MINES: Actionable(Alarms.MINES, Scope.ITS_SOURCE, "Mines have been met by {source} (NCC 13.24)"),
    News.PURSUIT: Actionable(Alarms.CAPTAINS, Scope.ITS_SOURCE, "{source} lost touch with the enemy (NCC 5.23)"),
    News.CAPTAINS_DECISION: Actionable(Alarms.CAPTAINS, Scope.ITS_SOURCE, "{source} departed from the plot"),
    News.FUEL: Actionable(Alarms.CAPTAINS, Scope.ITS_SOURCE, "A ship of {source} is out of fuel (NCC 12.0)"),
    News.LOSS: Actionable(Alarms.LOSSES, Scope.ITS_SOURCE, "A ship of {source} has been lost"),
    News.OVERDUE: Actionable(Alarms.LOSSES, Scope.NOTHING, "A fleet is overdue"),
    News.LETTER: Actionable(Alarms.SIGNALS, Scope.NOTHING, "A signal has come from {source}"),
    News.ORDER: Actionable(Alarms.SIGNALS, Scope.NOTHING, "{source} has given your forces an order"),
    News.COMMAND: Actionable(Alarms.LOSSES, Scope.NOTHING, "A command has changed hands, or moved (NCC 16.0)"),
    News.ENEMY_AIRCRAFT: Actionable(Alarms.SCOUTING, Scope.ITS_SOURCE, "Enemy aircraft have been seen by {source}"),
    News.FLIGHT_OVERDUE: Actionable(Alarms.SCOUTING, Scope.NOTHING, "Aircraft of {source} are overdue"),
    News.AIR_ACTION: Actionable(Alarms.CONTACTS, Scope.ALL_FLEETS, "An air action is reported by {source}"),
    News.READY: Actionable(Alarms.READY_SHIPS, Scope.NOTHING, "Ships of {source} are ready for service"),
}
_PICKET_NEWS = (News.CONTACT, News.DESPATCH, News.LOSS, News.CAPTAINS_DECISION, News.PURSUIT, News.ENEMY_AIRCRAFT)
_KNOWN_UNTIL = {News.ENEMY_SAILED: "sailing_known_until", News.PATROL: "attack_known_until"}
# A report is of a known force if it comes so soon after another, and from no farther than fast ships could have gone.
_LATELY_MIN, _FAST_YD_A_TURN = 2 * TURN_MIN, 2 * ZONE_YD


def alarm_for(office: Office, picture: Picture, news: News, source: str) -> Alarms.Cause.ValueType:
    """What a seat must have asked for, to be woken by news that is not yet on its Picture.

    Aircraft and patrols report often, so only their first word of warships or transports at sea is a contact.
    """
    if news.of_scouting:
        return Alarms.SCOUTING
    if news.kind == News.CONTACT and (news.from_the_air or source in office.patrols):
        if is_at_anchor(news.contact) or not prize(news.contact):
            return Alarms.SCOUTING
        if any(_accounts_for(known, news.contact) for known in picture.contacts):
            return Alarms.REPEATS
    if office.theatre.setting.wake_turns > TURNS_A_DAY and _can_wait(office, picture, news):
        return Alarms.REPEATS
    return _ACTIONABLE[news.kind].cause if news.kind in _ACTIONABLE else Alarms.CAUSE_UNSPECIFIED


def _can_wait(office: Office, picture: Picture, news: News) -> bool:
    """In a campaign of months: a neutral's hearsay, and more of the same from a fleet that is already in touch."""
    if news.kind == News.COAST_WATCH:
        coast = office.theatre.board.zones[news.zone].coast
        return bool(coast) and not any(office.theatre.holds(side, coast) for side in office.theatre.sides)
    own = (known for known in picture.contacts if known.source == news.contact.source)
    return news.kind in (News.CONTACT, News.DESPATCH) and any(_accounts_for(known, news.contact) for known in own)


def _accounts_for(known: Contact, seen: Contact) -> bool:
    apart_min = abs(seen.minute - known.minute)
    near = range_yd(known.at, seen.at) <= ZONE_YD + _FAST_YD_A_TURN * apart_min // TURN_MIN
    return near and apart_min <= _LATELY_MIN and prize(known) >= prize(seen) and not is_at_anchor(known)


def heed(office: Office, seat: Seat, news: News, source: str, signal: Signal, alarm: Alarms.Cause.ValueType) -> None:
    """A seat is called for an order only if it is to one of its own fleets, and was given after play began."""
    ordered = (each.fleet.seat for each in office.pictures[seat.station].forces if each.fleet.id == signal.order.fleet)
    if news.kind not in _ACTIONABLE or (news.kind == News.ORDER and not (signal.made_minute and seat.id in ordered)):
        return
    scope = _ACTIONABLE[news.kind].scope
    scope = Scope.ITS_SOURCE if signal.unrelayed and scope == Scope.ALL_FLEETS else scope
    wanted = alarm in seat.alarms.causes and (
        not _is_a_repeat(office, seat, news) or Alarms.REPEATS in seat.alarms.causes
    )
    call = Seat.Call(
        reason=reason_for(news, source),
        all_fleets=scope == Scope.ALL_FLEETS,
        fleet=source if scope == Scope.ITS_SOURCE else "",
        wakes=wanted and _worth_waking_for(office, seat, news, source),
    )
    if call not in seat.calls:
        seat.calls.append(call)


def reason_for(news: News, source: str) -> str:
    """The reason that a window would give for being opened by this news, if it would give any."""
    reason = _ACTIONABLE[news.kind].reason if news.kind in _ACTIONABLE else ""
    return reason.format(source=name_of(source) or news.contact.source)


def _is_a_repeat(office: Office, seat: Seat, news: News) -> bool:
    """One sortie brings word of several sailings, and from every zone of a foreign shore that it passes.

    A submarine in an anchorage attacks turn after turn.
    """
    board = office.theatre.as_held(office.pictures[seat.station].ashore.captures).board
    coast = board.zones[news.zone].coast if news.kind == News.COAST_WATCH else ""
    foreign = coast and coast not in office.theatre.sides[side_of(seat.station)].countries
    if news.of_scouting or not (foreign or news.kind in _KNOWN_UNTIL):
        return False
    until = _KNOWN_UNTIL.get(news.kind, "shore_known_until")
    repeat: bool = news.minute < getattr(seat, until)
    if not repeat:
        setattr(seat, until, news.minute + DAY_MIN)
    return repeat


def _worth_waking_for(office: Office, seat: Seat, news: News, source: str) -> bool:
    """A fleet's standing orders may leave it to deal with small fry alone. What is not recognised may be the worst."""
    fleets = (force.fleet for force in office.pictures[seat.station].forces)
    least = next((fleet.standing.wake_for for fleet in fleets if fleet.id == source), None)
    if not least or least == StandingOrders.ANY_CONTACT or news.kind not in _PICKET_NEWS:
        return True
    seen = [group.silhouette for group in news.contact.groups]
    if least == StandingOrders.CRUISERS:
        return any(each.size < Silhouette.DESTROYER or each.type == ShipClass.LIGHT_CRUISER for each in seen)
    heavy = (each for each in seen if each.size <= Silhouette.INTERMEDIATE)
    return least == StandingOrders.CAPITAL_SHIPS and any(each.type not in BIG_CRUISERS for each in heavy)


def open_due(office: Office, in_hard_weather: set[str], company: Mapping[str, list[str]]) -> list[Window]:
    """`in_hard_weather` has the seats that may abort their missions this turn (NCC 4.23)."""
    minute, windows = office.world.minute, []
    for seat in office.world.seats:
        every_turn = office.theatre.setting.preset == Setting.NW
        reasons = [call.reason for call in seat.calls if call.wakes]
        if (reasons or minute >= seat.wake_minute or every_turn) and office.exists(seat.station):
            usual = "A new turn begins" if every_turn else "This is your routine call"
            windows.append(_window(office, seat, seat.id in in_hard_weather))
            windows[-1].reasons.extend(reasons or [usual if minute else "The campaign begins"])
            windows[-1].company.extend(company[seat.id])
            seat.ClearField("calls")
            summary = f"{name_of(seat.station)} may give orders: {'; '.join(windows[-1].reasons)}."
            terms = [Term(rule="NCC 4.2", label="called because", value=reason) for reason in windows[-1].reasons]
            office.record(Event.WINDOW_OPENED, summary, seat.id, rule="NCC 4.2", terms=terms)
    return windows


def _window(office: Office, seat: Seat, may_abort: bool) -> Window:
    """Where signals take time, that is the limit on what a seat can change, and any fleet may be sent one."""
    setting, minute = office.theatre.setting, office.world.minute
    anything = not minute or setting.signals == Setting.TIMED or setting.preset == Setting.NW

    def is_free(fleet: Fleet) -> bool:
        called = any(call.all_fleets or call.fleet == fleet.id for call in seat.calls)
        return anything or called or fleet.turns_in_port >= RESTED_TURNS

    own = [force.fleet for force in office.pictures[seat.station].forces if seat.chief or force.fleet.seat == seat.id]
    abort_only = [fleet.id for fleet in own if may_abort and fleet.plot.stages and not is_free(fleet)]
    return Window(
        seat=seat.id,
        station=seat.station,
        minute=minute,
        fleets=[fleet.id for fleet in own if is_free(fleet) or fleet.id in abort_only],
        abort_only=abort_only,
        alarms=seat.alarms,
        chief=seat.chief,
    )


def last_word(office: Office, seat: Seat) -> Window:
    """For a seat whose last force has gone down, so that it may read of it."""
    reasons = [f"{name_of(seat.station)} is lost"]
    return Window(seat=seat.id, station=seat.station, minute=office.world.minute, reasons=reasons, alarms=seat.alarms)
