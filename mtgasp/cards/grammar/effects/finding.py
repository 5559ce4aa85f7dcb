"""Instructions that take cards from more than one place, or from among those that were just milled."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, Compound, all_of, any_of, seq, substitute, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

_KEPT, _FOUND, _TOP = ("ref", "kept"), ("ref", "found"), ("ref", "top")


def _yours(zone: str, cards: Term) -> Term:
    return all_of(("in", zone), ("owned_by", ACTOR), cards)


@rule(
    "action",
    "search your library and/or graveyard for <sought> [, reveal it] [,] and put it <taken_to>."
    " if you search your library this way, shuffle",
)
def _search_either(sought: Compound, taking: Term) -> Term | None:
    """CR 701.23b: a card in a graveyard is there for all to see, so a search of that alone must find it."""
    least, most, cards = sought
    if (least, most) != (0, 1):
        return None
    search = ("search", ACTOR, "kept", 0, 1, _yours("library", cards))
    or_buried = ("if", ("exists", _KEPT), "nothing", ("choose", ACTOR, "kept", 0, 1, _yours("graveyard", cards)))
    buried = ("choose", ACTOR, "kept", 1, 1, _yours("graveyard", cards))
    only_buried = ("if", ("exists", buried[5]), seq(buried, taking), "nothing")
    return ("either", ACTOR, seq(search, or_buried, taking, ("shuffle", ACTOR)), only_buried)


@rule("action", "search[es] <whose_library> for (a|an) <kind> (and|and/or) (a|an) <kind>", weight=2)
def _search_for_two(owner: Term, first: Term, second: Term) -> Term | None:
    """It is one search, and a card that fits both descriptions counts for one of them."""
    if zone_of(first) or zone_of(second):
        return None
    search = ("search", ACTOR, "found", 0, 2, all_of(("in", "library"), ("owned_by", owner), any_of(first, second)))
    one_each = all_of(*(("exists", all_of(_FOUND, kind)) for kind in (first, second)))
    return seq(search, ("require", ("or", ("compares", ("count", _FOUND), "le", 1), one_each)))


phrases("from_among", {"from among the (milled cards|cards milled this way)": True})


@rule("action", "mill <cards> (.|, then) <taking>")
def _mill_and_take(amount: Term, taking: Term) -> Term:
    """CR 701.17c: they are found wherever they went."""
    return seq(
        ("needs_known", ACTOR, "library", amount), ("mill", ACTOR, amount), substitute(taking, _TOP, ("ref", "result"))
    )


@rule("action", "airbend <objects>")
def _airbend(objects: Term) -> Term:
    return ("airbend", objects)
