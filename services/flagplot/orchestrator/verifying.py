"""Checking an export: its chain of hashes, its dice, and that the rules give the same game again."""

import gzip
import hashlib
import io
import zlib
from collections.abc import Callable
from dataclasses import dataclass

import grpc
from google.protobuf.message import DecodeError

from flagplot.engine.v1.eventlog_pb2 import FileRequest
from flagplot.engine.v1.log_pb2 import Charter, Entry, Export, Step
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.world_pb2 import World
from flagplot.orchestrator import holding
from flagplot.orchestrator.export import FORMAT_VERSION
from flagplot.orchestrator.services import Services
from flagplot.orchestrator.step import RULES_VERSION, Adjudication
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.chain import entry_hash, founding_hash
from flagplot.rules.names import side_of
from flagplot.rules.overruling import OutOfOrder
from flagplot.rules.theatre import Theatre
from flagplot.runtime.service import Refusal
from flagplot.runtime.theatres import THEATRES
from flagplot.sea.dice import Dice, seed_hash

MOST_UNPACKED_BYTES = 1_000_000_000
_IMPOSSIBLE = "it holds something that no campaign could have stored"


class Unsound(Exception):
    """Says what is wrong with an export, as the end of a sentence about it."""


@dataclass
class Verdict:
    log_hash: str
    seed_hash: str
    steps: int
    rolls: int = 0
    # The first step is the scenario's opening, and one made by other rules can only be taken as it stands.
    replayed: int = 0
    # A fork lacks the seed of the steps that it inherited, so only their chain is checked.
    origin: Charter.Origin | None = None


def unpack(packed: bytes, most_bytes: int = MOST_UNPACKED_BYTES) -> Export:
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(most_bytes + 1)
        if len(content) > most_bytes:
            raise Unsound(f"it unpacks to more than {most_bytes:,} bytes")
        whole = Export.FromString(content)
    except (OSError, EOFError, zlib.error, DecodeError):
        raise Unsound("it is not a Flagplot export, or has been damaged or cut short") from None
    if whole.format_version > FORMAT_VERSION:
        raise Unsound(f"it is in format {whole.format_version}, which needs a newer Flagplot")
    if not whole.format_version or not whole.entries:
        raise Unsound("it holds no campaign")
    return whole


def verify(services: Services, whole: Export, on_step: Callable[[], object] = lambda: None) -> Verdict:
    """Raises Unsound at the first thing that is wrong."""
    _check_chain(whole)
    try:
        return _check_play(services, whole, on_step)
    except (DecodeError, grpc.RpcError, LookupError, OutOfOrder, ValueError):
        raise Unsound(_IMPOSSIBLE) from None


def playable(packed: bytes, most_bytes: int) -> Export:
    """An export that is whole, and that play can go on from. It is not adjudicated again. Raises a Refusal."""
    try:
        whole = unpack(packed, most_bytes)
        _check_chain(whole)
        _check_parts(whole)
    except Unsound as unsound:
        raise Refusal(grpc.StatusCode.INVALID_ARGUMENT, f"The file fails: {unsound}.") from None
    return whole


def intact(packed: bytes) -> tuple[Export, Theatre]:
    """An export that is as it was stored, to be read and not played. Raises Unsound."""
    whole = unpack(packed)
    _check_chain(whole)
    return whole, _theatre(whole, Charter.FromString(whole.charter))


def _check_parts(whole: Export) -> None:
    try:
        charter, last = Charter.FromString(whole.charter), Step.FromString(whole.entries[-1].step)
        sides, seats = _theatre(whole, charter).sides, [briefing.seat for briefing in charter.briefings]
        for filing in whole.proceedings.filings:
            FileRequest.FromString(filing.request)
            filing.filed_at.ToDatetime()
    except (DecodeError, LookupError, ValueError, zlib.error):
        raise Unsound(_IMPOSSIBLE) from None
    if last.rules_version > RULES_VERSION:
        raise Unsound(f"it was played under rules of version {last.rules_version}, which needs a newer Flagplot")
    of_a_side = all(side_of(briefing.station) in sides for briefing in charter.briefings)
    if not (seats and of_a_side) or sorted(seats) != sorted({seat.id for seat in last.world.seats}):
        raise Unsound(_IMPOSSIBLE)


def _theatre(whole: Export, charter: Charter) -> Theatre:
    if hashlib.sha256(whole.setting).digest() != charter.setting_digest:
        raise Unsound("its chart, classes or house rules were altered after the campaign began")
    return THEATRES.get(charter.setting_digest, lambda: whole.setting)


def _check_chain(whole: Export) -> None:
    hashes = [founding_hash(whole.charter)]
    for seq, entry in enumerate(whole.entries, 1):
        if entry.seq != seq or not min(1, seq - 1) <= entry.parent < seq:
            raise Unsound(f"step {seq} is missing or out of place")
        if entry.hash != entry_hash(hashes[entry.parent], entry):
            raise Unsound(f"step {seq} does not match its hash, so it was altered after it was stored")
        hashes.append(entry.hash)


def _check_play(services: Services, whole: Export, on_step: Callable[[], object]) -> Verdict:
    charter = Charter.FromString(whole.charter)
    umpires = Umpires(services, _theatre(whole, charter), charter.seed)
    verdict = Verdict(whole.entries[-1].hash.hex(), seed_hash(charter.seed), len(whole.entries))
    verdict.origin = charter.origin if charter.origin.steps > 0 else None
    last_child = {entry.parent: entry.seq for entry in whole.entries}
    states: dict[int, tuple[World, dict[str, Picture]]] = {0: (World(), {})}
    for entry in whole.entries:
        step = Step.FromString(entry.step)
        world, before = states.pop(entry.parent) if last_child[entry.parent] == entry.seq else states[entry.parent]
        after = before | {stored.station: Picture.FromString(stored.picture) for stored in entry.pictures}
        states[entry.seq] = step.world, after
        if not 0 < step.rules_version <= RULES_VERSION:
            raise Unsound(f"step {entry.seq} claims rules of version {step.rules_version}, which this Flagplot lacks")
        own = entry.seq > charter.origin.steps
        verdict.rolls += _check_dice(Dice(charter.seed), entry, step) if own else 0
        if own and entry.parent and step.rules_version == RULES_VERSION:
            again = _again(Adjudication(umpires, world, before), step)
            if again.step != step or again.pictures != after:
                raise Unsound(f"step {entry.seq} is not what the rules give from the step before it")
            verdict.replayed += 1
        on_step()
    return verdict


def _again(adjudication: Adjudication, step: Step) -> Adjudication:
    """From what people chose: the orders or the ruling, and whether to hold."""
    if step.HasField("ruling"):
        return adjudication.rule(step.ruling)
    adjudication.play(step.orders)
    if step.world.HasField("held"):
        holding.hold(adjudication.step)
    return adjudication


def _check_dice(dice: Dice, entry: Entry, step: Step) -> int:
    rolls = [roll for event in step.events for roll in event.rolls]
    for roll in rolls:
        if roll.sides < 1 or dice.roll(roll.sides, roll.key).result != roll.result:
            raise Unsound(f'in step {entry.seq}, the roll "{roll.key}" is not what the seed gives')
    return len(rolls)
