"""The umpire's communication record: an event for each dispatch, with its working (NWC E-20)."""

from collections.abc import Iterator

from flagplot.communications.office import Office
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.signals_pb2 import Dispatch, Handling
from flagplot.rules.names import counted, listed, name_of
from flagplot.rules.signals.drafting import takes_time
from flagplot.rules.signals.handling import for_action, phrase
from flagplot.rules.signals.routing import ready_minute

_AT_ONCE = Term(rule="NCC 4.21", label="time on the way", value="none, before play or where reports are shared")


def enter(office: Office, dispatch: Dispatch) -> None:
    for hop in (hop for hop in dispatch.hops if hop.HasField("start_minute")):
        if waited_min := hop.start_minute - (ready_minute(dispatch, hop) or 0):
            busy = f"{hop.kc} kc" if hop.means == Handling.WIRELESS else "the signalmen"
            hop.remarks.append(f"waited {counted(waited_min, 'minute')} for {busy} (NWC E-3)")
    addressed = [each.station for each in dispatch.addressees]
    action = for_action(dispatch)
    missed = [name_of(each.station) for each in action if not each.HasField("delivered_minute")]
    to = listed([name_of(each.station) for each in action or dispatch.addressees])
    summary = f"{name_of(dispatch.from_station)} to {to}: {dispatch.text}"
    timed = takes_time(office.theatre, dispatch.origin_minute)
    office.record(
        Event.SIGNAL_SENT,
        f"{summary} (Not received by {listed(missed)}.)" if missed else summary,
        dispatch.from_station,
        *addressed,
        minute=dispatch.origin_minute,
        rule="NWC E-16" if timed else "NCC 4.21",
        terms=_working(office, dispatch) if timed else [_AT_ONCE],
        dispatch=dispatch,
    )


def _working(office: Office, dispatch: Dispatch) -> Iterator[Term]:
    handling, hhmm = dispatch.handling, office.theatre.hhmm
    ticks = ", ".join(phrase(field, getattr(handling, field)) for field in ("form", "precedence", "method"))
    yield Term(rule="NWC Table E-4", label=ticks, value=counted(dispatch.groups, "group"))
    for hop in dispatch.hops:
        way = f"{name_of(hop.from_station)} {phrase('means', hop.means)}{f' on {hop.kc} kc' if hop.kc else ''}"
        times = f"{hop.lead_min} min to make ready, {hop.call_min} to call and {hop.text_min} to send"
        rule = "NWC E-17" if hop.means == Handling.CABLE else "NWC E-16"
        yield Term(
            rule=rule,
            label=way,
            value="; ".join([times, *hop.remarks]) if hop.HasField("start_minute") else "never sent",
        )
    for each in (each for each in dispatch.addressees if each.HasField("delivered_minute")):
        tail = f", after {each.tail_min} min to decode and deliver" if each.tail_min else ""
        yield Term(
            rule="NWC E-16", label=f"delivered to {name_of(each.station)}", value=hhmm(each.delivered_minute) + tail
        )
