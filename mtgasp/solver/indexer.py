"""Reads the encodings into the index that the slicer uses: numbered slots, and words as bit masks."""

from __future__ import annotations

import marshal
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from mtgasp.core.cache import cached, code_stamp
from mtgasp.solver.flow import OTHER, Slot, Words, flow_of
from mtgasp.solver.idioms import for_grounding
from mtgasp.solver.index import PRESENT, Index, Lexicon, Passing, Tie, bits, excluded_by
from mtgasp.solver.syntax import Statement, UnreadableError, statements, variants
from mtgasp.solver.templates import template

IGNORED = {"#show", "#defined", "#include"}  # the caller says what to show, and includes are already followed
FEWEST_KINDS = 4
OFFER = re.compile(r"if_read\((\w+)\)\.")


def build_index(sources: Sequence[tuple[str, str, bool]], sliced: bool) -> Index:
    """Index some files, each as its name, its text, and whether its rules are kept even when nothing reads them."""
    files: list[Any] = [_file(text, always) for _, text, always in sources] if sliced else [None]
    if None in files:
        return _unsliced(sources)
    rules = [
        (*rule[:-1], (source[0], rule[-1])) for source, file in zip(sources, files, strict=True) for rule in file[0]
    ]
    return _Linker(rules, [constant for file in files for constant in file[1]]).index()


def _unsliced(sources: Sequence[tuple[str, str, bool]]) -> Index:
    kept = [(name, found) for name, text, _ in sources for found in statements(text) if _is_kept(found)]
    directives = [found.text for _, found in kept if found.text.startswith("#")]
    rules = [
        ((), (), (), (), (), (), (), False, True, found.text, "", (name, found.line))
        for name, found in kept
        if found.text not in directives
    ]
    bulk = bytearray()
    flows = [_pack(bulk, rule) for rule in rules]
    return Index("\n".join(directives), {}, {}, flows, {}, list(range(len(rules))), [], [], {}, {}, memoryview(bulk))


def _pack(bulk: bytearray, value: Any) -> int:
    """Append a value, and return where it starts."""
    bulk += (packed := marshal.dumps(value))
    return len(bulk) - len(packed)


def _is_kept(statement: Statement) -> bool:
    return bool(statement.tokens) and statement.tokens[0] not in IGNORED


@lru_cache(maxsize=1024)
def _file(text: str, always: bool) -> Any:
    return cached("files", (code_stamp(__file__), text, always), lambda: _read_file(text, always))


def _read_file(text: str, always: bool) -> tuple[list[Any], list[tuple[str, str]]] | None:
    """Return a file's rules and `#const` statements, or None if it cannot be sliced safely."""
    rules, constants = [], []
    for statement in filter(_is_kept, statements(text)):
        if statement.tokens[0] == "#const":
            if any(token[0].islower() or token[0] == '"' for token in statement.tokens[2:]):
                return None
            constants.append((f"{statement.tokens[1]}/0", statement.text))
            continue
        try:
            for written, rule in variants(statement):
                flow = flow_of(rule)
                decides = rule.chooses or not rule.heads
                kept = always or decides or "enable/1" in flow[3]
                final = for_grounding(written)
                rules.append((*flow, decides, kept, final, template(final), statement.line))
        except UnreadableError:
            return None
    return rules, constants


class _Linker:
    def __init__(self, rules: list[Any], constants: list[tuple[str, str]]) -> None:
        self.rules, self.constants = rules, constants
        self.predicates: dict[str, int] = {}
        self.slots = 0
        needed_or_given = (slot[0] for rule in rules for slot, _ in (*rule[0], *rule[1]))
        for name in dict.fromkeys([*needed_or_given, *(read[0] for rule in rules for read in rule[4])]):
            self.predicates[name] = self.slots
            self.slots += 1 + 3 * int(name.rpartition("/")[2])
        self.demands = [demand for rule in rules for _, demands, _ in rule[4] for demand in demands]
        wanted = Counter(word for _, words in self.demands for word in words)
        wanted.update({word: len(rules) for rule in rules for _, words in rule[0] for word in words if word[0] == "!"})
        wanted.update({word: 1 for rule in rules for _, word in rule[6]})
        named = dict(constants).keys()
        plain = (word for word, _ in wanted.most_common() if named.isdisjoint([word, *excluded_by(word)]))
        self.words = {word: bit for bit, word in enumerate(plain)}
        self.implied = Lexicon(self.words).implied
        self.pair = lru_cache(maxsize=None)(self._pair)
        self.marked: dict[Slot, int] = defaultdict(int)  # the words that heads are marked with
        for slot, word in (mark for rule in rules for mark in rule[6] if mark[1] in self.words):
            self.marked[slot] |= 1 << self.words[word]
        # Rules write nothing but these words at the top of such an argument, so a join with it can be seen to fail.
        self.closed = dict(self.marked)
        for rule in rules:
            for slot, _ in rule[2]:
                self.closed.pop(slot, None)
            for slot, words in rule[1]:
                if slot in self.closed and (OTHER in words or not all(word in self.words for word in words)):
                    del self.closed[slot]
                elif slot in self.closed:
                    self.closed[slot] |= self.pair((slot, words))[1]

    def slot(self, slot: Slot) -> int:
        return self.predicates[slot[0]] + slot[1]

    def _pair(self, entry: tuple[Slot, Words]) -> tuple[int, int]:
        slot, words = entry
        return self.slot(slot), sum(1 << self.words[word] for word in words if word in self.words) if slot[
            1
        ] else PRESENT

    def _given(self, entry: tuple[Slot, Words]) -> tuple[int, int]:
        slot, mask = self.pair(entry)
        for word in entry[1]:
            mask |= self.implied(word)
        return slot, mask

    def _ties(self, ties: Sequence[tuple[Slot, str, tuple[Slot, ...]]]) -> tuple[Tie, ...]:
        return tuple(
            (self.slot(slot), 1 << self.words[word] if word else self.marked[slot], tuple(map(self.slot, sources)))
            for slot, word, sources in ties
            if slot in self.marked and (sources or word in self.words)
        )

    def _meets(self, meets: Sequence[tuple[Slot, Slot]]) -> tuple[tuple[int, int, int, int], ...]:
        """Return the joins that are worth watching: those with a table of several kinds of thing."""
        return tuple(
            (self.predicates[slot[0]], self.slot(slot), self.slot(other), self.closed[slot])
            for slot, other in meets
            if self.closed.get(slot, 0).bit_count() >= FEWEST_KINDS
        )

    def index(self) -> Index:
        needs = [tuple(map(self.pair, rule[0])) for rule in self.rules]
        passes = [
            [(self.slot(target), tuple(map(self.slot, sources))) for target, sources in rule[2]] for rule in self.rules
        ]
        reads = [
            tuple(
                (self.predicates[name], tuple(map(self.pair, demands)), self._ties(ties))
                for name, demands, ties in rule[4]
            )
            for rule in self.rules
        ]
        meets = [self._meets(rule[5]) for rule in self.rules]
        useful = _useful_words(
            [
                *(need for needed in needs for need in needed),
                *((slot, tie[1]) for read in reads for _, _, ties in read for tie in ties for slot in tie[2]),
                *((slot, meet[3]) for met in meets for meet in met for slot in meet[1:3]),
            ],
            [entry for passed in passes for entry in passed],
        )
        flows, bulk = [], bytearray()
        for number, (_, gives, _, heads, _, _, marks, *rest) in enumerate(self.rules):
            flow: Any = (
                needs[number],
                tuple((slot, words & useful[slot]) for slot, words in map(self._given, gives) if words & useful[slot]),
                tuple((slot, sources) for slot, sources in passes[number] if useful[slot]),
                tuple(self.predicates[name] for name in heads),
                reads[number],
                meets[number],
                tuple((self.slot(slot), 1 << self.words[word]) for slot, word in marks if word in self.words),
                *rest,
            )
            flows.append(_pack(bulk, flow))
        tested = useful.copy()
        for slot, words in map(self.pair, self.demands):
            tested[slot] |= words
        derived: dict[int, int] = defaultdict(int)
        for slot, words in (self._given(entry) for rule in self.rules for entry in rule[1]):
            derived[slot] |= words
        derived.update((slot, -1) for passed in passes for slot, _ in passed)
        readers: dict[int, set[Any]] = {predicate: set() for predicate in self.predicates.values()}
        for read, needed in zip(reads, needs, strict=True):
            for predicate, pattern, _ in read:
                readers[predicate].add(
                    (pattern, tuple(need for need in needed if need[1] & ~derived[need[0]] == need[1]))
                )
        watchers, unconditional = _watch(needs)
        distinct: dict[int, int] = {}  # equal masks become one object, which is then stored and loaded once
        return Index(
            "\n".join(text for _, text in self.constants),
            self.predicates,
            self.words,
            flows,
            {slot: _pack(bulk, watching) for slot, watching in watchers.items()},
            unconditional,
            [distinct.setdefault(useful[slot], useful[slot]) for slot in range(self.slots)],
            [distinct.setdefault(tested[slot], tested[slot]) for slot in range(self.slots)],
            {predicate: _pack(bulk, sorted(found)) for predicate, found in readers.items()},
            {
                number: tuple(slot for name, slot in self.predicates.items() if name.startswith(f"{offer[1]}/"))
                for number, rule in enumerate(self.rules)
                if (offer := OFFER.fullmatch(rule[-3]))
            },
            memoryview(bulk),
        )


def _useful_words(needs: Sequence[tuple[int, int]], passes: Sequence[Passing]) -> dict[int, int]:
    """For each slot, the words that some rule needs there, or in a slot that they can reach from there."""
    useful: dict[int, int] = defaultdict(int)
    feeders: dict[int, set[int]] = defaultdict(set)
    for slot, words in needs:
        useful[slot] |= words
    for target, sources in passes:
        feeders[target].update(sources)
    changed = set(useful)
    while changed:
        targets, changed = changed, set()
        for target in targets:
            words = useful[target]
            for source in feeders.get(target, ()):
                if useful[source] & words != words:
                    useful[source] |= words
                    changed.add(source)
    return useful


def _watch(needs: Sequence[Any]) -> tuple[dict[int, tuple[int, dict[int, list[int]]]], list[int]]:
    """File each rule under the least common of the things that it needs, so that most rules are never looked at."""
    single = [[(slot, bit) for slot, words in needed for bit in bits(words)] for needed in needs]
    frequency = Counter(need for wanted in single for need in wanted)
    watchers: dict[int, dict[int, list[int]]] = {}
    for number, wanted in enumerate(single):
        if wanted:
            slot, bit = min(wanted, key=lambda need: (not need[1], frequency[need]))
            watchers.setdefault(slot, {}).setdefault(bit, []).append(number)
    masked = {slot: (sum(1 << bit for bit in rules), rules) for slot, rules in watchers.items()}
    return masked, [number for number, wanted in enumerate(single) if not wanted]
