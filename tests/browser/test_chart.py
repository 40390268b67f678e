"""Moving the chart, and plotting on it, by mouse, finger and keyboard."""

from itertools import combinations

import pytest

from tests.browser.tab import PHONE


def _drag(player, start, end):
    mouse = player.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()
    player.settled()


def test_a_mouse_pans_zooms_and_drags_a_waypoint(tab, game):
    player = tab(game["britain"]).to_chart()
    x, y = player.place_of("N12")
    _drag(player, (x, y), (x - 60, y + 20))
    assert player.place_of("N12") == pytest.approx([x - 60, y + 20], abs=1)
    assert player.orders == ""

    width = player.view[2]
    with player.page.expect_event("console"):
        player.page.evaluate("addEventListener('wheel', () => console.log('turned'))")
        player.page.mouse.wheel(0, -100)
    assert player.view[2] < width
    assert player.place_of("N12") == pytest.approx([x - 60, y + 20], abs=1)

    player.pick("N12")
    assert player.place_of("N12") == pytest.approx([x - 60, y + 20], abs=1), "The time line has moved the chart."
    _drag(player, player.place_of("N12"), player.place_of("O10"))
    assert player.orders == "Tyrwhitt: intercept, O10, home"


def test_a_keyboard_alone_plots(tab, game):
    player = tab(game["britain"]).to_chart()
    (x, y, width), frame = player.view, player["#frame"]
    for key in ("+", "ArrowRight", "ArrowRight", "ArrowDown"):
        frame.press(key)
    east, south, nearer = player.settled().view
    assert (east > x, south > y, nearer < width) == (True, True, True)
    zone = player[".note"].text_content()
    frame.press("Enter")
    assert player.settled().orders == f"Tyrwhitt: intercept, {zone}, home"


def test_two_fingers_zoom_and_plot_nothing(tab, game):
    player = tab(game["britain"], PHONE).to_chart()
    width, screen = player.view[2], player.page.context.new_cdp_session(player.page)
    for kind, apart in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)):
        fingers = [{"x": 190 + way * apart, "y": 330, "id": way + 1} for way in (-1, 1) if apart]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert player.settled().view[2] == pytest.approx(width / 2, rel=0.02)
    assert player.orders == ""


def test_every_fleets_name_can_be_read_when_the_chart_opens_on_a_phone(club, tab):
    umpire = tab(club.found(scenario="scarborough-1914").umpire, PHONE)
    frame = umpire["#frame"].bounding_box()
    boxes = [each.bounding_box() for each in umpire[".tally rect, .weather, .zoom"].all()]
    assert len(boxes) > 9

    def shared(a, b):
        spans = (("x", "width"), ("y", "height"))
        across, down = (max(0, min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at])) for at, size in spans)
        return across * down / (a["width"] * a["height"])

    assert min(shared(box, frame) for box in boxes) > 0.95
    assert max(shared(a, b) for a, b in combinations(boxes, 2)) < 0.1


def test_no_fleets_name_runs_out_of_its_label(tab, game):
    spare = "(all) => all.map(({children: [label, name]}) => label.getBBox().width - name.getBBox().width)"
    assert min(tab(game["germany"]).to_chart()[".tally"].evaluate_all(spare)) > 8
