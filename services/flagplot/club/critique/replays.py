"""The charts of the replay: the truth from each step's World, and a seat's belief from his station's Pictures."""

from collections.abc import Hashable, Iterable, Mapping, Sequence

from flagplot.api.v1 import picture_pb2 as api
from flagplot.api.v1.critique_pb2 import Replay
from flagplot.club.critique.airways import Airways
from flagplot.club.critique.counters import Counters
from flagplot.club.critique.patrol_tracks import PatrolTracks
from flagplot.club.critique.tracks import Fix, Pen
from flagplot.club.views.chart import zone_side
from flagplot.club.views.picture import contact_view, loss_view
from flagplot.club.views.signals import fix_view
from flagplot.club.views.troops import believed_ashore, true_ashore
from flagplot.club.views.truth import wreck_view
from flagplot.club.views.words import point
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import Force, Picture
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.names import counted, side_of
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid
from flagplot.sea.geometry import along, position
from flagplot.sea.units import MOVE_MIN, TURN_MIN


class _Chart:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre, self._replay = theatre, Replay()
        self.pens: list[Pen] = []
        self._counters = Counters(theatre, self._replay)
        self.drawing: dict[str, Pen] = {}
        self._patrols = PatrolTracks(theatre)
        self._fields: dict[Hashable, Replay.Field] = {}
        self._airways = Airways(theatre)

    def replay(self) -> Replay:
        self._replay.tracks.extend(pen.track() for pen in self.pens)
        self._replay.tracks.extend(self._patrols.tracks())
        self._replay.airways.extend(self._airways.drawn())
        return self._replay

    def _take_up(self, fleet: Fleet, start: Fix) -> Pen:
        self.pens.append(Pen(self._theatre, fleet, start))
        return self.pens[-1]

    def _follow_names(self, fleets: Sequence[Fleet]) -> dict[str, str]:
        """A fleet that is renamed before play (NCC 3.0) keeps its pen. Returns the old ids by the new."""
        ids, formerly = {fleet.id for fleet in fleets}, dict[str, str]()
        gone = {
            pen.first_flagship: id_ for id_, pen in self.drawing.items() if not (id_ in ids or pen.fixes[-1].minute)
        }
        for fleet in (fleet for fleet in fleets if gone and fleet.id not in self.drawing):
            if old := next((gone[ship.id] for ship in fleet.ships if ship.id in gone), ""):
                formerly[fleet.id], self.drawing[fleet.id] = old, self.drawing.pop(old)
                self.drawing[fleet.id].rename(fleet)
        return formerly

    def _chart_mines(self, minute: int, present: Mapping[Hashable, api.Minefield]) -> None:
        for key in self._fields.keys() - present.keys():
            self._fields.pop(key).until_minute = minute
        for key in (key for key in present if key not in self._fields):
            self._fields[key] = self._replay.fields.add(minefield=present[key], from_minute=minute)


class Truth(_Chart):
    def read(self, before: World, world: World, events: Sequence[Event]) -> None:
        if self._theatre.aircraft:
            self._airways.follow(world, events)
        drawing, legs = {}, [each for each in events if each.kind == Event.ZONE_ENTERED and each.minute < world.minute]
        # A fleet on a board may have been set some way from its plot (NCC 7.15), and is where its flagship is.
        hulls = {hull.ship: position(hull) for battle in world.battles for hull in battle.hulls}
        self._follow_names(world.fleets)
        for fleet in world.fleets:
            pen = drawing[fleet.id] = self.drawing.get(fleet.id) or self._take_up(fleet, _origin(before, world, fleet))
            # A fleet sails, or is formed, as a step begins.
            pen.note(fleet, before.minute if pen.leaves_port(fleet) or fleet.id not in self.drawing else world.minute)
            for leg in (leg for leg in legs if leg.subjects[0] == fleet.id):
                pen.steam(fleet, Fix(leg.minute, position(leg.at)))
            on_the_board = hulls.get(fleet.ships[0].id)
            if on_the_board is None or world.minute - before.minute > MOVE_MIN:
                pen.steam(fleet, Fix(world.minute, position(fleet.at)))
            if on_the_board:
                pen.fixes.append(Fix(world.minute, on_the_board))
        self.drawing = drawing
        self._patrols.read(world.patrols, world.minute)
        if world.minefields != before.minefields:
            self._chart_mines(
                world.minute,
                {
                    (field.side.first, field.side.second, field.owner, field.laid_minute): api.Minefield(
                        line=zone_side(field.side), side=field.owner, source=counted(field.mines, "mine")
                    )
                    for field in world.minefields
                },
            )
        self._counters.read(true_ashore(self._theatre, world), world.minute)
        for wreck in world.wrecks[len(before.wrecks) :]:
            self._replay.wrecks.add(loss=wreck_view(self._theatre, wreck), at=point(wreck.at), from_minute=wreck.minute)


def _origin(before: World, world: World, fleet: Fleet) -> Fix:
    """A detachment starts from the fleet that its flagship was in."""
    parents = (each for each in before.fleets if any(ship.id == fleet.ships[0].id for ship in each.ships))
    return next((Fix(before.minute, position(each.at)) for each in parents), Fix(world.minute, position(fleet.at)))


class Belief(_Chart):
    def __init__(self, theatre: Theatre) -> None:
        super().__init__(theatre)
        self._last = Picture()
        self._sightings: dict[bytes, Replay.Sighting] = {}
        self._wireless: dict[bytes, Replay.Wireless] = {}

    def read(self, picture: Picture, minute: int, arrivals: Mapping[int, int]) -> None:
        """`arrivals` gives, for the minute of each contact that was reported in the step, when the report came."""
        known = {force.fleet.id: force for force in self._last.forces}
        formerly, drawing = self._follow_names([force.fleet for force in picture.forces]), {}
        for force in picture.forces:
            fleet = force.fleet
            pen = self.drawing.get(fleet.id) or self._take_up(fleet, Fix(minute, position(fleet.at)))
            drawing[fleet.id] = pen
            if force != known.get(fleet.id):
                _reckon(pen, known.get(formerly.get(fleet.id, fleet.id)), force, minute)
        self.hold_to(minute, [pen for id_, pen in self.drawing.items() if id_ not in drawing])
        self.drawing = drawing
        self._patrols.read(picture.patrols, minute)
        self._chart_contacts(picture, minute, arrivals)
        self._chart_wireless(picture, minute)
        self._chart_the_rest(picture, minute)
        self._airways.reckon(picture, minute)
        self._last = picture

    @staticmethod
    def hold_to(minute: int, pens: Iterable[Pen]) -> None:
        for pen in pens:
            pen.fixes.append(Fix(minute, pen.fixes[-1].at))

    def _chart_contacts(self, picture: Picture, minute: int, arrivals: Mapping[int, int]) -> None:
        present = {contact.SerializeToString(): contact for contact in picture.contacts}
        came = {each.number: arrivals.get(each.minute, minute) for each in picture.contacts}
        for key in self._sightings.keys() - present.keys():
            replaced = self._sightings.pop(key)
            replaced.until_minute = came.get(replaced.contact.number, minute)
        for key, contact in present.items():
            if key not in self._sightings:
                told = contact_view(self._theatre, contact, contact.minute)
                self._sightings[key] = self._replay.sightings.add(contact=told, from_minute=came[contact.number])

    def _chart_wireless(self, picture: Picture, minute: int) -> None:
        present = {fix.SerializeToString(): fix for fix in picture.fixes}
        for key in self._wireless.keys() - present.keys():
            self._wireless.pop(key).until_minute = minute
        for key in (key for key in present if key not in self._wireless):
            fix = fix_view(self._theatre, present[key])
            self._wireless[key] = self._replay.wireless.add(fix=fix, from_minute=minute)

    def _chart_the_rest(self, picture: Picture, minute: int) -> None:
        own, last = side_of(picture.station), self._last
        enemy = self._theatre.enemy_of(own)
        self._counters.read(believed_ashore(self._theatre, picture, lambda _: False), minute, enemy)
        if picture.minefields != last.minefields:
            self._chart_mines(
                minute,
                {
                    (field.side.first, field.side.second, field.own): api.Minefield(
                        line=zone_side(field.side), side=own if field.own else enemy, source=field.source
                    )
                    for field in picture.minefields
                },
            )
        for side, losses, charted in ((own, picture.losses, last.losses), (enemy, picture.claims, last.claims)):
            for loss in losses[len(charted) :]:
                at = point(grid.centre(loss.zone))
                self._replay.wrecks.add(loss=loss_view(self._theatre, loss, side), at=at, from_minute=minute)


def _reckon(pen: Pen, before: Force | None, force: Force, minute: int) -> None:
    """The mark moves as the staff reckoned it, and jumps when a report that was some time on its way corrects it."""
    fleet, began_minute = force.fleet, pen.fixes[-1].minute
    if before and force.reckoned_minute == minute:
        began_minute = max(began_minute, (minute - 1) // TURN_MIN * TURN_MIN)
        Belief.hold_to(began_minute, [pen])
        pen.steam(fleet, Fix(minute, position(fleet.at)))
    elif before and force.reported_minute != before.reported_minute:
        for leg in (leg for leg in before.fleet.legs if leg.start_minute < minute):
            end = min(minute, leg.end_minute)
            for then in (*range(max(leg.start_minute, began_minute), end, 5 * MOVE_MIN), end):
                place = along(leg.path, then - leg.start_minute, leg.end_minute - leg.start_minute)[0]
                pen.fixes += [Fix(then, place)] * (then > began_minute)
        Belief.hold_to(minute, [pen])
        pen.fixes.append(Fix(minute, position(fleet.at)))
    sailed_by_reckoning = pen.leaves_port(fleet) and force.reckoned_minute == minute
    pen.note(fleet, began_minute if sailed_by_reckoning else minute, force.reported_minute)
