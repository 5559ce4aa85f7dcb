"""Reads the encodings into the index that the slicer uses."""

from __future__ import annotations

import marshal
from collections import defaultdict
from collections.abc import Iterable, Sequence

from mtgasp.solver.flow import Linker
from mtgasp.solver.slicer import PRESENT, Index
from mtgasp.solver.syntax import Statement, UnreadableError, read_rule, statements

IGNORED = {"#show", "#defined", "#include"}  # the caller says what to show, and includes are already followed


def build(texts: Sequence[tuple[str, bool]], sliced: bool) -> Index:
    """Index some files, each with whether its rules are kept even when nothing reads them."""
    kept = [(found, always) for text, always in texts for found in statements(text) if _is_kept(found)]
    constants = [found for found, _ in kept if found.tokens[0] == "#const"]
    others = [(found, always) for found, always in kept if found.tokens[0] != "#const"]
    try:
        if not sliced or any(token[0].islower() for found in constants for token in found.tokens[2:]):
            raise UnreadableError
        rules = [read_rule(found) for found, _ in others]
    except UnreadableError:
        return Index("\n".join(found.text for found, _ in kept), {}, {}, 0, [], {}, [])
    linker = Linker(rules, frozenset(found.tokens[1] for found in constants))
    flows = [linker.flow(rule, found.text, always) for rule, (found, always) in zip(rules, others, strict=True)]
    preamble = "\n".join(found.text for found in constants)
    return Index(preamble, linker.predicates, linker.words, linker.slots, flows, *_watch(flows))


def _is_kept(statement: Statement) -> bool:
    return bool(statement.tokens) and statement.tokens[0] not in IGNORED


def _watch(flows: Sequence[bytes]) -> tuple[dict[int, dict[int, list[int]]], list[int]]:
    """File each rule under the least common of the things that it needs, so that most rules are never looked at."""
    needs = [
        [(slot, bit) for slot, words in marshal.loads(flow)[0] for bit in _bits(words)] for flow in flows
    ]
    frequency: dict[tuple[int, int], int] = defaultdict(int)
    for wanted in needs:
        for need in wanted:
            frequency[need] += 1
    watchers: dict[int, dict[int, list[int]]] = {}
    for number, wanted in enumerate(needs):
        if wanted:
            slot, bit = min(wanted, key=lambda need: (1 << need[1] == PRESENT, frequency[need]))
            watchers.setdefault(slot, {}).setdefault(bit, []).append(number)
    return watchers, [number for number, wanted in enumerate(needs) if not wanted]


def _bits(words: int) -> Iterable[int]:
    while words:
        bit = words.bit_length() - 1
        words ^= 1 << bit
        yield bit
