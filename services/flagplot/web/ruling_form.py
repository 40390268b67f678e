"""A ruling, as typed into one of the desk's forms."""

from typing import Any

from pydantic import BaseModel, Field

from flagplot.api.v1.umpiring_pb2 import MakeRulingRequest
from flagplot.web.timing import whole


class Unreadable(Exception):
    """Says which box, and what belongs in it."""


def _number(typed: str, what: str) -> int | None:
    if not typed.strip():
        return None
    if (number := whole(typed.strip().rstrip("%°").replace(",", ""))) is None:
        raise Unreadable(f"Give {what} as a whole number.")
    return number


class RulingForm(BaseModel):
    act: str = ""
    step: int = Field(default=0, ge=0, le=2**31 - 1)
    reason: str = ""
    quietly: bool = False
    region: str = ""
    state: str = ""
    wind_from: str = ""
    wind_force: str = ""
    visibility: str = ""
    fleet: str = ""
    enemy: str = ""
    way: str = ""
    place: str = ""
    ship: str = ""
    damage: str = ""
    ship_class: str = ""
    names: str = ""
    # "fleet:" or "ship:", and its id.
    force: str = ""
    seat: str = ""
    seats: list[str] = []
    text: str = ""
    report: str = ""
    strike: bool = False
    incident: int = Field(default=0, ge=0, le=2**31 - 1)
    winner: str = ""

    def request(self) -> MakeRulingRequest:
        kind, _, force = self.force.partition(":")
        names = [name for name in self.names.split(",") if name.strip()]
        acts: dict[str, Any] = dict(
            weather=dict(
                region=self.region,
                state=self.state,
                wind_from_deg=_number(self.wind_from, "the wind's bearing"),
                wind_force=_number(self.wind_force, "the wind's force"),
                visibility_yd=_number(self.visibility, "the visibility"),
            ),
            move=dict(fleet=self.fleet, to=self.place),
            damage=dict(ships=[self.ship], damage_pct=_number(self.damage, "the damage")),
            add=dict(seat=self.seat, fleet=self.fleet, at=self.place, ship_class=self.ship_class, ships=names),
            remove=dict(fleet=force) if kind == "fleet" else dict(ships=[force]),
            contact=dict(fleet=self.fleet, enemy=self.enemy, way=self.way),
            write=dict(seats=self.seats, text=self.text),
            amend=dict(id=self.report, text="" if self.strike else self.text),
            incident=self.incident,
            open_window=self.seat,
            end=dict(winner=self.winner),
        )
        act = {self.act: acts[self.act]} if self.act in acts else {}
        return MakeRulingRequest(reason=self.reason, step=self.step, quietly=self.quietly, **act)
