"""Checks a board's own `cards:` before they reach the compiler."""

from __future__ import annotations

from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import fold, nearest, quoted

TEXT_FIELDS = ("name", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense", "layout")
LIST_FIELDS = ("colors", "color_indicator", "color_identity", "keywords")
_FIELDS = {fold(name): name for name in (*TEXT_FIELDS, *LIST_FIELDS, "card_faces")}
# Scryfall's other fields are ignored, so that its objects can be pasted whole. These could pass for misspellings.
_IGNORED = {"oracle id", "flavor text", "flavor name", "printed name", "printed text", "printed type line", "frame"}
_IGNORED |= {"games", "set name", "mana value", "border color"}
_LONGEST_TEXT = 5000


def read_custom_card(node: Node, *, is_face: bool = False) -> dict[str, object]:
    """Return a card with Scryfall's field names and types."""
    card: dict[str, object] = {}
    for key, value in node.pairs("a card, with `name`, `type_line` and `oracle_text`"):
        written = key.text("a key")
        name = _FIELDS.get(fold(written))
        if name is None:
            _check_unknown(key, value)
        elif name in card:
            raise key.error(f"duplicate key {quoted(written)}")
        elif value.value is not None and not (is_face and name == "card_faces"):
            card[name] = _read_field(name, value)
    for name in ("name",) if "card_faces" in card else ("name", "type_line"):
        if not card.get(name):
            raise node.error(f"this card has no `{name}`")
    return card


def _check_unknown(key: Node, value: Node) -> None:
    written = key.text("a key")
    if key.loose and value.value is None and value.loose:
        raise key.error(f"the text before {quoted(written)} has a comma: put it in quotes")
    meant = {"text": "oracle_text", "type": "type_line", "cost": "mana_cost", "oracle": "oracle_text"}
    near = [meant[fold(written)]] if fold(written) in meant else nearest(written, _FIELDS.values())
    if near and fold(written) not in _IGNORED:
        raise key.error(f"unknown key {quoted(written)} in a card; did you mean {quoted(near[0])}?")


def _read_field(name: str, node: Node) -> object:
    if name == "card_faces":
        return [read_custom_card(face, is_face=True) for face in node.items()]
    if name in LIST_FIELDS:
        return [item.text(f"an item of `{name}`") for item in node.items()]
    if not isinstance(node.value, str):
        raise node.error(f"expected text for `{name}`; put it in quotes")
    if len(node.value) > _LONGEST_TEXT:
        raise node.too_large(f"`{name}` is longer than {_LONGEST_TEXT:,} characters; no flag raises this limit")
    lines = [node.holding(line).text(f"`{name}`") for line in node.value.split("\n") if line.strip()]
    return ("\n" if name == "oracle_text" else " ").join(lines)
