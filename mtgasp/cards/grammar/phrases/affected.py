"""Which objects a continuous effect reaches, where the text says more than one noun phrase does."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    BATTLEFIELD,
    CARD,
    SUBJECT,
    all_of,
    any_of,
    contains,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, chain, unchain

_ELSEWHERE = any_of(*(("in", zone) for zone in ("hand", "graveyard", "library", "exile", "command", "stack")))
_PAIR = any_of("self", all_of(BATTLEFIELD, ("paired_with", "self")))

phrases(
    "objects",
    {
        "all cards that aren't on the battlefield, spells, and permanents": any_of(
            all_of(_ELSEWHERE, CARD), ("in", "stack"), BATTLEFIELD
        )
    },
)


@rule("objects", "<heads> you own that aren't on the battlefield")
def _elsewhere(cards: Term) -> Term | None:
    return None if zone_of(cards) else all_of(_ELSEWHERE, cards, ("owned_by", "you"))


@rule("static", "<static>. the same is true for <objects>")
def _the_same(static: Term, others: Term) -> Term | None:
    if isinstance(static, tuple) and static[0] == "continuous":
        return ("continuous", any_of(static[1], others), static[2])
    return None


@rule("standing", "<standing>. this effect doesn't remove ~")
def _spares_its_aura(abilities: Term) -> Term | None:
    """CR 702.16n."""
    spared = ("static", "always", ("rule", ("protection_spares", "self")))
    return ("and", abilities, spared) if contains(abilities, "protection") else None


# A condition that each of several objects meets or fails by itself narrows the selector.


@rule("own_proviso", "(as long as|if) (it|they) <is> <quality>")
def _own_proviso(affirmed: bool, quality: Term) -> Term:
    return quality if affirmed else ("non", quality)


@rule("static", "each [<:other>] <kind> <predicates> <own_proviso>")
def _each_provided(other: str | None, kind: Term, predicates: Term, quality: Term) -> Term | None:
    return substitute(predicates, SUBJECT, all_of(kind, "other" if other else None, quality)) if zone_of(kind) else None


# CR 702.95b: soulbond's pair.


@rule("standing", "as long as ~ is paired with another creature, (both|each of those) creatures <predicates>")
def _while_paired(predicates: Term) -> Term:
    statics = unchain("and", substitute(predicates, SUBJECT, _PAIR))
    return chain("and", (("static", ("is", "self", "paired"), static) for static in statics))
