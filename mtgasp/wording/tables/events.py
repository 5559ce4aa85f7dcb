"""Words for damage, life, counters, tokens and draws, and for the clauses that an effect's event can fail."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from mtgasp.cards.model import COLOR_NAMES
from mtgasp.core.terms import Term
from mtgasp.wording.phrases import ability_words, phrase

if TYPE_CHECKING:
    from mtgasp.wording.naming import Names

_BOUNDS = {"lt": "less than", "le": "at most", "eq": "exactly", "ge": "at least", "gt": "more than"}


def _some(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def _damage(names: Names, source: Term, recipient: Term, number: int, kind: str) -> str:
    damage = "combat damage" if kind == "combat" else "damage"
    return f"{phrase(source, names)} deals {number:,} {damage} to {phrase(recipient, names)}"


def _counters(names: Names, verb: str, holder: Term, kind: Term, number: int) -> str:
    return f"{phrase(holder, names)} {verb} {_some(number, phrase(kind, names) + ' counter')}"


def _batch(names: Names, spec: Term, number: int, rest: Term) -> str:
    kind = f"{number:,} {phrase(spec, names)}"
    return kind if rest == "none" else f"{kind} + {phrase(rest, names)}"


def quality(names: Names, selector: Any) -> str:
    """Describe one clause of a selector, from the side of the effect's controller."""
    match selector:
        case ("color", color):
            return COLOR_NAMES[color]
        case "you":
            return "its controller"
        case "opponent":
            return "an opponent of its controller"
        case "self":
            return "that permanent itself"
        case "other":
            return "another object"
        case ("controlled_by", "you"):
            return "under the same player's control"
        case ("controlled_by", "opponent"):
            return "under an opponent's control"
        case ("in", "battlefield"):
            return "a permanent"
        case ("in", "stack") | "spell":
            return "a spell"
    return ability_words(selector, names)


def _is_not(names: Names, role: str, selector: Term, thing: Term) -> str:
    return f"the {role.replace('_', ' ')} ({phrase(thing, names)}) is not {quality(names, selector)}"


def _differs(names: Names, role: str, wanted: Term, actual: Term) -> str:
    match role:
        case "damage_kind":
            return f"the damage is not {wanted} damage"
        case "counter_kind":
            return f"the counters are {phrase(actual, names)}, not {phrase(wanted, names)}"
        case "cause" if wanted == "effect":
            return f"it comes from {'a cost' if actual == 'cost' else 'combat damage'}, not from an effect"
        case "causer":
            return "it does not come from that player's own spell or ability"
        case "draw":
            return "it is the first draw of that player's draw step"
    return f"the {role.replace('_', ' ')} is {phrase(actual, names)}, not {phrase(wanted, names)}"


PHRASES: dict[str, str | Callable[..., str]] = {
    # Events.
    "damage/4": _damage,
    "gain_life/2": "{0} gains {1} life",
    "lose_life/2": "{0} loses {1} life",
    "lose_life_to_damage/2": "{0} loses {1} life",
    "pay_life/2": "{0} pays {1} life",
    "lose_loyalty/2": "{0} loses {1} loyalty",
    "counter/3": "{0} counters {1}",
    "put_counters/5": lambda names, _, holder, kind, number, __: _counters(names, "gets", holder, kind, number),
    "put_several/4": "{1} gets counters: {2}",
    "remove_counters/3": lambda names, holder, kind, number: _counters(names, "loses", holder, kind, number),
    "create/4": "{0} creates {2} {1}",
    "placed/2": "{0}",
    "create_several/3": "{0} creates {1}",
    "batch/3": _batch,
    "draw/2": lambda names, player, number: f"{phrase(player, names)} draws {_some(number, 'card')}",
    "draws_left/2": lambda names, player, number: f"{phrase(player, names)} has {_some(number, 'card')} to draw",
    "single_draw/1": "{0} draws a card",
    "keyword_action/3": lambda names, verb, doer, n: f"{phrase(doer, names)}: {verb}" + f" {n}" * (verb == "scry"),
    "excess_damage/0": "excess damage",
    # Clauses that failed.
    "is/3": _is_not,
    "equals/3": _differs,
    "size/3": lambda names, op, bound, number: f"{number:,} is not {_BOUNDS[op]} {ability_words(bound, names)}",
    "provided/1": lambda names, condition: f"it applies only while {ability_words(condition, names)}",
    "includes/2": lambda names, tokens, _: f"none of the tokens is {ability_words(tokens, names)}",
    # Choices, notes and limits.
    "damage_source/1": "chooses {0} as the source",
    "moves_counters/2": lambda names, number, kind: f"moves {_some(number, phrase(kind, names) + ' counter')}",
    "removes_counters/2": lambda names, number, kind: f"removes {_some(number, phrase(kind, names) + ' counter')}",
    "no_counters_to_remove/2": "{0} has no {1} counters to remove",
    "shield_to_divide/0": "a shield of more than 1,000 to divide among simultaneous damage",
    "event_on_a_crowd/0": "replacement or prevention for each of a great many tokens",
    "crowd_of_effects/0": "the replacement effects of a great many tokens",
    "lifelink_and_a_crowd/0": "lifelink with a great many tokens",
}
