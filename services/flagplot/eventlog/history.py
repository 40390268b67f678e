"""Reading the log: the state at the head, the state that a seat has been shown, and what went before."""

from collections import defaultdict
from collections.abc import Iterable

from sqlmodel import Session, and_, col, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Entry, Step
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.eventlog import conference, windows
from flagplot.eventlog.lookup import find_campaign, find_live, find_seat, seats_of
from flagplot.eventlog.tables import EntryRow, PictureRow, WindowRow


def load(session: Session, request: log.LoadRequest) -> log.LoadResponse:
    campaign = find_campaign(session, request.campaign)
    head, seats = find_live(session, campaign.id, request.at or campaign.head), seats_of(session, campaign.id)
    opened = windows.as_of(session, campaign.id, head.stand, head.seq)
    return log.LoadResponse(
        head=head.seq,
        head_hash=head.hash,
        world=Step.FromString(head.step).world,
        pictures=_pictures(session, campaign.id, head.latest.values()),
        windows=[windows.describe(session, row, seats[row.seat]) for row in opened],
    )


def read_seat(session: Session, request: log.ReadSeatRequest) -> log.ReadSeatResponse:
    """Until the end, this reads nothing later than the step that opened the seat's window, or a ruling made in it."""
    seat = find_seat(session, request.campaign, request.seat)
    campaign = find_campaign(session, seat.campaign)
    shown = log.ReadSeatResponse(last_report=seat.last_report)
    picture = None
    latest_window = session.exec(
        select(WindowRow, EntryRow.latest)
        .join(EntryRow, and_(EntryRow.campaign == WindowRow.campaign, EntryRow.seq == WindowRow.shown))
        .where(WindowRow.campaign == campaign.id, WindowRow.seat == seat.seat, ~col(EntryRow.undone))
        .order_by(col(WindowRow.number).desc())
        .limit(1)
    ).first()
    if latest_window:
        window, latest = latest_window
        shown.window.CopyFrom(windows.describe(session, window, seat))
        shown.conference.extend(conference.remarks(session, window, shown.window.window.company))
        picture = latest.get(shown.window.window.station)
    if campaign.ended:
        head = session.get_one(EntryRow, (campaign.id, campaign.head))
        world = Step.FromString(head.step).world
        shown.result.CopyFrom(world.result)
        station = next((last.station for last in world.seats if last.id == seat.seat), "")
        picture = head.latest.get(station, picture)
    if picture:
        shown.picture.ParseFromString(session.get_one(PictureRow, (campaign.id, picture)).picture)
    return shown


def _pictures(session: Session, campaign: str, numbers: Iterable[int]) -> list[Picture]:
    query = select(PictureRow.station, PictureRow.picture)
    rows = session.exec(query.where(PictureRow.campaign == campaign, col(PictureRow.number).in_(list(numbers))))
    # Sorted here, since databases differ in how they collate.
    return [Picture.FromString(picture) for _, picture in sorted(rows)]


def list_pictures(session: Session, request: log.ListPicturesRequest) -> log.ListPicturesResponse:
    campaign = find_campaign(session, request.campaign)
    stored = session.exec(
        select(PictureRow.picture)
        .join(EntryRow)
        .where(PictureRow.campaign == campaign.id, PictureRow.station == request.station, ~col(EntryRow.undone))
        .where(col(PictureRow.minute).between(request.from_minute, request.to_minute))
        .order_by(col(PictureRow.minute), col(PictureRow.number))
    )
    return log.ListPicturesResponse(pictures=map(Picture.FromString, stored))


def list_entries(session: Session, request: log.ListEntriesRequest) -> log.ListEntriesResponse:
    """Every branch, byte for byte as appended. A limit of 0 is none."""
    campaign = find_campaign(session, request.campaign)
    first, last = request.after + 1, request.after + request.limit if request.limit > 0 else campaign.head
    pictures = defaultdict(list)
    stored = select(PictureRow.number, PictureRow.seq, PictureRow.station, PictureRow.picture).where(
        PictureRow.campaign == campaign.id, col(PictureRow.seq).between(first, last)
    )
    for _, seq, station, picture in () if request.steps_only else sorted(session.exec(stored)):
        pictures[seq].append(Entry.StoredPicture(station=station, picture=picture))
    rows = session.exec(
        select(EntryRow.seq, EntryRow.parent, EntryRow.hash, EntryRow.step)
        .where(EntryRow.campaign == campaign.id, col(EntryRow.seq).between(first, last))
        .order_by(col(EntryRow.seq))
    )
    return log.ListEntriesResponse(
        entries=[
            Entry(seq=seq, parent=parent, hash=digest, step=step, pictures=pictures[seq])
            for seq, parent, digest, step in rows
        ]
    )
