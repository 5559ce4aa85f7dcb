"""Delayed triggered abilities (CR 603.7)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    CLAUSE,
    SCOPE,
    TRIGGER,
    contains,
    rewrite,
    substitute,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.core.terms import Term, functor, unchain

phrases(
    "later",
    {
        "at the beginning of the next end step": ("beginning_of", "end", "player"),
        "at the beginning of your next end step": ("beginning_of", "end", "you"),
        "at the beginning of the next upkeep": ("beginning_of", "upkeep", "player"),
        "at the beginning of the next turn's upkeep": ("nth_each_turn", 1, ("beginning_of", "upkeep", "player")),
        "at the beginning of your next upkeep": ("beginning_of", "upkeep", "you"),
        "at the beginning of the next cleanup step": ("beginning_of", "cleanup", "player"),
        "at [the] end of combat": ("beginning_of", "end_combat", "player"),
    },
)


def chosen_later(ability: Term) -> Term:
    """CR 608.2d: in "you may ... at the beginning of ...", the choice is made when the delayed ability resolves."""

    def postpone(part: Term) -> Term | None:
        match part:
            case ("may", player, ("delayed", trigger, "once", effect)) if contains(trigger, "beginning_of"):
                return ("delayed", trigger, "once", ("may", player, effect))
        return None

    return ability if contains(ability, "did") else rewrite(ability, postpone)


@rule("clause", "<clause> <later>")
def _then_later(effect: Term, trigger: Term) -> Term | None:
    """After a replacement effect, the time is that of its last instruction."""
    return None if contains(effect, "instead", "afterwards") else ("delayed", trigger, "once", effect)


@rule("sentence", "<later>, <sentence>")
def _later(trigger: Term, effect: Term) -> Term:
    return ("delayed", trigger, "once", (SCOPE, effect))


@rule("sentence", "<:when|whenever> <trigger> this turn <@>, <sentence>")
def _this_turn(word: str, trigger: Term, at: Position, effect: Term) -> Term | None:
    if isinstance(effect, tuple) and effect[0] == CLAUSE and functor(effect[2]) == "if":
        return None  # CR 603.4: it would have to be tested as the ability triggers, too
    # CR 603.7b: "this turn" is a stated duration, so even a "when" triggers each time. An object departs only once.
    once = word == "next" or (word == "when" and functor(trigger) in ("dies", "leaves"))
    duration = ("once", "end_of_turn") if once else "end_of_turn"
    return ("delayed", (TRIGGER, at, trigger), duration, (SCOPE, effect))


@rule("sentence", "when you next <doing> this turn <@>, <sentence>")
def _next_time(trigger: Term, at: Position, effect: Term) -> Term | None:
    return _this_turn("next", substitute(trigger, ACTOR, "you"), at, effect)


@rule("sentence", "until <:end of turn|your next turn>, whenever <trigger> <@>, <sentence>")
def _until(words: str, trigger: Term, at: Position, effect: Term) -> Term:
    return ("delayed", (TRIGGER, at, trigger), words.replace(" ", "_"), (SCOPE, effect))


_PARTINGS = ("leaves", "loses_control", "becomes_untapped")

phrases(
    "later",
    {
        "at the beginning of the next combat [phase]": ("beginning_of", "begin_combat", "player"),
        "at the beginning of your next main phase": ("beginning_of", "main", "you"),
        "at the beginning of your next (first|precombat) main phase": ("beginning_of", "main1", "you"),
    },
)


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
