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
            crew=self.crew and self.crew.upper(),
            shell_quality=self.shell_quality and self.shell_quality.upper(),
            flash_protection=self.flash_protection and self.flash_protection.upper(),
        )


def overlaid(*layers: Ratings) -> Ratings:
    """Each rating from the last layer that states it."""
    ratings = Ratings()
    for layer in layers:
        ratings.MergeFrom(layer)
    return ratings
