"""The Python API gives what the commands print."""

import json

import jsonschema
import pytest

import mtgasp
from tests.commands.running import BOLT, answer, run


@pytest.mark.parametrize(
    ("command", "arguments", "mine", "actions"),
    [
        ("could-produce", ["Forest"], "Forest; Contamination", []),
        ("taps", [], "Llanowar Elves (new); Forest", []),
        ("mana", [], "Forest; Sol Ring", []),
        ("pay", ["2G"], "Forest; Sol Ring", []),
        ("orderings", [], BOLT[2], BOLT[:1]),
        ("outcomes", [], "Torbran; Treasure", ["cast Shock"]),
    ],
)
def test_the_api_and_the_schema_agree_with_the_command(command, arguments, mine, actions):
    printed = answer(command, *arguments, *actions, "--mine", mine)
    ask = getattr(mtgasp, command.replace("-", "_"))
    assert ask(mtgasp.quick_board(mine, actions=actions), *arguments) == printed
    jsonschema.validate(printed, json.loads(run("schema", command).stdout))


def test_the_api_explains_a_price_as_the_command_does():
    mine = "Forest; Thalia, Guardian of Thraben"
    found = mtgasp.pay(mtgasp.quick_board(mine), "Llanowar Elves", explain=True)
    assert found["costs"][0]["near_misses"] == ["Thalia, Guardian of Thraben"]
    assert found == answer("pay", "Llanowar Elves", "--mine", mine, "--explain")


def test_one_question_leaves_no_trace_in_the_next():
    board = mtgasp.quick_board("Krenko, Mob Boss")
    before = mtgasp.taps(board)
    assert mtgasp.taps(board, "Krenko")["notes"]
    assert mtgasp.taps(board) == before


def test_every_public_name_exists():
    assert all(getattr(mtgasp, name) for name in mtgasp.__all__)
