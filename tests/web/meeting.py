"""The scenarios that the pages are tested on."""

from pathlib import Path

MEETING = Path(__file__).with_name("meeting.yaml").read_text("utf-8")
FLYING = Path(__file__).with_name("flying.yaml").read_text("utf-8")
SCOUTS = {"britain": "Tyrwhitt", "germany": "Böcker"}


def meet(game, *seats):
    """Sends those seats' scouts to P12, to look and not to fight."""
    for seat in seats:
        game[seat].orders(f"{SCOUTS[seat]}: intercept, P12, wait 2, home, avoid")


def despatch(finished):
    """A player who has a battle plot, and its report. Which side lived to send one is up to the dice."""
    plots = ((player, report) for player in finished.seats.values() for report in player.reports())
    return next((player, report) for player, report in plots if report.has_battle_plot)
