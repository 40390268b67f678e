"""A place changes hands, with its guns and whatever lies in it. Its late owner hears when he can (ruling R167)."""

from collections.abc import Sequence
from typing import NamedTuple

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.troops_pb2 import Ashore, Capture, Troops
from flagplot.logistics.field import seen_by
from flagplot.logistics.refits import REFITTING
from flagplot.logistics.sinking import Sinking, sink_together
from flagplot.logistics.victory import close_holds, violate
from flagplot.rules.harbours import stand_off
from flagplot.rules.names import counted, listed, name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.rules.speed import passage_speed_kt
from flagplot.rules.troops import take_in
from flagplot.sea.units import TURN_MIN


class Taken(NamedTuple):
    # For the captors: what they can add to a belief, and sentences on what they found.
    news: Ashore
    spoils: str


def take(scene: Scene, captors: Troops, how: str, prisoners: Sequence[Troops] = ()) -> Taken:
    world, house, side, place = scene.world, scene.theatre.house["troops"], side_of(captors.id), captors.place
    loser, port = scene.theatre.enemy_of(side), scene.theatre.board.ports[place]
    capture = Capture(place=place, side=side, minute=world.minute)
    close_holds(scene, place)
    take_in(world.ashore, Ashore(captures=[capture]))
    scene.theatre = scene.theatre.as_held(world.ashore.captures)
    violate(scene, captors, place)
    heard, roll = scene.dice.chance(house["last_word_pct"] / 100, "last word", place, captors.id, captors.men)
    silence = f"missed after {counted(house.whole('missed_after_turns'), 'turn')}"
    terms = [Term(rule=house.citation, label="a last message", value="got away" if heard else f"none; {silence}")]
    summary = f"{name_of(captors.id)} took {place} {how}."
    event = len(scene.outcome.events)
    scene.record(Event.PLACE_TAKEN, summary, captors.id, at=port.at, rule="WO ch. III", terms=terms, rolls=[roll])
    spoils = [*_take_the_guns(scene, capture), *_clear_the_harbour(scene, capture), *_overrun_airfields(scene, capture)]
    scene.outcome.events[event].terms.extend(Term(rule=house.citation, label="found", value=each) for each in spoils)
    theirs = Ashore(captures=[capture], troops=prisoners)
    if heard:
        theirs.enemy.append(seen_by(scene, loser, place))
        fate = f" {listed([name_of(each.id) for each in prisoners])} must surrender." * bool(prisoners)
        scene.tell(loser, News.CAPTURE, f"From {place}: the enemy is in the town.{fate}", zone=port.zone, ashore=theirs)
    else:
        go_silent(scene, loser, place, theirs)
    ours = Ashore(captures=[capture], enemy=[seen_by(scene, side, place)])
    return Taken(ours, f" Found there: {listed(spoils)}." * bool(spoils))


def go_silent(scene: Scene, side: str, place: str, lost: Ashore) -> None:
    """What is lost without a word is missed in time."""
    theatre, minute = scene.theatre, scene.world.minute
    if names := [*(each.place for each in lost.captures), *(name_of(each.id) for each in lost.troops)]:
        due_minute = minute + theatre.house["troops"].whole("missed_after_turns") * TURN_MIN
        text = f"Nothing has been heard of {listed(names, 'or')} since {theatre.date_and_time(minute)}. "
        text += f"{'They' if names[1:] else 'It'} must be given up for lost."
        news = News(kind=News.CAPTURE, minute=due_minute, text=text, zone=theatre.board.ports[place].zone, ashore=lost)
        scene.outcome.observations.add(station=side, news=news, due_minute=due_minute)


def _take_the_guns(scene: Scene, capture: Capture) -> list[str]:
    batteries = [each for each in scene.world.shore_batteries if each.place == capture.place]
    found = sum(battery.guns for battery in batteries)
    for battery in batteries:
        battery.owner = capture.side
        battery.guns = battery.guns * scene.theatre.house["troops"].whole("guns_taken_pct") // 100
    return [f"{counted(found, 'gun')} ({sum(battery.guns for battery in batteries)} fit to serve)"] * bool(found)


def _overrun_airfields(scene: Scene, capture: Capture) -> list[str]:
    """Aircraft on the ground are destroyed, and those in the air must find another base."""
    stations = scene.world.air_stations
    overrun = [each for each in stations if each.port == capture.place and side_of(each.id) != capture.side]
    planes = sum(squadron.planes for station in overrun for squadron in station.squadrons)
    for station in overrun:
        stations.remove(station)
    return [f"{planes} aircraft burnt"] * bool(planes)


def _clear_the_harbour(scene: Scene, capture: Capture) -> list[str]:
    """Ships that can steam slip their cables, and the rest are scuttled."""
    fleets = [each for each in scene.world.fleets if each.port == capture.place and side_of(each.id) != capture.side]
    how, working = f"was scuttled when {capture.place} fell", {"rule": scene.theatre.house["troops"].citation}
    scuttled = [Sinking(f, ship, how, working) for f in fleets for ship in f.ships if _cannot_sail(scene, ship)]
    for fleet in fleets:
        _slip(scene, fleet, capture)
    sink_together(scene, scuttled)
    return [f"{counted(len(scuttled), 'ship')} scuttled"] * bool(scuttled)


def _cannot_sail(scene: Scene, ship: Ship) -> bool:
    in_dock = ship.upkeep.turns_in_hand or ship.upkeep.absence == REFITTING
    return bool(in_dock) or not passage_speed_kt(scene.theatre, ship)


def _slip(scene: Scene, fleet: Fleet, capture: Capture) -> None:
    stand_off(fleet, scene.world.minute)
    if not all(_cannot_sail(scene, ship) for ship in fleet.ships):
        summary = f"{name_of(fleet.id)} slipped from {capture.place} as it fell."
        terms = [Term(rule=scene.theatre.house["troops"].citation, label="the harbour", value="in the enemy's hands")]
        scene.record(Event.FLEET_SAILED, summary, fleet.id, at=fleet.at, rule=terms[0].rule, terms=terms)
        text = f"{capture.place} has fallen. Have slipped, and put to sea."
        scene.tell(fleet.id, News.CAPTAINS_DECISION, text, zone=fleet.zone, ashore=Ashore(captures=[capture]))
