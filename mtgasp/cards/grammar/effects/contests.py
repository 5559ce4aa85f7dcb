"""Instructions in which other players take part: clashes (CR 701.30), and offers that each may accept (CR 101.4)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BY,
    CLAUSE,
    PICK,
    PRONOUN,
    TARGET,
    contains,
    rewrite,
    seq,
    substitute,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, functor, unchain

_WILLING: Term = ("ref", "willing")
_ONE: Term = ("ref", "offered")
_PLAIN = ("draw", "create", "gain_life")

phrases("action", {"clash with an opponent": seq(("choose_value", "you", "opponent"), ("clash", "chosen_player"))})
phrases("action", {"clash with defending player": ("clash", "defending_player")})
phrases("fact", {"you win": ("compares", ("ref", "clash_margin"), "gt", 0)})


@rule("sentence", "each <player_word> may <plain_actions>. for each <player_word> who does, <clauses>")
def _tempting(players: Term, offer: Term, counted: Term, reward: Term) -> Term | None:
    """All answer first. Those who accept then act together, and the reward follows once for each of them."""
    action, reward = _unmarked(offer), _unmarked(reward)
    steps = [*unchain("seq", action), *unchain("seq", reward)]
    if players != counted or any(
        functor(step) not in _PLAIN or contains(step, PICK, PRONOUN, TARGET) for step in steps
    ):
        return None
    asking = (
        "for_each",
        "offered",
        players,
        ("may", _ONE, ("agree", "willing", _ONE, substitute(action, ACTOR, _ONE))),
    )
    return seq(
        asking, substitute(action, ACTOR, _WILLING), ("repeat", ("count", _WILLING), substitute(reward, ACTOR, "you"))
    )


def _unmarked(effect: Term) -> Term:
    def unwrap(part: Term) -> Term | None:
        return (
            _unmarked(part[2]) if isinstance(part, tuple) and (part[0] == CLAUSE or part[:2] == (BY, "you")) else None
        )

    return rewrite(effect, unwrap)
