"""`check`, `simulate` and `verify`, as a scenario's author runs them."""

import gzip
import json
import re

import pytest

from flagplot.app.wiring import without_a_log
from flagplot.engine.v1.log_pb2 import Charter, Export, Step
from flagplot.orchestrator.verifying import Unsound, unpack, verify
from flagplot.rules.chain import entry_hash, founding_hash
from tests.app.shell import complaint, run
from tests.scenario.examples import RAID, changed


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("raid")
    (folder / "raid.yaml").write_text(RAID, "utf-8")
    return folder


def simulated(folder, *words, **variables):
    done = run("simulate", "raid.yaml", *words, cwd=folder, **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.fixture(scope="module")
def figures(folder):
    return json.loads(simulated(folder, "--seed", 1, "--json", "--out", "raid.flagplot", PYTHONHASHSEED="1"))


@pytest.fixture
def export(folder, figures):
    return unpack((folder / "raid.flagplot").read_bytes())


def rechained(export):
    """As a forger who knows how the hashes are made would leave it."""
    last = founding_hash(export.charter)
    for entry in export.entries:
        last = entry.hash = entry_hash(last, entry)
    return export


def alter_an_event(export, change, wanted=lambda event: True):
    for entry in export.entries[1:]:
        step = Step.FromString(entry.step)
        if event := next(filter(wanted, step.events), None):
            change(event)
            entry.step = step.SerializeToString()
            return entry.seq
    raise AssertionError("The game has no such event.")


def reword(event):
    event.summary = "Nothing happened."


def test_the_figures_are_those_that_outside_checks_read(figures):
    assert (figures["turns"], figures["ships"]) == (12, 9)
    assert {"moves", "sunk", "events", "log_hash", "battle_seconds"} < set(figures)


def test_another_process_tells_the_same_game_and_exports_the_same_bytes(folder, figures):
    story = simulated(folder, "--seed", 1, "--out", "again.flagplot", PYTHONHASHSEED="2")
    assert story.endswith(f"Log hash: {figures['log_hash']}\n")
    british, german = story.split("Commander of the Scouting Forces: signal log")
    assert "The Admiralty: signal log" in british
    assert "Sailed from Harwich" in british
    assert "Sailed from Harwich" not in german
    assert (folder / "again.flagplot").read_bytes() == (folder / "raid.flagplot").read_bytes()


def test_a_game_can_be_stopped_early(folder):
    assert "Stopped after 2 turns, with no result yet." in simulated(folder, "--turns", 2)


def test_an_export_passes(folder, figures):
    done = run("verify", folder / "raid.flagplot")
    assert done.returncode == 0
    assert "Every step after the opening was adjudicated again" in done.stdout
    assert figures["log_hash"] in done.stdout


def test_an_export_with_one_event_altered_fails(export, tmp_path):
    seq = alter_an_event(export, reword)
    (tmp_path / "forged").write_bytes(gzip.compress(export.SerializeToString()))
    assert f"step {seq} does not match its hash" in complaint(run("verify", tmp_path / "forged"))


def test_an_altered_event_fails_though_the_hashes_are_made_again(export):
    seq = alter_an_event(export, reword)
    with pytest.raises(Unsound, match=f"step {seq} is not what the rules give"):
        verify(without_a_log(), rechained(export))


def test_a_step_cannot_escape_being_replayed_by_claiming_other_rules(export):
    step = Step.FromString(export.entries[2].step)
    step.rules_version += 1
    export.entries[2].step = step.SerializeToString()
    with pytest.raises(Unsound, match="step 3 claims rules of version"):
        verify(without_a_log(), rechained(export))


def test_a_loaded_die_fails(export):
    def load(event):
        event.rolls[0].result = event.rolls[0].result % event.rolls[0].sides + 1

    seq = alter_an_event(export, load, lambda event: event.rolls)
    with pytest.raises(Unsound, match=f"in step {seq}, the roll .* is not what the seed gives"):
        verify(without_a_log(), rechained(export))


def test_another_seed_fails(export):
    charter = Charter.FromString(export.charter)
    charter.seed = "2"
    export.charter = charter.SerializeToString()
    with pytest.raises(Unsound, match="is not what the seed gives"):
        verify(without_a_log(), rechained(export))


def test_a_missing_step_fails(export):
    del export.entries[2]
    with pytest.raises(Unsound, match="step 3 is missing"):
        verify(without_a_log(), export)


def test_what_is_no_export_is_named(folder, figures):
    whole = (folder / "raid.flagplot").read_bytes()
    for packed in (RAID.encode(), whole[: len(whole) // 2]):
        with pytest.raises(Unsound, match="not a Flagplot export, or has been damaged or cut short"):
            unpack(packed)
    with pytest.raises(Unsound, match="needs a newer Flagplot"):
        unpack(gzip.compress(Export(format_version=99).SerializeToString()))


def test_check_reads_the_plans_as_it_would_a_players_orders(folder):
    assert "A Raid on Lowestoft is sound: 12 turns" in run("check", "raid.yaml", cwd=folder).stdout
    (folder / "slip.yaml").write_text(changed(RAID, "fast T10, bombard Lowestoft", "bombard Lowestof"), "utf-8")
    assert complaint(run("check", "slip.yaml", cwd=folder)) == (
        "slip.yaml, seats > boedicker > plans > Straight in, its line 1: "
        '"Lowestof" is not a place on the chart. Did you mean Lowestoft?\n'
    )


def test_the_help_lists_every_command_under_a_subject():
    headings = re.findall(r"─ ([A-Z][a-z ]+) ─", run("--help").stdout)
    assert headings == ["Options", "Playing", "Membership", "Umpiring", "Scenarios", "After a game", "Running a club"]
