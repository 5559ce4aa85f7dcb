"""MTGJSON's cards, in Scryfall's field names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

_FACE_FIELDS = {
    "manaCost": "mana_cost",
    "type": "type_line",
    "text": "oracle_text",
    "colorIndicator": "color_indicator",
    **{key: key for key in ("power", "toughness", "loyalty", "defense", "colors")},
}
FIELDS = frozenset({*_FACE_FIELDS, "name", "faceName", "side", "layout", "colorIdentity", "legalities"})
_LOYALTY_COST = re.compile(r"^\[([+−-]?[\dX]+)\]:", re.MULTILINE)


def is_mtgjson(entry: dict[str, Any]) -> bool:
    return "type" in entry and "type_line" not in entry


def from_mtgjson(entries: Iterable[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """MTGJSON has an entry for each face of each printing. Yield one for each card."""
    cards: dict[str, dict[str, dict[str, Any]]] = {}
    for entry in entries:
        name = str(
            entry.get("faceName") if entry.get("layout") == "meld" and "faceName" in entry else entry.get("name")
        )
        cards.setdefault(name, {}).setdefault(str(entry.get("faceName") or name), entry)
    for name, faces in cards.items():
        first = next(iter(faces.values()))
        layout = "split" if first.get("layout") == "aftermath" else first.get("layout")
        card = {"layout": layout, "color_identity": first.get("colorIdentity"), "legalities": first.get("legalities")}
        parts = [_face(part, faces.get(part)) for part in name.split(" // ")]
        yield card | (_face(name, first) if name in faces else {"name": name, "card_faces": parts})


def _face(name: str, entry: dict[str, Any] | None) -> dict[str, Any]:
    if entry is None:
        return {"name": name, "x_missing": True}
    face = {"name": name, **{ours: entry[theirs] for theirs, ours in _FACE_FIELDS.items() if theirs in entry}}
    if isinstance(face.get("oracle_text"), str):
        face["oracle_text"] = _LOYALTY_COST.sub(r"\1:", face["oracle_text"])
    return face
