"""The boards that the check covers: for each arena, its fixed cards plus every multiset of its shapes up to a size."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any

import yaml

from mtgasp.errors import InputError

FOLDER = Path(__file__).with_name("arenas")
BoardData = dict[str, Any]


@dataclass(frozen=True)
class Scene:
    """One board, with one list of actions."""

    arena: str
    size: int  # how many shapes it holds
    board: BoardData
    probed: bool  # each mana ability is also tried


@dataclass(frozen=True)
class Arena:
    name: str
    shapes: Sequence[Any] = ()  # a battlefield entry of `me`, or {PLAYER: entry}, or {PLAYER: {ZONE: [entries]}}
    board: Mapping[str, Any] | None = None  # what every board has
    plays: Sequence[Sequence[Any]] = ((),)  # lists of actions
    probed: bool = False
    most: int | None = None  # a bound of its own, where that is below --size

    def bound(self, size: int) -> int:
        return min(size, size if self.most is None else self.most) if self.shapes else 0

    def scenes(self, size: int) -> Iterator[Scene]:
        for count in range(self.bound(size) + 1):
            for shapes in combinations_with_replacement(self.shapes, count):
                board = self._board(shapes)
                for actions in self.plays:
                    yield Scene(self.name, count, board | ({"actions": list(actions)} if actions else {}), self.probed)

    def _board(self, shapes: Sequence[Any]) -> BoardData:
        board: BoardData = copy.deepcopy({"players": {}, **(self.board or {})})
        board["players"] = players = {"me": {}, "opp": {}, **board["players"]}
        for shape in shapes:
            placed = shape if isinstance(shape, dict) and "card" not in shape else {"me": shape}
            for player, held in placed.items():
                zones = held if isinstance(held, dict) and "card" not in held else {"battlefield": [held]}
                for zone, entries in zones.items():
                    players[player].setdefault(zone, []).extend(copy.deepcopy(entries))
        return board


def arenas(names: Sequence[str] = ()) -> list[Arena]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    found = [Arena(**data) for path in sorted(FOLDER.glob("*.yaml")) for data in yaml.load(path.read_bytes(), loader)]
    if unknown := set(names) - {arena.name for arena in found}:
        raise InputError(f"no arena is called {min(unknown)!r}; there are: {', '.join(arena.name for arena in found)}")
    return [arena for arena in found if not names or arena.name in names]


def scenes(chosen: Sequence[Arena], size: int) -> list[Scene]:
    """Return every scene, those with the fewest shapes first."""
    return sorted((scene for arena in chosen for scene in arena.scenes(size)), key=lambda scene: scene.size)


def smaller_boards(board: BoardData) -> Iterator[BoardData]:
    """Yield a board without each one of its actions, cards and extra players in turn."""
    for index in reversed(range(len(board.get("actions", ())))):
        actions = board["actions"][:index] + board["actions"][index + 1 :]
        yield {key: value for key, value in (board | {"actions": actions}).items() if value != []}
    for name, player in board["players"].items():
        for zone, entries in (player or {}).items():
            for index in range(len(entries) if isinstance(entries, list) else 0):
                rest = {
                    key: value
                    for key, value in (player | {zone: entries[:index] + entries[index + 1 :]}).items()
                    if value != []
                }
                yield board | {"players": board["players"] | {name: rest}}
    if len(board["players"]) > 2:
        yield board | {"players": dict(list(board["players"].items())[:-1])}
