"""The small values of a board: pools, counters, steps, choices and lists of names."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

from mtgasp.board.cardpool import CardPool
from mtgasp.board.decorations import spellings, split_count
from mtgasp.board.model import STEPS
from mtgasp.cards.model import CARD_TYPES, COLOR_NAMES
from mtgasp.cards.subtypes import SUBTYPES, plural
from mtgasp.core.terms import Term, Text
from mtgasp.reading.nodes import Node, Pairs
from mtgasp.reading.spelling import did_you_mean, fold, hint, nearest, quoted

COLORS = {name: color for color, name in COLOR_NAMES.items()} | {"colorless": "c"}
_STEP_SPELLINGS = {
    "main": "main1",
    "main 1": "main1",
    "first main": "main1",
    "precombat main": "main1",
    "beginning of combat": "begin-combat",
    "end of combat": "end-combat",
    "main 2": "main2",
    "second main": "main2",
    "postcombat main": "main2",
}
_MANA = re.compile(r"(?:\{([wubrgc])\}|([wubrgc]))(?:x([0-9]+))?")
_POSSESSIVE = re.compile(r"(?i)^(?:my|their|.+?['’]s?) ")
_MOST_COMMAS = 4


def read_step(node: Node) -> str:
    words = re.sub(r" (?:step|phase)$", "", fold(node.text("a step")))
    known = _STEP_SPELLINGS.get(words) or next((step for step in STEPS if fold(step) == words), None)
    return (known or node.one_of("step", STEPS)).replace("-", "_")


def read_pool(node: Node) -> Counter[str]:
    """Read `{G}{G}`, `GG` or `{G}x4096`."""
    text = node.value if isinstance(node.value, str) else node.text('mana such as "{G}{G}"')
    symbols = "".join(text.lower().split())
    if _MANA.sub("", symbols):
        raise node.error(f'cannot read the pool {quoted(text)}; write W, U, B, R, G and C as in "{{G}}{{G}}{{C}}"')
    pool: Counter[str] = Counter()
    for braced, bare, count in _MANA.findall(symbols):
        pool[braced or bare] += node.holding(count or "1").integer("an amount of mana")
    return pool


def find_player(players: Mapping[Term, str], name: str) -> Term | None:
    for same in (str, str.casefold, fold):
        found = [player for player, written in players.items() if same(written) == same(name) != ""]
        if len(found) == 1:
            return found[0]
    return None


def read_player(players: Mapping[Term, str], node: Node) -> Term:
    name = node.text("a player's name")
    player = find_player(players, name)
    if player is None:
        raise node.error(f"unknown player {quoted(name)}{hint(name, players.values())}")
    return player


def read_chosen(node: Node, players: Mapping[Term, str], cards: CardPool) -> list[Term]:
    """Read choices. A word with two meanings (a land type that is also a card) gives both: an ability reads one."""
    return [value for item in read_names(node, cards) for value in _meanings(item, players, cards)]


def _meanings(node: Node, players: Mapping[Term, str], cards: CardPool) -> list[Term]:
    text = node.text("a colour, type, card name or player")
    word = fold(text).strip("{}")
    meanings: list[Term] = []
    if player := find_player(players, text):
        meanings.append(player)
    if word in COLORS or word in COLORS.values():
        return [*meanings, ("color", COLORS.get(word, word))]
    if word in CARD_TYPES:
        return [*meanings, ("type", word)]
    named = cards.find_exact(spellings(text)[-1]) or cards.find_exact(text)
    subtypes = sorted(SUBTYPES | cards.custom_subtypes)
    meanings += [("subtype", Text(name)) for name in subtypes if word in (fold(name), fold(plural(name)))][:1]
    meanings += [("word", option) for option in cards.option_words() if word == fold(option.value)]
    if not (meanings or named or cards.find(text)) and (near := nearest(text, [*COLORS, *subtypes, *players.values()])):
        suggestions = did_you_mean([*near, *cards.suggest(text)[:1]])
        raise node.error(f"{quoted(text)} is not a colour, type, card or player{suggestions}")
    if named or not meanings:
        named = named or cards.require(text, node)
        if not named.is_token:
            card = cards.card(named)
            meanings += [("name", Text(face.name)) for n, face in enumerate(card.faces, 1) if named.face in (n, None)]
    return meanings


def read_names(node: Node, cards: CardPool) -> list[Node]:
    """Read a list, rejoining the names that YAML split at a comma."""
    items = [_unwrapped(item) for item in node.items()]
    names = []
    start = 0
    while start < len(items):
        name, length = items[start], 1
        for end in range(start + 2, min(start + 1 + _MOST_COMMAS, len(items)) + 1):
            if not all(item.loose and item.value for item in items[start:end]):
                break
            joined = ", ".join(str(item.value) for item in items[start:end])
            if _names_a_card(joined, cards):
                name, length = items[start].holding(joined), end - start
        names.append(name)
        start += length
    return names


def _unwrapped(item: Node) -> Node:
    """Read `[[Name]]`, whose outer bracket may have served as the list's own, and `Circle: Name` as names."""
    value = item.value
    if isinstance(value, tuple) and value and all(part.loose for part in value):
        return item.holding(", ".join(str(part.value) for part in value))
    return item.holding(item.text("a name")) if isinstance(value, tuple) else item


def name_with_colon(node: Node, cards: CardPool) -> str | None:
    """Return the card's name that YAML took for a key and a value, if it did."""
    if isinstance(node.value, Pairs) and len(node.value.items) == 1:
        key, value = node.value.items[0]
        if isinstance(key.value, str) and isinstance(value.value, str) and fold(key.value) != "card":
            name = f"{key.value}: {value.value}"
            return name if _names_a_card(name, cards) else None
    return None


def _names_a_card(text: str, cards: CardPool) -> bool:
    counted = split_count(text)
    bare = re.sub(r" \([^()]*\)$", "", counted[1] if counted else text)
    return any(cards.find_exact(name) for name in (text, spellings(bare)[-1], _POSSESSIVE.sub("", bare)))
