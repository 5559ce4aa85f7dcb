"""The rules use just the state, events and decisions that encodings/signature/ declares."""

import re
from collections import Counter

import pytest

from mtgasp.board.actions import KINDS, action_keys
from mtgasp.cards.vocabulary import vocabulary
from mtgasp.cards.vocabulary.language import key
from mtgasp.core.terms import functor
from mtgasp.machine.kinds import kinds
from mtgasp.solver.declarations import declarations
from mtgasp.solver.flow import parts, word
from mtgasp.wording.phrases import phrases
from tests.solver.parsed import written_rules
from tests.solver.tracing import argument_words, heads, inner_words, words_at

COMPOUNDS = {"nothing/0", "both/2", "later/2", "instruct/3", "output/1"}  # see engine/event_stages.lp
NOTES = {"printed", "told", "immaterial", "if_timed", "kept_for", "key", "own_key", "several", "set_up"}


def declared(interface, variety):
    return {key(fact[1]) for fact in declarations(interface) if fact[0] == variety}


def stated():
    return {f"{kind.name}/{len(kind.sorts)}" for kind in kinds().values() if kind.noted("key") + kind.noted("own_key")}


def test_the_facts_that_rules_change_are_those_declared():
    # `add` is also the card language's word for giving a trait, and an option of mana. `none` is no mark.
    others = declared("events", "trait") | {"has_chosen/1", "mana/6", "none/0"}
    added, facts = inner_words("add/1") - others, declared("state", "fact")
    assert sorted((added | inner_words("del/1")) - facts) == []
    assert sorted(facts - added - stated()) == ["stated/2"]  # which an action adds


def test_the_quantities_that_rules_change_are_those_declared():
    adjusted, quantities = inner_words("adjust/3"), declared("state", "quantity")
    assert sorted((adjusted | inner_words("clear/1")) - quantities) == []
    assert sorted(quantities - adjusted - stated()) == []


def test_the_state_is_declared_once_and_in_the_notation():
    assert len(kinds()) == len(declarations("state"))
    for kind in kinds().values():
        assert kind.span in ("game", "object", "turn", "remembered", "moment"), kind
        assert set(map(functor, kind.notes)) <= NOTES, kind
        assert all(int(place) < len(kind.sorts) for place in re.findall(r"\{(\d)\}", kind.meaning)), kind
        assert all(any(f"{w}/{n}" in vocabulary().words for n in range(5)) for ws in kind.noted("kept_for") for w in ws)


def test_the_events_that_rules_propose_are_those_declared():
    places = (("propose/1", 0), ("leads_to/2", 1), ("results_in/2", 1), ("replaced/3", 2), ("bundled/2", 1))
    inside = inner_words("later/2", 1) | inner_words("both/2", 0) | inner_words("both/2", 1)
    proposed = inside.union(*(argument_words(*place) for place in places))
    assert sorted((proposed - COMPOUNDS) ^ declared("events", "proposal")) == []


def test_the_events_that_rules_record_are_those_declared():
    recorded = declared("events", "record")
    assert sorted((inner_words("happened/1") | inner_words("earlier/1")) ^ recorded) == []
    assert sorted((argument_words("implied/2", 0) - recorded) ^ declared("events", "implied")) == []


def test_the_traits_that_rules_record_are_those_declared():
    recorded = argument_words("trait/2", 1) | argument_words("base_trait/2", 1) | inner_words("last/2", 1)
    assert sorted(recorded ^ declared("events", "trait")) == []
    in_scenes = {
        word(part)
        for written, head, _ in heads()["binds/3"]
        if head[2][0][:2] == ("term", "scene")
        for _, traits in written.rule.equations
        for part in parts(traits)
        if part[0] == "term"
    }
    assert in_scenes == {key(fact[1]) for fact in declarations("events") if "in_scene" in fact}


def decisions():
    """Return (option, rule) for each that is declared."""
    facts = [fact for fact in declarations("decisions") if "in_graph" not in fact]
    return {(key(option), f'"{rule.value}"/0') for fact in facts for rule in fact[2][1:] for option in fact[3][1:]}


def test_the_decisions_that_rules_give_are_those_declared():
    given = {
        (option, rule)
        for predicate, options, rules in (("chooses/3", 1, 2), ("offer/3", 2, 1))
        for written, head, condition in heads()[predicate]
        if not written.file.endswith("protocol.lp")
        for option in words_at(written, head[2][options], condition)
        for rule in words_at(written, head[2][rules], condition)
    }
    assert sorted(given - decisions()) == []
    for part in (0, 1):
        assert sorted({pair[part] for pair in decisions()} - {pair[part] for pair in given}) == []


def test_each_option_has_words_and_each_key_is_an_actions():
    assert sorted({option for option, _ in decisions()} - phrases().keys()) == []
    notes = [note for fact in declarations("decisions") for note in fact[5:] if functor(note) == "key"]
    assert {name for note in notes for name in note[1:]} <= {*KINDS}.union(*map(action_keys, KINDS))


@pytest.mark.parametrize("interface", ["events", "decisions"])
def test_nothing_is_declared_twice(interface):
    counts = Counter(
        fact[:4] if interface == "decisions" else (fact[0], key(fact[1])) for fact in declarations(interface)
    )
    assert [fact for fact, count in counts.items() if count > 1] == []


def test_each_kind_of_fact_is_read_or_shown():
    mentions = [part for _, _, rule in written_rules() for atom in rule.mentions for part in parts(atom)]
    read = {part[1] for part in mentions if part[0] == "term"} | {"game_over"}  # which empties the agenda
    assert [
        name for name, kind in kinds().items() if name not in read and not {"printed", "told"} & {*kind.notes}
    ] == []
