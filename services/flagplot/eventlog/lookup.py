"""Finding the rows that a request names."""

import grpc
from sqlalchemy import bindparam
from sqlmodel import Session, select

from flagplot.eventlog.tables import CampaignRow, EntryRow, SeatRow
from flagplot.runtime.queries import Query, row_at
from flagplot.runtime.service import Refusal

_SEATS = Query(select(SeatRow).where(SeatRow.campaign == bindparam("campaign")))


def find_campaign(session: Session, campaign: str, *, lock: bool = False) -> CampaignRow:
    row = row_at(session, CampaignRow, campaign, lock=lock)
    if row is None:
        raise Refusal(grpc.StatusCode.NOT_FOUND, "There is no such campaign.")
    return row


def find_seat(session: Session, campaign: str, seat: str) -> SeatRow:
    row = row_at(session, SeatRow, campaign, seat)
    if row is None:
        raise Refusal(grpc.StatusCode.NOT_FOUND, "There is no such seat.")
    return row


def find_live(session: Session, campaign: str, seq: int) -> EntryRow:
    row = row_at(session, EntryRow, campaign, seq)
    if row is None or row.undone:
        raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, f"Entry {seq} is not on the live branch.")
    return row


def seats_of(session: Session, campaign: str) -> dict[str, SeatRow]:
    return {row.seat: row for row in _SEATS.all(session, campaign=campaign)}
