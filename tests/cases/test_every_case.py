from pathlib import Path

from tests.cases.book import CASES


def test_every_worked_case_is_run_by_some_test():
    """Those marked `calc` are run by the calculators' tests, which find them by that mark."""
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parents[1].rglob("test_*.py"))
    assert [number for number, each in CASES.items() if "calc" not in each and f'"{number}"' not in tests] == []
