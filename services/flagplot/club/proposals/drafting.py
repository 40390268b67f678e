"""What the umpire asks for, checked against the rules in force and put into words."""

import secrets

from flagplot.api.v1.proposals_pb2 import ProposeChangeRequest
from flagplot.club import limits
from flagplot.club.denials import Invalid, blaming
from flagplot.club.hosting import battle_terms
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.world_pb2 import Amendment
from flagplot.rules.house import usual_tables
from flagplot.rules.names import counted, did_you_mean
from flagplot.rules.theatre import Theatre


@blaming("figures")
def drafted(theatre: Theatre, request: ProposeChangeRequest) -> tuple[Amendment, list[str]]:
    """Without whatever would change nothing."""
    amendment, changes = Amendment(proposals=[secrets.token_hex(8)]), []
    in_force = {f"{rule.name}.{each.name}": (rule, each) for rule in theatre.house_rules for each in rule.figures}
    named = set()
    for given in request.figures:
        key = f"{limits.line(given.house_rule, 'a house rule')}.{limits.line(given.name, 'a figure')}"
        if key not in in_force:
            raise Invalid(f'There is no figure "{key}" in the house rules.{did_you_mean(key, in_force)}')
        if key in named:
            raise Invalid(f'"{key}" is given twice.')
        named.add(key)
        rule, figure = in_force[key]
        usual, what = usual_tables()[rule.name].figures[figure.name], f"{rule.title}: {figure.means.rstrip('.')}"
        if not usual.least <= given.value <= usual.most:
            raise Invalid(f"{what}. Give a figure from {usual.least:,.10g} to {usual.most:,.10g}.")
        if given.value != figure.value:
            amendment.figures.add(house_rule=rule.name, name=figure.name, value=given.value)
            changes.append(f"{what}: {given.value:,.10g} in place of {figure.value:,.10g}.")
    battles = _words(theatre.setting.battles)
    if request.HasField("battles") and _words(terms := battle_terms(request.battles)) != battles:
        amendment.battles.CopyFrom(terms)
        changes.append(f"Battles: {_words(terms)}, in place of {battles}.")
    if not changes:
        raise Invalid("That would change nothing. Give a new figure, or new terms for battles.")
    return amendment, changes


def _words(terms: BattleTerms) -> str:
    if terms.way not in (BattleTerms.PLAYED, BattleTerms.ASK):
        return "fought by the captains"
    allowed = f"of {counted(terms.stop_minutes, 'minute')}" if terms.stop_minutes else "with no deadline"
    way = "played" if terms.way == BattleTerms.PLAYED else "left to the umpire"
    return f"{way} (from {counted(terms.least_ships, 'ship')}; up to {counted(terms.most_stops, 'stop')} {allowed})"
