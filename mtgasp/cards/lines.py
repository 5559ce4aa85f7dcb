"""Judging a face's lines: one is modelled only if it compiled whole and fits the declared language."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import chain

from mtgasp.cards.gaps.guesses import guess_touch
from mtgasp.cards.gaps.keywords import UNHEARD_OF
from mtgasp.cards.gaps.layouts import LAYOUT_RULES, gates, unmodelled_rules
from mtgasp.cards.gaps.salvage import Salvage
from mtgasp.cards.gaps.shapes import Activated, shape_of
from mtgasp.cards.gaps.touch import SELF, Touch, concerns
from mtgasp.cards.grammar import compile_lines
from mtgasp.cards.grammar.parser.build import find
from mtgasp.cards.grammar.parser.text import without_reminders
from mtgasp.cards.model import Card, Line
from mtgasp.cards.vocabulary import vocabulary
from mtgasp.core.terms import Term, Text

_LONGEST_GUESSED = 900
_CONTINUATION = re.compile(r"•|\+ \{|(\{P\})+ —|\d+([—-]\d+| or less)? \| |\d( or \d)? — ")
"""A mode or a row of a table: part of the ability above it."""


def face_lines(card: Card, number: int) -> tuple[Line, ...]:
    """Return the lines of one face that hold more than reminder text."""
    face = card.faces[number - 1]
    texts = [without_reminders(text) for text in face.oracle_text.split("\n")]
    compiled, gate_of = compile_lines(face, _targets_before(card, number)), gates(texts)
    lines = _layout_line(card, number)
    everywhere = ["x"] if "{X}" in face.mana_cost else []  # 107.3g, 107.3m: where it is not as announced, it is 0
    announced = [vocabulary().announced(abilities or ()) for abilities in compiled]
    is_spell = bool({"instant", "sorcery"} & {*face.types})
    for paragraph in _paragraphs(texts, [is_spell and abilities == [] for abilities in compiled]):
        first = paragraph[0]
        abilities = [ability for index in paragraph for ability in compiled[index] or ()]
        elsewhere = (names for index, names in enumerate(announced) if index not in paragraph)
        idle = vocabulary().idle_words(abilities, chain(*elsewhere), everywhere)
        gate = gate_of[first]
        if not (idle or any(compiled[index] is None for index in paragraph)):
            lines += [Line(index + 1, tuple(compiled[index] or ()), True) for index in paragraph]
            continue
        salvage = Salvage(face, ("line", Text(card.name), number, first + 1))
        text = "\n".join(texts[index] for index in paragraph)
        if len(text) > _LONGEST_GUESSED:
            kept = [salvage.unknown(UNHEARD_OF)]
        else:
            kept = _switched(salvage, text, gate) if gate else salvage.abilities(text)
        lines += [Line(first + 1, tuple(kept), False, idle), *(Line(index + 1, (), False) for index in paragraph[1:])]
    return tuple(lines)


def _targets_before(card: Card, number: int) -> int:
    """CR 702.102d: the halves of a card with fuse may be one spell, so their targets are numbered as one series."""
    if number == 1 or not re.search(r"^Fuse\b", card.faces[0].oracle_text, re.MULTILINE):
        return 0
    abilities = chain(*filter(None, compile_lines(card.faces[0])))
    return max((wrapper[1] for ability in abilities for wrapper in find(ability, "targeting")), default=0)


def _layout_line(card: Card, number: int) -> list[Line]:
    names = unmodelled_rules(card, number)
    line = ("line", Text(card.name), number, 0)
    abilities = tuple(("unknown", line, LAYOUT_RULES[name].term()) for name in names)
    return [Line(0, abilities, False, tuple(names))] if names else []


def _paragraphs(texts: list[str], merged: list[bool]) -> list[list[int]]:
    """Group the indexes of the lines by ability. `merged` marks those that the grammar read with an earlier one."""
    paragraphs: list[list[int]] = []
    for index, text in enumerate(texts):
        in_table = bool(paragraphs) and re.match(r"\d+\+ \| ", text) and " | " in texts[index - 1] and _rolls(texts)
        if paragraphs and text and (_CONTINUATION.match(text) or in_table or merged[index]):
            paragraphs[-1].append(index)
        elif text:
            paragraphs.append([index])
    return paragraphs


def _rolls(texts: list[str]) -> bool:
    return any(re.search(r"\bd\d+\b", text) for text in texts)


def _switched(salvage: Salvage, text: str, gate: Term | None) -> list[Term]:
    """Nothing is kept of a line that may be switched off, and it may change how the object's abilities are counted."""
    size = concerns(["power", "types"], SELF)
    touch = Touch(size) if re.match(r"LEVEL |STATION |[\d*]+/[\d*]+$", text) else guess_touch(text, salvage.face)
    if re.match(r"\d+\+ \|", text):  # 721.2b
        touch = replace(touch, concerns=touch.concerns | size)
    if isinstance(shape_of(text), Activated):
        touch = replace(touch, concerns=touch.concerns | concerns(["ability_count"], SELF))
    return [salvage.unknown(replace(touch, gate=gate))]
