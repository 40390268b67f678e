"""A fleet's despatch: what it saw, did and suffered in an action, from its own notes."""

from collections import Counter
from collections.abc import Iterator

from flagplot.communications.fighting import Part
from flagplot.communications.office import Office
from flagplot.communications.submarines import hunt_words
from flagplot.engine.v1.contact_pb2 import Action, Contact
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import News
from flagplot.rules.condition import damage_pct, life_left_millihits
from flagplot.rules.groups import grouped
from flagplot.rules.names import counted, listed, name_of, strength
from flagplot.rules.scouts import as_a_scout_has_it
from flagplot.sea.grid import zone_at

_MOST_NAMED = 8
# A hindrance is mentioned if it was the worst in this many shoots.
_WORTH_MENTION = 5


def note_firing(part: Part, action: Action, minute: int) -> None:
    """Enters the move's shooting by main batteries, and its torpedoes."""
    action.torpedoes_fired += sum(log.last_salvo for log in part.tubes if log.last_fired_minute == minute)
    if not (shoots := [each for each in part.layings if not each.battery]):
        return
    notes, least_yd = action.gunnery, min(shoot.range_yd for shoot in shoots)
    if not notes.opened_minute:
        notes.opened_minute, notes.opened_range_yd, notes.least_range_yd = minute, least_yd, least_yd
    notes.least_range_yd = min(notes.least_range_yd, least_yd)
    notes.rounds += sum(shoot.rounds for shoot in shoots)
    notes.hits_seen += sum(shoot.hits_seen for shoot in shoots)
    for cause, count in Counter(shoot.hindrance for shoot in shoots if shoot.hindrance).items():
        known = next((each for each in notes.hindrances if each.cause == cause), None)
        (known or notes.hindrances.add(cause=cause)).shoots += count


def note_parting(office: Office, parted: Fleet) -> None:
    """Cripples are sent home before the despatch is written, and belong in it."""
    if office.pictures[parted.detached_from].HasField("action"):
        office.revise(parted.detached_from).action.parted.extend(_states(office, parted))


def _states(office: Office, fleet: Fleet) -> list[Action.Casualty]:
    return [Action.Casualty(ship=s.id, damage_pct=damage_pct(s, office.theatre.class_of(s))) for s in fleet.ships]


def write_despatch(office: Office, fleet: Fleet) -> None:
    """Closes the fleet's notes on an action that is over."""
    picture, theatre = office.revise(fleet.id), office.theatre
    action, hunt = picture.action, hunt_words(office, fleet, picture)
    if action.most_seen:
        fought = action.gunnery.opened_minute or action.torpedoes_fired or action.fought_outside
        began, ended = theatre.hhmm(action.began_minute), theatre.hhmm(action.last_sighting_minute)
        times = f"at {began}" if began == ended else f"from {began} to {ended}"
        charted = {"action_began_minute": action.began_minute} if began != ended and not action.fought_outside else {}
        vague = office.reports_by_weight(fleet.id) and not fought
        enemy = as_a_scout_has_it(action.most_seen)[1] if vague else strength(action.most_seen)
        sentences = [
            f"{'In action' if fought else 'In touch'} {times} with {enemy}",
            *_firing(office, action),
            *_casualties(office, fleet, action),
            *hunt,
            f"Enemy last seen in {zone_at(action.last_sighting_at)}",
        ]
        last = next((each for each in reversed(picture.contacts) if each.source == name_of(fleet.id)), None)
        contact = last and _at_full_strength(last, action)
        enclosures = {} if vague else {"contact": contact, **charted}
        office.tell(fleet.id, News.DESPATCH, ". ".join(sentences) + ".", zone=fleet.zone, **enclosures)
    elif hunt:
        office.tell(
            fleet.id, News.DESPATCH, ". ".join([*hunt, *_casualties(office, fleet, action)]) + ".", zone=fleet.zone
        )
    picture.ClearField("action")


def _at_full_strength(last: Contact, action: Action) -> Contact:
    """The last ship to go out of sight is seldom the whole of the enemy."""
    contact = Contact()
    contact.CopyFrom(last)
    if afloat := still_afloat(action):
        contact.ClearField("groups")
        contact.groups.extend(afloat)
    return contact


def still_afloat(action: Action) -> list[Contact.Group]:
    seen = [group.silhouette for group in action.most_seen for _ in range(group.count)]
    for sunk in (loss.silhouette for loss in action.sinkings if not loss.ship):
        if sunk in seen:
            seen.remove(sunk)
    return grouped(seen)


def _firing(office: Office, action: Action) -> Iterator[str]:
    notes = action.gunnery
    if notes.rounds:
        opened_yd, least_yd = round(notes.opened_range_yd, -2), round(notes.least_range_yd, -2)
        closed = f", and closed to {least_yd:,}" if least_yd <= opened_yd - 1_000 else ""
        yield f"Opened fire at {office.theatre.hhmm(notes.opened_minute)}, at {opened_yd:,} yards{closed}"
        hits = f", and saw {counted(notes.hits_seen, 'hit')}" if notes.hits_seen else ""
        yield f"Fired {notes.rounds:,} round{'s' * (notes.rounds > 1)}{hits}"
    worst = max(notes.hindrances, key=lambda each: (each.shoots, each.cause), default=Action.Hindrance())
    if worst.shoots >= _WORTH_MENTION:
        yield f"Chief hindrance: {worst.cause}"
    if action.torpedoes_fired:
        yield f"Fired {counted(action.torpedoes_fired, 'torpedo')}"


def _casualties(office: Office, fleet: Fleet, action: Action) -> list[str]:
    claims = grouped(loss.silhouette for loss in action.sinkings if not loss.ship)
    lost = [f"{name_of(loss.ship)} at {office.theatre.hhmm(loss.minute)}" for loss in action.sinkings if loss.ship]
    states = {each.ship: each.damage_pct for each in (*action.parted, *_states(office, fleet))}
    damaged = [f"{name_of(ship)} {pct}%" for ship, pct in sorted(states.items(), key=lambda each: -each[1]) if pct]
    life_millihits = sum(life_left_millihits(ship, office.theatre.class_of(ship)) for ship in fleet.ships)
    if life_millihits >= action.life_millihits > 0:
        damaged = []
    if len(damaged) > _MOST_NAMED + 1:
        damaged[_MOST_NAMED:] = [f"{len(damaged) - _MOST_NAMED} others"]
    headings = {"Seen to sink": strength(claims) if claims else "", "Lost": listed(lost), "Damaged": listed(damaged)}
    return [f"{heading}: {ships}" for heading, ships in headings.items() if ships]
