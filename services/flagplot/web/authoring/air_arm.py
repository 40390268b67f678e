"""Makes of aircraft, the squadrons in a fleet's ships, and air stations."""

from dataclasses import replace

from flagplot.web.authoring.forms import (
    NAME,
    YES_OR_NO,
    Field,
    Figures,
    Path,
    Script,
    Section,
    named_rows,
    one_of,
)
from flagplot.web.authoring.places import place_keys
from flagplot.web.templating import counted

_NAME = Field(NAME, "Name")
_ROLES = ("fighter", "scout", "observation", "dive bomber", "torpedo", "patrol", "rigid airship", "non-rigid airship")
_MAKE = [
    Field("role", "Role", choices=one_of(*_ROLES)),
    Field("seaplane", "Seaplane", "figure", "No", YES_OR_NO),
    Field("cruise_kt", "Cruises at, knots", "figure"),
    Field("full_kt", "Full speed", "figure"),
    Field("endurance_h", "Hours of fuel", "figure"),
    Field("bombs", "Bombs", "figure", "None"),
    Field("bomb_lb", "Each, pounds", "figure"),
    Field("torpedo", "Torpedo", "figure", "No", YES_OR_NO),
    Field("wireless_nm", "Wireless, miles", "figure", "None"),
]
_SQUADRON = [Field("aircraft", "Aircraft"), Field("planes", "Planes", "figure", "1")]
_PLACES = ("port", "at")
_STATION = [
    Field("port", "At", blank="Port, or 54N 3E", suggest="ports", stands_for=_PLACES),
    Field("mooring_mast", "Mooring mast", "figure", "No", YES_OR_NO),
]
# A station must have a squadron, so a new one is given its first.
_FIRST = "(squadron)"
_FIRST_SQUADRON = [Field(_FIRST, "Its first squadron"), *_SQUADRON]


def makes(script: Script) -> Section:
    return Section("Aircraft", named_rows(script, ("aircraft",), _MAKE, "make of aircraft", _NAME))


def squadrons(script: Script, side: str) -> list[Section]:
    """Those of each fleet, and then each air station with its own."""
    fleets, stations = ("sides", side, "fleets"), ("sides", side, "air_stations")
    afloat = [Field("ship", "In the ship"), *_SQUADRON]
    *built, blank = named_rows(script, stations, _STATION, "new air station", _NAME)
    sections = [_squadrons_of(script, (*fleets, name), afloat) for name in script.keys(*fleets)]
    for station in built:
        place = script.text(*station.path, "port") or script.text(*station.path, "at")
        sited = replace(station, shown=station.shown | {"port": place}, stored=_sited)
        own = _squadrons_of(script, station.path, _SQUADRON)
        sections.append(replace(own, title=f"Air station: {station.title}", groups=[sited, *own.groups]))
    return [*sections, Section("", [replace(blank, fields=[*blank.fields, *_FIRST_SQUADRON], stored=_founded)])]


def _squadrons_of(script: Script, base: Path, fields: list[Field]) -> Section:
    rows = named_rows(script, (*base, "squadrons"), fields, "squadron", _NAME)
    return Section(f"Aircraft of {base[-1]}", rows, folded=counted(len(rows) - 1, "squadron") if rows[1:] else "none")


def _sited(changed: Figures, whole: Figures) -> Figures:
    return changed | place_keys(whole["port"], _PLACES) if "port" in changed else changed


def _founded(changed: Figures, whole: Figures) -> Figures:
    own = {each.key for each in _FIRST_SQUADRON}
    name = whole[_FIRST] or f"{whole[NAME]} Squadron"
    first = {f"squadrons > {name} > {each.key}": whole[each.key] for each in _SQUADRON if each.key in changed}
    return _sited({key: text for key, text in changed.items() if key not in own}, whole) | first
