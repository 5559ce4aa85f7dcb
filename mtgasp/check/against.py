"""Finds the smallest board whose answer a change of the rules alters."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from mtgasp.asking import Question
from mtgasp.board import Board, board_from_data
from mtgasp.check.failure import LIMITS, shrink
from mtgasp.check.pool import Scene
from mtgasp.check.survey import Progress
from mtgasp.check.workers import in_parallel
from mtgasp.errors import InputError, LimitError, RulesError
from mtgasp.questions.settings import Settings

Files = tuple[Path, ...]


def first_difference(
    scenes: Sequence[Scene], base: Files, changed: Files, jobs: int | None, progress: Progress | None
) -> dict[str, Any]:
    differs = in_parallel(partial(_scene_differs, base, changed), scenes, jobs)
    for number, (scene, found) in enumerate(zip(scenes, differs, strict=True), 1):
        if progress:
            progress(number, len(scenes))
        if found:
            witness = shrink(scene.board, lambda board: difference(board, base, changed) is not None)
            return {
                "differs": True,
                "boards": number,
                "witness": witness,
                **(difference(board_from_data(witness), base, changed) or {}),
            }
    return {"differs": False, "boards": len(scenes), "witness": None}


def _scene_differs(base: Files, changed: Files, scene: Scene) -> bool:
    return difference(board_from_data(scene.board), base, changed) is not None


def difference(board: Board, base: Files, changed: Files) -> dict[str, Any] | None:
    """Return the first question that the two sets of rules answer differently, with both answers."""
    for name in _questions(board):
        before, after = (_answer(name, board, files) for files in (base, changed))
        if _substance(before) != _substance(after):
            return {"question": name, "before": before, "after": after}
    return None


def _questions(board: Board) -> Iterator[str]:
    yield from ("outcomes", "orderings") if board.actions else ("could-produce", "taps", "outcomes")


def _answer(name: str, board: Board, files: Files) -> dict[str, Any]:
    try:
        return Question(name, Settings(rules=files, limits=LIMITS)).answer(board)
    except (RulesError, LimitError, InputError) as fault:
        return {"error": str(fault)}


def _substance(answer: dict[str, Any]) -> Any:
    """Leave out how an outcome is told."""
    outcomes = [(outcome["board"], outcome.get("count")) for outcome in answer.get("outcomes", ())]
    return answer | {"outcomes": outcomes}
