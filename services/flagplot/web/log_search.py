"""Looking back through a seat's signal log for words."""

import re
from typing import NamedTuple

from flagplot.api.v1.club_pb2 import ListReportsRequest
from flagplot.api.v1.club_pb2_grpc import ClubServiceStub
from flagplot.api.v1.reports_pb2 import Report
from flagplot.web.orders.sheet import folded

_PAGE_SIZE, _MOST_PAGES = 500, 4


class Finding(NamedTuple):
    # Oldest first.
    reports: list[Report]
    # The earliest that was looked at. A further search goes on from before it.
    back_to: int
    last_report: int


def search(club: ClubServiceStub, words: str, before: int, most: int) -> Finding:
    """The latest reports that have all the words, in their text, their sender or their kind."""
    wanted, found, last_report = _words(words), list[Report](), 0
    for _ in range(_MOST_PAGES):
        page = club.ListReports(ListReportsRequest(before=before, page_size=_PAGE_SIZE))
        last_report = page.last_report
        for report in reversed(page.reports):
            before, said = report.number, _words(f"{report.line} {report.kind} {report.zone}")
            if all(_is_among(word, said) for word in wanted):
                found.insert(0, report)
            if len(found) == most:
                return Finding(found, before, last_report)
        if before <= 1:
            break
    return Finding(found, before, last_report)


def _words(text: str) -> set[str]:
    return {folded(word) for word in re.findall(r"\w+", text)}


def _is_among(word: str, said: set[str]) -> bool:
    """The start of a word will do, but Q1 is not Q13."""
    return word in said or (word.isalpha() and any(each.startswith(word) for each in said))
