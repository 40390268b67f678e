import re

import pytest

from tests.manual.pages import ROOT, page

APPLIED = re.compile(r"^\| ([^|]+) \|[^|]+\| (?:Printed|Ruling|House) \|", re.MULTILINE)
NUMBER = re.compile(r"\b(?:[A-K]-\d+|\d+\.\d+(?:\.\d+)?)\b")


@pytest.fixture(scope="module")
def source():
    files = [path for folder in ("services", "shared") for path in (ROOT / folder).rglob("*.py")]
    files += (ROOT / "shared/flagplot/rules/house_rules").iterdir()
    return "".join(path.read_text("utf-8") for path in files if "_pb2" not in path.name)


@pytest.mark.parametrize("book", ["NCC", "NWC", "SOP"])
def test_a_rule_that_is_applied_can_be_found_in_the_source_by_its_number(book, source):
    # A bare 5.2 may be any figure, so it counts only after its book's name. F-18 can be nothing else.
    citations = source if book == "NWC" else " ".join(re.findall(rf"{book} [^;)\n]*", source))
    cited = set(NUMBER.findall(citations))
    rows = APPLIED.findall(page(f"reference/rules/{book.lower()}.md"))
    assert len(rows) > 20
    assert [number for row in rows for number in NUMBER.findall(row) if number not in cited] == []
