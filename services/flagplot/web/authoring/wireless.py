"""A side's communication plan (NWC E-18) and its direction finders (NWC D-32)."""

from dataclasses import replace

from flagplot.web.authoring.forms import NAME, Field, Figures, Group, Path, Script, Section, named_rows
from flagplot.web.authoring.places import place_keys

_CIRCUIT = [
    Field("kc", "Kilocycles", "figure"),
    Field("stations", "Guarded by these fleets and posts", "line", "All"),
]
_SITES = ("port", "at")
_FINDER = [
    Field("port", "Stands at", blank="A port, or 53.7N 7.1E", suggest="ports", stands_for=_SITES),
    Field("from_deg", "Arc from, degrees", "figure", "0"),
    Field("to_deg", "Clockwise to", "figure", "360"),
]


def wireless(script: Script, side: Path) -> list[Section]:
    name = Field(NAME, "Name")
    circuits = named_rows(script, (*side, "circuits"), _CIRCUIT, "circuit", name)
    finders = named_rows(script, (*side, "direction_finders"), _FINDER, "direction finder", name)
    return [
        Section("Wireless circuits", circuits, "With none here, every station guards one.", folded="who can call whom"),
        Section(
            "Direction finders",
            [_sited(script, each) for each in finders],
            "With none here, each base and post has one, unless the text says direction_finders: {}.",
            folded="where bearings are taken",
        ),
    ]


def _sited(script: Script, finder: Group) -> Group:
    site = script.text(*finder.path, "port") or script.text(*finder.path, "at")
    return replace(finder, shown={} if finder.offer else finder.shown | {"port": site}, stored=_placed)


def _placed(changed: Figures, whole: Figures) -> Figures:
    return changed | place_keys(whole["port"], _SITES) if "port" in changed else changed
