"""The enclosure for a player who has asked for full reports. It is made from the same answers as his pages."""

from collections.abc import Sequence
from itertools import takewhile

from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.picture_pb2 import Fleet
from flagplot.api.v1.reports_pb2 import Report
from flagplot.club import limits, playing
from flagplot.club.game import Sitting
from flagplot.club.ports import Club
from flagplot.rules.names import listed


def enclosure(club: Club, sitting: Sitting, first_report: int, briefed: bool) -> str:
    seat, picture = playing.seat_of(club, sitting), playing.get_picture(club, sitting, api.GetPictureRequest()).picture
    free = f"You may give a new plot to {listed(seat.window.fleets) or 'no fleet'}."
    reports = _reports(club, sitting)
    earlier, fresh = reports[: first_report - 1], reports[first_report - 1 :]
    sections = {
        f"{seat.title}, {seat.time.clock} on {seat.time.date}": [*seat.window.reasons, free],
        **({} if briefed else _briefing(club, sitting)),
        "Withdrawn by the umpire": [each.line for each in (*_just_withdrawn(earlier), *fresh) if each.retracted],
        "Reports": [each.line for each in fresh if not each.retracted],
        "Your fleets": [_fleet(fleet) for fleet in picture.fleets],
        "Contacts": [
            f"{each.number}. {each.zone}: {each.strength} ({each.source}, {each.seen.clock} on {each.seen.date})"
            for each in picture.contacts
        ],
        "Orders by email": ['Write to the umpire with a line for each fleet, as in "Fleet: P12, wait 2, home".'],
    }
    return "\n\n".join("\n".join([heading.upper(), *lines]) for heading, lines in sections.items() if lines)


def _briefing(club: Club, sitting: Sitting) -> dict[str, list[str]]:
    told = playing.get_briefing(club, sitting, api.GetBriefingRequest()).briefing
    return {
        "General idea": told.general_idea.splitlines(),
        "Special idea": told.special_idea.splitlines(),
        "Objectives": [f"{each.points} points: {each.words}" for each in told.objectives],
    }


def _just_withdrawn(earlier: Sequence[Report]) -> list[Report]:
    """A letter that has been sent cannot be marked, so the first after a rewind says which of its reports are void."""
    return list(takewhile(lambda each: each.retracted, reversed(earlier)))[::-1]


def _reports(club: Club, sitting: Sitting) -> list[Report]:
    return [
        report
        for after in range(0, sitting.shown.last_report, limits.PAGE_SIZE)
        for report in playing.list_reports(
            club, sitting, api.ListReportsRequest(after=after, page_size=limits.PAGE_SIZE)
        ).reports
    ]


def _fleet(fleet: Fleet) -> str:
    where = f"at {fleet.port}" if fleet.port else f"in {fleet.zone}"
    plot = f" Plot: {fleet.plot}." if fleet.plot else ""
    return f"{fleet.name}, {where}: {fleet.strength}; fuel {fleet.fuel_pct}%.{plot}"
