"""Cards as the rest of the program sees them: printed facts, and abilities in our own vocabulary."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import NamedTuple

from mtgasp.core.terms import Term

COLORS = "wubrg"
COLOR_NAMES = {"w": "white", "u": "blue", "b": "black", "r": "red", "g": "green"}
CARD_TYPES = ("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery")
SUPERTYPES = ("basic", "legendary", "ongoing", "snow", "world")


@dataclass(frozen=True)
class Line:
    """One line of rules text, compiled. Line 0 stands for what a face does without saying so."""

    number: int
    abilities: tuple[Term, ...]
    modelled: bool
    idle_words: tuple[str, ...] = ()
    """Words of a line that compiled, on which no encoding acts."""


@dataclass(frozen=True)
class Face:
    """One face or half of a card. `oracle_text` is empty in the shipped catalogue, which holds facts only."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    colors: tuple[str, ...] = ()
    missing: bool = False
    colors_missing: bool = False
    lines: tuple[Line, ...] = ()

    @property
    def supertypes(self) -> list[str]:
        return [word for word in self._type_words()[0] if word in SUPERTYPES]

    @property
    def types(self) -> list[str]:
        return [word for word in self._type_words()[0] if word not in SUPERTYPES]

    @property
    def subtypes(self) -> list[str]:
        return self._type_words()[1]

    def _type_words(self) -> tuple[list[str], list[str]]:
        left, *right = re.split(r"\s*[—–]\s*|\s+-+\s+", self.type_line, maxsplit=1)
        types = ["kindred" if word == "tribal" else word for word in re.findall("[a-z]+", left.lower())]
        subtypes = re.findall(r"Time Lord|\S+", "".join(right).replace("’", "'"))
        return types, [word[0].upper() + word[1:] for word in subtypes]


@dataclass(frozen=True)
class Card:
    """A whole card. Faces are counted from 1 everywhere but in this tuple."""

    name: str
    layout: str
    identity: tuple[str, ...]
    faces: tuple[Face, ...]

    @property
    def modelled(self) -> bool:
        return all(line.modelled for face in self.faces for line in face.lines)


class Found(NamedTuple):
    """What a name means: a card, and the face that is up, counted from 1."""

    card: Card
    face: int
