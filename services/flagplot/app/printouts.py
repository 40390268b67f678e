"""The public API's answers as lines for a terminal."""

from collections.abc import Mapping
from datetime import UTC

from google.protobuf.timestamp_pb2 import Timestamp

from flagplot.api.v1 import campaign_pb2 as campaign
from flagplot.api.v1 import club_pb2 as api
from flagplot.api.v1.briefing_pb2 import Briefing, Objective
from flagplot.api.v1.chart_pb2 import Chart
from flagplot.api.v1.orders_pb2 import Receipt, Timetable
from flagplot.api.v1.picture_pb2 import Contact, Fleet, Leader, Loss, Patrol, Picture, Ship
from flagplot.api.v1.reports_pb2 import Report
from flagplot.api.v1.time_pb2 import GameTime
from flagplot.app.air_printouts import air_arm
from flagplot.app.terminal import columns, hanging, section, wrapped
from flagplot.rules.names import counted, listed
from flagplot.sea.units import TURN_MIN


def when(time: GameTime) -> str:
    return f"{time.clock} on {time.date}"


def local(moment: Timestamp) -> str:
    return f"{moment.ToDatetime(UTC).astimezone():%Y-%m-%d %H:%M %Z}"


def indented(text: str) -> list[str]:
    return [f"  {line}" for line in text.splitlines()]


def receipt(filed: Receipt) -> str:
    return (
        f"Receipt {filed.code}, filed {local(filed.filed_at)}{f' by the {filed.entered_by}' * bool(filed.entered_by)}."
    )


def status(shown: api.GetStatusResponse) -> list[str]:
    if shown.role == campaign.HOST:
        return ["You are the club's host. `flagplot campaign list` shows its campaigns."]
    if shown.role == campaign.GUEST:
        return [f"This is an invitation for {shown.member.name}. Exchange it for a token with `flagplot sign-in`."]
    if shown.role == campaign.MEMBER:
        return [f"You are {shown.member.name}. `flagplot home` shows your campaigns."]
    onlooker = "A spectator" if shown.role == campaign.SPECTATOR else "The umpire"
    who = f"{shown.seat.title} ({shown.seat.side_name})" if shown.role == campaign.PLAYER else onlooker
    lines = [shown.campaign.title, f"{who}, {when(shown.time)}, turn {shown.time.turn}.", *_standing(shown)]
    if shown.set_aside:
        lines += wrapped(
            f"The campaign is set aside, because the rules failed three times: {shown.set_aside}. No order is lost. "
            "Run `flagplot campaign retry`, and if it fails again tell the club's operator."
        )
    if shown.seat.unread:
        lines.append(f"You have {counted(shown.seat.unread, 'unread report')}: see `flagplot reports`.")
    if shown.seat.window.HasField("receipt"):
        window = shown.seat.window
        lines += section(f"Your orders. {receipt(window.receipt)}", indented(window.read_back or "No changes."))
    lines += section("Your signals", [f"  To {signal.to}: {signal.text}" for signal in shown.seat.window.signals])
    for score in shown.scores:
        awards = columns((f"{award.points:>5}", award.reason) for award in score.awards)
        lines += ["", f"{score.side_name}: {counted(score.points, 'point')}", *awards]
    proofs = {"Seed's hash": shown.campaign.seed_hash, "Seed": shown.result.seed, "Log's hash": shown.log_hash}
    return [*lines, "", *columns((proof for proof in proofs.items() if proof[1]), indent="")]


def _standing(shown: api.GetStatusResponse) -> list[str]:
    window = shown.seat.window
    if shown.state == campaign.ENDED:
        return [f"The game has ended. {shown.result.summary}"]
    if shown.role == campaign.UMPIRE:
        waiting = shown.state == campaign.ORDERS_WANTED
        going = "The game is paused." if shown.paused else "The game is in play."
        return ["A battle awaits your ruling: see `flagplot battles`." if waiting else going]
    if shown.state == campaign.WAITING:
        return ["The automatic admiral holds this seat." if shown.seat.automatic else "Waiting: no orders are wanted."]
    free = [fleet for fleet in window.fleets if fleet not in window.abort_only]
    deadline = f" by {local(window.deadline)}" if window.HasField("deadline") else ""
    wanted = [f"Orders are wanted{deadline} (window {window.number}).", *(f"  {each}" for each in window.reasons)]
    wanted += ["The umpire has paused the game, so no deadline is running."] * window.paused
    if window.HasField("stop"):
        return [*wanted, f"You are with {window.stop.fleet} in battle: see `flagplot bridge`, and its --help."]
    return [
        *wanted,
        *wrapped(f"You may give a new plot to {listed(free) or 'no fleet'}."),
        *(
            [f"The weather lets {listed(window.abort_only)} abort, and no more (NCC 4.23)."]
            if window.abort_only
            else []
        ),
        *wrapped(f"You are woken for {listed(window.alarms)}." if window.alarms else ""),
        "See `flagplot orders --help` for how, or go on as you are with `flagplot carry-on`.",
    ]


def report(line: Report) -> str:
    received = line.received.clock if line.received.date == line.time.date else when(line.received)
    notes = {
        f"received {received}": line.received != line.time,
        f"see `flagplot battle {line.number}`": line.has_battle_plot,
        "withdrawn": line.retracted,
    }
    return hanging(f"{line.number:>4}  {line.line}" + _noted(notes), len("1234  0800 "))


def seats(all_seats: list[campaign.Seat]) -> list[str]:
    rows = [
        (
            seat.id,
            seat.title,
            seat.side_name,
            "automatic" if seat.automatic else campaign.State.Name(seat.state).lower().replace("_", " "),
            when(seat.time),
            seat.holder,
            (local(seat.window.deadline) if seat.window.HasField("deadline") else "")
            + " (asks for more time)" * seat.window.umpire_asked,
        )
        for seat in all_seats
    ]
    return columns([("Seat", "Title", "Side", "State", "Its clock", "Member", "Deadline"), *rows], indent="")


def _objective(objective: Objective) -> str:
    by = f", by {when(objective.deadline)}" if objective.HasField("deadline") else ""
    notes = {
        "a new demand": objective.demanded,
        "done": objective.achieved,
        f"{objective.count_done} so far": objective.count_done and not objective.achieved,
        "too late": objective.lapsed,
    }
    words = objective.words[:1].upper() + objective.words[1:]
    return f"  {words}{by}: {counted(objective.points, 'point')}" + _noted(notes)


def _noted(notes: Mapping[str, object]) -> str:
    return "".join(f" ({note})" for note, applies in notes.items() if applies)


def briefing(told: Briefing, chart: Chart, house_rules: bool) -> list[str]:
    sides = {side.id: side.name for side in told.sides}
    lanes = [
        f"{each.name} ({sides[each.side]}{', major' * each.major}): {' '.join(each.zones)}"
        for each in chart.trade_routes
    ]
    lines = [
        told.title,
        f"From {when(told.start)} to {when(told.end)}.",
        *section("General idea", wrapped(told.general_idea, "  ")),
        *section("Special idea", wrapped(told.special_idea, "  ")),
        *section("Objectives", [*map(_objective, told.objectives)]),
        *section("Victory", wrapped(told.victory, "  ")),
        *section("Trade routes", wrapped("\n".join(lanes), "  ")),
        *section("Notices", wrapped("\n".join(f"{each.title}. {each.text}" for each in told.notices), "  ")),
        *section("Your memorandum", wrapped(told.memorandum, "  ")),
    ]
    if not house_rules:
        titles = listed([rule.title.lower() for rule in told.house_rules])
        return lines + section("House rules", wrapped(f"On {titles}. Add --house-rules to read them.", "  "))
    for rule in told.house_rules:
        figures = [(f"{each.value:g}", each.means + " (changed)" * each.changed) for each in rule.figures]
        lines += section(f"House rule: {rule.title}", [*wrapped(rule.summary, "  "), *columns(figures, "    ")])
    return lines


def picture(seen: Picture, ships: bool) -> list[str]:
    truth = not seen.station
    credits = [(f"{'about ' * each.estimated}{each.points}", each.reason) for each in seen.credits]
    mines = [(f"{each.line.first}/{each.line.second}", each.side, each.source) for each in seen.minefields]
    return [
        f"{seen.station or 'The truth'}, {when(seen.time)}",
        *section("Weather", columns((each.region, f"{each.summary}; {each.light}") for each in seen.weather)),
        *section("Fleets", [line for fleet in seen.fleets for line in _fleet(fleet, seen.time, truth, ships)]),
        *section("Patrols", columns(map(_patrol, seen.patrols))),
        *section("Troops", columns((each.name, each.summary, each.orders) for each in seen.ashore.troops)),
        *section("Enemy troops", columns((each.place, each.summary, when(each.seen)) for each in seen.ashore.enemy)),
        *section("Places taken", columns((each.place, f"by {each.side}") for each in seen.ashore.captures)),
        *air_arm(seen.air, truth),
        *section("Contacts", columns(map(_contact, seen.contacts))),
        *section("Minefields", columns(mines)),
        *section("Losses", columns(map(_loss, seen.losses))),
        *section("Enemy ships seen to sink", columns(map(_loss, seen.claims))),
        *section(f"Your claims: {counted(sum(each.points for each in seen.credits), 'point')}", columns(credits)),
    ]


def _fleet(fleet: Fleet, now: GameTime, name_side: bool, ships: bool) -> list[str]:
    name = f"{fleet.name} ({fleet.side})" if name_side else fleet.name
    place = f"at {fleet.port} ({fleet.zone})" if fleet.port else f"in {fleet.zone}, course {fleet.course_deg:03}"
    heard = f"; last heard {when(fleet.last_heard)}" if fleet.last_heard != now and not fleet.port else ""
    rested = f", {counted(fleet.turns_in_port, 'turn')} in port" if fleet.turns_in_port else ""
    overdue = f"; overdue since {when(fleet.overdue_since)}" if fleet.HasField("overdue_since") else ""
    notable = (ship for ship in fleet.ships if ships or ship.damage_pct or _troubles(ship))
    return [
        f"  {name}: {place}, {fleet.pace}{rested}{heard}{overdue}",
        *(f"    {_leader(leader)}" for leader in fleet.leaders),
        f"    {fleet.strength}; {fleet.speed_kt:g} knots, fuel {fleet.fuel_pct}%",
        f"    Orders: {fleet.plot or 'stay'}, {fleet.standing_orders}",
        *(f"    Then {line}" for line in fleet.detachment_orders),
        *(f"    Battle order {order.number}, {order.signal}" for order in fleet.battle_orders),
        *wrapped(fleet.restriction, "    "),
        *columns(map(_ship, notable), "      "),
    ]


def _leader(leader: Leader) -> str:
    return f"{leader.name}, in {leader.ship}" + (f", under {leader.reports_to}" if leader.reports_to else "")


def _patrol(patrol: Patrol) -> tuple[str, ...]:
    return patrol.name, patrol.strength, patrol.situation, ", ".join(patrol.standing)


def _troubles(ship: Ship) -> list[str]:
    broken = f"broken down for {ship.breakdown_min / 60:g} h" if ship.breakdown_min else ""
    return [each for each in (*ship.defects, broken, ship.upkeep.words) if each]


def _ship(ship: Ship) -> tuple[str, ...]:
    guns = ", ".join(f"{battery.guns} x {battery.gun}" for battery in ship.batteries)
    state = ", ".join([f"{ship.damage_pct}% damaged" if ship.damage_pct else "sound", *_troubles(ship)])
    stores = {
        f"fuel {ship.fuel_pct}%": not ship.HasField("endurance_points"),
        f"{counted(ship.endurance_points, 'endurance point')} used": ship.HasField("endurance_points"),
        f"cargo {ship.cargo_tons:,} tons": ship.HasField("cargo_tons"),
        counted(ship.mines, "mine"): ship.mines,
        f"fouling {ship.fouling_pct:.1f}%": ship.HasField("fouling_pct"),
    }
    return ship.name, ship.type, f"{ship.speed_kt:g} kt", ", ".join(filter(stores.get, stores)), state, guns


def _contact(contact: Contact) -> tuple[str, ...]:
    course = f"course {contact.course_deg:03}" if contact.HasField("course_deg") else ""
    return f"{contact.number}.", when(contact.seen), contact.zone, course, f"{contact.strength}, from {contact.source}"


def _loss(loss: Loss) -> tuple[str, ...]:
    return f"{loss.ship} ({loss.type})" if loss.ship else loss.type, loss.zone, when(loss.time)


def check(checked: api.CheckOrdersResponse) -> list[str]:
    """The fleets that these orders speak to come first."""
    ordered = {line.partition(":")[0] for line in checked.read_back.splitlines()}
    timetables = sorted(checked.timetables, key=lambda timetable: timetable.fleet not in ordered)
    return [
        "Read-back",
        *indented(checked.read_back or "No changes."),
        *(line for timetable in timetables for line in section(timetable.fleet, _turns(timetable))),
        *section(
            "Signals",
            [line for each in checked.prospects for line in wrapped(f"To {', '.join(each.to)}: {each.words}", "  ")],
        ),
        *section("Advice", [line for advice in checked.advice for line in wrapped(advice, "  ")]),
    ]


def _turns(timetable: Timetable) -> list[str]:
    rows, date = [], ""
    for turn in timetable.turns:
        until, date = turn.end.clock if turn.end.date == date else when(turn.end), turn.end.date
        light = {0: "night", TURN_MIN: "day"}.get(turn.daylight_min, f"{turn.daylight_min} min of day")
        rows.append((until, " ".join(turn.zones), turn.doing, light, f"{turn.fuel_pct}%"))
    return columns([("Until", "Zones", "Doing", "Light", "Fuel"), *rows]) if rows else []
