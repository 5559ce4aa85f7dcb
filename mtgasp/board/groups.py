"""References by description: `all of Bob's nonland permanents`, or `2 of Bob's Elves`, which must be alike."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache

from mtgasp.board.model import Board
from mtgasp.board.references import Objects, split_owner
from mtgasp.board.values import COLORS
from mtgasp.cards.model import CARD_TYPES
from mtgasp.cards.subtypes import CREATURE_TYPES, SUBTYPES, plural
from mtgasp.core.terms import Term, Text
from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import fold, quoted

Test = Callable[[Objects, Term], bool]
_ALL = re.compile(r"(?i)(?:(all|one) (?:of )?|of )(?:the )?(.+)")
_STATES = ("tapped", "token", "attacking", "blocking")


def is_group(objects: Objects, node: Node, how_many: str = "all") -> bool:
    match = _ALL.fullmatch(str(node.value))
    return match is not None and (match[1] or "one").lower() == how_many and not objects.fitting(node)


def members(board: Board, objects: Objects, node: Node, zone: Term | None) -> list[Term]:
    """Return the permanents, or the known cards in another zone, that fit a description or have a name."""
    holder, words = split_owner(board.players, _ALL.sub(r"\2", str(node.value)))
    there = [thing for thing in objects.in_zone(zone or "battlefield") if holder in (None, objects.holder(thing))]
    if zone not in (None, "battlefield") and any(
        key[:1] + key[2:] == ("unknown", zone) for key in objects.quantities()
    ):
        raise node.error(f"{quoted(str(node.value))} cannot be told while some cards in the zone {zone} are unknown")
    if (tests := description(words)) is not None:
        return [thing for thing in there if all(test(objects, thing) for test in tests)]
    for name in (words, words.removesuffix("s")):
        if found := objects.fitting(node.holding(name)):
            return [thing for thing in there if thing in found]
    raise objects.missing(node.holding(words))


def description(words: str) -> list[Test] | None:
    """Read words such as `tapped nonblack creatures`, or return None."""
    tests = [_test(word) for word in fold(words).replace("non ", "non").replace("face down", "face_down").split()]
    return None if None in tests or not tests else [test for test in tests if test]


def _test(word: str) -> Test | None:
    if test := _tests().get(word):
        return test
    opposite = _tests().get("tapped" if word == "untapped" else word.removeprefix("non"))
    return (lambda objects, thing: not opposite(objects, thing)) if opposite else None


@cache
def _tests() -> dict[str, Test]:
    def having(predicate: str, value: Term) -> Test:
        return lambda objects, thing: value in objects.values(thing, predicate)

    def being(predicate: str) -> Test:
        return lambda objects, thing: objects.has(thing, predicate)

    def of_subtype(name: str) -> Test:
        own, changeling = having("subtype", Text(name)), being("every_creature_type")
        return lambda objects, thing: own(objects, thing) or (name in CREATURE_TYPES and changeling(objects, thing))

    tests = {fold(form): of_subtype(name) for name in SUBTYPES for form in (name, plural(name))}
    tests |= {form: having("type", kind) for kind in CARD_TYPES for form in (kind, plural(kind))}
    tests |= {word: having("supertype", word) for word in ("basic", "legendary", "snow")}
    tests |= {word: having("color", letter) for word, letter in COLORS.items()}
    tests |= {word: being(word) for word in _STATES}
    tests |= {"tokens": being("token"), "attackers": being("attacking"), "blockers": being("blocking")}
    tests |= dict.fromkeys(("permanent", "permanents", "card", "cards"), being("zone"))
    tests["face_down"] = having("cast_with", "face_down")
    return tests | {"colorless": lambda objects, thing: not objects.has(thing, "color")}
