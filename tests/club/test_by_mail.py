"""Orders in emails, as mail programs write them."""

from email.message import EmailMessage

import pytest

from flagplot.club.sifting import sift
from tests.club.running import refused

NAMES = ["Böcker", "Scheer", "Kaiser"]
ORDERS = "Böcker: intercept, P12, wait 3\nWake: 1 turn"
OLD = "Böcker: P14, home\nScheer: M16"


def _source(encoding):
    message = EmailMessage()
    message["From"], message["Subject"] = "player@example.org", "Orders"
    message.set_content(
        f"Hello,\n\n{ORDERS}\n", cte=encoding, charset="iso-8859-1" if encoding == "base64" else "utf-8"
    )
    message.add_alternative(f"<p>\n{OLD}\n</p>", subtype="html")
    return message.as_bytes().decode()


MESSAGES = {
    "top-posted": f"Dear umpire,\n\nNote: I am away.\n{ORDERS}\n\nRegards,\nA\n\nOn Monday, U wrote:\n> Böcker: P14\n",
    "bottom-posted": f"On Monday, U <u@example.org>\nwrote:\n\n> Böcker: P14\n>> Scheer: M16\n\n{ORDERS}\n-- \nTel: 1",
    "unmarked quotation": f"{ORDERS}\nSent from my phone\n\nOn 3 May, at 21:00, U wrote:\n\n{OLD}",
    "original message": f"Hi\r\n{ORDERS}\r\n\r\n-----Original Message-----\r\nFrom: U\r\n\r\n{OLD}",
    "headers below": f"From: A <a@example.org>\nSubject: Re: Scheer: x\n\n{ORDERS}\n\nFrom: U\nSent: Monday\n\n{OLD}",
    "forwarded": f"See below.\n\n---------- Forwarded message ---------\nFrom: A\nDate: Monday\n\n{ORDERS}",
    "German": f"{ORDERS}\n\nAm 03.05.2030 um 21:00 schrieb U <u@example.org>:\n{OLD}",
    "a numbered list": "\ufeff1.\xa0*Böcker:* intercept, P12,\nwait 3\n2) Wake: 1 turn\nThanks",
    **{encoding: _source(encoding) for encoding in ("quoted-printable", "base64", "8bit")},
}


@pytest.mark.parametrize("form", MESSAGES)
def test_the_same_orders_are_found_in_any_form_of_message(form):
    assert sift(MESSAGES[form], NAMES).orders == ORDERS


def test_a_line_that_the_mail_program_broke_is_joined():
    order = "Böcker: intercept, P12, wait 3, engage, never run, press on, wireless"
    assert sift(f"{order}\nsilence\nCheers", NAMES).orders == f"{order} silence"
    assert sift(f"{order}\nCheers", NAMES).orders == order


def test_a_broken_signal_is_not_cut_off_at_a_word_that_could_end_a_letter():
    order = "Signal Scheer: The enemy is thought to be at sea, and you are to close at"
    assert sift(f"{order}\nbest speed\nBest,\nAnn", NAMES).orders == f"{order} best speed"


def test_the_signal_offices_lines_are_orders():
    orders = "Circuit Scouts: 600 kc, all\nFlag: Admiralstab\nSignal Scheer (urgent, send at 07:05): Coal"
    assert sift(f"Dear umpire,\n{orders}", NAMES).orders == orders
    assert sift("Scheer: M16,\nexecute at 09:00", NAMES).orders == "Scheer: M16, execute at 09:00"


@pytest.mark.parametrize("stray", ["never run", "\nUrgent, by lamp", "\nCircuit Scouts 600 kc"])
def test_a_stray_part_of_an_order_is_marked(stray):
    assert [line.kind for line in sift(f"Scheer: M16\n{stray}\nAnn", NAMES).lines] == ["order", "doubtful", "other"]


def test_a_detachment_can_have_its_orders():
    orders = "Scheer: M16, detach Kaiser as Force B\nForce B: home"
    assert sift(f"{orders}\nPS: good hunting", NAMES).orders == orders


def test_nothing_that_might_be_an_order_is_dropped_in_silence(game):
    found = game.umpire.FindOrders(seat="germany", message="Hello\nBoecker: P12\n\nSend Scheer home.\n> Scheer: M16")
    assert [line.kind for line in found.lines] == ["other", "order", "doubtful", "quoted"]
    assert found.warnings == ["Look at 1 line left out that may be meant as orders."]
    found = game.umpire.FindOrders(seat="germany", message="Sheer: M16")
    assert "Did you mean Scheer?" in found.faults[0].text
    assert not game["germany"].ListRevisions().revisions


def test_the_umpire_files_them_once_and_they_are_marked_as_his(game):
    found = game.umpire.FindOrders(seat="germany", message=MESSAGES["top-posted"])
    entry = dict(seat="germany", window=found.window, text=found.text, ready=True)
    entered, again = (game.umpire.EnterOrders(**entry, idempotency_key="k") for _ in range(2))
    assert (entered, entered.read_back, entered.mailed_to) == (again, found.read_back, "")
    (revision,) = game["germany"].ListRevisions().revisions
    assert (revision.text, revision.receipt.entered_by) == (ORDERS, "umpire")
    with refused("FAILED_PRECONDITION", "The Fleet Command has no window 1 open"):
        game.umpire.EnterOrders(**entry)
