"""What troops in the field do and see, whatever their errand."""

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.troops_pb2 import Ashore, EnemyTroops, March, Troops
from flagplot.rules.assault import ENTRENCHING_MIN, Defence
from flagplot.rules.marching import STATUTE_MILE_YD, column_of, march_time, roads_from
from flagplot.rules.names import name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.rules.troops import enemy_words, men_words, standing_at
from flagplot.sea.units import nearest


def as_it_stands(scene: Scene, troops: Troops) -> Troops:
    state = Troops()
    state.CopyFrom(troops)
    state.reported_minute = scene.world.minute
    return state


def report(scene: Scene, troops: Troops, kind: News.Kind.ValueType, text: str, more: Ashore | None = None) -> None:
    """With the troops' own state."""
    ashore = Ashore(troops=[as_it_stands(scene, troops)])
    ashore.MergeFrom(more or Ashore())
    scene.tell(troops.id, kind, text, zone=scene.theatre.board.ports[troops.place].zone, ashore=ashore)


def defence_against(scene: Scene, side: str, place: str) -> Defence:
    """All that the enemy has at a place. It is entrenched if half of it is, and guns always are (ruling R162)."""
    enemy = scene.theatre.enemy_of(side)
    bodies = standing_at(scene.world.ashore, place, enemy)
    guns = sum(each.guns for each in scene.world.shore_batteries if (each.place, each.owner) == (place, enemy))
    dug_in = sum(each.men for each in bodies if each.tools and each.dug_in_minute <= scene.world.minute)
    defence = Defence(sum(each.men for each in bodies), guns, entrenched=True)
    return defence._replace(entrenched=2 * defence._replace(men=dug_in).worth >= defence.worth)


def judged(scene: Scene, place: str, men: int, guns: int = 0, entrenched: bool = False) -> EnemyTroops:
    unit = scene.theatre.house["troops"].whole("judged_to_men")
    about = max(1, nearest(men / unit)) * unit if men else 0
    return EnemyTroops(place=place, men=about, guns=guns, entrenched=entrenched, minute=scene.world.minute)


def seen_by(scene: Scene, side: str, place: str) -> EnemyTroops:
    defence = defence_against(scene, side, place)
    return judged(scene, place, *defence) if defence.worth else judged(scene, place, 0)


def sight_each_other(scene: Scene, come: Troops, deed: str, sequel: str = "") -> None:
    """Troops have come to a place where the enemy is. Each side judges the other's strength (WO ch. III)."""
    side, place = side_of(come.id), come.place
    enemy = scene.theatre.enemy_of(side)
    seen, shown = seen_by(scene, side, place), seen_by(scene, enemy, place)
    waits = bool(come.errands) and come.errands[0].with_guns and come.errands[0].place == place
    sequel = sequel or "Shall assault when ships' guns open fire." * waits
    text = f"{deed} with {men_words(come.men)}. The enemy has {enemy_words(seen)}. {sequel}".strip()
    report(scene, come, News.TROOPS, text, Ashore(enemy=[seen]))
    warning = f"The enemy is before {place} with {enemy_words(shown)}."
    if bodies := standing_at(scene.world.ashore, place, enemy):
        report(scene, bodies[0], News.TROOPS, warning, Ashore(enemy=[shown]))
    else:
        scene.tell(
            enemy, News.TROOPS, warning, zone=scene.theatre.board.ports[place].zone, ashore=Ashore(enemy=[shown])
        )


def watch_the_shelling(scene: Scene, side: str, place: str) -> None:
    """Troops before a place can count the guns that a bombardment has left there."""
    batteries = (each for each in scene.world.shore_batteries if each.place == place)
    for troops in standing_at(scene.world.ashore, place, side)[:1] if any(batteries) else ():
        seen = seen_by(scene, side, place)
        text = f"After the shelling the enemy has {enemy_words(seen) or 'nothing'} at {place}."
        report(scene, troops, News.TROOPS, text, Ashore(enemy=[seen]))


def halt(troops: Troops, place: str, minute: int) -> None:
    troops.ClearField("march")
    troops.place, troops.dug_in_minute = place, minute + ENTRENCHING_MIN
    troops.ready_minute = max(troops.ready_minute, minute)


def set_out(scene: Scene, troops: Troops, to_place: str, minute: int) -> None:
    theatre, house = scene.theatre, scene.theatre.house["troops"]
    road_yd, column = roads_from(theatre, troops.place)[to_place], column_of(theatre, troops.men)
    time = march_time(theatre, column, road_yd)
    troops.march.CopyFrom(
        March(from_place=troops.place, to_place=to_place, start_minute=minute, end_minute=minute + sum(time))
    )
    rule, rate = "WO ch. VII", f"{house['yards_a_minute']:g} yards a minute"
    terms = [
        Term(rule=house.citation, label=f"road space of {men_words(troops.men)}", value=f"{column.closed_up_yd:,} yd"),
        Term(rule=rule, label="opened out, with its guards", value=f"{column.length_yd:,} yd"),
        Term(rule="Scenario", label="the road", value=f"{road_yd / STATUTE_MILE_YD:.1f} miles, or {road_yd:,} yd"),
        Term(rule=rule, label=f"road and column at {rate}", value=f"{time.marching_min} min"),
        *[Term(rule=rule, label="halts", value=f"{time.halts_min} min")] * bool(time.halts_min),
    ]
    summary = (
        f"{name_of(troops.id)} marched from {troops.place} for {to_place}, "
        f"to be there by {theatre.hhmm(troops.march.end_minute)}."
    )
    at = theatre.board.ports[troops.place].at
    scene.record(Event.TROOPS_MARCHED, summary, troops.id, at=at, rule=rule, terms=terms)
