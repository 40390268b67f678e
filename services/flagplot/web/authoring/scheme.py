"""The scheme (WO ch. I): when and how it is played, the general idea, and each seat's special idea."""

from collections.abc import Iterator
from dataclasses import replace

from flagplot.web.authoring.forms import NAME, YES_OR_NO, Field, Group, Script, Section, group, one_of
from flagplot.web.authoring.places import place_keys
from flagplot.web.authoring.wireless import wireless

_TITLE = [
    Field("title", "Title", "line"),
    Field("summary", "In a line", "line"),
    Field("start", "Begins", blank="1914-12-15 06:00"),
    Field("turns", "Turns of four hours", "figure"),
    Field("hours_ahead_of_gmt", "Hours ahead of GMT", "figure", "Local"),
    Field("general_idea", "General idea", "prose", hint="Both sides read this, so keep every secret out of it."),
]
_GUNNERY = [("battle", "As in battle"), ("war-college", "The War College's scale")]
_CONDUCT = [
    Field("rules", "Rulebook", blank="NCC", choices=[("ncc", "NCC"), ("nw", "Naval Warfare")]),
    Field("signals", "Signals", blank="At once", choices=[("shared", "At once"), ("timed", "Delayed")]),
    Field("gunnery", "Gunnery", blank="As in battle", choices=_GUNNERY),
    Field("gales_sink_destroyers", "Gales sink destroyers", blank="Yes", choices=YES_OR_NO),
    Field("wake_days", "Days between quiet calls", "short", "1"),
]
_WEATHER = [
    Field("state", "Weather", blank="Clear", choices=one_of("clear", "mist", "fog", "squall", "storm", "gale")),
    Field("wind_from_deg", "Wind from, degrees", "figure", "270"),
    Field("wind_force", "Force", "figure", "To suit"),
    Field("visibility_yd", "Visibility, yards", "figure", "To suit"),
]
_SIDE = [
    Field("name", "Name"),
    Field("countries", "Countries", suggest="countries"),
    Field("allies", "Allies, whose ports it may use", suggest="countries"),
    Field("fire_control_year", "Year of its fire control", "figure", "Up to date"),
    Field("crew", "Its gun crews", blank="Average", choices=one_of("poor", "average", "good", "crack")),
    Field("shell_quality", "Its shell", blank="To suit the date", choices=one_of("poor", "average", "good")),
    Field("flash_protection", "Flash protection", blank="To suit the date", choices=one_of("poor", "average", "good")),
]
_POST_AT = "post > place"
_SEAT = [
    Field("title", "Addressed as", "line"),
    Field("aboard", "Sails with the fleet", blank="None; he is ashore"),
    Field("post > name", "Or has a post ashore, called"),
    Field(_POST_AT, "Which is at", blank="A port, or 51.5N 0.1W", suggest="ports", stands_for=["post"]),
    Field("commands", "Commands these fleets", "line", "All that no other seat has"),
    Field("leader", "Plays the flag officer", blank="The senior aboard"),
    Field("optional", "Filled only if the founder asks", blank="No", choices=YES_OR_NO),
    Field("special_idea", "Special idea", "prose", hint="He alone reads this: his forces, object and intelligence."),
]


def scheme(script: Script) -> list[Section]:
    regions = dict.fromkeys([*script.keys("weather"), *script.choices.regions])
    weather = [group(script, ("weather", r), _WEATHER, r, removable=r not in script.choices.regions) for r in regions]
    sections = [
        Section("", [group(script, (), _TITLE)], part="The scheme"),
        Section("Conduct of the game", [group(script, (), _CONDUCT)]),
        Section("Weather at the start", weather),
    ]
    for side in script.keys("sides"):
        sections.append(Section("", [group(script, ("sides", side), _SIDE)], part=script.side_name(side)))
        sections.extend(_seats(script, ("sides", side, "seats")))
        sections.extend(wireless(script, ("sides", side)))
    return sections


def _seats(script: Script, seats: tuple[str, ...]) -> Iterator[Section]:
    ids = script.keys(*seats)
    for seat in ids:
        path = (*seats, seat)
        own = group(script, path, _SEAT, removable=len(ids) > 1)
        place = script.text(*path, "post", "port") or script.text(*path, "post", "at")
        own = replace(own, shown=own.shown | {_POST_AT: place}, stored=_posted)
        yield Section(
            script.text(*path, "title") or seat,
            [own, *_plans(script, (*path, "plans"))],
            folded="special idea, headquarters and plans",
        )
    name = Field(NAME, "Its id, in small letters", blank="second-in-command")
    yield Section("", [Group(seats, [name, *_SEAT], {}, offer="Add a seat", taken=ids, stored=_posted)])


def _posted(changed: dict[str, str], whole: dict[str, str]) -> dict[str, str]:
    if _POST_AT not in changed:
        return changed
    keys = {f"post > {key}": text for key, text in place_keys(whole[_POST_AT], ("port", "at")).items()}
    return {key: text for key, text in changed.items() if key != _POST_AT} | keys


def _plans(script: Script, path: tuple[str, ...]) -> Iterator[Group]:
    hint = "Opening orders for the automatic admiral, as a player would type them. He draws one plan."
    for name in script.keys(*path):
        yield Group(
            (*path, name),
            [Field("", "Orders", "orders")],
            {"": script.text(*path, name)},
            f"Plan: {name}",
            removable=True,
        )
    fields = [Field(NAME, "Name of the plan"), Field("", "Orders", "orders", hint=hint)]
    yield Group(path, fields, {}, offer="Add a plan", taken=script.keys(*path))
