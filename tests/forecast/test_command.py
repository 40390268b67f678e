"""`flagplot forecast`, as an author runs it."""

import json
import os
import signal
import subprocess
from contextlib import closing

import psutil
import pytest
from google.protobuf.json_format import ParseDict

from flagplot.api.v1.forecasts_pb2 import Forecast
from flagplot.app.forecasting.hands import Hands
from flagplot.club.forecasts import games
from tests.app.shell import complaint, run
from tests.club.running import FLAGPLOT, PATIENCE_S, until
from tests.forecast.duel import DUEL, expected, results, scheme, tally


def test_two_workers_give_the_figures_of_one_and_a_page_with_the_map(tmp_path):
    done = run("forecast", DUEL, "--runs", 3, "--seed", 1, "--workers", 2, "--json", "--out", tmp_path / "duel.html")
    assert done.returncode == 0, done
    assert results(ParseDict(json.loads(done.stdout), Forecast())) == results(expected(3))
    page = (tmp_path / "duel.html").read_text("utf-8")
    assert "A &lt;Duel&gt;" in page
    assert "<title>R11, 80 miles north-east of Yarmouth: 100%</title>" in page


@pytest.mark.parametrize("runs", [0, 10**12])
def test_an_absurd_number_of_games_is_refused(runs):
    assert "from 1 to 10,000" in complaint(run("forecast", DUEL, "--runs", runs))


def test_the_page_is_not_written_over_the_scenario():
    assert "Cannot write" in complaint(run("forecast", DUEL, "--out", DUEL))


@pytest.mark.soak
def test_ctrl_c_shows_what_was_played_and_leaves_no_process():
    def heed_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [*FLAGPLOT, "forecast", str(DUEL), "--runs", "5000", "--workers", "2"]
    pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    with subprocess.Popen(command, preexec_fn=heed_ctrl_c, **pipes) as process:
        try:
            next(line for line in process.stderr if "games played" in line and not line.startswith("0 "))
            workers = psutil.Process(process.pid).children()
            process.send_signal(signal.SIGINT)
            printed, complained = process.communicate(timeout=PATIENCE_S)
        finally:
            process.kill()
    assert (process.returncode, len(workers)) == (130, 2)
    assert "Cancelled with" in printed
    assert "Chance of winning" in printed
    assert "Traceback" not in complained
    assert not any(worker.is_running() for worker in workers)


def test_a_worker_runs_at_low_priority_and_its_death_costs_only_its_leg():
    before = set(psutil.Process().children())
    with closing(Hands(1)) as hands:
        hands.muster()
        (worker,) = set(psutil.Process().children()) - before
        until(lambda: worker.nice() == min(19, os.nice(0) + 10))
        worker.kill()
        assert games.play(hands, scheme(), games.seed_of("1", 1), lambda share: True) == tally(1)
    assert set(psutil.Process().children()) <= before
