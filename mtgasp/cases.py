"""Runs a case: a board, a question and the answer expected."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Mapping
from importlib import import_module
from typing import Any

from mtgasp.board import Board
from mtgasp.board.model import ZONES
from mtgasp.errors import InputError
from mtgasp.questions.settings import Settings

PROBE = re.compile(r"([^.]+)\.(\w+)(?:\[(.+?)\])?(?:\.(\w+)(?:\[(.+)\])?)?")
MODULES = {"could-produce": "could_produce", "mana": "pools"}


def ask(question: str, arguments: list[str], board: Board, settings: Settings) -> dict[str, Any]:
    answer = import_module(f"mtgasp.questions.{MODULES.get(question, question)}").answer
    if question == "pay":
        return dict(answer(board, settings, arguments, None, None))
    if question in ("could-produce", "taps", "mana"):
        return dict(answer(board, settings, arguments[0] if arguments else None))
    return dict(answer(board, settings))


def probe(board: Mapping[str, Any], text: str) -> Any:
    """Read a value such as `Bob.battlefield[Forest].tapped` off an outcome's board."""
    if text == "stack":
        return len(board["stack"])
    if not (match := PROBE.fullmatch(text)):
        raise InputError(f"{text!r} is not a probe, such as Alice.life or Bob.battlefield[Forest].tapped")
    player, part, name, field, kind = match.groups()
    found = board["players"][player][part]
    if part not in ZONES:
        return found.get(name, 0) if part == "counters" else found
    entries = [entry for entry in found if name in (None, entry["card"])]
    if not field:
        return sum(entry["count"] for entry in entries)
    values = []
    for entry in entries:
        values += [entry["counters"].get(kind, 0) if field == "counters" else entry[field]] * entry["count"]
    return values[0] if len(values) == 1 else values or None


def _unordered(value: Any) -> Hashable:
    return tuple(sorted(map(_unordered, value), key=repr)) if isinstance(value, list) else value  # type: ignore[no-any-return]


def differences(question: str, expect: Mapping[str, Any], answer: Mapping[str, Any]) -> list[str]:
    """Say how an answer differs from what a case expects."""
    pairs: dict[str, tuple[Any, Any]] = {}
    if question == "could-produce":
        pairs["types"] = {_unordered(expect["types"])}, {_unordered(entry["types"]) for entry in answer["permanents"]}
    elif question == "taps":
        pairs["legal"] = set(expect["legal"]), {entry["ability"] for entry in answer["activations"] if entry["legal"]}
    elif question == "mana":
        pairs["pools"] = sorted(expect["pools"]), sorted(answer["pools"])
    elif "illegal" in expect:
        pairs["illegal"] = {expect["illegal"]}, {entry["action"] for entry in answer["illegal"]}
        pairs["outcomes"] = 0, len(answer["outcomes"])
    elif "observe" in expect:
        seen: Counter[Hashable] = Counter()
        for outcome in answer["outcomes"]:
            seen[tuple(_unordered(probe(outcome["board"], text)) for text in expect["observe"])] += outcome.get("count", 1)
        rows = [tuple(map(_unordered, row)) for row in expect["outcomes"]]
        pairs["outcomes"] = set(rows), set(seen)
        if "counts" in expect:
            pairs["outcomes"] = dict(zip(rows, expect["counts"], strict=True)), dict(seen)
    for key in ("payable", "chooser", "order_matters", "unbounded", "most"):
        if key in expect:
            pairs[key] = expect[key], answer[key]
    return [f"{key}: expected {wanted}, got {got}" for key, (wanted, got) in pairs.items() if wanted != got]
