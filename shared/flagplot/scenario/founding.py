"""From a scenario file to the Opening of a campaign."""

from collections.abc import Mapping
from datetime import timedelta

from flagplot.engine.v1.battle_pb2 import BridgeOrder
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.chart_pb2 import Chart
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import KnownMinefield, Picture
from flagplot.engine.v1.setting_pb2 import HouseRule, Region, Setting, Steaming
from flagplot.engine.v1.troops_pb2 import Ashore
from flagplot.engine.v1.world_pb2 import ListeningWatch, Score, World
from flagplot.rules.bunkers import hold_tons
from flagplot.rules.house import HouseTable, house_rules, usual_tables
from flagplot.rules.names import name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.scenario import almanac, army
from flagplot.scenario.cables import cables
from flagplot.scenario.chart_file import ChartFile
from flagplot.scenario.class_list import Register
from flagplot.scenario.faults import Place
from flagplot.scenario.muster import Muster
from flagplot.scenario.opening import Opening
from flagplot.scenario.patrols import fit_out
from flagplot.scenario.scenario_file import ScenarioFile, WeatherEntry
from flagplot.sea.units import TURN_MIN, TURNS_A_DAY

_USUAL_FORCE = {"squall": 6, "storm": 7, "gale": 8}
_TURBINES = (ShipClass.BATTLESHIP, ShipClass.BATTLECRUISER, ShipClass.LIGHT_CRUISER, ShipClass.DESTROYER)


def opening_of(
    name: str, scenario: ScenarioFile, chart_file: ChartFile, chart: Chart, register: Register, place: Place
) -> Opening:
    """Raises ScenarioError with every name that leads nowhere and every part that contradicts another."""
    register = register.adding(scenario, place)
    first, second = musters = [
        Muster(side_id, scenario, chart, chart_file.projection, register, place / "sides" / side_id)
        for side_id in scenario.sides
    ]
    _keep_apart(first, second, place / "sides" / second.side.id)
    weather = _weather(scenario, chart_file, place / "weather")
    tables = _house_rules(scenario, place / "house_rules")
    winding_pct = next(HouseTable(table) for table in tables if table.name == "troops")["winding_pct"]
    roads = army.roads(scenario.roads, chart, [first.side, second.side], winding_pct, place / "roads")
    lines = list(cables(scenario.cables, chart, place / "cables"))
    classes = first.classes | second.classes
    steaming = _steaming(scenario, classes, place / "steaming")
    incidents = [incident for muster in musters for incident in muster.aims.incidents(place / "events")]
    for index, event in enumerate(scenario.events or []):
        (place / "events" / index / "side").pick(event.side or first.side.id, scenario.sides, "side")
    place.stop_if_faulty()

    briefings = first.briefings + second.briefings
    setting = Setting(
        title=scenario.title,
        start=scenario.start.isoformat(timespec="minutes"),
        turns=scenario.turns,
        chart=chart,
        classes=[classes[each] for each in sorted(classes)],
        aircraft=[make for _, make in sorted((first.air_arm.makes | second.air_arm.makes).items())],
        sides=[first.side, second.side],
        regions=_regions(scenario, chart_file),
        house_rules=tables,
        signals=Setting.Signals.Value(scenario.signals.upper()),
        preset=Setting.Preset.Value(scenario.rules.upper()),
        steaming=steaming,
        gales_sink_destroyers=scenario.gales_sink_destroyers,
        wake_turns=scenario.wake_days * TURNS_A_DAY,
        trade_routes=first.trade_routes + second.trade_routes,
        roads=roads,
        cables=lines,
        battles=BattleTerms(
            way=BattleTerms.Way.Value(scenario.battles.fought.upper()),
            **scenario.battles.model_dump(exclude={"fought"}),
        ),
    )
    _hand_over_canals(setting)
    if patrols := first.patrols + second.patrols:
        _fit_out_patrols(setting, scenario, patrols, place / "sides")
    world = World(
        weather=weather,
        fleets=first.fleets + second.fleets,
        posts=first.posts + second.posts,
        seats=first.seats + second.seats,
        watches=[
            ListeningWatch(side=own.side.id, known_kc=[circuit.kc for circuit in enemy.plan.circuits])
            for own, enemy in ((first, second), (second, first))
        ],
        minefields=[field for muster in musters for field, _ in muster.minefields],
        scores=[Score(side=muster.side.id, objectives=muster.objectives) for muster in musters],
        patrols=patrols,
        air_stations=first.air_arm.stations + second.air_arm.stations,
        incidents=incidents,
        shore_batteries=first.batteries + second.batteries,
        ashore=Ashore(troops=first.troops + second.troops) if first.troops or second.troops else None,
    )
    _load_cargoes(world, classes, tables)
    _begin_in_action(world, scenario)
    optional = [seat_id for side in scenario.sides.values() for seat_id, seat in side.seats.items() if seat.optional]
    pictures = _pictures(first, second) + _pictures(second, first)
    return Opening(name, setting, world, pictures, briefings, optional).with_seats(())


def _load_cargoes(world: World, classes: Mapping[str, ShipClass], tables: list[HouseRule]) -> None:
    cargo_pct = next(HouseTable(table) for table in tables if table.name == "fuel")["cargo_pct"]
    for ship in (ship for fleet in world.fleets for ship in fleet.ships):
        ship.cargo_tons = hold_tons(cargo_pct, classes[ship.ship_class])


def _begin_in_action(world: World, scenario: ScenarioFile) -> None:
    if fleets := [each for each in world.fleets if scenario.sides[side_of(each.id)].fleets[name_of(each.id)].in_action]:
        battle = world.battles.add(id=scenario.title, zone=fleets[0].zone, fleets=[fleet.id for fleet in fleets])
        battle.standing.extend(BridgeOrder(fleet=fleet.id, course_deg=fleet.course_deg) for fleet in fleets)


def _keep_apart(first: Muster, second: Muster, place: Place) -> None:
    for key in ("countries", "allies"):
        for country in getattr(second.side, key):
            if country in first.side.countries or country in first.side.allies:
                (place / key).fault(f"{country} is already with {first.side.id}. A country can be on only one side.")
    for briefing in second.briefings:
        if any(briefing.seat == other.seat for other in first.briefings):
            (place / "seats" / briefing.seat).fault(f"{first.side.id} has a seat with this id. Choose another.")


def _steaming(scenario: ScenarioFile, classes: Mapping[str, ShipClass], place: Place) -> Steaming | None:
    if scenario.steaming is None:
        return None
    if scenario.rules == "nw":
        place.fault("NW has its own movement and fuel. Take out either steaming or rules.")

    def picked(key: str, names: list[str]) -> list[str]:
        return sorted((place / key).pick(typed, classes, "class in this scenario") or "" for typed in names)

    given = scenario.steaming.reciprocating
    return Steaming(
        tropical=scenario.steaming.waters == "tropical",
        reciprocating=picked(
            "reciprocating", [n for n in classes if classes[n].type not in _TURBINES] if given is None else given
        ),
        second_line=picked("second_line", scenario.steaming.second_line),
        deck_coal=scenario.steaming.deck_coal,
    )


def _fit_out_patrols(setting: Setting, scenario: ScenarioFile, patrols: list[Patrol], place: Place) -> None:
    theatre = Theatre(setting.SerializeToString())
    for patrol in patrols:
        side, name = side_of(patrol.id), name_of(patrol.id)
        fit_out(theatre, patrol, scenario.sides[side].patrols[name], place / side / "patrols" / name)
    place.stop_if_faulty()


def _hand_over_canals(setting: Setting) -> None:
    holders = {country: side.id for side in setting.sides for country in (*side.countries, *side.allies)}
    for zone in setting.chart.zones:
        zone.canal_of = holders.get(zone.canal_of, zone.canal_of)


def _weather(scenario: ScenarioFile, chart: ChartFile, place: Place) -> list[Weather]:
    given = {(place / typed).pick(typed, chart.regions, "region"): entry for typed, entry in scenario.weather.items()}
    entries = {region: given.get(region, WeatherEntry()) for region in chart.regions}
    return [
        Weather(
            region=region,
            state=Weather.State.Value(entry.state.upper()),
            visibility_yd=entry.visibility_yd or 0,
            wind_from_deg=entry.wind_from_deg % 360,
            wind_force=_USUAL_FORCE.get(entry.state, 3) if entry.wind_force is None else entry.wind_force,
        )
        for region, entry in entries.items()
    ]


def _house_rules(scenario: ScenarioFile, place: Place) -> list[HouseRule]:
    changes: dict[str, dict[str, float]] = {"gunnery": {"battle_scale": float(scenario.gunnery == "battle")}}
    for typed_table, figures in scenario.house_rules.items():
        table = (place / typed_table).pick(typed_table, usual_tables(), "house rule")
        if table is None:
            continue
        usual = usual_tables()[table].figures
        for typed, value in figures.items():
            here = place / typed_table / typed
            if figure := here.pick(typed, usual, f"figure in {table}"):
                least, most = usual[figure].least, usual[figure].most
                if not least <= value <= most:
                    here.fault(f"{value:g} is out of bounds. Give a figure from {least:g} to {most:g}.")
                changes.setdefault(table, {})[figure] = value
    return house_rules(changes)


def _regions(scenario: ScenarioFile, chart: ChartFile) -> list[Region]:
    zone_hours = round(next(iter(chart.regions.values())).at.lon_deg / 15)
    ahead_of_gmt = timedelta(hours=zone_hours if scenario.hours_ahead_of_gmt is None else scenario.hours_ahead_of_gmt)
    return [
        Region(
            name=name,
            days=almanac.days(region.at, scenario.start, scenario.turns * TURN_MIN, ahead_of_gmt),
            storminess_pct=region.storminess_pct,
        )
        for name, region in chart.regions.items()
    ]


def _pictures(own: Muster, enemy: Muster) -> list[Picture]:
    """Each side is listed once and in sorted order, which says nothing of how many fields it has or which is older."""
    known = {(field.side.first, field.side.second, True): field.side for field, _ in own.minefields}
    known |= {(field.side.first, field.side.second, False): field.side for field, told in enemy.minefields if told}
    minefields = [
        KnownMinefield(side=known[key], own=key[2], source="own records" if key[2] else "intelligence")
        for key in sorted(known)
    ]
    stations = [fleet.id for fleet in own.fleets] + [post.id for post in own.posts]
    ashore = Ashore(troops=own.troops) if own.troops else None
    return [
        Picture(station=station, ashore=ashore, minefields=minefields, plan=own.plan, posts=own.posts)
        for station in stations
    ]
