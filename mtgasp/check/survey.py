"""Examines every scene of the pool, and sums up each property."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mtgasp.board import board_from_data
from mtgasp.check.examine import examine
from mtgasp.check.failure import LIMITS, report, shrink
from mtgasp.check.observer import CheckedRules, Place, checked_rules
from mtgasp.check.pool import Scene
from mtgasp.check.workers import in_parallel
from mtgasp.solver.syntax import statements

Progress = Callable[[int, int], None]
METHOD = "exhaustive: each board is grounded and played out through every branch, with the property loaded at each step"


class Verdict(NamedTuple):
    exercised: frozenset[str]
    violated: frozenset[str]
    findings: frozenset[str]
    newly_fired: frozenset[Place]


@dataclass
class Survey:
    boards: int = 0
    exercised: Counter[str] = field(default_factory=Counter)
    violated: dict[str, Scene] = field(default_factory=dict)  # the first scene for each
    findings: dict[str, Scene] = field(default_factory=dict)
    fired: set[Place] = field(default_factory=set)

    def add(self, scene: Scene, verdict: Verdict) -> None:
        self.boards += 1
        self.exercised.update(verdict.exercised | verdict.violated)
        self.fired |= verdict.newly_fired
        for names, first in ((verdict.violated, self.violated), (verdict.findings, self.findings)):
            for name in names:
                first.setdefault(name, scene)


def judge(scene: Scene, rules: CheckedRules) -> Verdict:
    before = set(rules.fired)
    seen = examine(board_from_data(scene.board), rules, scene.probed, LIMITS).seen
    return Verdict(*map(frozenset, (seen.exercised, seen.violations, seen.findings, rules.fired - before)))  # type: ignore[arg-type]


def _judge_with(added: tuple[Path, ...], scene: Scene) -> Verdict:
    return judge(scene, checked_rules(added))


def survey(scenes: Sequence[Scene], added: tuple[Path, ...], jobs: int | None, progress: Progress | None) -> Survey:
    rules = checked_rules(added)
    rules.fired.clear()
    _ = rules.rulebook.layers, rules.rulebook.steps  # indexed once here, not by each process
    found = Survey()
    for scene, verdict in zip(scenes, in_parallel(partial(_judge_with, added), scenes, jobs), strict=True):
        found.add(scene, verdict)
        if progress:
            progress(found.boards, len(scenes))
    return found


def properties(found: Survey, rules: CheckedRules, bound: str) -> list[dict[str, Any]]:
    entries = []
    for name, statement in rules.statements["stated"]:
        entry = {
            "name": name,
            "statement": statement.value,
            "holds": name not in found.violated and found.exercised[name] > 0,
            "bound": bound,
            "boards": found.boards,
            "premise_boards": found.exercised[name],
            "method": METHOD,
            "rules": [],
            "witness": None,
        }
        if name in found.violated:
            entry |= _failure(name, found.violated[name], rules)
        elif not entry["holds"]:
            entry["cause"] = "no board meets its premise, so nothing is proved"
        entries.append(entry)
    return entries


def _failure(name: str, scene: Scene, rules: CheckedRules) -> dict[str, Any]:
    witness = shrink(scene.board, lambda board: name in examine(board, rules, scene.probed, LIMITS).seen.violations)
    return {"witness": witness, **report(name, board_from_data(witness), rules, scene.probed)}


def findings(found: Survey, rules: CheckedRules) -> list[dict[str, Any]]:
    entries = []
    for name, numbers, statement, reading in rules.statements["finding_stated"]:
        if scene := found.findings.get(name):
            entry = {
                "name": name,
                "rules": numbers.value.split(),
                "statement": statement.value,
                "reading": reading.value,
            }
            entries.append(entry | {"witness": scene.board})
    return entries


def rule_coverage(found: Survey, rules: CheckedRules) -> dict[str, Any]:
    """List the rules that fired on no board."""
    sources = [source for source in rules.rulebook.sources if source not in rules.properties]
    places = [(s.name, rule.line) for s in sources for rule in statements(s.text) if not rule.text.startswith("#")]
    unfired = [place for place in places if place not in found.fired]
    return {
        "rule_count": len(places),
        "unfired": [f"{name}:{line}" for name, line in unfired],
        "unreached_files": sorted({name for name, _ in places} - {name for name, _ in found.fired}),
    }
