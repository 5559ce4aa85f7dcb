"""Works out, for each rule, which words it needs in which arguments and which words it passes on.

A word is a functor with its arity, a constant or a string. Each argument of a predicate has three slots: the words that
can stand at its top, those just below the top, and those anywhere in it. A slot is written (predicate, offset).
Offset 0 says whether the predicate has atoms at all, and argument i has the offsets 3i + 1 to 3i + 3.

All of a board's abilities share one argument of one predicate, which would let the words of a spell pass for those of a
static ability. So a term whose functor is in FOLLOWED also counts as an atom, of a predicate of its own. So does
the condition of a static ability, by the ability's kind: a land's "unless" should not load conditions into the layers.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from mtgasp.solver.index import CONDITIONS, excluding
from mtgasp.solver.syntax import Pattern, Rule

Slot: TypeAlias = tuple[str, int]
Words: TypeAlias = tuple[str, ...]
Places: TypeAlias = dict[str, list[tuple[str, int, int]]]
DEEP = 2
OTHER = "?"  # stands for a number, or for a word that is not known
FOLLOWED = {"static/2", "triggered/3", "activated/3", "spell/1", "replace/2", "continuous/2", "rule/1"}


def word(pattern: Pattern) -> str:
    return f"{pattern[1]}/{len(pattern[2])}"


def parts(pattern: Pattern, certain: bool = False) -> Iterator[Pattern]:
    """Yield the terms and variables in a pattern; if `certain`, not those inside a pool."""
    if pattern[0] in ("term", "variable"):
        yield pattern
    inner = pattern[2] if pattern[0] == "term" else pattern[1] if pattern[0] == "pool" and not certain else ()
    for argument in inner:
        yield from parts(argument, certain)


def _depths(pattern: Pattern, certain: bool = False, depth: int = 0) -> Iterator[tuple[Pattern, int]]:
    """Like `parts`, each with its depth: 0, 1, or DEEP."""
    if pattern[0] == "pool" and not certain:
        for alternative in pattern[1]:
            yield from _depths(alternative, certain, depth)
    else:
        yield pattern, depth
        for argument in pattern[2] if pattern[0] == "term" else ():
            yield from _depths(argument, certain, min(depth + 1, DEEP))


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
    """Return the fields of the rule's `Flow` up to `marks`, with slots and words still named."""
    _solve_equations(rule)
    followed = _followed(rule.needs, certain=True)
    needed = [*rule.needs, *followed, *_conditions(followed, certain=True)]
    needs = [need for atom in needed for need in (*_demands(atom), ((word(atom), 0), ()))]
    standing = _sources(needed)
    for variable in dict(rule.exclusions):
        other = excluding(word(excluded) for subject, excluded in rule.exclusions if subject == variable)
        needs += [((name, top + depth), (other,)) for name, top, depth in standing.get(variable, ())]
    gives: dict[Slot, set[str]] = {}
    passes: set[tuple[Slot, tuple[Slot, ...]]] = set()
    for head, condition in _made(rule, needed):
        gives[word(head), 0] = set()
        sources = _sources(needed + condition)
        for i, argument in enumerate(head[2]):
            for part, depth in _depths(argument):
                for level in {depth, DEEP} if part[0] != "variable" else range(depth, DEEP + 1):
                    target = (word(head), 3 * i + 1 + level)
                    if part[0] != "variable":
                        gives.setdefault(target, set()).add(word(part) if part[0] == "term" else OTHER)
                    elif part[1] in sources:
                        within = DEEP if level == DEEP else level - depth
                        found = {(name, top + min(below + within, DEEP)) for name, top, below in sources[part[1]]}
                        passes.add((target, tuple(sorted(found))))
                    else:
                        words, slots = _anything(rule, part[1])
                        gives.setdefault(target, set()).update(words, [OTHER])
                        passes.update((target, (source,)) for source in slots)
    return (
        tuple(dict.fromkeys(needs)),
        tuple((slot, tuple(sorted(words))) for slot, words in gives.items() if words or not slot[1]),
        tuple(sorted(entry for entry in passes if entry[0] not in entry[1])),
        tuple(sorted({word(head) for head in rule.heads})),
        tuple(sorted({(word(atom), tuple(_demands(atom)), tuple(_ties(atom, standing))) for atom in rule.mentions})),
        tuple((top, slot) for atom in rule.needs for top, _, slots in _ties(atom, standing) for slot in slots),
        tuple((top, name) for top, name, _ in _ties(rule.heads[0], {}) if name) if len(rule.heads) == 1 else (),
    )


def _ties(atom: Pattern, standing: Places) -> Iterator[tuple[Slot, str, tuple[Slot, ...]]]:
    """Yield what limits the top of each argument: its own word, or the other slots that must hold its variable's."""
    for i, argument in enumerate(atom[2]):
        own = (word(atom), 3 * i + 1)
        if argument[0] == "term":
            yield own, word(argument), ()
        elif argument[0] == "variable":
            slots = {(name, top + depth) for name, top, depth in standing.get(argument[1], ())} - {own}
            yield own, "", tuple(sorted(slots))


def _followed(atoms: Iterable[Pattern], certain: bool = False) -> list[Pattern]:
    """Return the terms inside some atoms that count as atoms too."""
    inner = (part for atom in atoms for argument in atom[2] for part in parts(argument, certain))
    return [("term", f"#{part[1]}", part[2]) for part in inner if part[0] == "term" and word(part) in FOLLOWED]


def _conditions(followed: Iterable[Pattern], certain: bool = False) -> Iterator[Pattern]:
    """Yield the atom for the condition of each static ability; unless `certain`, for each kind that it might be."""
    for condition, static in (term[2] for term in followed if word(term) == "#static/2"):
        kinds = [word(static)] if static[0] == "term" else () if certain else CONDITIONS
        yield from (("term", CONDITIONS[kind], (condition,)) for kind in kinds if kind in CONDITIONS)


def _made(rule: Rule, needed: list[Pattern]) -> Iterator[tuple[Pattern, list[Pattern]]]:
    """Yield each atom that a rule can make, with the atoms of its own condition."""
    for head, condition in zip(rule.heads, rule.conditions, strict=True):
        yield head, condition
        new = [term for term in _followed([head]) if term not in needed]
        yield from ((term, condition) for term in (*new, *_conditions(new)))
        bound = _sources(needed + condition)
        if any(part[0] == "variable" and part[1] not in bound for part in parts(head)):
            # An aggregate or an equation binds it, and may build any term that the rule mentions.
            unknown = ("variable", "")
            written = _followed([("term", "", tuple(rule.terms))])
            built = [("term", name, (unknown,) * len(arguments)) for _, name, arguments in written]
            yield from ((term, []) for term in (*built, *_conditions(built)))


def _words(patterns: Iterable[Pattern]) -> Words:
    return tuple(sorted({word(part) for part in patterns if part[0] == "term"}))


def _demands(atom: Pattern) -> Iterator[tuple[Slot, Words]]:
    for i, argument in enumerate(atom[2]):
        found = list(_depths(argument, certain=True))
        for level in range(DEEP + 1):
            if words := _words(part for part, depth in found if depth == level):
                yield (word(atom), 3 * i + 1 + level), words


def _sources(atoms: list[Pattern]) -> Places:
    """For each variable, where it stands: the predicate, the offset of its argument's top, and its depth there."""
    sources: Places = {}
    for atom in atoms:
        for i, argument in enumerate(atom[2]):
            for part, depth in _depths(argument, certain=True):
                if part[0] == "variable":
                    sources.setdefault(part[1], []).append((word(atom), 3 * i + 1, depth))
    return sources


def _anything(rule: Rule, name: str) -> tuple[Words, list[Slot]]:
    """Bound a variable that no plain atom binds: by its pool of constants, or by all that the rule mentions."""
    for left, right in rule.equations:
        if left == ("variable", name) and all(part[0] == "term" for part in parts(right)):
            return _words(parts(right)), []
    slots = [(word(atom), 3 * i + 3) for atom in rule.mentions for i in range(len(atom[2]))]
    return _words(part for pattern in rule.terms for part in parts(pattern)), slots
