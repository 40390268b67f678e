"""What commanders who are together say to each other while their windows are open (NWC B-4)."""

from collections.abc import Iterator, Sequence

from sqlmodel import Session, col, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.eventlog.tables import EntryRow, FilingRow, WindowRow


def remarks(session: Session, window: WindowRow, company: Sequence[str]) -> Iterator[log.Remark]:
    if not company:
        return
    query = (
        select(FilingRow.seat, FilingRow.request)
        .join(WindowRow)
        .join(EntryRow)
        .where(WindowRow.campaign == window.campaign, WindowRow.stand == window.stand, ~col(EntryRow.undone))
        .where(col(WindowRow.seat).in_([window.seat, *company]))
        .order_by(col(FilingRow.filed_at), col(FilingRow.number))
    )
    for seat, request in session.exec(query):
        if (filed := log.FileRequest.FromString(request)).HasField("letter"):
            yield log.Remark(seat=seat, letter=filed.letter)
