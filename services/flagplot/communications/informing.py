"""The last phase of a step: who saw what, who is told, and who may give orders."""

from collections.abc import Iterable

from flagplot.communications import (
    air,
    army,
    aviation,
    bridges,
    commanders,
    delivery,
    despatches,
    errors,
    forces,
    intelligence,
    knowledge,
    lookouts,
    overhearing,
    patrols,
    signals,
    stations,
    storm_warnings,
    strike_reports,
    umpire,
    windows,
)
from flagplot.communications.office import Office
from flagplot.engine.v1.communications_pb2 import InformRequest, InformResponse
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.movement_pb2 import FleetLookout
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.picture_pb2 import News, Observation
from flagplot.engine.v1.world_pb2 import Incident, Seat
from flagplot.rules.groups import each_loss
from flagplot.rules.names import name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.units import TURN_MIN, turn_of


def inform(theatre: Theatre, dice: Dice, request: InformRequest) -> InformResponse:
    office = Office(theatre, dice, request.world, request.pictures)
    world = office.world
    _clear_desks(office)
    for post, news in army.overrun_posts(office):
        knowledge.learn(office, post, news, "", world.minute)
    for seat, joined in stations.follow_changes(office):
        commanders.go_with_the_fleet(office, seat, joined)
    _carry_signals(office)
    air.strike_off_the_lost(office)
    commanders.follow_flags(office)
    overhearing.hear_jamming(office)
    _keep_lookouts(office, request.lookouts)
    _observe(office, request.observations)
    _close_actions(office)
    turn_is_over = world.minute % TURN_MIN == 0
    stranded = commanders.pass_on_commands(office) if turn_is_over else []
    signals.try_again(office, turn_is_over)
    if turn_is_over:
        aviation.try_again(office)
        army.try_again(office)
        _observe(office, army.flags_seen(office))
        intelligence.close_the_watch(office)
    _carry_signals(office)
    strike_reports.brief(office)
    if turn_is_over:
        _end_turn(office)
    _call_captains(office, turn_is_over)
    if world.HasField("result"):
        air.close_the_record(office)
        declare_result(office)
    reply = InformResponse(windows=[] if world.HasField("result") else _windows_due(office, turn_is_over, stranded))
    office.close(reply.tidings)
    return reply


def _windows_due(office: Office, turn_is_over: bool, stranded: Iterable[Seat]) -> list[Window]:
    due = []
    if turn_is_over:
        company = {seat.id: commanders.company_of(office, seat) for seat in office.world.seats}
        due = windows.open_due(office, storm_warnings.issue(office), company)
        due += [windows.last_word(office, seat) for seat in stranded]
    return [*due, *bridges.open_due(office, [window.seat for window in due]), *umpire.open_due(office)]


def _carry_signals(office: Office) -> None:
    for dispatch in air.send_postdated(office):
        intelligence.hear_message(office, dispatch, turn_of(office.world.minute - 1))
    air.work(office)
    delivery.deliver(office)


def _clear_desks(office: Office) -> None:
    """The captains have acted on what they had."""
    for station in office.world.attending:
        picture = office.revise(station)
        for dealt_with in ("orders", "fresh", "lookout", "signals"):
            picture.ClearField(dealt_with)


def _keep_lookouts(office: Office, kept: Iterable[FleetLookout]) -> None:
    for each in kept:
        if each.fleet in office.fleets:
            lookouts.keep_lookout(office, office.fleets[each.fleet], each.lookout)
    _pass_on_own_notes(office)


def _close_actions(office: Office) -> None:
    for fleet in office.world.fleets:
        picture = office.pictures[fleet.id]
        if not picture.HasField("action"):
            continue
        still_on = fleet.pace == Fleet.IN_ACTION or picture.lookout.sightings
        if office.world.HasField("result") or not still_on:
            despatches.write_despatch(office, fleet)
    _pass_on_own_notes(office)


def _pass_on_own_notes(office: Office) -> None:
    notes = list(office.outcome.observations)
    office.outcome.ClearField("observations")
    _observe(office, notes)


def _observe(office: Office, observations: Iterable[Observation]) -> None:
    """A fleet that has gone down with its last ship tells nobody."""
    minute = office.world.minute
    for observation in observations:
        station, news = observation.station, observation.news
        if station in office.theatre.sides:
            from_the_shore = news.kind == News.COAST_WATCH or news.HasField("ashore")
            tell = office.pass_on_from_the_shore if from_the_shore else office.announce
            tell(station, news, observation.due_minute or minute)
        elif station in office.patrols:
            signals.report_from_patrol(office, office.patrols[station], news, observation.due_minute or minute)
        elif station in office.flights or station in office.air_stations:
            aviation.report(office, station, news)
        elif station in office.troops:
            army.report(office, station, news)
        elif station in office.fleets:
            knowledge.learn(office, station, news, station, minute)
            picture = office.revise(station)
            picture.fresh.append(news)
            if picture.HasField("action") and news.HasField("loss"):
                picture.action.sinkings.extend(each_loss(news.loss))
            # Damage in action waits for the despatch, which counts only what came after the first move.
            waits = news.kind == News.DAMAGE and picture.HasField("action") and picture.action.began_minute < minute
            if news.kind == News.BRIDGE or waits:
                bridges.overhear(office, station, news)
            else:
                signals.report(office, station, news)


def _end_turn(office: Office) -> None:
    world = office.world
    errors.drift(office)
    _issue_plans(office)
    for station in [station for side in office.theatre.sides for station in office.headquarters(side)]:
        forces.muster(office, station)
        aviation.muster(office, station)
        boats = list(patrols.muster(office, station))
        forces.take_stock(office, station)
        picture = office.revise(station)
        knowledge.forget_stale_contacts(picture)
        missing = [(e.zone, f"{name_of(e.id)} is overdue at {e.port}.") for e in forces.newly_overdue(picture)]
        missing += [(e.zone, f"{name_of(e.id)} must be given up for lost.") for e in forces.given_up(picture)]
        for zone, text in (*boats, *missing):
            news = News(kind=News.OVERDUE, minute=world.minute, text=text, zone=zone, of_scouting=(zone, text) in boats)
            knowledge.learn(office, station, news, "", world.minute)


def _issue_plans(office: Office) -> None:
    """Whoever is in harbour is handed the latest that is to be had ashore."""
    for side in office.theatre.sides:
        ashore = [each for each in (*office.posts, *office.fleets) if side_of(each) == side and office.is_ashore(each)]
        if ashore:
            latest = max((office.pictures[each].plan for each in ashore), key=lambda plan: plan.edition)
            for station in ashore:
                delivery.adopt(office, station, latest, office.world.minute)


def declare_result(office: Office) -> None:
    """With the table of events, which is a secret no longer (NCC 4.24)."""
    world, theatre = office.world, office.theatre
    tables = {side.name: [each for each in world.incidents if each.side == side.id] for side in theatre.setting.sides}
    told = [
        (News.EVENT, f"The events table had, for {side}: {' '.join(_fate(office, each) for each in table)}")
        for side, table in tables.items()
        if table
    ]
    for seat in world.seats:
        for kind, text in [*told, (News.RESULT, world.result.summary)]:
            office.log(seat.id, world.minute, "", News(kind=kind, minute=world.minute, text=text))


def _fate(office: Office, incident: Incident) -> str:
    when = f"Drawn at {office.theatre.date_and_time(incident.drawn_minute)}" if incident.drawn_minute else "Not drawn"
    return f"{incident.text} {when}."


def _call_captains(office: Office, turn_is_over: bool) -> None:
    del office.world.attending[:]
    held = office.held()
    for fleet in (fleet for fleet in office.world.fleets if fleet.id not in held):
        picture = office.pictures[fleet.id]
        has_news = picture.orders or picture.fresh or picture.HasField("lookout")
        under_way = fleet.plot.stages or not fleet.port
        if has_news or (turn_is_over and under_way) or not (fleet.legs or fleet.port):
            office.world.attending.append(fleet.id)
            forces.take_stock(office, fleet.id)
            knowledge.forget_stale_contacts(picture)
