"""A compiled card as JSON, and the stamp of the compiler that made it."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

from mtgasp.cards.model import Card, Face, Line
from mtgasp.core.terms import Term, Text

FIELDS = ("name", "mana_cost", "type_line", "power", "toughness", "loyalty", "defense")
_COMPILER = (
    "grammar/**/*.py", "grammar/written/*.txt", "gaps/*.py", "compiler.py", "lines.py", "scryfall.py", "symbols.py",
    "subtypes.py", "vocabulary/*.py",
)  # fmt: skip


def write_card(card: Card) -> list[Any]:
    """Return the facts of a card. Its Oracle text is left out."""
    return [card.layout, "".join(card.identity), *map(_write_face, card.faces)]


def read_compiled(name: str, record: list[Any], texts: list[str]) -> Card:
    """Undo `write_card`. `texts` holds the Oracle text of each face, where the catalogue keeps it."""
    layout, identity, *faces = record
    padded = [*texts, *[""] * len(faces)]
    return Card(name, layout, tuple(identity), tuple(map(_read_face, faces, padded)))


@cache
def compiler_stamp() -> str:
    """Return a digest of the compiler's source, and of the card language."""
    import hashlib

    from mtgasp.solver.declarations import declaration_files

    folder = Path(__file__).parent
    files = [path for pattern in _COMPILER for path in sorted(folder.glob(pattern), key=Path.as_posix)]
    files += declaration_files("cards")
    return hashlib.sha256(b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in files)).hexdigest()[:16]


def _write_face(face: Face) -> list[Any]:
    lines = [[line.number, int(line.modelled), line.idle_words, *map(_write, line.abilities)] for line in face.lines]
    return [[getattr(face, field) or "" for field in FIELDS], "".join(face.colors), int(face.missing), *lines]


def _read_face(record: list[Any], text: str) -> Face:
    (name, cost, type_line, *numbers), colors, missing, *rows = record
    power, toughness, loyalty, defense = (number or None for number in numbers)
    lines = tuple(
        Line(number, tuple(map(_read, terms)), bool(done), tuple(idle)) for number, done, idle, *terms in rows
    )
    return Face(
        name, cost, type_line, text, power, toughness, loyalty, defense, tuple(colors), bool(missing), lines=lines
    )


def _write(term: Term) -> Any:
    if isinstance(term, tuple):
        return [term[0], *map(_write, term[1:])]
    return f"${term.value}" if isinstance(term, Text) else term


def _read(value: Any) -> Term:
    if isinstance(value, list):
        return (value[0], *map(_read, value[1:]))
    term: Term = Text(value[1:]) if isinstance(value, str) and value[:1] == "$" else value
    return term
