"""Finds the simultaneous triggers whose place in the order cannot matter, so that only one place need be tried.

A trigger's run is all that happens from when it starts to resolve until the next of its level could. It is quiet if
its run only adds to some quantities, the same after any of the others, and no step of any run reads those quantities:
neither their values, nor a sign that the quiet triggers could change. Nothing is known here of what any effect does.
Each run is played, and the rules that were loaded for its steps say what it reads.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from mtgasp.core.terms import NATIVE, Term, functor
from mtgasp.machine.engine import Engine
from mtgasp.machine.recall import exactly
from mtgasp.machine.state import Agenda, State
from mtgasp.machine.step import Step, Way
from mtgasp.solver.facts import has_frame

PASSING = ("priority", "all")
RUN_THE_STACK = ("117_priority.lp", "405_stack.lp")  # what any other file sees of the stack may depend on the order
ENDINGS = ("illegal", "dead_end", "last_resort", "too_large", "halt")
LONGEST_RUN = 120  # steps

Entry = tuple[str, int, Term]  # stacked(Level, Frame)
Change = frozenset[tuple[Term, int]]  # what is added to each quantity


class _Place(NamedTuple):
    state: State
    agenda: Agenda
    step: Step


@dataclass(eq=False, repr=False)
class _Run:
    start: State
    entry: Entry
    places: list[_Place] = field(default_factory=list)
    ends: list[State] = field(default_factory=list)
    reports: set[Hashable] = field(default_factory=set)  # what its steps tell the walk, besides the next state

    def changes(self) -> frozenset[Change] | None:
        """Return each way in which it may add to the quantities, or None if it may do anything else."""
        found, before = set(), {**self.start.quantities, self.entry: self.start.quantities[self.entry] - 1}
        for end in self.ends:
            change = {key: end.quantities.get(key, 0) - before.get(key, 0) for key in {*before, *end.quantities}}
            found.add(added := frozenset((key, n) for key, n in change.items() if n))
            if any(has_frame(key) for key, _ in added) or not end.facts <= self.start.facts:
                return None
            if any(functor(fact) != "last" for fact in self.start.facts - end.facts):  # nothing named those any more
                return None
        return frozenset(found)


class _OrderMayMatterError(Exception):
    """A run ends the game or its branch, looks at the stack, or is too long to follow."""


def resolved_by(way: Way) -> Entry | None:
    """Return the entry of the stack that a way begins to resolve."""
    return next((key for key, _, why in way.change.outputs.get("adjust", ()) if why == "resolving"), None)


def quiet_triggers(engine: Engine, state: State, agenda: Agenda, symmetric: bool) -> Mapping[Entry, frozenset[Change]]:
    """Return the quiet entries at the top of the stack, with what each may add, where their order is open."""
    try:
        return _Trial(engine, state, agenda, symmetric).quiet()
    except _OrderMayMatterError:
        return {}


class _Trial:
    def __init__(self, engine: Engine, state: State, agenda: Agenda, symmetric: bool) -> None:
        self._engine, self._state, self._agenda, self._symmetric = engine, state, agenda, symmetric
        self._stack = {key: n for key, n in state.quantities.items() if functor(key) == "stacked"}
        self._played: dict[Hashable, list[_Run]] = {}
        self._size = 0

    def quiet(self) -> dict[Entry, frozenset[Change]]:
        """Start from all that look quiet now, and drop those that are found out, until none is."""
        first = {run.entry: run for run in self._runs([self._state])}
        quiet = {entry: changes for entry, run in first.items() if (changes := run.changes()) is not None}
        while quiet and (loud := self._found_out(quiet, first)):
            quiet = {entry: changes for entry, changes in quiet.items() if entry not in loud}
        return quiet

    def _found_out(self, quiet: Mapping[Entry, frozenset[Change]], first: Mapping[Entry, _Run]) -> set[Entry]:
        """Play the other triggers in every order, and each quiet one at every point between them."""
        lowest, highest = Counter[Term](), Counter[Term]()
        for entry, changes in quiet.items():
            for key, n in {pair for change in changes for pair in change}:
                (lowest if n < 0 else highest)[key] += n * self._stack[entry]
        spans = {key: (lowest[key], highest[key]) for key in (*lowest, *highest)}
        points = [self._state]
        while points:
            runs = self._runs(points)
            read = {key for run in runs for place in run.places for key in self._read(place, spans)}
            loud = {entry for entry, changes in quiet.items() if any(key in read for c in changes for key, _ in c)}
            for run in runs:
                if run.entry in quiet and (run.changes(), run.reports) != (quiet[run.entry], first[run.entry].reports):
                    loud.add(run.entry)
            if loud:
                return loud
            ends = [end for run in runs if run.entry not in quiet for end in run.ends]
            self._engine.views(ends)
            points = list({self._key(end): end for end in ends}.values())
        return set()

    def _read(self, place: _Place, spans: Mapping[Term, tuple[int, int]]) -> Iterator[Term]:
        """Yield the quantities whose being anywhere in their spans could alter a step, or that it does not add to."""
        state, agenda, step = place
        supposed: dict[Term, int] = {**self._stack, **state.quantities}
        facts: dict[Term, Term] = {}
        for key, span in spans.items():
            low, high = (state.quantities.get(key, 0) + shift for shift in span)
            supposed[key] = NATIVE if max(high, -low) >= NATIVE else high if high > 0 else low
            facts[exactly(key, supposed[key])] = key
            if low <= 0 < high:
                facts["some", key] = key
        readers = self._engine.readers(state, agenda, {key: n for key, n in supposed.items() if n})
        entry = next(iter(self._stack))
        files = {file.rpartition("/")[2] for fact in (("some", entry), exactly(entry, 1)) for file, _ in readers(fact)}
        if step in self._engine.searched or files.difference(RUN_THE_STACK if agenda[0].tasks[0] == PASSING else ()):
            raise _OrderMayMatterError
        yield from (key for fact, key in facts.items() if readers(fact))
        for way in step.ways:
            reset = {thing for name in ("clear", "forget") for (thing,) in way.change.outputs.get(name, ())}
            yield from (key for key in spans if key in reset or (isinstance(key, tuple) and key[1] in reset))

    def _runs(self, points: list[State]) -> list[_Run]:
        """Return the run of each trigger that could resolve next in some states."""
        keys = [(point.facts, frozenset(point.quantities.items())) for point in points]
        fresh = {key: point for key, point in zip(keys, points, strict=True) if key not in self._played}
        steps = self._engine.steps([(point, self._agenda) for point in fresh.values()], self._symmetric)
        going: list[tuple[_Run, State, Agenda]] = []
        for (key, point), step in zip(fresh.items(), steps, strict=True):
            self._played[key] = []
            for way in step.ways:
                if (entry := resolved_by(way)) not in self._stack or entry is None:
                    raise _OrderMayMatterError
                self._played[key].append(run := _Run(point, entry, [_Place(point, self._agenda, step)]))
                going += self._follow(run, way)
        self._finish(going)
        return [run for key in keys for run in self._played[key]]

    def _finish(self, going: list[tuple[_Run, State, Agenda]]) -> None:
        for _ in range(LONGEST_RUN):
            if not going:
                return
            self._engine.views([state for _, state, _ in going])
            if len(going) > len({id(run) for run, _, _ in going}):
                going = list({(id(place[0]), self._key(*place[1:])): place for place in going}.values())
            self._size += len(going)
            if self._size > self._engine.limits.states:
                break
            places, going = going, []
            steps = self._engine.steps([(state, agenda) for _, state, agenda in places], self._symmetric)
            for (run, state, agenda), step in zip(places, steps, strict=True):
                run.places.append(_Place(state, agenda, step))
                for way in (*step.ways, *step.last_resorts):
                    going += self._follow(run, way)
        raise _OrderMayMatterError

    def _follow(self, run: _Run, way: Way) -> list[tuple[_Run, State, Agenda]]:
        """Take a way from a run's latest place. Return where it goes on, unless the run is over there."""
        (state, agenda, _), outputs, symmetry = run.places[-1], way.change.outputs, self._engine.symmetry
        if any(map(outputs.get, ENDINGS)):
            raise _OrderMayMatterError
        run.reports.update((name, *row) for name in ("gap", "heeds") for row in outputs.get(name, ()))
        state, agenda = way.change.apply(state, agenda, symmetry.fresh(state, symmetry.moving_parts(state, agenda)))
        if not agenda:
            raise _OrderMayMatterError
        state = symmetry.tidy(state, symmetry.moving_parts(state, agenda))
        if agenda != self._agenda or _pending(state) != _pending(run.start) - 1:
            return [(run, state, agenda)]
        run.ends.append(state)
        return []

    def _key(self, state: State, agenda: Agenda | None = None) -> Hashable:
        symmetry = self._engine.symmetry
        return symmetry.key(state, symmetry.moving_parts(state, agenda or self._agenda), self._engine.view(state).timed)


def _pending(state: State) -> int:
    """Count the spells and abilities that are on the stack, or waiting for it."""
    return sum(n for key, n in state.quantities.items() if functor(key) in ("stacked", "waiting"))
