"""Whether the rules are consistent: over all boards up to a bound, or on one board."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mtgasp.board import Board
from mtgasp.cards import open_catalogue
from mtgasp.check import against as comparing
from mtgasp.check import pool
from mtgasp.check.examine import examine
from mtgasp.check.failure import report
from mtgasp.check.observer import checked_rules
from mtgasp.check.survey import Progress, findings, properties, rule_coverage, survey
from mtgasp.errors import RulesError
from mtgasp.questions.play import RULES_EDITION, envelope
from mtgasp.questions.settings import Settings
from mtgasp.solver import load_rulebook

DEFAULT_SIZE = 2


def answer(
    settings: Settings,
    size: int = DEFAULT_SIZE,
    jobs: int | None = None,
    against: Sequence[Path] = (),
    arenas: Sequence[str] = (),
    progress: Progress | None = None,
) -> dict[str, Any]:
    chosen = pool.arenas(arenas)
    scenes = pool.scenes(chosen, size)
    shapes = sum(len(arena.shapes) for arena in chosen)
    full = sum(arena.bound(size) == size for arena in chosen)
    bound = (
        f"each arena's fixed cards plus any {size} or fewer of its shapes ({shapes} shapes in {len(chosen)} arenas, "
        f"of which {len(chosen) - full} have a lower bound of their own)"
    )
    closing = {"rules": RULES_EDITION, "cards": open_catalogue().date, "complete": True, "unmodelled": []}
    changed = (*settings.rules, *against)
    load_rulebook(changed)  # reports a faulty file before any work starts
    found: dict[str, Any] = {}
    if against:
        found["against"] = {
            "bound": bound,
            **comparing.first_difference(scenes, settings.rules, changed, jobs, progress),
        }
    rules, surveyed = checked_rules(changed), survey(scenes, changed, jobs, progress)
    proved = [entry for entry in properties(surveyed, rules, bound) if not arenas or entry["premise_boards"]]
    summary = {"consistent": all(entry["holds"] for entry in proved), "properties": proved}
    return summary | {"findings": findings(surveyed, rules), **found, **rule_coverage(surveyed, rules), **closing}


def on_board(board: Board, settings: Settings, against: Sequence[Path] = ()) -> dict[str, Any]:
    """Check one board: whether a game could be in that state, and the properties on it."""
    rules = checked_rules((*settings.rules, *against))
    examined = examine(board, rules, True, settings.limits, endless_is_fault=False)
    assert examined.play is not None
    seen, play = examined.seen, examined.play
    try:
        rows = play.engine.ask(board.state, [("question", "problems")], ["problem/2"]).get("problem", [])
    except RulesError:
        rows = []
    problems = [{"problem": play.names(play.walk.root).describe(what), "rule": rule.value} for what, rule in rows]
    entries = [
        {"name": name, "statement": statement.value, "holds": name not in seen.violations, "bound": "this board"}
        | {"boards": 1, "premise_boards": int(name in seen.exercised), "method": "played out through every branch"}
        | {"rules": [], "witness": None}
        | (report(name, board, rules, True) if name in seen.violations else {})
        for name, statement in rules.statements["stated"]
    ]
    shown = [
        {
            "name": name,
            "rules": numbers.value.split(),
            "statement": text.value,
            "reading": reading.value,
            "witness": None,
        }
        for name, numbers, text, reading in rules.statements["finding_stated"]
        if name in seen.findings
    ]
    found = {
        "consistent": not problems and not seen.violations,
        "problems": problems,
        "properties": entries,
        "findings": shown,
    }
    if against:
        difference = comparing.difference(board, settings.rules, (*settings.rules, *against))
        found["against"] = {
            "bound": "this board",
            "differs": bool(difference),
            "boards": 1,
            "witness": None,
            **(difference or {}),
        }
    return found | envelope(board, [] if examined.fault else play.unmodelled())
