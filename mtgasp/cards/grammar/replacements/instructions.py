"""Instructions that take the place of a draw, of damage or of losing the game, and are seldom met elsewhere."""

from __future__ import annotations

from mtgasp.core.terms import Term

_KEPT: Term = ("ref", "kept")
