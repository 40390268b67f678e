"""The parts that every file format is made of, and the filling in of a form."""

import re
from datetime import datetime
from typing import Annotated, NamedTuple, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from flagplot.rules.names import folded
from flagplot.scenario.document import Tree
from flagplot.scenario.faults import Place, ScenarioError
from flagplot.scenario.plain_words import NEEDS, in_plain_words, is_only_misspelt
from flagplot.sea import grid


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _a_blank_is_as_good_as_left_out(cls, given: object) -> object:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return {} if given is None else given

    @field_validator("*", mode="before")
    @classmethod
    def _whole_numbers_have_no_point(cls, value: object, info: ValidationInfo) -> object:
        """Pydantic would read 1.000 as one, where a German means a thousand."""
        if isinstance(value, str) and "." in value and cls.model_fields[info.field_name or ""].annotation is int:
            raise ValueError(f"{value[:40]!r} will not do. This needs {NEEDS['int']}")
        return value


F = TypeVar("F", bound=Form)


class LatLon(NamedTuple):
    lat_deg: float
    lon_deg: float


_LAT_LON = re.compile(r"(\d+(?:\.\d+)?)°? *([NS]),? +(\d+(?:\.\d+)?)°? *([EW])")
_COUNT = re.compile(r"\d{1,2}(?: ?[x\u00d7](?: .+)?| \w+s)?|[x\u00d7] \d+", re.IGNORECASE)
_LONGEST_NAME = 60


def text_of(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("Plain text is needed here, without brackets or a colon")
    return value.strip()


def _name(text: str) -> str:
    if re.search("[/:,]", text):
        raise ValueError(f"{text} cannot be a name, because orders give / : and , their own meanings. Leave them out")
    return _label(text)


def _label(text: str) -> str:
    if not folded(text) or len(text) > _LONGEST_NAME:
        raise ValueError(f"A name needs a letter or a figure, and may have at most {_LONGEST_NAME} characters")
    return " ".join(text.split())


def _id(text: str) -> str:
    if not re.fullmatch("[a-z][a-z0-9-]{0,31}", text):
        raise ValueError(f"{text} cannot be an id. Use up to 32 small letters, figures and hyphens, like grand-fleet")
    return text


def zone_code(text: str) -> str:
    grid.row_and_column(text.upper())
    return text.upper()


def _lat_lon(value: object) -> LatLon:
    match = _LAT_LON.fullmatch(text_of(value).upper())
    if not match or float(match[1]) > 85 or float(match[3]) > 180:
        raise ValueError(f"{value} is not a position between 85N and 85S. Write it in degrees, like 54.28N 0.40W")
    return LatLon(float(match[1]) * (1 if match[2] == "N" else -1), float(match[3]) * (1 if match[4] == "E" else -1))


def _sides(value: object) -> list[tuple[str, str]]:
    sides = []
    for word in words_of(value):
        first, slash, second = word.upper().partition("/")
        if not slash:
            raise ValueError(f"{word} is not a zone side. Name the zones on either hand, like P12/P13")
        if zone_code(second) not in grid.neighbours(first):
            around = " ".join(grid.neighbours(first))
            raise ValueError(f"{first} and {second} do not touch. Next to {first} are {around}")
        sides.append((min(first, second), max(first, second)))
    return sides


def words_of(value: object) -> list[str]:
    """From a list, or from text split by spaces or commas."""
    items = value if isinstance(value, list) else [value]
    return [word for item in items for word in text_of(item).replace(",", " ").split()]


def _split_at_commas(value: object) -> object:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _moment(value: object) -> datetime:
    try:
        moment = datetime.fromisoformat(text_of(value))
    except ValueError:
        raise ValueError(
            f"{value} is not a date and time. Write it year first, with hyphens, like 1914-12-15 06:00"
        ) from None
    if moment.tzinfo or moment.second or not 1800 <= moment.year <= 2100:
        raise ValueError("Give a time between the years 1800 and 2100, to the minute and with no time zone")
    return moment


def _not_a_count(names: list[str]) -> list[str]:
    if len(names) == 1 and _COUNT.fullmatch(names[0]):
        raise ValueError(
            f'This would be one ship, called "{names[0]}". Name each ship, with commas between. '
            "For one that has only a number, write it like No. 8"
        )
    return names


def _keyword(value: object) -> str:
    return re.sub(r"[\s_]+", " ", text_of(value).lower())


# Lets a list be written without its brackets.
COMMAS = BeforeValidator(_split_at_commas)
# Lets a fixed word be written in any case.
ANY_CASE = BeforeValidator(_keyword)
# Refuses a number of ships where their names belong.
NOT_A_COUNT = AfterValidator(_not_a_count)

Name = Annotated[str, AfterValidator(_name)]
# The name of what no order speaks of, such as the 12-inch/45 gun.
Label = Annotated[str, AfterValidator(_label)]
Names = Annotated[list[Name], Field(max_length=500), COMMAS]
Id = Annotated[str, AfterValidator(_id)]
Title = Annotated[str, Field(min_length=1, max_length=120)]
Prose = Annotated[str, Field(max_length=20_000)]
ZoneCode = Annotated[str, AfterValidator(zone_code)]
Sides = Annotated[list[tuple[str, str]], BeforeValidator(_sides)]
Geographic = Annotated[LatLon, BeforeValidator(_lat_lon)]
Moment = Annotated[datetime, BeforeValidator(_moment)]


def filled(form: type[F], tree: Tree, place: Place) -> F:
    """The form, filled in from the tree. Raises ScenarioError with every fault in it."""
    result = tried(form, tree, place)
    if result is None:
        raise ScenarioError(*place.faults)
    return result


def tried(form: type[F], tree: Tree, place: Place) -> F | None:
    """The same, but the faults are only noted."""
    try:
        return form.model_validate(tree)
    except ValidationError as invalid:
        errors = invalid.errors()
        for error in (each for each in errors if not is_only_misspelt(form, each, errors)):
            # Pydantic adds steps of its own to a trail, in square brackets.
            trail = [part for part in error["loc"] if not str(part).startswith("[")]
            at = place
            for part in trail:
                at /= part
            at.fault(in_plain_words(error, form, trail))
        return None
