"""A change of rules to which every player has agreed (NCC 7.11).

No seat is sent a report of it, since the report's date would say where the clock stood while that seat was waiting.
"""

from flagplot.communications.office import Office
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.ruling_pb2 import Ruling
from flagplot.rules.amending import combined

_RULE = "NCC 7.11"


def carry(office: Office, ruling: Ruling) -> None:
    agreement = ruling.agreement
    office.world.amendment.CopyFrom(combined(office.world.amendment, agreement.amendment))
    working = [*(("changed", each) for each in agreement.changes), *(("seat", each) for each in agreement.answers)]
    terms = [Term(rule=_RULE, label=label, value=value) for label, value in working]
    summary = f"The players agreed to change the rules. {' '.join(agreement.changes)} The reason: {ruling.reason}"
    office.record(Event.RULES_RULED, summary, rule=_RULE, terms=terms)


def uphold(office: Office, ruling: Ruling) -> None:
    """What all have agreed is not the umpire's to undo, so it outlasts a rewind."""
    if ruling.rewind.amendment != office.world.amendment:
        office.world.amendment.CopyFrom(ruling.rewind.amendment)
        summary = "The changes of rules that the players agreed after this point stay in force."
        office.record(Event.RULES_RULED, summary, rule=_RULE)
