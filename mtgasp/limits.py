"""The bounds on a search."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """How far a search may go before it ends with a `LimitError`."""

    states: int = 200_000
