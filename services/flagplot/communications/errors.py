"""What is wrong in a fleet's reports: its reckoning, and its lookouts' judgement. Its own Picture is as it saw."""

from flagplot.communications.office import Office
from flagplot.engine.v1.chart_pb2 import Point
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.estimates import as_judged
from flagplot.rules.light import is_day
from flagplot.rules.names import contact_words, name_of
from flagplot.rules.scouts import as_a_scout_has_it
from flagplot.sea.geometry import Located, Position, bearing_deg, compass, offset, point, range_yd
from flagplot.sea.units import MILE_YD, turn_of

_NONE = Position(0, 0)


def error_of(office: Office, fleet: str) -> Point:
    return next((each.error for each in office.world.reckonings if each.fleet == fleet), Point())


def drift(office: Office) -> None:
    """At the end of a turn. A fleet in port, or off a coast by day, knows where it is."""
    house, minute, kept = office.theatre.house["reports"], office.world.minute, World()
    most_yd, limit_yd = (int(house[figure] * MILE_YD) for figure in ("drift_nm", "most_drift_nm"))
    before, turn = {each.fleet: each.error for each in office.world.reckonings}, turn_of(minute)
    terms = [Term(rule=house.citation, label="a turn's drift", value=f"up to {house['drift_nm']:g} miles")]
    for fleet in (each for each in office.world.fleets if most_yd and not each.port):
        if office.theatre.board.zones[fleet.zone].coast and is_day(office.region_of(fleet.zone), minute):
            continue
        rolls = [office.dice.roll(360, "set", turn, fleet.id), office.dice.roll(most_yd, "drift", turn, fleet.id)]
        error = offset(before.get(fleet.id, _NONE), rolls[0].result, rolls[1].result)
        error_deg, error_yd = bearing_deg(_NONE, error), min(range_yd(_NONE, error), limit_yd)
        kept.reckonings.add(fleet=fleet.id, error=point(offset(_NONE, error_deg, error_yd)))
        out = f"{error_yd / MILE_YD:.1f} miles too far {compass(error_deg)}"
        summary = f"The reckoning of {name_of(fleet.id)} is {out}."
        office.record(Event.RECKONING_DRIFTED, summary, fleet.id, rule=house.citation, terms=terms, rolls=rolls)
    office.world.ClearField("reckonings")
    office.world.MergeFrom(kept)


def _shifted(place: Located, error: Located) -> Point:
    return Point(x_yd=place.x_yd + error.x_yd, y_yd=place.y_yd + error.y_yd)


def as_reckoned(office: Office, fleet: Fleet) -> Fleet:
    """Its account of itself. One on its plot gives its place by that, and no fleet reckons itself ashore."""
    state, board = Fleet(), office.theatre.board
    state.CopyFrom(fleet)
    place = _shifted(fleet.at, error_of(office, fleet.id))
    if fleet.pace == Fleet.IN_ACTION and place != fleet.at and board.waters.clear(fleet.at, place):
        state.at.CopyFrom(place)
        state.zone = board.zone_near(place)
    return state


def as_sent(office: Office, station: str, seen: News) -> News:
    # What a flight brings home has its errors in it already.
    if seen.kind not in (News.CONTACT, News.DESPATCH) or seen.from_the_air:
        return seen
    news, error = News(), error_of(office, station)
    news.CopyFrom(seen)
    contact = news.contact
    if seen.HasField("contact") and error != Point():
        contact.at.CopyFrom(_shifted(contact.at, error))
        contact.zone = office.theatre.board.zone_near(contact.at)
    if seen.kind == News.DESPATCH:
        news.chart_error.CopyFrom(error)
        if seen.HasField("contact") and seen.text.endswith(f" {seen.contact.zone}."):
            news.text = f"{seen.text.rpartition(' ')[0]} {contact.zone}."
        return news
    groups = as_judged(office, seen.contact.groups, station, office.pictures[station].action.began_minute)
    news.zone = contact.zone
    contact.ClearField("groups")
    if office.reports_by_weight(station):
        groups, words = as_a_scout_has_it(groups)
        contact.groups.extend(groups)
        news.text = f"Enemy in {contact.zone}: {words}."
    else:
        contact.groups.extend(groups)
        news.text = contact_words(contact)
    return news
