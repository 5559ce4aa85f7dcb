"""Ground terms as plain Python values: the form of abilities, facts and everything the solver derives.

An `int` is a number, a `str` a constant, a `Text` a string, and `("name", argument, ...)` a compound term.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias


@dataclass(frozen=True, slots=True, order=True)
class Text:
    """A string such as a name. It reaches the solver quoted, never as program text."""

    value: str


@dataclass(frozen=True, slots=True)
class Frame:
    """The values that a spell, ability or effect remembers, as (name, value) pairs."""

    bindings: frozenset[tuple[Term, Term]] = frozenset()

    def values(self, name: Term) -> list[Term]:
        return sorted((value for key, value in self.bindings if key == name), key=order)


Term: TypeAlias = int | str | Text | Frame | tuple[Any, ...]
Atoms: TypeAlias = dict[str, list[tuple[Any, ...]]]
"""Derived atoms: for each predicate name, its argument tuples."""


def functor(term: Term) -> str | None:
    """Return the name of a compound term or constant."""
    if isinstance(term, tuple):
        return str(term[0])
    return term if isinstance(term, str) else None


def chain(connective: str, items: Iterable[Term], empty: Term = "nothing") -> Term:
    """Join terms to the right: `and(A, and(B, C))`."""
    terms = list(items)
    joined = terms.pop() if terms else empty
    for term in reversed(terms):
        joined = (connective, term, joined)
    return joined


def unchain(connective: str, term: Term) -> list[Term]:
    """Undo `chain`, however the terms are nested."""
    if isinstance(term, tuple) and term[0] == connective and len(term) == 3:
        return unchain(connective, term[1]) + unchain(connective, term[2])
    return [term]


def subterms(term: Term) -> Iterator[Term]:
    """Yield a term and all that it contains, outermost first."""
    yield term
    if isinstance(term, tuple):
        for argument in term[1:]:
            yield from subterms(argument)
    elif isinstance(term, Frame):
        for name, value in sorted(term.bindings, key=lambda pair: (order(pair[0]), order(pair[1]))):
            yield from subterms(name)
            yield from subterms(value)


def order(term: Term) -> tuple[Any, ...]:
    """Return a sort key that agrees with the solver's `<`."""
    if isinstance(term, tuple):
        return (3, len(term), term[0], *map(order, term[1:]))
    if isinstance(term, int):
        return (0, term)
    if isinstance(term, str):
        return (1, term)
    if isinstance(term, Text):
        return (2, term.value)
    return (4, *sorted((order(name), order(value)) for name, value in term.bindings))


def group(terms: Iterable[Term]) -> Atoms:
    """Sort atoms by predicate."""
    atoms: Atoms = {}
    for term in sorted(terms, key=order):
        name, *arguments = term if isinstance(term, tuple) else (term,)
        atoms.setdefault(name, []).append(tuple(arguments))
    return atoms
