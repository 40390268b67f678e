"""Signals, plans and bearings."""

from collections.abc import Collection, Iterator

from flagplot.api.v1 import signals_pb2 as api
from flagplot.club.views.words import game_time, point, word
from flagplot.engine.v1.eventlog_pb2 import ReadSeatResponse
from flagplot.engine.v1.orders_pb2 import Letter
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.signals_pb2 import CommunicationPlan, Dispatch, Fix, Handling, Prospect
from flagplot.rules.names import name_of, side_of
from flagplot.rules.signals.handling import handling_clauses, phrase
from flagplot.rules.signals.routing import end_minute, hops_to
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import MILE_YD


def signal_view(letter: Letter) -> api.Signal:
    to, *also_to = map(name_of, letter.to_stations)
    return api.Signal(
        to=to,
        also_to=also_to,
        for_information=map(name_of, letter.for_information),
        text=letter.text,
        handling=handling_clauses(letter.handling),
    )


def prospect_view(prospect: Prospect) -> api.Prospect:
    return api.Prospect(
        to=map(name_of, prospect.to_stations),
        delay_min=prospect.delay_min if prospect.HasField("delay_min") else None,
        may_be_overheard=prospect.may_be_overheard,
        words=prospect.words,
    )


def conference(seat: str, shown: ReadSeatResponse) -> Iterator[api.Remark]:
    """A colleague's signal to anyone else is his own affair."""
    commanders, window = {each.seat: each for each in shown.picture.commanders}, shown.window.window
    for remark in (each for each in shown.conference if not each.letter.handling.send_at):
        hearers = {commanders[each].station for each in window.company} if remark.seat == seat else {window.station}
        if hearers.intersection([*remark.letter.to_stations, *remark.letter.for_information]):
            yield api.Remark(speaker=commanders[remark.seat].title, text=remark.letter.text)


def commanders_view(picture: Picture, company: Collection[str]) -> list[api.Commander]:
    return [
        api.Commander(
            seat=each.seat,
            title=each.title,
            station=name_of(each.station),
            chief=each.chief,
            present=each.seat in company,
        )
        for each in picture.commanders
    ]


def circuits_view(plan: CommunicationPlan) -> list[api.Circuit]:
    return [api.Circuit(name=each.name, kc=each.kc, stations=map(name_of, each.stations)) for each in plan.circuits]


def fix_view(theatre: Theatre, fix: Fix) -> api.Fix:
    return api.Fix(
        time=game_time(theatre, fix.minute),
        kc=fix.kc,
        bearings=[
            api.Fix.Bearing(
                taken_by=each.taken_by, at=point(each.at), bearing_deg=each.bearing_deg, or_reciprocal=each.by_ship
            )
            for each in fix.bearings
        ],
        areas=[api.Fix.Area(corners=map(point, area.corners)) for area in fix.areas],
    )


def dispatch_view(theatre: Theatre, dispatch: Dispatch) -> api.Dispatch:
    handling = dispatch.handling
    fields = ["precedence", "form", *["method"] * any(hop.kc for hop in dispatch.hops)] if dispatch.hops else []
    return api.Dispatch(
        number=dispatch.number,
        side=side_of(dispatch.from_station),
        originator=name_of(dispatch.from_station),
        origin=game_time(theatre, dispatch.origin_minute),
        handling=[phrase(field, getattr(handling, field)) for field in fields],
        text=dispatch.text,
        groups=dispatch.groups,
        addressees=[
            api.Dispatch.Addressee(
                station=name_of(each.station),
                for_information=each.for_information,
                delivered=game_time(theatre, each.delivered_minute) if each.HasField("delivered_minute") else None,
                relays=len(hops_to(dispatch, each)[1:]),
            )
            for each in dispatch.addressees
        ],
        transmissions=[_transmission(theatre, hop) for hop in dispatch.hops],
    )


def _transmission(theatre: Theatre, hop: Dispatch.Hop) -> api.Dispatch.Transmission:
    sent = hop.HasField("start_minute")
    return api.Dispatch.Transmission(
        sender=name_of(hop.from_station),
        means=word(Handling.Means, hop.means),
        kc=hop.kc,
        distance_nm=round(hop.distance_yd / MILE_YD, 1),
        text_began=game_time(theatre, hop.start_minute + hop.call_min) if sent else None,
        text_ended=game_time(theatre, end_minute(hop)) if sent else None,
        remarks=hop.remarks,
    )
