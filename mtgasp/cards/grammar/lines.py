"""Compiling a face's text, line by line."""

from __future__ import annotations

import importlib
import pkgutil
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol, TypeVar

from mtgasp.cards.grammar.abilities.frame import in_its_zone
from mtgasp.cards.grammar.abilities.sections import Sections, by_chapter
from mtgasp.cards.grammar.finishing.implied import by_the_rules
from mtgasp.cards.grammar.finishing.references import resolve
from mtgasp.cards.grammar.parser.build import contains, find, rewrite
from mtgasp.cards.grammar.parser.engine import GRAMMAR, terminal
from mtgasp.cards.grammar.parser.text import SELF, normalise, self_names, tokenise, without_label
from mtgasp.cards.grammar.written import key_of, written_abilities
from mtgasp.core.terms import Term, chain, functor, unchain

_MAX_LINE_LENGTH = 2000

Meaning = TypeVar("Meaning")


class PrintedFace(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def type_line(self) -> str: ...
    @property
    def oracle_text(self) -> str: ...
    @property
    def power(self) -> str | None: ...


@cache
def load_wordings() -> None:
    for module in pkgutil.walk_packages([str(Path(__file__).parent)], f"{__package__}."):
        importlib.import_module(module.name)


def parse(category: str, text: str) -> Any:
    """Return the finished value of a phrase of that category, or None."""
    load_wordings()
    tokens = _tokens(normalise(text[:_MAX_LINE_LENGTH], []))

    def finish(reading: Term) -> Term | None:
        if category != "effects":
            return _finished(reading, tokens)
        spell = _finished(("spell", reading), tokens)
        return spell[1] if isinstance(spell, tuple) else None

    return _meaning(GRAMMAR.readings(category, tokens), finish)


def _meaning(readings: Iterable[set[Any]], finish: Callable[[Any], Meaning | None]) -> Meaning | None:
    """Return what the lightest readings that can be finished mean, or None if they disagree."""
    for alike in readings:
        if meanings := {finished for reading in alike if (finished := finish(reading)) is not None}:
            return meanings.pop() if len(meanings) == 1 else None
    return None


def _finished(reading: Term, tokens: list[str]) -> Term | None:
    resolved = resolve(reading, tokens)
    return None if resolved is None else by_the_rules(resolved)


def compile_lines(face: PrintedFace, targets_before: int = 0) -> list[list[Term] | None]:
    """Return each line's abilities, or None where it does not compile.

    A line that continues the one before, such as a mode, has an empty list: its meaning is in that line's abilities.
    """
    load_wordings()
    lines, is_spell = _normalised(face), _is_spell(face)
    compiled: list[list[Term] | None] = [[] for _ in lines]
    sections = Sections(lines, face.power is not None)
    previous: tuple[int, str] | None = None
    for first, last in _paragraphs(lines):
        opening, symbols = sections.read(lines[first])
        text = _joined([opening, *lines[first + 1 : last]])
        abilities = _abilities(text, is_spell) if text else ()
        if abilities is not None:
            compiled[first] = symbols + [sections.gated(ability) for ability in abilities]
            previous = (first, text) if [functor(ability) for ability in abilities] == ["spell"] else None
        elif previous and (joined := _abilities(f"{previous[1]} {text}", True)):
            compiled[previous[0]], previous = list(joined), (previous[0], f"{previous[1]} {text}")
        else:
            compiled[first:last] = [None] * (last - first)
            previous = None
    return _numbered_across(compiled, targets_before)


def entry_keys(face: PrintedFace) -> dict[str, str]:
    """Return the key that a written entry would have for each paragraph, by the number of its first line.

    "1+2" is that of a spell's second line where it can be read only together with the first.
    """
    lines, is_spell = _normalised(face), _is_spell(face)
    sections = Sections(lines, face.power is not None)
    texts = {
        str(first + 1): _joined([sections.read(lines[first])[0], *lines[first + 1 : last]])
        for first, last in _paragraphs(lines)
    }
    if is_spell:
        texts |= {f"{one}+{other}": f"{texts[one]} {texts[other]}" for one, other in pairwise(texts)}
    return {numbers: key_of(text, is_spell) for numbers, text in texts.items()}


def _normalised(face: PrintedFace) -> list[str]:
    names = self_names(face.name, "Legendary" in face.type_line or "Planeswalker" in face.type_line)
    return [normalise(line, names) if len(line) <= _MAX_LINE_LENGTH else "?" for line in face.oracle_text.split("\n")]


def _is_spell(face: PrintedFace) -> bool:
    return bool(re.search(r"\b(Instant|Sorcery)\b", face.type_line))


def _joined(lines: list[str]) -> str:
    return " ".join(map(without_label, lines)).strip()


def _abilities(text: str, is_spell: bool) -> tuple[Term, ...] | None:
    return written_abilities(text, is_spell) or (
        _cleft(text) if is_spell and "[" in text else compile_text(text, is_spell)
    )


def _cleft(text: str) -> tuple[Term, ...] | None:
    """CR 702.148a: cast for its cleave cost, a spell is without the words in square brackets."""
    match compile_text(re.sub(r"[][]", "", text), True), compile_text(re.sub(r" ?\[[^]]*]", "", text), True):
        case [("spell", whole)], [("spell", cleft)]:
            targets = len(find(whole, "targeting"))
            return (("spell", ("if", ("cast_with", "cleaved"), _shifted(cleft, targets), whole)),)
    return None


def _paragraphs(lines: list[str]) -> list[tuple[int, int]]:
    """Return the ranges of lines that make one ability: a line, and the modes or table rows under it."""
    starts = [
        index
        for index, line in enumerate(lines)
        if line and not (index and re.match(r"•|\+ \{|\{P\}|[\d—]+ ¦|\d( or \d)? — ", line))
    ]
    return list(zip(starts, [*starts[1:], len(lines)], strict=False))


@lru_cache(maxsize=1 << 16)
def compile_text(text: str, is_spell: bool = False) -> tuple[Term, ...] | None:
    """Return the abilities of one normalised paragraph."""
    tokens = _tokens(text)
    is_about_itself = SELF in tokens or text.lower().startswith(("spend only", "spree", "tiered"))

    def finish(reading: Term) -> tuple[Term, ...] | None:
        if (finished := _finished(reading, tokens)) is None:
            return None
        abilities = tuple(in_its_zone(ability) for each in unchain("and", finished) for ability in by_chapter(each))
        # CR 113.3a: on an instant or sorcery, a static or triggered ability is about the card itself.
        fits = not is_spell or is_about_itself or not {"static", "triggered"} & set(map(functor, abilities))
        return abilities if fits else None

    categories = ("spell_line", "ability") if is_spell else ("ability",)
    return _meaning((alike for category in categories for alike in GRAMMAR.readings(category, tokens)), finish)


def _tokens(text: str) -> list[str]:
    tokens = tokenise(text)
    return tokens[:-1] if tokens[-1:] == ["."] else tokens


@terminal("quoted")
def _quoted(token: str) -> Term | None:
    """A quotation inside a quotation has single marks."""
    if len(token) < 3 or token[0] != '"':
        return None
    text = re.sub(r"(?<!\w)'([A-Z{].*[.,])'", r'"\1"', token[1:-1])
    abilities = compile_text(without_label(text))
    if not abilities or any(contains(ability, "exiled_with_source") for ability in abilities):
        return None  # CR 607.1: a granted ability may be linked to one of the object that grants it
    return chain("and", abilities)


def _numbered_across(compiled: list[list[Term] | None], used: int) -> list[list[Term] | None]:
    """Number the targets of a spell's lines as one series, which goes on from those already `used`."""
    for abilities in filter(None, compiled):
        for index, ability in enumerate(abilities):
            if functor(ability) == "spell":
                abilities[index] = ability = _shifted(ability, used)
                own = rewrite(ability, lambda part: "nothing" if functor(part) == "grant" else None)
                used = max([used, *(wrapper[1] for wrapper in find(own, "targeting"))])
    return compiled


def _shifted(term: Term, offset: int) -> Term:
    if not offset or not isinstance(term, tuple) or term[0] == "grant":
        return term
    arguments: list[Any] = [_shifted(argument, offset) for argument in term[1:]]
    if term[0] in ("target", "targeting"):
        arguments[0] += offset
    elif term[0] in ("divide_damage", "distribute_counters", "divide_shields"):
        arguments[2] += offset
    return (term[0], *arguments)
