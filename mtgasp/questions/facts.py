"""A board as facts, for `rules.lp` under plain clingo."""

from __future__ import annotations

import re

from mtgasp.board import Board
from mtgasp.machine.engine import quantity_facts
from mtgasp.questions.play import set_up
from mtgasp.questions.settings import Settings
from mtgasp.solver.program import Program
from mtgasp.solver.symbols import Codec
from mtgasp.terms import Term

ON_DEMAND = re.compile(r"\benabled\(([a-z]\w*)\)")


def text(board: Board, settings: Settings) -> str:
    """Return the facts of the state after the board's actions, asking what could be produced and tapped."""
    position = set_up(board, settings)
    program = Program(position.engine.rulebook.steps, Codec())
    parts = {part for source in position.engine.rulebook.sources for part in ON_DEMAND.findall(source.text)}
    sections: dict[str, list[Term]] = {
        "The questions": [("question", "could_produce"), ("question", "taps")],
        "Parts of the rules that mtgasp loads only on demand": [("enabled", part) for part in sorted(parts)],
        "The cards": position.engine.definitions,
        "The game": [*position.state.facts, *quantity_facts(position.state)],
    }
    lines = []
    for title, terms in sections.items():
        lines += [f"% {title}", *(fact.text for fact in program.bundle(terms).facts), ""]
    return "\n".join(lines)
