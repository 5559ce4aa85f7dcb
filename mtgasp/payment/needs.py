"""What is still owed, and what receiving mana does to it.

A need counts, for each set of kinds that some cost asks for, how many mana out of that set are owed. Mana can often
go to several of them, so a debt is a set of needs, any one of which would do.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import le
from typing import TypeAlias

from mtgasp.payment.graphs import Demand
from mtgasp.payment.table import Kind, Mana

Need: TypeAlias = tuple[int, ...]
Pool: TypeAlias = dict[Kind, int]

HOPELESS, SETTLED = 0, 1
"""The numbers of the debt that nothing can pay, and of the one that is paid."""


def least(needs: Iterable[Need]) -> list[Need]:
    """Drop each need that asks for all that another does."""
    kept: list[Need] = []
    for need in sorted(set(needs), key=lambda need: (sum(need), need)):
        if not any(all(map(le, other, need)) for other in kept):
            kept.append(need)
    return kept


class Ledger:
    """Debts are numbered, and each change to one is worked out once."""

    def __init__(self, demands: Iterable[Demand]) -> None:
        self.classes = list(dict.fromkeys(kinds for demand in demands for kinds, _ in demand))
        self._received: dict[tuple[Need, Mana], list[Need]] = {}
        self._debts: list[tuple[Need, ...]] = [(), ((0,) * len(self.classes),)]
        self._numbers = {debt: number for number, debt in enumerate(self._debts)}
        self._either: dict[tuple[int, int], int] = {}

    def need(self, demand: Demand) -> Need:
        return tuple(sum(number for kinds, number in demand if kinds == each) for each in self.classes)

    def debt(self, needs: Iterable[Need]) -> int:
        debt = tuple(least(needs))
        if debt not in self._numbers:
            self._numbers[debt] = len(self._debts)
            self._debts.append(debt)
        return self._numbers[debt]

    def either(self, one: int, other: int) -> int:
        if (found := self._either.get((one, other))) is None:
            found = self._either[one, other] = self.debt(self._debts[one] + self._debts[other])
        return found

    def credit(self, debt: int, mana: Mana) -> int:
        return self.debt(rest for need in self._debts[debt] for rest in self.receive(need, mana))

    def meets(self, need: Need, mana: Mana) -> bool:
        return not any(self.receive(need, mana)[0])

    def receive(self, need: Need, mana: Mana) -> list[Need]:
        """Return what can be left of a need after some mana."""
        if (need, mana) not in self._received:
            needs = [need]
            for kind, number in mana:
                needs = least(rest for each in needs for rest in self._spread(each, kind, number))
            self._received[need, mana] = needs
        return self._received[need, mana]

    def _spread(self, need: Need, kind: Kind, number: int) -> list[Need]:
        """Mana goes first to whatever the fewest kinds can pay."""
        takers = [index for index, kinds in enumerate(self.classes) if need[index] and kind in kinds]
        if number >= sum(need[index] for index in takers):
            return [tuple(0 if index in takers else owed for index, owed in enumerate(need))]
        done: set[Need] = set()
        open_needs = {(need, number)}
        while open_needs:
            need, number = open_needs.pop()
            if not number:
                done.add(need)
                continue
            owed = [index for index in takers if need[index]]
            narrowest = [i for i in owed if not any(self.classes[j] < self.classes[i] for j in owed)]
            for index in narrowest:
                share = min(number, need[index]) if len(narrowest) == 1 else 1
                open_needs.add(((*need[:index], need[index] - share, *need[index + 1 :]), number - share))
        return list(done)


def spend(pool: Pool, demand: Demand) -> Iterator[Pool]:
    """Yield what is left of a pool after each way to pay from it. The same pool may come more than once."""
    if not demand:
        yield pool
        return
    (kinds, number), *rest = sorted(demand, key=lambda entry: len(entry[0]))
    for left in _take(pool, [kind for kind in reversed(pool) if kind in kinds and pool[kind]], number):
        yield from spend(left, tuple(rest))


def _take(pool: Pool, kinds: list[Kind], number: int) -> Iterator[Pool]:
    if not number:
        yield pool
    elif kinds:
        kind, *others = kinds
        fewest = max(number - sum(pool[other] for other in others), 0)
        for share in range(min(number, pool[kind]), fewest - 1, -1):
            yield from _take({**pool, kind: pool[kind] - share}, others, number - share)
