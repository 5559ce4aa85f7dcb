"""What only saves work must never change an answer. MTGASP_REFERENCE_SAMPLE=N takes N times as many cases."""

import json
import os
import random
import re

import pytest
from click.testing import CliRunner

import mtgasp
from mtgasp.app.cli.group import main
from mtgasp.app.cli.requests import Request
from mtgasp.reading.nodes import from_data
from mtgasp.solver import Rulebook, load_rulebook
from mtgasp.solver.flow import word
from tests.solver.parsed import written_rules
from tests.test_cases import CASES, LENGTHY

SCALE = int(os.environ.get("MTGASP_REFERENCE_SAMPLE", "1"))
ONE_WAY = {"choices", "order"}  # these tell one of the ways to an outcome, and either mode may find another first


def sample(size, seed, without=()):
    """Draw from the cases with small numbers: the others are there to show what only the shortcuts can reach.

    Each name has its own lot, so that a new case displaces at most one.
    """
    small = [name for name, case in CASES.items() if name not in LENGTHY and is_small(case.get("board"))]
    small = [name for name in small if not any(word in json.dumps(CASES[name].get("board")) for word in without)]
    return sorted(small, key=lambda name: random.Random(f"{seed} {name}").random())[: size * SCALE]


def is_small(board):
    text = json.dumps(board)
    counts = re.findall(r'(?:"(?:count|create|repeat)": "?|"(?=\d+ ))(\d+)', text)
    return len(text) < 500 and sum(map(int, counts)) <= 6


def substance(value):
    if isinstance(value, dict):
        return {key: substance(inner) for key, inner in value.items() if key not in ONE_WAY}
    return [substance(inner) for inner in value] if isinstance(value, list) else value


def answer(name, **more):
    return substance(Request(from_data(CASES[name] | more), {}).answer())


@pytest.mark.parametrize("name", sample(5, "whole", without=("library", "exile")))  # those take minutes unsliced
def test_the_reference_mode_agrees(name):
    assert answer(name, reference=True) == answer(name)


@pytest.mark.parametrize("name", sample(60, "sliced"))
def test_the_shortcuts_change_nothing(name, monkeypatch):
    """Slicing stays, which makes room for many more cases."""
    expected = answer(name)
    bare = Rulebook(load_rulebook().sources, shortcuts=False)
    monkeypatch.setattr("mtgasp.questions.play.load_rulebook", lambda *_: bare)
    assert answer(name) == expected


def test_no_rule_needs_what_only_a_shortcut_derives():
    law = written_rules(load_rulebook(reference=True).sources)
    saved = {word(atom) for found in written_rules() for atom in found.rule.heads}
    saved -= {word(atom) for found in law for atom in found.rule.heads}
    assert "merged_into/3" in saved
    assert [str(found) for found in law if saved & set(map(word, found.rule.needs))] == []


def test_the_reference_mode_makes_each_token_of_a_crowd():
    board = {"players": {"A": {}, "B": {}}, "actions": [{"create": 70, "token": "Treasure"}]}
    assert mtgasp.outcomes(board, reference=True) == mtgasp.outcomes(board)
    with pytest.raises(mtgasp.LimitError, match="--max-objects"):
        mtgasp.outcomes(board, reference=True, limits=mtgasp.Limits(objects=60))


def test_a_permanent_is_named_in_either_mode():
    board = mtgasp.quick_board("Forest; Island")
    expected = mtgasp.could_produce(board, reference="Island")
    assert [entry["types"] for entry in expected["permanents"]] == [["U"]]
    assert mtgasp.could_produce(board, "Island", reference=True) == expected
    run = CliRunner().invoke(main, ["could-produce", "Island", "--mine", "Forest; Island", "--reference", "--json"])
    assert json.loads(run.stdout) == expected
