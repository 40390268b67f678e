"""Who may be where in a club, and what he can see from there."""

import sqlite3
from contextlib import closing

import grpc
import pytest

from flagplot.api.v1.campaign_pb2 import ENDED, GUEST, MEMBER, PLAYER, SPECTATOR, UMPIRE, WAITING
from flagplot.club.denials import Hasty
from flagplot.club.pace import Pace
from tests.club.hosted import hosted
from tests.club.members import enrol, new_name
from tests.club.records import rows, steps
from tests.club.running import SKIRMISH, Game, refused

TEXT = SKIRMISH.read_text("utf-8")


def _players(**seats):
    return [{"seat": seat, "member": member.name} for seat, member in seats.items()]


def test_an_invitation_works_once_and_lapses(club):
    name = new_name()
    guest = club.caller(club.host.InviteMember(name=name).invitation)
    assert guest.GetStatus().role == GUEST
    member = club.caller(guest.SignIn().token)
    assert (member.GetStatus().role, member.GetStatus().member.name) == (MEMBER, name)
    with refused("UNAUTHENTICATED"):
        guest.SignIn()

    late = club.caller(club.host.InviteMember(name=name.upper()).invitation)
    with closing(sqlite3.connect(club.folder / "club.sqlite", timeout=30)) as database, database:
        database.execute("UPDATE club_sign_ins SET expires_at = created_at WHERE expires_at IS NOT NULL")
    with refused("UNAUTHENTICATED"):
        late.SignIn()
    assert member.GetStatus().role == MEMBER


def test_a_host_cannot_use_a_members_invitation_unnoticed(club):
    member = enrol(club)
    club.caller(club.host.InviteMember(email=member.email.upper()).invitation).SignIn()
    with refused("UNAUTHENTICATED"):
        member.GetStatus()


@pytest.mark.parametrize(
    "email", ["ann", "a@example.org, b@example.org", "a@example.org\nBcc: b@example.org", "a b@c.d"]
)
def test_what_is_not_one_address_is_refused(club, email):
    with refused("INVALID_ARGUMENT"):
        club.host.InviteMember(name=new_name(), email=email)


def test_a_member_revokes_only_his_own_tokens(club):
    member, other = enrol(club), enrol(club)
    tool = club.caller(member.CreateToken(label="A tool").token)
    _, made = member.ListTokens().tokens
    with refused("NOT_FOUND"):
        other.RevokeToken(id=made.id)
    member.RevokeToken(id=made.id)
    with refused("UNAUTHENTICATED"):
        tool.GetStatus()
    assert [each.current for each in member.ListTokens().tokens] == [True]


def test_home_lists_a_members_campaigns_and_what_waits_on_him(club, finished):
    member = enrol(club)
    playing = club.found(players=_players(britain=member), window_hours=5)
    umpiring = club.found(umpire=member.email)
    places = {place.campaign.id: place for place in member.GetHome().places}
    assert [places[each.id].role for each in (playing, umpiring, finished)] == [PLAYER, UMPIRE, SPECTATOR]
    assert {each for each, place in places.items() if not place.campaign.ended} == {playing.id, umpiring.id}
    seat = club.caller(member.token + places[playing.id].suffix)
    (wait,) = places[playing.id].waits
    assert (wait.kind, wait.deadline) == ("orders", seat.GetStatus().seat.window.deadline)
    seat.carries_on()
    assert not any(place.waits for place in member.GetHome().places)
    assert umpiring.umpire.token == umpiring["britain"].token == playing["britain"].token == ""


def test_a_host_who_plays_has_no_way_to_see_in(club):
    host, enemy = enrol(club, role="HOST"), enrol(club)
    terms = dict(scenario_yaml=TEXT, players=_players(britain=host, germany=enemy))
    created = host.CreateCampaign(**terms)
    game = Game(club, created)
    assert {created.umpire_token, *(each.token for each in created.seats)} == {""}
    for attempt in (
        lambda: host.at(game).GetPicture(),
        lambda: host.ReplaceUmpireToken(campaign=game.id),
        lambda: host.AppointUmpire(campaign=game.id, member=host.name),
        lambda: host.InviteMember(name=enemy.name),
        lambda: host.UpdateMember(member=enemy.name, email="elsewhere@example.org"),
        lambda: host.CreateCampaign(**terms, umpire=host.name),
    ):
        with refused("PERMISSION_DENIED"):
            attempt()
    before = rows(club)["log_campaigns"]
    with refused("INVALID_ARGUMENT", "cannot choose the seed"):
        host.CreateCampaign(**terms, seed="known")
    with refused("INVALID_ARGUMENT", "cannot be given a link for The Fleet Command"):
        host.CreateCampaign(scenario_yaml=TEXT, players=_players(britain=host))
    assert rows(club)["log_campaigns"] == before


def test_nobody_changes_sides_even_by_leaving_the_club(club):
    british, german, umpire, watcher = enrol(club), enrol(club), enrol(club), enrol(club, role="SPECTATOR")
    game = club.found(players=_players(britain=british, germany=german), umpire=umpire.name)
    club.host.RemoveMember(member=german.name)
    enrol(club, german.name)
    for caller in (umpire.at(game), british.at(game, "britain")):
        with refused("PERMISSION_DENIED", "other side's secrets"):
            caller.HandOverSeat(seat="britain", member=german.name)
        with refused("PERMISSION_DENIED", "umpire's sight"):
            caller.HandOverSeat(seat="britain", member=umpire.name)
        with refused("INVALID_ARGUMENT", "is a spectator"):
            caller.HandOverSeat(seat="britain", member=watcher.name)
        with refused("NOT_FOUND", "ask the host to invite him"):
            caller.HandOverSeat(seat="britain", member="stranger@example.org")
    assert [seat.holder for seat in umpire.at(game).ListSeats().seats] == [british.name, ""]


def test_a_stand_in_finds_the_seat_as_it_was_left(club):
    player, stand_in = enrol(club), enrol(club)
    game = club.found(players=_players(britain=player), window_hours=5)
    player.at(game, "britain").orders("Tyrwhitt: P12", ready=False)
    player.at(game, "britain").SaveDraft(text="Jellicoe: perhaps")
    left, enemy = player.at(game, "britain").GetStatus(), game["germany"].GetStatus()
    player.at(game, "britain").HandOverSeat(member=stand_in.email)
    seat = stand_in.at(game, "britain")
    assert (seat.GetStatus(), seat.GetDraft().text, game["germany"].GetStatus()) == (left, "Jellicoe: perhaps", enemy)
    seat.HandOverSeat(member=player.name)
    assert player.at(game, "britain").GetStatus() == left


def test_the_automatic_admiral_does_not_overrule_filed_orders(game):
    game["britain"].orders("Memorandum: mine", ready=False)
    game["britain"].SetAutomatic(automatic=True)
    game["germany"].orders("Wake: 1 turn")
    game["germany"].woken()
    assert [orders.memorandum for orders in steps(game)[1].orders if orders.seat == "britain"] == ["mine"]


def test_a_seat_given_to_the_admiral_does_not_learn_when_the_enemy_is_ready(game):
    britain = game["britain"]
    britain.SetAutomatic(automatic=True)
    before = britain.GetStatus(), britain.ListRevisions(), britain.GetBriefing()
    with refused("PERMISSION_DENIED", "Only the umpire"):
        britain.SetAutomatic(automatic=False)
    game["germany"].orders("Wake: 1 turn")
    game["germany"].woken()
    assert game.umpire.ListSeats().seats[0].window.receipt.entered_by == "automatic admiral"
    assert (britain.GetStatus(), britain.ListRevisions(), britain.GetBriefing()) == before
    assert before[0].state == WAITING


def test_a_spectator_sees_a_campaign_only_once_it_has_ended(club, game, finished):
    watcher = enrol(club, role="SPECTATOR")
    with refused("PERMISSION_DENIED", "once it ends"):
        watcher.at(game).GetStatus()
    assert watcher.at(finished).GetStatus().state == ENDED
    assert watcher.at(finished).GetPicture() == finished.umpire.GetPicture()
    assert watcher.at(finished).ListReports(as_seat="germany") == finished["germany"].ListReports()


def test_the_club_cannot_be_left_without_its_first_host(club):
    host = enrol(club, role="HOST")
    for member in ("Host", host.name):
        with refused("INVALID_ARGUMENT", "first host"):
            host.RemoveMember(member=member)
        with refused("INVALID_ARGUMENT", "first host"):
            host.UpdateMember(member=member, role=PLAYER)


def test_calls_are_earned_back_evenly_and_each_caller_has_his_own():
    now = [0.0]
    pace = Pace(30, lambda: now[0])
    for _ in range(30):
        pace.count("hasty")
    pace.count("patient")
    for _ in range(2):
        with pytest.raises(Hasty, match="Wait 2 s"):
            pace.count("hasty")
        now[0] += 2
        pace.count("hasty")


def test_a_caller_past_the_limit_is_refused_and_others_are_not(tmp_path):
    with hosted(f"sqlite:///{tmp_path}/club.sqlite", calls_a_minute=5) as club:
        hasty = enrol(club)
        for caller in (hasty, club.caller("a guess")):
            with refused("RESOURCE_EXHAUSTED", "The limit is 5 calls a minute"):
                [_unless_unknown(caller) for _ in range(100)]
        assert club.host.GetStatus().member.name == "Host"


def _unless_unknown(caller):
    try:
        caller.GetStatus()
    except grpc.RpcError as error:
        if error.code() != grpc.StatusCode.UNAUTHENTICATED:
            raise
