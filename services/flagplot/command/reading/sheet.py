"""A whole sheet of orders, with any memorandum (NWC B-1). What is unwise but legal passes (WO ch. I)."""

import re
from collections.abc import Mapping

from flagplot.command.reading.air_orders import AirOrders
from flagplot.command.reading.battle_orders import HEADING, BattleOrders
from flagplot.command.reading.fleet_orders import FleetOrders
from flagplot.command.reading.lines import Illegal, Line, faults_in
from flagplot.command.reading.patrols import read_patrol
from flagplot.command.reading.signal_office import letter_to, new_station, read_circuit
from flagplot.command.reading.spans import in_figures, turns_in
from flagplot.command.reading.troop_orders import read_troop_order, troops_named
from flagplot.engine.v1.command_pb2 import Fault
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Alarms, Orders, Window
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules.air_notation import air_order_line
from flagplot.rules.leaders import commands
from flagplot.rules.names import counted, did_you_mean, folded, listed, name_of, named
from flagplot.rules.notation import alarm_words, cause_word, letter_line, order_lines
from flagplot.rules.patrol_words import patrol_line
from flagplot.rules.signals.plans import circuit_line
from flagplot.rules.theatre import Theatre
from flagplot.rules.troops import troop_order_line
from flagplot.sea.units import TURNS_A_DAY

LONGEST_SLEEP_TURNS = 30 * TURNS_A_DAY

_SIGNAL = re.compile(r"signal(?: to)? (.+)", re.IGNORECASE)
_CIRCUIT = re.compile(r"circuit (.+)", re.IGNORECASE)
_SLEEP = re.compile(r"(?:in |after )?(\d{1,9})(?: ?(turn|day|hour)s?)?", re.IGNORECASE)
_OF_ANOTHER_FLEET = re.compile(r"escort|join|combine|transfer|search|shadow|strike|cover|attend", re.IGNORECASE)
# A line may depend on a later one, and that on another. Each reading of the sheet settles one more link.
_LONGEST_CHAIN = 6


def read_orders(theatre: Theatre, picture: Picture, window: Window, text: str) -> tuple[Orders, list[Fault]]:
    """The orders in the lines that are sound, and a fault for each line that is not."""
    sheet = _Sheet(theatre, picture, window, {})
    faults = sheet.read(text)
    for _ in range(min(len(_OF_ANOTHER_FLEET.findall(text)), _LONGEST_CHAIN)):
        foreseen = sheet.fleet_orders.intended
        sheet = _Sheet(theatre, picture, window, foreseen)
        faults = sheet.read(text)
        if sheet.fleet_orders.intended == foreseen:
            break
    return sheet.orders, faults


def read_back(orders: Orders) -> str:
    lines = [line for order in orders.fleets for line in order_lines(order)]
    lines += map(air_order_line, orders.air)
    lines += map(troop_order_line, orders.troops)
    lines += map(patrol_line, orders.patrols)
    lines += [*map(letter_line, orders.letters), *map(circuit_line, orders.circuits)]
    lines += [f"Flag: {name_of(orders.flag_to)}"] if orders.flag_to else []
    lines += [f"Wake: {counted(orders.wake_in_turns, 'turn')}"] if orders.wake_in_turns else []
    lines += [f"Wake for: {alarm_words(orders.alarms)}"] if orders.HasField("alarms") else []
    lines += [f"Memorandum: {orders.memorandum}"] if orders.memorandum else []
    return "\n".join(lines)


class _Sheet:
    def __init__(self, theatre: Theatre, picture: Picture, window: Window, foreseen: Mapping[str, Fleet]) -> None:
        self._theatre, self._picture, self._window = theatre, picture, window
        self._patrols = {name_of(patrol.id): patrol for patrol in picture.patrols}
        self.orders = Orders(seat=window.seat)
        self.fleet_orders = FleetOrders(theatre, picture, window, self.orders, foreseen)
        self._air_orders = AirOrders(theatre, picture, window, self.orders, foreseen)
        self._battle_orders = BattleOrders(theatre, picture, window)

    def read(self, text: str) -> list[Fault]:
        faults = faults_in(text, self._read)
        self._battle_orders.enter(self.orders)
        return faults

    def _read(self, line: Line) -> None:
        if line.address is None:
            raise Illegal(self._no_address(line.said))
        if fleet := self.fleet_orders.addressed(line.address):
            self.fleet_orders.read(fleet, line)
        elif patrol := named(line.address, self._patrols):
            self._patrol(self._patrols[patrol], line.said)
        elif self._air_orders.addressed(line.address):
            self._air_orders.read(line.address, line.said)
        elif troops := troops_named(self._picture, line.address):
            read_troop_order(self._theatre, self._picture, self._window, self.orders, troops, line.said)
        elif battle_order := HEADING.fullmatch(line.address):
            self._battle_orders.read(battle_order, line.said, self.fleet_orders.intended)
        elif signal := _SIGNAL.fullmatch(line.address):
            self.orders.letters.append(letter_to(self._theatre, self._picture, signal[1], line.said))
        elif circuit := _CIRCUIT.fullmatch(line.address):
            read_circuit(self._theatre, self._picture, self._window, self.orders, circuit[1], line.said)
        else:
            self._for_the_seat_itself(line, line.address)

    def _for_the_seat_itself(self, line: Line, address: str) -> None:
        heading = folded(address)
        if heading in ("flag", "flagto", "shiftflag", "shiftflagto"):
            self.orders.flag_to = new_station(self._theatre, self._picture, self._window, line.said)
        elif heading in ("wake", "wakeme"):
            self._wake(line.said)
        elif heading in ("wakefor", "wakemefor"):
            self._alarms(line.said)
        elif heading in ("memorandum", "memo"):
            self.orders.memorandum = f"{self.orders.memorandum} {line.said}".strip()
        else:
            raise Illegal(self._no_such_fleet(address))

    @property
    def _names(self) -> list[str]:
        troops = [name_of(each.id) for each in self._picture.ashore.troops]
        return [*map(name_of, self.fleet_orders.fleets), *self._patrols, *self._air_orders.names, *troops]

    def _no_address(self, typed: str) -> str:
        if folded(typed).startswith("wake"):
            return "This needs a colon, as in: Wake: 3 turns, or: Wake for: contacts, mines."
        meant = [name for name in self._names if folded(typed).startswith(folded(name))]
        example = max(meant, key=len) if meant else next(iter(self._names), "Hipper")
        return f"Begin with a fleet's name and a colon, as in: {example}: N12, home. Begin a remark with #."

    def _no_such_fleet(self, typed: str) -> str:
        if folded(typed) in ("all", "allfleets", "allships", "everyone"):
            return "Give each fleet a line of its own. One that you leave out keeps its plot."
        for fleet in self.fleet_orders.fleets.values():
            for leader in fleet.leaders:
                if named(typed.rpartition(" ")[2], leader.name.split()[-1:]):
                    name = name_of(fleet.id)
                    return f"Orders go to fleets (NCC 5.0), and {leader.name} is with {name}. Begin with: {name}."
            if named(typed, (name_of(ship.id) for ship in fleet.ships)):
                return f"{typed} is a ship, and orders go to fleets (NCC 5.0). She is with {name_of(fleet.id)}."
        names = self._names
        hint = did_you_mean(typed, [*names, "Wake", "Wake for", "Memorandum"])
        hint = hint or f" Yours are {listed(names) or 'all lost'}."
        return f'You have no fleet called "{typed}".{hint}'

    def _patrol(self, patrol: Patrol, said: str) -> None:
        name = name_of(patrol.id)
        if not commands(self._window, patrol.seat):
            raise Illegal(f"{name} is not under your command.")
        if any(order.patrol == patrol.id for order in self.orders.patrols):
            raise Illegal(f"{name} has orders above. Put them all on one line, with commas between.")
        self.orders.patrols.append(read_patrol(self._theatre, self._picture, patrol, said))

    def _wake(self, said: str) -> None:
        match = _SLEEP.fullmatch(in_figures(said.rstrip(".")))
        turns = turns_in(match[1], match[2]) if match and int(match[1]) else 0
        if not 0 < turns <= LONGEST_SLEEP_TURNS:
            raise Illegal(
                f"Say when to wake you, from 1 to {LONGEST_SLEEP_TURNS} turns from now, as in: Wake: 3 turns."
            )
        self.orders.wake_in_turns = turns

    def _alarms(self, said: str) -> None:
        causes = {cause_word(cause): [cause] for cause in Alarms.Cause.values() if cause}
        known = causes | {"everything": [cause for (cause,) in causes.values()], "nothing": []}
        typed = [part for part in re.split(r",|;| and ", said) if folded(part)]
        if not typed or not all(named(part, known) for part in typed):
            raise Illegal(f"You can be woken for {listed(list(known), 'or')}. Put commas between them.")
        self.orders.alarms.CopyFrom(
            Alarms(causes=sorted({cause for part in typed for cause in known[named(part, known)]}))
        )
        self.orders.alarms.SetInParent()
