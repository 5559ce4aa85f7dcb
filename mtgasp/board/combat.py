"""Reads who attacks and who blocks in the `attack` and `block` actions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from mtgasp.board.cardpool import CardPool
from mtgasp.board.model import Action
from mtgasp.board.values import read_names
from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import quoted


def read_attacks(node: Node, cards: CardPool) -> dict[str, tuple[Node, ...]]:
    pairs = read_pairs(node, "attackers, as {CREATURE: PLAYER}", "attacks", cards)
    defenders = (value.holding(value.text("the player or permanent attacked")) for _, value in pairs)
    return {"subject": tuple(attacker for attacker, _ in pairs), "defenders": tuple(defenders)}


def read_blocks(node: Node, cards: CardPool) -> dict[str, tuple[Node, ...]]:
    """Return the blockers, and for each a list of the attackers that it blocks."""
    pairs = read_pairs(node, "blockers, as {CREATURE: ATTACKER}, or {} for none", "blocks", cards)
    blocked = []
    for blocker, value in pairs:
        if not (names := [name.holding(name.text("an attacker")) for name in read_names(value, cards)]):
            raise blocker.error(f"say what {quoted(str(blocker.value))} blocks")
        blocked.append(value.holding(tuple(names)))
    return {"blockers": tuple(blocker for blocker, _ in pairs), "blocked": tuple(blocked)}


def read_pairs(node: Node, what: str, verb: str, cards: CardPool) -> list[tuple[Node, Node]]:
    """Read a mapping from creatures, rejoining the names that YAML split at a comma."""
    pairs: list[tuple[Node, Node]] = []
    start = ""
    for key, value in node.pairs(what, repeats=True):
        if not (key.loose and value.value is None):
            pairs.append((key.holding(start + key.text("a creature")), value))
            start = ""
        elif pairs and cards.find_exact(joined := f"{pairs[-1][1].value}, {key.value}"):
            pairs[-1] = (pairs[-1][0], replace(pairs[-1][1], value=joined))
        else:
            start += f"{key.value}, "
    if start:
        raise node.error(f"say what {quoted(start[:-2])} {verb}")
    return pairs


def waiting_for_blocks(actions: Sequence[Action]) -> tuple[Action, ...]:
    """Where `block` follows an advance to the declare blockers step, leave it to `block` to go there."""
    goal = ("to", "declare_blockers")
    return tuple(
        replace(action, bindings=tuple(pair for pair in action.bindings if pair != goal))
        if following is not None and following.kind == "block"
        else action
        for action, following in zip_longest(actions, actions[1:])
    )
