"""The Strait, with an island of Red's in it: the port Quay, and the towns Cove and Cape."""

from tests.campaign.game import CHART, Game, fleet, scenario

ISLAND = {
    **CHART,
    "coasts": {**CHART["coasts"], "Redland": "A12 C12 E12 C4 C5"},
    "ports": {
        **CHART["ports"],
        "Quay": {"country": "Redland", "zone": "C4"},
        "Cove": {"kind": "town", "country": "Redland", "zone": "C4"},
        "Cape": {"kind": "town", "country": "Redland", "zone": "C5"},
    },
}
ROADS = [{"between": "Cove, Quay", "miles": 6}, {"between": ["Cape", "Quay"], "miles": 12}]


def island(men=6_000, garrison=1_200, blue=None, red=None, blue_side=None, red_side=None, quay=None, **more):
    """Blue's Convoy, with the Marines, and his Guns lie off Quay at 0800."""
    blue = blue or {"Convoy": fleet("C4", Transport="One, Two, Three, Four"), "Guns": fleet("C4", Battleship="Ajax")}
    chart = {**ISLAND, "ports": {**ISLAND["ports"], "Quay": {**ISLAND["ports"]["Quay"], **(quay or {})}}}
    held = {"troops": {"Garrison": {"at": "Quay", "men": garrison}}} if garrison else {}
    blue_side = {"troops": {"Marines": {"aboard": "Convoy", "men": men}}, **(blue_side or {})}
    return scenario(blue, red, blue_side, {**held, **(red_side or {})}, **{"chart": chart, "roads": ROADS, **more})


def troops(game, name):
    return next(each for each in game.world.ashore.troops if each.id.endswith(f"/{name}"))


def ashore_at(place, text, **options):
    """A game that begins with the Marines already there."""

    def land(world):
        marines = world.ashore.troops[0]
        marines.men, marines.men_afloat, marines.place = marines.men_afloat, 0, place
        for ship in (ship for each in world.fleets for ship in each.ships):
            del ship.embarked[:]

    game = Game(text, prepare=land, **options)
    game.picture().ashore.troops[0].CopyFrom(game.world.ashore.troops[0])
    return game


def owner(game, place, seat=None):
    """In truth, or as a seat believes."""
    return game.theatre.as_held((game.picture(seat) if seat else game.world).ashore.captures).owner_of(place)
