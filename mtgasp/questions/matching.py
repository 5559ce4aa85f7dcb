"""Pairs off two multisets whose counts may be huge."""

from __future__ import annotations

from collections import Counter, deque


def can_pair(left: list[int], right: list[int], fits: list[list[int]]) -> bool:
    """Tell whether all can be paired off, where each of the `left[i]` items may take one of any kind in `fits[i]`."""
    if sum(left) != sum(right):
        return False
    spare = list(right)
    paired: list[Counter[int]] = [Counter() for _ in right]  # for each right kind, how many each left kind holds
    for kind, needed in enumerate(left):
        while needed:
            path = _augmenting_path(kind, spare, paired, fits)
            if not path:
                return False
            released = [(path[step + 1][0], path[step][1]) for step in range(len(path) - 1)]
            moved = min(needed, spare[path[-1][1]], *(paired[old][holder] for holder, old in released))
            for holder, new in path:
                paired[new][holder] += moved
            for holder, old in released:
                paired[old][holder] -= moved
            spare[path[-1][1]] -= moved
            needed -= moved
    return True


def _augmenting_path(
    start: int, spare: list[int], paired: list[Counter[int]], fits: list[list[int]]
) -> list[tuple[int, int]]:
    """Return the shortest chain of (left, right) in which each takes what the next gives up, and the last a spare."""
    queue: deque[tuple[int, list[tuple[int, int]]]] = deque([(start, [])])
    seen = set()
    while queue:
        kind, path = queue.popleft()
        for other in fits[kind]:
            if other not in seen:
                seen.add(other)
                longer = [*path, (kind, other)]
                if spare[other]:
                    return longer
                queue += ((holder, longer) for holder, count in paired[other].items() if count)
    return []
