"""How well a ship shoots and stands fire, as a side, a class, a fleet, a division or she herself may state it."""

from typing import Annotated, Literal

from pydantic import Field

from flagplot.engine.v1.classes_pb2 import Ratings
from flagplot.scenario.forms import ANY_CASE, Form

Grade = Literal["poor", "average", "good"]


class RatingsEntry(Form):
    """What is left out is as the scenario's date has it."""

    fire_control_year: int | None = Field(default=None, ge=1850, le=1960)
    crew: Annotated[Literal["poor", "average", "good", "crack"], ANY_CASE] | None = None
    shell_quality: Annotated[Grade, ANY_CASE] | None = None
    flash_protection: Annotated[Grade, ANY_CASE] | None = None

    def stated(self) -> Ratings:
        return Ratings(
            fire_control_year=self.fire_control_year or 0,
            crew=_grade(self.crew),
            shell_quality=_grade(self.shell_quality),
            flash_protection=_grade(self.flash_protection),
        )


def _grade(word: str | None) -> Ratings.Grade.ValueType:
    return Ratings.Grade.Value(word.upper()) if word else Ratings.GRADE_UNSPECIFIED


def overlaid(*layers: Ratings) -> Ratings:
    """Each rating from the last layer that states it."""
    ratings = Ratings()
    for layer in layers:
        ratings.MergeFrom(layer)
    return ratings
