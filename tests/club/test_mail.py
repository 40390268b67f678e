"""Mail, from a running club to a real mail server."""

import socket
import sqlite3
import subprocess
from contextlib import closing
from ssl import PROTOCOL_TLS_SERVER, SSLContext

import pytest
from aiosmtpd.smtp import AuthResult
from pydantic import ValidationError

from flagplot.club.mail import full_reports
from flagplot.runtime.settings import Settings
from tests.club.hosted import hosted
from tests.club.members import enrol
from tests.club.post import MailServer, token_in
from tests.club.running import BRITISH_ORDERS, GERMAN_ORDERS, serving, until

SECRETS = ["Tyrwhitt", "Jellicoe", "Böcker", "Scheer", "P12", "Room 40", "Kaiser", "1915", "/join/"]


@pytest.fixture(scope="module")
def post():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def club(post, tmp_path_factory):
    with hosted(f"sqlite:///{tmp_path_factory.mktemp('mailing')}/club.sqlite", **post.settings) as running:
        yield running


def _game(club, **terms):
    british, german = enrol(club), enrol(club)
    players = [{"seat": "britain", "member": british.name}, {"seat": "germany", "member": german.name}]
    return club.found(players=players, **terms), british, german


def test_mail_is_bare_unless_he_asks_and_none_is_sent_for_an_empty_turn(club, post):
    game, british, german = _game(club, window_hours=48, title="=?utf-8?q?a=0ABcc:_x@example.org?= Tuesday")
    british.UpdateProfile(time_zone="Asia/Tokyo")
    post.awaited(british.email, "your window is open")
    german.UpdateProfile(mail="full")
    receipt = british.at(game, "britain").orders("Tyrwhitt: P10\nWake: 3 turns").receipt
    german.at(game, "germany").orders("Scheer: intercept, M14, press on through mines\nWake: 1 turn")
    german.at(game, "germany").woken()

    full = until(lambda: post.to(german.email, "your window is open")[1:])[0].get_content()
    assert all(report.line in full for report in german.at(game, "germany").reports() if report.kind == "mines")
    assert "REPORTS" in full
    assert "Tyrwhitt" not in full
    assert "Scheer: intercept, M14" in post.awaited(german.email, "receipt").get_content()
    assert "JST (Asia/Tokyo)" in post.awaited(british.email, receipt.code).get_content()
    his = post.to(british.email, "Tuesday")
    assert [each["Subject"].rpartition(": ")[2] for each in his] == [
        "your seat",
        "your window is open",
        f"receipt {receipt.code}",
    ]
    assert [word for word in (*SECRETS, german.name, german.email) for each in his if word in each.as_string()] == []
    assert {len(to) for to, _ in post.letters} == {1}


def test_a_game_that_is_wound_back_and_ends_again_is_announced_again(club, post):
    game, british, _ = _game(club)
    british.UpdateProfile(mail="full")
    game.umpire.MakeRuling(reason="A slip.", end={"winner": "germany"})
    post.awaited(british.email, "the game has ended")
    game.umpire.Rewind(to=1, step=2, reason="The wrong side.")
    game.umpire.MakeRuling(reason="On points.", end={"winner": "britain"})
    second = until(lambda: post.to(british.email, "the game has ended")[1:])[0]
    assert game.umpire.GetStatus().result.summary in second.get_content()


def test_full_mail_lists_the_reports_that_a_rewind_withdrew(club, post):
    game, british, _ = _game(club)
    british.UpdateProfile(mail="full")
    post.awaited(british.email, "your window is open")
    game.umpire.MakeRuling(reason="A spy.", write={"seats": ["britain"], "text": "Scheer has sailed."})
    game.umpire.MakeRuling(reason="A spy.", open_window="britain")
    until(lambda: post.to(british.email, "your window is open")[1:])
    game.umpire.Rewind(to=1, step=3, reason="He had not.")
    game.umpire.ReleaseResults()
    letter = until(lambda: post.to(british.email, "your window is open")[2:])[0].get_content()
    assert "WITHDRAWN BY THE UMPIRE 0800 Umpire: Scheer has sailed. REPORTS" in " ".join(letter.split())


def test_a_newcomer_plays_by_mail_and_a_member_signs_in_by_it(club, post):
    game, member, address = club.found(), enrol(club), "by.mail@example.org"
    post.refusals["nobody@example.org"], post.refusals["busy@example.org"] = "550 No such user", "451 Later"
    for refused_address in post.refusals:
        club.host.InviteMember(email=refused_address)
    assert game.umpire.HandOverSeat(seat="germany", member=f"Postal <{address}>", by_mail=True).holder == "Postal"
    for email in (member.email, member.email, "stranger@example.org"):
        club.caller("").RequestSignIn(email=email)

    assert "The Kaiser wants a victory." in post.awaited(address, "your window is open").get_content()
    entered = game.umpire.EnterOrders(seat="germany", window=1, text=GERMAN_ORDERS)
    del post.refusals["busy@example.org"]
    read_back = post.awaited(entered.mailed_to, entered.receipt.code).get_content().replace("\r\n", "\n")
    assert entered.read_back in read_back
    assert "The umpire entered your orders" in read_back

    for letter, name in ((post.to(address, "your seat")[0], "Postal"), (post.to(member.email, "link")[0], member.name)):
        assert club.caller(club.caller(token_in(letter)).SignIn().token).GetStatus().member.name == name
    assert member.GetStatus().member.name == member.name
    assert not post.to("stranger@example.org")
    post.awaited("busy@example.org", "invitation")


def test_a_player_who_turns_out_to_play_by_mail_is_sent_his_briefing(club, post):
    game, _, german = _game(club)
    post.awaited(german.email, "your window is open")
    game.umpire.HandOverSeat(seat="germany", member=german.name, by_mail=True)
    (full,) = until(lambda: post.to(german.email, "your window is open")[1:])
    assert "The Kaiser wants a victory." in full.get_content()


def test_a_letter_that_cannot_be_written_holds_up_no_other(club, post, monkeypatch):
    monkeypatch.setattr(full_reports, "enclosure", lambda *_: {}["Scheer"])
    club.found(players=[{"seat": "germany", "member": "spoilt@example.org", "by_mail": True}])
    _, british, _ = _game(club)
    post.awaited(british.email, "your window is open")
    assert not post.to("spoilt@example.org", "your window is open")
    monkeypatch.undo()
    post.awaited("spoilt@example.org", "your window is open")


@pytest.mark.soak
def test_one_reminder_comes_in_the_last_quarter(club, post):
    game, british, german = _game(club, window_hours=12)
    german.at(game, "germany").carries_on()
    with closing(sqlite3.connect(club.database_url.removeprefix("sqlite:///"), timeout=30)) as database, database:
        database.execute(
            "UPDATE log_windows SET opened_at = datetime(opened_at, '-3 days') WHERE campaign = ?", [game.id]
        )
    assert "Orders are still wanted" in post.awaited(british.email, "a reminder").get_content()
    post.awaited(british.email, british.at(game, "britain").orders("Wake: 1 turn", ready=False).receipt.code)
    assert [len(post.to(each.email, "a reminder")) for each in (british, german)] == [1, 0]


@pytest.mark.soak
def test_the_same_holds_on_postgresql(postgres_url):
    with MailServer() as post, hosted(postgres_url, **post.settings) as club:
        test_mail_is_bare_unless_he_asks_and_none_is_sent_for_an_empty_turn(club, post)
        test_a_newcomer_plays_by_mail_and_a_member_signs_in_by_it(club, post)


def test_a_password_that_would_go_unencrypted_is_refused_and_not_shown():
    with pytest.raises(ValidationError, match="with no password, smtp://") as refusal:
        Settings(smtp_url="smtp://club:hush@127.0.0.1")
    assert "hush" not in str(refusal.value)


@pytest.mark.soak
def test_a_mail_server_that_hangs_or_is_down_delays_only_the_mail(tmp_path):
    post = MailServer()
    with socket.create_server(("127.0.0.1", post.port)) as silent, serving(tmp_path, **post.settings) as club:
        game, british, german = _game(club)
        with silent.accept()[0]:
            receipt = british.at(game, "britain").orders(f"{BRITISH_ORDERS}\nWake: 1 turn").receipt
            german.at(game, "germany").carries_on()
            assert british.at(game, "britain").woken().seat.window.number == 2
            silent.close()
        assert "does not answer" in until(lambda: club.host.GetHome().waits)[0].words
    with post, serving(tmp_path, **post.settings) as club:
        post.awaited(british.email, receipt.code)
        until(lambda: not club.host.GetHome().waits and post.to(british.email, "your window is open"))
    assert [len(post.to(british.email, subject)) for subject in (receipt.code, "your window is open")] == [1, 1]


@pytest.mark.soak
@pytest.mark.parametrize("scheme", ["smtp+starttls", "smtps"])
def test_a_password_goes_only_to_a_server_whose_certificate_is_trusted(tmp_path, monkeypatch, scheme):
    certificate, key, logins = tmp_path / "certificate.pem", tmp_path / "key.pem", []
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mail -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*making.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = SSLContext(PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    def check(server, session, envelope, mechanism, given):
        logins.append(tuple(given))
        return AuthResult(success=True)

    tls = {"ssl_context": context, "auth_require_tls": False} if scheme == "smtps" else {"tls_context": context}
    with MailServer(authenticator=check, **tls) as post:
        settings = post.settings | {"smtp_url": f"{scheme}://club:p%40ss@127.0.0.1:{post.port}"}
        with serving(tmp_path / "club", **settings) as club:
            member = enrol(club)
            assert "encryption" in until(lambda: club.host.GetHome().waits)[0].words
        assert logins == []
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        with serving(tmp_path / "club", **settings):
            post.awaited(member.email, "invitation")
    assert logins == [(b"club", b"p@ss")]


@pytest.mark.soak
def test_a_proposal_is_mailed_to_each_player_and_so_is_its_carrying(club, post):
    game, british, german = _game(club)
    game.umpire.ProposeChange(reason="For a change.", battles={"way": "played", "most_stops": 3})
    for member, seat in ((british, "britain"), (german, "germany")):
        post.awaited(member.email, "a proposed change of rules")
        member.at(game, seat).AnswerProposal(number=1, agree=True)
    game.umpire.CloseProposal(number=1, carry=True)
    assert "is now in force" in post.awaited(british.email, "the rules have changed").get_content()
