"""Changes to what loyalty abilities cost and when they can be activated, and the event of activating one (CR 606)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR
from mtgasp.cards.grammar.parser.engine import phrases, rule, terminal
from mtgasp.core.terms import Term


@terminal("bracket")
def _bracket(token: str) -> bool | None:
    return token in ("[", "]") or None


@rule(
    "effect",
    "for each <kind>, you may activate one of its loyalty abilities once this turn"
    " as though none of its loyalty abilities have been activated this turn",
)
def _extra_loyalty(permanents: Term) -> Term:
    return ("establish", ("rule", ("extra_loyalty", permanents)), "end_of_turn")


@rule("loyalty_of", "[the] loyalty abilities of <objects>")
def _loyalty_of(permanents: Term) -> Term:
    return permanents


@rule("rule", "you may activate <loyalty_of> twice each turn rather than only once")
def _loyalty_twice(permanents: Term) -> Term:
    return ("loyalty_limit", permanents, 2)


@rule("effect", "you may activate <loyalty_of> twice this turn rather than only once")
def _loyalty_twice_this_turn(permanents: Term) -> Term:
    return ("establish", ("rule", _loyalty_twice(permanents)), "end_of_turn")


@rule("rule", "you may activate <loyalty_of> [on any player's turn] any time you could cast an instant")
def _instant_loyalty(permanents: Term) -> Term:
    return ("instant_loyalty", permanents)


phrases("loyalty_of", {"(his|her) loyalty abilities": "self"})


@rule("rule", "<ruled_players> can't activate planeswalkers ('|'s) loyalty abilities")
def _no_loyalty(players: Term) -> Term:
    return ("no_loyalty", players)


@rule("doing", "activate[s] a loyalty ability of <object_pattern>")
def _activates_loyalty(permanents: Term) -> Term:
    return ("activates", ACTOR, "loyalty", permanents)


@rule("loyalty_cost", "<bracket> <loyalty_cost> <bracket>")
def _quoted_cost(_: bool, cost: Term, __: bool) -> Term:
    return cost
