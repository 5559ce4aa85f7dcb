"""Reads the entries of a combat in progress. encodings/engine/table_combat.lp judges what they state."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mtgasp.board.entries import COMBAT_KEYS, Entry
from mtgasp.board.model import Board
from mtgasp.board.references import Objects, prefer, resolve_player
from mtgasp.board.values import find_player, read_names, read_player
from mtgasp.core.terms import Term
from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import quoted

_AFTER_BLOCKS = ("declare_blockers", "combat_damage", "end_combat")
_STEPS = {"attacking": ("declare_attackers", *_AFTER_BLOCKS), "blocking": _AFTER_BLOCKS, "blocked": _AFTER_BLOCKS}


def combat_facts(board: Board, combatants: Sequence[tuple[Term, Entry]]) -> list[Term]:
    """Return the facts of the combat that a board's entries describe."""
    return list(_Combat(board, dict(combatants)).facts()) if combatants else []


class _Combat:
    def __init__(self, board: Board, entries: dict[Term, Entry]) -> None:
        self._board, self._entries = board, entries
        self._objects = Objects(board, board.state, {})
        self._active = resolve_player(board, None)
        self._step = board.state.select("step")[0][0]
        self._facing: dict[Term, Term] = {}  # for each attacker, the player on whose side its defender is listed

    def facts(self) -> Iterator[Term]:
        given = self._given("protector")
        protectors = {battle: read_player(self._board.players, node) for battle, node in given}
        yield from (("protector", *pair) for pair in protectors.items())
        for attacker, node in self._given("attacking"):
            defender = self._defender(node)
            is_player = defender in self._board.players
            self._facing[attacker] = defender if is_player else protectors.get(defender, self._objects.holder(defender))
            yield ("attacking", attacker, defender)
        for blocker, node in self._given("blocking"):
            yield from self._blocks(blocker, node)
        for attacker, node in self._given("blocked"):
            if attacker not in self._facing:
                raise node.error("`blocked` is for a creature that is `attacking`")
            if node.flag("`blocked`"):
                yield ("blocked", attacker)

    def _given(self, key: str) -> Iterator[tuple[Term, Node]]:
        assert key in COMBAT_KEYS
        for thing, entry in self._entries.items():
            if (node := entry.fields.get(key)) is None:
                continue
            if self._step not in _STEPS.get(key, [self._step]):
                steps = ", ".join(_STEPS[key]).replace("_", "-")
                raise node.error(f"`{key}` is for a combat in progress: the board's `step` must be one of {steps}")
            yield thing, node

    def _defender(self, node: Node) -> Term:
        names = read_names(node, self._board.cards)
        if len(names) != 1:
            raise node.error("`attacking` takes one player, planeswalker or battle")
        player = find_player(self._board.players, names[0].text("a player or permanent"))
        return player or self._objects.resolve(names[0])[0]

    def _blocks(self, blocker: Term, node: Node) -> Iterator[Term]:
        """Of attackers that share a name, one is meant that faces no third player."""
        sides = (self._objects.holder(blocker), self._active)
        taken: list[Term] = []
        for name in read_names(node, self._board.cards):
            found = prefer(self._objects.candidates(name), self._facing.__contains__)
            found = prefer(found, lambda thing: self._facing.get(thing) in sides)
            attacker = prefer(self._objects.identical(found, name), lambda thing: thing not in taken)[0]
            if attacker not in self._facing:
                raise name.error(f"this blocks {quoted(str(name.value))}, which is not attacking")
            taken.append(attacker)
            yield from (("blocking", blocker, attacker), ("blocked", attacker))
