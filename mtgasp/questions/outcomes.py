"""Every legal end state of a board's actions."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mtgasp.board import Board
from mtgasp.questions.play import Play
from mtgasp.questions.results import closing_keys, distinct_results, outcome
from mtgasp.questions.settings import Settings


def answer(
    board: Board, settings: Settings, most: str | None = None, least: str | None = None, graph: Path | None = None
) -> dict[str, Any]:
    play = Play(board, settings)
    for action in board.actions:
        play.take(action)
    outcomes = [outcome(play, result, settings.explain) for result in distinct_results(play)]
    return {"outcomes": outcomes, "illegal": play.illegal, **closing_keys(play)}
