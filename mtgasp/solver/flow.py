"""Works out, for each rule, which words it needs in which arguments and which words it passes on.

A word is a functor with its arity, a constant or a string. Each argument of a predicate has two slots: the words that
can stand at its top, and those that can stand anywhere in it. A slot is written (predicate, offset): offset 0 says whether
the predicate has atoms at all, and argument i has the offsets 2i + 1 and 2i + 2.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from mtgasp.solver.syntax import Pattern, Rule

Slot: TypeAlias = tuple[str, int]
Words: TypeAlias = tuple[str, ...]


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


def flow_of(rule: Rule) -> tuple[Any, ...]:
    """Return the first five fields of the rule's `Flow`, with slots and words still named."""
    _solve_equations(rule)
    needs = [need for atom in rule.needs for need in (*_demands(atom), ((word(atom), 0), ()))]
    gives: dict[Slot, set[str]] = {}
    passes: set[tuple[Slot, tuple[Slot, ...]]] = set()
    for head, condition in zip(rule.heads, rule.conditions, strict=True):
        gives[word(head), 0] = set()
        sources = _sources(rule.needs + condition)
        for i, argument in enumerate(head[2]):
            for depth, found in enumerate((_tops(argument), list(parts(argument)))):
                target = (word(head), 2 * i + 1 + depth)
                gives.setdefault(target, set()).update(_words(found))
                for name in (part[1] for part in found if part[0] == "variable"):
                    if name in sources:
                        passes.add((target, tuple(sorted({pair[depth] for pair in sources[name]}))))
                    else:
                        words, slots = _anything(rule, name)
                        gives[target].update(words)
                        passes.update((target, (source,)) for source in slots)
    return (
        tuple(dict.fromkeys(needs)),
        tuple((slot, tuple(sorted(words))) for slot, words in gives.items() if words or not slot[1]),
        tuple(sorted(entry for entry in passes if entry[0] not in entry[1])),
        tuple(sorted({word(head) for head in rule.heads})),
        tuple(sorted({(word(atom), tuple(_demands(atom))) for atom in rule.mentions})),
    )


def _words(patterns: Iterable[Pattern]) -> Words:
    return tuple(sorted({word(part) for part in patterns if part[0] == "term"}))


def _demands(atom: Pattern) -> Iterator[tuple[Slot, Words]]:
    for i, argument in enumerate(atom[2]):
        if argument[0] == "term":
            yield (word(atom), 2 * i + 1), (word(argument),)
            if inner := _words(list(parts(argument, certain=True))[1:]):
                yield (word(atom), 2 * i + 2), inner


def _sources(atoms: list[Pattern]) -> dict[str, list[tuple[Slot, Slot]]]:
    """For each variable, the slots that bound its top word and all its words."""
    sources: dict[str, list[tuple[Slot, Slot]]] = {}
    for atom in atoms:
        for i, argument in enumerate(atom[2]):
            top, anywhere = (word(atom), 2 * i + 1), (word(atom), 2 * i + 2)
            for part in parts(argument, certain=True):
                if part[0] == "variable":
                    sources.setdefault(part[1], []).append((top if part is argument else anywhere, anywhere))
    return sources


def _anything(rule: Rule, name: str) -> tuple[Words, list[Slot]]:
    """Bound a variable that no plain atom binds: by its pool of constants, or by all that the rule mentions."""
    for left, right in rule.equations:
        if left == ("variable", name) and all(part[0] == "term" for part in parts(right)):
            return _words(parts(right)), []
    slots = [(word(atom), 2 * i + 2) for atom in rule.mentions for i in range(len(atom[2]))]
    return _words(part for pattern in rule.terms for part in parts(pattern)), slots
