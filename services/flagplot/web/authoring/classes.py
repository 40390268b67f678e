"""Classes of ship, guns and torpedoes. A class is written as only what differs from its model."""

from dataclasses import replace
from functools import partial

from flagplot.web.authoring import air_arm
from flagplot.web.authoring.forms import (
    NAME,
    WITHIN,
    YES_OR_NO,
    Field,
    Figures,
    Group,
    Script,
    Section,
    named_rows,
    one_of,
)


def _figures(**labels: str) -> list[Field]:
    return [Field(key, label, "figure") for key, label in labels.items()]


def _fittings(**labels: str) -> list[Field]:
    return [Field(key, label, "figure", choices=YES_OR_NO) for key, label in labels.items()]


_SOURCE = Field("source", "Where the figures come from", "line")
_GUN = _figures(
    calibre_in="Calibre, inches", shell_lb="Shell, pounds", muzzle_fps="Feet a second", range_yd="Range, yards"
)
_TORPEDO = _figures(speed_kt="Knots", run_yd="Run, yards", warhead_hits="Worth in 14-inch hits")
_HULL = [
    *_figures(tons="Tons", length_ft="Length, feet", beam_ft="Beam, feet", draught_ft="Draught, feet"),
    *_figures(speed_kt="Knots", range_nm="Miles at 8 knots", screws="Screws"),
    Field("fuel", "Fuel", "figure", choices=one_of("coal", "oil")),
    *_figures(belt_in="Belt, inches", deck_in="Deck, inches", wireless_nm="Wireless, miles", mines="Mines"),
    *_fittings(director="Director", star_shell="Star shell", smoke_apparatus="Smoke", paravanes="Paravanes"),
    *_figures(depth_charges="Depth charges"),
    *_fittings(hydrophones="Hydrophones"),
    *_figures(submerged_kt="A submarine's knots, submerged", diving_depth_ft="Her deepest, feet"),
]
_BATTERY = [
    Field("gun", "Gun", blank="None", suggest="guns"),
    *_figures(guns="Guns", broadside="Broadside", ahead="Ahead", astern="Astern", rounds_per_gun="Rounds a gun"),
    *_fittings(turrets="In turrets"),
]
_TUBES = [
    Field("torpedo", "Torpedo", blank="None", suggest="torpedoes"),
    *_figures(tubes="Tubes", broadside="Broadside", torpedoes="Torpedoes"),
    *_fittings(submerged="Submerged"),
]
_AVIATION = [
    Field("planes", "Room for planes", "figure", "None"),
    *_fittings(flight_deck="Flight deck"),
    *_figures(catapults="Catapults", cranes="Cranes"),
]
_BATTERIES = ("Main battery", "Second battery", "Third battery", "Fourth battery")


def weapons(script: Script) -> list[Section]:
    name, aside = Field(NAME, "Name"), "Beside those of the class list."
    return [
        Section("Guns", named_rows(script, ("guns",), _GUN, "gun", name), aside, part="Weapons of your own"),
        Section("Torpedoes", named_rows(script, ("torpedoes",), _TORPEDO, "torpedo", name)),
        air_arm.makes(script),
    ]


def ship_class(script: Script, name: str, like: str) -> list[Section]:
    """A class that exists, or else a new one that is `like` another, or like none."""
    known = {each.name.casefold(): each for each in script.choices.classes}
    own = script.under("classes", name)
    like = "" if own or name.casefold() in known else like
    model = known.get(name.casefold()) or known.get(own.get("like", like).casefold())
    shown = {WITHIN.join(each.path): each.text for each in model.figures} if model else {}
    replaced = {key.partition(WITHIN)[0] for key in own if not model or model.name.casefold() != name.casefold()}
    shown = {key: text for key, text in shown.items() if key.partition(WITHIN)[0] not in replaced} | own

    fields = [Field("type", "Type", choices=one_of(*script.choices.ship_types)), *_HULL]
    for number, title in enumerate(_BATTERIES, 1):
        fields += _part(f"batteries > item {number}", title, _BATTERY)
    fields += [*_part("tubes", "Torpedo tubes", _TUBES), *_part("aviation", "Aircraft", _AVIATION), _SOURCE]
    shown["source"] = own.get("source", "")
    whole = Group(("classes", name), fields, shown, removable=bool(own), stored=partial(_differences, like))
    return [Section("", [whole], part=name)]


def _part(key: str, title: str, fields: list[Field]) -> list[Field]:
    first, *others = (replace(each, key=f"{key}{WITHIN}{each.key}") for each in fields)
    return [replace(first, heading=title), *others]


def _differences(like: str, changed: Figures, whole: Figures) -> Figures:
    """Batteries, tubes and aviation are given whole or not at all. One with no gun, torpedo or plane is left out."""
    written = ({"like": like} if like else {}) | {key: text for key, text in changed.items() if WITHIN not in key}
    touched = {key.partition(WITHIN)[0] for key in changed}
    for key, text in whole.items():
        part = key.rpartition(WITHIN)[0]
        if part and key.partition(WITHIN)[0] in touched:
            written[key] = text if any(whole.get(f"{part} > {each}") for each in ("gun", "torpedo", "planes")) else ""
    return written
