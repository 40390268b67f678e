"""A seat's papers, and how a filing reaches the log exactly once."""

import hashlib
import secrets
from collections.abc import Callable
from typing import Protocol

from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from flagplot.club import limits
from flagplot.club.denials import Reused, Untimely, untimely_on
from flagplot.club.game import Sitting
from flagplot.club.mail import outbox
from flagplot.club.ports import Club
from flagplot.club.tables import DeskRow, FilingRow
from flagplot.engine.v1.eventlog_pb2 import FileRequest, Receipt
from flagplot.runtime.database import reading, writing
from flagplot.runtime.queries import Query, row_at, the_row_at

# A window that the umpire opened may have taken its orders over from an earlier one.
_READ_BACK = Query(
    select(FilingRow.read_back)
    .filter_by(campaign=bindparam("campaign"), seat=bindparam("seat"), text_sha256=bindparam("text"))
    .where(FilingRow.window <= bindparam("window"))
    .order_by(col(FilingRow.window).desc())
    .limit(1)
)


class Call(Protocol):
    """A request that files something."""

    @property
    def window(self) -> int: ...
    @property
    def idempotency_key(self) -> str: ...
    def SerializeToString(self) -> bytes: ...  # noqa: N802


# Checks what is to be filed against the open window, and gives it with its read-back.
Check = Callable[[], tuple[FileRequest, str]]


def locked(session: Session, sitting: Sitting) -> DeskRow:
    return the_row_at(session, DeskRow, sitting.campaign.id, sitting.seat, lock=True)


def read_back(club: Club, sitting: Sitting) -> str:
    """Of the orders that stand in the seat's latest window."""
    window = sitting.shown.window
    if not window.HasField("receipt"):
        return ""
    filed = dict(campaign=sitting.campaign.id, seat=sitting.seat, text=_sha256(window.text.encode()))
    with reading(club.database) as session:
        return _READ_BACK.first(session, **filed, window=window.number) or ""


def file(club: Club, sitting: Sitting, call: Call, check: Check) -> tuple[Receipt, str]:
    """The receipt and the read-back.

    A repeat is not checked again, since the picture may have moved on: the log is sent what was checked before,
    and either knows its key or finds the window as it now is.
    """
    key = limits.line(call.idempotency_key, "the idempotency key", field="idempotency_key") or secrets.token_hex(16)
    identity = (sitting.campaign.id, sitting.seat, call.window, key)
    with reading(club.database) as session:
        filing = row_at(session, FilingRow, *identity)
    if filing is None:
        checked = _checked(sitting, call, key, check)
        with writing(club.database) as session:
            locked(session, sitting)
            filing = row_at(session, FilingRow, *identity) or checked
            session.add(filing)
    if filing.call_sha256 != _fingerprint(call):
        raise Reused("That idempotency key was used for something else, so this was not filed. Send it with a new key.")

    request = FileRequest.FromString(filing.request)
    with untimely_on(f"Window {call.window} has closed, so this was not filed."):
        receipt = club.log.File(request).receipt
    with writing(club.database) as session:
        desk, filing = locked(session, sitting), the_row_at(session, FilingRow, *identity)
        if sitting.entered_by or (request.HasField("orders") and not sitting.on_the_bridge):
            outbox.post_receipt(club, session, sitting.campaign, sitting.seat, call.window, receipt, filing.read_back)
        _acknowledge(desk, filing, request)
    return receipt, filing.read_back


def _checked(sitting: Sitting, call: Call, key: str, check: Check) -> FilingRow:
    _require_open(sitting, call.window)
    request, understood = check()
    request.MergeFrom(FileRequest(campaign=sitting.campaign.id, seat=sitting.seat, window=call.window))
    # In the log, no caller's key can be the automatic admiral's.
    request.key, request.entered_by = f"club {key}", sitting.entered_by
    return FilingRow(
        campaign=request.campaign,
        seat=request.seat,
        window=request.window,
        key=key,
        call_sha256=_fingerprint(call),
        request=request.SerializeToString(),
        text_sha256=_sha256(request.text.encode()) if request.HasField("orders") else None,
        read_back=understood,
    )


def _require_open(sitting: Sitting, window: int) -> None:
    if sitting.ended:
        raise Untimely("The game has ended, so this was not filed.")
    if sitting.automatic:
        raise Untimely("The automatic admiral holds this seat, so this was not filed. The umpire can give it back.")
    if not sitting.orders_wanted:
        raise Untimely("Your window is not open, so nothing was filed. Orders can wait as a draft until it is.")
    if window != sitting.shown.window.number:
        raise Untimely(
            f"This is for window {window}, but yours is now window {sitting.shown.window.number}, so it was not filed."
            " Read your new reports, then send it again."
        )


def _acknowledge(desk: DeskRow, filing: FilingRow, request: FileRequest) -> None:
    """Only the first time, so that a late repeat cannot clear a newer draft."""
    if not filing.acknowledged and request.orders.HasField("bridge"):
        desk.bridge_draft = ""
    elif not filing.acknowledged and request.HasField("orders"):
        desk.draft, desk.memorandum = "", request.orders.memorandum or desk.memorandum
    filing.acknowledged = True


def _fingerprint(call: Call) -> bytes:
    return _sha256(type(call).__name__.encode() + call.SerializeToString())


def _sha256(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
