"""Conditions and amounts that compare the members of a group, or ask how far the turn has come."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, CREATURE, SUBJECT, Compound, all_of, any_of, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

phrases("differing", {"names": "name", "powers": "power", "mana values": "mana_value"})


def _distinct(trait: str, objects: Term) -> Term:
    return ("distinct_names", objects) if trait == "name" else ("distinct", trait, objects)


@rule("fact", "you control <how_many> <kinds> with different <differing>")
def _controls_different(comparison: Compound, kind: Term, trait: str) -> Term | None:
    """CR 201.2b."""
    different = _distinct(trait, all_of(kind, ("controlled_by", "you")))
    return ("compares", different, *comparison) if comparison[0] == "ge" and zone_of(kind) == "battlefield" else None


@rule("per", "different <measure> among <objects>")
@rule("number_of", "different <differing> among <objects>")
def _different(trait: str, objects: Term) -> Term | None:
    return _distinct(trait, objects) if zone_of(objects) else None


@rule("fact", "you control (the|a) <kind> with the greatest <measure> or tied for the greatest <measure>")
def _controls_greatest(kind: Term, measure: Term, again: Term) -> Term | None:
    best = all_of(kind, ("controlled_by", "you"), ("where", measure, "ge", ("greatest", measure, kind)))
    return ("exists", best) if measure == again else None


@rule("quantity", "the greatest number of <kinds> <:an opponent|a player> controls")
def _most_controlled(kind: Term, who: str) -> Term | None:
    players = "opponent" if who == "an opponent" else "player"
    return ("greatest", ("controls", kind), players) if zone_of(kind) == "battlefield" else None


@rule("feature", "mana cost <mana_cost,or>")
def _mana_cost(costs: tuple[Term, ...]) -> Term:
    return any_of(*(("mana_cost_is", cost) for cost in costs))


_ABOVE_BASE = (
    "compares",
    ("total", "power", ("ref", "candidate")),
    "gt",
    ("total", "base_power", ("ref", "candidate")),
)
phrases("qualifier", {"[each] with power greater than its base power": ("such_that", _ABOVE_BASE)})
phrases("fact", {"it's the first combat phase of the turn": ("during", "first_combat")})
phrases("fact", {"it's your combat phase": ("and", ("turn_of", "you"), ("during", "combat"))})


@rule("fact", "it (isn't|'s not|is not) <player> 's turn")
def _not_their_turn(player: Term) -> Term:
    return ("non", ("turn_of", player))


@rule("past_deed", "attacked with <how_many> creatures")
def _attacked_with(comparison: Compound) -> Compound:
    return (("things_this_turn", ("attacks", all_of(CREATURE, ("controlled_by", ACTOR)))), *comparison)


@rule("past_deed", "(was|were|been) dealt <how_many> damage")
def _was_dealt(comparison: Compound) -> Compound:
    return (("total_this_turn", ("is_dealt_damage", ACTOR, "any")), *comparison)


_NOT_DYING = any_of(*(("moves", SUBJECT, "battlefield", zone) for zone in ("hand", "library", "exile", "command")))
phrases("happening", {"leave[s] the battlefield without dying": _NOT_DYING})
phrases("happening", {"(is|are) exiled from the battlefield": ("moves", SUBJECT, "battlefield", "exile")})


@rule("deed", "connive[s] <count>")
def _connive(number: Term) -> Term:
    return ("connive", SUBJECT, number)


_SPELL = all_of(("in", "stack"), "spell")
phrases(
    "head",
    {
        "instant spell, sorcery spell, activated ability, or triggered ability": any_of(
            all_of(_SPELL, any_of(("type", "instant"), ("type", "sorcery"))), ("stack_ability", "any")
        )
    },
)
