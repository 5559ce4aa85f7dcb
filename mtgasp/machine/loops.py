"""Finds the loops that no choice can leave (rule 104.4b)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mtgasp.machine.engine import Engine
    from mtgasp.machine.walk import Visit

FIRST_LOOK = 32  # steps before a growing loop is looked for; then at each doubling


def closed_cycles(visits: Sequence[Visit]) -> list[list[Visit]]:
    """Return one cycle from each part of the graph that reaches no ending."""
    predecessors: dict[Visit, list[Visit]] = defaultdict(list)
    for visit in visits:
        for _, successor in visit.successors:
            predecessors[successor].append(visit)
    explained: set[Visit] = set()

    def explain(reached: list[Visit]) -> None:
        explained.update(reached)
        for visit in reached:
            earlier = set(predecessors[visit]) - explained
            explained.update(earlier)
            reached += earlier

    explain([visit for visit in visits if not visit.successors])
    cycles = []
    for visit in reversed(visits):
        if visit not in explained:
            path: dict[Visit, int] = {}
            while visit not in path:
                path[visit] = len(path)
                visit = visit.successors[0][1]
            if visit not in explained:
                cycles.append(list(path)[path[visit] :])
            explain(list(path))
    return cycles


def repeats_forever(visit: Visit, engine: Engine) -> list[Visit] | None:
    return None
