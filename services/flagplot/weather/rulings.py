"""The umpire sets a region's weather for the rest of the turn. The next turn's is rolled from it."""

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.ruling_pb2 import RuleWeatherRequest, RuleWeatherResponse, Ruling
from flagplot.rules.overruling import RULE, OutOfOrder, enter, judge
from flagplot.rules.scene import Scene
from flagplot.rules.theatre import Theatre
from flagplot.rules.weather import DAY_VISIBILITY_YD, describe, state_name
from flagplot.sea.dice import Dice
from flagplot.weather.phase import apply_preset
from flagplot.weather.wind import forces_in


def rule_weather(theatre: Theatre, dice: Dice, request: RuleWeatherRequest) -> RuleWeatherResponse:
    scene = Scene(theatre, dice, request.world)
    return RuleWeatherResponse(judgement=judge(scene, request.ruling, {"weather": _set}))


def _set(scene: Scene, ruling: Ruling) -> None:
    given = ruling.weather
    weather = next(each for each in scene.world.weather if each.region == given.region)
    was = Term(rule=RULE, label="it had been", value=describe(weather))
    weather.state, weather.wind_from_deg = given.state, given.wind_from_deg % 360
    weather.visibility_yd = given.visibility_yd or DAY_VISIBILITY_YD[given.state]
    least, most = forces_in(weather)
    weather.wind_force = given.wind_force or max(least, min(weather.wind_force, most))
    if not least <= weather.wind_force <= most:
        allowed = f"{least} to {most}" if least < most else least
        raise OutOfOrder(f"{state_name(given.state)} goes with a wind of force {allowed}. Give that, or leave it out.")
    apply_preset(scene.theatre, weather)
    deed = f"set the weather in {weather.region}: {describe(weather)}"
    enter(scene, ruling, Event.WEATHER_RULED, deed, weather.region, terms=[was])
