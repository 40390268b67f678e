"""The signal log, and the news beside the chart."""

import re

from tests.club.records import flood
from tests.web.meeting import meet


def _letters(page):
    return [int(number) for number in re.findall(r"Letter (\d+)", page.words)]


def _link(page, words):
    return "/signals" + re.search(rf'href="(\?before=\d+)">{words}<', page.source)[1]


def test_five_thousand_reports_come_a_page_at_a_time(club, visit, game):
    flood(club, game, "britain", 5_000)
    britain = visit(game["britain"])
    latest = britain.get("/signals")
    earlier = britain.get(_link(latest, "Earlier"))
    assert _letters(latest) + _letters(earlier) == list(range(5_000, 4_900, -1))
    assert _letters(britain.get(_link(earlier, "Later"))) == _letters(latest)
    assert _letters(britain.get(_link(latest, "First")))[-1] == 1
    assert len(latest.source) < 40_000

    # The chart shows only the newest, so sending orders from it must not mark the others read.
    assert len(_letters(britain.get())) == 50
    britain.press("carry-on")
    assert game["britain"].GetStatus().seat.unread >= 5_000

    read = britain.post("/signals/read", latest.fields)
    assert "report unread" in latest.values("class")
    assert "report unread" not in read.values("class")
    assert game["britain"].GetStatus().seat.unread == 0


def test_news_that_was_shown_beside_the_chart_is_read_once_orders_are_sent(visit, game):
    meet(game, "britain", "germany")
    assert game["britain"].woken().seat.unread
    britain = visit(game["britain"])
    assert "contact" in britain.get().values("data-kind")
    britain.press("carry-on")
    assert game["britain"].GetStatus().seat.unread == 0
