import re

from tests.app.shell import Terminal, complaint, run
from tests.club.running import SKIRMISH
from tests.scenario.examples import NARROWS, changed, line_of, write_narrows
from tests.system.ports import free_ports


def test_a_host_founds_a_campaign_and_its_umpire_hands_out_seats(club):
    host = Terminal(club, club.host.token)
    assert "seats: britain, germany" in host("campaign", "scenarios")
    founded = host("campaign", "create", SKIRMISH, "--title", "Friday's game", "--automatic", "germany")
    campaign = re.search(r"with the id (\w+)", founded)[1]
    assert re.match(rf"{campaign} .* in play +Friday's game", host("campaign", "list"))

    umpire = Terminal(club, host("campaign", "umpire-token", campaign))
    assert "may have been replaced" in Terminal(club, re.search(r"umpire +(\w+)", founded)[1]).fails("status")
    umpire("campaign", "automatic", "germany", "--off")
    assert re.search(r"germany .* orders wanted", umpire("campaign", "seats"))
    link = f"{club.url}/join/{umpire('campaign', 'seat-token', 'germany')}"
    assert "The Kaiser wants a victory." in Terminal(club, link)("briefing")
    assert "Room 40" in umpire("briefing", "--as", "britain", "--house-rules")


def test_a_scenario_is_founded_with_the_chart_and_classes_in_the_files_beside_it(club, tmp_path):
    host = Terminal(club, club.host.token)
    assert "Founded The Narrows" in host("campaign", "create", write_narrows(tmp_path))
    astray = write_narrows(tmp_path, narrows=changed(NARROWS, "Easthaven", "Atlantis"))
    assert f"narrows.yaml, line {line_of(NARROWS, 'Easthaven')}," in host.fails("campaign", "create", astray)


def test_a_player_tries_orders_files_them_and_reads_what_came_of_them(club, game, tmp_path):
    germany, orders = Terminal(club, game["germany"].token), tmp_path / "orders.txt"
    assert re.search(r"M14 M15\*M16", germany("board"))
    assert "Line 2: " in germany.fails("orders", "try", "-", stdin="Wake: 1 turn\nScheer: intercept, Z99")

    # As Notepad saves it.
    orders.write_bytes("Bocker: wait 2\r\nScheer: intercept, M14\r\nWake: 1 turn\r\n".encode("utf-8-sig"))
    germany("orders", "draft", orders)
    assert germany("orders", "draft") == "Bocker: wait 2\nScheer: intercept, M14\nWake: 1 turn\n"
    assert re.search(r"1200 on 1 June 1915 +M14", germany("orders", "try", orders))
    germany("signal", "scheer", "Good", "hunting")
    assert re.match(r"Receipt \w+, filed .*\n  Böcker: intercept, wait 2", germany("orders", "submit", orders))
    assert "Your window is not open" in germany.fails("orders", "submit", orders)

    Terminal(club, game["britain"].token)("carry-on")
    assert "Orders are wanted (window 2)" in germany("status", "--wait")
    assert "probably mines" in germany("reports")
    assert germany("reports").startswith("No new reports")
    assert "M14/M15" in germany("picture")


def test_a_player_looks_back_over_a_finished_game(club, finished, tmp_path):
    britain = Terminal(club, finished["britain"].token)
    assert finished.umpire.GetStatus().result.summary in britain("status")
    despatch = re.search(r"flagplot battle (\d+)", britain("reports", "--all"))[1]
    moves = britain("battle", despatch)
    assert re.search(r"\n\d{4} +Arethusa +\d{3} +\d+ kt +\d{3}, [\d,]+ yd +\d+ ", moves)
    assert not re.search(r"nothing\n.*nothing", moves)

    britain("export", cwd=tmp_path)
    (export,) = tmp_path.iterdir()
    assert export.name == f"a-skirmish-{finished.id}.flagplot"
    assert run("verify", export).returncode == 0
    assert "File exists" in britain.fails("export", cwd=tmp_path)


def test_a_players_words_cannot_command_the_umpires_terminal(club, game):
    game["britain"].SendSignal(window=1, signal={"to": "Jellicoe", "text": "[red]Sail\u202e"})
    assert "To Jellicoe: [red]Sail\ufffd" in Terminal(club, game.umpire.token)("status", "--as", "britain")


def test_mistakes_get_plain_sentences(club, game, tmp_path):
    britain, orders = Terminal(club, game["britain"].token), tmp_path / "orders.txt"
    assert "Give your token" in complaint(run("status"))
    assert "No club answers" in britain.fails("status", "--server", f"127.0.0.1:{free_ports(1)[0]}")
    assert "cannot be read: No such file" in britain.fails("orders", "submit", orders)
    orders.write_text(r"{\rtf1 Jellicoe: stay}")
    assert "Save it as CSV, XLSX, ODS or plain text" in britain.fails("orders", "submit", orders)
    assert "use `flagplot carry-on`" in britain.fails("orders", "submit", "-", stdin="\n")
    assert not game["britain"].GetStatus().seat.window.HasField("receipt")
