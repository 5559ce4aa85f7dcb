"""Writes terms as facts for one program, each with the signature by which the slicer knows it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from mtgasp.core.terms import NATIVE, Frame, Term, order
from mtgasp.solver.bundles import Bundle, Fact
from mtgasp.solver.index import CONDITIONS, GIVEN, PRESENT, Words
from mtgasp.solver.slicer import Signature, Slicer
from mtgasp.solver.symbols import Codec, compound

MOST_SHARED = 50_000


class _Form:
    """What the slicer sees of a term: its words at the top, just below it and anywhere. Terms share their forms."""

    __slots__ = ("followed", "has_frame", "levels")

    def __init__(self, levels: tuple[int, int, int], followed: Words = (), has_frame: bool = False) -> None:
        self.levels, self.has_frame = levels, has_frame
        self.followed = followed  # the words of the terms in it that the slicer takes for atoms


class _Shared:
    """What all boards may share, since only a frame is written differently from board to board."""

    def __init__(self) -> None:
        self.facts: dict[Term, tuple[Fact, ...]] = {}
        self.forms: dict[Any, _Form] = {}  # by a name and its arguments' forms, or by the words themselves
        self.signatures: dict[tuple[Any, ...], Signature] = {}  # by a name and its arguments' forms


@lru_cache(maxsize=8)
def _shared(slicer: Slicer) -> _Shared:
    return _Shared()


class FactWriter:
    def __init__(self, slicer: Slicer, codec: Codec) -> None:
        self._slicer, self._codec = slicer, codec
        if len(_shared(slicer).facts) > MOST_SHARED:
            _shared.cache_clear()
        self._shared = _shared(slicer)
        self._framed: dict[Term, tuple[Fact, ...]] = {}
        self._bit = slicer.lexicon.implied
        self._parts: dict[Term, tuple[str, _Form]] = {}

    def bundle(self, terms: Iterable[Term]) -> Bundle:
        shared, framed, fresh = self._shared.facts.get, self._framed.get, []
        facts: list[Fact] = []
        for term in terms:
            if (found := shared(term) or framed(term)) is None and has_frame(term):
                fresh.append(term)
            else:
                facts += found or self._write(term)
        for term in sorted(fresh, key=order):  # frames are numbered as they are met, which must not depend on hashing
            facts += self.facts(term)
        return Bundle(facts)

    def facts(self, term: Term) -> tuple[Fact, ...]:
        """Return a term as a fact, and then a `bound/3` fact for each value of each frame that it mentions."""
        return self._shared.facts.get(term) or self._framed.get(term) or self._write(term)

    def signature(self, term: Term) -> Signature:
        name, *arguments = term if isinstance(term, tuple) else (term,)
        forms = self._split(arguments)[1]
        return self._shared.signatures.get((name, *forms)) or self._sign(name, forms)

    def _sign(self, name: Term, forms: list[_Form]) -> Signature:
        if pairs := self._pairs(f"{name}/{len(forms)}", forms):
            pairs += tuple(pair for form in forms for pair in form.followed)
        signature = self._shared.signatures[name, *forms] = self._slicer.signature(pairs)
        return signature

    def _write(self, term: Term) -> tuple[Fact, ...]:
        name, *arguments = term if isinstance(term, tuple) else (term,)
        texts, forms = self._split(arguments)
        signature = self._shared.signatures.get((name, *forms)) or self._sign(name, forms)
        facts: tuple[Fact, ...] = ((f"{name}({','.join(texts)})." if texts else f"{name}.", signature),)
        for form in forms:
            if form.has_frame:
                break
        else:
            self._shared.facts[term] = facts
            return facts
        for frame in _frames(("", *arguments[name == "bound" :])):
            for pair in sorted(frame.bindings, key=lambda pair: order(("", *pair))):
                facts += self.facts(("bound", frame, *pair))
        facts = self._framed[term] = tuple(dict.fromkeys(facts))
        return facts

    def _split(self, arguments: Iterable[Term]) -> tuple[list[str], list[_Form]]:
        texts, forms, known = [], [], self._parts.get
        for argument in arguments:
            text, form = known(argument) or self._part(argument)
            texts.append(text)
            forms.append(form)
        return texts, forms

    def _part(self, term: Term) -> tuple[str, _Form]:
        known, others = self._shared.forms, self._slicer.lexicon.others
        if isinstance(term, tuple):
            texts, forms = self._split(term[1:])
            text = compound(term[0], texts)
            if (form := known.get(key := (term[0], *forms))) is None:
                form = known[key] = self._compound(f"{term[0]}/{len(forms)}", forms)
        elif isinstance(term, Frame):
            top = self._bit("f/1")
            text, form = self._codec.write(term), self._form((top, others, top | others), has_frame=True)
        elif isinstance(term, int):
            top = self._bit("big/2") if abs(term) >= NATIVE else others
            text, form = self._codec.write(term), self._form((top, top, top))
        else:
            top = self._bit(f"{(text := self._codec.write(term))}/0")
            form = self._form((top, 0, top))
        self._parts[term] = text, form
        return text, form

    def _compound(self, word: str, forms: list[_Form]) -> _Form:
        top = anywhere = self._bit(word)
        below, followed, framed = 0, self._pairs(f"#{word}", forms), False
        for kind, predicate in CONDITIONS.items() if word == "static/2" else ():
            if forms[1].levels[0] == self._bit(kind):
                followed += self._pairs(f"{predicate}/1", forms[:1])
        for inner in forms:
            below |= inner.levels[0]
            anywhere |= inner.levels[2]
            followed += inner.followed
            framed |= inner.has_frame
        return self._form((top, below, anywhere), followed, framed)

    def _form(self, levels: tuple[int, int, int], followed: Words = (), has_frame: bool = False) -> _Form:
        return self._shared.forms.setdefault((levels, followed, has_frame), _Form(levels, followed, has_frame))

    def _pairs(self, predicate: str, forms: list[_Form]) -> Words:
        if (slot := self._slicer.index.predicates.get(predicate)) is None:
            return ()
        pairs, tested = [(slot, PRESENT | GIVEN)], self._slicer.index.tested
        for form in forms:
            for words in form.levels:
                slot += 1
                if words := words & tested[slot]:
                    pairs.append((slot, words))
        return tuple(pairs)


def has_frame(term: Term) -> bool:
    for part in term if type(term) is tuple else (term,):
        if type(part) is Frame or (type(part) is tuple and has_frame(part)):
            return True
    return False


def _frames(term: Term) -> list[Frame]:
    if isinstance(term, tuple):
        return [frame for argument in term[1:] if has_frame(argument) for frame in _frames(argument)]
    return [term] if isinstance(term, Frame) else []
