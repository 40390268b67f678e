"""The rules that a commander should know before he plots, in words. Only a side's own codebreaking is a secret."""

from collections.abc import Collection, Iterator

from flagplot.api.v1.briefing_pb2 import Notice
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.setting_pb2 import Setting, Side
from flagplot.engine.v1.signals_pb2 import Cable
from flagplot.rules import gas
from flagplot.rules.fuel import CRITICAL_POINTS, FAST_BURN
from flagplot.rules.names import counted, listed
from flagplot.rules.organisation import RESTED_TURNS
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import TURNS_A_MONTH, nearest

_EXAMPLE_TONS = 20_000


def victory_words(theatre: Theatre) -> str:
    house = theatre.house["victory"]
    tons, merchant = house.whole("tons_a_point"), theatre.house["missions"].whole("merchant_points")
    terms = {
        f"Sinking an enemy ship earns a point for every {tons:,} tons, so one of {_EXAMPLE_TONS:,} tons is worth "
        f"{nearest(_EXAMPLE_TONS / tons):,}.": True,
        f"A ship that is still damaged at the end earns {house['damage_value_pct']:g}% of that, in proportion to her "
        "damage.": house["damage_value_pct"],
        f"Each merchant ship sunk on a trade route earns {counted(merchant, 'point')}.": theatre.setting.trade_routes,
        "Each side also scores for its own objectives, which the other is not told.": True,
        f"A lead of {counted(house.whole('winning_margin'), 'point')} wins, and any less is a draw.": True,
        "Until the end a commander sees only his own claims.": True,
    }
    return " ".join(term for term, applies in terms.items() if applies)


def notices(theatre: Theatre, sides: Collection[str]) -> list[Notice]:
    """For a reader who may know the secrets of these sides."""
    preset = _naval_warfare(theatre) if theatre.setting.preset == Setting.NW else _club_rules(theatre, sides)
    return [Notice(title=title, text=text) for title, text in [*preset, *_under_either(theatre)]]


def _club_rules(theatre: Theatre, sides: Collection[str]) -> Iterator[tuple[str, str]]:
    replotting = (
        "An order can go to any fleet, but every signal takes time to arrive (NWC E-16)."
        if theatre.setting.signals == Setting.TIMED
        else "A fleet at sea keeps its plot until news lets you change it (NCC 4.2). One in port can have a new plot "
        f"after {RESTED_TURNS} turns there (NCC 4.25)."
    )
    yield "Rules", f"This campaign is played by the club's campaign rules (NCC). {replotting}"
    if not theatre.setting.HasField("steaming"):
        yield "Fuel", f"Two zones a turn burn fuel {FAST_BURN} times as fast as one (NCC 1.1)."
    yield (
        "Intercepts",
        "The enemy may take bearings of any fleet that uses wireless, and anyone can read plain language (NWC D-33, "
        "E-13). You are not told. Nor would you be if he could read your ciphers (NCC 4.25)."
        if theatre.setting.signals == Setting.TIMED
        else "A fleet with a leader that changes its plot at sea makes a signal. The enemy usually hears it and learns "
        "the zone, and you are not told (NCC 4.22). Nor would you be if he could read your ciphers (NCC 4.25).",
    )
    for side in (side for side in theatre.setting.sides if side.id in sides):
        if side.HasField("reads_ciphers_minute") and side.reads_ciphers_minute < theatre.last_minute:
            yield "Room 40" if "Britain" in side.countries else "Ciphers", _ciphers(theatre, side)


def _ciphers(theatre: Theatre, side: Side) -> str:
    since = f" from {theatre.date_and_time(side.reads_ciphers_minute)}" if side.reads_ciphers_minute > 0 else ""
    return (
        f"{side.name} reads the ciphers of {theatre.sides[theatre.enemy_of(side.id)].name}{since}. Five sailings in "
        "six are known to it within eight hours, with the flagship, the leaders and the mission, but not the route "
        "(NCC 4.25)."
    )


def _naval_warfare(theatre: Theatre) -> Iterator[tuple[str, str]]:
    yield "Rules", "This campaign is played by Naval Warfare (NW). Each commander may give orders every turn."
    yield (
        "Endurance",
        "Each zone after the first in a turn costs a ship one endurance point, and a battle two. At "
        f"{CRITICAL_POINTS} she can make only {theatre.house['fuel']['critical_speed_kt']:g} knots (NW Fuel).",
    )
    yield (
        "Wireless",
        "The zone of every message is announced to both sides at the end of the turn. A signal must fit on a card of "
        f"{theatre.house['naval_warfare'].whole('card_characters')} characters (NW Messages).",
    )


def _cable(cable: Cable) -> str:
    return (
        f"The line from {cable.port} runs through {listed(cable.through)}."
        if cable.through
        else f"{cable.port} has no line."
    )


def _battles(terms: BattleTerms) -> str:
    automatic = "Captains fight by your standing orders and battle orders."
    size = f"{terms.least_ships} ships or more, counting your own and the enemy's in sight"
    size = f"an action of {size}" if terms.least_ships > 2 else "any action"
    allowed = f", and allows {counted(terms.stop_minutes, 'minute')} after the first" if terms.stop_minutes else ""
    stops = f"A played battle stops for you up to {counted(terms.most_stops, 'time')}{allowed}."
    if terms.way == BattleTerms.PLAYED:
        return f"You are called to the bridge for {size}. {stops}"
    if terms.way == BattleTerms.ASK:
        return f"{automatic} The umpire may have {size} played, or fought on a table (NCC 7.3). {stops}"
    return automatic


def _under_either(theatre: Theatre) -> Iterator[tuple[str, str]]:
    setting, nw = theatre.setting, theatre.setting.preset == Setting.NW
    if setting.HasField("steaming"):
        yield (
            "Steaming",
            "Speed and fuel follow the War College's rules (NWC C-1 to C-117). Head seas and foul bottoms slow a ship, "
            "steam takes time to raise, and engines that are driven hard may break down.",
        )
    if setting.signals == Setting.TIMED:
        yield (
            "Signals",
            "Commanders talk freely only before play begins, in one fleet or in one harbour. A fleet keeps to its old "
            "orders until new ones reach it, and only a receipt tells you that they have (NWC B-4, E-5).",
        )
    if any(theatre.house["reports"][each] for each in ("drift_nm", "mistaken_pct", "count_error_pct")):
        yield (
            "Reports",
            "A report may mistake a ship that was not recognised, and give only an estimate of numbers. Its positions "
            f"may be out by up to {theatre.house['reports']['most_drift_nm']:g} miles (house rule).",
        )
    if setting.signals == Setting.TIMED and setting.cables:
        yield "Cables", f"{' '.join(map(_cable, setting.cables))} No line may pass through enemy hands (NWC E-17(a))."
    if gas.in_force(theatre):
        yield (
            "Gas",
            "Gas is allowed, and captains use it unless told to withhold it. A gassed ship shoots, signals and handles "
            "planes more slowly, and a coal burner loses speed, for up to six hours (NWC K-10, K-13).",
        )
    yield "Battles", _battles(setting.battles)
    aborting = "" if nw else " It lets any mission be given up (NCC 4.23)."
    yield "Bad weather", f"A squall, storm or gale is announced to both sides wherever they have fleets.{aborting}"
    if setting.gales_sink_destroyers:
        odds = "one ship of destroyer size in 10" if nw else "one destroyer in 36"
        yield "Gales", f"At sea, a gale sinks {odds} every turn ({'NW Weather' if nw else 'NCC 11.73'})."
    if setting.turns > TURNS_A_MONTH:
        yield (
            "Each month",
            "An event outside the theatre may take ships away, stop the dockyards or set a new objective. Only the "
            "side that it befalls is told (NCC 4.24). Ships that have been much at sea may need a refit (NCC 20.1).",
        )
