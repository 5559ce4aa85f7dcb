"""Turns a board on which a property fails into a smallest witness and the rules in conflict."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mtgasp.board import Board, board_from_data
from mtgasp.check import blame
from mtgasp.check.examine import Examination, examine
from mtgasp.check.observer import CheckedRules, Place
from mtgasp.check.pool import BoardData, smaller_boards
from mtgasp.errors import InputError, MtgaspError
from mtgasp.limits import Limits
from mtgasp.solver import Rulebook
from mtgasp.solver.syntax import statements

LIMITS = Limits(states=3000)  # far above what any board of the pool needs


def shrink(board: BoardData, shows: Callable[[Board], bool]) -> BoardData:
    """Take cards and actions away for as long as the board still shows something."""

    def still_shows(data: BoardData) -> bool:
        try:
            return shows(board_from_data(data))
        except InputError:
            return False

    while (smaller := next(filter(still_shows, smaller_boards(board)), None)) is not None:
        board = smaller
    return board


def report(name: str, board: Board, rules: CheckedRules, probed: bool) -> dict[str, Any]:
    """Return the rules to blame for a property's failure on a board, the user's own first."""
    found = examine(board, rules, probed, LIMITS)
    atoms, number = found.seen.violations[name]
    groundings = found.seen.groundings[: number + 1]
    own = {source.name for source in rules.rulebook.sources if source.added and source not in rules.properties}
    places: list[Place] = []
    if atoms:
        places = blame.derivers(atoms, groundings)
    elif found.fault == "no answer set":
        places = blame.without_answer(groundings, lambda place: place[0] in own)
    places = [*_own_rules_needed(name, board, rules, probed, own), *places]
    cited = [blame.citation(place, rules) for place in dict.fromkeys(places) if not blame.is_property(place)]
    names = [
        entry["number"] if entry["number"] and entry["file"] not in own else f"{entry['file']}:{entry['line']}"
        for entry in cited
    ]
    return {"rules": list(dict.fromkeys(names)), "places": cited, "cause": _cause(found, atoms)}


def _cause(found: Examination, atoms: list[str]) -> str:
    if not atoms:
        return "the rules allow no answer here" if found.fault == "no answer set" else str(found.fault)
    return "derived: " + "; ".join(atom if len(atom) < 160 else f"{atom[:157]}..." for atom in atoms[:4])


def _own_rules_needed(name: str, board: Board, rules: CheckedRules, probed: bool, own: set[str]) -> list[Place]:
    """Return a least set of the user's statements with which the property still fails."""
    sources = [source for source in rules.rulebook.sources if source not in rules.properties]
    written = [(s.name, found) for s in sources if s.name in own for found in statements(s.text)]

    def still_fails(kept: list[Any]) -> bool:
        texts = {file: "\n".join(found.text for source, found in kept if source == file) for file in own}
        trimmed = Rulebook([replace(s, text=texts[s.name]) if s.name in own else s for s in sources])
        try:
            return name in examine(board, CheckedRules(trimmed), probed, LIMITS).seen.violations
        except MtgaspError:
            return False

    needed = written if len(written) < 2 else blame.least(written, still_fails)
    return [(file, found.line) for file, found in needed]
