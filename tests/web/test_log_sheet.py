"""The log sheet goes out of the browser, and comes back."""

from tests.web.visitor import Page


def _upload(visitor, content):
    fields = {"csrf": visitor.get("/log-sheet").fields["csrf"]}
    return Page(visitor.client.post(f"{visitor.door}/log-sheet", data=fields, files={"file": ("<b>.csv", content)}))


def test_a_sheet_is_read_back_before_it_is_filed(visit, game):
    britain = visit(game["britain"])
    sheet = britain.client.get(f"{britain.door}/log-sheet/file?kind=csv")
    assert sheet.headers["content-disposition"] == 'attachment; filename="britain-turn-1.csv"'
    page = _upload(britain, sheet.content.replace(b"Tyrwhitt,P11,,,", b"Tyrwhitt,P11,,shadow,p 12"))
    assert "Tyrwhitt: intercept, P12" in page.words
    assert "<b>" not in page.source
    assert not game["britain"].GetStatus().seat.window.text

    britain.post("/", {**page.fields, "do": "send"})
    assert game["britain"].GetStatus().seat.window.text == "Tyrwhitt: shadow, P12\n"


def test_a_bad_file_says_why_and_leaves_the_draft(visit, game):
    game["britain"].SaveDraft(text="Wake: 2 turns")
    britain = visit(game["britain"])
    for content, status, words in [
        (b"Fleet;Turn 1\nTyrwit;P12", 422, "Row 2 (Tyrwit):"),
        (b"%PDF-1.7", 422, "neither plain text nor a spreadsheet"),
        (b" " * 1_100_000, 413, "limit of 1,000,000 bytes"),
    ]:
        page = _upload(britain, content)
        assert (page.status, words in page.words) == (status, True)
    assert game["britain"].GetDraft().text == "Wake: 2 turns"
