"""Costs that few cards have, and payments of an amount that the player chooses (CR 107.1c, 118)."""

from __future__ import annotations

from mtgasp.cards.grammar.abilities.costs import ENERGY
from mtgasp.cards.grammar.effects.discourse import PAY
from mtgasp.cards.grammar.parser.build import (
    BATTLEFIELD,
    CARD,
    PICK,
    PRONOUN,
    Compound,
    all_of,
    contains,
    is_single,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.core.terms import Term, Text, chain, functor

_FOOD = all_of(BATTLEFIELD, ("subtype", Text("Food")), ("controlled_by", "you"))
_BURIED = all_of(CARD, ("in", "graveyard"), ("owned_by", "you"))
_HELD = all_of(("in", "hand"), ("owned_by", "you"), CARD)

phrases("cost_part", {"unattach ~": ("unattach", "self")})
phrases("named_cost", {"forage": ("or", ("exile", 3, _BURIED), ("sacrifice", 1, _FOOD))})  # CR 701.61a
phrases("fact", {"evidence was collected": ("cast_with", "additional")})  # CR 701.59c
include("cost_part", "named_cost")


@rule("named_cost", "collect evidence <number>")
def _collect_evidence(total: int) -> Term:
    return ("collect_evidence", total)


@rule("action", "<named_cost>")
def _offered(cost: Term) -> Term:
    return (PAY, cost)


@rule("cost_part", "put <payment> on top of your library")
def _put_on_library(payment: Compound) -> Term | None:
    return ("put_on_library", *payment) if zone_of(payment[1]) == "hand" else None


@rule("cost_part", "put <payment> into (that player's|its owner's) graveyard")
def _put_in_graveyard(payment: Compound) -> Term | None:
    return ("put_in_graveyard", *payment) if zone_of(payment[1]) == "exile" else None


@rule("cost_part", "exile <top_count> of your library")
def _exile_top(number: Term) -> Term:
    return ("exile_top", number)


@rule("cost_part", "discard <count> card[s] at random")
def _discard_at_random(number: Term) -> Term:
    return ("discard_at_random", number, _HELD)


@rule("cost_part", "remove a counter from <counter_holder>")
def _remove_a_counter(holder: Term) -> Term:
    return ("remove_a_counter", holder)


@rule("action", "remove a counter from <object>")
def _remove_one(holder: Term) -> Term | None:
    return ("remove_a_counter", holder) if is_single(holder) and functor(holder) != PICK else None


# An amount that the player chooses is called X.

phrases("any_amount", {"life": ("pay_life", "x"), "{E}": ("remove_counters", ENERGY, "x", "you")})


@rule("action", "pay any amount of <any_amount>")
def _pay_any(cost: Term) -> Term:
    return ("pay_any", cost)


@rule("action", "pay <mana_cost>")
def _pay_x(mana: Term) -> Term | None:
    return ("pay_any", ("mana", mana)) if contains(mana, "x") else None


@rule("quantity", "the amount of <any_amount> <@> paid this way")
@rule("per", "<any_amount> <@> paid this way")
def _paid_this_way(_: Term, at: int) -> Term:
    return (PRONOUN, at, "number paid", "anything")


@rule("ability", "<cost>: <effects>. x can't be 0 [. <restriction>]")
def _nonzero(cost: Term, effect: Term, restriction: Term | None) -> Term:
    return ("activated", cost, effect, all_of("nonzero_x", restriction))


@rule("ability", "<cost>, remove one or more <counter_kind> counters from ~: <effects> [. <restriction>]")
def _one_or_more(cost: Term, kind: Term, effect: Term, restriction: Term | None) -> Term | None:
    return (
        None
        if contains(cost, "x")
        else _nonzero(all_of(cost, ("remove_counters", kind, "x", "self")), effect, restriction)
    )


phrases("cost_part", {"pay half your life, rounded up": ("pay_life", ("halved", ("total", "life", "you"), "up"))})


@rule("cost_part", "remove <number> counters from ~")
def _remove_several(number: int) -> Term | None:
    return chain("and", [("remove_a_counter", "self")] * number) if 1 < number <= 3 else None
