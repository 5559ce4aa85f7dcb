"""Runs the ordinary rules with the properties loaded beside them, and collects what the properties derive."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from mtgasp.errors import RulesError
from mtgasp.solver import ROOT, Rulebook, Source, load_rulebook, solve_text
from mtgasp.solver.grounding import answer_sets
from mtgasp.solver.program import Program
from mtgasp.solver.slicer import Flow, Slice, Slicer
from mtgasp.solver.symbols import Codec, Symbol
from mtgasp.solver.syntax import head_and_body, statements
from mtgasp.terms import Atoms, Term

FOLDER = "encodings/check/"
SHOWN = {"violated": 2, "exercised": 1, "witnessed": 1, "finding": 1, "rule_fired": 1}
Place = tuple[str, int]  # file and line


class CheckedRules:
    """A rulebook with the properties added, and which of its rules have fired so far."""

    def __init__(self, rulebook: Rulebook) -> None:
        paths = sorted((ROOT / FOLDER).glob("*.lp"))
        self.properties = [Source(f"{FOLDER}{path.name}", path.read_text("utf-8"), added=True) for path in paths]
        self.rulebook = Rulebook([*rulebook.sources, *self.properties], rulebook.sliced)
        self.fired: set[Place] = set()

    @cached_property
    def statements(self) -> Atoms:
        """The properties and findings as the encodings state them."""
        facts = [
            s.text for p in self.properties for s in statements(p.text) if s.tokens[0] in ("stated", "finding_stated")
        ]
        order = {fact.partition("(")[2].partition(",")[0]: place for place, fact in enumerate(facts)}
        (atoms,) = solve_text("\n".join(facts))
        return {name: sorted(rows, key=lambda row: order[row[0]]) for name, rows in atoms.items()}


@lru_cache(maxsize=4)
def checked_rules(added: tuple[Path, ...]) -> CheckedRules:
    return CheckedRules(load_rulebook(added))


@dataclass
class Grounding:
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


class ObservedProgram(Program):
    def __init__(self, slicer: Slicer, codec: Codec, rules: CheckedRules, seen: Observations) -> None:
        super().__init__(slicer, codec)
        self._rules, self._seen = rules, seen

    def answer_sets(self, part: Slice, facts: str) -> Iterator[Sequence[Symbol]]:
        self._seen.groundings.append(Grounding(part.rules, self.slicer.index.preamble, facts))
        unfired = [
            rule for rule in part.rules if rule.place not in self._rules.fired and not rule.place[0].startswith(FOLDER)
        ]
        probes = [f"rule_fired({number}){_condition(rule.text)}." for number, rule in enumerate(unfired)]
        shows = [f"#show {name}/{arity}." for name, arity in SHOWN.items()]
        found = False
        for symbols in answer_sets("\n".join([part.text, facts, *probes, *shows])):
            found = True
            kept = []
            failed: dict[str, list[str]] = {}
            for symbol in symbols:
                if (name := symbol.name) not in SHOWN:
                    kept.append(symbol)
                elif name == "violated":
                    failed.setdefault(symbol.arguments[0].name, []).append(str(symbol.arguments[1]))
                else:
                    self._note(name, self.codec.read(symbol.arguments[0]), unfired)
            for name, atoms in failed.items():
                self._seen.violations.setdefault(name, (sorted(atoms), len(self._seen.groundings) - 1))
            yield kept
        if not found:
            raise RulesError("no answer set")

    def _note(self, name: str, argument: Any, unfired: list[Flow]) -> None:
        if name == "rule_fired":
            self._rules.fired.add(unfired[argument].place)
        else:
            {"exercised": self._seen.exercised, "finding": self._seen.findings}.get(name, self._seen.witnessed).add(
                argument
            )


@cache
def _condition(rule: str) -> str:
    """Return `:- Body`; for a constraint, whose body holds in no answer, only that it was loaded is recorded."""
    head, body = head_and_body(rule)
    return f" :- {body}" if head and body else ""
