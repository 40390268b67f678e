"""Reading the log: the state at the head, the state that a seat has been shown, and what went before."""

from collections import defaultdict

from sqlalchemy import bindparam
from sqlmodel import Session, and_, col, select

from flagplot.engine.v1 import eventlog_pb2 as log
from flagplot.engine.v1.log_pb2 import Entry, Step
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.eventlog import conference, windows
from flagplot.eventlog.lookup import find_campaign, find_live, find_seat, seats_of
from flagplot.eventlog.tables import EntryRow, PictureRow, WindowRow
from flagplot.runtime.queries import Query, the_row_at

_LATEST_WINDOW = Query(
    select(WindowRow)
    .join(EntryRow, and_(EntryRow.campaign == WindowRow.campaign, EntryRow.seq == WindowRow.shown))
    .where(WindowRow.campaign == bindparam("campaign"), WindowRow.seat == bindparam("seat"), ~col(EntryRow.undone))
    .order_by(col(WindowRow.number).desc())
    .limit(1)
)
_LATEST_PICTURES = Query(select(EntryRow.latest).filter_by(campaign=bindparam("campaign"), seq=bindparam("seq")))
_PICTURES = Query(
    select(PictureRow.station, PictureRow.picture).where(
        PictureRow.campaign == bindparam("campaign"), col(PictureRow.number).in_(bindparam("numbers"))
    )
)


def load(session: Session, request: log.LoadRequest) -> log.LoadResponse:
    campaign = find_campaign(session, request.campaign)
    head, seats = find_live(session, campaign.id, request.at or campaign.head), seats_of(session, campaign.id)
    opened = windows.as_of(session, campaign.id, head.stand, head.seq)
    state = log.LoadResponse(head=head.seq, head_hash=head.hash)
    state.world.CopyFrom(Step.FromString(head.step).world)
    # Sorted here, since databases differ in how they collate.
    for _, picture in sorted(_PICTURES.all(session, campaign=campaign.id, numbers=list(head.latest.values()))):
        state.pictures.add().ParseFromString(picture)
    state.windows.extend(windows.describe(session, campaign, row, seats[row.seat]) for row in opened)
    return state


def read_seat(session: Session, request: log.ReadSeatRequest) -> log.ReadSeatResponse:
    """Until the end, this reads nothing later than the step that opened the seat's window, or a ruling made in it."""
    seat = find_seat(session, request.campaign, request.seat)
    campaign = find_campaign(session, seat.campaign)
    shown = log.ReadSeatResponse(last_report=seat.last_report)
    picture = None
    if window := _LATEST_WINDOW.first(session, campaign=campaign.id, seat=seat.seat):
        (latest,) = _LATEST_PICTURES.all(session, campaign=campaign.id, seq=window.shown)
        shown.window.CopyFrom(windows.describe(session, campaign, window, seat))
        shown.conference.extend(conference.remarks(session, window, shown.window.window.company))
        picture = latest.get(shown.window.window.station)
    if campaign.ended:
        head = session.get_one(EntryRow, (campaign.id, campaign.head))
        world = Step.FromString(head.step).world
        shown.result.CopyFrom(world.result)
        station = next((last.station for last in world.seats if last.id == seat.seat), "")
        picture = head.latest.get(station, picture)
    if picture:
        shown.picture.ParseFromString(the_row_at(session, PictureRow, campaign.id, picture).picture)
    return shown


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
