"""Works out, for each rule, which words it needs in which arguments and which words it passes on.

A word is a functor with its arity, a constant or a string. Each argument of a predicate has two slots: the words that
can stand at its top, and those that can stand anywhere in it. A set of words is a bit mask.
"""

from __future__ import annotations

import marshal
from collections.abc import Iterator, Sequence
from typing import Any

from mtgasp.solver.slicer import PRESENT, Flow
from mtgasp.solver.syntax import Pattern, Rule


def word(pattern: Pattern) -> str:
    return f"{pattern[1]}/{len(pattern[2])}"


def parts(pattern: Pattern, certain: bool = False) -> Iterator[Pattern]:
    """Yield the terms and variables in a pattern; if `certain`, not those inside a pool."""
    if pattern[0] in ("term", "variable"):
        yield pattern
    inner = pattern[2] if pattern[0] == "term" else pattern[1] if pattern[0] == "pool" and not certain else ()
    for argument in inner:
        yield from parts(argument, certain)


def _tops(pattern: Pattern) -> list[Pattern]:
    return [top for inner in pattern[1] for top in _tops(inner)] if pattern[0] == "pool" else [pattern]


def _substitute(pattern: Pattern, name: str, value: Pattern) -> Pattern:
    if pattern[0] == "variable":
        return value if pattern[1] == name else pattern
    if pattern[0] == "term":
        return ("term", pattern[1], tuple(_substitute(inner, name, value) for inner in pattern[2]))
    if pattern[0] == "pool":
        return ("pool", tuple(_substitute(inner, name, value) for inner in pattern[1]))
    return pattern


def _solve_equations(rule: Rule) -> None:
    """Write each `Variable = Term` into the rule's atoms."""
    waiting, rule.equations = rule.equations, []
    while waiting:
        left, right = waiting.pop(0)
        if left[0] != "variable":
            left, right = right, left
        if left[0] != "variable" or left in parts(right) or right[0] == "pool":
            rule.equations.append((left, right))
            continue
        for atoms in (rule.heads, rule.needs, rule.mentions, *rule.conditions):
            atoms[:] = [_substitute(atom, left[1], right) for atom in atoms]
        for equations in (waiting, rule.equations):
            equations[:] = [(_substitute(a, left[1], right), _substitute(b, left[1], right)) for a, b in equations]


class Linker:
    """Numbers the slots and words of a set of rules."""

    def __init__(self, rules: Sequence[Rule], constants: frozenset[str]) -> None:
        self.predicates: dict[str, int] = {}
        self.slots = 0
        self.words: dict[str, int] = {}
        for rule in rules:
            _solve_equations(rule)
            for atom in rule.mentions:
                for part in parts(atom, certain=True):
                    if part is not atom and part[0] == "term" and part[1] not in constants:
                        self.words.setdefault(word(part), len(self.words))

    def predicate(self, atom: Pattern) -> int:
        """Return a predicate's slot. Argument i has the two slots after it, at 2i + 1 and 2i + 2."""
        if (name := word(atom)) not in self.predicates:
            self.predicates[name] = self.slots
            self.slots += 1 + 2 * len(atom[2])
        return self.predicates[name]

    def mask(self, patterns: Any) -> int:
        bits = {self.words.get(word(part)) for part in patterns if part[0] == "term"}
        return sum(1 << bit for bit in bits if bit is not None)

    def demands(self, atom: Pattern) -> list[tuple[int, int]]:
        slot, found = self.predicate(atom), []
        for i, argument in enumerate(atom[2]):
            top = self.mask([argument])
            found += [(slot + 2 * i + 1, top), (slot + 2 * i + 2, self.mask(parts(argument, certain=True)) & ~top)]
        return [(place, words) for place, words in found if words]

    def flow(self, rule: Rule, text: str, always: bool) -> bytes:
        needs = [need for atom in rule.needs for need in (*self.demands(atom), (self.predicate(atom), PRESENT))]
        gives: list[tuple[int, int]] = []
        passes: set[tuple[int, tuple[int, ...]]] = set()
        for head, condition in zip(rule.heads, rule.conditions, strict=True):
            slot = self.predicate(head)
            gives.append((slot, PRESENT))
            sources = self._sources(rule.needs + condition)
            for i, argument in enumerate(head[2]):
                for depth, found in enumerate((_tops(argument), list(parts(argument)))):
                    target = slot + 2 * i + 1 + depth
                    gives.append((target, self.mask(found)))
                    for name in (part[1] for part in found if part[0] == "variable"):
                        if name in sources:
                            passes.add((target, tuple(sorted({pair[depth] for pair in sources[name]}))))
                        else:
                            words, slots = self._anything(rule, name)
                            gives.append((target, words))
                            passes.update((target, (source,)) for source in slots)
        reads = {(self.predicate(atom), tuple(self.demands(atom))) for atom in rule.mentions}
        flow = Flow(
            tuple(dict.fromkeys(needs)),
            tuple(given for given in gives if given[1]),
            tuple(sorted(entry for entry in passes if entry[0] not in entry[1])),
            tuple({self.predicate(head) for head in rule.heads}),
            tuple(sorted(reads)),
            always or rule.chooses or not rule.heads,
            text,
        )
        return marshal.dumps(tuple(flow))

    def _sources(self, atoms: list[Pattern]) -> dict[str, list[tuple[int, int]]]:
        """For each variable, the slots that bound its top word and all its words."""
        sources: dict[str, list[tuple[int, int]]] = {}
        for atom in atoms:
            for i, argument in enumerate(atom[2]):
                anywhere = self.predicate(atom) + 2 * i + 2
                for part in parts(argument, certain=True):
                    if part[0] == "variable":
                        sources.setdefault(part[1], []).append((anywhere - (part is argument), anywhere))
        return sources

    def _anything(self, rule: Rule, name: str) -> tuple[int, list[int]]:
        """Bound a variable that no plain atom binds: by its pool of constants, or by all that the rule mentions."""
        for left, right in rule.equations:
            if left == ("variable", name) and all(part[0] == "term" for part in parts(right)):
                return self.mask(parts(right)), []
        slots = [self.predicate(atom) + 2 * i + 2 for atom in rule.mentions for i in range(len(atom[2]))]
        return self.mask(part for pattern in rule.terms for part in parts(pattern)), slots
