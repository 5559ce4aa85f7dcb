"""From Oracle text to abilities."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mtgasp.cards.model import Card, Face, Line
from mtgasp.cards.scryfall import read_card
from mtgasp.terms import Term, Text


def compile_card(data: Mapping[str, Any]) -> Card:
    """Compile a card given in Scryfall's field names. Raises InputError if a field cannot be read."""
    card = read_card(data)
    faces = (replace(face, lines=_lines(card, number, face)) for number, face in enumerate(card.faces, 1))
    return replace(card, faces=tuple(faces))


def token_spec(description: str) -> Term | None:
    """Return the spec of a token such as `Treasure` or `2/2 black Zombie creature`, or None if it is not one."""
    from mtgasp.cards import grammar

    return grammar.parse("token", description) if hasattr(grammar, "parse") else None


def _lines(card: Card, number: int, face: Face) -> tuple[Line, ...]:
    texts = face.oracle_text.split("\n")
    try:
        from mtgasp.cards.grammar import compile_lines
    except ModuleNotFoundError as error:
        if error.name != "mtgasp.cards.grammar":
            raise
        compiled = [None] * len(texts)
    else:
        compiled = compile_lines(face)
    lines = []
    for index, (text, abilities) in enumerate(zip(texts, compiled), 1):
        if not re.sub(r"\s*\([^)]*\)", "", text):
            continue
        unknown = ("unknown", ("line", Text(card.name), number, index), "anything")
        lines.append(Line(index, (unknown,), False) if abilities is None else Line(index, tuple(abilities), True))
    return tuple(lines)
