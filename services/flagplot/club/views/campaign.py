"""Scenarios and seats, by name."""

from flagplot.api.v1.campaign_pb2 import BattleTerms, Origin, Scenario, Seat
from flagplot.club.views.words import game_time, word
from flagplot.engine.v1 import bridge_pb2
from flagplot.engine.v1.log_pb2 import Charter
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules.names import side_of
from flagplot.rules.theatre import Theatre
from flagplot.scenario.opening import Opening


def seat_name(setting: Setting, briefing: Briefing, automatic: bool = False) -> Seat:
    side = next(side for side in setting.sides if side.id == side_of(briefing.station))
    return Seat(id=briefing.seat, title=briefing.title, side=side.id, side_name=side.name, automatic=automatic)


def scenario_view(opening: Opening) -> Scenario:
    return Scenario(
        name=opening.name,
        title=opening.setting.title,
        general_idea=opening.briefings[0].general_idea,
        turns=opening.setting.turns,
        seats=[seat_name(opening.setting, briefing) for briefing in opening.briefings],
        battles=terms_view(opening.setting.battles),
        optional_seats=[
            seat_name(opening.setting, each) for each in opening.every_briefing if each not in opening.briefings
        ],
    )


def origin_view(theatre: Theatre, charter: Charter) -> Origin | None:
    if not charter.HasField("origin"):
        return None
    origin = charter.origin
    return Origin(title=origin.title, time=game_time(theatre, origin.minute), seed_hash=origin.seed_hash)


def terms_view(terms: bridge_pb2.BattleTerms) -> BattleTerms:
    return BattleTerms(
        way=word(bridge_pb2.BattleTerms.Way, terms.way),
        least_ships=terms.least_ships,
        stop_minutes=terms.stop_minutes,
        most_stops=terms.most_stops,
    )
