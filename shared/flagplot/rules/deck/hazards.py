"""Rolling for each plane as it takes off, flies and lands.

Each function logs its dice, takes the losses from the flight, and gives what the flight's base would report of them.
"""

from flagplot.engine.v1.aircraft_pb2 import Flight, Squadron
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.deck import risks
from flagplot.rules.deck.deck import Deck, Gear
from flagplot.rules.deck.limits import why_not_land
from flagplot.rules.deck.risks import Risk
from flagplot.rules.luck import feared
from flagplot.rules.names import counted, name_of
from flagplot.rules.scene import Scene


def take_off(scene: Scene, deck: Deck, squadron: Squadron, flight: Flight) -> str:
    """Those that merely fail to rise go back to the squadron."""
    wrecked = _run(scene, deck, flight, risks.of_taking_off(deck), "wrecked in taking off")
    before = flight.planes
    chance = risks.of_not_rising(deck)
    open_sea = [Risk("NWC J-19(d)", "taking off in the open sea", chance)] if chance else []
    stayed = _run(scene, deck, flight, open_sea, "unable to rise from the sea")
    squadron.planes += before - flight.planes
    return _joined(wrecked, stayed)


def on_the_way(scene: Scene, deck: Deck, flight: Flight) -> str:
    """The hazards of the whole flight are rolled at its end (ruling R113). If none is left, there is none to tell."""
    attacked = flight.mission == Flight.STRIKE and not flight.HasField("load")
    full_speed_min = deck.house.whole("attack_min") if attacked else 0
    overhead = bool(deck.fleet and deck.fleet.id == flight.order.fleet)
    flown_min = deck.minute - flight.launched_minute
    flown = risks.of_the_flight(deck, flown_min, full_speed_min, flight.rendezvous_changes, overhead)
    return _run(scene, deck, flight, flown, "lost on the way")


def land(scene: Scene, deck: Deck, flight: Flight) -> str:
    if why := why_not_land(deck):
        return _lose_all(scene, flight, deck.minute, f"lost, because {why}", "NWC J-3")
    armed = deck.gear == Gear.FLIGHT_DECK and (flight.load.bombs or flight.load.torpedo)
    jettisoned = f"{'Torpedoes' if flight.load.torpedo else 'Bombs'} jettisoned before landing (NWC J-9)."
    wrecked = _run(scene, deck, flight, risks.of_landing(deck), "wrecked in landing")
    return _joined(jettisoned if armed else "", wrecked)


def ride_out(scene: Scene, flight: Flight, weather: Weather) -> str:
    """NCC 11.73. Under NW a gale strikes only those that try to land."""
    if weather.state != Weather.GALE or scene.theatre.setting.preset == Setting.NW or not flight.planes:
        return ""
    return _lose_all(scene, flight, scene.world.minute, "lost in a gale", "NCC 11.73")


def _run(scene: Scene, deck: Deck, flight: Flight, hazards: list[Risk], fate: str) -> str:
    if not hazards or not flight.planes:
        return ""
    chance, tries = risks.together(hazards), flight.planes
    rolled = [scene.dice.chance(chance, "flying", fate, flight.id, plane) for plane in range(tries)]
    lost = sum(came for came, _ in rolled)
    flight.planes -= lost
    text = f"{_share(flight, lost, tries)} {fate}."
    terms = [Term(rule=risk.rule, label=risk.label, value=f"{100 * risk.chance:.2f}%") for risk in hazards]
    terms.append(Term(rule=deck.house.citation, label="each plane's chance", value=f"{100 * chance:.2f}%"))
    scene.record(
        Event.FLYING_RISKED,
        f"{name_of(flight.squadron)}: {text}",
        flight.id,
        minute=deck.minute,
        at=flight.at,
        rule=hazards[0].rule,
        terms=terms,
        rolls=[roll for _, roll in rolled],
        expectations=[feared(flight.id, "flying accidents", chance, lost, tries)],
    )
    return text[0].upper() + text[1:] if lost else ""


def _lose_all(scene: Scene, flight: Flight, minute: int, fate: str, rule: str) -> str:
    text = f"{_share(flight, flight.planes, flight.planes)} {fate}."
    terms = [Term(rule=rule, label="in the air", value=counted(flight.planes, "plane"))]
    summary = f"{name_of(flight.squadron)}: {text}"
    scene.record(Event.FLYING_LOST, summary, flight.id, minute=minute, at=flight.at, rule=rule, terms=terms)
    flight.planes = 0
    return text[0].upper() + text[1:]


def _share(flight: Flight, lost: int, of: int) -> str:
    if lost == of:
        return f"the {flight.aircraft} was" if of == 1 else "both were" if of == 2 else f"all {of} were"
    return f"{lost or 'none'} of {of} {'was' if lost <= 1 else 'were'}"


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
