"""Bearings of the enemy's wireless, laid off on a station's chart."""

from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.signals_pb2 import Fix
from flagplot.rules.names import listed
from flagplot.rules.signals import bearings
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Position, point
from flagplot.sea.units import MILE_YD
from flagplot.sea.waters import extent

_MOST_KEPT = 12
_SOURCE = "wireless from "


def _lay_off(theatre: Theatre, fix: Fix) -> tuple[Position, int] | None:
    south_nm, east_nm = extent(theatre.setting.chart.rows, theatre.setting.chart.columns)
    fix.ClearField("areas")
    fix.areas.extend(bearings.areas(fix.bearings, Position(east_nm * MILE_YD, -south_nm * MILE_YD)))
    return bearings.middle(fix, theatre.house["signals"].whole("fix_nm") * MILE_YD)


def in_words(theatre: Theatre, fix: Fix) -> tuple[str, str]:
    """With the zone, for a cross-fix."""
    if not fix.bearings:
        return "with no bearing", ""
    if not (middle := _lay_off(theatre, fix)):
        return f"bearing {listed([bearings.bearing_words(each) for each in fix.bearings])}", ""
    zone, radius_nm = theatre.board.zone_near(middle[0]), -(-middle[1] // MILE_YD)
    return f"fixed by {len(fix.bearings)} bearings in {zone}, to within {radius_nm} miles", zone


def plot(theatre: Theatre, picture: Picture, heard: Fix) -> Contact | None:
    """Bearings of one transmission are put together, whoever took them. Returns the contact, if they make one."""
    fix = next((each for each in picture.fixes if (each.minute, each.kc) == (heard.minute, heard.kc)), None)
    fix = fix or picture.fixes.add(minute=heard.minute, kc=heard.kc)
    fix.bearings.extend([each for each in heard.bearings if each not in fix.bearings])
    middle = _lay_off(theatre, fix)
    del picture.fixes[:-_MOST_KEPT]
    if middle is None:
        return None
    zone = theatre.board.zone_near(middle[0])
    return Contact(minute=heard.minute, source=f"{_SOURCE}{zone}", zone=zone, at=point(middle[0]))


def rub_out(theatre: Theatre, picture: Picture, heard: Fix) -> Contact | None:
    """Takes these bearings off the chart, with their contact. Returns the contact that the others still make."""
    for contact in [each for each in picture.contacts if each.minute == heard.minute]:
        if contact.source.startswith(_SOURCE):
            picture.contacts.remove(contact)
    for fix in (each for each in picture.fixes if (each.minute, each.kc) == (heard.minute, heard.kc)):
        others = [each for each in fix.bearings if each not in heard.bearings]
        rest = Fix(minute=fix.minute, kc=fix.kc, bearings=others)
        picture.fixes.remove(fix)
        return plot(theatre, picture, rest) if others else None
    return None
