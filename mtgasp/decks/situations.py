"""The everyday events on which a deck's replacement effects are tried, and the board for each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from mtgasp.board.values import COLORS
from mtgasp.cards import Card, Face
from mtgasp.cards.subtypes import BASIC_LAND_TYPES, CREATURE_TYPES
from mtgasp.core.terms import Term, Text, functor, subterms

# Cards without abilities, for the events to happen to.
CREATURE, SPELL, LAND = "Your Creature", "Your Spell", "Your Land"
THEIR_CREATURE, THEIR_SPELL = "Their Creature", "Their Spell"
_PERMANENT_TYPES = {"artifact", "battle", "creature", "enchantment", "land", "planeswalker"}


@dataclass(frozen=True)
class Situation:
    event: str
    action: dict[str, Any]
    whose: str
    measure: str  # `damage`, or one of those of --most
    wanted: bool = True  # whether the deck's player wants more of it


def _damage(source: str, to: str, combat: bool = False) -> dict[str, Any]:
    by = "opp" if source in (THEIR_CREATURE, THEIR_SPELL) else "me"
    return {"damage": 3, "source": source, "to": to, "by": by, "combat": combat}


SITUATIONS = (
    Situation("your creature deals 3 combat damage to an opponent", _damage(CREATURE, "opp", True), "opp", "damage"),
    Situation("your spell deals 3 damage to an opponent", _damage(SPELL, "opp"), "opp", "damage"),
    Situation("your spell deals 3 damage to an opponent's creature", _damage(SPELL, THEIR_CREATURE), "opp", "damage"),
    Situation("a creature deals 3 combat damage to you", _damage(THEIR_CREATURE, "me", True), "me", "damage", False),
    Situation("an opponent's spell deals 3 damage to you", _damage(THEIR_SPELL, "me"), "me", "damage", False),
    Situation(
        "an opponent's spell deals 3 damage to your creature", _damage(THEIR_SPELL, CREATURE), "me", "damage", False
    ),
    Situation("you create a Treasure", {"create": 1, "token": "Treasure"}, "me", "token"),
    Situation("you create a Clue", {"create": 1, "token": "Clue"}, "me", "token"),
    Situation("you create a Food", {"create": 1, "token": "Food"}, "me", "token"),
    Situation("you create a 1/1 creature token", {"create": 1, "token": "1/1 white Soldier creature"}, "me", "token"),
    Situation("you put a +1/+1 counter on your creature", {"counters": {"+1/+1": 1}, "to": CREATURE}, "me", "counter"),
    Situation(
        "you put a -1/-1 counter on an opponent's creature",
        {"counters": {"-1/-1": 1}, "to": THEIR_CREATURE},
        "opp",
        "counter",
    ),
    Situation("you get 2 energy", {"counters": {"energy": 2}, "to": "me"}, "me", "counter"),
    Situation("you give an opponent a poison counter", {"counters": {"poison": 1}, "to": "opp"}, "opp", "counter"),
    Situation("you gain 3 life", {"gain": 3}, "me", "life"),
    Situation("an opponent gains 3 life", {"gain": 3, "by": "opp"}, "opp", "life", False),
    Situation("an opponent loses 3 life", {"lose": 3, "to": "opp"}, "opp", "life", False),
    Situation("you draw a card", {"draw": 1}, "me", "card"),
    Situation("an opponent draws a card", {"draw": 1, "by": "opp"}, "opp", "card", False),
    Situation("an opponent mills 3 cards", {"mill": 3, "to": "opp"}, "opp", "library", False),
    Situation("you tap a basic land for mana", {"tap": LAND, "ability": 1}, "me", "mana"),
    Situation("your creature enters", {"enter": CREATURE}, "me", "power"),
    Situation("your creature is destroyed", {"destroy": CREATURE, "by": "opp"}, "me", "permanent"),
    Situation("an opponent's creature is destroyed", {"destroy": THEIR_CREATURE}, "me", "permanent"),
)


def words_of(face: Face) -> Iterator[Term]:
    return (part for line in face.lines for ability in line.abilities for part in subterms(ability))


def effects_of(face: Face) -> frozenset[Term]:
    """Return the abilities with a replacement or prevention effect, except on what happens to the card itself."""

    def replaces(word: Term) -> bool:
        return (
            isinstance(word, tuple) and word[0] == "replace" and not (isinstance(word[1], tuple) and "self" in word[1])
        )

    abilities = (ability for line in face.lines for ability in line.abilities)
    return frozenset(ability for ability in abilities if any(map(replaces, subterms(ability))))


def replacing_faces(cards: Sequence[Card]) -> list[Face]:
    """Return the permanents among the cards, one face of each, that could change a situation's event."""
    faces = []
    for card in cards:
        faces += [face for face in card.faces if _PERMANENT_TYPES.intersection(face.types) and effects_of(face)][:1]
    return faces


def board_for(situation: Situation, faces: Sequence[Face]) -> dict[str, Any]:
    """Put the faces on the battlefield. The player's plain cards get the colours and types that those ask for."""
    words = [word for face in faces for word in words_of(face) if isinstance(word, tuple) and len(word) == 2]
    colors = [color for color in COLORS.values() if color != "c" and ("color", color) in words] or ["g"]
    subtypes = sorted({word[1].value for word in words if word[0] == "subtype" and isinstance(word[1], Text)})
    kinds = [subtype for subtype in subtypes if subtype in CREATURE_TYPES] or ["Bear"]
    land = next((subtype for subtype in subtypes if subtype in BASIC_LAND_TYPES), BASIC_LAND_TYPES[-1])
    cost = "".join(f"{{{color.upper()}}}" for color in colors)
    size = {"power": "3", "toughness": "3"}
    cards = [
        {"name": CREATURE, "mana_cost": cost, "type_line": f"Creature — {' '.join(kinds)}", **size},
        {"name": SPELL, "mana_cost": cost, "type_line": "Instant"},
        {"name": LAND, "type_line": f"Basic Land — {land}"},
        {"name": THEIR_CREATURE, "mana_cost": "{3}", "type_line": "Creature", **size},
        {"name": THEIR_SPELL, "mana_cost": "{3}", "type_line": "Instant"},
    ]
    mine = [CREATURE, LAND, *(_entry(face, [colors[0], kinds[0], "opp"]) for face in faces)]
    players = {"me": {"battlefield": mine}, "opp": {"battlefield": [THEIR_CREATURE]}}
    return {"players": players, "cards": cards, "actions": [situation.action]}


def _entry(face: Face, choices: list[str]) -> dict[str, Any]:
    entry: dict[str, Any] = {"card": face.name}
    words = list(words_of(face))
    if {"Aura", "Equipment"}.intersection(face.subtypes):
        hosts = [part for word in words if functor(word) == "enchant" for part in subterms(word)]
        on_player = "player" in hosts or "opponent" in hosts
        entry["attached_to"] = "opp" if on_player else LAND if ("type", "land") in hosts else CREATURE
    if any("chosen" in (functor(word) or "") for word in words):
        entry["chosen"] = choices
    return entry
