"""`--explain` names the clause for which an effect did not apply."""

import pytest

from mtgasp.board import board_from_data, quick_board
from mtgasp.questions import orderings
from mtgasp.questions.settings import Settings

BOLT = "Lightning Bolt deals 3 to opp"


def near_misses(mine, action):
    answer = orderings.answer(quick_board(mine, "", [action]), Settings(explain=True))
    return [miss["reason"] for miss in answer["near_misses"]]


@pytest.mark.parametrize(
    ("mine", "action", "words"),
    [
        ("Torbran, Thane of Red Fell; Grizzly Bears", "Grizzly Bears deals 2 to opp", "is not red"),
        ("Gratuitous Violence", BOLT, "is not a creature"),
        ("Divine Presence", BOLT, "3 is not at least 4"),
        ("Divine Visitation", "create 1 Treasure", "none of the tokens is a creature"),
        ("Laboratory Maniac", "draw 1", "applies only while"),
        ("Worship", "Lightning Bolt deals 3 to me", "applies only while"),
    ],
)
def test_the_failed_clause_is_named(mine, action, words):
    (reason,) = near_misses(mine, action)
    assert words in reason


def test_an_effect_that_applies_in_some_order_is_no_near_miss():
    assert near_misses("Divine Presence; Furnace of Rath", BOLT) == []


def test_an_effect_on_another_kind_of_event_is_no_near_miss():
    assert near_misses("Parallel Lives", BOLT) == []


def test_an_event_that_is_never_reached_is_missed_by_nothing():
    """Prevented damage causes no loss of life."""
    bolt = "Lightning Bolt deals 3 to me"
    (reason,) = near_misses("Bloodletter of Aclazotz", bolt)
    assert "opponent" in reason
    assert near_misses("Bloodletter of Aclazotz; Glacial Chasm", bolt) == []


def test_the_first_draw_of_a_draw_step_is_not_the_extra_kind():
    players = {"Alice": {"battlefield": ["Teferi's Ageless Insight"]}, "Bob": {}}
    board = board_from_data({"step": "upkeep", "players": players, "actions": ["advance draw"]})
    (miss,) = orderings.answer(board, Settings(explain=True))["near_misses"]
    assert "the first draw" in miss["reason"]
