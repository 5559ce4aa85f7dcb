"""A program's rules in the form that slicing needs. flow.py explains slots and words; a set of words is a bit mask."""

from __future__ import annotations

import marshal
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

Words: TypeAlias = tuple[tuple[int, int], ...]
"""(slot, words) pairs."""

Passing: TypeAlias = tuple[int, tuple[int, ...]]
"""(slot, sources): the words that all the sources hold reach the slot."""

Tie: TypeAlias = tuple[int, int, tuple[int, ...]]
"""(slot, words, sources): of the words that rules write at the top of that argument, those that an atom can match, as
far as all the sources hold them."""

Place: TypeAlias = tuple[str, int]
"""A file and a line."""

# The condition of a static ability of each of these kinds also counts as an atom, of that predicate: see flow.py.
CONDITIONS = {"continuous/2": "#while_continuous", "replace/2": "#while_replace", "rule/1": "#while_rule"}
PRESENT = 1  # the bit, in a predicate's own slot, that says that it has atoms
GIVEN = 2  # and the bit that says that some of them are facts from outside


class Flow(NamedTuple):
    """One rule, as the slicer sees it."""

    needs: Words
    gives: Words
    passes: tuple[Passing, ...]
    heads: tuple[int, ...]  # predicates
    reads: tuple[tuple[int, Words, tuple[Tie, ...]], ...]  # (predicate, what a fact needs to match, ties)
    meets: tuple[tuple[int, int, int, int], ...]  # (predicate, its slot, another slot, words): they must share one
    marks: tuple[tuple[int, int], ...]  # (slot, word) at the top of its one head's arguments
    decides: bool  # a choice or a constraint
    always: bool  # kept even if nothing reads its head
    text: str
    template: str  # see templates.py
    place: Place


class Index(NamedTuple):
    """Most of it is packed in `bulk`, of which a question unpacks only a few pieces."""

    preamble: str  # what every slice includes
    predicates: dict[str, int]
    words: dict[str, int]
    flows: Sequence[int]  # where each is packed
    watchers: dict[int, int]  # for a slot: some words, and for each of them the rules that await it first
    unconditional: list[int]
    useful: Sequence[int]  # for each slot, the words that can help some rule to fire
    tested: Sequence[int]  # those, and the words that decide whether some rule reads a fact
    readers: dict[int, int]  # for each predicate, each pattern read, with what the rule needs that no rule derives
    offers: dict[int, tuple[int, ...]]  # for each fact `if_read(Name)`, the predicates of that name
    bulk: memoryview

    def unpack(self, place: int) -> Any:
        return marshal.loads(self.bulk[place:])

    def flow(self, number: int) -> Flow:
        return Flow._make(self.unpack(self.flows[number]))


class Lexicon:
    """The masks of words. One made by `excluding` says that something else stands there."""

    def __init__(self, words: dict[str, int]) -> None:
        self._words, self._unlike = words, defaultdict[str, int](int)
        self.others = 0  # all such words
        for word in [word for word in words if word[0] == "!"]:
            self.others |= (mask := 1 << words[word])
            for member in excluded_by(word):
                self._unlike[member] |= mask

    def implied(self, word: str) -> int:
        """Return the mask for a word: itself, and its being none of the others."""
        own = self._words.get(word)
        return (0 if own is None else 1 << own) | self.others ^ self._unlike.get(word, 0)


def excluding(words: Iterable[str]) -> str:
    return "!" + "\n".join(sorted(set(words)))


def excluded_by(word: str) -> list[str]:
    return word[1:].split("\n") if word[0] == "!" else []


def bits(words: int) -> Iterator[int]:
    while words:
        bit = words.bit_length() - 1
        words ^= 1 << bit
        yield bit
