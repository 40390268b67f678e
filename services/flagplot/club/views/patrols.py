"""A patrol of submarines or motor torpedo boats."""

from flagplot.api.v1 import picture_pb2 as api
from flagplot.club.views.words import game_time
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.rules import patrolling
from flagplot.rules.names import name_of, side_of
from flagplot.rules.patrol_words import QUARRY_WORDS, boats_words, wireless_words
from flagplot.rules.theatre import Theatre


def patrol_view(theatre: Theatre, patrol: Patrol, commanded: bool = False) -> api.Patrol:
    homeward = patrolling.is_homeward(patrol)
    goal = theatre.board.ports[patrol.base].zone if homeward else patrol.assigned_zone
    # In port it is heard from every turn, so a silence would show that the port had fallen.
    shows_its_age = patrol.HasField("belief") and not patrol.in_port
    return api.Patrol(
        name=name_of(patrol.id),
        side=side_of(patrol.id),
        strength=strength_words(patrol),
        zone=patrol.zone,
        assigned_zone=patrol.assigned_zone,
        commanded=commanded,
        situation=situation_words(theatre, patrol),
        base=patrol.base,
        in_port=patrol.in_port,
        route=patrolling.way(theatre, patrol, patrol.zone, goal) if goal and not patrol.belief.due_minute else None,
        standing=[QUARRY_WORDS.get(patrol.quarry, ""), wireless_words(patrol.wireless_silence)],
        torpedoes=patrol.torpedoes,
        turns_left=max(0, patrol.endurance_turns - patrol.turns_out) if patrol.endurance_turns else None,
        heard=game_time(theatre, patrol.belief.heard_minute) if shows_its_age else None,
        overdue=patrol.belief.overdue,
    )


def strength_words(patrol: Patrol) -> str:
    return boats_words(patrol, patrolling.afloat(patrol)) + f" of the {patrol.ship_class} class" * bool(
        patrol.ship_class
    )


def situation_words(theatre: Theatre, patrol: Patrol) -> str:
    if patrol.belief.due_minute:
        due = "overdue" if patrol.belief.overdue else "expected"
        return f"{due} at {patrol.base} since {theatre.date_and_time(patrol.belief.due_minute)}"
    if patrol.in_port:
        ready = theatre.date_and_time(patrol.ready_minute)
        resting = patrol.ready_minute > patrol.minute
        lying = f"resting at {patrol.base} until {ready}" if resting else f"at {patrol.base}"
        return f"{lying}, then for {patrol.assigned_zone}" if patrol.assigned_zone else lying
    if patrolling.is_on_station(patrol):
        return f"on station in {patrol.zone}"
    return f"in {patrol.zone}, bound for {patrol.base if patrolling.is_homeward(patrol) else patrol.assigned_zone}"
