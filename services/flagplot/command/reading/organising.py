"""The clauses that divide, combine and arrange fleets (NCC 3.0, 5.21, 5.24, 16.0, App. B)."""

import re

from flagplot.command.reading.draft import Clauses, Draft
from flagplot.command.reading.lines import Illegal
from flagplot.command.reading.spans import FOR_A_TIME, turns_in
from flagplot.engine.v1.orders_pb2 import CruisingStation, Detachment, Leader, Plot, Stage
from flagplot.rules.leaders import superiors
from flagplot.rules.names import did_you_mean, folded, name_of, named
from flagplot.sea.units import ZONE_YD

CLAUSES = Clauses()
_LONGEST_NAME = 60
_RESERVED = ("wake", "wakeme", "wakefor", "wakemefor", "memo", "memorandum", "flag", "flagto", "shiftflag")
_OFFSET = r"(\d{1,2},\d{3}|\d{1,6})(?: ?(?:yd|yards))?(?: to)? (ahead|astern|port|starboard)"


def _new_name(typed: str, what: str) -> str:
    if not folded(typed) or len(typed) > _LONGEST_NAME or re.search("[/:#,]", typed):
        raise Illegal(
            f"A {what}'s name needs a letter or a figure, at most {_LONGEST_NAME} characters, and no / : # or ,"
        )
    return typed


def free_fleet_name(draft: Draft, typed: str, example: str) -> str:
    name = _new_name(typed, "fleet")
    taken = [
        *(name_of(force.fleet.id) for force in draft.picture.forces),
        *(name_of(patrol.id) for patrol in draft.picture.patrols),
        *(mark.parting.name for mark in draft.marks),
        *(name_of(post.id) for post in draft.picture.posts),
        *(name_of(troops.id) for troops in draft.picture.ashore.troops),
    ]
    if named(name, taken) or folded(name) in _RESERVED or name.lower().startswith(("signal", "circuit ")):
        raise Illegal(f"The name {name} is taken. Give another, as in: {example}.")
    return name


@CLAUSES.clause(r"detach (.+?)(?: as (.+))?")
def _detach(draft: Draft, typed: str, name: str | None) -> None:
    ships = draft.ships_named(typed)
    if len(ships) == len(draft.ships):
        raise Illegal(f"That is the whole of {name_of(draft.fleet.id)}. Give the fleet itself the order.")
    name = free_fleet_name(draft, name or name_of(ships[0]), f"detach {typed} as Force B")
    draft.mark(Stage.DIVIDE, draft.zone)
    draft.marks[-1].parting.CopyFrom(Detachment(name=name, ships=ships))


@CLAUSES.clause(r"transfer (.+) to (.+)")
def _transfer(draft: Draft, typed: str, to: str) -> None:
    host = draft.friend_named(to)
    if not draft.port or host.port != draft.port:
        raise Illegal(f"Ships are transferred in port. Write: detach {typed} as Force B, and then Force B: join {to}.")
    _detach(draft, typed, None)
    joining = Plot(mission=Plot.INTERCEPT, stages=[Stage(task=Stage.JOIN, zone=draft.zone, place=host.id)])
    draft.marks[-1].parting.plot.CopyFrom(joining)


@CLAUSES.clause(rf"(?:join|combine with) (.+?){FOR_A_TIME}")
def _join(draft: Draft, typed: str, count: str | None, unit: str | None) -> None:
    """A fleet that is to stay in port is sought there, and any other wherever the plot has got to."""
    if count and not unit and named(f"{typed} {count}", map(name_of, draft.friends)):
        typed, count = f"{typed} {count}", None
    host = draft.friend_named(typed)
    if (
        host.port
        and all(stage.task in (Stage.WAIT, Stage.DIVIDE) for stage in host.plot.stages)
        and draft.port != host.port
    ):
        draft.mark(Stage.ENTER_PORT, host.zone, host.port)
    usual = draft.theatre.house["upkeep"].whole("rendezvous_turns")
    draft.mark(Stage.JOIN, draft.zone, host.id, times=turns_in(count, unit, usual))


@CLAUSES.clause(r"form (.+) (?:as|into) (.+)")
def _form(draft: Draft, typed: str, division: str) -> None:
    division = named(division, (ship.division for ship in draft.ships)) or _new_name(division, "division")
    for ship in draft.ships_named(typed):
        draft.order.postings.add(ship=ship, division=division)


@CLAUSES.clause(rf"station (.+?)((?: (?:and )?{_OFFSET})*)")
def _station(draft: Draft, typed: str, offsets: str, *_: str) -> None:
    divisions = [*(ship.division for ship in draft.ships), *(posting.division for posting in draft.order.postings)]
    if not (offsets and (division := named(typed, divisions))):
        example = f"station {divisions[-1]} 5000 ahead 2000 port"
        raise Illegal(f"Name a division and its place in yards from the flagship, as in: {example}.")
    station = CruisingStation(division=division)
    for figures, way in re.findall(_OFFSET, offsets.lower()):
        if (distance_yd := int(figures.replace(",", ""))) > ZONE_YD // 2:
            raise Illegal(f"A division keeps within {ZONE_YD // 2:,} yards of the flagship. To go farther, detach it.")
        station.ahead_yd += {"ahead": distance_yd, "astern": -distance_yd}.get(way, 0)
        station.starboard_yd += {"starboard": distance_yd, "port": -distance_yd}.get(way, 0)
    draft.order.formation.append(station)


def _leader_among(typed: str, leaders: list[Leader], where: str) -> Leader:
    """By his whole name, or by the end of it."""
    meant = [each for each in leaders if folded(each.name) == folded(typed)]
    meant = meant or [each for each in leaders if folded(typed) and folded(each.name).endswith(folded(typed))]
    if len(meant) != 1:
        hint = did_you_mean(typed, (each.name for each in leaders))
        raise Illegal(f'There is {"more than one" if meant else "no"} leader "{typed}" {where} (NCC 16.0).{hint}')
    return meant[0]


def _appointment(draft: Draft, typed: str) -> Leader:
    leader = _leader_among(typed, list(draft.fleet.leaders), f"with {name_of(draft.fleet.id)}")
    if all(each.name != leader.name for each in draft.order.leaders):
        draft.order.leaders.append(leader)
    return next(each for each in draft.order.leaders if each.name == leader.name)


@CLAUSES.clause(r"(?:shift )?(?:the )?flag (?:of (.+?) )?(?:in|to) (.+)")
def _flag(draft: Draft, typed: str | None, ship: str) -> None:
    commander = draft.fleet.leaders[0].name if draft.fleet.leaders else "in command"
    _appointment(draft, typed or commander).ship = draft.ships_named(ship)[0]


@CLAUSES.clause(r"(.+) reports to (.+)")
def _reports(draft: Draft, typed: str, superior: str) -> None:
    leader, all_leaders = (
        _appointment(draft, typed),
        [each for fleet in draft.friends.values() for each in fleet.leaders],
    )
    to_nobody = folded(superior) in ("admiralty", "theadmiralty")
    leader.reports_to = "" if to_nobody else _leader_among(superior, all_leaders, "on your side").name
    if leader.name in superiors(leader.name, [*all_leaders, *draft.order.leaders]):
        raise Illegal(f"That would have {leader.name} report, in the end, to himself (NCC 16.0).")


@CLAUSES.clause(r"repair (.+) first")
def _repair(draft: Draft, typed: str) -> None:
    ships = draft.ships_named(typed)
    if idle := [ship for ship in draft.ships if ship.id in ships and not ship.upkeep.queued]:
        raise Illegal(f"{name_of(idle[0].id)} is not waiting for repair in a dockyard (NCC App. B).")
    draft.order.repair_first.extend(ships)
