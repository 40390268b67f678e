"""The clauses of an order to a squadron."""

import re
from dataclasses import dataclass

from flagplot.command.reading.draft import ZONE, Clauses, Draft
from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Flight, Squadron
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.gas_pb2 import Dose
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules import gas
from flagplot.rules.air_targets import quarry_of
from flagplot.rules.aviation import Base, bases_on, squadrons_of
from flagplot.rules.catapults import smoker_of
from flagplot.rules.names import did_you_mean, listed, name_of, named
from flagplot.rules.signals.handling import tick
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import DAY_MIN

MISSIONS = "search, shadow, strike, escort, cover, attend or stand down"
MOST_ZONES = 24
_VERBS = {
    **dict.fromkeys(("search", "scout", "patrol", "reconnoitre"), Flight.SEARCH),
    **dict.fromkeys(("strike", "attack", "bomb"), Flight.STRIKE),
    "shadow": Flight.SHADOW,
    "escort": Flight.ESCORT,
    "cover": Flight.COVER,
    "attend": Flight.ATTEND,
}
_WORDS = (*_VERBS, "stand down", "at dawn", "daily", "by night", "bombs", "torpedoes", "wireless silence")

_AGENTS = {"gas": Dose.HS} | {
    name.lower(): agent for agent in gas.FROM_THE_AIR for name in (gas.AGENT_NAMES[agent], Dose.Agent.Name(agent))
}

CLAUSES = Clauses()


@dataclass
class AirDraft:
    theatre: Theatre
    picture: Picture
    base: Base
    squadron: Squadron
    order: AirOrder
    stands_down: bool = False
    all_planes: bool = False
    weapon: str = ""
    agent: Dose.Agent.ValueType = Dose.AGENT_UNSPECIFIED

    @property
    def make(self) -> Aircraft:
        return self.theatre.aircraft[self.squadron.aircraft]


def read(draft: AirDraft, words: str) -> None:
    """A name is a name, whatever else it might be read as."""
    if draft.order.mission and named(words, draft.theatre.board.ports):
        _somewhere(draft, words)
    elif not tick(draft.order.handling, words, in_a_route=True):
        reader, match = next((reader, m) for pattern, reader in CLAUSES if (m := pattern.fullmatch(words)))
        reader(draft, *match.groups())


@CLAUSES.clause(r"stand ?down|recall|cancel|return(?: to base)?|home")
def _stand_down(draft: AirDraft) -> None:
    """At the end of a route, "home" only says what every flight does."""
    draft.stands_down = True


@CLAUSES.clause(r"(?:with )?(\d{1,4}|all)(?: (?:planes?|aircraft|seaplanes?|aeroplanes?|airships?))")
def _planes(draft: AirDraft, count: str) -> None:
    draft.all_planes, draft.order.planes = not count.isdigit(), int(count) if count.isdigit() else 0
    if count.isdigit() and not int(count):
        raise Illegal('A flight needs at least one aircraft. To fly none, write "stand down".')


@CLAUSES.clause(r"(?:with )?(?:(bombs)|torpedo(?:e?s)?)")
def _weapon(draft: AirDraft, bombs: str | None) -> None:
    draft.weapon = "bombs" if bombs else "torpedoes"


@CLAUSES.clause(r"(?:with )?smoke")
def _smoke(draft: AirDraft) -> None:
    if not (smoker := smoker_of(draft.make)):
        raise Illegal(f"The {draft.make.name} cannot be rigged to lay a smoke curtain (NWC J-27).")
    draft.order.load.smoke_lb = smoker.tanks_lb


@CLAUSES.clause(rf"(?:with )?({'|'.join(_AGENTS)})(?: gas)? (bombs|spray)")
def _gas(draft: AirDraft, agent: str, weapon: str) -> None:
    """NWC K-5(a)."""
    if not gas.in_force(draft.theatre):
        raise Illegal(f"{name_of(draft.squadron.id)} cannot carry that: {gas.NOT_IN_FORCE}.")
    if weapon.lower() == "spray" and draft.make.bomb_lb < gas.SPRAY_TANK_LB:
        raise Illegal(f"A spray tank needs a rack for a 500 lb bomb, and the {draft.make.name} has none (NWC K-3).")
    draft.weapon, draft.agent = weapon.lower(), _AGENTS[agent.lower()]


@CLAUSES.clause(r"(?:at |from )?(\d{1,3},\d{3}|\d{1,6}) ?(?:ft|feet)")
def _altitude(draft: AirDraft, feet: str) -> None:
    draft.order.altitude_ft = int(feet.replace(",", ""))
    if draft.order.altitude_ft < 100:
        raise Illegal("A flight keeps to 100 feet or more.")


@CLAUSES.clause(r"(?:at )?(?:dawn|sunrise|first light)")
def _at_dawn(draft: AirDraft) -> None:
    draft.order.at_dawn = True


@CLAUSES.clause(r"(?:launch )?at (\d\d)[:.]?(\d\d)")
def _at_an_hour(draft: AirDraft, hours: str, minutes: str) -> None:
    if int(hours) > 23 or int(minutes) > 59:
        raise Illegal(f"{hours}{minutes} is no time of day. Write it from 0000 to 2359.")
    draft.order.launch_at = hours + minutes


@CLAUSES.clause(r"daily|(?:every|each) (?:day|morning)")
def _daily(draft: AirDraft) -> None:
    draft.order.daily = True


@CLAUSES.clause(r"(?:by|at) night|day (?:and|or) night")
def _by_night(draft: AirDraft) -> None:
    draft.order.by_night = True


@CLAUSES.clause(r"(?:with )?flares")
def _flares(draft: AirDraft) -> None:
    draft.order.flares = draft.order.by_night = True


@CLAUSES.clause(r"(?:(?:strike|attack) )?on (?:report|sight|contact)")
def _on_report(draft: AirDraft) -> None:
    _mission(draft, "strike", None)
    draft.order.on_report = True


@CLAUSES.clause(r"(?:wireless|radio) silence")
def _silence(draft: AirDraft) -> None:
    draft.order.wireless_silence = True


@CLAUSES.clause(r"for (\d{1,5}) ?(h|hours?|min|minutes?|turns?)")
def _stay(draft: AirDraft, count: str, unit: str) -> None:
    draft.order.stay_min = int(count) * {"h": 60, "m": 1, "t": 240}[unit[0].lower()]
    if not 0 < draft.order.stay_min <= 10 * DAY_MIN:
        raise Illegal("A flight can be told to stay from 1 minute to 10 days. Leave it out to stay while fuel lasts.")


@CLAUSES.clause(rf"({'|'.join(_VERBS)})\b(?: (?:over|for|to|on))?(?: (.+))?")
def _mission(draft: AirDraft, verb: str, rest: str | None) -> None:
    """A search that ends in "shadow" is a shadow by that route."""
    order, mission = draft.order, _VERBS[verb.lower()]
    searching_to_shadow = order.mission == Flight.SEARCH and mission == Flight.SHADOW
    if order.mission not in (Flight.MISSION_UNSPECIFIED, mission) and not searching_to_shadow:
        raise Illegal(f"A flight has one mission. Give {name_of(order.squadron)} a second line for a second flight.")
    order.mission = mission
    if verb.lower() == "bomb":
        draft.weapon = "bombs"
    if rest:
        _objects(draft, rest)


@CLAUSES.clause(r"(.+)")
def _objects(draft: AirDraft, typed: str) -> None:
    """One name, or zones with only spaces between, and perhaps a clause that has lost its comma."""
    order = draft.order
    if not order.mission:
        hint = did_you_mean(typed.split()[0], _WORDS)
        raise Illegal(f"Begin with what {name_of(order.squadron)} is to do: {MISSIONS}.{hint}")
    fleets = {name_of(force.fleet.id): force.fleet.id for force in draft.picture.forces}
    tail = re.fullmatch(r"(.+?) (at .+|daily|(?:every|each) .+|by night|with .+|for \d.+)", typed, re.IGNORECASE)
    if order.mission in (Flight.COVER, Flight.ATTEND) and (fleet := named(typed, fleets)):
        order.fleet = fleets[fleet]
    elif tail and not named(typed, draft.theatre.board.ports):
        _objects(draft, tail[1])
        read(draft, tail[2])
    elif order.mission == Flight.ESCORT:
        _escorted(draft, typed)
    elif re.fullmatch(rf"{ZONE}(?: (?:and )?{ZONE})+", typed, re.IGNORECASE):
        for zone in re.findall(rf"\b{ZONE}", typed, re.IGNORECASE):
            _somewhere(draft, zone)
    else:
        _somewhere(draft, typed)


def _escorted(draft: AirDraft, typed: str) -> None:
    station = draft.base.station
    here = (each for base, each in squadrons_of(bases_on(draft.picture)) if base.station.id == station.id)
    makes = draft.theatre.aircraft
    armed = {
        name_of(each.id): each.id
        for each in here
        if each.id != draft.squadron.id and (makes[each.aircraft].bombs or makes[each.aircraft].torpedo)
    }
    if not (name := named(typed, armed)):
        choice = f"Those that can strike are {listed(list(armed))}." if armed else "No other there can strike."
        raise Illegal(f'An escort goes with a squadron of {name_of(station.id)}, and "{typed}" is not one. {choice}')
    draft.order.escorted = armed[name]


def _somewhere(draft: AirDraft, typed: str) -> None:
    """Zones are flown over in turn. A port or a contact ends the route, so a port on the way stands for its zone."""
    order, ports = draft.order, draft.theatre.board.ports
    if order.HasField("quarry"):
        raise Illegal(f"Contact {order.quarry.contact} must come last, after any zones on the way.")
    if order.place:
        order.zones.append(ports[order.place].zone)
        order.ClearField("place")
    if len(order.zones) >= MOST_ZONES:
        raise Illegal(f"A flight may be given {MOST_ZONES} zones. It flies straight between them, so name the corners.")
    if place := named(typed, ports):
        order.place = place
    elif contact := re.fullmatch(r"(?:contact|track) ?(?:no\.? ?|#)?(\d{1,6})", typed, re.IGNORECASE):
        _contact(draft, int(contact[1]))
    elif re.fullmatch(ZONE, typed, re.IGNORECASE):
        order.zones.append(Draft(draft.theatre, draft.picture, Fleet(), {}).zone_named(typed))
    else:
        fleets = [name_of(force.fleet.id) for force in draft.picture.forces]
        if named(typed, fleets):
            raise Illegal(f"{typed} is your own fleet, which aircraft can only cover or attend.")
        hint = did_you_mean(typed, [*ports, *fleets, *_WORDS]) or " Write a zone such as N12, a port, or: contact 1."
        raise Illegal(f'"{typed}" is not a place on the chart or an order.{hint}')


def _contact(draft: AirDraft, number: int) -> None:
    contacts = {each.number: each for each in draft.picture.contacts}
    if number not in contacts:
        known = f"The latest are {listed([str(each) for each in sorted(contacts)[-5:]])}" if contacts else "It has none"
        raise Illegal(f"Your chart has no contact {number}. {known}.")
    draft.order.quarry.CopyFrom(quarry_of(contacts[number]))
