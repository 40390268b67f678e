"""What each side makes of a raid. It knows its own losses, and only claims the enemy's (ruling R127)."""

from collections.abc import Sequence

from flagplot.air.sky import Sky, planes_words
from flagplot.air.targets import Fall, Method, Target, planes_aground
from flagplot.engine.v1.aircraft_pb2 import Flight
from flagplot.engine.v1.contact_pb2 import Loss
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.condition import damage_millihits, life_left_millihits, silhouette_of
from flagplot.rules.names import counted, listed, name_of, side_of, silhouette_name
from flagplot.sea.units import nearest

_COUNTED_EXACTLY, _ROUND_NUMBER = 6, 5


def report(sky: Sky, falls: Sequence[Fall]) -> None:
    """A flight that has lost its last plane tells nobody."""
    raiders = [*sky.attackers, *sky.escort]
    false_pct = sky.house["false_claim_pct"]
    terms = [Term(rule=sky.house.citation, label="a miss is claimed as a hit", value=f"{false_pct:g}%")]
    event = sky.event(Event.RAID_CLAIMED, sky.house.citation, [raiders[0].id], terms)
    fighters_claimed = _planes_claimed(sky, event, sky.defenders)
    raiders_claimed = _planes_claimed(sky, event, raiders)
    told: list[str] = []
    sinkings: set[str] = set()
    driven_off = {
        was.id for was, now in zip(sky.request.flights, sky.reply.flights, strict=True) if was.stage != now.stage
    }
    for flight in (each for each in raiders if each.planes):
        own = [fall for fall in falls if fall.run.flight.id == flight.id]
        words = [_attack_words(sky, event, fall) for fall in own]
        sunk = [fall.run.target for fall in own if fall.run.target.id not in sinkings and _sinks(sky, fall.run.target)]
        sinkings |= {target.id for target in sunk}
        words += [f"Saw the {_as_seen(sky, target)} sink." for target in sunk]
        if sky.defenders and not told:
            words.append(f"Met {_about(sky, sky.defenders)}, and claim {fighters_claimed or 'none'}.")
        if flight.mission == Flight.STRIKE and not own:
            words.append(f"Could make no attack{f' at {sky.raid.place}' * bool(sky.raid.place)}.")
        if words or flight.planes < sky.came[flight.id]:
            words.append(_own_losses(sky, flight))
            words += ["Am driven off, and returning."] * (flight.id in driven_off)
            told.append(_tell(sky, flight.id, " ".join(words), sunk))
    if sky.raid.fleet or sky.raid.place:
        told += _tell_the_attacked(sky, raiders, falls, raiders_claimed)
    for number, flight in enumerate(each for each in sky.defenders if each.planes and sky.shot_at[each.id]):
        claim = "" if number or sky.raid.fleet or sky.raid.place else f", and claim {raiders_claimed or 'none'}"
        told.append(_tell(sky, flight.id, f"Engaged {_about(sky, raiders)}{claim}. {_own_losses(sky, flight)}"))
    event.summary = f"As they told it: {' '.join(told)}" if told else "Nobody was left to tell of it."


def _planes_claimed(sky: Sky, event: Event, flights: Sequence[Flight]) -> int:
    """An airship is seen to fall, or seen not to."""
    claimed = 0
    for flight in flights:
        lost = sky.came[flight.id] - flight.planes
        escaped = 0 if sky.is_airship(flight) else max(0, sky.shot_at[flight.id] - lost)
        claimed += lost + _imagined(sky, event, escaped, "plane claimed", flight.id)
    return claimed


def _imagined(sky: Sky, event: Event, misses: int, *key: str | int) -> int:
    return sky.how_many(event, misses, sky.house["false_claim_pct"] / 100, *key)


def _attack_words(sky: Sky, event: Event, fall: Fall) -> str:
    run = fall.run
    claimed = fall.hits + _imagined(sky, event, fall.running - fall.hits, "hit claimed", run.flight.id, run.number)
    weapon = counted(fall.dropped, "torpedo" if run.method == Method.TORPEDO else "bomb")
    seen = _as_seen(sky, run.target)
    what = f"{'an' if seen[0] in 'aeiou' else 'a'} {seen}" if run.target.ship or run.target.battery else seen
    where = f" at {sky.raid.place}" if sky.raid.place and what != sky.raid.place else ""
    if run.method == Method.SPRAY:
        return f"Sprayed {what}{where}."
    return f"Attacked {what}{where} with {weapon}, and claim {counted(claimed, 'hit') if claimed else 'no hits'}."


def _as_seen(sky: Sky, target: Target) -> str:
    if target.ship:
        return silhouette_name(silhouette_of(sky.theatre.class_of(target.ship)))
    return "battery" if target.battery else sky.raid.place


def _sinks(sky: Sky, target: Target) -> bool:
    hits = (hit for hit in sky.reply.hits if hit.ship == target.id)
    damage = sum(map(damage_millihits, hits))
    return target.ship is not None and damage >= life_left_millihits(target.ship, sky.theatre.class_of(target.ship))


def _own_losses(sky: Sky, flight: Flight) -> str:
    if sky.is_airship(flight):
        return f"Have lost {flight.gas_lost_pct}% of our gas." if flight.gas_lost_pct else "Not hit."
    lost = sky.came[flight.id] - flight.planes
    return f"Lost {lost} of {planes_words(sky, flight, sky.came[flight.id])}." if lost else "No losses."


def _about(sky: Sky, flights: Sequence[Flight]) -> str:
    """As in "about 25 planes": neither their makes nor their squadrons."""
    airships = sum(sky.came[flight.id] for flight in flights if sky.is_airship(flight))
    planes = sum(sky.came[flight.id] for flight in flights) - airships
    roughly = f"about {max(2, nearest(planes / _ROUND_NUMBER)) * _ROUND_NUMBER} planes"
    words = [counted(airships, "airship")] * bool(airships)
    return listed(words + [roughly if planes > _COUNTED_EXACTLY else counted(planes, "plane")] * bool(planes))


def _tell_the_attacked(sky: Sky, raiders: Sequence[Flight], falls: Sequence[Fall], claimed: int) -> list[str]:
    """Ships report their damage for themselves. Nobody can tell where the raid came from."""
    attack, claim = f"by {_about(sky, raiders)}", f"Claim {claimed or 'none'} shot down."
    if not sky.raid.place:
        ships = listed(list(dict.fromkeys(fall.run.target.name for fall in falls)))
        text = f"Attacked {attack}{f', which went for {ships}' if ships else ''}. {claim}"
        return [_tell(sky, sky.raid.fleet, text)]
    planes = sum(each.planes for each in sky.request.grounded) - planes_aground(sky)
    guns = sum(each.guns for each in sky.request.batteries) - sum(each.guns for each in sky.reply.batteries)
    lost = listed([counted(planes, "plane") + " on the ground"] * bool(planes) + [counted(guns, "gun")] * bool(guns))
    if [each.ready_minute for each in sky.request.grounded] != [each.ready_minute for each in sky.reply.grounded]:
        claim = f"Mustard has closed its air station for ten days. {claim}"
    text = f"{sky.raid.place} has been attacked {attack}{f', and has lost {lost}' if lost else ''}. {claim}"
    return [_tell(sky, sky.theatre.enemy_of(side_of(raiders[0].id)), text)]


def _tell(sky: Sky, station: str, text: str, sunk: Sequence[Target] = ()) -> str:
    """Gives the line for the umpire's log."""
    minute, zone = sky.request.minute, sky.raid.zone
    news = News(
        kind=News.COAST_WATCH if station in sky.theatre.sides else News.AIR_ACTION, minute=minute, zone=zone, text=text
    )
    seen = [silhouette_of(sky.theatre.class_of(target.ship)) for target in sunk if target.ship]
    if losses := [Loss(silhouette=each, minute=minute, zone=zone) for each in seen]:
        news.loss.CopyFrom(losses[0])
        news.loss.others.extend(losses[1:])
    sky.reply.outcome.observations.add(station=station, news=news)
    return f'{name_of(station) or sky.raid.place}: "{text}"'
