import re
import subprocess
import sys
from pathlib import Path

from flagplot.club.views.words import vocabulary
from flagplot.engine.v1.picture_pb2 import News
from tests.club.running import PATIENCE_S, SERVICE
from tests.manual.pages import page

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_reference_says_for_whom_every_method_is_and_what_it_does():
    described = re.findall(r"^\| \[(\w+)\]\(#\w+\) \|[^|]+\|[^|]+\| \w.* \|$", page("reference/api.md"), re.MULTILINE)
    assert [name for name in SERVICE.methods_by_name if name not in described] == []


def test_the_manual_names_every_kind_of_report():
    assert [kind for kind in vocabulary(News.Kind) if f"`{kind}`" not in MANUAL.read_text("utf-8")] == []


def test_the_manuals_program_files_its_orders(club, game):
    program = re.search(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    command = [sys.executable, "-c", program.replace("127.0.0.1:50051", club.address), game["britain"].token]
    printed = subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE_S, env={})
    assert printed.startswith(f"Receipt {game['britain'].GetStatus().seat.window.receipt.code}\n")
