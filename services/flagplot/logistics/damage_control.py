"""Fires, jammed steering and morale (SOP 6.1, 6.2, 6.4, 6.5, 6.9).

The charts are lost, so the odds are a house rule.
Nothing else lasts, so the rolls of SOP 2.7, 3.2, 5.7 and 6.3 are made here. All navies are rated alike (SOP 1.13).
"""

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.events_pb2 import Event, Expectation, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.rules import luck
from flagplot.rules.condition import damage_pct, exact_damage_pct, life_left_millihits
from flagplot.rules.names import counted, name_of
from flagplot.rules.scene import Scene
from flagplot.sea.units import MOVE_MIN

_STEADY_UP_TO_PCT = 20


class Parties:
    """One ship's work on the hurts of earlier moves. If the step is a long one, so is the work."""

    def __init__(self, scene: Scene, ship: Ship) -> None:
        self._scene, self._ship, self._house = scene, ship, scene.theatre.house["damage_control"]
        self._class = scene.theatre.class_of(ship)
        self._rolls: list[Roll] = []
        self._terms: list[Term] = []
        self._odds: list[Expectation] = []
        self._burnt = Hit(ship=ship.id, cause=Hit.FIRE)

    def work(self) -> Hit:
        """Gives the harm that her fires have done."""
        scene, injuries = self._scene, self._ship.injuries
        for minute in range(injuries.tended_minute + MOVE_MIN, scene.world.minute + 1, MOVE_MIN):
            if self._burnt.blown_up or not (injuries.fires or injuries.steering_jammed):
                break
            jobs = injuries.fires
            injuries.fires = sum(self._burns_on(minute // MOVE_MIN, job) for job in range(jobs))
            if injuries.steering_jammed and self._succeeds("clear_steering_pct", minute // MOVE_MIN, jobs):
                injuries.steering_jammed = False
                self._note("steering", "cleared")
        injuries.tended_minute = scene.world.minute
        state = [f"{counted(injuries.fires, 'fire')} burning"] * bool(injuries.fires)
        state += ["steering jammed"] * injuries.steering_jammed
        summary = f"{name_of(self._ship.id)}'s damage control: {', '.join(state) or 'all in hand'}."
        self._note("her damage, which slows the work", f"{exact_damage_pct(self._ship, self._class)}%")
        working = dict(rule="SOP 6.4", terms=self._terms, rolls=self._rolls, expectations=self._odds)
        scene.record(Event.FIRE_FOUGHT, summary, self._ship.id, **working)
        return self._burnt

    def _burns_on(self, move: int, job: int) -> bool:
        if self._succeeds("put_out_pct", move, job):
            self._note("fire", "put out")
            return False
        millihits = int(self._class.life_millihits * self._house["fire_damage_pct"] / 100)
        self._burnt.above_water_millihits += millihits
        self._note("fire burns on", f"{millihits / 1_000:g} hits")
        reach_pct, flood_pct = self._house["fire_at_magazine_pct"], self._house["flooded_in_time_pct"]
        reached = self._happens(reach_pct, "fire at a magazine", move, job)
        flooded = reached and self._happens(flood_pct, "magazine flooded", move, job)
        chance, life = reach_pct / 100 * (1 - flood_pct / 100), life_left_millihits(self._ship, self._class)
        exploded = reached and not flooded
        self._odds.append(luck.feared(self._ship.id, "ships blown up by fire", chance, exploded, millihits=life))
        if not reached:
            return True
        if flooded:
            self._ship.rounds[:] = [rounds - rounds // 4 for rounds in self._ship.rounds]
            self._note("magazine", "flooded")
        else:
            self._burnt.above_water_millihits, self._burnt.blown_up = self._class.life_millihits, True
            self._note("magazine", "exploded")
        return False

    def _succeeds(self, figure: str, move: int, job: int) -> bool:
        """A ship that is all but gone has half the chance of a whole one."""
        chance_pct = self._house[figure] * (200 - exact_damage_pct(self._ship, self._class)) / 200
        chance_pct /= 1 if job < self._house["parties"] else 2
        done = self._happens(chance_pct, "damage control", move, job)
        self._odds.append(luck.hoped(self._ship.id, "fires put out and steering cleared", chance_pct / 100, done))
        return done

    def _happens(self, chance_pct: float, purpose: str, move: int, job: int) -> bool:
        happens, roll = self._scene.dice.chance(chance_pct / 100, purpose, move, self._ship.id, job)
        self._rolls.append(roll)
        return happens

    def _note(self, label: str, value: str) -> None:
        self._terms.append(Term(rule=self._house.citation, label=label, value=value))


def check_morale(scene: Scene, ship: Ship) -> None:
    """For a ship whose damage has just reached a new tenth."""
    house, damage = scene.theatre.house["damage_control"], damage_pct(ship, scene.theatre.class_of(ship))
    chance_pct = house["shaken_pct"] * (damage - _STEADY_UP_TO_PCT) / 10
    if chance_pct <= 0:
        return
    shaken, roll = scene.dice.chance(chance_pct / 100, "morale", ship.id, scene.world.minute // MOVE_MIN)
    if shaken:
        ship.injuries.shaken_until_minute = scene.world.minute + house.whole("shaken_min")
    terms = [Term(rule=house.citation, label=f"{damage}% damaged", value=f"{chance_pct:g}%")]
    summary = f"{name_of(ship.id)}'s people {'are shaken' if shaken else 'hold steady'}."
    odds = luck.feared(ship.id, "crews shaken", chance_pct / 100, shaken)
    scene.record(Event.MORALE_CHECKED, summary, ship.id, rule="SOP 6.9", terms=terms, rolls=[roll], expectations=[odds])
