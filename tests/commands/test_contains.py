"""`outcomes --contains`: whether a given end state is a legal one."""

import json

import pytest

from tests.commands.running import BOLT, answer, run


@pytest.mark.parametrize(
    ("state", "difference"),
    [
        ("{players: {opp: {life: 10}}}", None),
        (
            "{players: {ME: {battlefield: [torbran, Furnace of Rath (untapped)], library: 60, pool: ''}}, stack: []}",
            None,
        ),
        ("{winner: null}", None),
        ("{players: {opp: {life: 11}}}", "opp.life is 10, not 11"),
        ("{players: {me: {battlefield: [Torbran]}}}", "me.battlefield has 1 Furnace of Rath, not 0"),
        ("{players: {me: {battlefield: [Torbran (tapped), Furnace of Rath]}}}", "with tapped: true"),
        ("{winner: me}", "winner is none, not me"),
    ],
)
def test_contains(state, difference):
    result = run("outcomes", *BOLT, "--contains", state)
    assert result.exit_code == (1 if difference else 0)
    assert (difference or "Yes") in result.stdout


def test_an_outcome_contains_itself_and_no_other(tmp_path):
    path = tmp_path / "state.json"
    for number, outcome in enumerate(answer("outcomes", *BOLT)["outcomes"], 1):
        path.write_text(json.dumps(outcome))
        assert answer("outcomes", *BOLT, "--contains", path)["matching"] == [number]


@pytest.mark.parametrize("state", ["{players: {bob: {life: 1}}}", "{players: {me: {lif: 1}}}", "{players: {}}"])
def test_a_state_that_cannot_be_compared_is_refused(state):
    assert run("outcomes", *BOLT, "--contains", state).exit_code == 2
