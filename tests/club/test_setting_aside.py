"""The umpire is told of a campaign that is set aside. Its players are not, and other campaigns go on."""

from flagplot.app import printouts, wiring
from flagplot.orchestrator import watch
from tests.app.shell import Terminal
from tests.club.hosted import hosted
from tests.club.members import enrol
from tests.club.post import MailServer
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
    with MailServer() as post, hosted(url, services, **post.settings) as club:
        club.host.UpdateMember(member="Host", email="umpire@example.org")
        sick, well = (club.found(seed=seed, automatic_seats=["germany"]) for seed in ("sick", "well"))
        sick.umpire.HandOverSeat(seat="britain", member=(player := enrol(club)).name)
        sick.seats["britain"] = player.at(sick, "britain")
        sick.umpire.SetPaused(paused=True)
        sick["britain"].orders(f"{BRITISH_ORDERS}\nWake: 1 turn")
        waiting = sick["britain"].GetStatus(), sick["britain"].GetHome()
        sick.umpire.SetPaused(paused=False)
        assert until(lambda: sick.umpire.GetStatus().set_aside) == "The orchestrator failed: KeyError"
        assert [wait.kind for wait in sick.umpire.GetHome().places[0].waits] == ["set aside"]
        assert "set aside" in " ".join(printouts.status(sick.umpire.GetStatus()))
        assert (sick["britain"].GetStatus(), sick["britain"].GetHome()) == waiting
        letter = post.awaited("umpire@example.org", "set aside")
        assert f"/umpire/{sick.id}/" in letter.get_content()
        assert "Scheer" not in letter.as_string()
        assert [to for to, each in post.letters if "set aside" in each.as_string()] == [["umpire@example.org"]]
        well["britain"].orders("Wake: 1 turn")
        assert well["britain"].woken().time.minute == 240

        Terminal(club, sick.umpire.token)("campaign", "retry")
        assert sick["britain"].woken().time.minute > 0
        assert {fleet.name: fleet.zone for fleet in sick.umpire.GetPicture().picture.fleets}["Tyrwhitt"] == "P12"
        with refused("FAILED_PRECONDITION", "not set aside"):
            sick.umpire.RetryCampaign()
