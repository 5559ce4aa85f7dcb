"""The colours of transforming cards' back faces (CR 202.2e), for card data that leaves them out."""

from __future__ import annotations

from functools import cache
from pathlib import Path


def listed_colors(face_name: str, identity: tuple[str, ...]) -> tuple[str, ...] | None:
    """Return the colours that `indicators.txt` gives a back face, unless the card's colour identity rules them out."""
    colors = _table().get(face_name)
    return colors if colors is not None and {*colors} <= {*identity} else None


@cache
def _table() -> dict[str, tuple[str, ...]]:
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    rows = (line.split(" ", 1) for line in lines if line and not line.startswith("#"))
    return {name: tuple(letters.lower().strip("c")) for letters, name in rows}
