"""What an answer says about zone changes, beyond its boards: who chooses, the rules cited, and why it is declined."""

from pathlib import Path

import pytest

import mtgasp
from tests.cases import load

FOLDER = Path(__file__).parent
OTHER_SUBJECTS = ("117", "405", "5", "601", "602", "603", "608.1", "608.2b", "616")


def cases(file):
    return pytest.mark.parametrize("case", load(FOLDER / file), ids=lambda case: case["name"])


def account(outcome):
    steps = [step for step in outcome["steps"] if not step["rule"].startswith(OTHER_SUBJECTS)]
    return sorted(" ".join(filter(None, (step["rule"], step["player"], step["text"]))) for step in steps)


@cases("accounts.yaml")
def test_each_outcome_tells_its_choices_and_rules(case):
    answer = mtgasp.outcomes(case["board"], explain=True)
    assert answer["complete"]
    assert sorted(map(account, answer["outcomes"])) == sorted(map(sorted, case["told"]))


@pytest.mark.parametrize(
    ("mine", "theirs", "action"),
    [
        ("Grizzly Bears (commander, owner opp)", "", "return Grizzly Bears to hand"),
        ("", "Exquisite Archangel; Lich's Mirror", "opp loses 20 life"),
    ],
    ids=["the owner of a commander", "the player who would lose"],
)
def test_a_replacement_is_decided_by_the_player_that_the_rules_name(mine, theirs, action):
    outcomes = mtgasp.outcomes(mtgasp.quick_board(mine, theirs, [action]))["outcomes"]
    assert len(outcomes) > 1
    assert {outcome["choices"][0]["player"] for outcome in outcomes} == {"opp"}


@cases("declined.yaml")
def test_what_cannot_be_known_is_declined(case):
    if "limit" in case:
        with pytest.raises(mtgasp.LimitError, match=case["limit"]):
            mtgasp.outcomes(case["board"])
    else:
        answer = mtgasp.outcomes(case["board"])
        assert not answer["complete"]
        assert case["gap"] in str(answer["unmodelled"])
