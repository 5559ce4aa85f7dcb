"""A walk as one graph of decisions, through its steps and within them: path counts, and what each choice decides."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from typing import TypeAlias

from mtgasp.machine.step import Entry
from mtgasp.machine.walk import Visit

Vertex: TypeAlias = tuple[Visit, int]


class Decisions:
    """The part of a walk from one visit onwards. An edge that would close a cycle is left out."""

    def __init__(self, start: Visit) -> None:
        self.start = start
        self.order: list[Visit] = []  # each visit before those that it leads to
        seen, stack = {start}, [(start, iter(start.successors))]
        while stack:
            for _, successor in stack[-1][1]:
                if successor not in seen:
                    seen.add(successor)
                    stack.append((successor, iter(successor.successors)))
                    break
            else:
                self.order.append(stack.pop()[0])
        self.order.reverse()
        self._rank = {visit: rank for rank, visit in enumerate(self.order)}

    def onward(self, visit: Visit) -> dict[int, list[Visit]]:
        """Return the visits that follow one, by the vertex of its step that they follow; -1 if by no step."""
        following = defaultdict(list)
        for way, successor in visit.successors:
            if self._rank[successor] > self._rank[visit]:
                following[way.vertex if way else -1].append(successor)
        return following

    def counts(self) -> Mapping[Visit, int]:
        """Return the number of decision sequences that reach each visit."""
        paths: dict[Visit, int] = defaultdict(int, {self.start: 1})
        for visit in self.order:
            for way, successor in visit.successors:
                if self._rank[successor] > self._rank[visit]:
                    paths[successor] += paths[visit] * (way.paths if way else 1)
        return paths

    def contests(self, ends: Mapping[Visit, int]) -> tuple[tuple[Visit, Entry] | None, bool]:
        """Return the first choice between effects, and whether any such choice narrows which `ends` can follow."""
        reach: dict[Visit, int] = {}  # the ends that can follow, as a bit mask
        first, matters = None, False
        for visit in reversed(self.order):
            step = visit.step
            masks = [0] * (len(step.targets) + 1 if step else 1)
            for vertex, successors in self.onward(visit).items():
                for successor in successors:
                    masks[vertex] |= reach[successor]
            if step is not None:
                targets = step.targets
                for vertex in reversed(step.order):
                    masks[vertex] = reduce(or_, map(masks.__getitem__, targets[vertex]), masks[vertex])
                open_choices = (v for v in step.order if masks[v] and targets[v] and step.is_contested(step.edge(v, 0)))
                for number, vertex in enumerate(open_choices):
                    if not number:
                        first = visit, step.entries(step.edge(vertex, 0))[0]
                    if matters := matters or any(masks[target] not in (0, masks[vertex]) for target in targets[vertex]):
                        break
            reach[visit] = masks[0] | masks[-1] | (1 << ends[visit] if visit in ends else 0)
        return first, matters

    def sequences(self, ends: Mapping[Visit, int]) -> Iterator[tuple[list[tuple[Visit, Entry]], int]]:
        """Yield every single decision sequence, each copy of an effect counting as its own, with its end's number."""
        told: list[list[tuple[Visit, Entry]]] = []
        stack = [self._moves(self.start, 0)]
        while stack:
            del told[len(stack) - 1 :]
            if (move := next(stack[-1], None)) is None:
                stack.pop()
                continue
            entries, (visit, vertex) = move
            told.append(entries)
            if visit in ends:
                yield [entry for part in told for entry in part], ends[visit]
            else:
                stack.append(self._moves(visit, vertex))

    def _moves(self, visit: Visit, vertex: int) -> Iterator[tuple[list[tuple[Visit, Entry]], Vertex]]:
        if visit.step is not None and visit.step.targets[vertex]:
            for edge in visit.step.edges(vertex):
                entries = visit.step.entries(edge)
                for copy in range(edge.weight):
                    yield [(visit, entry._replace(pick=copy)) for entry in entries], (visit, edge.target)
        else:
            for successor in self.onward(visit)[vertex if visit.step else -1]:
                yield [], (successor, 0)
