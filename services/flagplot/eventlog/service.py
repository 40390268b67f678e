"""EventLogService. Each call is one transaction."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import TypeVar

from sqlalchemy import Engine
from sqlmodel import Session

from flagplot.engine.v1 import eventlog_pb2
from flagplot.eventlog import (
    appending,
    campaigns,
    deadlines,
    history,
    leases,
    moving,
    reports,
    rulings,
    standings,
    survey,
    windows,
)
from flagplot.runtime.database import reading, writing
from flagplot.runtime.migrating import migrate
from flagplot.runtime.service import Service

Request = TypeVar("Request")
Reply = TypeVar("Reply")


def service(engine: Engine, clock: Callable[[], datetime] = lambda: datetime.now(UTC)) -> Service:
    """The log in this database, whose tables are first brought up to date."""
    migrate(engine, "flagplot.eventlog")

    def writes(change: Callable[[Session, datetime, Request], Reply]) -> Callable[[Request], Reply]:
        def method(request: Request) -> Reply:
            with writing(engine) as session:
                return change(session, clock(), request)

        return method

    def reads(query: Callable[[Session, Request], Reply]) -> Callable[[Request], Reply]:
        def method(request: Request) -> Reply:
            with reading(engine) as session:
                return query(session, request)

        return method

    claimants = survey.Claimants()

    def claim(request: eventlog_pb2.ClaimRequest) -> eventlog_pb2.ClaimResponse:
        claimants.hear(request.claimant, clock())
        with reading(engine) as session:
            busy = leases.has_work(session, clock())
        return writes(leases.claim)(request) if busy else eventlog_pb2.ClaimResponse()

    return Service(
        eventlog_pb2.DESCRIPTOR.services_by_name["EventLogService"],
        Found=writes(campaigns.found),
        GetCampaign=reads(campaigns.get_campaign),
        GetSetting=reads(campaigns.get_setting),
        SetAutomatic=writes(windows.set_automatic),
        SetDeadlines=writes(deadlines.set_deadlines),
        Extend=writes(deadlines.extend),
        MoveDeadline=writes(deadlines.move),
        SetPaused=writes(deadlines.set_paused),
        Attend=writes(deadlines.attend),
        ListStandings=reads(standings.list_standings),
        ListRevised=reads(windows.list_revised),
        Claim=claim,
        Release=writes(leases.release),
        Resume=writes(leases.resume),
        Survey=reads(lambda session, _: survey.survey(session, clock(), claimants)),
        Load=reads(history.load),
        Append=writes(appending.append),
        File=writes(windows.file),
        ReadSeat=reads(history.read_seat),
        ListReports=reads(reports.list_reports),
        ListPictures=reads(history.list_pictures),
        ListEntries=reads(history.list_entries),
        SetHolding=writes(rulings.set_holding),
        ListUnreleased=reads(rulings.list_unreleased),
        ListSeen=reads(rulings.list_seen),
        GetProceedings=reads(moving.get_proceedings),
        Adopt=writes(moving.adopt),
    )
