"""A photograph is taken, printed in the air, and dropped on the plane's ship (NWC J-28; ruling R136)."""

from flagplot.engine.v1.battle_pb2 import Battle, Hull, Silhouette
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.overhead_pb2 import Plane
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.air_sighting import AirVisibility
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, exact_damage_pct, silhouette_of
from flagplot.rules.groups import grouped
from flagplot.rules.names import name_of, side_of, strength
from flagplot.rules.scene import Scene
from flagplot.sea.geometry import bearing_deg, centre, compass, point, range_yd
from flagplot.sea.units import MILE_YD

RECORDED_YD, RECOGNISED_YD = 15 * MILE_YD, 10 * MILE_YD
_PRINTING_MIN = 10
_DROPPED_WITHIN_YD = 1_000


def take(scene: Scene, battle: Battle, sky: AirVisibility, plane: Plane, ship: Hull) -> None:
    """The plate shows no more than the eye could see."""
    if plane.has_photographed or sky.surface.dark or scene.theatre.aircraft[plane.aircraft].seats == 1:
        return
    enemies = (scene.fleets[fleet] for fleet in battle.fleets if side_of(fleet) != side_of(plane.fleet))
    ships = {ship.id: ship for fleet in enemies for ship in fleet.ships}
    shown, hulls, crippled = [], [], 0
    for hull in (hull for hull in battle.hulls if hull.ship in ships):
        ship_class, apart_yd = scene.theatre.class_of(ships[hull.ship]), range_yd(plane, hull)
        silhouette = silhouette_of(ship_class)
        reach = sky.ship(plane.altitude_ft, Silhouette.LARGE)
        if silhouette.size <= Silhouette.INTERMEDIATE and apart_yd <= min(RECORDED_YD, reach.sighting_yd):
            known = apart_yd <= min(RECOGNISED_YD, reach.recognition_yd)
            shown.append(silhouette if known else Silhouette(size=silhouette.size))
            hulls.append(hull)
            crippled += known and exact_damage_pct(ships[hull.ship], ship_class) >= HEAVILY_DAMAGED_PCT
    shows = "no large ship"
    if hulls:
        nearest = min(hulls, key=lambda hull: range_yd(plane, hull))
        place = f"{range_yd(ship, centre(hulls)) // MILE_YD} miles {compass(bearing_deg(ship, centre(hulls)))}"
        shows = f"{strength(grouped(shown))}, {place} of {name_of(ship.ship)}, steering {compass(nearest.course_deg)}"
        shows += f", {crippled} heavily damaged" * bool(crippled)
    plane.print.ready_minute = scene.world.minute + _PRINTING_MIN
    plane.print.shows = f"A photograph taken at {scene.theatre.hhmm(scene.world.minute)} shows {shows}."
    terms = [Term(rule="NWC J-28", label="to develop and print", value=f"{_PRINTING_MIN} minutes")]
    summary = f"Aircraft photographed {shows} for {name_of(plane.fleet)}."
    scene.record(Event.PHOTOGRAPH_TAKEN, summary, plane.fleet, at=point(plane), rule="NWC J-28", terms=terms)


def deliver(scene: Scene, plane: Plane, ship: Hull) -> None:
    ready = plane.HasField("print") and plane.print.ready_minute <= scene.world.minute
    if ready and range_yd(plane, ship) <= _DROPPED_WITHIN_YD:
        scene.tell(plane.fleet, News.PHOTOGRAPH, plane.print.shows, zone=scene.fleets[plane.fleet].zone)
        plane.ClearField("print")
        plane.has_photographed = True
