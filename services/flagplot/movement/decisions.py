"""Putting the captains' decisions into effect, and setting every fleet its legs for the turn."""

from collections.abc import Iterable, Sequence

from flagplot.engine.v1.command_pb2 import Decision
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Detachment
from flagplot.engine.v1.picture_pb2 import News
from flagplot.movement.tactical import battles, outside
from flagplot.movement.tactical.cruising import set_on_board
from flagplot.rules.departure import Change, Departure
from flagplot.rules.names import CAPTAINS_REASON, listed, name_of
from flagplot.rules.notation import order_line, plot_words, standing_words
from flagplot.rules.organisation import part, stations_besides_fleets
from flagplot.rules.passage import lie_still
from flagplot.rules.plotting import obey
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import point


def carry_out(scene: Scene, decisions: Iterable[Decision]) -> None:
    for decision in decisions:
        _carry_out(scene, scene.fleets[decision.fleet], decision)
    outside.hold(scene)
    _get_under_way(scene)


def _carry_out(scene: Scene, fleet: Fleet, decision: Decision) -> None:
    if decision.HasField("order"):
        terms = [Term(rule="NCC 5.1", label="the plot had been", value=plot_words(fleet.plot) or "none")]
        reasons = (news.text for news in decision.news if news.kind != News.ORDER)
        terms += [Term(rule="NCC 5.1", label=CAPTAINS_REASON, value=reason) for reason in reasons]
        obey(fleet, decision.order)
        terms.append(Term(rule="NCC 5.1", label="standing orders", value=standing_words(fleet.standing)))
        if decision.independent:
            fleet.ClearField("parent")
        scene.record(Event.PLOT_CHANGED, order_line(decision.order), fleet.id, at=fleet.at, rule="NCC 5.1", terms=terms)
    for news in decision.news:
        scene.outcome.observations.add(station=fleet.id, news=news)
    fleet.ClearField("cons")
    if decision.bridge:
        fleet.cons.extend(decision.cons)
        battles.go_into_action(scene, fleet)
    elif fleet.pace == Fleet.IN_ACTION:
        battles.leave_action(fleet)
    elif decision.turn_back:
        _turn_back(scene, fleet)
    elif decision.at_once:
        del fleet.legs[:]
    for detachment in decision.detachments:
        _detach(scene, fleet, detachment)


def _turn_back(scene: Scene, fleet: Fleet) -> None:
    """NCC 13.24."""
    board = scene.theatre.board
    lie_still(fleet, scene.world.minute)
    fleet.legs[0].path.extend(map(point, board.track(fleet.at, board.zones[fleet.zone].sea_point)[1:]))


def _detach(scene: Scene, fleet: Fleet, detachment: Detachment) -> None:
    """By the captain's own decision. His flag stays with the fleet."""
    if fleet.leaders and (staying := [ship for ship in fleet.ships if ship.id not in detachment.ships]):
        commander = fleet.leaders[0]
        commander.ship = staying[0].id if commander.ship in detachment.ships else commander.ship
    if parted := part(fleet, detachment, [*scene.fleets, *stations_besides_fleets(scene.world)]):
        parted.parent = fleet.id
        battles.part_company(scene, fleet, scene.add_fleet(parted))
        _log_parting(scene, Change(fleet, parted), "the captain's own decision")


def _get_under_way(scene: Scene) -> None:
    ports = {fleet.id: fleet.port for fleet in scene.world.fleets}
    departure = Departure(scene.theatre, scene.world.fleets, stations_besides_fleets(scene.world))
    departure.get_under_way(scene.world.minute, scene.world.weather)
    for change in departure.changes:
        if change.joined:
            _log_joining(scene, change)
            scene.remove_fleet(change.other.id)
        else:
            ports[change.other.id] = ports[change.fleet.id]
            scene.add_fleet(change.other)
            _log_parting(scene, change, "being unable to sail" if change.left_behind else "the plot")
    _re_form(scene, departure.changes)
    for fleet in scene.world.fleets:
        if ports[fleet.id] and not fleet.port:
            del fleet.wake[:]
            summary = f"{name_of(fleet.id)} sailed from {ports[fleet.id]}."
            terms = [Term(rule="NCC 5.1", label="plot", value=plot_words(fleet.plot))]
            scene.record(Event.FLEET_SAILED, summary, fleet.id, at=fleet.at, rule="NCC 5.1", terms=terms)
            scene.tell(fleet.id, News.SAILED, f"Sailed from {ports[fleet.id]}.", zone=fleet.zone)


def _re_form(scene: Scene, changes: Sequence[Change]) -> None:
    """Fleets may divide and combine on a board, under the eyes of an enemy whom they have not seen."""
    changed = {fleet.id for change in changes for fleet in (change.fleet, change.other)}
    for battle in scene.world.battles:
        on_board = sorted(changed.intersection(battle.fleets))
        for fleet_id in on_board:
            battles.take_off_board(battle, fleet_id)
        for fleet in (scene.fleets[fleet_id] for fleet_id in on_board if fleet_id in scene.fleets):
            battle.fleets.append(fleet.id)
            set_on_board(scene, battle, fleet, fleet.at)


def _log_parting(scene: Scene, change: Change, cause: str) -> None:
    fleet, parted = change.fleet, change.other
    ships, name = listed([name_of(ship.id) for ship in parted.ships]), name_of(parted.id)
    deed = (
        f"stayed at {parted.port}, unfit to sail" if change.left_behind else f"parted company from {name_of(fleet.id)}"
    )
    summary = f"{ships} {deed}{'' if ships == name else f', as {name}'}."
    terms = [
        Term(rule="NCC 5.24", label="by", value=cause),
        Term(rule="NCC 5.1", label=f"the plot of {name}", value=plot_words(parted.plot) or "none"),
    ]
    scene.record(Event.FLEET_DIVIDED, summary, fleet.id, parted.id, at=fleet.at, rule="NCC 5.24", terms=terms)
    others = [each for ship in parted.ships if (each := name_of(ship.id)) != name]
    signal = f"{deed[0].upper()}{deed[1:]}{f', with {listed(others)}' * bool(others)}."
    scene.tell(parted.id, News.ORGANISATION, signal, zone=fleet.zone)


def _log_joining(scene: Scene, change: Change) -> None:
    host, summary = change.fleet, f"{name_of(change.other.id)} joined {name_of(change.fleet.id)}."
    terms = [Term(rule="NCC 5.21", label="both were in", value=host.port or host.zone)]
    scene.record(Event.FLEETS_COMBINED, summary, host.id, change.other.id, at=host.at, rule="NCC 5.21", terms=terms)
    scene.tell(host.id, News.ORGANISATION, f"Joined by {name_of(change.other.id)}.", zone=host.zone)
