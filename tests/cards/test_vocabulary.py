"""A word counts as acted on only if a rule can meet it where the card has it."""

import pytest

from mtgasp.cards.vocabulary import read_vocabulary
from mtgasp.solver import Source

RULES = """
ability(Object, Index, Ability) :- card(Object, Card), printed_ability(Card, _, Index, Ability).
keyword(Object, Keyword) :- ability(Object, _, keyword(Keyword)).
then(1, pay(Cost)) :- ability(_, _, activated(Cost, _)).
then(2, do(Effect)) :- ability(_, _, activated(_, Effect)).
then(1, do(First); 2, do(Second)) :- task(do(seq(First, Second))).
handled :- task(pay(bow(_))).
handled :- task(do(Effect)), Effect = (wave(_); nod).
handled :- task(do(display(_))).
aimed :- task(do(wave(Style))), Style = high(_).
guarded(Keyword) :- keyword(_, Keyword).
safe :- guarded(warded).
inert_keyword(lofty).
modelled_layout(scroll).
unused(shrug(Object)) :- card(Object, _).
"""


@pytest.fixture(scope="module")
def vocabulary():
    return read_vocabulary([Source("encodings/toy.lp", RULES)])


@pytest.mark.parametrize(
    ("ability", "idle"),
    [
        (("activated", ("bow", 1), ("seq", "nod", ("seq", "nod", ("wave", ("high", 2))))), ()),
        (("activated", ("bow", 1), ("display", ("bow", 1))), ()),
        (("keyword", "warded"), ()),
        (("keyword", "lofty"), ()),
        (("activated", ("bow", 1), ("seq", "nod", ("bow", 1))), ("bow/1 in that position",)),
        (("activated", ("wave", 1), "nod"), ("wave/1 in that position",)),
        (("activated", ("bow", 1), ("wave", ("bow", 1))), ("bow/1 in that position",)),
        (("activated", ("bow", 1, 2), "wink"), ("bow/2", "wink/0")),
        (("activated", ("bow", 1), ("shrug", 1)), ("shrug/1",)),
        (("keyword", "nod"), ("keyword nod/0",)),
    ],
)
def test_idle_words(vocabulary, ability, idle):
    assert vocabulary.idle_words([ability]) == idle


def test_layouts_are_declared(vocabulary):
    assert vocabulary.layouts == {"scroll"}
