"""The words of each kind of passage in the journal."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence

from flagplot.club.critique.passages import ROUTINE, STORY, TURNING_POINT, Passage
from flagplot.engine.v1.events_pb2 import Event
from flagplot.rules.luck import shell_hits
from flagplot.rules.names import CAPTAINS_REASON, counted, listed, name_of, side_of
from flagplot.rules.theatre import Theatre

# The loss of a ship as large as this is a turning point.
_HEAVY_TONS = 8_500
# A squadron of capital ships.
_HEAVY_FORCE_TONS = 50_000
_MOST_NAMES = 3


def last_shoots(sinking: Event, events: Iterable[Event]) -> list[str]:
    """Those that hit her in the move in which she sank, the best first."""
    shoots = [each for each in events if each.kind == Event.GUNS_FIRED and each.subjects[1] == sinking.subjects[0]]
    return [each.summary for each in sorted(filter(shell_hits, shoots), key=shell_hits, reverse=True)[:_MOST_NAMES]]


def tell(theatre: Theatre, passages: Sequence[Passage]) -> None:
    """Gives each passage of events its words and its side."""
    battles = defaultdict(list)
    for passage in (passage for passage in passages if passage.events):
        sides = {side_of(event.subjects[0]) for event in passage.events if event.subjects}
        if len(sides) == 1 and sides <= theatre.sides.keys() and passage.kind not in _OF_BOTH_SIDES:
            (passage.side,) = sides
        passage.words = _WORDS.get(passage.kind, _as_logged)(passage)
        if passage.kind != "gunfire":
            passage.lines += [event.summary for event in passage.of(Event.SHIP_DAMAGED)]
        elif (shoots := passage.of(Event.GUNS_FIRED)) and shoots[-1].minute > passage.minute:
            passage.words = f"Until {theatre.hhmm(shoots[-1].minute)}: {passage.words}"
        if passage.battle:
            battles[passage.battle].append(passage)
    for battle in battles.values():
        _sum_up(theatre, battle)
    for side in theatre.sides:
        for first in [each for each in passages if (each.kind, each.side) == ("sailing", side)][:1]:
            first.weight = TURNING_POINT


def _some(ids: Iterable[str]) -> str:
    """As in "Lion, Tiger, Queen Mary and 4 others"."""
    names = list(dict.fromkeys(name_of(each) or each for each in ids))
    more = len(names) - _MOST_NAMES
    return listed([*names[:_MOST_NAMES], f"{more} others"] if more > 1 else names)


def _doers(events: Iterable[Event]) -> str:
    return _some(event.subjects[0] for event in events)


def _as_logged(passage: Passage) -> str:
    return " ".join(event.summary.rstrip(".") + "." for event in passage.events)


def _or_else(words: str) -> Callable[[Passage], str]:
    """A few events speak for themselves."""

    def told(passage: Passage) -> str:
        many = len(passage.events) > _MOST_NAMES
        return words.format(who=_doers(passage.events), count=len(passage.events)) if many else _as_logged(passage)

    return told


def _signals(passage: Passage) -> str:
    return f"{_doers(passage.events)} made {counted(len(passage.events), 'signal')}."


def _flying(passage: Passage) -> str:
    """Launches and accidents have lines of their own."""
    mishaps = [event for event in passage.of(Event.FLYING_RISKED) if event.expectations[0].came]
    passage.lines = [event.summary for event in (*passage.of(Event.FLIGHT_LAUNCHED), *mishaps)]
    return f"{_some(event.subjects[0].rpartition('/')[0] for event in passage.events)} flew."


def _decision(passage: Passage) -> str:
    (event,) = passage.events
    passage.lines = [event.summary]
    reasons = " ".join(term.value for term in event.terms if term.label == CAPTAINS_REASON)
    return f"{_doers([event])} decided for himself: “{reasons}”"


def _meeting(passage: Passage) -> str:
    fleets = {name_of(id_): each for id_, each in passage.subjects.items() if each.ships}
    mixed = {name: each for name, each in fleets.items() if " and " in each.what}
    sizes = {name: f"{len(each.ships)} ships" if name in mixed else each.what for name, each in fleets.items()}
    forces = [f"{name}, with {size}," for name, size in sizes.items()]
    passage.lines = [f"{name}: {each.what}." for name, each in mixed.items()]
    if len(forces) != 2:
        return f"The action opened between {listed([name_of(each) for each in passage.subjects])}."
    place = next(iter(fleets.values()))
    return f"{forces[0]} met {forces[1]} in {place.zone} ({place.conditions})."


def _near_miss(passage: Passage) -> str:
    odds = [each.expected_millionths for each in passage.events[0].expectations]
    return _as_logged(passage) + "".join(f" Their chance of meeting was {each / 1e6:.0%}." for each in odds)


def _gunfire(passage: Passage) -> str:
    by_side, told = defaultdict(list), []
    for shoot in passage.of(Event.GUNS_FIRED):
        by_side[side_of(shoot.subjects[0])].append(shoot)
    for shoots in by_side.values():
        shoots.sort(key=lambda shoot: -shell_hits(shoot))
        hits = sum(map(shell_hits, shoots))
        averaged = not all(shoot.rolls or "damage" not in shoot.summary for shoot in shoots)
        score = f", for {counted(hits, 'hit')}" if hits else "" if averaged else ", and missed"
        told.append(f"{_doers(shoots)} fired on {_some(shoot.subjects[1] for shoot in shoots)}{score}.")
    hurt = {event.subjects[0]: event for event in passage.of(Event.SHIP_DAMAGED)}
    heaviest_first = sorted(hurt, key=lambda ship: -passage.subjects[ship].tons)
    passage.lines = [hurt[ship].summary for ship in heaviest_first] if told else []
    return " ".join(told or [hurt[ship].summary for ship in heaviest_first])


def _torpedo_hit(passage: Passage) -> str:
    hits, target = passage.of(Event.TORPEDO_HIT), passage.events[0].subjects[1]
    passage.side = side_of(target)
    if passage.subjects[target].tons >= _HEAVY_TONS:
        passage.weight = TURNING_POINT
    own = ", by her own side's mistake" * any(side_of(hit.subjects[0]) == passage.side for hit in hits)
    return f"{name_of(target)} was hit by {counted(len(hits), 'torpedo')} from {_doers(hits)}{own}."


def _air_raid(passage: Passage) -> str:
    """Its first event, and under it each blow and what was claimed. To hurt a heavy ship is a turning point."""
    first, *rest = (event for event in passage.events if event.kind != Event.SHIP_DAMAGED)
    passage.side, passage.lines = side_of(first.subjects[0]), [event.summary for event in rest]
    if any(passage.subjects[event.subjects[0]].tons >= _HEAVY_TONS for event in passage.of(Event.SHIP_DAMAGED)):
        passage.weight = TURNING_POINT
    elif rest:
        passage.weight = STORY
    return first.summary


def _sinking(passage: Passage) -> str:
    ship = passage.subjects[passage.events[0].subjects[0]]
    if ship.tons >= _HEAVY_TONS:
        passage.weight = TURNING_POINT
    return f"The {ship.what} {passage.events[0].summary}"


def _points(passage: Passage) -> str:
    if len(passage.events) > 1:
        passage.weight = ROUTINE
    return _or_else("{count} awards of points were made.")(passage)


def _sum_up(theatre: Theatre, battle: Sequence[Passage]) -> None:
    """A battle's last passage gives its toll. That and its first are turning points if ships were sunk, or if heavy
    forces came to blows.
    """
    sunk = [passage for passage in battle if passage.kind == "sinking"]
    fought = any(passage.kind in ("gunfire", "torpedoes") for passage in battle)
    for later in [passage for passage in battle if passage.kind == "gunfire"][1:]:
        if not (later.of(Event.SHIP_DAMAGED) or any(map(shell_hits, later.events))):
            later.weight = ROUTINE
    tolls = []
    for side in theatre.setting.sides:
        types = Counter(each.what for passage in sunk if passage.side == side.id for each in passage.subjects.values())
        lost = listed([counted(count, kind) for kind, count in types.items()])
        tolls.append(f"{side.name} lost {lost or 'no ship'}")
    toll = f"{'; '.join(tolls)}." if sunk else "No ship was sunk." if fought else "No shot was fired."
    heavy = {side_of(fleet) for fleet, each in battle[0].subjects.items() if each.tons >= _HEAVY_FORCE_TONS}
    for passage in (passage for passage in battle if passage.kind == "parting"):
        passage.words = f"The action in {passage.battle.split()[0]} ended. {toll}"
        if sunk or (fought and len(heavy) > 1):
            battle[0].weight = passage.weight = TURNING_POINT


_OF_BOTH_SIDES = {"meeting", "near miss", "parting", "ruling", "gunfire"}
_WORDS: dict[str, Callable[[Passage], str]] = {
    "signals": _signals,
    "flying": _flying,
    "decision": _decision,
    "meeting": _meeting,
    "near miss": _near_miss,
    "idle miss": lambda passage: (
        f"{_some(passage.events[0].subjects)} failed their contact roll, but were drawn into one action."
    ),
    "gunfire": _gunfire,
    "torpedo hit": _torpedo_hit,
    "air raid": _air_raid,
    "sinking": _sinking,
    "points": _points,
    "patrol attack": lambda passage: passage.events[0].summary,
    "joining": lambda passage: f"{_doers(passage.events)} came up.",
    "torpedoes": lambda passage: f"{_doers(passage.events)} fired torpedoes.",
    "mine": lambda passage: f"{_doers(passage.events[:1])} struck a mine.",
    "collision": lambda passage: f"{_some(passage.events[0].subjects)} collided.",
    "steaming": lambda passage: f"{_doers(passage.events)} steamed on.",
    "plots": lambda passage: f"{_doers(passage.events)} took a new plot.",
    "decks": lambda passage: f"Damage control, lookouts, lights and smoke in {_doers(passage.events)}.",
    "overhearing": _or_else("The enemy overheard {who}."),
    "judging": _or_else("{who} made what they could of the enemy, in {count} reports."),
    "reckoning": _or_else("The navigators of {who} worked up their reckonings."),
    "checks": _or_else("{count} orders had their command checks."),
    "afloat": _or_else("{who} struggled on."),
    "dockyards": _or_else("The dockyards surveyed or finished {who}."),
    "engines": _or_else("{who} pressed their engines."),
}
