"""What a signal officer can tell his commander before a signal goes. It is worked out on the Picture alone."""

from collections.abc import Iterator

from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.signals_pb2 import Dispatch, Handling, Prospect
from flagplot.rules.names import counted, listed, name_of, side_of
from flagplot.rules.signals import bearings, bridge
from flagplot.rules.signals.aircraft import AirOutfitter
from flagplot.rules.signals.drafting import NO_SHIP_LEFT, believed_network, is_cast_away, route_for_a_seat, takes_time
from flagplot.rules.signals.handling import for_action, phrase
from flagplot.rules.signals.routing import Network, hops_to, least_delay_min
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import MILE_YD, nearest


def expect(theatre: Theatre, picture: Picture, drafted: Dispatch) -> Prospect:
    action = [each.station for each in for_action(drafted)]
    if is_cast_away(picture):
        return Prospect(to_stations=action, words=NO_SHIP_LEFT)
    expected = Prospect(to_stations=action, delay_min=0, words="It is delivered at once.")
    if not takes_time(theatre, drafted.origin_minute):
        return expected
    dispatch, then = Dispatch(), Picture()
    dispatch.CopyFrom(drafted)
    then.CopyFrom(picture)
    then.minute = drafted.origin_minute
    outfitter = AirOutfitter(theatre, side_of(then.station), then.posts, then.plan, then.weather, then.minute)
    network = outfitter.adding(believed_network(theatre, then), dispatch, then.air_stations)
    route_for_a_seat(network, dispatch)
    addressees = for_action(dispatch)
    if out_of_reach := [name_of(each.station) for each in addressees if not each.reached]:
        expected.ClearField("delay_min")
        way = f" {phrase('means', drafted.handling.means)}" if drafted.handling.means else ""
        expected.words = f"By your reckoning {listed(out_of_reach)} cannot be reached{way}."
    elif addressees:
        last = max(addressees, key=lambda each: least_delay_min(dispatch, each))
        expected.delay_min = drafted.origin_minute - picture.minute + least_delay_min(dispatch, last)
        expected.words = _passage(theatre, dispatch, last) if last.hop else "It is handed over at once."
    if copies := [name_of(each.station) for each in dispatch.addressees if each.for_information and each.hop]:
        expected.words += f" It is repeated to {listed(copies)}."
    warnings = list(_warnings(theatre, network, dispatch))
    expected.may_be_overheard, expected.words = bool(warnings), " ".join([expected.words, *warnings])
    return expected


def _passage(theatre: Theatre, dispatch: Dispatch, last: Dispatch.Addressee) -> str:
    hops, delay_min = hops_to(dispatch, last), least_delay_min(dispatch, last)
    through = f" through {listed([name_of(hop.from_station) for hop in hops[1:]])}" if hops[1:] else ""
    return (
        f"{phrase('means', hops[0].means).capitalize()}{through}, it should take {counted(delay_min, 'minute')} and "
        f"arrive at {theatre.hhmm(dispatch.origin_minute + delay_min)}."
        f"{'' if last.HasField('receipt_min') else ' Expect no receipt.'}"
    )


def _warnings(theatre: Theatre, network: Network, dispatch: Dispatch) -> Iterator[str]:
    on_the_air = [hop for hop in dispatch.hops if hop.means == Handling.WIRELESS]
    if not on_the_air:
        by_sight = [hop.means for hop in dispatch.hops if hop.means in bridge.MEANS and not dispatch.handling.means]
        for means in by_sight[:1]:
            yield (
                "If your reckoning is out it will go by wireless, and the enemy may overhear. "
                f'To forbid that, add "{phrase("means", means)}".'
            )
        return
    sender = network.stations[dispatch.from_station]
    if sender.silent and on_the_air[0].from_station == sender.id:
        yield "It breaks your wireless silence."
    readable_nm = nearest(max(hop.readable_yd for hop in on_the_air) / MILE_YD)
    read = "read it" if dispatch.handling.form == Handling.PLAIN else "take it in, in code,"
    yield f"The enemy may overhear: he can {read} within {readable_nm:,} miles."
    afloat = [hop for hop in on_the_air if not network.stations[hop.from_station].on_the_land_line]
    if theatre.setting.preset == Setting.NW:
        yield "The zone that it is sent from will be announced."
    elif fixable := [hop for hop in afloat if hop.kc <= bearings.HIGHEST_KC]:
        names = listed(list(dict.fromkeys(name_of(hop.from_station) for hop in fixable)))
        yield f"He can take bearings of {names} within {nearest(max(h.heard_yd for h in fixable) / MILE_YD):,} miles."
