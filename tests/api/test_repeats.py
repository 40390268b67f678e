from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from sqlalchemy import update

from flagplot.api.v1.campaign_pb2 import UMPIRE
from flagplot.club.tables import CallRow
from flagplot.runtime.database import engine_for, writing
from tests.club.hosted import hosted
from tests.club.members import enrol
from tests.club.running import SKIRMISH, refused

TERMS = dict(scenario_yaml=SKIRMISH.read_text("utf-8"), idempotency_key="ours")


def test_a_campaign_founded_twice_with_one_key_is_one_campaign(club):
    founder = enrol(club, role="UMPIRE")
    first = founder.CreateCampaign(**TERMS)
    assert founder.CreateCampaign(**TERMS) == first
    assert [place.campaign.id for place in founder.GetHome().places if place.role == UMPIRE] == [first.campaign.id]
    with refused("ALREADY_EXISTS", "used for something else"):
        founder.CreateCampaign(title="Another", **TERMS)
    stored = b"".join(path.read_bytes() for path in club.folder.glob("club.sqlite*"))
    assert first.umpire_token.encode() not in stored


def test_a_key_is_the_callers_own(club):
    first, second = (enrol(club).CreateToken(label="Bot", idempotency_key="1").token for _ in range(2))
    assert club.caller(first).GetStatus().member != club.caller(second).GetStatus().member


def test_a_ruling_that_is_sent_again_is_made_once(game):
    ruling = dict(reason="A spy", write=dict(seats=["britain"], text="They are out."), idempotency_key="spy")
    assert game.umpire.MakeRuling(**ruling) == game.umpire.MakeRuling(**ruling)
    assert len(game.umpire.GetDesk().rulings) == 1


def test_a_late_repeat_does_not_undo_what_came_after(game):
    for text, key in (("Old", "1"), ("New", "2"), ("Old", "1")):
        game["britain"].SaveDraft(text=text, idempotency_key=key)
    assert game["britain"].GetDraft().text == "New"


def test_a_refusal_leaves_the_key_free(game):
    with refused("INVALID_ARGUMENT"):
        game["britain"].SaveDraft(text="\a", idempotency_key="1")
    game["britain"].SaveDraft(text="Mended", idempotency_key="1")
    assert game["britain"].GetDraft().text == "Mended"


@pytest.mark.soak
def test_twins_that_race_make_one_token(database_url):
    with hosted(database_url) as club, ThreadPoolExecutor(6) as together:
        member = enrol(club)

        def ask(_):
            while True:
                try:
                    return member.CreateToken(label="Bot", idempotency_key="1").token
                except grpc.RpcError as error:
                    if error.code() != grpc.StatusCode.ABORTED:
                        raise

        assert len(set(together.map(ask, range(6)))) == 1
        assert [each.label for each in member.ListTokens().tokens].count("Bot") == 1


def test_a_write_that_was_cut_off_runs_again_only_if_that_is_harmless(club, game):
    player = game["britain"]
    player.CreateToolToken(label="Bot", idempotency_key="tool")
    player.SaveDraft(text="Kept", idempotency_key="draft")
    player.SaveDraft(text="")
    cut_off(club)
    with refused("ABORTED", "was cut off"):
        player.CreateToolToken(label="Bot", idempotency_key="tool")
    player.SaveDraft(text="Kept", idempotency_key="draft")
    assert (len(player.ListToolTokens().tools), player.GetDraft().text) == (1, "Kept")


def cut_off(club):
    with writing(engine_for(club.database_url)) as session:
        session.exec(update(CallRow).values(reply=None))


def test_a_rewind_that_was_cut_off_is_not_said_to_have_done_nothing(club, game):
    game["britain"].orders("Wake: 1 turn"), game["germany"].orders("Wake: 1 turn")
    game.awaited()
    rewind = dict(to=1, step=game.umpire.PreviewRewind(to=1).step, reason="A slip", idempotency_key="back")
    done = game.umpire.Rewind(**rewind)
    cut_off(club)
    for _ in range(2):
        with refused("ABORTED", "look whether it was done"):
            game.umpire.Rewind(**rewind)
    assert game.umpire.GetDesk().step == done.step


def test_a_repeat_never_spoils_the_token_that_its_twin_gave_out(club, game):
    link = game.umpire.ReplaceSeatToken(seat="britain", idempotency_key="link").token
    chair = club.host.ReplaceUmpireToken(campaign=club.found().id, idempotency_key=game.id).token
    campaign = club.caller(chair).GetStatus().campaign.id
    cut_off(club)
    with refused("ABORTED"):
        game.umpire.ReplaceSeatToken(seat="britain", idempotency_key="link")
    with refused("ABORTED"):
        club.host.ReplaceUmpireToken(campaign=campaign, idempotency_key=game.id)
    assert [club.caller(token).GetStatus().campaign.id for token in (link, chair)] == [game.id, campaign]
