"""The weather service, as the wirings see it."""

from flagplot.engine.v1 import weather_pb2
from flagplot.runtime.service import Service
from flagplot.runtime.theatres import ruling
from flagplot.weather.phase import set_weather
from flagplot.weather.rulings import rule_weather

SERVICE = Service(
    weather_pb2.DESCRIPTOR.services_by_name["WeatherService"],
    SetWeather=ruling(set_weather),
    RuleWeather=ruling(rule_weather),
)
