"""The ways to pay some bills from which no move can be dropped, the least harmful first.

One best-first search runs over chains (chains.py) and, for each, over sets of early moves. The least harm that early
moves must still do is known exactly, so the search goes straight to each way.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, product
from typing import Any, NamedTuple

from mtgasp.errors import LimitError
from mtgasp.payment.actions import Action, actions_of, reach
from mtgasp.payment.chains import Chain, Chains, Gauge, Opening
from mtgasp.payment.graphs import Demand, Graph
from mtgasp.payment.groups import Groups
from mtgasp.payment.needs import HOPELESS, SETTLED, Ledger, Need, Pool, spend
from mtgasp.payment.table import Kind, Mana, Table, add_mana
from mtgasp.terms import Term


class Bill(NamedTuple):
    """All that is to be paid, with some amount of life for Phyrexian symbols."""

    life: int
    demands: tuple[Demand, ...]  # any one will do


class Way(NamedTuple):
    bill: Bill
    early: list[Action]
    chains: Chains
    chain: Chain


class Payment(NamedTuple):
    actions: list[Action]  # in an order that each group's graph allows
    left: Mana
    spent: Mana  # on the bills themselves


def bills_of(table: Table, keys: Sequence[Term]) -> list[Bill]:
    by_life: dict[int, list[Demand]] = defaultdict(list)
    for prices in product(*map(table.prices, keys)):
        due = [(key, symbol, number) for key, price in zip(keys, prices, strict=True) for symbol, number in price]
        life = sum(number for _, symbol, number in due if symbol == "life")
        by_life[life].append(tuple((table.paying(key, symbol), number) for key, symbol, number in due if symbol != "life"))
    return [Bill(life, tuple(by_life[life])) for life in sorted(by_life)]


class Search:
    def __init__(self, groups: Groups, floating: Mana, bills: Sequence[Bill], most_states: int) -> None:
        self._groups, self._floating, self._bills, self._most_states = groups, floating, bills, most_states
        graphs = list(groups.graphs.values())
        demands = [demand for bill in bills for demand in bill.demands]
        demands += dict.fromkeys(demand for graph in graphs for label in graph.labels for demand in label.demands)
        self.ledger = Ledger(demands)
        actions = {graph: actions_of(graph, demands) for graph in graphs}
        early = [graph for graph in graphs if graph.early and not (bills[-1].life and graph is groups.life_graph)]
        # Large sources come first, so that few sets are begun which a later source makes too large.
        early.sort(key=lambda graph: -max((action.size for action in actions[graph]), default=0))
        self._early = [action for graph in early for action in actions[graph]]
        self._ordered = {graph: each for graph, each in actions.items() if graph not in early}
        classes = self.ledger.classes
        everything = frozenset[Kind]().union(*classes)
        narrow = frozenset[Kind]().union(*(kinds for kinds in classes if not any(other < kinds for other in classes if other)))
        self.gauges = [
            Gauge(kinds, sum(n for kind, n in floating if kind in kinds) + sum(max(reach(g, actions[g], kinds)) for g in early))
            for kinds in dict.fromkeys([everything, *classes, narrow])
        ]
        self._unit = 4 * (1 + sum(abs(a.net) + a.life_lost for each in actions.values() for a in each) + bills[-1].life) << 32
        self._harms = [self._harm(action) for action in self._early]
        self._credits: list[dict[int, int]] = [{} for _ in self._early]
        self._best: dict[tuple[int, int, int], int | None] = {}
        self.chains = [Chains(self.ledger, self._ordered, self.gauges, self._ends(bill)) for bill in bills]
        self.cut_short = False

    def _harm(self, action: Action, with_mana: bool = True) -> int:
        """Rank by sacrifices, then life, then the mana made, of which all beyond the bill is wasted."""
        return (action.label.sacrifices * self._unit + action.life_lost) * self._unit + (action.net if with_mana else 0)

    def _ends(self, bill: Bill) -> list[Opening]:
        """CR 119.4, 601.2h: life for the bill is paid last, out of what the moves have left."""
        if bill.life > max(self._groups.life, 0) and self._groups.life_graph is None:
            return []
        nodes = tuple(sum(1 << node for node in self._last_nodes(graph, bill)) for graph in self._ordered)
        return [Opening(nodes, self.ledger.need(demand)) for demand in bill.demands]

    def _last_nodes(self, graph: Graph, bill: Bill) -> list[int]:
        limited = bill.life and graph is self._groups.life_graph
        return [n for n in range(len(graph.edges)) if not limited or self._groups.life + graph.life_change(n) >= bill.life]

    def most(self) -> list[float]:
        """Return, for each gauge, at least the most of it that can be had."""
        return self.chains[0].most(tuple((1 << len(graph.edges)) - 1 for graph in self._ordered))

    def ways(self) -> Iterator[Way]:
        heap: list[tuple[Any, ...]] = []
        ticks, seen, found = count(0, -1), set(), False
        held = sum(number for _, number in self._floating)
        for index, bill in enumerate(self._bills):
            lowest = min(sum(number for _, number in demand) for demand in bill.demands) - held
            heappush(heap, (bill.life * self._unit + lowest, 1, 0, 0, next(ticks), index, ()))
        while heap:
            bound, is_chain, _, _, _, index, chain, *rest = heappop(heap)
            bill, chains = self._bills[index], self.chains[index]
            if not is_chain:
                if (early := self._descend(heap, ticks, bound, (index, chain), *rest)) is not None:
                    found = True
                    yield Way(bill, early, chains, chain)
                continue
            if len(chains) > self._most_states // (50 if found else 1):
                if not found:
                    raise LimitError(f"paying has more than {self._most_states:,} states; raise --max-states to go on")
                self.cut_short = True
                continue
            debt, rival = (self.ledger.credit(self.ledger.debt(needs), self._floating) for needs in chains.needs(chain))
            if rival != SETTLED and (best := self._least_harm(debt, 0, 1)) is not None:
                harm = bill.life * self._unit + sum(self._harm(chains.actions[each]) for each in chain)
                heappush(heap, (harm + best, 0, 0, 0, next(ticks), index, chain, debt, rival, 0, 1, ()))
            own = sum(self._harm(chains.actions[each], with_mana=False) for each in chain)
            for longer, size in chains.longer(chain):
                if (index, longer) not in seen:
                    seen.add((index, longer))
                    more = sum(self._harm(chains.actions[each], with_mana=False) for each in longer) - own
                    heappush(heap, (bound + more, 1, -len(longer), size, next(ticks), index, longer))

    def _take(self, debt: int, place: int) -> int:
        credits = self._credits[place]
        if debt not in credits:
            credits[debt] = self.ledger.credit(debt, self._early[place].mana)
        return credits[debt]

    def _next_nodes(self, place: int, nodes: int) -> int:
        """Return where the graph of the next early action stands, after those before it have been decided."""
        return nodes if place + 1 < len(self._early) and self._early[place + 1].graph is self._early[place].graph else 1

    def _least_harm(self, debt: int, place: int, nodes: int) -> int | None:
        """Return the least harm by which the early actions from `place` on settle a debt."""
        if debt == SETTLED:
            return 0
        if debt == HOPELESS or place == len(self._early):
            return None
        key = (debt, place, nodes)
        if key not in self._best:
            harms = (self._if_taken(debt, place, nodes), self._least_harm(debt, place + 1, self._next_nodes(place, nodes)))
            self._best[key] = min((harm for harm in harms if harm is not None), default=None)
            if len(self._best) > 10 * self._most_states:
                raise LimitError(f"paying has more than {self._most_states:,} states; raise --max-states to go on")
        return self._best[key]

    def _if_taken(self, debt: int, place: int, nodes: int) -> int | None:
        after = self._early[place].after(nodes)
        if not after or (rest := self._take(debt, place)) == debt:
            return None
        harm = self._least_harm(rest, place, after)
        return None if harm is None else harm + self._harms[place]

    def _descend(
        self, heap: list[Any], ticks: Iterator[int], bound: int, key: tuple[int, Chain], *state: Any
    ) -> list[Action] | None:
        """Follow the least harmful choices, and queue the others. `rival` is the debt with any one move dropped."""
        debt, rival, place, nodes, taken = state
        while debt != SETTLED:
            onward = self._next_nodes(place, nodes)
            take, skip = self._if_taken(debt, place, nodes), self._least_harm(debt, place + 1, onward)
            if take is None:
                place, nodes = place + 1, onward
                continue
            after = (
                *(self._take(debt, place), self.ledger.either(self._take(rival, place), debt)),
                *(place, self._early[place].after(nodes), (*taken, place)),
            )
            if skip is not None and skip < take:
                if after[1] != SETTLED:
                    heappush(heap, (bound + take - skip, 0, 0, 0, next(ticks), *key, *after))
                place, nodes = place + 1, onward
                continue
            if skip is not None:
                heappush(heap, (bound + skip - take, 0, 0, 0, next(ticks), *key, debt, rival, place + 1, onward, taken))
            debt, rival, place, nodes, taken = after
            if rival == SETTLED:
                return None
        return sorted((self._early[place] for place in taken), key=lambda action: action.label.stage)

    def payments(self, way: Way, every: bool = False) -> Iterator[Payment]:
        """Yield the ways to spend a way's mana: the first at once, or else `every` one."""
        pool = add_mana(self._floating, *(action.mana for action in way.early))
        for actions, needs in way.chains.orders(way.chain):
            if self.ledger.meets(needs[0], pool):
                for before in self._run(dict(pool), actions, None if every else needs[1:], set()):
                    for left in (left for demand in way.bill.demands for left in spend(before, demand)):
                        spent = add_mana((kind, number - left[kind]) for kind, number in before.items())
                        yield Payment([*way.early, *actions], add_mana(left.items()), spent)

    def _run(self, pool: Pool, actions: Sequence[Action], needs: Sequence[Need] | None, seen: set[object]) -> Iterator[Pool]:
        if not actions:
            yield pool
            return
        for left in (left for demand in actions[0].label.demands for left in spend(pool, demand)):
            after = add_mana(left.items(), actions[0].mana)
            if (len(actions), after) not in seen and (needs is None or self.ledger.meets(needs[0], after)):
                seen.add((len(actions), after))
                yield from self._run(dict(after), actions[1:], None if needs is None else needs[1:], seen)
