"""Runs the ordinary rules with the properties loaded beside them, and collects what the properties derive."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from mtgasp.core.errors import LimitError, RulesError
from mtgasp.core.terms import Atoms, Term
from mtgasp.machine.step import SHOW
from mtgasp.solver import Rulebook, Source, load_rulebook, solve_text
from mtgasp.solver.handles import written
from mtgasp.solver.index import Flow, Place
from mtgasp.solver.program import Job, Program, Result
from mtgasp.solver.rulebook import shipped_files
from mtgasp.solver.slicer import Slice, Slicer
from mtgasp.solver.symbols import Codec, Symbol
from mtgasp.solver.syntax import head_and_body, statements

REPORTS = {"violated": 2, "exercised": 1, "witnessed": 1, "finding": 1, "rule_fired": 1}
SHOWN = tuple(f"{name}/{arity}" for name, arity in REPORTS.items())
MOST_REMEMBERED = 5000


class NoAnswerError(RulesError):
    """A grounding has no answer set."""


class Solved(NamedTuple):
    models: list[list[Symbol]]  # the answer sets, as they would be without the properties
    reports: list[tuple[str, list[Symbol]]]  # what the properties derive in any of them
    unowned: bool  # see `_is_unowned`
    touched: bool  # one of the user's own rules fired


class CheckedRules:
    """A rulebook with the properties added, and which of its rules have fired so far."""

    def __init__(self, rulebook: Rulebook, left_out: frozenset[Place] = frozenset()) -> None:
        self.rulebook, self.left_out = rulebook, left_out
        self.own = {source.name for source in rulebook.sources if source.added}
        self.fired: set[Place] = set()
        self.solved: dict[tuple[Slice, str], Solved] = {}  # many steps are the same on many boards

    def without(self, places: Iterable[Place]) -> CheckedRules:
        """Return these rules less some. The index is shared, as it holds for any subset."""
        return CheckedRules(self.rulebook, self.left_out | frozenset(places))

    def forget_since(self, fired: set[Place]) -> None:
        """Take back what has fired on a board that does not count."""
        if fired != self.fired:
            self.fired = fired
            self.solved.clear()

    @cached_property
    def vocabulary(self) -> set[str]:
        """The predicates of the shipped rules, and the terms that they look for."""
        indexes = [load_rulebook().steps.index, load_rulebook().layers.index]
        return {name for index in indexes for name in (*index.predicates, *(f"term {word}" for word in index.words))}

    def places(self) -> list[Place]:
        """Return where each rule stands, the properties aside."""
        sources = [source for source in self.rulebook.sources if not is_property(source.name)]
        found = ((s.name, rule.line) for s in sources for rule in statements(s.text) if not rule.text.startswith("#"))
        return [place for place in dict.fromkeys(found) if place not in self.left_out]

    @cached_property
    def statements(self) -> Atoms:
        """The properties and findings, in the order in which the encodings state them."""
        everything = [found for source in properties() for found in statements(source.text)]
        stated = [found for found in everything if found.tokens[0] in ("property_stated", "finding_stated")]
        names = [found.tokens[2] for found in stated]
        (atoms,) = solve_text("\n".join(found.text for found in stated))
        return {kind: sorted(rows, key=lambda row: names.index(row[0])) for kind, rows in atoms.items()}


@cache
def properties() -> tuple[Source, ...]:
    return shipped_files("encodings/check.lp")


@cache
def is_property(file: str) -> bool:
    return any(file == source.name for source in properties())


def checked_rules(added: Sequence[Path] = ()) -> CheckedRules:
    rulebook = load_rulebook(added)
    return CheckedRules(Rulebook([*rulebook.sources, *properties()]))


class Grounding(NamedTuple):
    """One program that was solved."""

    rules: list[Flow]
    preamble: str
    facts: str


@dataclass
class Observations:
    exercised: set[str] = field(default_factory=set)
    findings: set[str] = field(default_factory=set)
    witnessed: set[Term] = field(default_factory=set)
    violations: dict[str, tuple[list[str], int]] = field(default_factory=dict)  # atoms to blame; which grounding
    groundings: list[Grounding] = field(default_factory=list)
    touched: bool = False


class ObservedProgram(Program):
    together = False

    def __init__(self, slicer: Slicer, codec: Codec, rules: CheckedRules, seen: Observations, most: int) -> None:
        super().__init__(slicer, codec)
        self._rules, self._seen, self._most = rules, seen, most

    def solve(self, jobs: Sequence[Job[Result]]) -> list[tuple[Result, Slice]]:
        """Ask for the reports too, which is what loads the properties."""
        return super().solve([job._replace(show=job.show + SHOWN) for job in jobs])

    def answer_sets(self, part: Slice, facts: str) -> Iterator[Sequence[Symbol]]:
        kept = [rule for rule in part.rules if rule.place not in self._rules.left_out]
        self._seen.groundings.append(Grounding(kept, self.slicer.index.preamble, facts))
        remembered = self._rules.solved
        solved = remembered.pop((part, facts)) if (part, facts) in remembered else self._solve(part, kept, facts)
        remembered[part, facts] = solved  # the least recently used goes first
        if len(remembered) > MOST_REMEMBERED:
            del remembered[next(iter(remembered))]
        self._note(solved)
        if not solved.models:
            raise NoAnswerError("the rules allow no answer here")
        return iter(solved.models)

    def _solve(self, part: Slice, kept: list[Flow], facts: str) -> Solved:
        own, fired = self._rules.own, self._rules.fired
        watched = [rule for rule in kept if rule.place not in fired or rule.place[0] in own]
        watched = [rule for rule in watched if not is_property(rule.place[0])]
        extras = [f"rule_fired({number}){firing_condition(rule.text)}." for number, rule in enumerate(watched)]
        extras.append("#show rule_fired/1.")
        text = part.text
        for rule in set(part.rules) - set(kept) if len(kept) < len(part.rules) else ():
            text = text.replace(f"\n{rule.text}\n", "\n", 1)
        models: list[list[Symbol]] = []
        reports: dict[Symbol, tuple[str, list[Symbol]]] = {}
        for symbols in super().answer_sets(Slice(text, part.rules, part.reads), "\n".join([facts, *extras])):
            models.append([])
            for symbol in symbols:
                if (atom := self.codec.symbols.function(symbol)) and REPORTS.get(atom[0]) == len(atom[1]):
                    reports[symbol] = atom
                else:
                    models[-1].append(symbol)
            if len(models) > self._most:
                raise LimitError(f"one step has more than {self._most:,} answers; raise --max-states to go on")
        places = {watched[self.codec.read(row[0])].place for name, row in reports.values() if name == "rule_fired"}
        fired |= places
        rows = [atom for atom in reports.values() if atom[0] != "rule_fired"]
        unowned = len(set(map(frozenset, models))) > 1 and self._is_unowned(part, models)
        return Solved(models, rows, unowned, not models or any(file in own for file, _ in places))

    def _is_unowned(self, part: Slice, models: list[list[Symbol]]) -> bool:
        """Say whether a step has several ways on, and no choice in any."""
        names = [{atom[0] for symbol in model if (atom := self.codec.symbols.function(symbol))} for model in models]
        ways = [found for found in names if found.isdisjoint(["dead_end", "illegal", "last_resort"])]
        return set(part.show) <= {*SHOW, *SHOWN} and len(ways) > 1 and not any("chooses" in found for found in names)

    def _note(self, solved: Solved) -> None:
        seen = self._seen
        seen.touched |= solved.touched
        seen.witnessed.update(["unowned_choice"] * solved.unowned)
        failed: dict[str, list[str]] = {}
        for name, arguments in solved.reports:
            if name == "witnessed":
                seen.witnessed.add(self.codec.read(arguments[0]))
            elif name == "violated":
                failed.setdefault(written(arguments[0]), []).append(written(arguments[1]))
            else:
                (seen.exercised if name == "exercised" else seen.findings).add(written(arguments[0]))
        for name, atoms in failed.items():
            seen.violations.setdefault(name, (sorted(atoms), len(seen.groundings) - 1))


@lru_cache(maxsize=20_000)
def firing_condition(rule: str) -> str:
    """Return `:- Body`; for a constraint, whose body holds in no answer, only that it was loaded is recorded."""
    head, body = head_and_body(rule)
    return f" :- {body}" if head and body else ""
