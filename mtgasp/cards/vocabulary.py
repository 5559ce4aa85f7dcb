"""Which words the encodings act on, read from the encodings themselves."""

from __future__ import annotations

import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from mtgasp.cards.model import COLORS, SUPERTYPES
from mtgasp.solver import Source, load_rulebook
from mtgasp.solver.flow import parts, word
from mtgasp.solver.syntax import Pattern, read_rule, statements
from mtgasp.terms import Term, functor, subterms

_ONLOOKERS = ("encodings/check/", "encodings/gaps/")
"""These folders look at words without acting on them."""
_KEPT = 64
_VALUES = frozenset({*COLORS, "c", *SUPERTYPES})
_DATA = frozenset({"type", "supertype", "ref", "unknown"})
"""Their arguments are compared, never interpreted."""
_NAME_ARGUMENT = {"for_each": 1, "let": 1, "choose": 2, "search": 2}


@dataclass(frozen=True)
class Vocabulary:
    """Words as `name/arity`."""

    matched: frozenset[str]
    keywords: frozenset[str]
    layouts: frozenset[str]

    def digest(self) -> str:
        return hashlib.sha256(repr([sorted(words) for words in vars(self).values()]).encode()).hexdigest()[:16]

    def knows(self, idle_word: str) -> bool:
        """Say whether the encodings act on something that `idle_words`, or a layout, once reported."""
        name = idle_word.removeprefix("keyword ")
        return name in (self.matched if name == idle_word else self.keywords) or name in self.layouts

    def idle_words(self, abilities: Iterable[Term]) -> tuple[str, ...]:
        """Return the words of some abilities on which no encoding acts."""
        abilities = list(abilities)
        names = {part[1] for ability in abilities for part in subterms(ability) if functor(part) == "ref"}
        return tuple(dict.fromkeys(idle for ability in abilities for idle in self._idle(ability, names, True)))

    def _idle(self, term: Term, names: set[Term], is_ability: bool) -> Iterator[str]:
        if isinstance(term, str) and term not in _VALUES and term not in names and f"{term}/0" not in self.matched:
            yield f"{term}/0"
        if not isinstance(term, tuple) or term[0] in _DATA:
            return
        name, *arguments = term
        if name == "keyword" and len(arguments) == 1:
            keyword = arguments[0]
            arguments = list(keyword[1:]) if isinstance(keyword, tuple) else []
            if is_ability and f"{functor(keyword)}/{len(arguments)}" not in self.keywords:
                yield f"keyword {functor(keyword)}/{len(arguments)}"
        elif f"{name}/{len(arguments)}" not in self.matched:
            yield f"{name}/{len(arguments)}"
        for place, argument in enumerate(arguments, 1):
            if _NAME_ARGUMENT.get(name) != place:
                yield from self._idle(argument, names, name in ("grant", "works_in") or (is_ability and name == "and"))


@cache
def vocabulary() -> Vocabulary:
    """Return the vocabulary of the shipped rules. It is kept in the user's cache folder, as Python keeps bytecode."""
    sources = [source for source in load_rulebook().sources if not source.name.startswith(_ONLOOKERS)]
    key = repr([Path(__file__).stat().st_mtime_ns, *sources]).encode()
    path = user_cache_path("mtgasp") / "words" / f"{zlib.crc32(key) % _KEPT}.json"
    digest = hashlib.sha256(key).hexdigest()
    with suppress(OSError, ValueError, KeyError, TypeError):
        return Vocabulary(*map(frozenset, json.loads(path.read_bytes())[digest]))
    found = read_vocabulary(sources)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({digest: [sorted(words) for words in vars(found).values()]}), encoding="ascii")
    return found


def read_vocabulary(sources: Iterable[Source]) -> Vocabulary:
    matched: set[str] = set()
    keywords: set[str] = set()
    layouts: set[str] = set()
    for source in sources:
        for statement in statements(source.text):
            if statement.tokens[0].startswith("#"):
                continue
            rule = read_rule(statement)
            sides = [side for equation in rule.equations for side in equation]
            read = _words([argument for atom in rule.mentions for argument in atom[2]] + sides)
            given = _words(argument for atom in rule.heads for argument in atom[2])
            matched |= read | (given if not rule.mentions else {found for found in given if found.endswith("/0")})
            heads = {word(atom) for atom in rule.heads}
            if "modelled_layout/1" in heads:
                layouts |= {found.removesuffix("/0") for found in given}
            if "inert_keyword/1" in heads or source.name.startswith("encodings/keywords/") and not rule.mentions:
                keywords |= given
            if source.name.startswith(("encodings/keywords/", "encodings/layers/")):
                keywords |= read
            for atom in rule.mentions:
                if word(atom) == "keyword/2" or (atom[1] in ("ability", "functions") and "keyword/1" in _words([atom])):
                    keywords |= _words([*atom[2], *sides])
    return Vocabulary(frozenset(matched), frozenset(keywords), frozenset(layouts))


def _words(patterns: Iterable[Pattern]) -> set[str]:
    return {word(part) for pattern in patterns for part in parts(pattern) if part[0] == "term"}
