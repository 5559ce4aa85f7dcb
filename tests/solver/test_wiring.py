"""No predicate dangles: a misspelt one would otherwise just never hold, since hooks are declared `#defined`."""

import re
from functools import cache

from mtgasp.checking.observer import properties
from mtgasp.solver import load_rulebook
from mtgasp.solver.flow import parts, word
from mtgasp.solver.rulebook import PACKAGE
from mtgasp.solver.syntax import read_rule, statements


@cache
def wiring():
    """Return the predicates derived, the predicates read, and the terms in heads, which may become facts."""
    found = [statement for source in load_rulebook().sources for statement in statements(source.text)]
    rules = [read_rule(statement) for statement in found if not statement.text.startswith("#")]
    heads = [atom for rule in rules for atom in rule.heads]
    inner = [
        term for rule in rules for term in [*(t for atom in rule.heads for t in atom[2]), *sum(rule.equations, ())]
    ]
    terms = {part[1] for term in inner for part in parts(term) if part[0] == "term"}
    shown = {"".join(statement.tokens[1:]) for statement in found if statement.tokens[0] == "#show"}
    return set(map(word, heads)), shown | {word(atom) for rule in rules for atom in rule.mentions}, terms


def unknown_to(names, predicates):
    python = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py") if "grammar" not in path.parts)
    known = names | set(re.findall(r'(?<=")\w+(?=["/])', python))
    return sorted(predicate for predicate in predicates if predicate.partition("/")[0] not in known)


def test_whatever_is_read_is_derived_or_comes_from_the_state():
    derived, read, terms = wiring()
    assert unknown_to(terms, read - derived) == []


def test_whatever_is_derived_is_read():
    derived, read, _ = wiring()
    checked = {name for source in properties() for name in re.findall(r"\w+(?=\()", source.text)}
    assert unknown_to(checked, derived - read) == ["plain_value/1"]  # there for its words alone
