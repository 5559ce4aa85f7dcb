"""Records which shipped rules fire while the tests run, and gives their share. See docs/checking.md.

    MTGASP_FIRED=fired.txt pytest
    python -m tests.check.firing fired.txt [--pool check.json] [--least PERCENT] [--list]

The record has a FILE:LINE a line. Processes share it, and each watches only the rules that are not yet in it.
Whatever is recorded is also examined: a property that fails there fails the test.
"""

import argparse
import json
import os
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

import clingo

from mtgasp.checking.observer import checked_rules, firing_condition
from mtgasp.solver import cases, program
from mtgasp.solver.handles import handle
from tests.check.examining import examining

GUARD = ":-%(guard)s"
SHOW = "\n#show fired__/1."


class Record:
    """Adds to each grounding a rule `fired__(N) :- Body`, for each rule of it that has yet to fire."""

    def __init__(self, path):
        self.path, self.fired, self.read = Path(path), set(), 0
        self.numbers, self.places = {}, {}
        self.path.touch()

    def add(self, places):
        for place in sorted(set(places) - self.fired):
            with self.path.open("a") as file:
                print(place, file=file)
            self.fired.add(place)

    def catch_up(self):
        with self.path.open("rb") as file:
            file.seek(self.read)
            lines = file.read().rpartition(b"\n")[0]
        self.read += len(lines)
        self.fired.update(lines.decode().split())

    def watched(self, rules):
        self.catch_up()
        for rule in rules:
            if (place := f"{rule.place[0]}:{rule.place[1]}") not in self.fired:
                if place not in self.numbers:
                    self.numbers[place] = len(self.numbers)
                    self.places[handle(clingo.Function("fired__", [clingo.Number(self.numbers[place])]))] = place
                yield rule, f"fired__({self.numbers[place]})"

    @contextmanager
    def watching(self):
        alone, together = program.Program.answer_sets, program.case_program

        def noted(models):
            for symbols in models:
                if probes := self.places.keys() & symbols:
                    self.add(self.places[symbol] for symbol in probes)
                yield [symbol for symbol in symbols if symbol not in probes] if probes else symbols

        def answer_sets(runner, part, facts):
            if part.reads is None:  # unsliced, so that being loaded says nothing
                return alone(runner, part, facts)
            probes = [f"{atom}{firing_condition(rule.text)}." for rule, atom in self.watched(part.rules)]
            return noted(alone(runner, part, "\n".join([facts, *probes]) + SHOW))

        def case_program(slicer, rules, *rest):
            bodies = ((rule, atom, rule.template.partition(GUARD)[2]) for rule, atom in self.watched(rules))
            probes = [
                rule._replace(heads=(), decides=True, template=atom + GUARD + (body if rule.heads else "."))
                for rule, atom, body in bodies
            ]
            return together(slicer, [*rules, *probes], *rest) + SHOW

        solve = cases.answer_sets
        with ExitStack() as stack:
            stack.enter_context(patch.object(program.Program, "answer_sets", answer_sets))
            stack.enter_context(patch.object(program, "case_program", case_program))
            stack.enter_context(patch.object(cases, "answer_sets", lambda text: noted(solve(text))))
            yield


@cache
def _record(path):
    return Record(path)


@contextmanager
def recording():
    """If MTGASP_FIRED names a file, load the properties at every step, and record there the rules that fire."""
    with ExitStack() as stack:
        if path := os.environ.get("MTGASP_FIRED"):
            stack.enter_context(_record(path).watching())
            stack.enter_context(examining())
        yield


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("record", type=Path)
    parser.add_argument("--pool", type=Path, help="an answer of `mtgasp check --json`, whose rules join the record")
    parser.add_argument("--least", type=float, default=0, help="fail if a smaller percentage has fired")
    parser.add_argument("--list", action="store_true", help="print each rule that has not fired")
    options = parser.parse_args()
    record, places = Record(options.record), [f"{file}:{line}" for file, line in checked_rules().places()]
    record.catch_up()
    if options.pool:
        record.add(set(places) - set(json.loads(options.pool.read_text())["unfired"]))
    unfired = [place for place in places if place not in record.fired]
    share = 100 * (1 - len(unfired) / len(places))
    print(
        *unfired * options.list, f"{len(places) - len(unfired)} of {len(places)} rules fired ({share:.1f}%)", sep="\n"
    )
    return int(share < options.least)


if __name__ == "__main__":
    raise SystemExit(main())
