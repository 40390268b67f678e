"""From the games' tallies to a forecast. The order in which they were played makes no difference."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import median_low

from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.club.forecasts.games import seed_of
from flagplot.club.forecasts.odds import chance, spread
from flagplot.club.views.words import game_time, point
from flagplot.engine.v1.forecast_pb2 import Tally
from flagplot.rules.names import counted, type_name
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid
from flagplot.sea.geometry import bearing_deg, compass, range_yd
from flagplot.sea.units import MILE_YD

_RISKS, _FAILURES = 5, 10
_OFF_A_PORT_NM = 20
# A side whose chance is surely past this has the game too much its own way.
_LOPSIDED = 0.75
_KINDS = Tally.Encounter


def sum_up(forecast: Forecast, theatre: Theatre, tallies: Mapping[int, Tally]) -> None:
    """Adds the results to a forecast that has its terms. `tallies` are by the games' numbers."""
    games = {number: tally for number, tally in sorted(tallies.items()) if not tally.failure}
    failed = sorted(tallies.keys() - games.keys())
    forecast.played, forecast.failed = len(games), len(failed)
    forecast.failures.extend(
        _game(forecast, number, "Failed", tallies[number].failure) for number in failed[:_FAILURES]
    )
    if not (played := list(games.values())):
        return
    forecast.sides.extend(_prospect(side.id, side.name, played) for side in theatre.setting.sides)
    forecast.draws.CopyFrom(chance(sum(not game.result.winner for game in played), len(played)))
    meetings = [[each.minute for each in game.encounters if each.kind == _KINDS.FLEETS] for game in played]
    forecast.meeting.CopyFrom(chance(sum(map(bool, meetings)), len(played)))
    if forecast.meeting.games:
        forecast.first_meeting.CopyFrom(game_time(theatre, median_low(map(min, filter(None, meetings)))))
    forecast.grounds.extend(sorted(_grounds(theatre, played), key=lambda each: (-each.contact.games, each.zone)))
    forecast.notable.extend(_notable(forecast, games))
    forecast.verdict = _verdict(forecast)


def _prospect(side: str, name: str, games: Sequence[Tally]) -> Forecast.Prospect:
    losses = [[each for each in game.sinkings if each.side == side] for game in games]
    sunk = Counter((each.ship, each.type, each.tons) for lost in losses for each in lost if each.ship)
    dearest = sorted(sunk, key=lambda ship: (-sunk[ship] * ship[2], ship))[:_RISKS]
    return Forecast.Prospect(
        side=side,
        name=name,
        wins=chance(sum(game.result.winner == side for game in games), len(games)),
        points=spread(_points(game, side) for game in games),
        ships_lost=spread(map(len, losses)),
        tons_lost=spread(sum(each.tons for each in lost) for lost in losses),
        risks=[
            Forecast.Risk(ship=ship[0], type=type_name(ship[1]), sunk=chance(sunk[ship], len(games)))
            for ship in sorted(dearest, key=lambda ship: -sunk[ship])
        ],
    )


def _points(game: Tally, side: str) -> int:
    return sum(each.points for each in game.points if each.side == side)


def _grounds(theatre: Theatre, games: Sequence[Tally]) -> Iterator[Forecast.Ground]:
    any_kind = Counter(zone for game in games for zone in {each.zone for each in game.encounters})
    by_kind = defaultdict[str, Counter[int]](Counter)
    for each in (each for game in games for each in game.encounters):
        by_kind[each.zone][each.kind] += 1
    for zone, kinds in by_kind.items():
        yield Forecast.Ground(
            zone=zone,
            centre=point(grid.centre(zone)),
            whereabouts=_whereabouts(theatre, zone),
            contact=chance(any_kind[zone], len(games)),
            fleets=kinds[_KINDS.FLEETS],
            air=kinds[_KINDS.AIR],
            patrols=kinds[_KINDS.PATROLS],
            mines=kinds[_KINDS.MINES],
        )


def _whereabouts(theatre: Theatre, zone: str) -> str:
    at = theatre.board.zones[zone].sea_point if zone in theatre.board.zones else grid.centre(zone)
    if (port := min(theatre.board.ports.values(), key=lambda port: range_yd(port.at, at), default=None)) is None:
        return "on the open sea"
    if (miles := range_yd(port.at, at) // MILE_YD) < _OFF_A_PORT_NM:
        return f"off {port.name}"
    return f"{round(miles, -1):,} miles {compass(bearing_deg(port.at, at))} of {port.name}"


def _notable(forecast: Forecast, games: Mapping[int, Tally]) -> list[Forecast.Game]:
    first, second = forecast.sides
    margins = {number: _points(game, first.side) - _points(game, second.side) for number, game in games.items()}
    ranked = sorted(games, key=margins.__getitem__)
    notes = {ranked[len(ranked) // 2]: "Middling"}
    if margins[ranked[0]] != margins[ranked[-1]]:
        notes |= {ranked[-1]: f"Best for {first.name}", ranked[0]: f"Best for {second.name}"}
    return [_game(forecast, number, note, games[number].result.summary) for number, note in notes.items()]


def _game(forecast: Forecast, number: int, note: str, summary: str) -> Forecast.Game:
    return Forecast.Game(number=number, seed=seed_of(forecast.seed, number), note=note, summary=summary)


def _verdict(forecast: Forecast) -> str:
    """A side is favoured only if the interval for its share of the decided games leaves out a half."""
    leader, other = sorted(forecast.sides, key=lambda side: -side.wins.games)
    games, decided = counted(forecast.played, "game"), leader.wins.games + other.wins.games
    if not decided:
        return f"Neither side won, in {games}."
    lead, score = chance(leader.wins.games, decided), f"{leader.wins.games:,} to {other.wins.games:,} in {games}"
    if lead.low > 0.5:
        return f"{leader.name} is {'heavily ' * (leader.wins.low > _LOPSIDED)}favoured, by {score}."
    if leader.wins.games == other.wins.games:
        return f"Honours are even, at {score}."
    return f"{leader.name} leads by {score}, which could be luck."
