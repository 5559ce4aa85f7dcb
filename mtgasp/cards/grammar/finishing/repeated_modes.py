"""Modes that may be chosen more than once (CR 700.2d). Each further time is a copy, with targets of its own."""

from __future__ import annotations

from itertools import count

from mtgasp.cards.grammar.parser.build import Compound, contains, find, rewrite
from mtgasp.core.terms import Term, chain, functor

REPEATABLE = "repeatable"
"""`(REPEATABLE, modal)`. No rule reads this word, so a line in which it is left is not modelled."""

_AGAIN = 100
_DIVIDING = ("divide_damage", "distribute_counters", "divide_shields", "grant")


def with_repeats(abilities: Term) -> Term:
    def expand(part: Term) -> Term | None:
        match part:
            case (name, ("modal", int(least), int(most), modes)) if name == REPEATABLE:
                return ("modal", least, most, _copies(modes, most)) if _can_renumber(modes) else None
        return None

    return rewrite(abilities, expand) if contains(abilities, REPEATABLE) else abilities


def _can_renumber(modes: Term) -> bool:
    return not any(contains(part, "target") for name in _DIVIDING for part in find(modes, name)) and not contains(
        modes, *_DIVIDING[:3]
    )


def _copies(modes: Term, times: int) -> Term:
    numbers = count(1)
    copies: list[Compound] = []
    for _, index, effect in find(modes, "mode"):
        worth = max((part[1] for part in find(effect, "mode_worth")), default=1)  # CR 700.2i
        for time in range(times // worth):
            fresh = {wrapper[1]: next(numbers) for wrapper in find(effect, "targeting")}
            copies.append(("mode", index + _AGAIN * time, _renumbered(effect, fresh)))
    return chain("and", copies)


def _renumbered(term: Term, fresh: dict[Term, int]) -> Term:
    if not isinstance(term, tuple):
        return term
    arguments = [_renumbered(argument, fresh) for argument in term[1:]]
    if functor(term) in ("target", "targeting"):
        arguments[0] = fresh[term[1]]
    return (term[0], *arguments)
