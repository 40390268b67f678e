"""Counting ships by what they look like."""

from collections import Counter
from collections.abc import Iterable, Mapping

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact, Loss

Kind = tuple[Silhouette.Size.ValueType, ShipClass.Type.ValueType]


def grouped(silhouettes: Iterable[Silhouette]) -> list[Contact.Group]:
    """Heaviest first, and within a size the recognised before the rest."""
    return _groups(Counter([(silhouette.size, silhouette.type) for silhouette in silhouettes]))


def _groups(counts: Mapping[Kind, int]) -> list[Contact.Group]:
    groups = []
    for kind in sorted(counts, key=lambda kind: (kind[0], not kind[1], kind[1])):
        if counts[kind] > 0:
            groups.append(group := Contact.Group(count=counts[kind]))
            silhouette = group.silhouette
            silhouette.size, silhouette.type = kind
    return groups


def most_of_each(before: Iterable[Contact.Group], now: Iterable[Contact.Group]) -> list[Contact.Group]:
    """The fewest ships that could account for two sightings, given that one unrecognised may be any of her size."""
    counts = [Counter({(g.silhouette.size, g.silhouette.type): g.count for g in seen}) for seen in (before, now)]
    most = {kind: count for kind, count in (counts[0] | counts[1]).items() if kind[1]}
    unrecognised = (_by_size(counts[0]) | _by_size(counts[1])) - _by_size(most)
    return _groups(most | {(size, ShipClass.TYPE_UNSPECIFIED): count for size, count in unrecognised.items()})


def _by_size(counts: Mapping[Kind, int]) -> Counter[Silhouette.Size.ValueType]:
    sizes = Counter[Silhouette.Size.ValueType]()
    for (size, _), count in counts.items():
        sizes[size] += count
    return sizes


def each_loss(signalled: Loss) -> list[Loss]:
    """The ships that one signal reports sunk."""
    first = Loss()
    first.CopyFrom(signalled)
    first.ClearField("others")
    return [first, *signalled.others]
