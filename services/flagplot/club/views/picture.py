"""What a seat believes."""

from collections.abc import Collection

from flagplot.api.v1 import picture_pb2 as api
from flagplot.club.views.aircraft import air_arm_view
from flagplot.club.views.chart import zone_side
from flagplot.club.views.claims import credits
from flagplot.club.views.fleets import fleet_view
from flagplot.club.views.latitude import abilities, entitlement, raids_left
from flagplot.club.views.patrols import patrol_view
from flagplot.club.views.signals import circuits_view, fix_view
from flagplot.club.views.troops import believed_ashore
from flagplot.club.views.words import game_time, point, word
from flagplot.engine.v1.contact_pb2 import Contact, Loss
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.picture_pb2 import Briefing, Force, Picture
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules import light
from flagplot.rules.names import name_of, side_of, silhouette_name, strength, type_name
from flagplot.rules.seaway import sea_of
from flagplot.rules.theatre import Theatre
from flagplot.rules.weather import describe


def picture_view(
    theatre: Theatre, briefing: Briefing, picture: Picture, window: Window | None, stations: Collection[str]
) -> api.Picture:
    """`window` is the seat's, if it is open."""
    own = side_of(picture.station)
    enemy = theatre.enemy_of(own)
    chief = any(each.chief for each in picture.commanders if each.seat == briefing.seat)
    return api.Picture(
        time=game_time(theatre, picture.minute),
        station=name_of(picture.station),
        fleets=[_force(theatre, picture, window, force, briefing.seat) for force in picture.forces],
        contacts=[
            contact_view(theatre, contact, picture.minute)
            for contact in sorted(picture.contacts, key=lambda contact: (-contact.minute, contact.number))
        ],
        minefields=[
            api.Minefield(line=zone_side(field.side), side=own if field.own else enemy, source=field.source)
            for field in picture.minefields
        ],
        weather=[weather_view(theatre, weather, picture.minute) for weather in picture.weather],
        losses=[loss_view(theatre, loss, own) for loss in picture.losses],
        claims=[loss_view(theatre, loss, enemy) for loss in picture.claims],
        signal_stations=map(name_of, stations),
        patrols=[patrol_view(theatre, patrol, chief or patrol.seat == briefing.seat) for patrol in picture.patrols],
        ashore=believed_ashore(theatre, picture, lambda seat: chief or seat == briefing.seat),
        air=air_arm_view(theatre, picture, lambda seat: chief or seat == briefing.seat),
        credits=credits(theatre, briefing, picture),
        raids_left=raids_left(theatre, picture),
        circuits=circuits_view(picture.plan) if theatre.setting.signals == Setting.TIMED else None,
        fixes=[fix_view(theatre, fix) for fix in sorted(picture.fixes, key=lambda fix: -fix.minute)],
    )


def _force(theatre: Theatre, picture: Picture, window: Window | None, force: Force, seat: str) -> api.Fleet:
    fleet = fleet_view(theatre, force.fleet, force.reported_minute)
    fleet.MergeFrom(abilities(theatre, picture, force.fleet))
    fleet.commander = next((each.title for each in picture.commanders if each.seat == force.fleet.seat != seat), "")
    if window:
        fleet.MergeFrom(entitlement(window, force.fleet))
    if force.overdue_minute:
        fleet.overdue_since.CopyFrom(game_time(theatre, force.overdue_minute))
    return fleet


def weather_view(theatre: Theatre, weather: Weather, minute: int) -> api.Weather:
    region = theatre.regions[weather.region]
    day = light.day_of(region, minute)
    return api.Weather(
        region=weather.region,
        state=word(Weather.State, weather.state),
        wind_from_deg=weather.wind_from_deg,
        wind_force=weather.wind_force,
        sea=sea_of(weather).name.lower(),
        visibility_yd=weather.visibility_yd,
        summary=describe(weather),
        light=light.light_name(region, minute),
        moonlit=not light.is_day(region, minute) and light.is_moonlit(region, minute),
        sunrise=game_time(theatre, day.sunrise_minute),
        sunset=game_time(theatre, day.sunset_minute),
    )


def contact_view(theatre: Theatre, contact: Contact, minute: int) -> api.Contact:
    return api.Contact(
        number=contact.number,
        seen=game_time(theatre, contact.minute),
        age_min=minute - contact.minute,
        source=contact.source,
        zone=contact.zone,
        at=point(contact.at),
        course_deg=contact.course_deg if contact.HasField("course_deg") else None,
        strength=strength(contact.groups),
        groups=[
            api.Contact.Group(
                type=silhouette_name(group.silhouette),
                count=group.count,
                estimated=group.estimated,
                taken_for=type_name(group.taken_for) if group.taken_for else "",
            )
            for group in contact.groups
        ],
    )


def loss_view(theatre: Theatre, loss: Loss, side: str) -> api.Loss:
    return api.Loss(
        ship=name_of(loss.ship),
        side=side,
        type=silhouette_name(loss.silhouette),
        time=game_time(theatre, loss.minute),
        zone=loss.zone,
    )
