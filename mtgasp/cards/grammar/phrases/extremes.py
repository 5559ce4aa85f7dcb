"""Comparisons with a whole group: the greatest or least among objects, and more than every other player."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, BATTLEFIELD, Compound, all_of, any_of, substitute, unzoned, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

_CANDIDATE: Term = ("ref", "candidate")

phrases("extreme", {"greatest|highest": "greatest", "least|lowest": "least"})


@rule("qualifier", "with the <extreme> <measure> among <objects>")
def _extreme_among(extreme: str, measure: Term, objects: Term) -> Term | None:
    """It is one of those objects, too."""
    return all_of(unzoned(objects), ("where", measure, "eq", (extreme, measure, objects))) if zone_of(objects) else None


# A `lead` is (operator, amount about ACTOR).

phrases("more_or_less", {"more": "gt", "less|fewer": "lt"})
phrases("holding", {"cards in hand": ("cards_in", "hand", ACTOR), "life": ("total", "life", ACTOR)})


@rule("lead", "(has|have) <more_or_less> <holding>")
def _has_more(operator: str, amount: Term) -> Compound:
    return (operator, amount)


@rule("lead", "control[s] <more_or_less> <kinds>")
def _controls_more(operator: str, kind: Term) -> Compound | None:
    return (operator, ("count", all_of(kind, ("controlled_by", ACTOR)))) if zone_of(kind) == "battlefield" else None


@rule("fact", "<player> <lead> than each <:opponent|other player>", weight=2)
def _ahead_of_all(player: Term, lead: Compound, rivals: str) -> Term | None:
    operator, amount = lead
    ahead = ("compares", substitute(amount, ACTOR, player), operator, substitute(amount, ACTOR, _CANDIDATE))
    behind = ("for_some", all_of("player", ("non", player)), ("non", ahead))
    return ("non", behind) if player == "you" or rivals != "opponent" else None


@rule("fact", "you control (a|an) <kind> of each <:color|basic land type>")
def _one_of_each(kind: Term, variety: str) -> Term:
    among = "colors_among" if variety == "color" else "basic_land_types_among"
    return ("compares", (among, all_of(BATTLEFIELD, kind, ("controlled_by", "you"))), "ge", 5)


@rule("feature", "<measure> <number,or>", weight=2)
def _one_of_the_numbers(measure: Term, numbers: tuple[int, ...]) -> Term | None:
    return any_of(*(("where", measure, "eq", number) for number in numbers)) if numbers[1:] else None


@rule("quantity", "the difference between <amount> and <amount>")
def _distance(first: Term, second: Term) -> Term:
    return ("larger", ("difference", first, second), ("difference", second, first))


@rule("quantity", "the difference between <its> power and [its] toughness", weight=0)
def _own_distance(holder: Term) -> Term:
    return _distance(("total", "power", holder), ("total", "toughness", holder))


@rule("feature", "total power and toughness <comparison>")
def _total_size(comparison: Compound) -> Term:
    size = ("sum", ("total", "power", _CANDIDATE), ("total", "toughness", _CANDIDATE))
    return ("such_that", ("compares", size, *comparison))


@rule("fact", "you control <number> or more <kinds> with the same name")
def _namesakes(least: int, kind: Term) -> Term:
    own = all_of(kind, ("controlled_by", "you"))
    enough = ("compares", ("count", all_of(own, ("shares", "name", _CANDIDATE))), "ge", least)
    return ("exists", all_of(own, ("such_that", enough)))
