"""What the enemy gets of a signal by wireless: bearings, plain language, and what Room 40 can read.

NWC D-32 to D-34 and E-13, with NCC 4.22 for Room 40. The sender is never told, and a signal that is not heard leaves
no trace.
"""

from collections.abc import Iterator

from flagplot.communications import fixes, intelligence, network
from flagplot.communications.office import Office
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.signals_pb2 import Dispatch, Fix, Handling
from flagplot.engine.v1.world_pb2 import Traffic
from flagplot.rules.names import listed, name_of, side_of
from flagplot.rules.signals import bearings, wireless
from flagplot.rules.signals.handling import for_action
from flagplot.rules.signals.routing import Network, end_minute
from flagplot.rules.signals.stations import Depth, Station
from flagplot.sea.geometry import Located, range_yd

Overhearing = Traffic.Overhearing

_NEAR_KC, _TO_TUNE_MIN = 10, 2  # NWC D-33(b)
_NOT_REPEATED_MIN = 60
_JAMMING_NOTED_MIN = 30


def listen(office: Office, traffic: Traffic, own: Network) -> None:
    """Notes what will be heard of each hop, when it is made."""
    dispatch = traffic.dispatch
    on_the_air = [(number, hop) for number, hop in enumerate(dispatch.hops, 1) if hop.means == Handling.WIRELESS]
    enemy = office.theatre.enemy_of(side_of(dispatch.from_station))
    # What is said of one intercept is not made the subject of another, or the two sides would never fall silent.
    hearsay = traffic.content.news.kind == News.INTERCEPT
    listeners = (
        [e for e in network.stations_of(office, enemy) if e.on_the_land_line or not hearsay] if on_the_air else []
    )
    for number, hop in on_the_air:
        heard: list[Overhearing] = []
        readers = {each.listener for each in traffic.overheard if each.HasField("read_min")}
        for later_min, speaker in enumerate(_speakers(dispatch, hop, own)):
            for each in _heard(office, hop, speaker, speaker.at if later_min else hop.at, listeners):
                each.hop, each.later_min = number, later_min
                _read(office, dispatch, each, speaker, wanted=not hearsay and each.listener not in readers)
                if each.HasField("read_min"):
                    readers.add(each.listener)
                heard += [each] if each.bearings or each.identity or each.HasField("read_min") or each.rolls else []
        if heard and _finds_the_frequency(office, enemy, dispatch, hop):
            traffic.overheard.extend(heard)


def _speakers(dispatch: Dispatch, hop: Dispatch.Hop, own: Network) -> list[Station]:
    """A receipt is too short for a bearing (NWC D-33(a)(3)), but a repeat is not."""
    repeating = hop.to_stations if dispatch.handling.method == Handling.REPEAT_BACK else ()
    return [own.stations[hop.from_station], *(own.stations[e] for e in repeating if not own.stations[e].silent)]


def _heard(
    office: Office, hop: Dispatch.Hop, speaker: Station, at: Located, listeners: list[Station]
) -> Iterator[Overhearing]:
    """`read_min` is set for those who are near enough to take down the text."""
    side = office.theatre.sides[office.theatre.enemy_of(side_of(speaker.id))]
    # Nobody needs a bearing of the shore, and under NW the zone is announced instead.
    located = not speaker.on_the_land_line and office.theatre.setting.preset != Setting.NW
    taken = (bearings.from_the_shore(each, at, hop.kc, hop.heard_yd) for each in side.direction_finders if located)
    aerials: list[Located] = [
        *(each.at for each in side.direction_finders),
        *(a for e in listeners if e.on_the_land_line for a in e.aerials),
    ]
    yield Overhearing(
        listener=side.id,
        bearings=filter(None, taken),
        read_min=0 if any(range_yd(aerial, at) <= hop.readable_yd for aerial in aerials) else None,
    )
    for ship in (each for each in listeners if each.id in office.fleets and not each.on_the_land_line):
        if not ship.reach_yd or ship.depth != Depth.SURFACE:
            continue
        fitted = located and ship.direction_finder
        bearing = bearings.from_a_ship(name_of(ship.id), ship.at, at, hop.kc, hop.heard_yd) if fitted else None
        yield Overhearing(
            listener=ship.id,
            bearings=[bearing] if bearing else [],
            read_min=0 if range_yd(ship.at, at) <= hop.readable_yd else None,
        )


def _read(office: Office, dispatch: Dispatch, heard: Overhearing, speaker: Station, wanted: bool) -> None:
    """Anyone can read plain language. Code is read only ashore, by a side that has the ciphers."""
    house, form, taken_down = office.theatre.house["signals"], dispatch.handling.form, heard.HasField("read_min")
    ashore = heard.listener in office.theatre.sides
    broken = ashore and taken_down and intelligence.can_read(office, side_of(speaker.id), dispatch.origin_minute)
    if broken and (fleet := office.fleets.get(speaker.id)) and not speaker.port:
        heard.identity = intelligence.identity_of(fleet, fleet.plot.mission)
    heard.ClearField("read_min")
    if wanted and taken_down and form == Handling.PLAIN:
        heard.read_min = 0
    elif wanted and broken:
        key = ("decipher", dispatch.origin_minute, dispatch.from_station, dispatch.groups)
        made_out, roll = office.dice.chance(house["decipher_pct"] / 100, *key)
        heard.rolls.extend([roll] if form == Handling.CODE else [])
        if made_out or form != Handling.CODE:
            heard.read_min = house.whole("decipher_min")


def _finds_the_frequency(office: Office, side: str, dispatch: Dispatch, hop: Dispatch.Hop) -> bool:
    """NWC D-33(a)(1), (b). Once found, it is watched for good."""
    watch, house = office.watch_of(side), office.theatre.house["signals"]
    if hop.kc in watch.known_kc:
        return True
    found = hop.call_min + hop.text_min >= _TO_TUNE_MIN and any(abs(hop.kc - kc) <= _NEAR_KC for kc in watch.known_kc)
    rolls: list[Roll] = []
    if not found:
        found, roll = office.dice.chance(
            house["search_pct"] / 100, "search", dispatch.origin_minute, hop.from_station, hop.kc
        )
        rolls.append(roll)
    summary = (
        f"{office.theatre.sides[side].name} {'found' if found else 'missed'} the enemy's new frequency, {hop.kc} kc."
    )
    terms = [Term(rule=house.citation, label="a search finds it", value=f"{house['search_pct']:g}%") for _ in rolls]
    terms = terms or [Term(rule="NWC D-33", label="found by tuning", value="it is near one that is known")]
    office.record(Event.INTERCEPT_ROLLED, summary, hop.from_station, rule="NWC D-33", terms=terms, rolls=rolls)
    watch.known_kc.extend([hop.kc] * found)
    return found


def take_in(office: Office, traffic: Traffic, number: int) -> None:
    """The hop has just begun. A ship that is sending at the time takes no bearing (NWC D-33(a)(4))."""
    if not (overheard := [each for each in traffic.overheard if each.hop == number]):
        return
    dispatch = traffic.dispatch
    hop = dispatch.hops[number - 1]
    begun = (each for other in office.world.traffic for each in other.dispatch.hops if each.HasField("start_minute"))
    sending = {each.from_station for each in begun if each.kc and end_minute(each) > hop.start_minute}
    for heard in overheard:
        minute, taken = hop.start_minute + heard.later_min, [] if heard.listener in sending else heard.bearings
        told = _report_bearings(
            office, heard, Fix(minute=minute, kc=hop.kc, bearings=taken), "wireless", end_minute(hop)
        )
        routine = traffic.content.news.kind == News.CONTACT and not traffic.content.seat
        if heard.HasField("read_min") and not (routine and _said_lately(office, heard, dispatch.from_station, minute)):
            told.append(_text(office, dispatch, hop))
            _tell(office, heard.listener, told[-1], end_minute(hop) + heard.read_min)
        _log(office, heard, hop.from_station, minute, told)


def hear_jamming(office: Office) -> None:
    """A jammer sends at full power, for all to hear."""
    minute = office.world.minute
    for side in office.theatre.sides if minute % _JAMMING_NOTED_MIN == 0 else ():
        for station, jammer in network.jammers_against(office, side):
            hop = Dispatch.Hop(kc=min(jammer.kcs), heard_yd=wireless.heard_yd(jammer.reach_yd))
            for heard in _heard(office, hop, station, station.at, list(network.stations_of(office, side))):
                fix = Fix(minute=minute, kc=hop.kc, bearings=heard.bearings)
                _log(office, heard, station.id, minute, _report_bearings(office, heard, fix, "jamming", minute))


def _report_bearings(office: Office, heard: Overhearing, fix: Fix, what: str, ended_minute: int) -> list[News]:
    if not (fix.bearings or heard.identity):
        return []
    where, zone = fixes.in_words(office.theatre, fix)
    if _said_lately(office, heard, f"{zone or where} {heard.identity}", fix.minute):
        return []
    text = f"Enemy {what} on {fix.kc} kc at {office.theatre.hhmm(fix.minute)}, {where}. {heard.identity}".strip()
    news = News(kind=News.INTERCEPT, minute=fix.minute, text=text, zone=zone, fix=fix if fix.bearings else None)
    _tell(office, heard.listener, news, ended_minute)
    return [news]


def _said_lately(office: Office, heard: Overhearing, about: str, minute: int) -> bool:
    """A listener speaks of one subject once an hour. If he has not, he is taken to do so now."""
    watch, subject = office.watch_of(side_of(heard.listener)), f"{heard.listener} {about}"
    for stale in [note for note in watch.notes if minute - note.minute >= _NOT_REPEATED_MIN]:
        watch.notes.remove(stale)
    if any(note.subject == subject for note in watch.notes):
        return True
    watch.notes.add(subject=subject, minute=minute)
    return False


def _text(office: Office, dispatch: Dispatch, hop: Dispatch.Hop) -> News:
    """By the intercept method, the heading does not say whom it is for (NWC E-5)."""
    how = "Read in plain language" if dispatch.handling.form == Handling.PLAIN else "Deciphered"
    action = listed([name_of(each.station) for each in for_action(dispatch)])
    to = f" to {action}" if action and dispatch.handling.method != Handling.INTERCEPT else ""
    heading = f"{name_of(dispatch.from_station)}{to}, timed {office.theatre.hhmm(dispatch.origin_minute)}"
    return News(kind=News.INTERCEPT, minute=hop.start_minute, text=f'{how}. {heading}: "{dispatch.text}"')


def _tell(office: Office, listener: str, news: News, minute: int) -> None:
    if listener in office.theatre.sides:
        office.pass_on_from_the_shore(listener, news, minute + office.theatre.house["signals"].whole("plotting_min"))
    else:
        office.world.signals.add(
            from_station=listener, to_station=listener, news=news, made_minute=news.minute, delivery_minute=minute + 1
        )


def _log(office: Office, heard: Overhearing, sender: str, minute: int, told: list[News]) -> None:
    if told or heard.rolls:
        house = office.theatre.house["signals"]
        listener = name_of(heard.listener) or office.theatre.sides[heard.listener].name
        terms = [Term(rule="NWC D-34", label="bearing", value=bearings.bearing_words(each)) for each in heard.bearings]
        terms += [
            Term(rule=house.citation, label="code is read", value=f"{house['decipher_pct']:g}%") for _ in heard.rolls
        ]
        terms = terms or [Term(rule="NWC D-33", label="heard", value="with no bearing taken")]
        summary = " ".join([f"{listener} overheard {name_of(sender)}.", *(news.text for news in told)])
        office.record(
            Event.SIGNAL_OVERHEARD, summary, sender, minute=minute, rule="NWC D-33", terms=terms, rolls=heard.rolls
        )
