"""The keys of an action that close a decision. encodings/signature/decisions.lp declares them, and their notation."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from mtgasp.board.cardpool import CardPool
from mtgasp.board.combat import read_pairs
from mtgasp.board.values import read_names, read_player
from mtgasp.core.terms import MODE_AGAIN, Term, functor
from mtgasp.reading.nodes import Node, Pairs
from mtgasp.reading.spelling import quoted
from mtgasp.solver.declarations import declarations

_ACTIONS = {"casting": ("cast",), "announcement": ("cast", "activate", "tap")}  # other spans fit every action


class StatedKey(NamedTuple):
    name: str
    form: Any
    spans: tuple[str, ...]
    complaint: str | None  # if nothing uses it; None where that is no fault

    def fits(self, kind: str) -> bool:
        return any(kind in _ACTIONS.get(span, (kind,)) for span in self.spans)


@cache
def stated_keys() -> dict[str, StatedKey]:
    notes = (note for fact in declarations("decisions") for note in fact[5:] if functor(note) == "stated")
    return {
        name: StatedKey(name, form, spans[1:], complaint[0].value if complaint else None)
        for _, name, form, spans, *complaint in notes
    }


def named_zone(bindings: Sequence[tuple[Term, Term]]) -> Term | None:
    """Return the zone in which to look first for an action's card, if it names one or a keyword that implies one."""
    if stated := dict(bindings).get("from"):
        return stated
    keywords = {value for name, value in bindings if name == ("given", "with")}
    keywords |= {value[1] for _, value in bindings if isinstance(value, tuple) and value[0] == "keyword"}
    facts = declarations("decisions") if keywords else ()
    notes = (note for fact in facts for note in fact[5:] if functor(note) == "found_in")
    return next((note[1] for note in notes if keywords.intersection(note[2:])), None)


def read_keyword(node: Node) -> str:
    word = re.sub(r"[ -]", "_", node.text("a keyword, such as kicker").lower())
    if not re.fullmatch(r"[a-z][a-z_]+", word) or word == "not":
        raise node.error(f"{quoted(str(node.value))} is not a keyword, such as kicker")
    return word


def read_values(key: StatedKey, node: Node, players: Mapping[Term, str]) -> list[Term]:
    """Read a key whose values name no object."""
    if key.form == "keywords":
        return [read_keyword(item) for item in node.items()]
    if key.form == "amounts":
        return [("part", place, item.integer(f"`{key.name}`", 1)) for place, item in enumerate(node.items(), 1)]
    if key.form == "numbers":
        numbers = [item.integer(f"`{key.name}`", 1) for item in node.items()]
        if not numbers or max(len(numbers), *numbers) >= MODE_AGAIN:
            raise node.error(f"`{key.name}` takes 1 to {MODE_AGAIN - 1} numbers, each below {MODE_AGAIN}")
        return [number + MODE_AGAIN * numbers[:place].count(number) for place, number in enumerate(numbers)]
    if isinstance(node.value, Pairs):
        answers = {read_player(players, who): answer for who, answer in node.pairs("an answer for each player")}
    else:
        answers = dict.fromkeys(players, node)
    return [("answer", player, str(answer.flag(f"`{key.name}`")).lower()) for player, answer in answers.items()]


def read_references(key: StatedKey, node: Node, cards: CardPool) -> tuple[Node, ...]:
    """Read a key that names objects. One that names targets gives a list for each source, the source first."""
    if key.form == "targets_by_source":
        pairs = read_pairs(node, "targets, as {SOURCE: [TARGET, ...]}", "targets", cards)
        return tuple(source.holding((source, *_names(targets, cards))) for source, targets in pairs)
    names = _names(node, cards)
    if not names or (key.form == "object" and len(names) > 1):
        raise node.error(f"`{key.name}` takes {'one object' if key.form == 'object' else 'an object or a list'}")
    return names


def _names(node: Node, cards: CardPool) -> tuple[Node, ...]:
    return tuple(name.holding(name.text("a card's name or an id")) for name in read_names(node, cards))
