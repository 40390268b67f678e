"""The clauses that change a fleet's standing orders. What is not mentioned stands as it was."""

from flagplot.command.reading.draft import Clauses, Draft
from flagplot.command.reading.lines import Illegal
from flagplot.engine.v1.orders_pb2 import StandingOrders
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.rules import gas

CLAUSES = Clauses()


@CLAUSES.clause(r"(engage|shadow|avoid)(?: (?:the )?enemy)?")
def _stance(draft: Draft, word: str) -> None:
    draft.order.standing.stance = StandingOrders.Stance.Value(word.upper())


@CLAUSES.clause(r"run at (?:odds of )?(\d{1,4}) ?(?:%|per ?cent)|never run")
def _odds(draft: Draft, odds_pct: str | None) -> None:
    if odds_pct and not int(odds_pct):
        raise Illegal("To run from any enemy at all, write: avoid. To stand whatever the odds, write: never run.")
    draft.order.standing.run_at_odds_pct = int(odds_pct or 0)


@CLAUSES.clause(r"(press on)(?: through mines)?|turn back(?: at mines)?")
def _mines(draft: Draft, press_on: str | None) -> None:
    draft.order.standing.press_on_through_mines = bool(press_on)


@CLAUSES.clause(r"(?:keep )?(?:wireless|radio) (silence)|use (?:wireless|radio)")
def _wireless(draft: Draft, silence: str | None) -> None:
    draft.order.standing.wireless_silence = bool(silence)


@CLAUSES.clause(r"(do not |don't |never |stop )?jam(?:ming)?(?: (?:the )?enemy)?")
def _jam(draft: Draft, not_: str | None) -> None:
    if draft.theatre.setting.signals == Setting.SHARED:
        raise Illegal("Signals take no time in this campaign (NCC 4.21), and cannot be jammed.")
    draft.order.standing.jam = not not_


@CLAUSES.clause(r"(do not |don't |never )?pursue(?: (?:the )?enemy)?")
def _pursuit(draft: Draft, not_: str | None) -> None:
    draft.order.standing.pursue = not not_


@CLAUSES.clause(r"(?:keep )?steam for (full) speed|economical steam")
def _steam(draft: Draft, full: str | None) -> None:
    if not draft.theatre.setting.HasField("steaming"):
        raise Illegal("Steam is kept only under the War College's rules (NWC C-105), which this campaign does not use.")
    draft.order.standing.steam_for_full_speed = bool(full)


@CLAUSES.clause(r"(withhold|no|do not use|don't use|never use) gas|use gas")
def _gas(draft: Draft, withheld: str | None) -> None:
    if not gas.in_force(draft.theatre):
        raise Illegal(f"There is no need: {gas.NOT_IN_FORCE}." if withheld else f"It cannot: {gas.NOT_IN_FORCE}.")
    draft.order.standing.withhold_gas = bool(withheld)


@CLAUSES.clause(r"wake me (?:only )?for (.+)")
def _wake(draft: Draft, typed: str) -> None:
    name = typed.upper().replace(" ", "_")
    if name not in StandingOrders.WakeFor.keys()[1:]:
        raise Illegal("A fleet can wake you for: any contact, cruisers, capital ships, or nothing.")
    draft.order.standing.wake_for = StandingOrders.WakeFor.Value(name)
