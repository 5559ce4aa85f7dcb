"""Writes edges as the actions of a board."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from mtgasp.core.pools import TYPES
from mtgasp.core.terms import MODE_AGAIN
from mtgasp.questions.loops.credit import Mana
from mtgasp.questions.loops.stock import Thing
from mtgasp.questions.loops.table import PAYMENTS, RESOLVE, Choice, Edge, Place, Table

DISPENSABLE = ("chosen", "trigger_targets", *PAYMENTS.values(), "targets")
"""The keys to leave out, in this order, while an action is not understood. Their choices are then all tried."""


@dataclass(eq=False)
class Cue:
    """One action: a move, and the resolutions that follow it."""

    table: Table
    edges: Sequence[Edge]
    gain: Mana
    spellings: dict[Thing, int] = field(default_factory=dict)  # which way to name each object
    dropped: set[str] = field(default_factory=set)

    @property
    def end(self) -> Place:
        return self.edges[-1].end

    @property
    def things(self) -> list[Thing]:
        first = self.edges[0]
        named = [first.start.things.get(first.move.subject or "")]
        return [thing for thing in (*named, *(c.value for c in _choices(self.edges))) if isinstance(thing, Thing)]

    def name(self, thing: Any) -> str:
        if not isinstance(thing, Thing):
            return self.table.board.players.get(thing, "")
        return self._ways_to_name(thing)[self.spellings.get(thing, 0)]

    def _ways_to_name(self, thing: Thing) -> list[str]:
        remarks = ["token" if thing.token else "nontoken", "tapped" if thing.tapped else "untapped"] + [
            "new"
        ] * thing.new
        plain = [thing.name, *(f"{thing.name} ({remark})" for remark in remarks)]
        whose = "my" if (holder := self.name(thing.holder)) == "me" else f"{holder}'s"
        owned = [f"{whose} {name}" for name in plain]
        labels = [thing.label] if thing.label else []
        return [*labels, *plain[:2], owned[0], *plain[2:], *owned[1:], f"{thing.name} (1st)"]

    def reword(self, is_clear: Callable[[str], bool]) -> bool:
        """Name an object in another way, or else say less. Return False if nothing is left to try."""
        for thing in self.things:
            names, present = self._ways_to_name(thing), self.spellings.get(thing, 0)
            if not is_clear(names[present]):
                later = [number for number in range(present + 1, len(names)) if is_clear(names[number])]
                if later:
                    self.spellings[thing] = later[0]
                    return True
        keys = [key for key in DISPENSABLE if key in self.action()]
        unclear = [
            key
            for key in keys
            if any(
                c.key == key and isinstance(c.value, Thing) and not is_clear(self.name(c.value))
                for c in _choices(self.edges)
            )
        ]
        self.dropped.update((unclear or keys)[:1])
        return bool(keys)

    def action(self) -> dict[str, Any]:
        first, move = self.edges[0], self.edges[0].move
        action: dict[str, Any] = dict(move.assumed or {})
        if move == RESOLVE:
            action["resolve"] = len(self.edges)
        elif move.subject is not None:
            action[move.kind] = self.name(first.start.things[move.subject])
            if move.kind == "activate" and len(self.table.numbers(first.start.state, move.subject)) > 1:
                action["ability"] = move.number
            if move.kind != "activate" and first.start.things[move.subject].zone != "hand":
                action["from"] = first.start.things[move.subject].zone
            if move.kind != "activate" and ("active", self.table.player) not in first.start.state.facts:
                action["by"] = self.name(self.table.player)
            action |= {"pay": True} if any(edge.prices for edge in self.edges[:1]) else {}
            action |= self._colors()
        for choice in _choices(self.edges):
            self._state(action, choice)
        action |= {"trigger_targets": aims} if (aims := self._aims()) else {}
        action |= {"hold": True} if move != RESOLVE and not self.end.is_calm else {}
        return {key: value for key, value in action.items() if key not in self.dropped}

    def _colors(self) -> dict[str, str]:
        gains = next((edge.gains for edge in self.edges if self.gain in edge.gains and len(edge.gains) > 1), [])
        open_types = [kind for n, kind in enumerate(TYPES) if any(self.gain[n] > other[n] for other in gains)]
        return {"chosen": open_types[0].upper()} if len(open_types) == 1 else {}

    def _state(self, action: dict[str, Any], choice: Choice) -> None:
        if choice.key in ("may", "x"):
            action[choice.key] = choice.value
        elif self.edges[0].move == RESOLVE or choice not in self.edges[0].choices:
            return
        elif choice.key == "modes":
            action.setdefault("modes", []).append(choice.value % MODE_AGAIN)
        elif choice.key in ("targets", *PAYMENTS.values()) and (choice.value is None or self.name(choice.value)):
            action.setdefault(choice.key, []).extend([] if choice.value is None else [self.name(choice.value)])

    def _aims(self) -> dict[str, list[str]]:
        aims: dict[str, list[str]] = {}
        for edge in self.edges:
            for source, targets in _trigger_targets(edge).items():
                aims[source] = [self.name(target) for target in dict.fromkeys(targets) if target is not None]
        return aims


def _choices(edges: Sequence[Edge]) -> Iterator[Choice]:
    return (choice for edge in edges for choice in edge.choices)


def _trigger_targets(edge: Edge) -> dict[str, list[Any]]:
    aims = defaultdict(list)
    for choice in edge.choices:
        if choice.key == "trigger_targets" and choice.source:
            aims[choice.source.name].append(choice.value)
    return aims


def _agree(edges: Sequence[Edge]) -> bool:
    """Say whether one action can state the choices of all of some edges."""
    aims: dict[str, list[Any]] = {}
    for edge in edges:
        for source, targets in _trigger_targets(edge).items():
            named = [target[:2] if isinstance(target, Thing) else target for target in targets]
            if aims.setdefault(source, named) != named:
                return False
    return len({choice.value for choice in _choices(edges) if choice.key == "may"}) < 2


def cues(table: Table, edges: Sequence[Edge], gains: Sequence[Mana]) -> list[Cue]:
    """Part edges into actions, as few as can state their choices. `gains` has the mana that each is to add."""
    found, start = [], 0
    while start < len(edges):
        end = start + 1
        while end < len(edges) and edges[end].move == RESOLVE and _agree(edges[start : end + 1]):
            end += 1
        if edges[start].move != RESOLVE and not edges[end - 1].end.is_calm:
            end = start + 1
        chosen = next((gains[n] for n in range(start, end) if len(edges[n].gains) > 1), gains[start])
        found.append(Cue(table, edges[start:end], chosen))
        start = end
    return found
