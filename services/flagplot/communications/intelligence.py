"""What the enemy hears by the campaign books: NCC's intercepts and Room 40 (NCC 4.22, 4.25), and NW's announced zones.

The side that was overheard is never told.
"""

from flagplot.communications.office import Office
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Plot
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.signals_pb2 import Dispatch, Handling
from flagplot.engine.v1.world_pb2 import Incident, Transmission
from flagplot.rules import luck
from flagplot.rules.names import listed, name_of, side_of
from flagplot.rules.notation import mission_word
from flagplot.sea import grid
from flagplot.sea.units import TURN_MIN, turn_of


def is_intercepted(die: int, direction_finding: int) -> bool:
    """Ruling C04."""
    return die + direction_finding >= 3


def hear_replot(office: Office, fleet: Fleet, mission: Plot.Mission.ValueType, turn: int) -> None:
    """A fleet with a leader that changes its plot at sea makes a signal; several in one turn count as one.

    Where signals are timed, the enemy hears those that are really made instead.
    """
    made = Transmission(station=fleet.id, zone=fleet.zone, turn=turn)
    already = any((each.station, each.turn) == (fleet.id, turn) for each in office.world.transmissions)
    if (
        office.theatre.setting.preset != Setting.NCC
        or not office.is_shared
        or fleet.port
        or not fleet.leaders
        or already
    ):
        return
    office.world.transmissions.append(made)
    enemy = office.theatre.sides[office.theatre.enemy_of(side_of(fleet.id))]
    roll = office.dice.roll(6, "intercept", turn, fleet.id)
    heard = is_intercepted(roll.result, enemy.direction_finding)
    chance = luck.share(lambda die: is_intercepted(die, enemy.direction_finding), 6)
    office.record(
        Event.INTERCEPT_ROLLED,
        f"The signal of {name_of(fleet.id)} from {fleet.zone} was {'' if heard else 'not '}intercepted.",
        fleet.id,
        rule="NCC 4.22",
        terms=[
            Term(rule="NCC 4.22", label="direction finding", value=f"{enemy.direction_finding:+}"),
            Term(rule="NCC 4.22", label="needed", value="3 or more"),
        ],
        rolls=[roll],
        expectations=[luck.hoped(enemy.id, "enemy signals intercepted", chance, heard)],
    )
    if heard:
        minute, place = (turn - 1) * TURN_MIN, office.theatre.board.zones[fleet.zone].sea_point
        text = f"Enemy wireless was heard from {fleet.zone} {_in_the_turn_from(office, minute)}."
        if can_read(office, side_of(fleet.id), minute):
            text += f" {identity_of(fleet, mission)}"
        contact = Contact(minute=minute, source=f"wireless from {fleet.zone}", zone=fleet.zone, at=place)
        news = News(kind=News.INTERCEPT, minute=minute, text=text, zone=fleet.zone, contact=contact)
        office.announce(enemy.id, news, (turn + 1) * TURN_MIN)


def hear_departure(office: Office, fleet: Fleet, turn: int) -> None:
    """NCC 4.25."""
    side, minute = side_of(fleet.id), (turn - 1) * TURN_MIN
    if office.theatre.setting.preset != Setting.NCC or not can_read(office, side, minute):
        return
    roll = office.dice.roll(6, "departure", turn, fleet.id)
    summary = f"The sailing of {name_of(fleet.id)} was {'' if roll.result >= 2 else 'not '}discovered."
    terms = [Term(rule="NCC 4.25", label="needed", value="2 or more")]
    odds = luck.hoped(office.theatre.enemy_of(side), "enemy sailings discovered", 5 / 6, roll.result >= 2)
    office.record(
        Event.INTERCEPT_ROLLED, summary, fleet.id, rule="NCC 4.25", terms=terms, rolls=[roll], expectations=[odds]
    )
    if roll.result >= 2:
        leaders = f", with {listed([leader.name for leader in fleet.leaders])}," if fleet.leaders else ""
        text = (
            f"From the enemy's signals: a force led by {name_of(fleet.ships[0].id)}{leaders} sailed "
            f"{_in_the_turn_from(office, minute)}. Its mission is {mission_word(fleet.plot.mission)}."
        )
        news = News(kind=News.ENEMY_SAILED, minute=minute, text=text)
        office.pass_on_from_the_shore(office.theatre.enemy_of(side), news, (turn + 1) * TURN_MIN)


def _in_the_turn_from(office: Office, minute: int) -> str:
    return f"between {office.theatre.hhmm(minute)} and {office.theatre.hhmm(minute + TURN_MIN)}"


def identity_of(fleet: Fleet, mission: Plot.Mission.ValueType) -> str:
    """What Room 40 adds to an intercept (NCC 4.22)."""
    errand = "making for harbour" if mission == Plot.ABORT else mission and f"whose mission is {mission_word(mission)}"
    return f"It was {name_of(fleet.ships[0].id)}{f', {errand}' if errand else ''}."


def can_read(office: Office, sender: str, minute: int) -> bool:
    enemy = office.theatre.sides[office.theatre.enemy_of(sender)]
    broken = enemy.HasField("reads_ciphers_minute") and minute >= enemy.reads_ciphers_minute
    return broken and not office.in_force(sender, Incident.NEW_CIPHER)


def hear_report(office: Office, dispatch: Dispatch, news: News) -> None:
    """What the enemy may learn from a fleet's making one of its own accord."""
    fleet, turn = office.fleets.get(dispatch.from_station), turn_of(office.world.minute - 1)
    if fleet and not fleet.port and news.kind != News.SAILED:
        hear_message(office, dispatch, turn)
    if fleet and (news.kind in (News.CAPTAINS_DECISION, News.PURSUIT) or news.turned_back):
        hear_replot(office, fleet, fleet.plot.mission, turn)


def hear_message(office: Office, dispatch: Dispatch, turn: int) -> None:
    """Under NW, the zone of every message is noted: where signals are timed, of every one that goes by wireless."""
    station = dispatch.from_station
    if office.is_shared:
        on_the_air = any(each.reached and each.station != station for each in dispatch.addressees)
    else:
        on_the_air = any(hop.means == Handling.WIRELESS and hop.from_station == station for hop in dispatch.hops)
    patrol = office.patrols.get(station)
    if (
        office.theatre.setting.preset == Setting.NW
        and on_the_air
        and (office.exists(station) or (patrol and not patrol.in_port))
    ):
        force = patrol or office.fleets.get(station)
        zone = force.zone if force else grid.zone_at(office.posts[station].at)
        made = Transmission(station=station, zone=zone, turn=turn)
        if made not in office.world.transmissions:
            office.world.transmissions.append(made)


def close_the_watch(office: Office) -> None:
    """At the end of a turn. Under NW the zones are read out, and a side takes note of those that were not its own."""
    world = office.world
    made = [each for each in world.transmissions if each.turn <= turn_of(world.minute - 1)]
    for each in made:
        world.transmissions.remove(each)
    for side in office.theatre.sides if office.theatre.setting.preset == Setting.NW else ():
        own = {each.zone for each in made if side_of(each.station) == side}
        for zone in sorted({each.zone for each in made} - own, key=grid.row_and_column):
            news = News(kind=News.WIRELESS, minute=world.minute, text=f"Wireless activity in {zone}.", zone=zone)
            if zone in office.theatre.board.zones:
                place = office.theatre.board.zones[zone].sea_point
                news.contact.CopyFrom(Contact(minute=world.minute, source=f"wireless from {zone}", zone=zone, at=place))
            office.announce(side, news, world.minute)
