"""The shipped cards as rows of traits and abilities, the simplest first, for the searches to draw on."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from mtgasp.cards.facts import card_facts
from mtgasp.cards.model import Card
from mtgasp.cards.shelves import shipped_shelf
from mtgasp.core.cache import cached, stamps
from mtgasp.core.terms import Text, written

NUMBERS = ("power", "toughness", "mana_value", "loyalty", "defense")
TYPES = ("artifact", "battle", "creature", "enchantment", "instant", "land", "planeswalker", "sorcery")
TWO_FACED = ("transform", "modal_dfc")


class Row(NamedTuple):
    """A face of a card, or a token, in the encodings' syntax."""

    name: str
    modelled: bool  # never of a back face, which cannot be cast or drawn on like a card
    traits: frozenset[str]
    numbers: dict[str, int]
    abilities: tuple[str, ...]

    @property
    def words(self) -> frozenset[str]:
        return frozenset[str]().union(*map(words, self.abilities))

    def facts(self, rank: int, with_words: bool) -> Iterator[str]:
        card = written(Text(self.name))
        yield f"aim_card({card}, {rank})."
        numbers = (f"{kind}({number})" for kind, number in self.numbers.items())
        abilities = (f"ability({index}, {ability})" for index, ability in enumerate(self.abilities, 1))
        yield from (f"aim_printed({card}, {trait})." for trait in (*sorted(self.traits), *numbers, *abilities))
        for ability in self.abilities if with_words else ():
            yield f"aim_says({ability}, ({'; '.join(sorted(words(ability)))}))."


@cache
def words(term: str) -> frozenset[str]:
    return frozenset(re.findall(r"\b[a-z]\w*", re.sub(r'"(?:[^"\\]|\\.)*"', "", term)))


@cache
def rows() -> list[Row]:
    shelf = shipped_shelf()
    return [Row(*row) for row in cached("cards", stamps([shelf.archive.path, __file__]), lambda: _index(shelf.cards()))]


@cache
def saying() -> dict[str, list[Row]]:
    """Return the modelled cards that have each word in an ability."""
    found: dict[str, list[Row]] = {}
    for row in rows():
        for word in row.words if row.modelled else ():
            found.setdefault(word, []).append(row)
    return found


def _index(cards: Iterable[Card]) -> list[tuple[Any, ...]]:
    ranked = sorted(
        ((not row.modelled, card.layout != "normal", sum(map(len, row.abilities)), len(row.traits), row.name), row)
        for card in cards
        for face in ((1, 2) if card.layout in TWO_FACED else (1,))
        if not (row := _row(card, face)).traits.isdisjoint(f"type({name})" for name in TYPES)
    )
    found = [row for _, row in ranked]
    return [tuple(row) for row in (*found, *_tokens(found))]


def _row(card: Card, face: int) -> Row:
    facts: list[Any] = card_facts(card)
    printed = [fact[3] for fact in facts if fact[0] == "printed" and fact[2] == face]
    abilities = [fact[4] for fact in facts if fact[0] == "printed_ability" and fact[2] == face]
    traits = [term for term in (*printed, *abilities) if term[0] in ("name", "type", "supertype", "subtype", "color")]
    traits += [term for term in abilities if term[0] == "keyword"]
    traits += ["back_face"] * (face > 1)
    cost = card.faces[face - 1 if card.layout == "modal_dfc" else 0].mana_cost
    symbols = [symbol.split("/")[0] for symbol in re.findall(r"\{(.+?)\}", cost)]
    mana_value = sum(int(symbol) if symbol.isdigit() else symbol not in "XYZ" for symbol in symbols)
    numbers = {term[0]: term[1] for term in printed if term[0] in NUMBERS} | {"mana_value": mana_value}
    name, modelled = (card.name, card.modelled) if face == 1 else (card.faces[face - 1].name, False)
    return Row(name, modelled, frozenset(map(written, traits)), numbers, tuple(map(written, abilities)))


def _tokens(cards: list[Row]) -> Iterator[Row]:
    """Yield the predefined tokens, and a creature of each type that cards create and none has."""
    text = " ".join(ability for row in cards for ability in row.abilities if "create(" in ability)
    for name in sorted(set(re.findall(r'predefined\("(\w+)"\)', text))):
        traits = {"token", "type(artifact)", f'name("{name}")', f'subtype("{name}")'}
        yield Row(name, True, frozenset(traits), {"mana_value": 0}, ())
    printed = frozenset[str]().union(*(row.traits for row in cards))
    for name in sorted(set(re.findall(r'subtype\("(\w+)"\)', text))):
        if f'subtype("{name}")' not in printed:
            traits = {"token", "type(creature)", f'subtype("{name}")'}
            yield Row(
                f"1/1 {name} creature", True, frozenset(traits), {"power": 1, "toughness": 1, "mana_value": 0}, ()
            )
