"""An assault, and what becomes of the loser (WO ch. III)."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.movement_pb2 import TaskDone
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.troops_pb2 import Ashore, Errand, Troops
from flagplot.logistics import bombardment, captures
from flagplot.logistics.field import as_it_stands, defence_against, halt, report, seen_by, set_out
from flagplot.rules.assault import DEFEATED_MIN, DISLODGED_LOSS, PREPARATION_MIN, REPULSED_MIN, Assault
from flagplot.rules.marching import roads_from
from flagplot.rules.names import counted, listed, name_of, side_of
from flagplot.rules.scene import Scene
from flagplot.rules.troops import enemy_words, has_guns, is_light_enough, men_words, preparations, standing_at
from flagplot.sea.units import nearest

_RULE = "WO ch. III"


def go_in(scene: Scene, leading: Troops, tasks: Sequence[TaskDone]) -> None:
    """With every body there that has the same errand and is ready, unless they are waiting for the guns."""
    side, place = side_of(leading.id), leading.place
    firing = _firing(scene, side, place, tasks)

    def is_ready(troops: Troops) -> bool:
        errand = next(iter(troops.errands), Errand())
        waits = errand.with_guns and not firing and scene.theatre.owner_of(place) != side
        return (errand.kind, errand.place) == (Errand.ASSAULT, place) and not (
            waits or troops.ready_minute > scene.world.minute
        )

    if is_ready(leading):
        attackers = list(filter(is_ready, standing_at(scene.world.ashore, place, side)))
        _Fight(scene, attackers, {fleet.id: bombardment.support(scene, fleet, place) for fleet in firing}).decide()


def _firing(scene: Scene, side: str, place: str, tasks: Sequence[TaskDone]) -> list[Fleet]:
    """The fleets whose guns count as artillery at this minute (ruling R161)."""
    theatre, minute = scene.theatre, scene.world.minute
    if theatre.owner_of(place) == side:
        return []
    ended = (each.fleet for each in tasks if (each.stage.task, each.stage.place) == (Stage.BOMBARD, place))
    fleets = [scene.fleets[each] for each in ended if each in scene.fleets and side_of(each) == side]
    fleets = [fleet for fleet in fleets if has_guns(theatre, fleet) and is_light_enough(theatre, place, minute)]
    return fleets + [fleet for when, fleet in preparations(theatre, scene.world, side, place) if when == minute]


def _lose(troops: Troops, share: Fraction) -> int:
    lost = nearest(troops.men * share)
    troops.men -= lost
    return lost


class _Fight:
    def __init__(self, scene: Scene, attackers: list[Troops], firing: Mapping[str, int]) -> None:
        """`firing` has the rounds with which each fleet prepared the way."""
        self._scene, self._attackers, self._firing = scene, attackers, firing
        self._side, self._place = side_of(attackers[0].id), attackers[0].place
        self._enemy = scene.theatre.enemy_of(self._side)
        self._defenders = standing_at(scene.world.ashore, self._place, self._enemy)
        defence = defence_against(scene, self._side, self._place)
        self._assault = Assault(sum(each.men for each in attackers), defence, bool(firing))
        self._faced = seen_by(scene, self._side, self._place)

    def decide(self) -> None:
        lost = sum(_lose(each, self._assault.attackers_loss) for each in self._attackers)
        for troops in self._attackers:
            del troops.errands[0]
        if self._assault.succeeds:
            self._carry(lost)
        else:
            self._fall_back(lost)

    def _fall_back(self, lost: int) -> None:
        scene, place = self._scene, self._place
        ready_minute = scene.world.minute + REPULSED_MIN
        for troops in self._attackers:
            troops.ready_minute = ready_minute
        self._record(f"were repulsed from {place}, with the loss of {men_words(lost)}", lost, [])
        text = (
            f"The assault on {place} was repulsed. {self._odds()} Have lost {men_words(lost)}, and can go in again at "
            f"{scene.theatre.hhmm(ready_minute)}."
        )
        self._report(News.TROOPS, text, Ashore(enemy=[self._faced]))
        left = seen_by(scene, self._enemy, place)
        text = f"An assault on {place} has been beaten off. The enemy still has {enemy_words(left)}."
        if self._defenders:
            report(scene, self._defenders[0], News.TROOPS, text, Ashore(enemy=[left]))
        else:
            scene.tell(self._enemy, News.TROOPS, text, zone=self._zone, ashore=Ashore(enemy=[left]))

    def _carry(self, lost: int) -> None:
        scene, place, minute = self._scene, self._place, self._scene.world.minute
        for troops in self._attackers:
            halt(troops, place, minute)
            troops.ready_minute = minute + scene.theatre.house["troops"].whole("reform_min")
        fallen = [_lose(each, DISLODGED_LOSS) for each in self._defenders]
        refuge, left = self._refuge(), sum(each.men for each in self._defenders)
        fate = f"retired on {refuge}" if refuge else "had no way open, and surrendered"
        sequel = [
            Term(rule=_RULE, label=f"the defenders lose {DISLODGED_LOSS}", value=men_words(sum(fallen))),
            Term(rule=_RULE, label="defeated" if refuge else "totally defeated", value=f"{men_words(left)} {fate}"),
        ]
        self._record(f"carried {place}, with the loss of {men_words(lost)}", lost, sequel if self._defenders else [])
        for troops in self._defenders:
            self._dislodge(troops, refuge)
        prisoners = [as_it_stands(scene, each) for each in self._defenders if each.lost]
        theirs, ours = Ashore(enemy=[seen_by(scene, self._enemy, place)]), Ashore()
        spoils, kind = "", News.TROOPS
        if scene.theatre.owner_of(place) == self._side:
            ours.enemy.append(seen_by(scene, self._side, place))
            captures.go_silent(scene, self._enemy, place, Ashore(troops=prisoners))
        else:
            taken = captures.take(scene, self._attackers[0], "by assault", prisoners)
            ours, spoils, kind = taken.news, taken.spoils, News.CAPTURE
            theirs.captures.extend(ours.captures)
        enemy = f" The enemy {fate}{f': {men_words(left)}' * (not refuge)}." * bool(self._defenders)
        self._report(kind, f"Have carried {place}. {self._odds()} Have lost {men_words(lost)}.{enemy}{spoils}", ours)
        for troops, men in zip(self._defenders, fallen, strict=True) if refuge else ():
            text = f"Have been driven from {place} with the loss of {men_words(men)}, and am retiring on {refuge}."
            report(scene, troops, kind, text, theirs)

    def _refuge(self) -> str:
        """The nearest place by road that the defenders' side holds, with no enemy before it."""
        scene = self._scene
        roads = sorted(roads_from(scene.theatre, self._place).items(), key=lambda road: (road[1], road[0]))
        held = (place for place, _ in roads if scene.theatre.owner_of(place) == self._enemy)
        return next((place for place in held if not standing_at(scene.world.ashore, place, self._side)), "")

    def _dislodge(self, troops: Troops, refuge: str) -> None:
        minute = self._scene.world.minute
        del troops.errands[:]
        if refuge:
            set_out(self._scene, troops, refuge, minute)
            troops.march.retiring = True
            troops.ready_minute = minute + DEFEATED_MIN
        else:
            troops.men, troops.lost = 0, True

    @property
    def _zone(self) -> str:
        return self._scene.theatre.board.ports[self._place].zone

    def _odds(self) -> str:
        """As the attackers knew them."""
        assault = self._assault
        return (
            f"{men_words(assault.men)} went in against {enemy_words(self._faced)}; "
            f"{'with' if assault.prepared else 'without'} ships' guns that needs {assault.odds_needed} to 1 ({_RULE})."
        )

    def _report(self, kind: News.Kind.ValueType, text: str, news: Ashore) -> None:
        """The first body speaks for them all."""
        first, *others = self._attackers
        told = Ashore(troops=[as_it_stands(self._scene, each) for each in others])
        told.MergeFrom(news)
        report(self._scene, first, kind, text, told)

    def _record(self, deed: str, lost: int, sequel: list[Term]) -> None:
        assault, defence = self._assault, self._assault.defence
        guns = listed([name_of(fleet) for fleet in self._firing])
        fire = f"{guns}, for {PREPARATION_MIN} minutes or more" if guns else "none"
        spent = Term(
            rule=self._scene.theatre.house["troops"].citation, label="rounds", value=str(sum(self._firing.values()))
        )
        worth = men_words(defence.men)
        worth += f" and {counted(defence.guns, 'gun')}, as {men_words(defence.worth)}" * bool(defence.guns)
        terms = [
            Term(rule=_RULE, label="attackers", value=men_words(assault.men)),
            Term(rule=_RULE, label=f"defenders, {'' if defence.entrenched else 'not '}entrenched", value=worth),
            Term(rule=_RULE, label="artillery", value=fire),
            *[spent] * bool(guns),
            Term(
                rule=_RULE,
                label=f"needed at {assault.odds_needed} to 1",
                value=men_words(assault.odds_needed * defence.worth),
            ),
            Term(rule=_RULE, label=f"the attackers lose {assault.attackers_loss}", value=men_words(lost)),
            *sequel,
        ]
        summary = f"The men of {listed([name_of(each.id) for each in self._attackers])} {deed}."
        subjects = [each.id for each in (*self._attackers, *self._defenders)]
        at = self._scene.theatre.board.ports[self._place].at
        self._scene.record(Event.PLACE_ASSAULTED, summary, *subjects, at=at, rule=_RULE, terms=terms)
