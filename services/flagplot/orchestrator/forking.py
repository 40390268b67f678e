"""A what-if: a campaign that has another's log as far as some step, and its own dice from there.

The inherited steps keep their numbers and are chained to a new charter. The original's seed stays behind.
"""

from collections.abc import Sequence

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.log_pb2 import Charter, Export, Proceedings, Step
from flagplot.orchestrator.export import adopt, entries_to
from flagplot.orchestrator.services import Services
from flagplot.rules.chain import entry_hash, founding_hash
from flagplot.sea.dice import seed_hash


def fork(
    services: Services, original: str, title: str, step: int, campaign: str, seed: str, automatic_seats: Sequence[str]
) -> None:
    """`title` is the original's, and `step` the last that the new campaign keeps."""
    first = services.charter_of(original)
    entries = list(entries_to(services, original, step))
    last = Step.FromString(entries[-1].step)
    origin = Charter.Origin(title=title, seed_hash=seed_hash(first.seed), steps=step, minute=last.world.minute)
    last.events.append(_parting(origin))
    entries[-1].step = last.SerializeToString()
    charter = Charter(
        scenario=first.scenario,
        setting_digest=first.setting_digest,
        seed=seed,
        briefings=first.briefings,
        origin=origin,
    ).SerializeToString()
    hashes = [founding_hash(charter)]
    for entry in entries:
        entry.hash = entry_hash(hashes[entry.parent], entry)
        hashes.append(entry.hash)
    setting, proceedings = services.setting_of(first), Proceedings(automatic_seats=automatic_seats)
    adopt(services, campaign, Export(charter=charter, setting=setting, entries=entries, proceedings=proceedings))


def _parting(origin: Charter.Origin) -> Event:
    return Event(
        kind=Event.FORK_RULED,
        minute=origin.minute,
        summary=f"This game was forked here from “{origin.title}”, and has its own dice from now on.",
        terms=[
            Term(label="steps inherited", value=str(origin.steps)),
            Term(label="the hash of the seed that made them", value=origin.seed_hash),
        ],
    )
