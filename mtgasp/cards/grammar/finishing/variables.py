"""An X that the text defines (CR 107.3c)."""

from __future__ import annotations

from mtgasp.cards.grammar.finishing.mentions import UnclearError
from mtgasp.cards.grammar.parser.build import (
    BY,
    CLAUSE,
    PICK,
    POSTFIX,
    TARGET,
    WHERE,
    contains,
    find,
    rewrite,
    substitute,
)
from mtgasp.core.terms import Term, functor

INNER = {"seq": (1, 2), "if": (2, 3), "may": (2,), "if_paid": (3, 4), "let": (3,), "either": (2, 3), "reflexive": (1,)}
INNER |= {"dilemma": (2, 3)}
"""For each instruction that only steers others, which of its arguments they are."""


def define_x(ability: Term) -> Term:
    """Put each definition in place. One that several instructions read is worked out once (CR 608.2h)."""
    definitions = find(ability, WHERE)
    if definitions and contains(ability, "pay_any"):
        raise UnclearError("x")
    if not definitions:
        if _has_free_x(ability):
            raise UnclearError("x")
        return rewrite(ability, _with_the_spells_x)
    read_elsewhere = contains(rewrite(ability, lambda part: "nothing" if functor(part) == WHERE else None), "x")
    if read_elsewhere and (len(set(definitions)) > 1 or ("symbol", "x", 1) in find(ability, "symbol")):
        raise UnclearError("x")

    def define(part: Term) -> Term | None:
        if not isinstance(part, tuple) or part[0] != WHERE:
            return None
        _, amount, body = part
        if not contains(body, "x") or contains(amount, "x"):
            raise UnclearError("x")
        in_a_cost = any(symbol[1] == "x" for symbol in find(body, "symbol"))
        if in_a_cost and not contains(body, "if_paid"):
            raise UnclearError("x")
        if sum(contains(step, "x") for step in _steps(body)) <= 1 and not (read_elsewhere or in_a_cost):
            return rewrite(body, lambda term: amount if term == "x" else term if functor(term) == "costing" else None)
        if any(contains(target, "x") for target in find(ability, TARGET)):
            raise UnclearError("x")
        return ("let", "x", amount, body)

    return rewrite(ability, define)


def _with_the_spells_x(term: Term) -> Term | None:
    """CR 107.3e: an ability that a spell with {X} in its cost sets off uses that spell's X."""
    match term:
        case ("triggered" | "delayed" as name, trigger, middle, effect) if contains(trigger, "x_in_cost"):
            if not contains(effect, "x"):
                return None
            if not contains(trigger, "casts") or contains(effect, "symbol", "grant"):
                raise UnclearError("x")
            return (name, trigger, middle, substitute(effect, "x", ("ref", "its_x")))
    return None


def _has_free_x(ability: Term) -> bool:
    """CR 107.3f: a trigger's controller chooses an X that no spell or earlier activation has given a value."""
    match ability:
        case ("triggered", trigger, _, effect) if contains(trigger, "attacks", "player_attacks", "beginning_of"):
            is_chosen = contains(effect, "may") and not contains(effect, "pay_any")
            return is_chosen and any(pick[2] == "x" for pick in find(effect, PICK))
    return False


def _steps(effect: Term) -> list[Term]:
    if isinstance(effect, tuple) and effect[0] in (CLAUSE, BY, POSTFIX):
        return _steps(effect[-1])
    if isinstance(effect, tuple) and effect[0] in INNER:
        return [step for index in INNER[effect[0]] for step in _steps(effect[index])]
    return [effect]
