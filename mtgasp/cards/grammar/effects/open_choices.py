"""Choices with a condition on the whole pick, a number to choose, or a cost with two ways to pay (CR 608.2d)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BY,
    CLAUSE,
    OPEN,
    PICK,
    POSTFIX,
    PRONOUN,
    SUBJECT,
    WHERE,
    Compound,
    contains,
    is_single,
    seq,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import rule
from mtgasp.core.terms import Term, functor

_FOUND: Term = ("ref", "found")


@rule("action", "<action> for each <per>", weight=2)
def _one_for_each(effect: Compound, amount: Term) -> Term | None:
    """All are picked first, and then sacrificed or tapped together."""
    match effect:
        case ("sacrifice" | "tap", (name, at, 1, 1, kind)) if name == PICK and not contains(amount, PRONOUN):
            return (effect[0], (PICK, at, amount, amount, kind))
    return None


@rule("action", "draw[s] up to <number> cards")
def _draw_up_to(most: int) -> Term | None:
    choice: Term = "nothing"
    for number in range(1, most + 1):
        choice = ("either", ACTOR, ("draw", ACTOR, number), choice)
    return choice if most <= 7 else None


@rule("clause", "<clause> unless <player> <cost> or <cost>", weight=3)
def _unless_either(effect: Compound, player: Term, *costs: Term) -> Term | None:
    """CR 118.12a."""
    cost = ("or", *costs)
    if contains(cost, "tap_self", "untap_self", "mana") or not is_single(player):
        return None
    if functor(effect) == CLAUSE and functor(inner := effect[2]) == BY and functor(player) == PRONOUN:
        return (CLAUSE, effect[1], (BY, inner[1], ("if_paid", ACTOR, cost, "nothing", inner[2])))
    return (POSTFIX, ("if_paid", player, cost, "nothing", effect))


@rule("clause", "<clause> unless <player> has ~ deal <count> damage to them", weight=2)
def _unless_hurt(effect: Term, player: Term, amount: Term) -> Term | None:
    """CR 118.12a. The choice counts, whatever becomes of the damage."""
    hurt = ("may", player, ("deal_damage", "self", amount, player))
    return (POSTFIX, seq(hurt, ("if", "did", "nothing", effect))) if is_single(player) else None


@rule("sentence", "you may reveal <object>. if (a|an) <kind> is revealed this way, <sentence>")
def _reveal_for(card: Term, kind: Term, effect: Term) -> Term | None:
    if functor(card) != PRONOUN or zone_of(kind):
        return None
    return ("may", "you", seq(("show", card), ("if", ("is", card, kind), effect, "nothing")))


@rule("sentence", "<@> <looking>, where x is <amount>. put <range> of (them|those cards) <pile_place> <the_rest>")
def _sort_x(at: int, top: Compound, amount: Term, number: Compound, place: Term, rest: Term) -> Term | None:
    if top[0] != "you" or number[1] == "all":
        return None
    return (WHERE, amount, (CLAUSE, at, ("sort_top", *top, *number, place, rest)))


@rule("sentence", "<clause>. if <condition>, create <count> of those tokens instead")
def _more_tokens_instead(effect: Term, condition: Term, amount: Term) -> Term | None:
    """CR 614.15."""
    match effect:
        case (name, at, ("create", players, fewer, *token)) if name == CLAUSE and not contains(condition, PRONOUN):
            return (CLAUSE, at, ("create", players, ("provided", condition, amount, fewer), *token))
    return None


@rule("deed", "gain[s] protection from <protected_from> or from the color of your choice [<duration>]")
def _protection_or_color(quality: Term, duration: Term | None) -> Term:
    protected = (
        "establish",
        ("continuous", SUBJECT, ("grant", ("keyword", ("protection", quality)))),
        duration or OPEN,
    )
    colored = substitute(protected, ("protection", quality), ("protection", ("has_chosen", "color")))
    return ("either", "you", protected, seq(("choose_value", "you", "color"), colored))
