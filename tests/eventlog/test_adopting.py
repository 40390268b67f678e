"""A campaign that arrives from another log, a page at a time."""

from flagplot.engine.v1 import eventlog_pb2 as pb
from flagplot.engine.v1.log_pb2 import Proceedings
from tests.eventlog.chronicle import Chronicle, claim, refused


def test_an_import_that_is_cut_short_is_not_counted_and_is_cleared_away(log, clock):
    whole, cut = Chronicle(log, "whole"), Chronicle(log, "cut")
    for each in (whole, cut):
        founding = each.founding(wakes=["scheer"], tells=[("scheer", "sail")])
        log.Adopt(pb.AdoptRequest(campaign=each.name, founding=founding))
    clock.passes(minutes=59)
    assert claim(log) == ""
    log.Adopt(pb.AdoptRequest(campaign="whole", proceedings=Proceedings()))
    assert log.Survey(pb.SurveyRequest()).in_play == 1

    clock.passes(hours=2)
    assert claim(log) == ""
    with refused("NOT_FOUND"):
        cut.campaign()
    whole.ready("scheer")
    assert claim(log) == "whole"
