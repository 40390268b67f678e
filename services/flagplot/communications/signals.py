"""What a fleet reports of its own accord, to whom, and how."""

from flagplot.communications import air, errors, intelligence
from flagplot.communications.office import Office
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.signals_pb2 import Dispatch, Handling
from flagplot.engine.v1.world_pb2 import Signal
from flagplot.rules.names import side_of
from flagplot.rules.patrolling import as_it_reports
from flagplot.rules.signals.drafting import nightfall, takes_time
from flagplot.rules.signals.handling import for_action
from flagplot.rules.signals.routing import groups_in
from flagplot.sea.units import MOVE_MIN, turn_of

# What the side's other fleets are told, as well as its headquarters.
_FOR_ALL_SHIPS = (News.CAPTURE, News.CONTACT, News.MINES, News.MINELAYING, News.MINESWEEPING)
_PRECEDENCE = {
    **dict.fromkeys((News.TROOPS, News.CAPTURE), Handling.PRIORITY),
    **dict.fromkeys((News.CONTACT, News.OPENED_FIRE, News.AIR_ACTION), Handling.URGENT),
    **dict.fromkeys(
        (News.MINES, News.LOSS, News.CAPTAINS_DECISION, News.INTERCEPT, News.ENEMY_AIRCRAFT), Handling.PRIORITY
    ),
    **dict.fromkeys((News.DESPATCH, News.DOCKYARD, News.READY, News.FUELLED, News.ARRIVED), Handling.NITE),
}
_MOST_UNSENT = 200


def report(office: Office, station: str, seen: News) -> None:
    """A station passes on what it has seen. What reaches no headquarters is kept, to be made again."""
    if seen.kind == News.FLYING_LOG and not _costs_nothing(office, station):
        return
    if seen.kind == News.SAILED:
        intelligence.hear_departure(office, office.fleets[station], turn_of(office.world.minute - 1))
    news = errors.as_sent(office, station, seen)
    if not _make(office, station, news):
        keep(office, station, news)


def _costs_nothing(office: Office, station: str) -> bool:
    """Whether a signal would tell the enemy nothing, and would go now."""
    free = office.is_shared and office.theatre.setting.preset == Setting.NCC and not office.is_silent(station)
    return free or office.is_ashore(station)


def keep(office: Office, station: str, news: News) -> None:
    unsent = office.revise(station).unsent
    unsent.append(news)
    del unsent[:-_MOST_UNSENT]


def try_again(office: Office, turn_is_over: bool) -> None:
    """Once a turn; and for a force with submarines, whenever it may have come up."""
    for fleet in [fleet for fleet in office.fleets if office.pictures[fleet].unsent]:
        if not (turn_is_over or _was_conned(office, fleet)):
            continue
        unsent = office.revise(fleet).unsent
        while unsent and _make(office, fleet, unsent[0], again=True):
            del unsent[0]


def _was_conned(office: Office, fleet: str) -> bool:
    return any(0 < s.boat.conned_minute >= office.world.minute - MOVE_MIN for s in office.fleets[fleet].ships)


def drafted(office: Office, station: str, news: News, minute: int) -> Dispatch:
    side, form = side_of(station), Handling.CONTACT_CODE if news.kind == News.CONTACT else Handling.CODE
    handling = Handling(form=form, precedence=_PRECEDENCE.get(news.kind, Handling.NORMAL), method=Handling.RECEIPT)
    headquarters = office.headquarters(side)
    addressees = dict.fromkeys([*headquarters, *(office.fleets_of(side) if news.kind in _FOR_ALL_SHIPS else ())])
    return Dispatch(
        from_station=station,
        origin_minute=minute,
        handling=handling,
        text=news.text,
        groups=groups_in(news.text, form),
        addressees=[
            Dispatch.Addressee(station=each, for_information=each not in headquarters)
            for each in addressees
            if each != station
        ],
    )


def _make(office: Office, station: str, news: News, again: bool = False) -> bool:
    """Whether the station has done with it. Only the enemy's being in sight breaks wireless silence."""
    if office.is_down(station):
        return False
    dispatch = drafted(office, station, news, office.world.minute)
    breaks_silence = news.kind == News.CONTACT and not again
    timed, silent = takes_time(office.theatre, office.world.minute), office.is_silent(station)
    if timed and silent and breaks_silence:
        dispatch.handling.means = Handling.WIRELESS
    if timed or not silent or breaks_silence or news.kind == News.SAILED:
        dispatch = air.hand_in(office, dispatch, Signal(news=news), again)
        intelligence.hear_report(office, dispatch, news)
    wanted = for_action(dispatch)
    return not wanted or any(each.reached for each in wanted)


def report_from_patrol(office: Office, patrol: Patrol, news: News, due_minute: int) -> None:
    """A submarine cannot send until she is on the surface (NWC E-14)."""
    dived = patrol.kind == Patrol.SUBMARINE and not patrol.in_port and takes_time(office.theatre, due_minute)
    dispatch = drafted(
        office, patrol.id, news, nightfall(office.theatre, patrol.zone, due_minute) if dived else due_minute
    )
    office.world.postdated.add(dispatch=dispatch, content=Signal(news=news, patrol_state=as_it_reports(patrol)))
