"""A ruling as the umpire typed it, checked against the World and put into the engine's terms."""

import re
from collections.abc import Iterable, Sequence

from flagplot.api.v1.umpiring_pb2 import MakeRulingRequest
from flagplot.club import limits
from flagplot.club.denials import Invalid, Untimely
from flagplot.club.game import Game, briefing_for, theatre_of
from flagplot.club.ports import Club
from flagplot.club.views.words import vocabulary
from flagplot.engine.v1.eventlog_pb2 import ListUnreleasedRequest, ListUnreleasedResponse
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.names import did_you_mean, folded, id_of, listed, name_of, named, side_of

_REPORT_CHARS, _MOST_SHIPS, _FARTHEST_YD = 2_000, 50, 60_000
# Orders could not name a fleet or a ship that had one of these in its name.
_PUNCTUATION = re.compile("[/:,]")


def report_id(stored: ListUnreleasedResponse.Stored) -> str:
    return f"{stored.seq}.{stored.position}"


def _one_of(typed: str, known: Iterable[str], what: str) -> str:
    typed, names = limits.line(typed, f"the {what}"), list(known)
    if found := named(typed, names):
        return found
    hint = did_you_mean(typed, names) or f" Choose {listed(names, 'or')}." * (0 < len(names) < 9)
    raise Invalid((f'There is no {what} "{typed}".' if typed else f"Name the {what}.") + hint)


def _id_among(typed: str, ids: Sequence[str], what: str) -> str:
    if typed in ids:
        return typed
    name = _one_of(typed, map(name_of, ids), what)
    meant = [each for each in ids if name_of(each) == name]
    if len(meant) > 1:
        raise Invalid(f"Both sides have a {what} called {name}. Write {listed(meant, 'or')}.")
    return meant[0]


def _new_id(typed: str, side: str, taken: Iterable[str], what: str) -> str:
    name = " ".join(limits.line(typed, f"the {what}'s name", 60).split())
    if not folded(name) or _PUNCTUATION.search(name):
        raise Invalid(f"Give the {what} a name, with no comma, colon or slash in it.")
    if named(name, (name_of(each) for each in taken if side_of(each) == side)):
        raise Invalid(f"That side already has something called {name}. Give the {what} another name.")
    return id_of(side, name)


class Clerk:
    def __init__(self, club: Club, game: Game, world: World) -> None:
        self._club, self._game, self._theatre, self._world = club, game, theatre_of(club, game), world
        self._fleet_of = {ship.id: fleet.id for fleet in world.fleets for ship in fleet.ships}

    def ruling(self, request: MakeRulingRequest) -> Ruling:
        if not (act := request.WhichOneof("act")):
            raise Invalid("Say what is ruled.")
        ruling: Ruling = getattr(self, f"_{act}")(getattr(request, act))
        if request.quietly:
            ruling.ClearField("tell_side")
        return ruling

    def _weather(self, given: MakeRulingRequest.SetWeather) -> Ruling:
        regions = {each.region: each for each in self._world.weather}
        region = _one_of(given.region or next(iter(regions)) * (len(regions) == 1), regions, "region")
        wind_from_deg = given.wind_from_deg if given.HasField("wind_from_deg") else regions[region].wind_from_deg
        weather = Weather(
            region=region,
            state=Weather.State.Value(_one_of(given.state, vocabulary(Weather.State), "kind of weather").upper()),
            wind_from_deg=limits.within(wind_from_deg, "the wind's bearing", 360),
            wind_force=limits.within(given.wind_force, "the wind's force", 12),
            visibility_yd=limits.within(given.visibility_yd, "the visibility", _FARTHEST_YD),
        )
        return Ruling(weather=weather)

    def _move(self, given: MakeRulingRequest.MoveFleet) -> Ruling:
        fleet = self._fleet(given.fleet)
        return Ruling(move=self._place(fleet, given.to), tell_side=side_of(fleet))

    def _damage(self, given: MakeRulingRequest.SetDamage) -> Ruling:
        ships = self._ships(given.ships)
        if len(set(map(side_of, ships))) > 1:
            raise Invalid("Rule on one side's ships at a time.")
        if not given.HasField("damage_pct"):
            raise Invalid("Say what the damage is to be, from 0 for a full repair to 100 for sunk.")
        damage = Ruling.Damage(ships=ships, damage_pct=limits.within(given.damage_pct, "the damage", 100))
        return Ruling(damage=damage, tell_side=side_of(ships[0]))

    def _add(self, given: MakeRulingRequest.AddShips) -> Ruling:
        world, briefing = self._world, briefing_for(self._game.charter.briefings, given.seat)
        side, ship_class = side_of(briefing.station), _one_of(given.ship_class, self._theatre.classes, "class")
        if not 0 < len(given.ships) <= _MOST_SHIPS:
            raise Invalid(f"Name from 1 to {_MOST_SHIPS} ships.")
        if known := named(given.fleet, (name_of(each.id) for each in world.fleets if side_of(each.id) == side)):
            if given.at.strip():
                raise Invalid(f"The ships would join {known} where it is. Give no place, or name a new fleet.")
            place = Ruling.Move(fleet=id_of(side, known))
        else:
            stations = [*(e.id for e in world.posts), *(e.id for e in world.patrols), *(e.station for e in world.seats)]
            stations += [troops.id for troops in world.ashore.troops]
            place = self._place(_new_id(given.fleet, side, stations, "fleet"), given.at)
        add = Ruling.Add(place=place, seat=briefing.seat, ship_class=ship_class)
        for typed in given.ships:
            add.ships.append(
                _new_id(typed, side, [*self._fleet_of, *(w.ship for w in world.wrecks), *add.ships], "ship")
            )
        return Ruling(add=add, tell_side=side)

    def _remove(self, given: MakeRulingRequest.RemoveShips) -> Ruling:
        if bool(given.fleet) == bool(given.ships):
            raise Invalid("Name either a whole fleet or some of its ships.")
        ships = self._ships(given.ships) if given.ships else []
        fleet, *others = {self._fleet_of[ship] for ship in ships} or [self._fleet(given.fleet)]
        if others:
            raise Invalid("Remove one fleet's ships at a time.")
        return Ruling(remove=Ruling.Remove(fleet=fleet, ships=ships), tell_side=side_of(fleet))

    def _contact(self, given: MakeRulingRequest.SettleContact) -> Ruling:
        first, second = self._fleet(given.fleet), self._fleet(given.enemy)
        if side_of(first) == side_of(second):
            raise Invalid("A contact is between enemies. Choose a fleet of each side.")
        way = Ruling.Contact.Way.Value(_one_of(given.way, vocabulary(Ruling.Contact.Way), "way to settle it").upper())
        return Ruling(contact=Ruling.Contact(first=first, second=second, way=way), tell_side=side_of(first))

    def _write(self, given: MakeRulingRequest.WriteReport) -> Ruling:
        seats, text = dict.fromkeys(map(self._seat, given.seats)), self._words(given.text)
        if not (seats and text):
            raise Invalid("A report needs some words, and a seat to read them.")
        return Ruling(write=Ruling.Write(seats=seats, text=text))

    def _amend(self, given: MakeRulingRequest.AmendReport) -> Ruling:
        waiting = self._club.log.ListUnreleased(ListUnreleasedRequest(campaign=self._game.campaign.id)).reports
        for stored in (each for each in waiting if report_id(each) == given.id):
            text = self._words(given.text)
            return Ruling(amend=Ruling.Amend(seq=stored.seq, position=stored.position, report=stored.report, text=text))
        raise Untimely("That report is not waiting: it has been released, or amended already.")

    def _incident(self, number: int) -> Ruling:
        if not 0 < number <= len(self._world.incidents):
            raise Invalid(f"There is no event {number} in this campaign's table.")
        return Ruling(incident=number - 1)

    def _open_window(self, seat: str) -> Ruling:
        if (seat := self._seat(seat)) in self._game.automatic_seats:
            raise Untimely("The automatic admiral holds that seat. Give it to a player first.")
        return Ruling(window=seat)

    def _end(self, given: MakeRulingRequest.EndGame) -> Ruling:
        if not given.winner:
            return Ruling(end=Ruling.End())
        winner = _one_of(given.winner, [*self._theatre.sides, "draw"], "winner")
        return Ruling(end=Ruling.End(winner=winner if winner in self._theatre.sides else ""))

    def _fleet(self, typed: str) -> str:
        return _id_among(typed, [fleet.id for fleet in self._world.fleets], "fleet")

    def _ships(self, typed: Sequence[str]) -> list[str]:
        if not 0 < len(typed) <= len(self._fleet_of):
            raise Invalid("Name one or more of the ships that are afloat.")
        return list(dict.fromkeys(_id_among(each, list(self._fleet_of), "ship") for each in typed))

    def _seat(self, typed: str) -> str:
        return briefing_for(self._game.charter.briefings, typed).seat

    def _words(self, typed: str) -> str:
        return "\n".join(limits.text(typed, "the report", _REPORT_CHARS).strip().splitlines())

    def _place(self, fleet: str, typed: str) -> Ruling.Move:
        theatre, side = self._theatre.as_held(self._world.ashore.captures), side_of(fleet)
        place = _one_of(typed, [*theatre.harbours(side), *theatre.board.zones], "zone or friendly harbour")
        if place not in theatre.board.zones:
            return Ruling.Move(fleet=fleet, port=place)
        if theatre.board.zones[place].canal_of not in ("", side):
            raise Invalid(f"{place} is a canal that is closed to that side. Choose another zone.")
        return Ruling.Move(fleet=fleet, zone=place)
