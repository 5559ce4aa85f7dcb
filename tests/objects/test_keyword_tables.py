"""The keywords' abilities are written out only for keywords in use, so a board pays for no others."""

import pytest

from mtgasp.cards.vocabulary.words import collect_words
from mtgasp.solver import load_rulebook, solve_text
from mtgasp.solver.syntax import read_rule, statements
from mtgasp.terms import Text


def sources(*folders):
    return [source for source in load_rulebook().sources if source.name.startswith(folders)]


def derived(facts):
    (model,) = solve_text("\n".join(source.text for source in sources("encodings/keywords/")), facts)
    return model


def test_nothing_is_defined_for_a_board_without_keywords_or_tokens():
    assert derived([]).keys() == {"inert_keyword"}


@pytest.mark.parametrize("keyword", ["prowess", "soulbond", ("equip", "free"), ("modular", 2), ("embalm", "free")])
def test_a_keyword_brings_only_its_own_abilities(keyword):
    assert {row[0] for row in derived([("keyword_in_use", keyword)])["stands_for"]} == {keyword}


def test_words_that_need_no_rule_still_count_as_acted_on():
    found = sources("encodings/keywords/", "encodings/effects/")
    rules = [(s.name, read_rule(st)) for s in found for st in statements(s.text) if not st.text.startswith("#")]
    words = collect_words(rules)
    assert {"partner/0", "pregame/0", "banding/0", "rampage/1"} <= words.keywords
    assert {"monstrous/0", "level/1"} <= words.matched
    assert words.layouts == {"saga"}


@pytest.mark.parametrize("name", ["Vibranium", "Powerstone", "Cursed Role"])
def test_a_token_brings_only_its_own_abilities(name):
    abilities = derived([("wanted_predefined", Text(name))])["predefined_abilities"]
    assert [token for token, _ in abilities] == [Text(name)]
