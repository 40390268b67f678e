"""A forecast, as a terminal shows it."""

import shlex
from collections.abc import Iterator

from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.app.terminal import columns, section, wrapped
from flagplot.rules.names import counted

_BAR_CHARS = 20
_GROUNDS = 8


def printout(forecast: Forecast, scenario: str) -> Iterator[str]:
    """`scenario` is as it was typed."""
    yield f"{forecast.title}: a forecast"
    yield from wrapped(_terms(forecast))
    if forecast.played:
        yield from ("", *wrapped(forecast.verdict))
        yield from section("Chance of winning", _chances(forecast))
        yield from section("Losses and score", _spreads(forecast))
        yield from section("Ships most at risk", _risks(forecast))
        yield from section("Where contacts happen", _grounds(forecast))
        yield from section("Games to look at", _games(list(forecast.notable)))
    yield from section("Games that failed", _games(list(forecast.failures)))
    if forecast.notable or forecast.failures:
        turns = f" --turns {forecast.turns}" * (forecast.turns < forecast.scenario_turns)
        yield from ("", f"To read one: flagplot simulate {shlex.quote(scenario)}{turns} --seed SEED")


def _terms(forecast: Forecast) -> str:
    terms = f"{counted(forecast.played, 'game')} between automatic admirals, from seed {forecast.seed}."
    if forecast.turns < forecast.scenario_turns:
        terms += f" Each was scored after {forecast.turns} of its {forecast.scenario_turns} turns."
    if forecast.state == "cancelled":
        terms += f" Cancelled with {forecast.runs - forecast.played - forecast.failed:,} still to play."
    return terms + f" {forecast.failed:,} failed, and count in no figure." * bool(forecast.failed)


def _chances(forecast: Forecast) -> list[str]:
    rows = [*((side.name, side.wins) for side in forecast.sides), ("A draw", forecast.draws)]
    return columns(
        [
            ("", "", "", "95% interval", "games"),
            *(
                (name, _bar(each), f"{each.share:4.0%}", f"{each.low:4.0%} to {each.high:.0%}", f"{each.games:5,}")
                for name, each in rows
            ),
        ]
    )


def _bar(chance: Forecast.Chance) -> str:
    return ("#" * round(chance.share * _BAR_CHARS)).ljust(_BAR_CHARS, ".")


def _spreads(forecast: Forecast) -> list[str]:
    rows = [("", "", "median", "9 games in 10", "most")]
    for side in forecast.sides:
        figures = {"ships lost": side.ships_lost, "tons lost": side.tons_lost, "points": side.points}
        rows += [
            ("" if index else side.name, what, f"{each.median:,}", f"{each.p5:,} to {each.p95:,}", f"{each.most:,}")
            for index, (what, each) in enumerate(figures.items())
        ]
    return columns((name, what, median.rjust(7), usual, most.rjust(7)) for name, what, median, usual, most in rows)


def _risks(forecast: Forecast) -> list[str]:
    return columns(
        ("" if index else side.name, risk.ship, risk.type, f"sunk in {risk.sunk.share:.0%}")
        for side in forecast.sides
        for index, risk in enumerate(side.risks[:3])
    )


def _grounds(forecast: Forecast) -> list[str]:
    first, met = forecast.first_meeting, "The fleets never met."
    if forecast.meeting.games:
        met = (
            f"Fleets met in {forecast.meeting.share:.0%} of games; in half of those, by {first.clock} on {first.date}."
        )
    rows = [
        (each.zone, _bar(each.contact), f"{each.contact.share:4.0%}", each.whereabouts + _kinds(each))
        for each in forecast.grounds[:_GROUNDS]
    ]
    more = len(forecast.grounds) - _GROUNDS
    return [*wrapped(met, "  "), *columns(rows), *[f"  And {more:,} more: --out draws them all."] * (more > 0)]


def _kinds(ground: Forecast.Ground) -> str:
    kinds = {"fleets": ground.fleets, "air raids": ground.air, "patrols": ground.patrols, "mines": ground.mines}
    seen = [kind for kind, games in kinds.items() if games]
    return "" if seen == ["fleets"] else f" ({', '.join(seen)})"


def _games(games: list[Forecast.Game]) -> list[str]:
    return [line for game in games for line in (f"  {game.note}: seed {game.seed}", *wrapped(game.summary, "    "))]
