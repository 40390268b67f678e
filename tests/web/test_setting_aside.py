from flagplot.app.wiring import embedded
from flagplot.engine.v1.eventlog_pb2 import Failure, ReleaseRequest


def test_the_umpires_chart_says_that_his_campaign_is_set_aside(club, visit, game):
    eventlog = embedded(club.database_url).eventlog
    for _ in range(3):
        eventlog.Release(ReleaseRequest(campaign=game.id, failure=Failure(step=2, cause="Fire failed: KeyError")))
    umpire = visit(game.umpire)
    page = umpire.get()
    assert f"{game.id}: Fire failed: KeyError" in page.words
    assert "set aside" not in visit(game["britain"]).get().words
    assert "set aside" not in umpire.post("/retry", page.fields).words
