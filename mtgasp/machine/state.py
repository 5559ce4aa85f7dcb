"""A state of the game: facts, and exact quantities."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from mtgasp.terms import Term


@dataclass(frozen=True)
class State:
    """All that is true of a game. Never changed in place; a quantity of 0 is left out."""

    facts: frozenset[Term]
    quantities: Mapping[Term, int] = field(default_factory=dict)
