"""No seat learns what it could not know."""

import grpc
import pytest

from flagplot.api.v1.campaign_pb2 import WAITING
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, SERVICE, SKIRMISH, refused

# Every read that needs no argument, but the stream, which is made of ListReports.
# A new one is covered as soon as it is in the contract.
READS = [
    method.name
    for method in SERVICE.methods
    if "as_seat" in method.input_type.fields_by_name
    and method.name not in ("GetBattlePlot", "CheckSignal", "StreamReports")
]
SEED = "a seed that no player may see"
GERMAN_SECRETS = ["Böcker", "Scheer", "Stralsund", "Strassburg", "Kaiser", "V25", "Magdeburg"]
BRITISH_SECRETS = ["Tyrwhitt", "Jellicoe", "Arethusa", "Laforey", "Iron Duke", "Room 40"]


def _everything(caller, **fields):
    return {method: caller.call(method, **fields) for method in READS}


def test_nothing_changes_for_a_waiting_seat_while_the_enemy_plays_on(game):
    britain, germany = game["britain"], game["germany"]
    britain.carries_on()
    before, clocks = _everything(britain), []
    assert before["GetStatus"].state == WAITING

    germany.orders("Scheer: intercept, M14, press on through mines\nWake: 1 turn")
    for _ in range(2):
        clocks.append(germany.woken().time.minute)
        assert _everything(britain) == before
        germany.orders("Wake: 1 turn")
    assert clocks == [240, 480]
    assert any(report.kind == "mines" for report in germany.reports())


def test_no_seed_hash_or_enemy_name_reaches_a_player_during_play(club):
    game = club.found(seed=SEED)
    secrets = {game["britain"]: GERMAN_SECRETS, game["germany"]: BRITISH_SECRETS}
    for orders in ([BRITISH_ORDERS, GERMAN_ORDERS], ["", ""]):
        for player, text in zip(secrets, orders, strict=True):
            player.orders(f"{text}\nWake: 1 turn")
        game.awaited()
        log_hash = game.umpire.GetStatus().log_hash
        for player, names in secrets.items():
            replies = _everything(player)
            plots = [player.GetBattlePlot(report=each.number) for each in player.reports() if each.has_battle_plot]
            told = b"".join(reply.SerializeToString() for reply in [*replies.values(), *plots])
            hidden = [bytes.fromhex(log_hash), *(word.encode() for word in [SEED, log_hash, *names])]
            assert [secret for secret in hidden if secret in told] == []
            assert not replies["GetStatus"].scores
            assert [report.number for report in player.reports()] == list(range(1, len(player.reports()) + 1))
    assert game["britain"].GetPicture().picture.contacts
    with refused("FAILED_PRECONDITION", "only once the game has ended"):
        game["britain"].ExportCampaign()


def test_what_a_player_may_call_has_no_place_for_a_step_number(game):
    def fields(message):
        for field in message.fields:
            yield field.name
            yield from fields(field.message_type) if field.message_type else ()

    words = {m.name: {word for name in fields(m.output_type) for word in name.split("_")} for m in SERVICE.methods}
    assert "minute" in words["GetStatus"]
    numbering = [method for method in words if words[method] & {"step", "seq", "head", "entry", "parent"}]
    assert "GetDesk" in numbering
    for method in numbering:
        with pytest.raises(grpc.RpcError, match=r"needs an umpire's token|only once the game has ended"):
            game["britain"].call(method)


def test_a_seat_cannot_tell_two_worlds_apart_by_what_it_is_shown(club):
    """Germany sees the same, and is told the same of her orders, whether or not there are mines in her way."""
    unmined = SKIRMISH.read_text("utf-8").replace("M14/M15", "J10/J11").replace("zone: P11", "zone: L12")
    shown = []
    for game in (club.found(), club.found(scenario_yaml=unmined)):
        replies = _everything(game["germany"])
        for status in (replies["GetStatus"], replies["GetOutlook"].status):
            status.campaign.ClearField("id")
            status.campaign.ClearField("created_at")
        shown.append([replies, game["germany"].CheckOrders(text=GERMAN_ORDERS + "\nTyrwhitt: stay")])
    assert shown[0] == shown[1]


def test_the_umpire_sees_the_truth_or_exactly_what_a_seat_sees(game):
    truth = game.umpire.GetPicture().picture
    assert {fleet.name for fleet in truth.fleets} == {"Tyrwhitt", "Jellicoe", "Böcker", "Scheer"}
    assert [field.source for field in truth.minefields] == ["20000 mines in 4 lines"]
    assert not game["germany"].GetPicture().picture.minefields

    game["germany"].SaveDraft(text="Scheer: home")
    for seat, player in game.seats.items():
        assert _everything(game.umpire, as_seat=seat) == _everything(player)


def test_only_the_side_that_reads_ciphers_is_told_so(club):
    game = club.found(scenario="scarborough-1914")
    readers = {"britain": game["britain"], "germany": game["germany"], "umpire": game.umpire}
    told = [name for name, each in readers.items() if "reads the ciphers" in str(each.GetBriefing().briefing.notices)]
    assert told == ["britain", "umpire"]


def test_nothing_changes_for_a_seat_between_its_stops_while_the_enemy_has_his(club):
    game = club.found(scenario="tutorial")
    britain, germany = game["britain"], game["germany"]
    for orders in ("", "Moves: 9"):
        germany.orders(orders and "Moves: 1")
        britain.orders(orders)
    germany.woken()
    before = _everything(britain)
    for _ in range(3):
        germany.orders("Moves: 1")
        germany.woken()
        assert _everything(britain) == before
    assert (before["GetBridge"].bridge.frames[-1].time.minute, germany.GetStatus().time.minute) == (3, 15)


def test_the_outlook_is_just_what_the_six_reads_give(game):
    britain = game["britain"]
    britain.SaveDraft(text="Tyrwhitt: home")
    outlook = britain.GetOutlook()
    assert (outlook.status, outlook.chart) == (britain.GetStatus(), britain.GetChart().chart)
    assert (outlook.briefing, outlook.picture) == (britain.GetBriefing().briefing, britain.GetPicture().picture)
    assert (list(outlook.reports), outlook.draft) == (list(britain.ListReports().reports), "Tyrwhitt: home")
