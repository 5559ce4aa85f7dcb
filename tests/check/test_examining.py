"""The tests that record which rules fire are played under the properties."""

import pytest

import mtgasp
from tests.check.examining import examining

BOARD = {"players": {"me": {"battlefield": ["Hill Giant"]}, "opp": {}}, "actions": ["destroy Hill Giant"]}


def test_the_properties_change_no_answer():
    with examining():
        examined = mtgasp.outcomes(BOARD)
    assert examined == mtgasp.outcomes(BOARD)


def test_a_property_that_fails_stops_the_question(rule_file):
    path = rule_file("tapped(Card) :- zone(Card, graveyard).")
    with examining(), pytest.raises(AssertionError, match="sound_states"):
        mtgasp.outcomes(BOARD, rules=[path])
