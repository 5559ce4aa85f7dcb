"""Repetitions that never end, that do, and that a player may keep up (CR 104.4b)."""

import pytest

from mtgasp.board import board_from_data
from mtgasp.questions import outcomes
from mtgasp.questions.settings import Settings


def invented(*texts, actions):
    cards = [{"name": f"Engine {n}", "type_line": "Enchantment", "oracle_text": text} for n, text in enumerate(texts)]
    players = {"me": {"battlefield": [card["name"] for card in cards]}, "opp": {}}
    return outcomes.answer(board_from_data({"players": players, "cards": cards, "actions": actions}), Settings())


@pytest.mark.parametrize(
    ("texts", "action"),
    [
        (["Whenever you gain life, you gain 1 life."], "gain 1"),
        (["Whenever you gain life, you lose 1 life.", "Whenever you lose life, you gain 1 life."], "gain 1"),
        (["Whenever a creature you control enters, create a 1/1 red Imp creature token."], "enter Grizzly Bears"),
    ],
)
def test_a_mandatory_loop_is_a_draw(texts, action):
    answer = invented(*texts, actions=[action])
    (outcome,) = answer["outcomes"]
    assert answer["complete"] and outcome["loop"]["rule"] == "104.4b"
    assert not any(player["in_game"] for player in outcome["board"]["players"].values())


def test_a_repetition_that_uses_something_up_is_played_to_its_end():
    texts = ["Whenever you gain life, each opponent loses 1 life.", "Whenever an opponent loses life, you gain 1 life."]
    (outcome,) = invented(*texts, actions=["gain 1"])["outcomes"]
    assert outcome["board"]["winner"] == "me" and "loop" not in outcome


def test_an_optional_loop_that_grows_is_cut_and_says_so():
    answer = invented("Whenever you gain life, you may gain 1 life.", actions=["gain 1"])
    lives = sorted(outcome["board"]["players"]["me"]["life"] for outcome in answer["outcomes"])
    assert lives[:3] == [21, 22, 23] and not answer["complete"]
