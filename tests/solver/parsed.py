"""The shipped rules as they are written, for the tests that read them without running them."""

from functools import cache
from typing import NamedTuple

from mtgasp.solver import load_rulebook
from mtgasp.solver.syntax import Rule, Statement, statements, variants


class Written(NamedTuple):
    file: str
    statement: Statement
    rule: Rule  # a statement with a pool in its body gives several

    def __str__(self):
        return f"{self.file}:{self.statement.line}"


def written_rules(sources=None):
    return [found for source in sources or load_rulebook().sources for found in _read(source)]


@cache
def _read(source):
    rules = (statement for statement in statements(source.text) if not statement.text.startswith("#"))
    return [Written(source.name, statement, rule) for statement in rules for _, rule in variants(statement)]
