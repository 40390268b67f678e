"""Once a month, on a day that nobody knows, an event from the secret table befalls one side (NCC 4.24)."""

from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Objective
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.world_pb2 import Incident
from flagplot.logistics.victory import score_of
from flagplot.rules.names import listed, name_of, side_of
from flagplot.rules.notation import objective_words
from flagplot.rules.scene import Scene
from flagplot.sea.units import DAY_MIN, TURN_MIN, TURNS_A_DAY, TURNS_A_MONTH

# So that even the last month's event has time to matter.
_LATEST_DAY = 20


def draw(scene: Scene) -> None:
    """At the end of a turn."""
    month, turn_of_month = divmod(scene.world.minute // TURN_MIN, TURNS_A_MONTH)
    hat = [each for each in scene.world.incidents if not each.drawn_minute]
    day = scene.dice.roll(_LATEST_DAY, "day of the event", month)
    if not hat or turn_of_month != day.result * TURNS_A_DAY:
        return
    lot = scene.dice.roll(len(hat), "event", month)
    incident, rolls = hat[lot.result - 1], [day, lot]
    text = befall(scene, incident, rolls)
    summary = f"{scene.theatre.sides[incident.side].name}: {text}"
    terms = [
        Term(rule="NCC 4.24", label="day of the month", value=f"{day.result}, of the first {_LATEST_DAY}"),
        Term(rule="NCC 4.24", label="events left in the hat", value=str(len(hat))),
    ]
    scene.record(Event.INCIDENT_DRAWN, summary, incident.side, rule="NCC 4.24", terms=terms, rolls=rolls)


def befall(scene: Scene, incident: Incident, rolls: list[Roll]) -> str:
    """Returns what the side is told, and adds to `rolls` any that are made."""
    # Minute 0 would mean that it was still in the hat.
    incident.drawn_minute = max(1, scene.world.minute)
    until = scene.theatre.date_and_time(scene.world.minute + incident.days * DAY_MIN)
    demand, sequel = None, f"This lasts until {until}." if incident.effect else ""
    if incident.effect == Incident.WITHDRAWAL:
        sequel = _withdraw(scene, incident, rolls)
    elif incident.effect == Incident.DEMAND:
        demand = Objective(by_minute=scene.world.minute + incident.days * DAY_MIN)
        demand.MergeFrom(incident.objective)
        score_of(scene, incident.side).objectives.append(demand)
        sequel = f"You are to {objective_words(demand)} by {until}, for {demand.points} points."
    text = f"{incident.text} {sequel}".strip()
    scene.tell(incident.side, News.EVENT, text, demand=demand)
    return text


def _withdraw(scene: Scene, incident: Incident, rolls: list[Roll]) -> str:
    """Only ships in harbour are called on, so that the order tells nothing of those at sea."""
    fit = [
        ship
        for fleet in scene.world.fleets
        for ship in fleet.ships
        if fleet.port
        and side_of(ship.id) == incident.side
        and scene.theatre.class_of(ship).type == incident.ship_type
        and not (ship.upkeep.absent_turns or ship.upkeep.queued or any(each.ship == ship.id for each in fleet.leaders))
    ]
    lots = {ship.id: scene.dice.roll(1_000, "called away", ship.id) for ship in fit}
    rolls += lots.values()
    going = sorted(fit, key=lambda ship: (lots[ship.id].result, ship.id))
    del going[incident.ships :]
    for ship in going:
        ship.upkeep.absent_turns, ship.upkeep.absence = incident.days * TURNS_A_DAY, "on other service"
    if not going:
        return "You have none in harbour to spare."
    return f"{listed([name_of(ship.id) for ship in going])} will be away for {incident.days} days."
