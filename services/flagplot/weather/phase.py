"""The weather phase that begins each turn (NCC 4.1).

A battle is fought in the campaign's weather (SOP 1.10, 1.11).
"""

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.weather_pb2 import SetWeatherRequest, SetWeatherResponse
from flagplot.rules.theatre import Theatre
from flagplot.rules.weather import DAY_VISIBILITY_YD, THICK_FOG_YD, State, describe, is_thick_fog, state_name
from flagplot.sea.dice import CHANCE_SIDES, Dice
from flagplot.sea.units import nearest, turn_of
from flagplot.weather import climate, wind

# NW Weather: 6 and 3 inches, on a table where a foot is 8,000 yards. By day its figures are NCC's.
_NW_CLEAR_NIGHT_YD, _NW_NIGHT_YD = 4_000, 2_000


def set_weather(theatre: Theatre, dice: Dice, request: SetWeatherRequest) -> SetWeatherResponse:
    response = SetWeatherResponse()
    for last in request.weather:
        event = Event(kind=Event.WEATHER_SET, minute=request.minute, subjects=[last.region], rule="NCC 4.1")
        weather = _Change(theatre, dice, last, event).weather() if request.minute else _opening(last, event)
        apply_preset(theatre, weather)
        event.summary = f"{weather.region}: {describe(weather)}."
        response.weather.append(weather)
        response.outcome.events.append(event)
    return response


def apply_preset(theatre: Theatre, weather: Weather) -> None:
    if theatre.setting.preset == Setting.NW:
        weather.night_visibility_yd = _NW_CLEAR_NIGHT_YD if weather.state == Weather.CLEAR else _NW_NIGHT_YD
        weather.main_batteries_only = weather.state >= Weather.SQUALL


def _opening(given: Weather, event: Event) -> Weather:
    weather = Weather()
    weather.CopyFrom(given)
    weather.visibility_yd = given.visibility_yd or DAY_VISIBILITY_YD[given.state]
    event.terms.add(rule="Scenario", label="opening weather", value=state_name(given.state))
    return weather


class _Change:
    """One region's weather from one turn to the next. Writes its working and its dice into the event."""

    def __init__(self, theatre: Theatre, dice: Dice, last: Weather, event: Event) -> None:
        self._house = theatre.house["weather"]
        self._season = climate.season_of(theatre.clock(event.minute))
        self._storminess_pct = theatre.regions[last.region].storminess_pct
        self._dice, self._occasion = dice, (turn_of(event.minute), last.region)
        self._last, self._event = last, event

    def weather(self) -> Weather:
        state = self._state()
        weather = Weather(region=self._last.region, state=state, visibility_yd=self._visibility_yd(state))
        weather.wind_from_deg = self._wind_from_deg()
        weather.wind_force = self._wind_force(weather)
        return weather

    def _state(self) -> State:
        was = self._last.state
        chances = climate.chances(self._house, self._season, self._storminess_pct, was)
        improves_to = nearest(chances.improves * CHANCE_SIDES)
        worsens_above = CHANCE_SIDES - nearest(chances.worsens * CHANCE_SIDES)
        roll = self._roll(CHANCE_SIDES, "weather")
        self._note("last turn", f"{state_name(was)}, in {self._season}, at storminess {self._storminess_pct}%")
        self._note("improves on a low roll", f"{chances.improves:.2%}")
        self._note("worsens on a high roll", f"{chances.worsens:.2%}")
        return Weather.State.ValueType(was - (roll <= improves_to) + (roll > worsens_above))

    def _visibility_yd(self, state: State) -> int:
        if state == Weather.FOG:
            thick_pct = self._house["fog_stays_thick_pct" if is_thick_fog(self._last) else "fog_thickens_pct"]
            self._note("thick fog on a low roll", f"{thick_pct:g}%")
            if self._happens(thick_pct, "thick fog"):
                return THICK_FOG_YD
        visibility_yd = DAY_VISIBILITY_YD[state]
        self._event.terms.add(rule="NCC 7.14", label="visibility by day", value=f"{visibility_yd:,} yd")
        return visibility_yd

    def _wind_from_deg(self) -> int:
        was_deg = self._last.wind_from_deg
        towards = self._happens(self._house["prevails_pct"], "wind prevails")
        shift_deg = wind.shift_deg(was_deg, self._house.whole("prevailing_deg"), towards, self._roll(6, "wind shift"))
        shift = f"{'veers' if shift_deg > 0 else 'backs'} {abs(shift_deg)}°" if shift_deg else "holds"
        self._note("wind", f"{shift} from {was_deg:03}")
        return (was_deg + shift_deg) % 360

    def _wind_force(self, weather: Weather) -> int:
        least, most = wind.forces_in(weather)
        self._note("wind force", f"was {self._last.wind_force}; this weather allows {least} to {most}")
        return wind.next_force(self._last.wind_force, weather, self._roll(6, "wind force"))

    def _roll(self, sides: int, purpose: str) -> int:
        roll = self._dice.roll(sides, purpose, *self._occasion)
        self._event.rolls.append(roll)
        return roll.result

    def _happens(self, chance_pct: float, purpose: str) -> bool:
        happens, roll = self._dice.chance(chance_pct / 100, purpose, *self._occasion)
        self._event.rolls.append(roll)
        return happens

    def _note(self, label: str, value: str) -> None:
        self._event.terms.append(Term(rule=self._house.citation, label=label, value=value))
