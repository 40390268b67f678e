"""Orders to squadrons, checked on the Picture (NWC J-2, J-4; NCC 5.4, 14.0, 17.0)."""

import re
from collections.abc import Mapping
from itertools import pairwise

from flagplot.command.reading import air_clauses
from flagplot.command.reading.air_clauses import AirDraft
from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.aircraft_pb2 import Aircraft, AirOrder, Flight, Load
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Orders, Window
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules import flight_plans as plans
from flagplot.rules.air_notation import task_words
from flagplot.rules.airspace import country_below, is_neutral, neutral_land_between, way_through
from flagplot.rules.aviation import bases_on, mission_name, squadrons_of
from flagplot.rules.catapults import smoker_of
from flagplot.rules.gas import spray_tank
from flagplot.rules.leaders import commands
from flagplot.rules.names import listed, name_of, named
from flagplot.rules.signals.drafting import NO_SHIP_LEFT, bar_to_handling, is_cast_away
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid
from flagplot.sea.geometry import length_yd, position
from flagplot.sea.units import DAY_MIN, MILE_YD

MOST_ORDERS = 12
_BLASTING_LB, _BLAST_FT = 500, 400  # NWC J-21(c)
_BETWEEN_CLAUSES = re.compile(r"(?<!\d),|,(?!\d{3}\b)|[;→]|[-=]?>|\b(?:and )?then\b", re.IGNORECASE)
_SCOUTING = (Flight.SEARCH, Flight.SHADOW, Flight.ATTEND)


class AirOrders:
    def __init__(
        self, theatre: Theatre, picture: Picture, window: Window, orders: Orders, foreseen: Mapping[str, Fleet]
    ) -> None:
        """`foreseen` has the side's fleets as they would be with the other lines of these orders obeyed."""
        self._theatre, self._picture, self._window, self._orders = theatre, picture, window, orders
        self._foreseen = foreseen
        self._squadrons = {name_of(each.id): (base, each) for base, each in squadrons_of(bases_on(picture))}
        self._stations = {name_of(each.id): each for each in picture.air_stations}
        self.names = list(self._squadrons)

    def addressed(self, address: str) -> bool:
        return bool(named(address, [*self._squadrons, *self._stations]))

    def read(self, address: str, said: str) -> None:
        if station := self._stations.get(named(address, self._stations)):
            squadrons = listed([name_of(each.id) for each in station.squadrons])
            raise Illegal(f"{name_of(station.id)} is an air station, and orders go to its squadrons: {squadrons}.")
        base, squadron = self._squadrons[named(address, self._squadrons)]
        name = name_of(squadron.id)
        if not commands(self._window, base.station.seat):
            raise Illegal(f"{name} is not under your command.")
        if is_cast_away(self._picture):
            raise Illegal(NO_SHIP_LEFT)
        earlier = [each for each in self._orders.air if each.squadron == squadron.id]
        if len(earlier) == MOST_ORDERS:
            raise Illegal(f"A squadron may have {MOST_ORDERS} orders a window.")
        order = AirOrder(squadron=squadron.id, given_minute=self._picture.minute)
        draft = AirDraft(self._theatre, self._picture, base, squadron, order)
        for words in filter(None, (each.strip(" .") for each in _BETWEEN_CLAUSES.split(said))):
            air_clauses.read(draft, words)
        if not (order.mission or draft.stands_down):
            raise Illegal(f"Say what {name} is to do: {air_clauses.MISSIONS}. As in: {name}: search N12, at dawn.")
        if order.mission:
            self._complete(draft)
        elif any(field.name not in ("squadron", "given_minute", "handling") for field, _ in order.ListFields()):
            raise Illegal(f'"Stand down" takes nothing else. Give {name} its new work on a line of its own.')
        self._check_handling(draft)
        self._orders.air.append(order)

    def _check_handling(self, draft: AirDraft) -> None:
        handling = draft.order.handling
        if handling.execute_at or handling.executive:
            raise Illegal("To set the hour of a flight write, say: at 0630.")
        if bar := bar_to_handling(self._theatre, handling, task_words(draft.order)):
            raise Illegal(bar)

    def _complete(self, draft: AirDraft) -> None:
        order, make, name = draft.order, draft.make, name_of(draft.squadron.id)
        strength = draft.squadron.planes + sum(each.planes for each in draft.squadron.sorties)
        if not (strength or draft.squadron.crews.assembled_minutes):
            raise Illegal(f"{name} has no aircraft left.")
        if order.planes > max(strength, draft.squadron.crews.establishment):
            raise Illegal(f"{name} has only {strength}. Ask for fewer, or write: all planes.")
        _check_smokers(draft, strength)
        if order.mission in _SCOUTING and not (order.planes or draft.all_planes):
            order.planes = 1
        if order.altitude_ft > make.ceiling_ft:
            raise Illegal(f"The {make.name} cannot climb above {make.ceiling_ft:,} feet (NWC J-2).")
        if order.at_dawn and order.launch_at:
            raise Illegal('Give either an hour or "at dawn".')
        if order.stay_min and order.mission not in plans.LOITERING:
            raise Illegal("Only a shadow, cover or attend stays on station for a time.")
        if order.daily and order.HasField("quarry"):
            raise Illegal("A contact does not keep from day to day. Name its zone, or take out: daily.")
        _check_object(draft)
        _arm(draft)
        self._check_the_way(draft)

    def _check_the_way(self, draft: AirDraft) -> None:
        """A ship's flight waits until she is near enough, so it is enough that her plot will bring her there."""
        theatre, order, make, base = self._theatre, draft.order, draft.make, draft.base
        route = plans.route_of(theatre, order, self._picture.minute)
        if order.fleet and order.fleet != base.station.id:
            route = [position(next(each.fleet.at for each in self._picture.forces if each.fleet.id == order.fleet))]
        if not route:
            return
        starts = [position(base.station.at)]
        for fleet in filter(None, (base.fleet, base.fleet and self._foreseen.get(base.fleet.id))):
            starts += [position(theatre.board.zones[stage.zone].sea_point) for stage in fleet.plot.stages]
        start = min(starts, key=lambda each: length_yd([each, *route, each]))
        path, radius_yd = way_through(theatre, [start, *route, start]), plans.radius_yd(theatre, make, order.load)
        if not order.fleet and length_yd(path) > 2 * radius_yd:
            laden = " with that load" if radius_yd < plans.radius_yd(theatre, make, Load()) else ""
            nearest = " at her nearest" if len(starts) > 1 else ""
            raise Illegal(
                f"That is {length_yd(path) // MILE_YD:,} miles out and back from {name_of(base.id)}{nearest}, and the "
                f"{make.name} can plan on {2 * radius_yd // MILE_YD:,}{laden} "
                f"({'NW Fuel' if plans.by_naval_warfare(theatre) else 'NWC J-2'}). Choose somewhere nearer."
            )
        for here, there in pairwise(map(grid.zone_at, path)):
            if zone := neutral_land_between(theatre, here, there):
                raise Illegal(
                    f"The way from {here} to {there} leads over {country_below(theatre, zone)} in {zone}, which is "
                    "neutral (NCC 5.4). Name zones that take it round."
                )


def _check_object(draft: AirDraft) -> None:
    order, name, verb = draft.order, name_of(draft.squadron.id), mission_name(draft.order.mission)
    somewhere = order.zones or order.place or order.HasField("quarry")
    if order.mission in (Flight.ESCORT, Flight.COVER) and draft.make.role != Aircraft.FIGHTER:
        raise Illegal(f"Only fighters can {verb}, and {name} flies the {draft.make.name}. It could attend a fleet.")
    if order.on_report and somewhere:
        raise Illegal("A strike on report finds its own object. Take out either the place or: on report.")
    if order.mission == Flight.ESCORT and not order.escorted:
        raise Illegal(f"Name the squadron whose strike it goes with, as in: {name}: escort VT-1.")
    if order.fleet and somewhere:
        raise Illegal(f"Name either a fleet or a place for {name} to {verb}, and not both.")
    if order.mission == Flight.ATTEND and somewhere:
        raise Illegal("Aircraft attend one of your own fleets. Over a zone or a place, they search or cover.")
    if not (somewhere or order.fleet or order.escorted or order.on_report):
        _keep_over_the_base(draft)
    if order.HasField("quarry") and draft.picture.minute - order.quarry.minute > DAY_MIN:
        raise Illegal(f"Contact {order.quarry.contact} is more than a day old. Name a zone instead.")
    target = draft.theatre.board.ports.get(order.place) if order.mission == Flight.STRIKE else None
    if target and is_neutral(draft.theatre, target.country):
        raise Illegal(f"{order.place} is neutral, and may not be attacked.")


def _check_smokers(draft: AirDraft, strength: int) -> None:
    """Unless it is told, it sends the fewest that can lay a curtain."""
    order, smoker = draft.order, smoker_of(draft.make)
    if not (order.load.smoke_lb and smoker):
        return
    if order.mission != Flight.ATTEND:
        raise Illegal("Smoke is laid for a fleet of your own in battle. Write: attend, smoke.")
    order.planes = order.planes or smoker.planes * (not draft.all_planes)
    if min(order.planes or strength, strength) < smoker.planes:
        raise Illegal(f"It takes {smoker.planes} of the {draft.make.name} to lay a smoke curtain (NWC J-27).")


def _keep_over_the_base(draft: AirDraft) -> None:
    """For an order that names no object."""
    order, base, name = draft.order, draft.base, name_of(draft.squadron.id)
    if order.mission not in (Flight.COVER, Flight.ATTEND):
        verb = mission_name(order.mission)
        raise Illegal(f"Say where: a zone, a port or a contact, as in: {name}: {verb} contact 1.")
    if base.fleet:
        order.fleet = base.fleet.id
    elif order.mission == Flight.ATTEND:
        raise Illegal(f"Name the fleet that {name} is to attend.")
    elif base.station.port:
        order.place = base.station.port
    else:
        order.zones.append(base.station.zone)


def _arm(draft: AirDraft) -> None:
    """Unless it is told, a strike takes torpedoes against ships and bombs against the shore."""
    order, make = draft.order, draft.make
    if order.mission != Flight.STRIKE:
        if draft.weapon or order.flares:
            raise Illegal(f"Only a strike carries {'bombs or torpedoes' if draft.weapon else 'flares'}.")
        return
    torpedoes = draft.weapon == "torpedoes" or (not draft.weapon and make.torpedo and not (order.place and make.bombs))
    if not (make.torpedo if torpedoes else make.bombs):
        raise Illegal(f"The {make.name} carries no {draft.weapon or 'bombs or torpedoes'}.")
    order.load.CopyFrom(Load(torpedo=True) if torpedoes else Load(bombs=make.bombs, bomb_lb=make.bomb_lb))
    if draft.weapon == "spray":
        order.load.CopyFrom(spray_tank(draft.agent))
    elif draft.agent and not torpedoes:
        order.load.agent = draft.agent
    elif order.load.bomb_lb >= _BLASTING_LB and 0 < order.altitude_ft <= _BLAST_FT:
        raise Illegal(
            f"At {_BLAST_FT} feet or less they would be destroyed by their own bombs (NWC J-21(c)). Send them higher."
        )
