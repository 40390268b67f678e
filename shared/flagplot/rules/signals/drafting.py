"""A seat's orders and letters as they are handed in at his signal office."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from flagplot.engine.v1.aircraft_pb2 import AirOrder
from flagplot.engine.v1.orders_pb2 import FleetOrder, Letter
from flagplot.engine.v1.patrols_pb2 import Patrol, PatrolOrder
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.signals_pb2 import CommunicationPlan, Dispatch, Handling
from flagplot.engine.v1.troops_pb2 import TroopOrder
from flagplot.rules.air_notation import air_order_words
from flagplot.rules.aviation import bases_on, squadrons_of
from flagplot.rules.light import TWILIGHT_MIN, day_of, is_night
from flagplot.rules.names import counted, name_of, side_of
from flagplot.rules.notation import signal_words
from flagplot.rules.patrol_words import order_words
from flagplot.rules.signals.handling import for_action, minute_at, phrase
from flagplot.rules.signals.plans import circuit_line
from flagplot.rules.signals.routing import Network, groups_in
from flagplot.rules.signals.stations import Outfitter, Station
from flagplot.rules.theatre import Theatre
from flagplot.rules.troops import errands_words
from flagplot.sea.units import DAY_MIN, MILE_YD

MOST_SIGNAL_CHARS = 500
NO_SHIP_LEFT = "You have no ship left to send it."
_TO_ANSWER_MIN = 2  # NWC E-16(c)


def takes_time(theatre: Theatre, minute: int) -> bool:
    """Orders for the first turn are given before play begins."""
    return theatre.setting.signals == Setting.TIMED and minute > 0


def most_characters(theatre: Theatre) -> int:
    on_cards = theatre.setting.preset == Setting.NW
    return theatre.house["naval_warfare"].whole("card_characters") if on_cards else MOST_SIGNAL_CHARS


def signal_stations(picture: Picture) -> list[str]:
    """Those believed to be there, whether or not they are."""
    known = [*(each.fleet.id for each in picture.forces), *(each.id for each in picture.posts)]
    return list(dict.fromkeys([*known, *(each.station for each in picture.commanders)]))


def is_cast_away(picture: Picture) -> bool:
    """Its own fleet is lost, and has been taken off it."""
    return picture.station not in (*(each.fleet.id for each in picture.forces), *(each.id for each in picture.posts))


def bar_to_letter(theatre: Theatre, letter: Letter) -> str:
    """Why it cannot be sent, as a sentence; empty if it can."""
    most, length = most_characters(theatre), len(letter.text)
    if not letter.to_stations:
        return "Say whom the signal is for."
    if length > most and theatre.setting.preset == Setting.NW:
        return f"A message must fit on a card of {most} characters, and this has {length:,} (NW Messages)."
    if not 0 < length <= most:
        return f"A signal has from 1 to {most} characters, and this has {length:,}."
    if letter.handling.execute_at or letter.handling.executive:
        return "Words move no fleet, so they cannot be executed. Put the hour in the text, or give an order."
    return bar_to_handling(theatre, letter.handling, letter.text)


def bar_to_handling(theatre: Theatre, handling: Handling, text: str) -> str:
    if handling.ListFields() and theatre.setting.signals == Setting.SHARED:
        return "Signals take no time in this campaign (NCC 4.21), so there is no choosing how or when they go."
    if handling.execute_at and handling.executive:
        return 'Give either an hour to execute, or "executive" (NWC E-15).'
    most, words = theatre.house["signals"].whole("signal_book_words"), len(text.split())
    if handling.form in (Handling.CONTACT_CODE, Handling.GENERAL_SIGNAL) and words > most:
        return f"Only {counted(most, 'word')} can go {phrase('form', handling.form)}, and this has {words}."
    return ""


def believed_network(theatre: Theatre, picture: Picture) -> Network:
    """Every station is supposed to have the sender's own plan, and no enemy to be jamming."""
    theatre, fleets = theatre.as_held(picture.ashore.captures), [force.fleet for force in picture.forces]
    outfitter = Outfitter(theatre, side_of(picture.station), picture.posts, picture.weather, picture.minute)
    stations = [
        outfitter.shore(picture.plan),
        *(outfitter.post(post, picture.plan) for post in picture.posts),
        *(outfitter.troops(troops, fleets, picture.plan) for troops in picture.ashore.troops),
        *(outfitter.patrol(patrol, picture.plan) for patrol in picture.patrols),
        *(
            outfitter.fleet(force.fleet, picture.plan, picture.in_tune_minute, bool(picture.lookout.shots))
            if force.fleet.id == picture.station
            else outfitter.fleet(force.fleet, picture.plan)
            for force in picture.forces
        ),
    ]
    return network_of(theatre, stations)


def network_of(theatre: Theatre, stations: Iterable[Station | None]) -> Network:
    oscillator_yd = int(theatre.house["signals"]["oscillator_nm"] * MILE_YD)
    return Network({station.id: station for station in stations if station}, oscillator_yd)


class Drafter:
    """The signal officer of one station. He fills in whatever his commander has left blank."""

    def __init__(self, theatre: Theatre, picture: Picture, seat: str) -> None:
        self._theatre, self._picture, self._seat, self._minute = theatre, picture, seat, picture.minute

    def letter(self, letter: Letter) -> Dispatch:
        usual = Handling(form=Handling.CODE, precedence=Handling.NORMAL)
        return self._draft(letter.text, usual, letter.handling, letter.to_stations, letter.for_information)

    def order(self, order: FleetOrder) -> Dispatch:
        """A short one is in the signal book. The fleet's own commander and the commander-in-chief get copies."""
        owner = next((each.fleet.seat for each in self._picture.forces if each.fleet.id == order.fleet), "")
        text = f"{signal_words(order)}."
        short = len(text.split()) <= self._theatre.house["signals"]["general_signal_words"]
        usual = Handling(form=Handling.GENERAL_SIGNAL if short else Handling.CODE, precedence=Handling.PRIORITY)
        return self._draft(text, usual, order.handling, [order.fleet], self._concerned(owner))

    def _concerned(self, owner: str) -> list[str]:
        return [
            each.station
            for each in self._picture.commanders
            if each.seat != self._seat
            and (each.chief or each.seat == owner or not takes_time(self._theatre, self._minute))
        ]

    def patrol_order(self, order: PatrolOrder) -> Dispatch:
        """One for a submarine is kept until she should be on the surface (NWC E-14, E-18)."""
        patrol = next(each for each in self._picture.patrols if each.id == order.patrol)
        usual = Handling(form=Handling.CODE, precedence=Handling.PRIORITY, method=Handling.BROADCAST)
        if patrol.kind == Patrol.SUBMARINE and not patrol.in_port and takes_time(self._theatre, self._minute):
            usual.send_at = self._theatre.hhmm(nightfall(self._theatre, patrol.zone, self._minute))
        words = order_words(order)
        return self._draft(
            f"{words[0].upper()}{words[1:]}.", usual, Handling(), [order.patrol], self._concerned(patrol.seat)
        )

    def air_order(self, order: AirOrder) -> Dispatch:
        """To wherever the squadron is thought to be."""
        base = next(base for base, each in squadrons_of(bases_on(self._picture)) if each.id == order.squadron)
        usual = Handling(form=Handling.CODE, precedence=Handling.PRIORITY)
        text = f"{name_of(order.squadron)}: {air_order_words(order)}."
        return self._draft(text, usual, order.handling, [base.station.id], ())

    def troop_order(self, order: TroopOrder) -> Dispatch:
        usual, words = Handling(form=Handling.CODE, precedence=Handling.PRIORITY), errands_words(order.errands)
        return self._draft(f"{words[0].upper()}{words[1:]}.", usual, Handling(), [order.troops], ())

    def plan(self, plan: CommunicationPlan) -> Dispatch:
        stations = [each for each in signal_stations(self._picture) if each != self._picture.station]
        text = f"{'. '.join(map(circuit_line, plan.circuits))}."
        usual = Handling(form=Handling.CODE, precedence=Handling.PRIORITY)
        return self._draft(text, usual, Handling(), stations, ())

    def _draft(
        self, text: str, handling: Handling, given: Handling, to: Iterable[str], for_information: Iterable[str]
    ) -> Dispatch:
        handling.MergeFrom(given)
        copied = dict.fromkeys(for_information, True) | dict.fromkeys(to, False)
        fleets: Mapping[str, bool] = {
            each.fleet.id: each.fleet.standing.wireless_silence and not each.fleet.port for each in self._picture.forces
        }
        if not handling.method:
            silent = any(fleets.get(each) for each in copied if each != self._picture.station and not copied[each])
            handling.method = Handling.BROADCAST if silent else Handling.RECEIPT
        origin_minute = minute_at(self._theatre, handling.send_at, self._minute)
        if self._picture.HasField("last_signal_minute") and handling.form != Handling.GENERAL_SIGNAL:
            origin_minute = max(origin_minute, self._picture.last_signal_minute + _TO_ANSWER_MIN)
        return Dispatch(
            from_station=self._picture.station,
            origin_minute=origin_minute,
            handling=handling,
            text=text,
            groups=groups_in(text, handling.form),
            addressees=[
                Dispatch.Addressee(station=station, for_information=copied[station])
                for station in sorted(copied, key=copied.__getitem__)
            ],
        )


def nightfall(theatre: Theatre, zone: str, minute: int) -> int:
    """This minute, if it is night there."""
    region = theatre.regions[theatre.board.zones[zone].region]
    dusks = (day_of(region, each).sunset_minute + TWILIGHT_MIN + 1 for each in (minute, minute + DAY_MIN))
    return minute if is_night(region, minute) else next((dusk for dusk in dusks if dusk > minute), minute)


def route_for_a_seat(network: Network, dispatch: Dispatch) -> None:
    """A commander who addresses a signal means it to go, and breaks his own silence if there is no other way."""
    sender, quietly = network.stations[dispatch.from_station], Dispatch()
    if sender.silent and not dispatch.handling.means:
        quietly.CopyFrom(dispatch)
        network.route(quietly)
    if all(each.reached for each in for_action(quietly)):
        network.route(dispatch)
    else:
        replace(network, stations={**network.stations, sender.id: replace(sender, silent=False)}).route(dispatch)
    network.note_receipts(dispatch)
