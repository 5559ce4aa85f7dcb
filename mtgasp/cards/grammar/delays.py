"""Delayed triggered abilities (CR 603.7)."""

from __future__ import annotations

from mtgasp.cards.grammar.build import (
    ACTOR,
    SCOPE,
    TRIGGER,
    substitute,
)
from mtgasp.cards.grammar.engine import Position, phrases, rule
from mtgasp.terms import Term

phrases(
    "later",
    {
        "at the beginning of the next end step": ("beginning_of", "end", "player"),
        "at the beginning of your next end step": ("beginning_of", "end", "you"),
        "at the beginning of the next (upkeep|turn's upkeep)": ("beginning_of", "upkeep", "player"),
        "at the beginning of your next upkeep": ("beginning_of", "upkeep", "you"),
        "at the beginning of the next cleanup step": ("beginning_of", "cleanup", "player"),
        "at [the] end of combat": ("beginning_of", "end_combat", "player"),
    },
)


@rule("clause", "<clause> <later>")
def _then_later(effect: Term, trigger: Term) -> Term:
    return ("delayed", trigger, "once", effect)


@rule("sentence", "<later>, <sentence>")
def _later(trigger: Term, effect: Term) -> Term:
    return ("delayed", trigger, "once", (SCOPE, effect))


@rule("sentence", "<:when|whenever> <trigger> this turn <@>, <sentence>")
def _this_turn(word: str, trigger: Term, at: Position, effect: Term) -> Term:
    duration = "end_of_turn" if word == "whenever" else ("once", "end_of_turn")
    return ("delayed", (TRIGGER, at, trigger), duration, (SCOPE, effect))


@rule("sentence", "when you next <doing> this turn <@>, <sentence>")
def _next_time(trigger: Term, at: Position, effect: Term) -> Term:
    return _this_turn("when", substitute(trigger, ACTOR, "you"), at, effect)


@rule("sentence", "until <:end of turn|your next turn>, whenever <trigger> <@>, <sentence>")
def _until(words: str, trigger: Term, at: Position, effect: Term) -> Term:
    return ("delayed", (TRIGGER, at, trigger), words.replace(" ", "_"), (SCOPE, effect))
