"""The moves whose order matters, searched backwards from a bill: each takes something off it, and adds its own cost.

A chain is a multiset of such actions. What it leaves owing is for the early moves, which can all come first.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from operator import add, le
from typing import NamedTuple, TypeAlias

from mtgasp.payment.actions import Action, reach
from mtgasp.payment.graphs import Graph
from mtgasp.payment.needs import Ledger, Need
from mtgasp.payment.table import Kind

Chain: TypeAlias = tuple[int, ...]
"""Indices of actions, sorted."""


class Opening(NamedTuple):
    """What must hold before a chain: for each graph the nodes that it may be at, and the mana to be had."""

    nodes: tuple[int, ...]
    need: Need

    def covers(self, other: Opening) -> bool:
        return all(map(le, self.need, other.need)) and all(
            a | b == a for a, b in zip(self.nodes, other.nodes, strict=True)
        )


class Gauge(NamedTuple):
    """A set of kinds, by which a hopeless need can be told early."""

    kinds: frozenset[Kind]
    early: float  # the most of it that the pool and the early moves give


class Chains:
    def __init__(
        self, ledger: Ledger, groups: Mapping[Graph, Sequence[Action]], gauges: Sequence[Gauge], ends: Sequence[Opening]
    ) -> None:
        self._ledger = ledger
        self.actions = [action for actions in groups.values() for action in actions]
        self._group = [index for index, actions in enumerate(groups.values()) for _ in actions]
        self._costs = [[ledger.need(demand) for demand in action.label.demands] for action in self.actions]
        self._gauges = [
            ([i for i, kinds in enumerate(ledger.classes) if kinds <= gauge.kinds], gauge.early) for gauge in gauges
        ]
        self._reach = [[reach(graph, actions, gauge.kinds) for gauge in gauges] for graph, actions in groups.items()]
        self._group_bounds: dict[tuple[int, int], list[float]] = {}
        self._bounds: dict[tuple[int, ...], list[float]] = {}
        self._steps: dict[tuple[Opening, int], list[Opening]] = {}
        # For each opening, the chain's first action and the opening of the rest.
        self._fresh: dict[Chain, dict[Opening, tuple[int, Opening] | None]] = {
            (): dict.fromkeys(filter(self._is_hopeful, ends))
        }
        self._orders: dict[Chain, list[tuple[list[Action], list[Need]]]] = {}
        self._covered: dict[Chain, list[Opening]] = {(): []}

    def __len__(self) -> int:
        return len(self._fresh)

    def openings(self, chain: Chain) -> list[Opening]:
        """Return a chain's openings, but for those that a part of the chain allows too."""
        if chain not in self._fresh:
            covered: list[Opening] = []
            found: dict[Opening, tuple[int, Opening] | None] = {}
            for index in dict.fromkeys(chain):
                rest = _without(chain, index)
                for later in self.openings(rest):
                    for opening in self._step(later, index):
                        found.setdefault(opening, (index, later))
                for opening in (*self._covered[rest], *self._fresh[rest]):
                    if opening not in covered and not any(other.covers(opening) for other in covered):
                        covered = [other for other in covered if not opening.covers(other)] + [opening]
            self._covered[chain] = covered
            self._fresh[chain] = {o: way for o, way in found.items() if not any(other.covers(o) for other in covered)}
        return list(self._fresh[chain])

    def needs(self, chain: Chain) -> tuple[list[Need], list[Need]]:
        """Return what a chain needs from the start, and what a part of it would."""
        fresh = self.openings(chain)
        return _from_the_start(fresh), _from_the_start(self._covered[chain])

    def longer(self, chain: Chain) -> Iterator[tuple[Chain, int]]:
        """Yield each chain with one more action in front that may lead somewhere, and the least that it then needs."""
        openings = self.openings(chain)
        known = [*openings, *self._covered[chain]]
        for index in range(len(self.actions)):
            steps = (opening for later in openings for opening in self._step(later, index))
            if sizes := [sum(each.need) for each in steps if not any(other.covers(each) for other in known)]:
                yield tuple(sorted((*chain, index))), min(sizes)

    def orders(self, chain: Chain) -> list[tuple[list[Action], list[Need]]]:
        """Return orders of a chain from the start, each with the need before each action and at the end."""
        if chain not in self._orders:
            firsts = (opening for opening in self.openings(chain) if _from_the_start([opening]))
            self._orders[chain] = [self._order(chain, opening) for opening in firsts]
        return self._orders[chain]

    def first_moves(self, chain: Chain, nodes: tuple[int, ...]) -> Iterator[tuple[Action, Chain, tuple[int, ...]]]:
        """Yield each action of a chain that can be made at some nodes, with the rest and the nodes that it leads to."""
        for index in dict.fromkeys(chain):
            group, action = self._group[index], self.actions[index]
            if later := action.after(nodes[group]):
                yield action, _without(chain, index), (*nodes[:group], later, *nodes[group + 1 :])

    def _order(self, chain: Chain, opening: Opening) -> tuple[list[Action], list[Need]]:
        actions, needs = [], [opening.need]
        while way := self._fresh[chain][opening]:
            index, opening = way
            actions.append(self.actions[index])
            needs.append(opening.need)
            chain = _without(chain, index)
        return actions, needs

    def most(self, nodes: tuple[int, ...]) -> list[float]:
        """Return, for each gauge, at least the most that can be had on the way to those nodes."""
        if nodes not in self._bounds:
            rows = [[early for _, early in self._gauges], *map(self._group_bound, enumerate(nodes))]
            self._bounds[nodes] = [sum(column) for column in zip(*rows, strict=True)]
        return self._bounds[nodes]

    def _group_bound(self, key: tuple[int, int]) -> list[float]:
        if key not in self._group_bounds:
            group, nodes = key
            among = [node for node in range(nodes.bit_length()) if nodes >> node & 1]
            self._group_bounds[key] = [max((gains[node] for node in among), default=0) for gains in self._reach[group]]
        return self._group_bounds[key]

    def _is_hopeful(self, opening: Opening) -> bool:
        owed = (sum(opening.need[index] for index in classes) for classes, _ in self._gauges)
        return all(opening.nodes) and all(map(le, owed, self.most(opening.nodes)))

    def _step(self, later: Opening, index: int) -> list[Opening]:
        if (later, index) not in self._steps:
            group, action = self._group[index], self.actions[index]
            openings: list[Opening] = []
            if earlier := action.before(later.nodes[group]):
                nodes = (*later.nodes[:group], earlier, *later.nodes[group + 1 :])
                rests = self._ledger.receive(later.need, action.mana)
                openings = [
                    Opening(nodes, tuple(map(add, rest, cost))) for rest in rests for cost in self._costs[index]
                ]
            self._steps[later, index] = list(filter(self._is_hopeful, openings))
        return self._steps[later, index]


def _without(chain: Chain, index: int) -> Chain:
    place = chain.index(index)
    return chain[:place] + chain[place + 1 :]


def _from_the_start(openings: Sequence[Opening]) -> list[Need]:
    return [opening.need for opening in openings if all(nodes & 1 for nodes in opening.nodes)]
