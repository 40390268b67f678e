"""What a lookout in a hurry makes of the ships that he sees. The guesses rest only on what could be made out."""

from collections.abc import Iterable

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.rules.groups import grouped
from flagplot.rules.names import strength
from flagplot.rules.scene import Scene
from flagplot.sea.units import nearest

_GUESSES = {
    Silhouette.LARGE: (ShipClass.BATTLESHIP, ShipClass.BATTLECRUISER),
    Silhouette.INTERMEDIATE: (ShipClass.PRE_DREADNOUGHT, ShipClass.ARMOURED_CRUISER),
}
# By then the Washington treaty had sent the older ships to the breakers.
_TREATY_YEAR = 1925
_TREATY_GUESSES = _GUESSES | {Silhouette.INTERMEDIATE: (ShipClass.HEAVY_CRUISER, ShipClass.HEAVY_CRUISER)}
_MISTAKEN_FOR = {
    Silhouette.LARGE: (Silhouette.INTERMEDIATE, Silhouette.INTERMEDIATE),
    Silhouette.INTERMEDIATE: (Silhouette.LARGE, Silhouette.SMALL),
    Silhouette.SMALL: (Silhouette.INTERMEDIATE, Silhouette.DESTROYER),
    Silhouette.DESTROYER: (Silhouette.SMALL, Silhouette.SMALL),
    Silhouette.SUBMARINE: (Silhouette.DESTROYER, Silhouette.DESTROYER),
}


def as_judged(scene: Scene, seen: Iterable[Contact.Group], observer: str, occasion: int) -> list[Contact.Group]:
    """The dice belong to the occasion, so a second report repeats the first one's errors and cannot average them."""
    house, seen = scene.theatre.house["reports"], list(seen)
    exact, spread_pct = house.whole("counted_exactly"), house.whole("count_error_pct")
    rolls: dict[str, Roll] = {}

    def roll(sides: int, purpose: str, silhouette: Silhouette) -> int:
        made = scene.dice.roll(sides, purpose, occasion, observer, silhouette.size)
        return rolls.setdefault(made.key, made).result

    ships = []
    for group in seen:
        silhouette, count = group.silhouette, group.count
        if count > exact and spread_pct:
            error_pct = roll(2 * spread_pct + 1, "count", silhouette) - 1 - spread_pct
            count = max(exact + 1, nearest(count * (100 + error_pct) / 100))
        if not silhouette.type and house["mistaken_pct"] and roll(100, "size", silhouette) <= house["mistaken_pct"]:
            silhouette = Silhouette(size=_MISTAKEN_FOR[silhouette.size][roll(2, "mistake", silhouette) - 1])
        ships += [silhouette] * count
    judged = grouped(ships)
    guesses = _TREATY_GUESSES if scene.theatre.clock(0).year >= _TREATY_YEAR else _GUESSES
    for group in judged:
        group.estimated = group.count > exact and spread_pct > 0
        if not group.silhouette.type and group.silhouette.size in guesses and house["mistaken_pct"]:
            group.taken_for = guesses[group.silhouette.size][roll(2, "guess", group.silhouette) - 1]
    if judged != seen:
        terms = [
            Term(rule=house.citation, label="a size is mistaken", value=f"{house['mistaken_pct']:g} or less"),
            Term(rule=house.citation, label=f"a count above {exact} is out by", value=f"up to {spread_pct}%"),
        ]
        summary = f"{observer.rpartition('/')[2]} saw {strength(seen)}, and reported {strength(judged)}."
        scene.record(Event.REPORT_JUDGED, summary, observer, rule="NWC D-4", terms=terms, rolls=rolls.values())
    return judged
