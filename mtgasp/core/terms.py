"""Ground terms as plain Python values: the form of abilities, facts and everything the solver derives.

An `int` is a number, a `str` a constant, a `Text` a string, and `("name", argument, ...)` a compound term.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, total_ordering
from threading import RLock
from typing import Any, ClassVar, TypeAlias
from weakref import WeakValueDictionary

NATIVE = 10**6  # larger numbers reach the solver as terms: see engine/arithmetic.lp
MODE_AGAIN = 100  # added to a mode's number each further time that it is chosen: see 700_mode_costs.lp
_INTERNING = RLock()
_TOKEN = r'"(?:[^"\\]|\\.)*"|[%#].*|[^(),.\s]+\(?|\)'


@total_ordering
class Text:
    """A string such as a name. It reaches the solver quoted, never as program text.

    There is one instance for each value, so that terms hash and compare at the speed of plain tuples.
    """

    __slots__ = ("__weakref__", "value")
    __match_args__ = ("value",)
    _known: ClassVar[WeakValueDictionary[str, Text]] = WeakValueDictionary()
    value: str

    def __new__(cls, value: str) -> Text:
        with _INTERNING:
            if (text := cls._known.get(value)) is None:
                text = cls._known[value] = super().__new__(cls)
                text.value = value
        return text

    def __lt__(self, other: Text) -> bool:
        return self.value < other.value

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, (self.value,)

    def __repr__(self) -> str:
        return f"Text(value={self.value!r})"


class Frame:
    """The values that a spell, ability or effect remembers, as (name, value) pairs. Equal frames are one instance."""

    __slots__ = ("__weakref__", "bindings")
    _known: ClassVar[WeakValueDictionary[frozenset[tuple[Term, Term]], Frame]] = WeakValueDictionary()
    bindings: frozenset[tuple[Term, Term]]

    def __new__(cls, bindings: frozenset[tuple[Term, Term]] = frozenset()) -> Frame:
        with _INTERNING:
            if (frame := cls._known.get(bindings)) is None:
                frame = cls._known[bindings] = super().__new__(cls)
                frame.bindings = bindings
        return frame

    def __reduce__(self) -> tuple[Any, ...]:
        return Frame, (self.bindings,)

    def __repr__(self) -> str:
        return f"Frame({sorted(self.bindings, key=lambda pair: order(('', *pair)))})"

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


def written(term: Term) -> str:
    """Return a term in the encodings' syntax."""
    if isinstance(term, tuple):
        return f"{term[0]}({', '.join(map(written, term[1:]))})"
    if isinstance(term, Text):
        return '"' + term.value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return str(term)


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
    waiting = [term]
    while waiting:
        yield (term := waiting.pop())
        if isinstance(term, tuple):
            waiting += term[:0:-1]
        elif isinstance(term, Frame):
            for name, value in sorted(term.bindings, key=lambda pair: (order(pair[0]), order(pair[1])), reverse=True):
                waiting += (value, name)


@lru_cache(maxsize=65536)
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


def read_terms(text: str) -> list[Any]:
    """Undo `written`, for any number of terms or facts. Comments and directives are passed over."""
    unfinished: list[list[Term]] = [[]]
    for token in re.findall(_TOKEN, text):
        if token[0] == '"':
            unfinished[-1].append(Text(json.loads(token)))
        elif token[0] in "%#":
            continue
        elif token[-1] == "(":
            unfinished.append([token[:-1]])
        elif token == ")":
            finished = tuple(unfinished.pop())
            unfinished[-1].append(finished)
        else:
            unfinished[-1].append(int(token) if token[0] in "-0123456789" else token)
    return unfinished[0]
