"""Follows the words of some facts through the rules, to find those that may fire."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from mtgasp.solver.index import GIVEN, Flow, Index, Passing, bits

ALWAYS = -1


class Flows(dict[int, Flow]):
    """The rules of an index by number, each unpacked when it is first looked at."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.watching = cache(lambda slot: index.unpack(index.watchers[slot]))

    def __missing__(self, number: int) -> Flow:
        flow = self[number] = self.index.flow(number)
        return flow


class Fixpoint:
    """The words that each slot may hold, and the rules that may therefore fire. It never changes once made."""

    def __init__(self, flows: Flows) -> None:
        self._flows = flows
        self.held: dict[int, int] = {}
        self.deriving: dict[int, tuple[int, ...]] = {}  # predicate -> its live rules; under ALWAYS, those always kept
        self._waiting: dict[int, tuple[tuple[int, int], ...]] = {}  # slot -> (words, rule)
        self._followers: dict[int, tuple[Passing, ...]] = {}

    def extended(self, facts: Iterable[tuple[int, int]], rules: Iterable[int] = ()) -> Fixpoint:
        """Return the fixpoint with more words, and more rules to try. That is this one, if nothing is new."""
        held = self.held.get
        given, candidates = [pair for pair in facts if held(pair[0], 0) & pair[1] != pair[1]], set(rules)
        if not (given or candidates):
            return self
        new = Fixpoint(self._flows)
        new.held, new.deriving = self.held.copy(), self.deriving.copy()
        new._waiting, new._followers = self._waiting.copy(), self._followers.copy()
        new._settle(given, candidates)
        return new

    def _settle(self, given: list[tuple[int, int]], candidates: set[int]) -> None:
        flows, waiting, followers, deriving = self._flows, self._waiting, self._followers, self.deriving
        useful, watchers, holding, held = flows.index.useful, flows.index.watchers, self.held, self.held.get
        due: set[Passing] = set()
        while candidates or given or due:
            for number in candidates:
                flow = flows[number]
                for slot, words in flow.needs:
                    if held(slot, 0) & words != words:
                        waiting[slot] = (*waiting.get(slot, ()), (words, number))
                        break
                else:
                    if flow.meets and not self._meets(number, flow):
                        continue
                    given += flow.gives
                    due.update(flow.passes)
                    for head in (*flow.heads, ALWAYS) if flow.always else flow.heads:
                        deriving[head] = (*deriving.get(head, ()), number)
                    for entry in flow.passes:
                        for source in entry[1]:
                            followers[source] = (*followers.get(source, ()), entry)
            changed: dict[int, int] = {}  # what each slot held before
            for slot, words in given:
                if (words := (before := held(slot, 0)) | words) != before:
                    holding[slot] = words
                    changed.setdefault(slot, before)
            for slot, sources in due:
                words = useful[slot]
                for source in sources:
                    words &= held(source, 0)
                if words and (words := (before := held(slot, 0)) | words) != before:
                    holding[slot] = words
                    changed.setdefault(slot, before)
            given, due, candidates = [], set(), set()
            for slot, before in changed.items():
                now = holding[slot]
                if slot in followers:
                    due.update(followers[slot])
                if slot in waiting and (woken := [rule for words, rule in waiting[slot] if now & words == words]):
                    candidates.update(woken)
                    waiting[slot] = tuple([entry for entry in waiting[slot] if now & entry[0] != entry[0]])
                if slot in watchers:
                    awaited, rules = flows.watching(slot)
                    for bit in bits((now ^ before) & awaited):
                        candidates.update(rules[bit])

    def _meets(self, number: int, flow: Flow) -> bool:
        """Say whether a rule's atoms can agree on their variables. If not, it waits for news of the slots at fault."""
        held, waiting = self.held.get, self._waiting
        for predicate, one, other, words in flow.meets:
            if not (held(one, 0) & held(other, 0) & words or held(predicate, 0) & GIVEN):
                for slot in (predicate, one, other):
                    if (0, number) not in (entries := waiting.get(slot, ())):
                        waiting[slot] = (*entries, (0, number))
                return False
        return True

    def needed(self, shown: Iterable[int]) -> tuple[int, ...]:
        """Return the live rules whose heads can match an atom that is shown, or that another such rule reads."""
        held, deriving, flows = self.held.get, self.deriving.copy(), self._flows
        queue = [number for predicate in (ALWAYS, *shown) for number in deriving.pop(predicate, ())]
        for number in queue:
            for predicate, _, ties in flows[number].reads:
                if predicate not in deriving:
                    continue
                if not ties:
                    queue += deriving.pop(predicate)
                    continue
                allowed = {}
                for slot, words, sources in ties:
                    for source in sources:
                        words &= held(source, 0)
                    allowed[slot] = words
                unread = []
                for other in deriving.pop(predicate):
                    for slot, word in flows[other].marks:
                        if not allowed.get(slot, word) & word:
                            unread.append(other)
                            break
                    else:
                        queue.append(other)
                if unread:
                    deriving[predicate] = tuple(unread)
        return tuple(sorted(set(queue)))
