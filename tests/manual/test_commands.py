"""Each page's `sh` blocks are typed in order, in a folder of its own. `programs.py` says which are not, and why."""

import json
import re
import shlex
import shutil
import subprocess

import pytest

from tests.club.running import FLAGPLOT, serving
from tests.manual.pages import PAGES, ROOT, blocks, page, prose, title
from tests.manual.programs import PROGRAMS, command_of
from tests.manual.reader import Typed, type_in
from tests.scenario.examples import EXAMPLES
from tests.scenario.test_survey import ISLAND


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Not the one that other tests share, since the pages enrol members in it."""
    with serving(tmp_path_factory.mktemp("manual") / "club") as served:
        yield served


@pytest.fixture
def folder(club, tmp_path, monkeypatch):
    """What the pages take their reader to have: a club, the source, the example files and a coastline."""
    (here := tmp_path / "reader").mkdir()
    monkeypatch.chdir(here)
    for each in (club.folder, ROOT / "services", ROOT / "shared", ROOT / "tests"):
        (here / each.name).symlink_to(each)
    for name, text in (EXAMPLES | {"land.geojson": json.dumps(ISLAND)}).items():
        (here / name).write_text(text, "utf-8")


@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize("path", [path for path in PAGES if blocks(page(path), "sh")], ids=title)
def test_the_commands_of_a_page_work(path, club, tmp_path):
    script = "".join(blocks(page(path), "sh")).replace(".venv/bin/", "").replace("127.0.0.1:50051", club.address)
    if "grpcurl" in script and not shutil.which("grpcurl"):
        pytest.skip("grpcurl is not installed")
    if re.search(r"YOUR_LINK|UMPIRES_TOKEN|\$TOKEN", script):
        game = club.found(scenario="scarborough-1914", automatic_seats=["germany"])
        game["britain"].woken()
        script = script.replace("YOUR_LINK", f"{club.url}/join/{game['britain'].token}")
        script = script.replace("$TOKEN", game["britain"].token).replace("UMPIRES_TOKEN", game.umpire.token)
    type_in(script, PROGRAMS, tmp_path, FLAGPLOT_SERVER=club.address)


@pytest.mark.parametrize(
    "script", ["flagplot check atlantis", "flagplot sail", "frigate", "make tea", "docker compose stop navy"]
)
@pytest.mark.usefixtures("folder")
def test_a_wrong_command_would_be_caught(script, tmp_path):
    with pytest.raises(Exception, match=script.split()[-1]):
        type_in(script, PROGRAMS, tmp_path)


@pytest.mark.parametrize("path", PAGES, ids=title)
def test_the_commands_and_options_named_in_passing_exist(path):
    for named in re.findall(r"`((?:flagplot|make|docker|python) [^`]+)`", prose(page(path))):
        program, *words = shlex.split(named)
        if program == "flagplot":
            command, rest = command_of(words)
            options = {name for each in command.params for name in each.opts}
            assert {word for word in rest if word.startswith("--")} <= options, named
        elif words != ["compose"]:
            PROGRAMS[program](Typed(words, {}, b""))


def test_no_command_hides_in_a_block_that_is_not_run():
    others = [block for path in PAGES for language in ("", "text", "bash") for block in blocks(page(path), language)]
    assert [block for block in others if re.search(r"^(\S*flagplot|make|docker|python) ", block, re.MULTILINE)] == []


@pytest.mark.soak
def test_the_readmes_reports_are_those_that_its_command_prints():
    readme = page(ROOT / "README.md")
    words = re.search(r"flagplot (simulate .*)", readme)[1].split()
    printed = subprocess.check_output([*FLAGPLOT, *words], encoding="utf-8", timeout=900)
    (sample,) = blocks(readme, "")
    assert [line for line in sample.splitlines() if line not in printed] == []
