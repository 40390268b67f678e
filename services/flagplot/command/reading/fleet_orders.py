"""The lines that are addressed to fleets, and the limits on what one window's may come to (NCC 4.2, 5.24, 5.25)."""

from collections.abc import Mapping

from flagplot.command.reading import clauses, legality, preparing
from flagplot.command.reading.draft import Draft
from flagplot.command.reading.lines import Illegal, Line
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Detachment, FleetOrder, Orders, Plot, Stage, Window
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.leaders import commands
from flagplot.rules.missions import begins_a_raid
from flagplot.rules.names import counted, id_of, name_of, named, side_of
from flagplot.rules.notation import mission_word
from flagplot.rules.organisation import MOST_ACTIVE_FLEETS, RESTED_TURNS
from flagplot.rules.passage import IN_HARBOUR
from flagplot.rules.plotting import aborted, feared_sides, obey
from flagplot.rules.theatre import Theatre


class FleetOrders:
    def __init__(
        self, theatre: Theatre, picture: Picture, window: Window, orders: Orders, foreseen: Mapping[str, Fleet]
    ) -> None:
        """`foreseen` is `intended` from an earlier reading, so that a line may speak of one below it."""
        self._theatre, self._picture, self._window, self._orders = theatre, picture, window, orders
        self._foreseen = foreseen
        # As they are, with those that an earlier line divides off as they will be when they part.
        self.fleets = {force.fleet.id: force.fleet for force in picture.forces}
        # As they would be with the lines so far obeyed.
        self.intended = dict(self.fleets)
        self._partings: dict[str, Detachment] = {}
        self._ordered_on: dict[str, int] = {}
        self._raids = picture.raids_ordered

    def addressed(self, typed: str) -> Fleet | None:
        by_name = {name_of(fleet_id): fleet for fleet_id, fleet in self.fleets.items()}
        return by_name.get(named(typed, by_name))

    def read(self, fleet: Fleet, line: Line) -> None:
        if not commands(self._window, fleet.seat):
            raise Illegal(f"{name_of(fleet.id)} is not under your command (NCC 16.0). Send a signal instead.")
        if (first := self._ordered_on.setdefault(fleet.id, line.number)) != line.number:
            raise Illegal(f"{name_of(fleet.id)} already has an order, on line {first}. Make one line of the two.")
        parting = self._partings.get(fleet.id)
        draft = Draft(self._theatre, self._picture, fleet, {**self.intended, **self._foreseen})
        clauses.read(draft, line.said)
        if parting and not fleet.port:
            self._inherit_mission(draft)
        order, fleet = legality.order_from(draft), draft.fleet
        self._check_preparations(fleet, order, parting)
        if parting is None:
            self._check_entitlement(fleet, order)
        self._check_limits(fleet, order)
        self._raids += begins_a_raid(fleet, order)
        self._enter(fleet, order, parting)

    def _check_preparations(self, fleet: Fleet, order: FleetOrder, parting: Detachment | None) -> None:
        preparing.check_timing(order)
        if (order.new_name or order.start.port) and fleet.seat != self._window.seat:
            raise Illegal(f"The commander of {name_of(fleet.id)} chooses its port and its name himself (NCC 3.0).")
        if order.new_name and parting:
            raise Illegal(f"Name {parting.name} on the line above, where it is detached.")
        if order.new_name and named(order.new_name, [*self._new_names, *map(name_of, self.fleets)]):
            raise Illegal(f"The name {order.new_name} is taken by another line. Give this fleet another.")

    @property
    def _new_names(self) -> list[str]:
        return [order.new_name for order in self._orders.fleets if order.new_name]

    def _inherit_mission(self, draft: Draft) -> None:
        parents = draft.fleet.plot
        if draft.mission not in (Plot.MISSION_UNSPECIFIED, parents.mission):
            raise Illegal(
                f"A fleet that parts at sea keeps its parent's mission, {mission_word(parents.mission)} (NCC 5.24)."
            )
        if draft.marks:
            draft.mission, draft.convoy = parents.mission, draft.convoy or parents.convoy

    def _check_entitlement(self, fleet: Fleet, order: FleetOrder) -> None:
        name = name_of(fleet.id)
        if fleet.id in self._window.abort_only:
            if order.plot.mission != Plot.ABORT and (order.plot.stages or not order.HasField("plot")):
                raise Illegal(f"The weather allows {name} only to abort (NCC 4.23). Write: {name}: abort.")
        elif fleet.id not in self._window.fleets and (order.HasField("plot") or not fleet.port):
            to_wait = counted(RESTED_TURNS - fleet.turns_in_port, "more turn")
            why = (
                f"needs {to_wait} in port (NCC 4.25)" if fleet.port else "is at sea, and nothing has happened (NCC 4.2)"
            )
            raise Illegal(f"{name} may not be given new orders in this window: it {why}.")

    def _check_limits(self, fleet: Fleet, order: FleetOrder) -> None:
        allowed = self._theatre.sides[side_of(fleet.id)].raids
        if begins_a_raid(fleet, order) and self._raids >= allowed:
            raise Illegal(
                f"Your side may order {counted(allowed, 'raid')} in this campaign, and has none left (NCC 5.25)."
            )
        others = sum(_is_active(each) for each in self.intended.values() if each.id != fleet.id)
        ordered = _obeying(fleet, order)
        parted = sum(_is_active(each) for each, _ in self._divided_from(fleet, order.plot))
        if others + _is_active(ordered) + parted > max(
            MOST_ACTIVE_FLEETS, others + _is_active(self.intended[fleet.id])
        ):
            raise Illegal(f"A side may have only {MOST_ACTIVE_FLEETS} fleets active at once (NCC 5.25). Combine some.")

    def _enter(self, fleet: Fleet, order: FleetOrder, parting: Detachment | None) -> None:
        if parting is None:
            self._orders.fleets.append(order)
            plot = self._orders.fleets[-1].plot
        elif order.HasField("handling"):
            raise Illegal(f"The orders of {parting.name} go in its parent's signal. Say how that is sent, on its line.")
        elif order.postings or order.formation or order.leaders or order.repair_first:
            raise Illegal(f"Arrange the ships of {parting.name} on the line above, before they are detached.")
        else:
            _hand_to(parting, order)
            plot = parting.plot
        self.intended[fleet.id] = _obeying(fleet, order)
        for parted, detachment in self._divided_from(fleet, plot):
            if preparing.is_put_off(order):
                parted.ClearField("may_start_at")
            if parted.id in self.fleets or named(detachment.name, self._new_names):
                raise Illegal(f"The name {detachment.name} is taken by another line. Give this detachment another.")
            if parted.plot.stages:
                detachment.plot.CopyFrom(parted.plot)
            self.fleets[parted.id] = self.intended[parted.id] = parted
            self._partings[parted.id] = detachment

    def _divided_from(self, fleet: Fleet, plot: Plot) -> list[tuple[Fleet, Detachment]]:
        """One that parts at sea goes home, unless a later line says otherwise."""
        port, choices, divided = fleet.port, list(fleet.may_start_at), []
        for stage in plot.stages:
            choices = choices if stage.task == Stage.DIVIDE else []
            port = port if stage.task in IN_HARBOUR else stage.place if stage.task == Stage.ENTER_PORT else ""
            if stage.task == Stage.DIVIDE:
                parted = Fleet(
                    id=id_of(side_of(fleet.id), stage.parting.name),
                    seat=fleet.seat,
                    zone=stage.zone,
                    port=port,
                    home=fleet.port or fleet.home,
                    may_start_at=choices,
                )
                parted.ships.extend(ship for ship in fleet.ships if ship.id in stage.parting.ships)
                parted.plot.CopyFrom(
                    stage.parting.plot if port else aborted(self._theatre, parted, feared_sides(self._picture))
                )
                if not port:
                    parted.plot.mission, parted.plot.convoy = plot.mission, plot.convoy
                divided.append((parted, stage.parting))
        return divided


def _hand_to(parting: Detachment, order: FleetOrder) -> None:
    if order.HasField("start"):
        parting.start.CopyFrom(order.start)
    if order.HasField("standing"):
        parting.standing.CopyFrom(order.standing)
    if order.HasField("plot"):
        parting.plot.CopyFrom(order.plot)


def _obeying(fleet: Fleet, order: FleetOrder) -> Fleet:
    copy = Fleet()
    copy.CopyFrom(fleet)
    obey(copy, order)
    return copy


def _is_active(fleet: Fleet) -> bool:
    return not fleet.port or any(stage.task not in IN_HARBOUR for stage in fleet.plot.stages)
