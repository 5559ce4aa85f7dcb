"""A card as the facts that define it for the encodings."""

from __future__ import annotations

import re

from mtgasp.cards.model import Card, Face
from mtgasp.cards.subtypes import SUBTYPES
from mtgasp.cards.symbols import cost_term
from mtgasp.core.terms import Term, Text


def card_facts(card: Card) -> list[Term]:
    """Return the card's `layout/2`, `identity/2`, `named_like_a_token/2`, `printed/3` and `printed_ability/4` facts."""
    name = Text(card.name)
    facts: list[Term] = [("layout", name, card.layout), *(("identity", name, color) for color in card.identity)]
    for number, face in enumerate(card.faces, 1):
        facts += [("printed", name, number, trait) for trait in _traits(face)]
        if "basic" not in face.supertypes and set(face.name.split()) <= SUBTYPES:
            facts.append(("named_like_a_token", name, Text(face.name)))
        abilities = [ability for line in face.lines for ability in line.abilities]
        facts += [("printed_ability", name, number, index, ability) for index, ability in enumerate(abilities, 1)]
    return facts


def _traits(face: Face) -> list[Term]:
    traits: list[Term] = [("name", Text(face.name))]
    traits += [("supertype", word) for word in face.supertypes]
    traits += [("type", word) for word in face.types]
    traits += [("subtype", Text(word)) for word in face.subtypes]
    traits += [("color", color) for color in face.colors]
    if face.mana_cost:
        traits.append(("mana_cost", cost_term(face.mana_cost)))
    numbers = {"power": face.power, "toughness": face.toughness, "loyalty": face.loyalty, "defense": face.defense}
    if face.loyalty == "X":
        traits.append(("loyalty_set_by", "x"))
    return traits + [(kind, _number(printed)) for kind, printed in numbers.items() if printed is not None]


def _number(printed: str) -> int:
    """Return the numeral in a box such as `1+*`. What a `*` or X stands for is left to the card's abilities."""
    digits = re.search(r"-?[0-9]{1,30}", printed)
    return int(digits[0]) if digits else 0
