"""Picks the rules that matter for one set of facts, since clingo pays for every rule that it loads.

A rule is left out if it cannot fire, or if nothing that is asked for depends on it. Constraints and choices stay.
"""

from __future__ import annotations

import marshal
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

Signature: TypeAlias = tuple[tuple[int, int], ...]
"""The (slot, words) pairs of a fact, its predicate's own slot first. Empty if no rule knows the predicate."""

PRESENT = 1  # the bit, in a predicate's own slot, that says that it has atoms


class Flow(NamedTuple):
    """One rule, as the slicer sees it."""

    needs: tuple[tuple[int, int], ...]  # (slot, words)
    gives: tuple[tuple[int, int], ...]  # (slot, words)
    passes: tuple[tuple[int, tuple[int, ...]], ...]  # (slot, slots whose common words reach it)
    heads: tuple[int, ...]  # predicates
    reads: tuple[tuple[int, tuple[tuple[int, int], ...]], ...]  # (predicate, what an atom needs to match)
    always: bool  # kept even if nothing reads its head
    text: str


@dataclass
class Index:
    """A program's rules in the form that slicing needs. It holds only what `marshal` can store."""

    preamble: str  # what every slice includes
    predicates: dict[str, int]
    words: dict[str, int]
    slots: int
    flows: list[bytes]
    watchers: dict[int, dict[int, list[int]]]  # slot -> bit -> the rules that wait for it first
    unconditional: list[int]


@dataclass(eq=False)
class Slice:
    text: str
    size: int
    reads: dict[int, set[Signature]] | None  # for each predicate, the patterns read; None: everything
    _verdicts: dict[Signature, bool] = field(default_factory=dict)

    def accepts(self, signature: Signature) -> bool:
        """Say whether any rule of the slice could read a fact."""
        if self.reads is None:
            return True
        if (verdict := self._verdicts.get(signature)) is None:
            present = dict(signature)
            patterns = self.reads.get(signature[0][0], ()) if signature else ()
            verdict = any(all(present.get(slot, 0) & words == words for slot, words in needs) for needs in patterns)
            self._verdicts[signature] = verdict
        return verdict


class Slicer:
    def __init__(self, index: Index) -> None:
        self.index = index
        self._flows: dict[int, Flow] = {}
        self._watched = {slot: sum(1 << bit for bit in bits) for slot, bits in index.watchers.items()}
        self._slices: dict[tuple[tuple[int, ...], tuple[str, ...]], Slice] = {}

    def slice(self, signatures: Iterable[Signature], show: tuple[str, ...]) -> Slice:
        shown = [self.index.predicates[name] for name in show if name in self.index.predicates]
        kept = self._needed(self._live(signatures), shown)
        if (kept, show) not in self._slices:
            reads: dict[int, set[Signature]] = defaultdict(set, {predicate: {()} for predicate in shown})
            for number in kept:
                for predicate, needs in self._flows[number].reads:
                    reads[predicate].add(needs)
            lines = [self.index.preamble, *(self._flows[number].text for number in kept), "#show."]
            lines += [f"#show {name}." for name in show]
            self._slices[kept, show] = Slice("\n".join(lines), len(kept), reads if self.index.flows else None)
        return self._slices[kept, show]

    def _flow(self, number: int) -> Flow:
        if number not in self._flows:
            self._flows[number] = Flow(*marshal.loads(self.index.flows[number]))
        return self._flows[number]

    def _live(self, signatures: Iterable[Signature]) -> list[int]:
        """Find the rules that might fire: the least fixpoint of the words in each slot."""
        held = [0] * self.index.slots
        announced = [0] * self.index.slots
        for signature in signatures:
            for slot, words in signature:
                held[slot] |= words
        changed = {slot for slot, words in enumerate(held) if words}
        waiting: dict[int, list[tuple[int, int]]] = defaultdict(list)
        followers: dict[int, list[tuple[int, tuple[int, ...]]]] = defaultdict(list)
        candidates, live = list(self.index.unconditional), []
        while candidates or changed:
            due: list[tuple[int, tuple[int, ...]]] = []
            for number in candidates:
                flow = self._flow(number)
                for slot, words in flow.needs:
                    if held[slot] & words != words:
                        waiting[slot].append((words, number))
                        break
                else:
                    live.append(number)
                    for slot, words in flow.gives:
                        if held[slot] & words != words:
                            held[slot] |= words
                            changed.add(slot)
                    due += flow.passes
                    for entry in flow.passes:
                        for source in entry[1]:
                            followers[source].append(entry)
            candidates = []
            for slot in changed:
                now = held[slot]
                fresh = now & self._watched.get(slot, 0) & ~announced[slot]
                announced[slot] = now
                while fresh:
                    bit = fresh.bit_length() - 1
                    fresh ^= 1 << bit
                    candidates += self.index.watchers[slot][bit]
                if slot in waiting:
                    entries = waiting.pop(slot)
                    candidates += [number for words, number in entries if now & words == words]
                    waiting[slot] = [entry for entry in entries if now & entry[0] != entry[0]]
                if slot in followers:
                    due += followers[slot]
            changed = set()
            for target, sources in due:
                words = held[sources[0]]
                for source in sources[1:]:
                    words &= held[source]
                if words and held[target] & words != words:
                    held[target] |= words
                    changed.add(target)
        return live

    def _needed(self, live: Sequence[int], shown: Sequence[int]) -> tuple[int, ...]:
        deriving: dict[int, list[int]] = defaultdict(list)
        for number in live:
            for head in self._flows[number].heads:
                deriving[head].append(number)
        queue = [number for number in live if self._flows[number].always]
        queue += [number for predicate in shown for number in deriving.pop(predicate, ())]
        for number in queue:
            for predicate, _ in self._flows[number].reads:
                queue += deriving.pop(predicate, ())
        return tuple(sorted(set(queue)))
