"""Picks the rules that matter for one set of facts, since clingo pays for every rule that it loads.

A rule is left out if it cannot fire, or if nothing that is asked for depends on it. Constraints and choices stay.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import or_
from threading import RLock
from typing import TypeAlias
from weakref import WeakValueDictionary

from mtgasp.solver.fixpoints import Fixpoint, Flows
from mtgasp.solver.index import Flow, Index, Lexicon, Place, Words, bits

MOST_FIXPOINTS, MOST_SLICES = 192, 2048
UNKNOWN = -1  # a predicate that no rule has

Input: TypeAlias = int
"""The words of some facts, with a bit for each (slot, words) pair that the slicer has met. `|` joins two."""


class Signature:
    """All that slicing sees of a fact. Facts that it cannot tell apart share one instance."""

    __slots__ = ("input", "predicate", "words")

    def __init__(self, predicate: int, words: dict[int, int], given: Input) -> None:
        self.predicate, self.words, self.input = predicate, words, given

    def matches(self, patterns: Collection[Words]) -> bool:
        held = self.words.get
        return () in patterns or any(all(held(slot, 0) & words == words for slot, words in needs) for needs in patterns)


class Slice:
    def __init__(
        self, text: str, rules: list[Flow], reads: dict[int, set[Words]] | None, show: tuple[str, ...] = ()
    ) -> None:
        self.text, self.rules, self.show = text, rules, show
        self.reads = reads  # for each predicate, the patterns read; None: everything
        self.accepts = _Verdicts(reads).__getitem__  # says whether any of the rules could read a fact
        self._readers: dict[Signature, list[Place]] = {}

    @cached_property
    def has_templates(self) -> bool:
        return all(rule.template for rule in self.rules)

    def readers(self, signature: Signature) -> list[Place]:
        """Return where the rules stand that could read a fact."""
        if signature not in self._readers:
            self._readers[signature] = [
                rule.place
                for rule in (self.rules if self.accepts(signature) else ())
                if self.reads is None
                or signature.matches([needs for predicate, needs, _ in rule.reads if predicate == signature.predicate])
            ]
        return self._readers[signature]


class _Verdicts(dict[Signature, bool]):
    def __init__(self, reads: dict[int, set[Words]] | None) -> None:
        self._reads = reads

    def __missing__(self, signature: Signature) -> bool:
        reads, predicate = self._reads, signature.predicate
        verdict = self[signature] = reads is None or (predicate in reads and signature.matches(reads[predicate]))
        return verdict


class Slicer:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.lexicon = Lexicon(index.words)
        self._flows = Flows(index)
        self.flow = self._flows.__getitem__
        self._lock = RLock()
        self._pairs: list[tuple[int, int]] = []  # by their bits in an input
        self._inputs: dict[tuple[int, int], Input] = {}
        self._signatures: dict[Words, Signature] = {}
        self._fixpoints: dict[Input, Fixpoint] = {}  # the least recently used first
        self._slices = WeakValueDictionary[tuple[tuple[int, ...], tuple[str, ...]], Slice]()
        self.slice = lru_cache(maxsize=MOST_SLICES)(self._slice_for)
        self._slice = lru_cache(maxsize=MOST_FIXPOINTS)(self._slice_of)

    @cached_property
    def names(self) -> dict[int, str]:
        return {predicate: name for name, predicate in self.index.predicates.items()}

    def signature(self, pairs: Words) -> Signature:
        """`pairs` starts with the predicate's own slot, and is empty if no rule knows the predicate."""
        with self._lock:
            if (found := self._signatures.get(pairs)) is None:
                held: dict[int, int] = {}
                given, useful = 0, self.index.useful
                for slot, words in pairs:
                    held[slot] = held.get(slot, 0) | words
                    if words := words if slot in self.names else words & useful[slot]:
                        if (bit := self._inputs.get((slot, words))) is None:
                            bit = self._inputs[slot, words] = 1 << len(self._pairs)
                            self._pairs.append((slot, words))
                        given |= bit
                found = self._signatures[pairs] = Signature(pairs[0][0] if pairs else UNKNOWN, held, given)
        return found

    def ever_reads(self, signature: Signature, settled: Iterable[Signature]) -> bool:
        """Say whether any rule could ever read a fact. `settled` has all that will ever be given of its predicates."""
        if not self.index.predicates:
            return True
        held: dict[int, int] = defaultdict(int)
        for slot, words in (pair for given in settled for pair in given.words.items()):
            held[slot] |= words
        readers = () if signature.predicate == UNKNOWN else self.index.unpack(self.index.readers[signature.predicate])
        return any(
            signature.matches([pattern]) and all(held.get(slot, words) & words == words for slot, words in needs)
            for pattern, needs in readers
        )

    def _slice_for(self, inputs: tuple[Input, ...], show: tuple[str, ...]) -> Slice:
        """Return the rules for all of some inputs. Calls whose first inputs are alike share most of the work."""
        with self._lock:
            return self._slice(self._fixpoint(list(accumulate(inputs, or_))), show)

    def _fixpoint(self, stages: Sequence[Input]) -> Fixpoint:
        """Go on from the fullest known fixpoint that has no word too many. Each stage has the words of those before."""
        known, wanted = self._fixpoints, stages[-1]
        if wanted in known:
            fixpoint = known[wanted] = known.pop(wanted)
            return fixpoint
        start = max([given for given in known if given | wanted == wanted], key=int.bit_count, default=0)
        if len(stages) > 1 and start | stages[-2] != start:
            fixpoint, start = self._fixpoint(stages[:-1]), stages[-2]
        else:
            fixpoint = known[start] = known.pop(start) if start in known else self._empty
        fixpoint = known[wanted] = fixpoint.extended(map(self._pairs.__getitem__, bits(wanted ^ start)))
        if len(known) > MOST_FIXPOINTS:
            del known[next(iter(known))]
        return fixpoint

    @cached_property
    def _empty(self) -> Fixpoint:
        rules = (rule for rule in self.index.unconditional if rule not in self.index.offers)
        return Fixpoint(self._flows).extended((), rules)

    def _slice_of(self, fixpoint: Fixpoint, show: tuple[str, ...]) -> Slice:
        offers = self.index.offers
        part = self._rules(fixpoint.extended((), offers), show)
        if len(wanted := [offer for offer in offers if not self._is_idle(part, offer)]) < len(offers):
            return self._rules(fixpoint.extended((), wanted), show)
        return part

    def _is_idle(self, part: Slice, offer: int) -> bool:
        """Say whether a slice has a fact `if_read(Name)`, though only rules that wait for that read Name."""
        (own,), served = self.flow(offer).heads, self.index.offers[offer]
        if part.reads is None or own not in part.reads:
            return False
        readings = ({read[0] for read in rule.reads} for rule in part.rules)
        is_shown = any(self.names[predicate] in part.show for predicate in served)
        return not is_shown and all(own in read or read.isdisjoint(served) for read in readings)

    def _rules(self, fixpoint: Fixpoint, show: tuple[str, ...]) -> Slice:
        if predicates := self.index.predicates:
            slots = ((name, predicates[name]) for name in show if name in predicates)
            show = tuple(name for name, slot in slots if slot in fixpoint.deriving or slot in fixpoint.held)
        shown = [predicates[name] for name in show if name in predicates]
        kept = fixpoint.needed(shown)
        if (part := self._slices.get((kept, show))) is None:
            rules = list(map(self.flow, kept))
            reads: dict[int, set[Words]] = defaultdict(set, {predicate: {()} for predicate in shown})
            for rule in rules:
                for predicate, needs, _ in rule.reads:
                    reads[predicate].add(needs)
            lines = [self.index.preamble, *[rule.text for rule in rules], "#show."]
            lines += [f"#show {name}." for name in show]
            part = self._slices[kept, show] = Slice("\n".join(lines), rules, reads if predicates else None, show)
        return part
