"""Targets that must have something in common, and effects that get around hexproof (CR 115, 609.4)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    OTHER,
    SUBJECT,
    TARGET,
    Compound,
    Terms,
    all_of,
    any_of,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import rule
from mtgasp.core.terms import Term, chain, functor


@rule("objects", "<@> <range> target <kinds> from <:a single|an opponent's> graveyard")
def _from_one_graveyard(at: int, number: Compound, kind: Term, whose: str) -> Term | None:
    owner = None if whose == "a single" else ("owned_by", "opponent")
    return None if zone_of(kind) else (TARGET, at, *number, all_of(("in", "graveyard"), kind, owner, "one_owner"))


@rule("shared_targets", "<@> <spread> other target <kinds>")
def _shared_among_others(at: int, number: Compound, kind: Term) -> Term:
    return (TARGET, at, *number, all_of(kind, OTHER))


@rule("recipients", "<@> target <mixed_kind> and <objects>", weight=2)
def _target_and_objects(at: int, kind: Term, objects: Term) -> Term:
    return any_of((TARGET, at, 1, 1, kind), objects)


@rule("unguarded", "[<players> and] <objects>")
def _unguarded(players: Term | None, objects: Term) -> Term:
    return any_of(players, objects)


@rule(
    "rule",
    "<unguarded> can be the targets of spells and abilities [<:you control>] as though they didn't have hexproof",
)
def _despite_hexproof(things: Term, yours: str | None) -> Term:
    return ("targetable_despite_hexproof", things, "you" if yours else "player")


@rule("predicate", "can't be the target[s] of <color> or <color> spells [<targeting_side>]")
def _not_by_two_colors(first: Term, second: Term, side: Term | None) -> Term:
    colors = any_of(("color", first), ("color", second))
    return ("rule", ("cant_be_targeted", SUBJECT, all_of(colors, side), "spell"))


@rule("modification", "can't have <keyword,or>")
def _cannot_have_any(keywords: Terms) -> Term | None:
    if any(functor(keyword) != keyword for keyword in keywords):
        return None
    return chain("and", (("cant_have", ("keyword", keyword)) for keyword in keywords))
