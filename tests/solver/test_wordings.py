"""Whatever the rules can put in an answer has words, so that no message shows a solver term."""

import re

import pytest

from mtgasp.cards.vocabulary.language import key
from mtgasp.core.terms import functor
from mtgasp.solver.declarations import declarations
from mtgasp.solver.flow import word
from mtgasp.wording import bearings
from mtgasp.wording.phrases import phrases
from tests.solver.parsed import written_rules
from tests.solver.tracing import argument_words, inner_words

PLACES = {
    "refusals": [
        ("illegal/2", 1),
        ("cannot_activate/4", 3),
        ("unpayable/4", 3),
        ("bill_refused/3", 2),
        ("bill_short/3", 2),
    ],
    "notes": [("note/2", 0), ("state_based/2", 0), ("order_note/3", 1), ("missed_effect/4", 2), ("ability_note/4", 2)],
    "gaps": [("gap/1", 0), ("gap_if_paid/1", 0), ("gap_unless_paid/1", 0)],
    "limits": [("too_large/1", 0)],
    "traces": [("told_as/3", 1), ("told_after/3", 1), ("aside/4", 2)],
}
# What an explanation may ask the other rules to work out, or to spare.
REQUESTS = {
    "want_match",
    "want_target",
    "want_activation",
    "want_parts",
    "trigger_word",
    "listening",
    "pattern",
    "tested",
    "bill",
    "scanned",
    "keyword_in_use",
    "stage",
    "one_order",
    "want",
    "want_could",
    "want_condition",
}


def names(words):
    return {found.partition("/")[0] for found in words}


@pytest.mark.parametrize("kind", PLACES)
def test_each_reason_has_words(kind):
    made = {found for place in PLACES[kind] for found in argument_words(*place) | inner_words(*place)}
    assert len(made) > 15
    assert sorted(made - phrases().keys() - {"bears_on/2"}) == []


def test_each_declared_decision_and_proposed_event_has_words():
    options = {key(option) for fact in declarations("decisions") if "in_graph" not in fact for option in fact[3][1:]}
    events = {
        key(fact[1]) for fact in declarations("events") if fact[0] == "proposal" or "told" in map(functor, fact[3:])
    }
    assert len(options) > 30 and len(events) > 30
    assert sorted((options | events) - phrases().keys()) == []


def test_the_meaning_of_each_recorded_event_fits_its_arguments():
    records = [fact for fact in declarations("events") if fact[0] in ("record", "implied")]
    assert len(records) > 30
    for _, form, meaning, *_ in records:
        places = [int(place) for place in re.findall(r"\{(\d)\}", meaning.value.partition("; ")[0])]
        assert places and max(places) < len(form) - 1, form


def test_each_way_that_an_unmodelled_line_can_matter_has_words():
    topics = names(argument_words("at_stake/2", 0) | inner_words("bears_on/2", 1)) - {"when", "abilities", "nothing"}
    assert sorted(topics - bearings.CHANGED.keys() - bearings.OTHERS.keys()) == []
    assert sorted(names(argument_words("stirs/2", 0)) - bearings.OCCASIONS.keys()) == []


def test_no_rule_gives_a_bare_line_as_a_gap():
    assert [
        str(found) for found in written_rules() if re.match(r"gap\w*\(Line\)", "".join(found.statement.tokens))
    ] == []


def test_explanations_feed_no_other_rule():
    """So they can change no answer, and a rule elsewhere that takes one of their names is caught."""
    own = {word(atom) for file, _, rule in written_rules() if "explanations/" in file for atom in rule.heads}
    others = {
        word(atom)
        for file, _, rule in written_rules()
        if "explanations/" not in file
        for atom in (*rule.heads, *rule.mentions)
    }
    assert names(own & others) - {"pass"} == REQUESTS
