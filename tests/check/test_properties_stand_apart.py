"""The properties are loaded beside the rules, so they must not change what the rules derive."""

from mtgasp.checking.observer import properties
from mtgasp.solver import load_rulebook
from mtgasp.solver.flow import word
from mtgasp.solver.syntax import read_rule, statements

REQUESTS = {"state_checked/0", "listed_stage/2", "want_could/1", "want_activation/2", "want_casting_cost/1"}
OUTPUTS_OF_PROBES = {"handled/0", "binds/3", "then/2"}
FROM_OUTSIDE = {"seen/1", "required/2"}


def predicates(sources):
    """Return those that some files derive, and those that they read."""
    found = [statement for source in sources for statement in statements(source.text)]
    rules = [read_rule(statement) for statement in found if not statement.text.startswith("#")]
    derived = {word(atom) for rule in rules for atom in rule.heads}
    return derived, {word(atom) for rule in rules for atom in rule.mentions}


def test_the_properties_derive_nothing_of_the_rules_but_requests_and_read_only_what_exists():
    derived, read = predicates(properties())
    known = set().union(*predicates(load_rulebook().sources))
    handed_on = set(load_rulebook().characteristics)
    assert derived & known == REQUESTS | OUTPUTS_OF_PROBES
    assert read - derived - known - handed_on == FROM_OUTSIDE
