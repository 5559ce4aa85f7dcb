"""A board's actions as a chain of stages, which each line of a search goes through at its own pace."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from mtgasp.board import Action
from mtgasp.board.actions import CARD_KINDS
from mtgasp.machine import Visit

_ANNOUNCED = (*CARD_KINDS, "activate", "tap", "unmorph", "unlock")


@dataclass(eq=False)
class Stage:
    action: Action | None  # None: the board only settles
    number: int  # of the action, from 1
    rest: Stage | None
    approaching: bool = False  # the game only plays on to the step of the action
    first_round: bool = True  # of a `repeat`
    seen: dict[Hashable, Visit] = field(default_factory=dict)

    @property
    def rewinds(self) -> bool:
        """Whether a choice that makes the action illegal is taken back (CR 733.1), and so is no option."""
        return self.action is not None and self.action.kind in _ANNOUNCED

    @cached_property
    def unrolled(self) -> Stage | None:
        """For a `repeat`, the stages of its next round, which lead to the rounds after that."""
        assert self.action is not None
        if not self.action.rounds:
            return self.rest
        later = Stage(self.action.with_rounds(self.action.rounds - 1), self.number, self.rest, first_round=False)
        return stages([(self.number, action) for action in self.action.actions], later)


def stages(actions: Sequence[tuple[int, Action]], rest: Stage | None = None) -> Stage | None:
    for number, action in reversed(actions):
        rest = Stage(action, number, rest)
        if action.kind == "attack" and action.references:
            rest = Stage(replace(action, statements=()), number, rest, approaching=True)
    return rest
