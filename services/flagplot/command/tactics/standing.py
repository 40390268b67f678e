"""The bridge orders in force for some ships, move by move, and what each comes to when its check has failed."""

from collections.abc import Iterable, Sequence

from flagplot.engine.v1.battle_pb2 import Hull
from flagplot.engine.v1.bridge_pb2 import Code, Con
from flagplot.rules.codes import BATTERY, ENGINES, FORMATION, HELM, PASSING, code_words, subject_of
from flagplot.sea.geometry import turn_deg
from flagplot.sea.units import MOVE_MIN


class InForce:
    """For one move. A battery's code that is still marked as failed fires half its guns."""

    def __init__(self, codes: Sequence[Code] = (), given: Sequence[Code] = ()) -> None:
        self.codes, self.given = codes, given

    def get(self, *kinds: Code.Kind.ValueType) -> Code | None:
        return next((code for code in self.codes if code.kind in kinds), None)

    def battery(self, index: int, batteries: int) -> Code | None:
        """The rapid-fire battery is the ship's lightest (ruling R38)."""
        own = next((code for code in self.codes if code.kind in BATTERY and code.number == index + 1), None)
        return (self.get(Code.RB) if index == batteries - 1 else None) or own

    @property
    def manoeuvres(self) -> list[str]:
        """Those that bear on how the ships move, in words. Ships with the same can keep together."""
        return sorted(code_words(code) for code in self.codes if code.kind in (*HELM, *ENGINES, *FORMATION, Code.EX))


def next_move(con: Con, guide: Hull, minute: int) -> InForce:
    """Obeys the con's next hoist, for the move that begins at this minute.

    A standing order that fails has SOP's result for this move, and is obeyed in full from the next (ruling R36).
    """
    before, ready = _copies(con.standing), list(con.tubes_ready)
    if 0 < con.helm_until_minute <= minute:
        before = [code for code in before if code.kind not in (Code.COURSE, Code.EX, Code.SA, Code.SS)]
    given = _copies(con.hoists.pop(0).codes) if con.hoists else []
    possible = [code for code in given if code.kind != Code.TL or code.side in ready]
    obeyed = (_resolved(code, guide, minute, before) for code in possible if not (code.kind == Code.BC and code.failed))
    now = _merged(before, [result for code in obeyed for result in _result(code, before, guide)], guide)
    for code in (standing := _copies(_resolved(code, guide, minute, before) for code in possible)):
        code.ClearField("failed")
    con.ClearField("standing")
    con.standing.extend(code for code in _merged(before, standing, guide) if code.kind not in PASSING)
    con.tubes_ready[:] = [code.side for code in now if code.kind == Code.TR]
    return InForce(now, given)


def _copies(codes: Iterable[Code]) -> list[Code]:
    return [Code.FromString(code.SerializeToString()) for code in codes]


def _resolved(code: Code, guide: Hull, minute: int, before: Sequence[Code]) -> Code:
    """A turn becomes the course that it leads to. One that fails is made by half, and that is the end of it."""
    if code.kind in (Code.CP, Code.CS):
        swing_deg = code.number // (1 + code.failed)
        # A turn right about stops a degree short, which settles the side that it is made to.
        swing_deg = min(swing_deg, 179) * (1 if code.kind == Code.CS else -1)
        return Code(kind=Code.COURSE, number=(guide.course_deg + swing_deg) % 360)
    if code.kind == Code.CA:  # Ruling C12
        swing_deg = int(turn_deg(guide.from_course_deg, guide.course_deg) / 2) if code.failed else 0
        return Code(kind=Code.COURSE, number=(guide.course_deg + swing_deg) % 360)
    if code.kind == Code.COURSE and code.failed:
        return Code(
            kind=Code.COURSE, number=(guide.course_deg + int(turn_deg(guide.course_deg, code.number) / 2)) % 360
        )
    if code.kind == Code.AX:
        already = next((each for each in before if each.kind == Code.AX), None)
        return already or Code(kind=Code.AX, number=minute + MOVE_MIN * code.failed)
    if code.kind == Code.BC:
        mode = next((each.kind for each in before if subject_of(each) == subject_of(code)), Code.BD)
        return Code(kind=Code.BD if mode == Code.BP else mode, number=code.number, tracks=code.tracks)
    return code


def _result(code: Code, before: Sequence[Code], guide: Hull) -> list[Code]:
    """What SOP prints after "U:". Any other order that fails leaves things as they were."""
    if not code.failed:
        return [code]
    last = next((each for each in before if subject_of(each) == subject_of(code)), None)
    if code.kind in ENGINES:
        return [last or Code(kind=Code.SR, number=int(guide.speed_kt))]
    if code.kind in (Code.BD, Code.RB) or (code.kind == Code.BB and last and last.kind == Code.BB):
        return [code]
    if code.kind in (Code.BL, Code.BB):
        return [Code(kind=code.kind, number=code.number, negative=True)]
    if code.kind == Code.VR:
        return [Code(kind=Code.VR, negative=True)]
    if code.kind in (Code.BV, Code.BP):
        return [Code(kind=Code.BD, number=code.number, tracks=code.tracks[:1])]
    return []


def is_superseded(old: Code, given: Sequence[Code]) -> bool:
    kinds = {code.kind for code in given if not code.negative}
    return (
        subject_of(old) in map(subject_of, given)
        or (Code.AUTO in kinds and old.kind not in (Code.AX, Code.AI))
        or (Code.VR in kinds and old.kind == Code.RETURN)
        or (Code.CEASE_FIRE in kinds and old.kind in (*BATTERY, Code.REACTION_FIRE, Code.RB, Code.TL))
        or (bool(kinds & {Code.AF, Code.ATTACK, Code.RETIRE}) and old.kind in (*ENGINES, *FORMATION, Code.EX))
    )


def _merged(before: Sequence[Code], given: Sequence[Code], guide: Hull) -> list[Code]:
    kept, kinds = [code for code in before if not is_superseded(code, given)], {c.kind for c in given if not c.negative}
    spent = (Code.EX, Code.REACTION_FIRE, Code.CEASE_FIRE, Code.AERIAL)
    codes = kept + [code for code in given if code.kind != Code.AUTO and not (code.negative and code.kind in spent)]
    if (
        kinds & {Code.AI, Code.EX}
        and not any(code.kind in HELM for code in given)
        and not InForce(codes).get(Code.COURSE)
    ):
        codes = [*(code for code in codes if code.kind not in HELM), Code(kind=Code.COURSE, number=guide.course_deg)]
    return codes
