"""Pairs of campaigns that differ only in what Blue cannot know.

In the west, Blue's Scouts meet Red's Picket, just alike in both. All that differs lies in the east.
"""

import random
from dataclasses import dataclass, replace

from tests.air.air_game import AIRCRAFT, SURE, station
from tests.campaign.game import ALWAYS_MEET, CLASSES, fleet, scenario

RULES = {
    "ncc timed": {"signals": "timed"},
    "ncc shared": {},
    "nw timed": {"rules": "nw", "signals": "timed"},
    "nw shared": {"rules": "nw"},
}
# Names that Blue is never told. Every method and page is asked about them.
HIDDEN_NAMES = ["Phantom", "Wraith 1", "red"]
_FAR_ZONES = ["B9", "B10", "C9", "C10", "D9", "D10", "E10"]
_FAR_SIDES = ["E7/E8", "F7/F8", "B7/B8", "A9/A10", "F10/F11"]
_MAKE_UPS = ["Battleship", "Battlecruiser", "Cruiser", "Destroyer", "Minelayer"]


@dataclass(frozen=True)
class Secrets:
    # The unseen fleet.
    make_up: tuple[str, ...]
    sails_after: int
    route: str
    minefields: str
    # A Red ship that lies in wait for Blue's Mute, which has no wireless. Without it, aircraft bomb her.
    ambush: bool
    signals: int
    wake_turns: int
    ready_first: bool
    asks_for_time: bool
    # Red's aircraft, submarines and troops.
    planes: int
    search: str
    boats: int
    patrol: str
    garrison: int
    marches: bool
    # What Blue does meet.
    picket: str = "Emden"


@dataclass(frozen=True)
class Twins:
    rules: str
    seed: int
    # Whether the seat that is watched is a subordinate afloat, and not the chief ashore.
    afloat: bool

    @property
    def seat(self):
        return "scouts" if self.afloat else "blue"

    @property
    def timed(self):
        """Only then can a side have a battle that its own commanders know nothing of."""
        return "signals" in RULES[self.rules]

    def secrets(self):
        """Two sets that differ in every respect."""
        dice = random.Random(f"{self.rules} {self.seed}")
        make_ups = dice.sample(_MAKE_UPS, 2), dice.sample(range(1, 6), 2)
        either = {
            "make_up": [(kind, *dice.choices(_MAKE_UPS, k=count)) for kind, count in zip(*make_ups, strict=True)],
            "sails_after": dice.sample([1, 2, 3], 2),
            "route": dice.sample(_FAR_ZONES, 2),
            "minefields": [" ".join(dice.sample(_FAR_SIDES, count)) for count in dice.sample([1, 2, 3], 2)],
            "ambush": dice.sample([False, self.timed], 2),
            "signals": dice.sample([1, 6, 11], 2),
            "wake_turns": dice.sample([1, 9], 2),
            "ready_first": dice.sample([False, True], 2),
            "asks_for_time": dice.sample([False, True], 2),
            "planes": dice.sample([1, 2, 4], 2),
            "search": dice.sample(["A10", "B10", "C10"], 2),
            "boats": dice.sample([1, 2, 3], 2),
            "patrol": dice.sample(_FAR_ZONES, 2),
            "garrison": dice.sample([500, 2_000, 6_000], 2),
            "marches": dice.sample([False, True], 2),
        }
        return [Secrets(**dict(zip(either, values, strict=True))) for values in zip(*either.values(), strict=True)]

    def visibly_different(self):
        first, _ = self.secrets()
        return first, replace(first, picket="Emden, Dresden")

    def scenario(self, secrets):
        phantom = {kind: [] for kind in secrets.make_up}
        for number, kind in enumerate(secrets.make_up, 1):
            phantom[kind].append(f"Wraith {number}")
        blue = {
            "Scouts": fleet("C3", Cruiser="Ajax, Leander", leader="Commodore Nord"),
            "Line": fleet("Westhaven", Battleship="Orion"),
            "Mute": {"zone": "G9", "divisions": {"Mute": {"Deaf": "Silent"}}, "standing": {"run_at_odds_pct": 0}},
        }
        red = {
            "Picket": fleet("C5", Cruiser=secrets.picket, standing={"stance": "avoid"}),
            "Phantom": fleet("Easthaven", **phantom),
            "Deep": {"zone": secrets.search, "divisions": {"Deep": {"U19": "U-1"}}},
            "Coaster": fleet("B11", Cruiser="Guardship"),
            "Lurker": {"zone": "G10", "divisions": {"Lurker": {"Deaf": "Lurker"}}, "standing": {"run_at_odds_pct": 0}},
        }
        seats = {
            "blue": {"title": "The Admiralty", "post": {"name": "Admiralty", "port": "Westhaven"}},
            "scouts": {"title": "The Commodore", "aboard": "Scouts", "commands": "Scouts"},
        }
        blue_side = {
            "seats": seats,
            "objectives": [{"sink": "battleship", "points": 10}],
            "patrols": {"Boats": {"zone": "A3", "class": "E"}},
            "troops": {"Militia": {"at": "Westhaven", "men": 1_000}},
            **station(Floats=("Scout", 2)),
        }
        red_side = {
            "patrols": {"Lurking Boats": {"zone": secrets.patrol, "boats": secrets.boats, "class": "U19"}},
            "troops": {"Shades": {"at": "Easthaven", "men": secrets.garrison}},
            **station("Easthaven", Ghosts=("Floatplane", secrets.planes), Furies=("Diver", 9)),
            "minefields": [{"sides": secrets.minefields, "mines": 500}],
            "circuits": {"Fleet": {"kc": 500}, "Home": {"kc": 700, "stations": "Admiralty, Coaster"}},
        }
        return scenario(
            blue,
            red,
            blue_side,
            red_side,
            house={"contact": ALWAYS_MEET, "air_search": SURE, "reports": {}},
            classes={**CLASSES, "Deaf": {"like": "Laforey", "wireless_nm": 0}},
            aircraft=AIRCRAFT,
            roads=[{"between": ["Easthaven", "Eastcliff"], "miles": 12}],
            start="1915-06-21 04:00",
            **RULES[self.rules],
        )

    def red_orders(self, secrets, window):
        lines = [f"Wake: {secrets.wake_turns} turns", f"Memorandum: {secrets.route}"]
        if window == 1:
            lines += [
                "Picket: C4, wait 1, C8, wait 9",
                # As a relay, she would change the hour of the Picket's reports, which Blue does overhear.
                f"Phantom: wait {secrets.sails_after}, {secrets.route}, wait 9, wireless silence",
                "Coaster: wait 20",
                "Deep: wait 20, wireless silence",
                f"Ghosts: search {secrets.search}, all planes",
                f"Furies: {'strike G9' if self.timed and not secrets.ambush else 'stand down'}",
                f"Shades: {'march to Eastcliff' if secrets.marches else 'hold'}",
                f"Lurker: {'G9, ' * secrets.ambush}wait 20, wireless silence",
            ]
        return "\n".join([*lines, *["Signal Coaster: Keep a good lookout"] * secrets.signals])

    def blue_orders(self, seat, window):
        chiefs = "Line: C3, wait 9\nMute: wait 20\nFloats: search C4"
        first = {"blue": chiefs, "scouts": "Scouts: C4, wait 9, shadow"}[seat]
        other = "Scouts" if seat == "blue" else "Admiralty"
        return "\n".join(
            [first * (window == 1), f"Signal {other}: Report your state", "Wake: 3 turns", "Wake for: contacts"]
        )
