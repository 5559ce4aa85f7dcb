"""More ways to deal with the cards that were looked at or found, and with those that are left (CR 401, 701.20)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    CARD,
    CLAUSE,
    PRONOUN,
    WHERE,
    Compound,
    all_of,
    any_of,
    contains,
    find,
    seq,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.core.terms import Term

_TOP: Term = ("ref", "top")
_KEPT: Term = ("ref", "kept")
_FOUND: Term = ("ref", "found")


def _keep(least: Term, most: Term, cards: Term) -> Term:
    return ("choose", ACTOR, "kept", least, most, cards)


@rule("taking", "[<:you may>] exile <some_seen>")
def _exiling(optional: str | None, seen: Compound) -> Term | None:
    least, most, kind = seen
    if optional and least not in (0, 1):
        return None
    return seq(_keep(0 if optional else least, most, all_of(_TOP, kind)), ("move", _KEPT, "exile"))


@rule("taking", "you may put (a|an) <kind> and/or (a|an) <kind> <from_among> <taken_to>")
def _one_of_each(first: Term, second: Term, _: bool, instruction: Term) -> Term | None:
    """A card of both kinds may be taken as either."""
    if zone_of(first) or zone_of(second):
        return None
    fair = (("compares", ("count", all_of(_KEPT, ("non", kind))), "le", 1) for kind in (first, second))
    return seq(_keep(0, 2, all_of(_TOP, any_of(first, second))), ("require", all_of(*fair)), instruction)


@rule("taking", "[you may] put <range> <kinds> with total <measure> <comparison> <from_among> <taken_to>")
def _within_a_total(
    number: Compound, kind: Term, measure: Term, comparison: Compound, _: bool, instruction: Term
) -> Term | None:
    if number[0] != 0 or comparison[0] != "le" or zone_of(kind):
        return None
    within = ("compares", ("total", measure, _KEPT), *comparison)
    least, most = number
    return seq(_keep(least, most, all_of(_TOP, kind)), ("require", within), instruction)


# The others have not left the library, so to shuffle them into it is to shuffle it.

phrases(
    "shuffled_back",
    {"(and|, then|. then|.) shuffle[s] [the rest [of the revealed cards] into (your|their) library]": True},
)


@rule("putting_it", "(.|, then|,) put[s] (that card|it)", "(. they|. that player|. the player) put[s] that card")
def _putting_it() -> bool:
    return True


@rule("action", "<digging> <putting_it> <taken_to> <shuffled_back>")
def _dig_until_and_shuffle(digging: Term, _: bool, instruction: Term, __: bool) -> Term | None:
    return seq(digging, instruction, ("shuffle", ACTOR)) if _in_own_library(digging) else None


@rule("action", "<digging>. (they|that player|the player) put[s] that card <taken_to> <the_rest>")
def _they_dig_until(digging: Term, instruction: Term, rest: Term) -> Term | None:
    others = ("move", all_of(_TOP, ("non", _KEPT)), rest)
    return seq(digging, instruction, others) if _in_own_library(digging) else None


def _in_own_library(digging: Term) -> bool:
    return all(reveal[1] in (ACTOR, "you") for reveal in find(digging, "reveal_until"))


@rule(
    "action",
    "search[es] <whose_library> for <sought> [and reveal them]. put one [of them] <taken_to>"
    " and the (other|rest) <taken_to>",
)
def _search_then_split(owner: Term, sought: Compound, first: Term, second: Term) -> Term:
    least, most, cards = sought
    search = ("search", ACTOR, "found", least, most, all_of(("in", "library"), ("owned_by", owner), cards))
    return seq(search, _keep(1, 1, _FOUND), first, substitute(second, _KEPT, all_of(_FOUND, ("non", _KEPT))))


@rule("sentence", "search your library for up to x <kinds>, where x is <amount>, <@> <plain_actions>")
def _search_for_x(kind: Term, amount: Term, at: Position, then: Term) -> Term | None:
    search = ("search", "you", "found", 0, "x", all_of(("in", "library"), ("owned_by", "you"), kind))
    return None if zone_of(kind) else (WHERE, amount, seq((CLAUSE, at - 2, search), then))


# What was not taken.


@rule("fact", "you don't put <@> (the|that) card (onto the battlefield|into your hand)")
def _still_there(at: int) -> Term:
    return ("exists", all_of((PRONOUN, at, "that", CARD), "present"))


@rule("sentence", "<clause>. if you didn't put a card <taken_to> this way, <sentence>")
def _if_none_taken(first: Term, instruction: Term, then: Term) -> Term | None:
    same_place = isinstance(instruction, tuple) and any(
        step[1:3] == instruction[1:3] for step in find(first, instruction[0])
    )
    if not same_place or contains(then, PRONOUN):
        return None
    return seq(first, ("if", ("exists", _KEPT), "nothing", then))


phrases("destination", {"into that player's graveyard": "graveyard"})
