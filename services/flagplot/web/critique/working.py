"""Why an event came out as it did, in rows."""

from flagplot.api.v1.battles_pb2 import Event
from flagplot.web.templating import sentence


def working(event: Event) -> list[tuple[str, str, str]]:
    """Each row is its source, what it is, and its value: the rule, its inputs and modifiers, and then the dice."""
    return [
        ("", "The rule", event.rule),
        *((term.rule, sentence(term.label), term.value) for term in event.terms),
        *((roll.key, f"Die for {roll.key.partition('|')[0]}", _fall(roll)) for roll in event.rolls),
        *(("", sentence(each.matter), f"{each.came}, where the average is {each.expected:.2g}") for each in event.odds),
    ]


def _fall(roll: Event.Roll) -> str:
    fell = f"{roll.result:,} of {roll.sides:,}"
    if not roll.HasField("at_most"):
        return fell
    return f"{fell}, against {roll.at_most:,} or less: {'yes' if roll.result <= roll.at_most else 'no'}"
