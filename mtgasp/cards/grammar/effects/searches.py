"""Searches of several zones, and for cards that must differ (CR 701.23)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, CARD, Compound, all_of, any_of, seq, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

_KEPT, _FOUND = ("ref", "kept"), ("ref", "found")

phrases("all_or_some", {"all": "all", "any number of": "some"})


@rule("all_or_some", "up to <number>")
def _up_to(most: int) -> int:
    return most


@rule("action", "search <player> 's graveyard, hand, and library for <all_or_some> <kinds> and exile them")
@rule("action", "search the graveyard, hand, and library of <player> for <all_or_some> <kinds> and exile them")
def _uproot(owner: Term, many: Term, kind: Term) -> Term | None:
    """CR 701.23b: a card in a hidden zone need not be found, but one in a graveyard must."""
    if zone_of(kind) or kind == CARD:
        return None
    hand, graveyard, library = (
        all_of(("in", zone), ("owned_by", owner), kind) for zone in ("hand", "graveyard", "library")
    )
    most = many if isinstance(many, int) else "all"
    taken = any_of(_KEPT, _FOUND, graveyard if many == "all" else None)
    return seq(
        ("choose", ACTOR, "kept", 0, most, hand if many == "all" else any_of(hand, graveyard)),
        ("search", ACTOR, "found", 0, most, library),
        ("require", ("compares", ("count", taken), "le", most)) if most != "all" else None,
        ("move", taken, "exile"),
    )


@rule("action", "search[es] <whose_library> for <sought> (with|that have) different names")
def _search_for_different(owner: Term, sought: Compound) -> Term | None:
    """CR 201.2b."""
    least, most, cards = sought
    search = ("search", ACTOR, "found", 0, most, all_of(("in", "library"), ("owned_by", owner), cards))
    differ = ("require", ("compares", ("distinct_names", _FOUND), "eq", ("count", _FOUND)))
    return seq(search, differ) if least == 0 else None
