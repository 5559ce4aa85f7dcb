"""More ways in which an effect waits: for a step, a condition or an event (CR 603.7)."""

from __future__ import annotations

from mtgasp.cards.grammar.build import ACTOR, BATTLEFIELD, CLAUSE, SCOPE, TRIGGER, all_of, contains
from mtgasp.cards.grammar.engine import Position, phrases, rule
from mtgasp.terms import Term, functor, unchain

_PARTINGS = ("leaves", "loses_control", "becomes_untapped")

phrases(
    "later",
    {
        "at the beginning of the next combat [phase]": ("beginning_of", "begin_combat", "player"),
        "at the beginning of the next draw step": ("beginning_of", "draw", "player"),
        "at the beginning of the next main phase": ("beginning_of", "main", "player"),
        "at the beginning of your next draw step": ("beginning_of", "draw", "you"),
        "at the beginning of your next main phase": ("beginning_of", "main", "you"),
        "at the beginning of your next (first|precombat) main phase": ("beginning_of", "main1", "you"),
    },
)


@rule("later", "at the beginning of <whose> next <:upkeep|end step>", weight=2)
def _their_next(player: Term, step: str) -> Term | None:
    return ("beginning_of", step.removesuffix(" step"), player) if functor(player) == "owner_of" else None


@rule("clause", "<clause> <later> if <object> is still on the battlefield", weight=0)
def _later_if_still_there(effect: Term, trigger: Term, thing: Term) -> Term:
    """The condition is about the later time."""
    return ("delayed", trigger, "once", ("if", ("exists", all_of(thing, BATTLEFIELD)), effect, "nothing"))


@rule("next_sentence", "<@> when <trigger> <@>, <sentence>", weight=2)
def _when_parted(start: Position, trigger: Term, at: Position, effect: Term) -> Term | None:
    """CR 603.7a: inside an effect, a sentence that starts with "when" creates a delayed trigger."""
    if any(functor(event) not in _PARTINGS for event in unchain("or", trigger)):
        return None
    return ("plain", (CLAUSE, start, ("delayed", (TRIGGER, at, trigger), "once", (SCOPE, effect))))


@rule("doing", "lose[s] control of <object>")
def _loses_control(thing: Term) -> Term:
    return ("loses_control", ACTOR, thing)


@rule("sentence", "pay <mana_cost>. if you don't, <sentence>")
def _pay_or_else(cost: Term, effect: Term) -> Term | None:
    """CR 118.3c: nobody has to activate mana abilities, so the payment can be declined."""
    return None if contains(cost, "x") else ("if_paid", "you", ("mana", cost), "nothing", effect)
