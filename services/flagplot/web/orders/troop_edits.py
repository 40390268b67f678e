"""What the buttons beside a body of troops do to its line."""

from flagplot.api.v1.picture_pb2 import Picture
from flagplot.web.orders import sheet

HOLD = "hold"


def edited(text: str, picture: Picture, name_and_errand: str) -> str:
    """An errand is added to those that are drafted. With none, the line is rubbed out."""
    name, _, errand = name_and_errand.partition(":")
    if all(troops.name != name for troops in picture.ashore.troops):
        return text
    drafted = sheet.under(text, name)
    follows = errand not in ("", HOLD) and sheet.folded(drafted) not in ("", HOLD)
    return sheet.rewritten(text, name, f"{drafted}, {errand}" if follows else errand)
