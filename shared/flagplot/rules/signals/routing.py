"""Finding a signal's way to its addressees, and what each stage of it takes (NWC E-16, E-17, E-20(c))."""

import heapq
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from flagplot.engine.v1.signals_pb2 import Dispatch, Handling
from flagplot.rules.names import name_of
from flagplot.rules.signals import bridge, wireless
from flagplot.rules.signals.handling import for_action, is_answered
from flagplot.rules.signals.stations import Station
from flagplot.rules.signals.timing import Form, SignalTime, flag_time, visual_time, wireless_time
from flagplot.rules.signals.wireless import Jammer
from flagplot.sea.geometry import point, range_yd

_CABLE_MIN = 3 * 60  # NWC E-17(d), (e)
# A receipt is one group, and each relay adds two minutes to that (NWC E-16(b)(9)).
_RECEIPT_RELAY_MIN = 3
_OFFICE_GROUP = re.compile(r"\d{4}\.?\s")
_FORMS = {
    Handling.PLAIN: Form.PLAIN,
    Handling.CODE: Form.CODE,
    Handling.CONTACT_CODE: Form.CONTACT,
    Handling.GENERAL_SIGNAL: Form.GENERAL,
}
# Unless he is told otherwise, a signal officer takes the first of these that will serve.
_PREFERRED = (Handling.LAND_LINE, *bridge.MEANS, Handling.WIRELESS, Handling.CABLE)


class Link(NamedTuple):
    sender: str
    means: Handling.Means.ValueType
    kc: int = 0


def groups_in(text: str, form: Handling.Form.ValueType) -> int:
    """A word is a group. The time of origin is one more, and so is the office's reference (NWC E-7(m))."""
    referenced = form in (Handling.PLAIN, Handling.CODE) and not _OFFICE_GROUP.match(text)
    return len(text.split()) + 1 + referenced


@dataclass(frozen=True)
class Network:
    """One side's stations, as they are or as they are believed to be."""

    stations: Mapping[str, Station]
    oscillator_yd: int
    jammers: Sequence[Jammer] = ()

    def route(self, dispatch: Dispatch, in_vain: bool = True) -> None:
        """Fills in the hops. A sender who can raise nobody calls at full power all the same, if `in_vain`."""
        sender = self.stations[dispatch.from_station]
        links = self._links(sender, dispatch.handling, {each.station for each in dispatch.addressees})
        for addressee in dispatch.addressees:
            if station := self.stations.get(addressee.station):
                addressee.at.CopyFrom(point(station.at))
                addressee.reached = station.is_with(sender) or station.id in links
            if station and station.id in links:
                addressee.hop = self._hop_to(dispatch, station.id, links)
        if in_vain and not is_answered(dispatch) and self._can_call(sender, dispatch.handling):
            dispatch.hops.add(
                from_station=sender.id, means=Handling.WIRELESS, kc=sender.guards_kc[0], remarks=["not answered"]
            )
        for hop in dispatch.hops:
            self._time(dispatch, hop)
        for addressee in (each for each in dispatch.addressees if each.hop):
            time = self._table_time(dispatch, dispatch.hops[addressee.hop - 1])
            slowed = self._gassed(dispatch.hops[addressee.hop - 1]).gas_times
            addressee.tail_min = (time.decoding_min + time.internal_delivery_min) * slowed

    def note_receipts(self, dispatch: Dispatch) -> None:
        """A receipt needs a way back, and no station breaks its silence for one (NWC E-5)."""
        for addressee in (each for each in for_action(dispatch) if each.hop):
            means = {hop.means for hop in hops_to(dispatch, addressee)}
            unanswered = dispatch.handling.method in (Handling.BROADCAST, Handling.INTERCEPT)
            if Handling.CABLE in means or (unanswered and Handling.WIRELESS in means):
                continue
            receipt = Handling(form=Handling.GENERAL_SIGNAL)
            back = self._links(self.stations[addressee.station], receipt, {dispatch.from_station})
            path = list(_path(back, dispatch.from_station))
            if path and all(link.means != Handling.CABLE for link in path):
                addressee.receipt_min = _RECEIPT_RELAY_MIN * (len(path) - 1)

    def _can_call(self, sender: Station, handling: Handling) -> bool:
        allowed = handling.means == Handling.WIRELESS or not (handling.means or sender.silent)
        return allowed and bool(sender.guards_kc and wireless.reach_yd(sender, sender, sender.guards_kc[0]))

    def _links(self, origin: Station, handling: Handling, wanted: set[str]) -> dict[str, Link]:
        """By which each station is best reached: with no cable, then with least wireless, then with fewest relays.

        The search ends when it has come to all that are wanted.
        """
        links: dict[str, Link] = {}
        settled = {station.id for station in self.stations.values() if station.is_with(origin)} - {origin.id}
        frontier = [((0, 0, 0), origin.id, Link("", Handling.MEANS_UNSPECIFIED))]
        least: dict[str, tuple[int, int, int]] = {}
        while frontier and not wanted <= settled:
            (cables, calls, hops), here, link = heapq.heappop(frontier)
            if here in settled:
                continue
            settled.add(here)
            links |= {here: link} if link.sender else {}
            at_best = cables, calls, hops + 1
            for there in self.stations.values() if not wanted <= settled else ():
                if there.id in settled or least.get(there.id, at_best) < at_best:
                    continue
                if onward := self._link(self.stations[here], there, handling, first=not link.sender):
                    by_cable, by_wireless = onward.means == Handling.CABLE, onward.means == Handling.WIRELESS
                    cost = cables + by_cable, calls + by_wireless, hops + 1
                    least[there.id] = min(cost, least.get(there.id, cost))
                    heapq.heappush(frontier, (cost, there.id, onward))
        return links

    def _link(self, sender: Station, listener: Station, handling: Handling, first: bool) -> Link | None:
        """What was sent from the bridge so as not to be overheard is passed on only in the same way."""
        bound = handling.means and (first or handling.means in bridge.MEANS)
        silent = sender.silent and not (first and handling.means == Handling.WIRELESS)
        for means in (handling.means,) if bound else _PREFERRED:
            if means == Handling.WIRELESS:
                if not silent and (kc := self._frequency(sender, listener)):
                    return Link(sender.id, means, kc)
            elif self._serves(means, sender, listener) and (
                bound or means != Handling.FLAGS or handling.form == Handling.GENERAL_SIGNAL
            ):
                return Link(sender.id, means)
        return None

    def _serves(self, means: Handling.Means.ValueType, sender: Station, listener: Station) -> bool:
        if means == Handling.LAND_LINE:
            return sender.on_the_land_line and listener.on_the_land_line
        if means == Handling.CABLE:
            return sender.cable_minute is not None and listener.cable_minute is not None
        reach_yd = bridge.reach_yd(means, sender, listener, self.oscillator_yd)
        return reach_yd is not None and range_yd(sender.at, listener.at) <= reach_yd

    def _frequency(self, sender: Station, listener: Station) -> int:
        """0 if they have no circuit in common on which it would get through."""
        distance_yd = sender.aerial_for(listener)[0]
        for kc in (kc for kc in sender.guards_kc if kc in listener.guards_kc):
            reach_yd = wireless.reach_yd(sender, listener, kc)
            jammed = wireless.is_jammed(distance_yd, reach_yd, listener, kc, self.jammers)
            if reach_yd and distance_yd <= reach_yd and not jammed:
                return kc
        return 0

    def _hop_to(self, dispatch: Dispatch, station: str, links: Mapping[str, Link]) -> int:
        """From 1. Stations that take it from one sender by one means take it at once."""
        link = links[station]
        after = self._hop_to(dispatch, link.sender, links) if link.sender in links else 0
        made = [Link(hop.from_station, hop.means, hop.kc) for hop in dispatch.hops]
        if link not in made:
            made.append(link)
            dispatch.hops.add(from_station=link.sender, means=link.means, kc=link.kc, after=after)
        hop = dispatch.hops[made.index(link)]
        if station not in hop.to_stations:
            hop.to_stations.append(station)
        return made.index(link) + 1

    def _table_time(self, dispatch: Dispatch, hop: Dispatch.Hop) -> SignalTime:
        """NWC Table E-4. A flag signal has a hoist for each word, and no heading."""
        form, sender = _FORMS[dispatch.handling.form], self.stations[hop.from_station]
        if hop.means == Handling.CABLE:
            return SignalTime(0, 0, _CABLE_MIN, 0, 0, 0)
        if hop.means == Handling.FLAGS:
            return flag_time(len(dispatch.text.split()), relays=0)
        if hop.means in bridge.MEANS:
            return visual_time(form, dispatch.groups, relays=0)
        present = bool(hop.to_stations) and all(
            self._serves(Handling.LAMP, sender, self.stations[each]) for each in hop.to_stations
        )
        return wireless_time(Form.ABBREVIATED if present and form == Form.PLAIN else form, dispatch.groups, 0, present)

    def _time(self, dispatch: Dispatch, hop: Dispatch.Hop) -> None:
        sender, listeners = self.stations[hop.from_station], [self.stations[each] for each in hop.to_stations]
        time = self._table_time(dispatch, hop)
        hop.lead_min, hop.call_min, hop.text_min = time.coding_min, time.call_min, time.text_min
        if hop.after and hop.means not in (Handling.FLAGS, Handling.CABLE):
            hop.lead_min = hop.call_min = 1  # NWC E-16(b)(9)
        hop.at.CopyFrom(point(sender.at))
        hop.distance_yd = max((range_yd(sender.at, each.at) for each in listeners), default=0)
        if hop.means == Handling.WIRELESS:
            self._put_on_the_air(dispatch, hop, sender, listeners)
        elif hop.means in bridge.MEANS:
            hop.at_once = bridge.MESSAGES_AT_ONCE[sender.size]
        elif hop.means == Handling.CABLE and not hop.after:
            hop.lead_min = max(0, (sender.cable_minute or 0) - dispatch.origin_minute)
        if hindered := next((each for each in (sender, *listeners) if each.hindrance and hop.at_once), None):
            hop.call_min, hop.text_min = 2 * hop.call_min, 2 * hop.text_min
            hop.remarks.append(f"doubled, with {name_of(hindered.id)} {hindered.hindrance} (NWC E-8)")
        if (times := (gassed := self._gassed(hop)).gas_times) > 1:
            hop.lead_min, hop.call_min, hop.text_min = times * hop.lead_min, times * hop.call_min, times * hop.text_min
            hop.remarks.append(f"{times} times as long, with {name_of(gassed.id)} masked against gas (NWC K-10(c))")

    def _gassed(self, hop: Dispatch.Hop) -> Station:
        """The worst, of those that work it."""
        return max((self.stations[each] for each in (hop.from_station, *hop.to_stations)), key=lambda e: e.gas_times)

    def _put_on_the_air(self, dispatch: Dispatch, hop: Dispatch.Hop, sender: Station, listeners: list[Station]) -> None:
        hop.distance_yd, aerial = max(map(sender.aerial_for, listeners), default=(0, sender.at))
        hop.at.CopyFrom(point(aerial))
        hop.at_once, hop.text_min = 1, wireless.by_method(hop.text_min, dispatch.handling.method, len(listeners))
        troubled = any(
            wireless.is_jammed(hop.distance_yd, max(1, hop.distance_yd), each, hop.kc, self.jammers)
            for each in listeners
        )
        worked_yd = sender.reach_yd if dispatch.handling.full_power or troubled or not listeners else hop.distance_yd
        hop.readable_yd, hop.heard_yd = wireless.readable_yd(worked_yd, sender.reach_yd), wireless.heard_yd(worked_yd)
        out_of_tune_min = max(each.in_tune_minute for each in (sender, *listeners)) - dispatch.origin_minute
        if out_of_tune_min > hop.lead_min and not hop.after:
            hop.lead_min = out_of_tune_min
            hop.remarks.append("held while a set was shifted to its frequency (NWC E-16(d))")


def _path(links: Mapping[str, Link], station: str) -> Iterator[Link]:
    while station in links:
        yield links[station]
        station = links[station].sender


def hops_to(dispatch: Dispatch, addressee: Dispatch.Addressee) -> list[Dispatch.Hop]:
    """The sender's first."""
    hops, number = [], addressee.hop
    while number:
        hops.append(dispatch.hops[number - 1])
        number = hops[-1].after
    return hops[::-1]


def end_minute(hop: Dispatch.Hop) -> int:
    return hop.start_minute + hop.call_min + hop.text_min


def least_delay_min(dispatch: Dispatch, addressee: Dispatch.Addressee) -> int:
    """If no circuit is busy."""
    return sum(hop.lead_min + hop.call_min + hop.text_min for hop in hops_to(dispatch, addressee)) + addressee.tail_min


def ready_minute(dispatch: Dispatch, hop: Dispatch.Hop) -> int | None:
    """When it could begin if its circuit were free; None while it waits for the hop before it, or if it never will."""
    before = dispatch.hops[hop.after - 1] if hop.after else None
    if hop.cancelled or (before and not before.HasField("start_minute")):
        return None
    return (end_minute(before) if before else dispatch.origin_minute) + hop.lead_min
