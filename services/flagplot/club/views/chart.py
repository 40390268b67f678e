"""The board. Nothing on it is secret but who holds a place that has been taken, which the Theatre says."""

from functools import lru_cache

from flagplot.api.v1 import chart_pb2 as api
from flagplot.club.views.words import point, word
from flagplot.engine.v1.chart_pb2 import Label, Line, Port, ZoneSide
from flagplot.rules.theatre import Theatre
from flagplot.sea import grid
from flagplot.sea.units import ZONE_YD


@lru_cache(maxsize=8)
def chart_view(theatre: Theatre) -> api.Chart:
    chart = theatre.setting.chart
    return api.Chart(
        name=chart.name,
        width_yd=chart.columns * ZONE_YD + ZONE_YD // 2,
        height_yd=chart.rows * ZONE_YD,
        zone_yd=ZONE_YD,
        zones=[
            api.Zone(
                code=zone.code,
                centre=point(grid.centre(zone.code)),
                sea_point=point(zone.sea_point),
                coast=zone.coast,
                region=zone.region,
            )
            for zone in theatre.board.zones.values()
        ],
        closed_sides=map(zone_side, chart.closed_sides),
        ports=[_port(theatre, port) for port in theatre.board.ports.values()],
        coasts=map(_line, chart.coasts),
        graticule=map(_line, chart.graticule),
        labels=[
            api.Label(text=each.text, kind=word(Label.Kind, each.kind), at=point(each.at)) for each in chart.labels
        ],
        credit=chart.credit,
        roads=[api.Road(first=e.first, second=e.second, length_yd=e.length_yd) for e in theatre.setting.roads],
        trade_routes=[
            api.TradeRoute(name=route.name, side=route.side, major=route.major, zones=route.zones)
            for route in theatre.setting.trade_routes
        ],
    )


def zone_side(side: ZoneSide) -> api.ZoneSide:
    start, end = grid.side_ends(side)
    return api.ZoneSide(first=side.first, second=side.second, start=point(start), end=point(end))


def _port(theatre: Theatre, port: Port) -> api.Port:
    return api.Port(
        name=port.name,
        kind=word(Port.Kind, port.kind),
        country=port.country,
        side=theatre.owner_of(port.name),
        zone=port.zone,
        at=point(port.at),
        dockyard=port.dockyard,
    )


def _line(line: Line) -> api.Line:
    pairs = zip(line.xy_yd[::2], line.xy_yd[1::2], strict=True)
    return api.Line(points=[api.Point(x_yd=x_yd, y_yd=y_yd) for x_yd, y_yd in pairs], name=line.name)
