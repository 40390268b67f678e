"""Reading bridge codes as they are typed: `CP45 SR18 B1D TRS then TLS`."""

import re
from collections.abc import Callable, Iterator

from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.bridge_pb2 import Code, Hoist
from flagplot.rules.codes import BATTERY, MINE_WORDS, code_words, subject_of
from flagplot.rules.diving import PERISCOPE_DEPTH_FT
from flagplot.rules.names import did_you_mean

MOST_MOVES, MOST_CODES = 20, 20
_THEN = re.compile(r"\b(?:and )?then\b|[;→]|[-=]?>", re.IGNORECASE)
# The book prints AX and KX in Cyrillic (ruling O27), and they are copied from it so.
_LATIN = str.maketrans("\u0410\u041a\u0425\u0430\u043a\u0445", "AKXakx", "()°")
_ON = r"(?: (?:on|at) (?:tracks? |t)?(\d{1,6})(?: (?:and|&) (?:track |t)?(\d{1,6}))?)?"
_WORDS: tuple[str, ...] = (
    "course",
    "together",
    "column",
    "abreast",
    "echelon",
    "common",
    "piercing",
    "attack",
    "retire",
    "range",
)
_WORDS += ("dive", "surface", "look", "periscope", "aerial", "charge", "recognition", "hunt", "drop")
_SEVERAL = (Code.IS, Code.IL, Code.TR, Code.TL, Code.LOOK)

Reader = Callable[..., Code]
_READERS: list[tuple[re.Pattern[str], Reader]] = []


def _code(pattern: str) -> Callable[[Reader], Reader]:
    def register(reader: Reader) -> Reader:
        _READERS.append((re.compile(rf"(?:{pattern})(?: |$)", re.IGNORECASE), reader))
        return reader

    return register


def hoists_in(said: str) -> list[Hoist]:
    """One for each move, in order."""
    moves = [" ".join(re.sub(r"(?<=\d),(?=\d{3}\b)", "", move).replace(",", " ").split()) for move in _THEN.split(said)]
    moves = [move.translate(_LATIN).strip(". ") for move in moves]
    if not all(moves):
        raise Illegal("There is no order here. Give codes such as CP45 SR18 B1D, or wait for a move with none.")
    if len(moves) > MOST_MOVES:
        raise Illegal(f"A line may give orders for at most {MOST_MOVES} moves.")
    return [Hoist() if move.lower() == "wait" else _hoist(move) for move in moves]


def _hoist(words: str) -> Hoist:
    hoist = Hoist()
    for code in _codes(words):
        rival = next((each for each in hoist.codes if subject_of(each) == subject_of(code)), None)
        if rival and Code.BC in (rival.kind, code.kind) and rival.kind != code.kind:
            # "B1C on 4 B1L" is one order: the change of target is implied by naming it.
            change, mode = sorted((rival, code), key=lambda each: each.kind != Code.BC)
            if mode.tracks and change.tracks[0] not in mode.tracks:
                raise Illegal(f"{code_words(mode)} and {code_words(change)} name different targets.")
            rival.CopyFrom(Code(kind=mode.kind, number=mode.number, tracks=mode.tracks or change.tracks))
        elif rival and code.kind not in _SEVERAL:
            raise Illegal(f'{code_words(rival)} and {code_words(code)} cannot both be obeyed. Put "then" between them.')
        elif len(hoist.codes) == MOST_CODES:
            raise Illegal(f"A move may have at most {MOST_CODES} codes.")
        else:
            hoist.codes.append(code)
    return hoist


def _codes(words: str) -> Iterator[Code]:
    while words:
        reader, match = next(((r, m) for pattern, r in _READERS if (m := pattern.match(words))), (None, None))
        if reader is None or match is None:
            typed = words.split()[0]
            hint = did_you_mean(typed, _WORDS) or " Write codes such as CP45, SR18, B1D on 3, TRS or KX."
            raise Illegal(f'"{typed}" is not a bridge order, or lacks its figure.{hint}')
        yield reader(*match.groups())
        words = words[match.end() :]


def _figure(typed: str, what: str, least: int, most: int) -> int:
    if not least <= int(typed) <= most:
        raise Illegal(f"{what} must be from {least:,} to {most:,}, not {int(typed):,}.")
    return int(typed)


def _tracks(*typed: str | None) -> list[int]:
    return [int(each) for each in typed if each]


@_code(r"(AF|AI|AX|AA|AZ|CA|SF|SA|SS|EX|KX|VL|together|common|piercing|attack|retire|auto|surface|aerial|charge|hunt)")
def _plain(word: str) -> Code:
    return Code(kind=Code.Kind.Value(word.upper()))


@_code(r"(?:no|stop) (EX|KX|VR|IS|IL|aerial|charge)")
def _negative(word: str) -> Code:
    return Code(kind=Code.Kind.Value(word.upper()), negative=True)


@_code(r"(no |stop )?gas (shell|screen)s?")
def _gas(no: str | None, means: str) -> Code:
    return Code(kind=Code.Kind.Value(f"GAS_{means.upper()}"), negative=bool(no))


@_code(r"(gas)")
def _which_gas(word: str) -> Code:
    raise Illegal(f"Say how it is to be used: {word} shell, or {word} screen (NWC K-5).")


@_code(r"(CP|CS) ?(\d{1,6})")
def _turn(word: str, degrees: str) -> Code:
    return Code(kind=Code.Kind.Value(word.upper()), number=_figure(degrees, "A turn", 1, 180))


@_code(r"(?:course|steer) (\d{1,6})")
def _course(degrees: str) -> Code:
    return Code(kind=Code.COURSE, number=_figure(degrees, "A course", 0, 360) % 360)


@_code(r"(?:SR ?|speed )(\d{1,6})")
def _revolutions(knots: str) -> Code:
    return Code(kind=Code.SR, number=_figure(knots, "A speed", 0, 60))


@_code(r"IS ?(\d{1,6}) ?/ ?(\d{1,6})")
def _star_shell(degrees: str, yards: str) -> Code:
    bearing_deg = _figure(degrees, "A bearing", 0, 360) % 360
    return Code(kind=Code.IS, number=bearing_deg, range_yd=_figure(yards, "The range of star shell", 500, 30_000))


@_code(r"IL ?(\d{1,6})")
def _searchlight(degrees: str) -> Code:
    return Code(kind=Code.IL, number=_figure(degrees, "A bearing", 0, 360) % 360)


@_code(r"TR ?([PSBN])")
def _prepare(side: str) -> Code:
    return Code(kind=Code.TR, side=side.upper())


@_code(rf"TL ?([PSBN])(\d{{1,2}})?{_ON}")
def _launch(side: str, torpedoes: str | None, track: str | None, second: str | None) -> Code:
    if second:
        raise Illegal("A salvo of torpedoes has one target (NWC G-215).")
    count = _figure(torpedoes, "A salvo", 1, 20) if torpedoes else 0
    return Code(kind=Code.TL, side=side.upper(), number=count, tracks=_tracks(track))


@_code(rf"B([1-3])([DLVPCB]){_ON}")
def _battery(battery: str, mode: str, first: str | None, second: str | None) -> Code:
    code = Code(kind=Code.Kind.Value(f"B{mode.upper()}"), number=int(battery), tracks=_tracks(first, second))
    name = f"B{battery}{mode.upper()}"
    assert code.kind in BATTERY
    if code.kind == Code.BV and code.number != 1:
        raise Illegal("Only main batteries coordinate their fire (SOP order B1V).")
    if code.kind == Code.BP and len(set(code.tracks)) != 2:
        raise Illegal(f"Split fire needs two targets, as in: {name} on 3 and 4.")
    if code.kind != Code.BP and second:
        raise Illegal(f"{name} has one target. To fire at two, write: B{battery}P on {first} and {second}.")
    if code.kind == Code.BC and not first:
        raise Illegal(f"Name the new target by its track, as in: {name} on 3.")
    return code


@_code(rf"R([5-7])B{_ON}")
def _rapid_fire(battery: str, first: str | None, second: str | None) -> Code:
    return Code(kind=Code.RB, number=int(battery), tracks=_tracks(first, second))


@_code(r"VR ?(\d{1,6})?")
def _ready_aircraft(planes: str | None) -> Code:
    return Code(kind=Code.VR, number=_figure(planes, "The planes made ready", 1, 9) if planes else 0)


@_code(rf"planes? (spot|guard|smoke|flares|photograph|return){_ON}")
def _planes(duty: str, track: str | None, second: str | None) -> Code:
    code = Code(kind=Code.Kind.Value(duty.upper()), tracks=_tracks(track))
    if second or (track and code.kind in (Code.SPOT, Code.GUARD, Code.RETURN)):
        raise Illegal("Only smoke, flares and photographs take a track, and only one. A spotter follows the guns.")
    return code


@_code(r"planes? scout(?: (\d{1,6}))?")
def _scout(degrees: str | None) -> Code:
    return Code(kind=Code.SCOUT, number=(_figure(degrees, "A bearing", 0, 360) or 360) if degrees else 0)


@_code(r"(planes?)")
def _no_duty(word: str) -> Code:
    raise Illegal("Give the planes a duty, as in: planes spot. Or scout, guard, smoke, flares, photograph or return.")


@_code(r"(no |stop )?reaction fire")
def _reaction_fire(negative: str | None) -> Code:
    return Code(kind=Code.REACTION_FIRE, negative=bool(negative))


@_code(r"(cease|hold|open) fire")
def _cease_fire(verb: str) -> Code:
    return Code(kind=Code.CEASE_FIRE, negative=verb.lower() == "open")


@_code(r"column|line ahead|(?:line )?(abreast)")
def _line(abreast: str | None) -> Code:
    return Code(kind=Code.LINE, number=90 if abreast else 0)


@_code(r"echelon ([PS]) ?(\d{1,6})")
def _echelon(side: str, degrees: str) -> Code:
    angle_deg = _figure(degrees, "An echelon's angle", 1, 90)
    return Code(kind=Code.LINE, number=angle_deg if side.upper() == "S" else -angle_deg)


@_code(r"ram (?:track |t)?(\d{1,6})")
def _ram(track: str) -> Code:
    return Code(kind=Code.RAM, tracks=_tracks(track))


@_code(rf"lay ({'|'.join(MINE_WORDS.values())})")
def _mines(typed: str) -> Code:
    return Code(kind=Code.MINES, number=next(kind for kind, words in MINE_WORDS.items() if words == typed.lower()))


@_code(r"range (\d{1,6})(?: (?:yards|yds?))?")
def _range(yards: str) -> Code:
    return Code(kind=Code.RANGE, number=_figure(yards, "A range", 500, 40_000))


@_code(r"dive(?: (?:to )?(\d{1,6})(?: ?(?:feet|ft))?)?|periscope depth")
def _dive(feet: str | None) -> Code:
    return Code(
        kind=Code.DIVE, number=_figure(feet, "A depth", PERISCOPE_DEPTH_FT, 1_000) if feet else PERISCOPE_DEPTH_FT
    )


@_code(r"periscope (up|down)|(up|down) periscope")
def _periscope(after: str | None, before: str | None) -> Code:
    return Code(kind=Code.PERISCOPE, negative=(after or before or "").lower() == "down")


@_code(rf"look(?: (\d{{1,6}})| (?:all )?round)?{_ON}")
def _look(degrees: str | None, first: str | None, second: str | None) -> Code:
    bearing_deg = _figure(degrees, "A bearing", 0, 360) or 360 if degrees else 0
    return Code(kind=Code.LOOK, number=bearing_deg, tracks=_tracks(first, second))


@_code(r"recognition(?: signal)?")
def _recognition() -> Code:
    return Code(kind=Code.RECOGNITION)


@_code(r"drop(?: (\d{1,6}))?(?: (?:depth )?charges?)?(?: at (\d{1,6})(?: ?(?:feet|ft))?)?")
def _drop(charges: str | None, feet: str | None) -> Code:
    count = _figure(charges, "A pattern of depth charges", 1, 45) if charges else 0
    return Code(kind=Code.DROP, number=count, depth_ft=_figure(feet, "A depth", 25, 1_000) if feet else 0)
