"""Saved scenarios in each kind of database."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from sqlmodel import Session

from flagplot.api.v1.campaign_pb2 import MEMBER, UMPIRE
from flagplot.club.callers import Caller
from flagplot.club.denials import Invalid, Missing
from flagplot.club.scenarios import shelf
from flagplot.club.tables import MemberRow
from flagplot.runtime.database import engine_for
from flagplot.runtime.migrating import migrate

AUTHOR = Caller(MEMBER, member=MemberRow(id="a", name="A", folded_name="a", role=UMPIRE))


@pytest.fixture
def store(database_url):
    migrate(engine := engine_for(database_url), "flagplot.club")
    with Session(engine) as session, session.begin():
        session.merge(AUTHOR.member)
    yield SimpleNamespace(database=engine)
    engine.dispose()


def writing(text):
    return shelf.Writing(text, "Edited", "Title", sound=False)


def test_saves_that_race_are_all_kept(store):
    id_, texts = shelf.begin(store, AUTHOR, writing("first")), [f"König\0{number}" for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda text: shelf.revise(store, id_, writing(text), 1, even_if_overtaken=True), texts))
    assert sorted(shelf.take_down(store, AUTHOR, id_, number).text for number in range(2, 8)) == texts
    shelf.erase(store, id_)
    assert shelf.readable(store, AUTHOR) == []


def test_the_oldest_revision_makes_way_and_a_full_shelf_takes_no_more(store, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_REVISIONS", 2)
    monkeypatch.setattr(shelf, "MOST_SCENARIOS", 1)
    id_ = shelf.begin(store, AUTHOR, writing("1"))
    for number in (1, 2):
        shelf.revise(store, id_, writing(str(number + 1)), number)
    assert [each.number for each in shelf.take_down(store, AUTHOR, id_).revisions] == [3, 2]
    with pytest.raises(Missing):
        shelf.take_down(store, AUTHOR, id_, 1)
    with pytest.raises(Invalid, match="which is the limit"):
        shelf.begin(store, AUTHOR, writing("another"))
