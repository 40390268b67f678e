"""The signal log, and the news beside the chart."""

import html
import re
from urllib.parse import urlencode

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


def test_the_log_is_searched_for_words_and_a_long_one_in_stages(club, visit, game):
    for text in ("Blücher is in Q13.", "Blücher is in Q1.", "Seydlitz is in Q1 <b>too</b>."):
        game.umpire.MakeRuling(reason="News.", write={"seats": ["britain"], "text": text})
    britain = visit(game["britain"])

    def found(words):
        return re.findall(r"\w+ is in Q\d+", britain.get(f"/signals?{urlencode({'find': words})}").words)

    assert found("blucher") == ["Blücher is in Q1", "Blücher is in Q13"]
    assert found(" q1, BLÜCH ") == ["Blücher is in Q1"]
    assert found('"><b>too') == ["Seydlitz is in Q1"]
    assert "<b>" not in britain.get('/signals?find="><b>too').source
    assert found("Moltke") == []

    flood(club, game, "britain", 2_100)
    recent = britain.get("/signals?find=seydlitz")
    assert "Nothing found, back to report" in recent.words
    further = html.unescape(re.search(r'href="(\?[^"]+)">Look further back', recent.source)[1])
    assert "Seydlitz is in Q1" in britain.get(f"/signals{further}").words


def test_news_that_was_shown_beside_the_chart_is_read_once_orders_are_sent(visit, game):
    meet(game, "britain", "germany")
    assert game["britain"].woken().seat.unread
    britain = visit(game["britain"])
    assert "contact" in britain.get().values("data-kind")
    britain.press("carry-on")
    assert game["britain"].GetStatus().seat.unread == 0


def test_a_seats_flag_signals_are_logged_in_plain_words_and_in_order_on_the_battle_plot(club, visit):
    game = club.found(scenario="tutorial", automatic_seats=["germany"])
    britain = game["britain"]
    britain.carries_on()
    britain.orders("Southampton: AX SF")
    britain.orders("Bridge: leave")
    game.play_out()
    reports = britain.reports()
    assert "0803 Southampton: By flag: Southampton: AX SF." in [each.line for each in reports]
    assert "By flag: Southampton: action stations, full speed." in visit(britain).get("/signals").words
    despatch = next(each for each in reports if each.has_battle_plot)
    plot = visit(britain).get(f"/signals/{despatch.number}/action")
    assert "action stations, full speed" in plot.words
    times = re.findall(r"Show the plot at (\d{4})", plot.source)
    assert times == sorted(times)


def test_a_chief_is_told_what_a_subordinate_intends(club):
    game = club.found(scenario="scarborough-1914", optional_seats=["beatty"])
    game["beatty"].orders("Beatty: intercept, M9, home")
    game["britain"].orders("Wake: 1 turn")
    game["germany"].carries_on()
    game["britain"].woken()
    assert "0000 Beatty to Admiralty: I intend: intercept, M9, Cromarty." in [e.line for e in game["britain"].reports()]
