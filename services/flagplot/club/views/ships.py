"""A ship's card."""

import math

from flagplot.api.v1 import picture_pb2 as api
from flagplot.club.views.submarines import submarine_view
from flagplot.club.views.words import word
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules import condition
from flagplot.rules.aviation import planes_words
from flagplot.rules.bunkers import SUPPLIES
from flagplot.rules.deck.stowage import deck_words
from flagplot.rules.diving import depth_charges_aboard, is_submarine
from flagplot.rules.fuel import endurance_points
from flagplot.rules.gas import AGENT_NAMES
from flagplot.rules.names import counted, name_of, type_name
from flagplot.rules.repairs import days_to_repair
from flagplot.rules.steaming import fouling_pct
from flagplot.rules.theatre import Theatre
from flagplot.sea.units import TURNS_A_DAY, TURNS_A_MONTH


def ship_view(theatre: Theatre, fleet: Fleet, ship: Ship) -> api.Ship:
    setting, built, room = theatre.setting, theatre.class_of(ship), ship.engine_room
    card = _card(ship, built)
    if upkeep := _absence(fleet, ship) or _repairs(theatre, fleet, ship):
        card.upkeep.CopyFrom(upkeep)
    if (masking := ship.gas.masking).agent:
        card.defects.append(f"masked against {AGENT_NAMES[masking.agent]} until {theatre.hhmm(masking.clear_minute)}")
    if built.type == ShipClass.TRANSPORT or built.type in SUPPLIES:
        card.cargo_tons = ship.cargo_tons
    card.squadrons.extend(
        f"{name_of(each.id)}: {planes_words(theatre.aircraft[each.aircraft], each.planes)}" for each in ship.squadrons
    )
    card.defects.extend(filter(None, [deck_words(theatre, ship)]))
    if setting.preset == Setting.NW:
        card.endurance_points = endurance_points(ship, built)
    if setting.HasField("steaming"):
        under_way = room.turns_under_way / max(1, room.turns_afloat)
        card.fouling_pct = fouling_pct(room.turns_afloat / TURNS_A_MONTH, under_way, setting.steaming.tropical)
        card.breakdown_min = room.broken_min
    return card


def _absence(fleet: Fleet, ship: Ship) -> api.Upkeep | None:
    if not ship.upkeep.absent_turns:
        return None
    days, why = math.ceil(ship.upkeep.absent_turns / TURNS_A_DAY), ship.upkeep.absence
    return api.Upkeep(
        state="refitting" if why == "refitting" else "away",
        days_left=days,
        words=f"{why} for {counted(days, 'day')}{' more' if fleet.port else ' once she is in port'}",
    )


def _repairs(theatre: Theatre, fleet: Fleet, ship: Ship) -> api.Upkeep | None:
    if not (ship.upkeep.queued and fleet.port):
        return None
    days = days_to_repair(theatre, ship)
    if ship.upkeep.turns_in_hand:
        return api.Upkeep(state="in hand", days_left=days, words=f"in hand, with {counted(days, 'day')} of work left")
    words = f"queued for a berth, with {counted(days, 'day')} of work to do"
    return api.Upkeep(state="queued", days_left=days, words=words, awaits_berth=True)


def _card(ship: Ship, built: ShipClass) -> api.Ship:
    defects = {
        "port shafts wrecked": ship.injuries.port_shaft,
        "starboard shafts wrecked": ship.injuries.starboard_shaft,
        "rudder wrecked": ship.injuries.rudder,
    }
    return api.Ship(
        name=name_of(ship.id),
        division=ship.division,
        ship_class=built.name,
        type=type_name(built.type),
        tons=built.tons,
        design_speed_kt=built.speed_kt,
        speed_kt=condition.max_speed_kt(ship, built),
        belt_in=built.belt_in,
        deck_in=built.deck_in,
        life_hits=built.life_millihits / 1_000,
        damage_pct=condition.damage_pct(ship, built),
        above_water_pct=condition.above_water_pct(ship, built),
        under_water_pct=condition.under_water_pct(ship, built),
        defects=[defect for defect, suffered in defects.items() if suffered],
        fuel=word(ShipClass.Fuel, built.fuel),
        fuel_pct=condition.fuel_pct(ship, built),
        batteries=[
            api.Battery(
                gun=battery.gun.name,
                guns=battery.guns,
                broadside=battery.broadside,
                calibre_in=battery.gun.calibre_in,
                range_yd=battery.gun.range_yd,
                rounds=rounds,
                outfit=battery.rounds,
            )
            for battery, rounds in zip(built.batteries, ship.rounds, strict=True)
        ],
        torpedo=built.tubes.torpedo.name,
        tubes=built.tubes.tubes,
        torpedoes=ship.torpedoes,
        mines=ship.mines,
        submarine=submarine_view(ship, built) if is_submarine(built) else None,
        depth_charges=depth_charges_aboard(ship, built) if built.depth_charges else None,
        hydrophones=built.hydrophones,
        source=built.source,
    )
