"""Picks out of several zones or out of what was just spoken of, and what becomes of the things that are not picked."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BATTLEFIELD,
    CLAUSE,
    PICK,
    PRONOUN,
    TARGET,
    Compound,
    Terms,
    all_of,
    any_of,
    contains,
    is_single,
    rewrite,
    seq,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.statics.continuous import one_of
from mtgasp.core.terms import Term, functor, unchain

_KEPT: Term = ("ref", "kept")
_CHOSEN_TYPE = "?chosen_type"


@rule("picked", "<@> <range> of (them|those cards)", weight=3)
def _some_of_them(at: int, number: Compound) -> Term:
    """CR 400.7: only one that is still where this ability last knew it to be."""
    return (PICK, at, *number, all_of(("followed", (PRONOUN, at, "them", "anything")), "present"))


@rule("picked", "<pick> from your hand (or|and/or) [from your] graveyard")
def _from_hand_or_graveyard(pick: Compound) -> Term | None:
    zones = any_of(("in", "hand"), ("in", "graveyard"))
    return None if zone_of(pick) else (*pick[:4], all_of(zones, ("owned_by", "you"), pick[4]))


@rule("picked", "<pick> of their choice <qualifier>")
def _qualified_choice(pick: Compound, qualifier: Term) -> Term | None:
    return (*pick[:4], all_of(pick[4], qualifier)) if zone_of(pick) and not zone_of(qualifier) else None


@rule("action", "return <objects> <destination> except for <kinds,and>")
def _return_all_but(objects: Term, place: Term, kinds: Terms) -> Term | None:
    if functor(objects) != "and" or any(zone_of(kind) != zone_of(objects) for kind in kinds):
        return None
    return ("move", all_of(objects, ("non", any_of(*kinds))), place)


@rule("action", "choose[s] <pick> (, then|and) sacrifice[s] the rest")
def _sacrifice_the_rest(pick: Compound) -> Term | None:
    own: Term = ("controlled_by", ACTOR)
    kind = rewrite(pick[4], lambda part: ACTOR if functor(part) == PRONOUN and contains(part, "they") else None)
    if not {BATTLEFIELD, own} <= set(unchain("and", kind)) or contains(kind, PRONOUN):
        return None
    return seq(("choose", ACTOR, "kept", *pick[2:4], kind), ("sacrifice", all_of(kind, ("non", _KEPT))))


@rule("action", "put [your choice of] <some_counters,or> on <object>")
def _one_kind_of_counter(options: tuple[Compound, ...], holder: Term) -> Term | None:
    if len(options) < 2 or not is_single(holder):
        return None
    return one_of(*(("put_counters", *counters, holder) for counters in options))


phrases("qualifier", {"of the creature type of your choice": _CHOSEN_TYPE})


@rule("clause", "<clause>")
def _type_chosen_first(effect: Compound) -> Term | None:
    """CR 608.2d. A type that limits targets would be chosen as they are."""
    if effect[0] != CLAUSE or not contains(effect, _CHOSEN_TYPE) or contains(effect, TARGET):
        return None
    chosen = substitute(effect[2], _CHOSEN_TYPE, ("has_chosen", "subtype"))
    return (CLAUSE, effect[1], seq(("choose_value", "you", "subtype"), chosen))
