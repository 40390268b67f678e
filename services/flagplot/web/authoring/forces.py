"""Where the fleets begin, and what each side has to gain and to guard."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from flagplot.web.authoring import air_arm, army
from flagplot.web.authoring.forms import (
    NAME,
    YES_OR_NO,
    Field,
    Figures,
    Group,
    Path,
    Script,
    Section,
    group,
    named_rows,
    one_of,
)
from flagplot.web.authoring.places import place_keys
from flagplot.web.templating import counted

_STARTS = ("port", "zone", "at")
_FLEET = [
    Field("port", "Starts at", blank="Port, zone or 54N 3E", suggest="ports", stands_for=_STARTS),
    Field("may_start_at", "Or, if its player prefers, at", blank="No other port"),
    Field("standing > stance", "On contact", blank="Engage", choices=one_of("engage", "shadow", "avoid")),
    Field("standing > wireless_silence", "Wireless silence", "figure", "No", YES_OR_NO),
    Field("standing > jam", "Jams", "figure", "No", YES_OR_NO),
]
_TASKS = {
    "bombard": "Bombard",
    "guard": "Guard",
    "mine": "Lay mines off",
    "unload": "Unload at",
    "take": "Take",
    "hold": "Hold",
    "reach": "Reach",
    "sink": "Sink",
}
_OBJECTIVE = [
    Field("task", "Task", choices=list(_TASKS.items())),
    Field("target", "Place or type", suggest="targets", stands_for=list(_TASKS)),
    Field("points", "Points", "figure"),
    Field("ships", "Ships", "figure", "1"),
    Field("by", "By", blank="The end"),
]
_MINEFIELD = [
    Field("sides", "On these zone sides", "line", blank="P12/P13 P13/Q13"),
    Field("mines", "Mines on each", "figure"),
    Field("lines", "Lines", "figure", "1"),
    Field("laid", "Laid", blank="The day before"),
    Field("known_to_enemy", "Enemy knows", "figure", "No", YES_OR_NO),
]
_BATTERY = [
    Field("place", "Place", suggest="targets"),
    Field("gun", "Gun", suggest="guns"),
    Field("guns", "Guns", "figure"),
    Field("emplacement", "Emplacement", blank="Permanent", choices=one_of("open", "temporary", "permanent")),
]


def fleets(script: Script) -> list[Section]:
    sections = []
    for side in script.keys("sides"):
        sections.append(Section("", list(_fleets(script, ("sides", side, "fleets"))), part=script.side_name(side)))
        sections += air_arm.squadrons(script, side)
    return sections


def _fleets(script: Script, path: Path) -> Iterator[Group]:
    for name in script.keys(*path):
        fleet, divisions = group(script, (*path, name), _FLEET, name), (*path, name, "divisions")
        start = next(filter(None, (script.text(*path, name, key) for key in _STARTS)), "")
        sizes = {
            division: sum(
                script.text(*divisions, division, c).count(",") + 1 for c in script.keys(*divisions, division)
            )
            for division in script.keys(*divisions)
        }
        aside = f"{counted(sum(sizes.values()), 'ship')}: {', '.join(sizes)}"
        yield replace(fleet, shown=fleet.shown | {"port": start}, aside=aside, stored=_started)


def _started(changed: Figures, whole: Figures) -> Figures:
    if "port" not in changed:
        return changed
    start = place_keys(whole["port"], _STARTS)
    return changed | start | (dict(in_action="", bound_for="") if start["port"] else {})


def aims(script: Script) -> list[Section]:
    sections = []
    for side in script.keys("sides"):
        path = ("sides", side)
        objectives = _items(script, (*path, "objectives"), _OBJECTIVE, "an objective", _tasked)
        batteries = named_rows(script, (*path, "batteries"), _BATTERY, "shore battery", Field(NAME, "Name"))
        aside = "A side also scores for the enemy ships that it sinks and damages."
        sections += [
            Section(
                "Objectives", [_with_task(script, each) for each in objectives], aside, part=script.side_name(side)
            ),
            Section("Minefields", _items(script, (*path, "minefields"), _MINEFIELD, "a minefield")),
            Section("Shore batteries", batteries),
            army.troops(script, path),
        ]
    roads = _items(script, ("roads",), army.ROAD, "a road")
    return [*sections, Section("Roads", roads, "Troops march only by these.", part="Both sides")]


def _items(
    script: Script,
    path: Path,
    fields: Sequence[Field],
    noun: str,
    stored: Callable[[Figures, Figures], Figures] = lambda changed, whole: changed,
) -> list[Group]:
    rows = [group(script, (*path, item), fields, removable=True) for item in script.keys(*path)]
    blank = Group((*path, f"item {len(rows) + 1}"), fields, {}, offer=f"Add {noun}")
    return [replace(each, stored=stored) for each in [*rows, blank]]


def _with_task(script: Script, objective: Group) -> Group:
    task = next((key for key in script.keys(*objective.path) if key in _TASKS), "")
    return replace(objective, shown=objective.shown | dict(task=task, target=script.text(*objective.path, task)))


def _tasked(changed: Figures, whole: Figures) -> Figures:
    rest = {key: text for key, text in changed.items() if key not in ("task", "target")}
    return rest if rest == changed else dict.fromkeys(_TASKS, "") | {whole["task"] or "bombard": whole["target"]} | rest
