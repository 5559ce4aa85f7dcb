"""What `outcomes` and `orderings` share: the distinct end states of a play, and the story behind each."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from mtgasp.machine import Visit
from mtgasp.machine.step import Entry
from mtgasp.questions.play import Play, envelope
from mtgasp.questions.snapshot import snapshot


@dataclass
class Result:
    board: dict[str, Any]
    ends: list[Visit]  # the states that print as this board


def distinct_results(play: Play) -> list[Result]:
    results: dict[str, Result] = {}
    for visit in play.ends:
        board = snapshot(play.board, play.engine, visit.state)
        results.setdefault(repr(board), Result(board, [])).ends.append(visit)
    return [results[key] for key in sorted(results, key=_natural)]


def _natural(text: str) -> list[Any]:
    import re

    return [(len(part), part) if i % 2 else part for i, part in enumerate(re.split(r"(\d+)", text))]


def closing_keys(play: Play) -> dict[str, Any]:
    """Return the keys that every answer has, counting what could change the printed boards."""
    unmodelled = play.unmodelled()
    for visit in play.ends:
        gaps = play.engine.ask(visit.state, [("question", "board")], ["gap/1"]).get("gap", [])
        unmodelled += [play.names(visit).unmodelled(gap) for (gap,) in gaps]
    return envelope(play.board, unmodelled)


def tell(play: Play, visit: Visit, entry: Entry) -> dict[str, Any]:
    """Put one thing that happened into words."""
    names = play.names(visit)
    told: dict[str, Any] = {"player": None if entry.player is None else names.of(entry.player), "rule": entry.rule}
    if entry.kind in ("choice", "note"):
        return told | {"text": names.describe(entry.what)}
    effect = names.of(entry.sources[min(entry.copy, len(entry.sources) - 1)]) if entry.sources else "an effect"
    after = None if entry.after is None else names.describe(entry.after)
    text = f"applies {effect}" if entry.kind == "effect" else f"has {effect} give: {after}"
    return told | {"text": text, "effect": effect, "before": names.describe(entry.what), "after": after}


def is_choice(entry: Entry) -> bool:
    return entry.kind in ("choice", "result") or entry.contested


def choices(play: Play, history: Iterable[tuple[Visit, Entry]]) -> list[dict[str, Any]]:
    told = [tell(play, visit, entry) for visit, entry in history if is_choice(entry)]
    return [{"player": entry["player"], "choice": entry["text"], "rule": entry["rule"]} for entry in told]


def outcome(play: Play, result: Result, explain: bool) -> dict[str, Any]:
    end = result.ends[0]
    history = list(end.history())
    described: dict[str, Any] = {"board": result.board, "choices": choices(play, history)}
    if explain:
        described["steps"] = [tell(play, visit, entry) for visit, entry in history]
    return described
