"""Answers any question with the properties loaded at every step, as `mtgasp check` plays its boards."""

import re
from collections.abc import Callable
from contextlib import contextmanager
from copy import copy
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

from mtgasp.checking.observer import properties
from mtgasp.machine import Engine
from mtgasp.solver import Rulebook, load_rulebook
from mtgasp.solver.handles import SymbolReader, written
from mtgasp.solver.program import Program
from mtgasp.solver.slicer import Slice

SYMBOLS = SymbolReader()
_innocent = set()


class Judged(NamedTuple):
    """Reads answer sets as a job would, unless a property fails in one. Equal for equal jobs, as a closure is not."""

    read: Callable

    def __call__(self, models):
        return self.read(map(_judged, models))


def _judged(symbols):
    """A dead end is left to the test: it is a gap, so the step is declined and the answer is incomplete."""
    atoms = {symbol: SYMBOLS.function(symbol) for symbol in set(symbols) - _innocent}
    guilty = {symbol: tuple(map(written, atom[1])) for symbol, atom in atoms.items() if atom and atom[0] == "violated"}
    _innocent.update(atoms.keys() - guilty.keys())
    if not guilty:
        return symbols
    failed = dict(guilty.values())
    assert "no_dead_end" in failed, f"properties fail: {failed}"
    return [symbol for symbol in symbols if symbol not in guilty]


@cache
def _steps(sources, shortcuts):
    """The rules against negative counts read every value, so with them no long run of rounds could be skipped."""
    signless = [each._replace(text=re.sub(r"(?m)^violated.*, N < 0\.$", "", each.text)) for each in properties()]
    return Rulebook([*sources, *signless], shortcuts=shortcuts).steps


def _checked(rulebook):
    """The reference mode, which is not sliced, records no firing and so needs no properties."""
    if rulebook.sliced and properties()[0] not in rulebook.sources:
        _ = rulebook.layers, rulebook.characteristics  # so that every copy shares them
        rulebook = copy(rulebook)
        rulebook.steps = _steps(rulebook.sources, rulebook.shortcuts)
    return rulebook


@contextmanager
def examining():
    """Raise an `AssertionError` from any step or question in which a property fails."""
    begin, solve, readers = Engine.__init__, Program.solve, Slice.readers
    files = {source.name for source in properties()}

    def begin_checked(engine, definitions, rules=(), *rest, **named):
        rulebook = rules if isinstance(rules, Rulebook) else load_rulebook(rules)
        begin(engine, definitions, _checked(rulebook), *rest, **named)

    def solve_checked(program, jobs):
        return solve(program, [job._replace(show=(*job.show, "violated/2"), read=Judged(job.read)) for job in jobs])

    def readers_in_play(part, signature):
        """A property that looks at the stack must not keep triggers from commuting, as they do for a user."""
        return [place for place in readers(part, signature) if place[0] not in files]

    with (
        patch.object(Engine, "__init__", begin_checked),
        patch.object(Program, "solve", solve_checked),
        patch.object(Slice, "readers", readers_in_play),
    ):
        yield
