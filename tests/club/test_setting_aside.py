"""The umpire is told of a campaign that is set aside. Its players are not, and other campaigns go on."""

from flagplot.app import printouts, wiring
from flagplot.orchestrator import watch
from tests.app.shell import Terminal
from tests.club.hosted import hosted
from tests.club.running import BRITISH_ORDERS, refused, until


def test_the_umpire_is_told_and_can_try_again_with_no_order_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "_REST_S", 0)
    services, failures = wiring.embedded(url := wiring.database_in(tmp_path)), [KeyError("Scheer")] * 3
    advance = services.movement.Advance

    def spoilt(request):
        if request.basis.seed == "sick" and failures:
            raise failures.pop()
        return advance(request)

    services.movement.Advance = spoilt
    with hosted(url, services) as club:
        sick, well = (club.found(seed=seed, automatic_seats=["germany"]) for seed in ("sick", "well"))
        sick.umpire.SetPaused(paused=True)
        sick["britain"].orders(f"{BRITISH_ORDERS}\nWake: 1 turn")
        waiting = sick["britain"].GetStatus(), sick["britain"].GetHome()
        sick.umpire.SetPaused(paused=False)
        assert until(lambda: sick.umpire.GetStatus().set_aside) == "The orchestrator failed: KeyError"
        assert [wait.kind for wait in sick.umpire.GetHome().places[0].waits] == ["set aside"]
        assert "set aside" in " ".join(printouts.status(sick.umpire.GetStatus()))
        assert (sick["britain"].GetStatus(), sick["britain"].GetHome()) == waiting
        well["britain"].orders("Wake: 1 turn")
        assert well["britain"].woken().time.minute == 240

        Terminal(club, sick.umpire.token)("campaign", "retry")
        assert sick["britain"].woken().time.minute > 0
        assert {fleet.name: fleet.zone for fleet in sick.umpire.GetPicture().picture.fleets}["Tyrwhitt"] == "P12"
        with refused("FAILED_PRECONDITION", "not set aside"):
            sick.umpire.RetryCampaign()
