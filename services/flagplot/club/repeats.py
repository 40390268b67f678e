"""Idempotency keys: a write that is sent again is answered as it was the first time, and is not done twice."""

import base64
import hmac
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from cryptography.fernet import Fernet
from sqlalchemy import delete, update
from sqlalchemy.exc import IntegrityError
from sqlmodel import col

from flagplot.club.denials import Denial, Reused, Unsettled
from flagplot.club.ports import Club
from flagplot.club.tables import CallRow
from flagplot.runtime.database import writing

KEPT_FOR = timedelta(days=7)
_UNSETTLED = (
    "The first call with this idempotency key is still running, or was cut off. Try again shortly."
    " If this goes on, look whether it was done, and if it was not, send it with a new key."
)


def once(club: Club, bearer: str, key: str, request: bytes, may_run_again: bool, write: Callable[[], bytes]) -> bytes:
    """The write's reply. A refusal changes nothing, so it leaves the key free.

    The note of the call and the write itself may be in different services' transactions. So a call that has a note and
    no reply may or may not have been done, and is run again only if that can do no harm.
    """

    def derived(purpose: str, content: bytes = b"") -> bytes:
        return hmac.digest(bearer.encode(), f"{purpose}\0{key}\0".encode() + content, "sha256")

    call = CallRow(id=derived("id"), request_digest=derived("request", request), made_at=datetime.now(UTC))
    cipher = Fernet(base64.urlsafe_b64encode(derived("reply")))
    if first := _noted(club, call):
        if first.request_digest != call.request_digest:
            raise Reused("That idempotency key was used for something else, so nothing was done. Use a new key.")
        if first.reply is not None:
            return cipher.decrypt(first.reply)
        if not may_run_again:
            raise Unsettled(_UNSETTLED)
    try:
        reply = write()
    except Denial as denial:
        if first:
            # It may be refused just because the first was done, so the refusal must not be taken for the outcome.
            raise Unsettled(_UNSETTLED) from denial
        with writing(club.database) as session:
            session.exec(delete(CallRow).filter_by(id=call.id, reply=None))
        raise
    with writing(club.database) as session:
        session.exec(update(CallRow).filter_by(id=call.id, reply=None).values(reply=cipher.encrypt(reply)))
    return reply


def _noted(club: Club, call: CallRow) -> CallRow | None:
    """Notes the call, unless there was an earlier one with its key."""
    try:
        with writing(club.database) as session:
            session.exec(delete(CallRow).where(col(CallRow.made_at) < call.made_at - KEPT_FOR))
            if (first := session.get(CallRow, call.id)) is None:
                session.add(call)
            return first
    except IntegrityError:
        return _noted(club, CallRow.model_validate(call))  # Its twin has just got there first.
