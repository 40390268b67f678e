"""A forecast's results, for a page of the club's or for a file that stands alone."""

from flagplot.api.v1.chart_pb2 import Chart
from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.web.chart.grounds import contact_map
from flagplot.web.critique.enclosing import enclosure
from flagplot.web.templating import TEMPLATES

_SHEETS = ("page.css", "chart.css", "papers.css", "club.css", "plates.css", "forecast.css")


def results(forecast: Forecast, chart: Chart) -> dict[str, object]:
    """What `forecast/results.html` needs."""
    plate, shades = contact_map(chart, forecast) if forecast.grounds else (None, [])
    return dict(forecast=forecast, plate=plate, shades=shades)


def standing_alone(forecast: Forecast, chart: Chart) -> str:
    template = TEMPLATES.get_template("forecast/alone.html")
    return template.render(results(forecast, chart), enclosed=enclosure(_SHEETS, "forecast.js"))
