"""What an action states is used or refused."""

import pytest

import mtgasp
from mtgasp.board import board_from_data, quick_board
from mtgasp.core.errors import InputError
from mtgasp.questions import outcomes
from mtgasp.questions.settings import Settings


def answer(mine, theirs, actions):
    return outcomes.answer(quick_board(mine, theirs, actions.split("; ")), Settings())


@pytest.mark.parametrize(
    ("mine", "actions", "cause"),
    [
        ("", "cast Memnite choosing G", 'action 1: no choice in this action can be "G"'),
        ("", "cast Memnite choosing G and hold; resolve 1", 'action 1: no choice in this action can be "G"'),
        ("Tundra", "tap Tundra choosing R", 'no choice in this action can be "R"'),
        ("Memnite; Sol Ring", "cast Clone choosing Sol Ring", 'no choice in this action can be "Sol Ring"'),
        ("", "cast Meddling Mage choosing Shock and G", 'no choice in this action can be "G"'),
        ("", "cast Memnite x=2", "no cost in this action has an X"),
        ("Forest", "tap Forest x=2", "no cost in this action has an X"),
        ("", "cast Elvish Visionary targeting opp", "nothing in this action takes them"),
        ("", "cast Memnite and hold; sacrifice Memnite", "action 2: `sacrifice` takes only permanents"),
        ("Memnite", "exile Memnite; destroy Memnite", "`destroy` takes only permanents"),
        ("Tundra", "cast Shock targeting opp and hold; tap Tundra choosing R", "action 2: no choice in this action"),
        ("Memnite (id m)", "enter m", "`enter` takes only a card that is not on the battlefield"),
        ("Memnite", "discard Memnite", "`discard` takes only cards in a hand"),
    ],
)
def test_what_nothing_uses_is_refused(mine, actions, cause):
    with pytest.raises(InputError, match=cause):
        answer(mine, "", actions)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"cast": "Memnite", "with": "kicker"}, "no such optional or alternative cost"),
        ({"cast": "Memnite", "modes": 1}, "nothing in this action has modes"),
        ({"cast": "Season of Loss", "modes": [101]}, "each below 100"),
        ({"cast": "Memnite", "sacrificing": "Forest"}, "no cost in this action sacrifices"),
        ({"tap": "Forest", "tapping": "Hill Giant", "discarding": "Forest"}, "no cost in this action discards"),
        ({"cast": "Memnite", "copying": "Hill Giant"}, "nothing in this action enters as a copy"),
        ({"draw": 1, "trigger_targets": {"Hill Giant": "me"}}, "no ability of that source"),
        ({"repeat": 2, "actions": [{"draw": 1, "modes": 1}]}, "nothing in this action has modes"),
        ({"repeat": 2, "actions": []}, "needs some `actions`"),
    ],
)
def test_a_stated_choice_that_nothing_asks_for_is_refused(action, cause):
    board = {"players": {"me": {"battlefield": ["Forest", "Hill Giant"]}}, "actions": [action]}
    with pytest.raises(InputError, match=cause):
        outcomes.answer(board_from_data(board), Settings())


def test_a_token_that_unmodelled_text_might_have_made_is_no_typing_error():
    warren = {"name": "Odd Warren", "type_line": "Artifact", "oracle_text": "{T}: Conjure up a Squirrel from a hat."}
    board = {"cards": [warren], "players": {"me": {"battlefield": ["Odd Warren"]}, "opp": {}}}
    assert not mtgasp.outcomes(board | {"actions": ["activate Odd Warren", "destroy Squirrel"]})["complete"]


def test_a_first_target_with_no_second_is_neither_an_outcome_nor_a_refusal():
    found = answer("", "Memnite", "cast Searing Blaze")
    assert (len(found["outcomes"]), found["illegal"]) == (1, [])


def test_shields_against_different_sources_are_different_outcomes():
    found = answer("Circle of Protection: Red; Hill Giant", "Hill Giant", "activate Circle of Protection: Red")
    assert len(found["outcomes"]) == 2
