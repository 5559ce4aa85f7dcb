"""Reading one card in Scryfall's field names. Nothing is compiled here."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mtgasp.cards.indicators import listed_colors
from mtgasp.cards.model import COLORS, Card, Face
from mtgasp.cards.symbols import colors_in, cost_term
from mtgasp.core.errors import InputError

LONGEST_FIELD = 10_000
_NUMBERS = ("power", "toughness", "loyalty", "defense")
FACE_FIELDS = ("name", "mana_cost", "type_line", "oracle_text", *_NUMBERS, "colors", "color_indicator", "x_missing")
CARD_FIELDS = (*FACE_FIELDS, "layout", "color_identity")
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def read_card(data: Mapping[str, Any]) -> Card:
    """Return the card with its text not yet compiled. Raises InputError, naming the card and the field."""
    name = _text(data, "name", "a card")
    if not name:
        raise InputError("a card needs a name")
    parts = data.get("card_faces") or [data]
    if not isinstance(parts, list) or not all(isinstance(part, Mapping) for part in parts):
        raise InputError(f"{name}: card_faces must be a list of faces")
    layout = _text(data, "layout", name) or ("normal" if len(parts) == 1 else "transform")
    if not re.fullmatch("[a-z][a-z_]*", layout) or layout == "not":
        raise InputError(f"{name}: {layout!r} is not a layout")
    faces = [_face(part, name) for part in parts]
    if layout == "flip" and len(faces) == 2:  # 710.1c: flipping changes neither cost nor colour.
        faces[1] = replace(faces[1], mana_cost=faces[0].mana_cost, colors=faces[0].colors)
    identity = _colors(data, "color_identity", name)
    if identity and layout == "transform" and len(faces) == 2 and not {"colors", "color_indicator"} & {*parts[1]}:
        back = faces[1]  # 202.2e: it may have a colour indicator that the data does not give.
        if not (back.missing or back.mana_cost or back.types == ["land"]):
            colors = listed_colors(back.name, identity)
            faces[1] = replace(back, colors=colors or (), colors_missing=colors is None)
    return Card(name, layout, _identity(faces) if identity is None else identity, tuple(faces))


def essentials(data: Mapping[str, Any]) -> dict[str, Any]:
    """Return only the fields that `read_card` reads."""
    kept = {key: data[key] for key in CARD_FIELDS if data.get(key) is not None}
    if faces := data.get("card_faces"):
        kept["card_faces"] = [{key: face[key] for key in FACE_FIELDS if face.get(key) is not None} for face in faces]
    return kept


def _face(data: Mapping[str, Any], card: str) -> Face:
    name = _text(data, "name", card)
    if not name:
        raise InputError(f"{card}: each face needs a name")
    if data.get("x_missing"):
        return Face(name, missing=True)
    cost = _text(data, "mana_cost", card).upper().replace(" ", "")
    if re.fullmatch("[0-9WUBRGCXS]+", cost):
        cost = re.sub("[0-9]+|.", r"{\g<0>}", cost)
    try:
        cost_term(cost)
    except ValueError as error:
        raise InputError(f"{card}: mana_cost: {error}") from None
    power, toughness, loyalty, defense = (_text(data, key, card) or None for key in _NUMBERS)
    shown = {*colors_in(cost), *(_colors(data, "color_indicator", card) or ())}
    # Card databases list a devoid card as colourless, and a card that "is all colors" with all five.
    colors = _colors(data, "colors", card)
    face = Face(
        name=name,
        mana_cost=cost,
        type_line=_text(data, "type_line", card),
        oracle_text=_text(data, "oracle_text", card),
        power=power,
        toughness=toughness,
        loyalty=loyalty,
        defense=defense,
        colors=tuple(color for color in COLORS if color in shown) if colors is None else colors,
    )
    if not face.types or "not" in face.types:
        raise InputError(f"{card}: type_line must name a card type, as in 'Creature — Elf'")
    return face


def _text(data: Mapping[str, Any], key: str, card: str) -> str:
    value = data.get(key)
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InputError(f"{card}: {key} must be text (in YAML, put braces inside quotes)")
    text = str(value).replace("\r\n", "\n").replace("\t", " ").strip()
    if len(text) > LONGEST_FIELD:
        raise InputError(f"{card}: {key} is longer than {LONGEST_FIELD:,} characters")
    if _UNPRINTABLE.search(text) or ("\n" in text and key != "oracle_text"):
        raise InputError(f"{card}: {key} holds a control character")
    return text


def _colors(data: Mapping[str, Any], key: str, card: str) -> tuple[str, ...] | None:
    value = data.get(key)
    if value is None:
        return None
    letters = {str(letter).lower() for letter in value} if isinstance(value, str | list | tuple) else {"?"}
    if not letters <= {*COLORS, "c"}:
        raise InputError(f"{card}: {key} must be a list of the letters W, U, B, R and G")
    return tuple(color for color in COLORS if color in letters)


def _identity(faces: list[Face]) -> tuple[str, ...]:
    """903.4: a card's colours, and those of every mana symbol outside reminder text."""
    found: set[str] = set()
    for face in faces:
        found.update(face.colors, colors_in(face.mana_cost + re.sub(r"\([^()]*\)", "", face.oracle_text)))
    return tuple(color for color in COLORS if color in found)
