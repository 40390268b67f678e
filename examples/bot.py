"""Plays one seat to the end of its campaign: each free fleet goes for the latest contact, or else out to sea.

python examples/bot.py 127.0.0.1:50051 TOKEN
"""

import sys
import threading

import grpc

from flagplot.api.client import Client, Refused
from flagplot.api.v1.campaign_pb2 import ENDED
from flagplot.api.v1.chart_pb2 import Chart, Point
from flagplot.api.v1.picture_pb2 import Fleet, Picture

STALE_MIN = 8 * 60
LOW_FUEL_PCT = 40


def half_way(chart: Chart, start: Point, end: Point) -> str:
    """The zone nearest to the middle of the passage."""
    x_yd, y_yd = (start.x_yd + end.x_yd) / 2, (start.y_yd + end.y_yd) / 2
    return min(chart.zones, key=lambda zone: (zone.centre.x_yd - x_yd) ** 2 + (zone.centre.y_yd - y_yd) ** 2).code


def plot_for(fleet: Fleet, picture: Picture, chart: Chart) -> str:
    """Empty to let it carry on."""
    if fleet.fuel_pct < LOW_FUEL_PCT:
        return "" if fleet.port else "abort"
    if fresh := [contact for contact in picture.contacts if contact.age_min < STALE_MIN]:
        return f"intercept, {fresh[0].zone}, wait 1"
    bases = [port for port in chart.ports if port.kind == "base" and port.side not in ("", fleet.side)]
    return f"intercept, {half_way(chart, fleet.at, bases[0].at)}, wait 2" if bases and not fleet.plot else ""


def orders_for(seat: Client, chart: Chart) -> str:
    """Those that the club finds legal."""
    picture = seat.picture()
    plots = {fleet.name: plot_for(fleet, picture, chart) for fleet in picture.fleets if fleet.may_be_ordered}
    lines = [f"{name}: {plot}" for name, plot in plots.items() if plot]
    illegal = {fault.line for fault in seat.check("\n".join(lines)).faults}
    return "\n".join(line for number, line in enumerate(lines, 1) if number not in illegal)


def print_reports(seat: Client) -> None:
    for report in seat.reports():
        sys.stdout.write(f"{report.line}\n")


def play(seat: Client) -> None:
    log = threading.Thread(target=print_reports, args=(seat,), daemon=True)
    log.start()
    chart = seat.chart()
    while (status := seat.wait(poll_s=0.2)).state != ENDED:
        window = status.seat.window
        # At a stop in a battle it leaves the fighting to the captains.
        orders = "" if window.HasField("stop") else orders_for(seat, chart)
        try:
            receipt = seat.submit(window.number, orders)
            sys.stdout.write(f"Window {window.number}, receipt {receipt.code}: {orders or 'carry on'}\n")
        except Refused as refused:
            # The window may have closed at its deadline meanwhile.
            if refused.code != grpc.StatusCode.FAILED_PRECONDITION:
                raise
    log.join()
    print(status.result.summary)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        with Client(sys.argv[1], sys.argv[2]) as client:
            play(client)
    except Refused as refusal:
        sys.exit(str(refusal))
