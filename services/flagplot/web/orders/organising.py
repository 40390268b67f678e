"""The forms that divide and arrange a fleet, and the edit that each button makes of their fields."""

from pydantic import BaseModel


class Unfilled(Exception):
    """A button was pressed without the fields that it needs."""


class OrganisingForm(BaseModel):
    # The ships and divisions that are ticked.
    ships: list[str] = []
    new_name: str = ""
    fleet_name: str = ""
    host: str = ""
    division: str = ""
    along_yd: str = ""
    along: str = ""
    across_yd: str = ""
    across: str = ""
    leader: str = ""
    flagship: str = ""
    superior: str = ""
    # One line of a battle order.
    number: str = ""
    addressee: str = ""
    codes: str = ""

    def battle_order_heading(self, fleet: str) -> str:
        return f"Battle order {self.number} for {fleet}{', ' * bool(self.addressee)}{self.addressee}"

    def edit_for(self, button: str) -> tuple[str, str]:
        """The verb of an edit, and its words."""
        if button in ("detach", "transfer", "form") and not self.ships:
            raise Unfilled("First tick the ships or divisions that are to go.")
        if button == "form" and not self.new_name.strip():
            raise Unfilled("Give the division a name.")
        if button == "rename" and not self.fleet_name.strip():
            raise Unfilled("Give the fleet its new name.")
        ships, name = " and ".join(self.ships), self.new_name.strip() or next(iter(self.ships), "")
        along_yd, across_yd = self.along_yd.strip() or "0", self.across_yd.strip() or "0"
        return {
            "detach": ("divide", f"detach {ships} as {name}"),
            "transfer": ("divide", f"transfer {ships} to {self.host}"),
            "form": ("arrange", f"form {ships} as {name}"),
            "rename": ("arrange", f"rename as {self.fleet_name.strip()}"),
            "station": ("arrange", f"station {self.division} {along_yd} {self.along} {across_yd} {self.across}"),
            "flag": ("arrange", f"flag of {self.leader} in {self.flagship}"),
            "report": ("arrange", f"{self.leader} reports to {self.superior}"),
        }.get(button, ("", ""))
