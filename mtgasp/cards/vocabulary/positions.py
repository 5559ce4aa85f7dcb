"""Which words the rules match in which position of an ability.

A place is a path into an atom, such as the first argument of `do/1` inside `task/1`. A rule that has a variable at one
place of its body and another of its head carries whatever stands there from the one to the other. So a word of a card
is acted on if, from its place in `printed_ability/4`, it can be carried to a place where some body matches it. That is
reachability in a pushdown system, which saturation turns into a finite automaton. Sets of places are bit masks.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from mtgasp.solver.flow import word
from mtgasp.solver.syntax import Pattern, Rule

Step: TypeAlias = tuple[str, int]
Place: TypeAlias = tuple[Step, ...]

ATOM = 1
"""The set that holds just the empty place: where whole atoms stand."""
_HOLDING_ATOMS: tuple[Place, ...] = ((("add/1", 0),), (("graph_output/2", 1),))


class Positions(NamedTuple):
    matching: dict[str, int]
    """For each word, the places at which a body matches it."""
    children: dict[Step, list[tuple[int, int]]]
    """For each step, the (place, longer place) pairs that it links."""
    carried_to: list[int]
    """For each place, all those that its term can be carried to."""

    def inside(self, places: int, step: Step) -> int:
        """Return the places that an argument can reach, given those that its term can."""
        reached = 0
        for parent, child in self.children.get(step, ()):
            if places >> parent & 1:
                reached |= self.carried_to[child]
        return reached


def trace_positions(rules: Iterable[Rule]) -> Positions:
    numbers: dict[Place, int] = {(): 0}
    matching: dict[str, int] = defaultdict(int)
    carries: dict[int, set[Place]] = defaultdict(set)
    for rule in rules:
        equal: dict[Pattern, list[Pattern]] = defaultdict(list)
        for left, right in rule.equations:
            equal[left].append(right)
            equal[right].append(left)
        variables: dict[Pattern, set[int]] = defaultdict(set)
        for place, pattern in _occurrences(("pool", rule.mentions), (), equal):
            number = numbers.setdefault(place, len(numbers))
            if pattern[0] == "variable":
                variables[pattern].add(number)
            else:
                matching[word(pattern)] |= 1 << number
        for place, pattern in _occurrences(("pool", rule.heads), (), equal):
            for number in variables.get(pattern, ()):
                carries[number].add(place)
    for place in _HOLDING_ATOMS:
        carries[numbers.setdefault(place, len(numbers))].add(())
    children: dict[Step, list[tuple[int, int]]] = defaultdict(list)
    for place, number in numbers.items():
        if place:
            children[place[-1]].append((numbers[place[:-1]], number))
    positions = Positions(dict(matching), dict(children), [1 << number for number in range(len(numbers))])
    while _carry_further(positions, carries):
        carries = dict(reversed(carries.items()))  # rules run both ways through the files
    return positions


def _carry_further(positions: Positions, carries: dict[int, set[Place]]) -> bool:
    known: dict[Place, int] = {(): ATOM}

    def reach(place: Place) -> int:
        if place not in known:
            known[place] = positions.inside(reach(place[:-1]), place[-1])
        return known[place]

    before = list(positions.carried_to)
    for number, heads in carries.items():
        for head in heads:
            positions.carried_to[number] |= reach(head)
    return positions.carried_to != before


def _occurrences(
    pattern: Pattern, place: Place, equal: dict[Pattern, list[Pattern]], open_: tuple[Pattern, ...] = ()
) -> Iterator[tuple[Place, Pattern]]:
    """Yield each term and variable with its place. A variable also stands for the terms that it is equated with."""
    if pattern[0] == "pool":
        for alternative in pattern[1]:
            yield from _occurrences(alternative, place, equal, open_)
    elif pattern[0] == "variable" and pattern not in open_:
        yield place, pattern
        for other in equal.get(pattern, ()):
            yield from _occurrences(other, place, equal, (*open_, pattern))
    elif pattern[0] == "term":
        yield place, pattern
        for index, argument in enumerate(pattern[2]):
            yield from _occurrences(argument, (*place, (word(pattern), index)), equal, open_)
