"""A finished step, as the log stores it."""

from flagplot.engine.v1.log_pb2 import Entry
from flagplot.orchestrator.step import Adjudication
from flagplot.rules.chain import entry_hash


def entry_for(done: Adjudication, head: int, head_hash: bytes) -> Entry:
    entry = Entry(seq=head + 1, parent=head, step=done.step.SerializeToString())
    for station in sorted(done.revised):
        entry.pictures.add(station=station, picture=done.pictures[station].SerializeToString())
    entry.hash = entry_hash(head_hash, entry)
    return entry
