"""Battles and events, as lines for a terminal."""

from flagplot.api.v1.battles_pb2 import Battle, Bridge, Event
from flagplot.api.v1.reports_pb2 import BattlePlot
from flagplot.app.printouts import when
from flagplot.app.terminal import columns, section


def _under_way(course_deg: int, speed_kt: float) -> str:
    return f"course {course_deg:03}, {speed_kt:g} knots"


def bridge(seen: Bridge) -> list[str]:
    now = seen.frames[-1]
    tracks = [
        (
            str(track.number),
            track.mark.type
            + ", heavily damaged" * track.mark.heavily_damaged
            + ", from the air" * track.mark.from_the_air,
            f"bearing {track.bearing_deg:03}, {track.range_yd:,} yards",
            track.mark.estimate or _under_way(track.mark.course_deg, track.mark.speed_kt),
        )
        for track in seen.tracks
    ]
    return [
        f"With {seen.fleet} at {when(now.time)}. {seen.weather.summary}",
        *section("Divisions", [line for division in seen.divisions for line in _division(division)]),
        *section("In sight", [*columns(tracks), *(f"  {sign[0].upper()}{sign[1:]}." for sign in seen.signs)]),
        *section("Own fire in the last move", columns(map(_shot, now.shots))),
        *section("Battle orders", [f"  {order.number}  {order.signal}" for order in seen.battle_orders]),
    ]


def _division(division: Bridge.Division) -> list[str]:
    notes = [*division.orders, *(f"tubes ready to {side}" for side in division.tubes_ready)]
    notes += [] if division.at_stations else ["not at action stations"]
    ships = (ship.name + f" ({ship.damage_pct}%)" * bool(ship.damage_pct) for ship in division.ships)
    heading = f"  {division.name}: {_under_way(division.course_deg, division.speed_kt)}"
    return [
        "; ".join([heading, *notes]),
        f"    {', '.join(ships)}",
        *(f"    {line}" for line in division.under_water),
        *(f"    {each}" for each in division.aircraft),
    ]


def _shot(shot: BattlePlot.Shot) -> tuple[str, ...]:
    fired = f"{shot.rounds} x {shot.guns}" + ", plane spot" * shot.plane_spot
    return shot.ship, fired, shot.target, f"{shot.range_yd:,} yards", f"{shot.hits_seen} seen to hit", shot.hindrance


def battle(running: Battle) -> list[str]:
    lines = [f"The battle of {running.name}. {running.weather.summary}"]
    if running.window:
        lines.append("The game is held until you say how it is to be fought, with `flagplot rule`.")
    elif running.HasField("ends"):
        lines.append(f"It was fought outside, and its result applies at {when(running.ends)}.")
    marks = [ship for force in running.forces for ship in force.ships]
    for force in running.forces:
        rows = [
            (
                ship.name + f" ({ship.damage_pct}%)" * bool(ship.damage_pct),
                ship.type,
                f"{ship.at.x_yd - marks[0].at.x_yd:,} yards east, {ship.at.y_yd - marks[0].at.y_yd:,} north",
                _under_way(ship.course_deg, ship.speed_kt) + f", at {ship.depth_ft} feet" * bool(ship.depth_ft),
            )
            for ship in force.ships
        ]
        lines += section(f"{force.name} ({force.side})", columns(rows))
    return [*lines, ""]


def _needed(roll: Event.Roll) -> str:
    return f", against {roll.at_most} or less" if roll.HasField("at_most") else ""


def event(happened: Event) -> list[str]:
    rows = [(term.rule, term.label, term.value) for term in happened.terms]
    rows += [("Die", roll.key, f"{roll.result} of {roll.sides}{_needed(roll)}") for roll in happened.rolls]
    return [f"{when(happened.time)}: {happened.summary}", *columns(rows, indent="    ")]
