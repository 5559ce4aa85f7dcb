"""Plays one board out under the properties."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from mtgasp.board import Board
from mtgasp.check.observer import CheckedRules, Observations, ObservedProgram
from mtgasp.errors import LimitError, RulesError
from mtgasp.limits import Limits
from mtgasp.machine import Engine, Visit, Walk
from mtgasp.questions.play import Play
from mtgasp.questions.settings import Settings
from mtgasp.terms import Term, functor

QUESTIONS: list[Term] = [("question", "audit"), ("question", "could_produce"), ("question", "taps")]
ANSWERS = ["could_produce/2", "activation/4", "activation_refused/4", "gap/1"]


@dataclass
class Examination:
    seen: Observations = field(default_factory=Observations)
    fault: str | None = None  # why the last grounding gave no single answer
    play: Play | None = None


def examine(
    board: Board, rules: CheckedRules, probed: bool, limits: Limits, endless_is_fault: bool = True
) -> Examination:
    found = Examination()
    engine = Engine(board.definitions, rules.rulebook, limits, partial(ObservedProgram, rules=rules, seen=found.seen))
    found.play = play = Play(board, Settings(limits=limits), engine=engine)
    try:
        seen: list[Term] = _probe(play, found.seen) if probed else []
        for action in board.actions:
            play.take(action)
        if not board.actions:
            play.settle()
        seen += [*found.seen.witnessed, *_looping(play.loops.values())]
        engine.ask(
            board.state, [*(QUESTIONS if probed else QUESTIONS[:1]), *(("seen", term) for term in seen)], ANSWERS
        )
    except (RulesError, LimitError) as fault:
        if isinstance(fault, LimitError) and not endless_is_fault:
            raise
        found.fault = str(fault)
        name = "one_set_of_characteristics" if "characteristics" in found.fault else "has_answer"
        found.seen.violations.setdefault(name, ([], len(found.seen.groundings) - 1))
        found.seen.exercised.add("has_answer")
    return found


def _probe(play: Play, seen: Observations) -> list[Term]:
    """Run each task that the properties ask for, from the board as it starts."""
    state = play.board.state
    tasks = play.engine.ask(state, [("question", "probes")], ["probe/1"]).get("probe", [])
    walk = Walk(play.engine, state)
    ends = walk.run((walk.root, state, [task]) for (task,) in tasks)
    witnessed: list[Term] = [("probing", term) for term in seen.witnessed]
    return ["probed", *witnessed, *_looping(end.loop for end in ends if end.loop)]


def _looping(loops: Iterable[list[Visit]]) -> list[Term]:
    return [("looping", functor(visit.agenda[0].tasks[0])) for loop in loops for visit in loop]
