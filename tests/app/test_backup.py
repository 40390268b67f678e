"""A club is backed up while it runs, and carries on from the backup as if nothing had happened."""

import gzip
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import MetaData, select

from flagplot.app import backups, wiring
from flagplot.app.complaint import Complaint
from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.orchestrator.founding import found
from flagplot.orchestrator.running import steps
from flagplot.runtime.database import engine_for
from flagplot.scenario import loading
from tests.app.shell import complaint, run
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, SKIRMISH, serving


def _contents(url):
    """Every row of every table."""

    def plain(value):
        return value.replace(tzinfo=value.tzinfo or UTC).astimezone(UTC) if isinstance(value, datetime) else value

    tables, engine = MetaData(), engine_for(url)
    with engine.connect() as connection:
        tables.reflect(connection)
        found = {
            name: sorted(repr(list(map(plain, row))) for row in connection.execute(select(table)))
            for name, table in tables.tables.items()
        }
    engine.dispose()
    return found


def _founded(url):
    services = wiring.embedded(url)
    found(services, "game", loading.read(SKIRMISH.read_text("utf-8"), "skirmish"), "seed", ["britain", "germany"])
    return services


def _hashes(services):
    return [entry.hash for entry in services.eventlog.ListEntries(log.ListEntriesRequest(campaign="game")).entries]


@pytest.mark.soak
def test_a_restored_backup_carries_on_to_the_same_hashes(club, tmp_path, postgres_url):
    game, files = club.found(window_hours=48), [tmp_path / "first.backup", tmp_path / "second.backup"]
    receipt = game["britain"].orders(BRITISH_ORDERS).receipt
    game["germany"].SaveDraft(text=GERMAN_ORDERS)
    assert "Backed up" in run("backup", files[0], "--data", club.folder).stdout
    assert files[0].stat().st_mode & 0o777 == 0o600

    backups.restore(files[0], postgres_url)
    backups.back_up(postgres_url, files[1])
    assert "Restored" in run("restore", files[1], "--data", tmp_path / "new").stdout
    assert _contents(wiring.database_in(tmp_path / "new")) == _contents(postgres_url)

    with serving(tmp_path / "new") as restored:
        twin = game.at(restored)
        assert twin["britain"].GetStatus().seat.window.receipt == receipt
        for each in (game, twin):
            each["germany"].orders(each["germany"].GetDraft().text)
        ends = [each.play_out().umpire.GetStatus() for each in (game, twin)]
        assert ends[0].log_hash == ends[1].log_hash
        assert any(report.kind == "opened fire" for report in twin["britain"].reports())


@pytest.mark.soak
def test_a_backup_made_while_steps_commit_is_of_one_instant(database_url, tmp_path):
    services, file = _founded(database_url), tmp_path / "club.backup"
    playing = threading.Thread(target=lambda: list(steps(services, "game")))
    playing.start()
    backups.back_up(database_url, file)
    playing.join()

    backups.restore(file, url := f"sqlite:///{tmp_path}/restored.db")
    restored = wiring.embedded(url)
    list(steps(restored, "game"))
    assert _hashes(restored) == _hashes(services)
    assert len(_hashes(services)) > 4


def test_a_table_that_flagplot_does_not_know_is_kept(tmp_path, postgres_url):
    _founded(url := wiring.database_in(tmp_path))
    with closing(sqlite3.connect(tmp_path / "club.sqlite")) as database:
        database.executescript(
            "CREATE TABLE dues (id INTEGER PRIMARY KEY, paid DATETIME, what TEXT);"
            "INSERT INTO dues VALUES (7, '2026-03-29 01:30:00.000000', 'Blücher')"
        )
    backups.back_up(url, tmp_path / "club.backup")
    backups.restore(tmp_path / "club.backup", postgres_url)
    assert _contents(postgres_url) == _contents(url)
    with engine_for(postgres_url).begin() as connection:
        assert connection.exec_driver_sql("INSERT INTO dues (what) VALUES ('') RETURNING id").scalar() == 8


def test_nothing_is_overwritten_and_a_bad_file_restores_nothing(tmp_path):
    _founded(url := wiring.database_in(tmp_path))
    file, empty = tmp_path / "club.backup", f"sqlite:///{tmp_path}/empty.db"
    backups.back_up(url, file)
    before, whole = _contents(url), file.read_bytes()
    with pytest.raises(Complaint, match=r"Nothing was restored.*not empty"):
        backups.restore(file, url)
    assert "not an earlier backup" in complaint(run("backup", tmp_path / "club.sqlite", "--data", tmp_path))
    assert _contents(url) == before

    (tmp_path / "later.db").write_bytes(gzip.decompress(whole))
    with closing(sqlite3.connect(tmp_path / "later.db")) as database:
        database.executescript("UPDATE eventlog_version SET version_num = 'later'")
    for content, words in [
        (whole[:-20], "damaged or cut short"),
        (gzip.compress(b"a campaign"), "use `flagplot import`"),
        (gzip.compress((tmp_path / "later.db").read_bytes()), "A later release"),
    ]:
        file.write_bytes(content)
        with pytest.raises(Complaint, match=words):
            backups.restore(file, empty)
    assert _contents(empty) == {}
