"""Every result of one event under its replacement and prevention effects, and the orders that give it (rule 616)."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from mtgasp.board import Board
from mtgasp.errors import InputError
from mtgasp.machine.decisions import Decisions
from mtgasp.questions.play import Play
from mtgasp.questions.results import closing_keys, distinct_results, outcome
from mtgasp.questions.settings import Settings


def answer(
    board: Board, settings: Settings, most: str | None = None, least: str | None = None, graph: Path | None = None
) -> dict[str, Any]:
    if not board.actions:
        raise InputError("orderings needs an event: give an action, such as \"draw 2\"", board.source)
    play = Play(board, settings)
    for action in board.actions[:-1]:
        play.take(action)
    start = play.only_end()
    play.walk.symmetric = False
    play.take(board.actions[-1], settle=False)
    results, decisions = distinct_results(play), Decisions(start)
    counts = decisions.counts()
    first, matters = decisions.contests({end: i for i, result in enumerate(results) for end in result.ends})
    outcomes = [
        outcome(play, result, settings.explain) | {"count": sum(counts[end] for end in result.ends)}
        for result in results
    ]
    chooser = first and first[1].player and play.names(first[0]).of(first[1].player)
    return {"order_matters": matters, "chooser": chooser, "outcomes": outcomes, "illegal": play.illegal, **closing_keys(play)}
