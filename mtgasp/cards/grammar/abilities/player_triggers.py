"""Trigger conditions that turn on whose turn it is, on who owns a spell, or on a player's commander."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, all_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, functor

_THEIR_TURN: Term = ("turn_of", ("ref", "that_player"))
_YOUR_COMMANDER = all_of("commander", ("owned_by", "you"))
_CANDIDATE: Term = ("ref", "candidate")

phrases("their_turn", {"their turn|each of their turns": _THEIR_TURN, "each of your turns": ("turn_of", "you")})


@rule("doing", "<doing> [<:for the first time>] during <their_turn>")
def _in_their_turn(event: Term, first: str | None, turn: Term) -> Term | None:
    if functor(event) not in ("draws", "gains_life", "loses_life", "casts"):
        return None
    return ("while", turn, ("nth_each_turn", 1, event) if first else event)


@rule("doing", "cast[s] (your|their) <ordinal> <kind> during <their_turn>")
def _nth_spell(number: int, kind: Term, turn: Term) -> Term:
    return ("while", turn, ("nth_each_turn", number, ("casts", ACTOR, kind)))


phrases("watched", {"your commander": _YOUR_COMMANDER})


@rule("trigger", "you expend <number>")
def _expends(mana: int) -> Term:
    """CR 700.14."""
    return ("expends", "you", mana)


phrases("doing", {"lose[s] the game": ("performs_action", ACTOR, "defeat")})  # CR 603.9
