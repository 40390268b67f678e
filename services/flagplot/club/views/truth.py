"""The World, for the umpire."""

from flagplot.api.v1 import battles_pb2
from flagplot.api.v1 import picture_pb2 as api
from flagplot.api.v1.campaign_pb2 import Score
from flagplot.club.views.aircraft import true_air_arm
from flagplot.club.views.chart import zone_side
from flagplot.club.views.fleets import fleet_view
from flagplot.club.views.patrols import patrol_view
from flagplot.club.views.picture import weather_view
from flagplot.club.views.reports import own_mark
from flagplot.club.views.troops import true_ashore
from flagplot.club.views.words import game_time, word
from flagplot.engine.v1.battle_pb2 import Battle
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.world_pb2 import World, Wreck
from flagplot.rules.luck import MILLIONTHS
from flagplot.rules.names import counted, name_of, side_of, type_name
from flagplot.rules.patrolling import afloat
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid


def true_picture(theatre: Theatre, world: World) -> api.Picture:
    return api.Picture(
        time=game_time(theatre, world.minute),
        fleets=[fleet_view(theatre, fleet, world.minute) for fleet in world.fleets],
        patrols=[patrol_view(theatre, patrol) for patrol in world.patrols if afloat(patrol)],
        air=true_air_arm(theatre, world),
        minefields=[
            api.Minefield(
                line=zone_side(field.side),
                side=field.owner,
                source=f"{counted(field.mines - field.exploded, 'mine')} in {counted(field.lines, 'line')}",
            )
            for field in world.minefields
        ],
        weather=[weather_view(theatre, weather, world.minute) for weather in world.weather],
        ashore=true_ashore(theatre, world),
        losses=[wreck_view(theatre, wreck) for wreck in world.wrecks],
    )


def wreck_view(theatre: Theatre, wreck: Wreck) -> api.Loss:
    return api.Loss(
        ship=name_of(wreck.ship),
        side=side_of(wreck.ship),
        type=type_name(theatre.classes[wreck.ship_class].type),
        time=game_time(theatre, wreck.minute),
        zone=grid.zone_at(wreck.at),
    )


def battle_view(theatre: Theatre, world: World, battle: Battle) -> battles_pb2.Battle:
    fleets, hulls = {fleet.id: fleet for fleet in world.fleets}, {hull.ship: hull for hull in battle.hulls}
    return battles_pb2.Battle(
        name=battle.id,
        opened=game_time(theatre, battle.opened_minute),
        weather=weather_view(theatre, theatre.weather_in(battle.zone, world.weather), world.minute),
        forces=[
            battles_pb2.Battle.Force(
                name=name_of(fleet),
                side=side_of(fleet),
                ships=[own_mark(theatre, hulls[ship.id], ship) for ship in fleets[fleet].ships if ship.id in hulls],
            )
            for fleet in sorted(battle.fleets)
        ],
        way=word(BattleTerms.Way, battle.ruling.way),
        ends=game_time(theatre, battle.ruling.ends_minute) if battle.ruling.ends_minute else None,
    )


def event_view(theatre: Theatre, event: Event) -> battles_pb2.Event:
    odds: dict[str, battles_pb2.Event.Odds] = {}
    for each in event.expectations:
        summed = odds.setdefault(each.matter, battles_pb2.Event.Odds(matter=each.matter))
        summed.came += each.came
        summed.expected += each.expected_millionths / MILLIONTHS
    return battles_pb2.Event(
        kind=word(Event.Kind, event.kind),
        time=game_time(theatre, event.minute),
        summary=event.summary,
        rule=event.rule,
        terms=[battles_pb2.Event.Term(rule=term.rule, label=term.label, value=term.value) for term in event.terms],
        rolls=[
            battles_pb2.Event.Roll(
                key=roll.key,
                sides=roll.sides,
                result=roll.result,
                at_most=roll.at_most if roll.HasField("at_most") else None,
            )
            for roll in event.rolls
        ],
        odds=odds.values(),
    )


def scores(theatre: Theatre, world: World) -> list[Score]:
    return [
        Score(
            side=score.side,
            side_name=theatre.sides[score.side].name,
            points=sum(award.points for award in score.awards),
            awards=[Score.Award(reason=award.reason, points=award.points) for award in score.awards],
        )
        for score in world.scores
    ]
