"""Rule 613.8 against a plain simulation, on random effects that change land types."""

import random

import pytest

from mtgasp.board import board_from_data
from mtgasp.machine import Engine

TYPES = ["Island", "Swamp", "Mountain", "Forest"]


def reach(effect, lands):
    return {index for index, types in enumerate(lands) if effect[0] in types}


def apply(effect, lands):
    _, new, keeps = effect
    return [
        (types if keeps else set()) | {new} if index in reach(effect, lands) else types
        for index, types in enumerate(lands)
    ]


def next_effect(effects, lands):
    numbers = range(len(effects))
    edges = {
        (a, b) for a in numbers for b in numbers
        if a != b and reach(effects[a], lands) != reach(effects[a], apply(effects[b], lands))
    }  # fmt: skip
    paths = set(edges)
    for middle in numbers:
        paths |= {(a, b) for a in numbers for b in numbers if (a, middle) in paths and (middle, b) in paths}
    return next(a for a in numbers if all((b, a) in paths for b in numbers if (a, b) in edges))


def simulate(effects, lands):
    effects = list(effects)
    while effects:
        lands = apply(effects.pop(next_effect(effects, lands)), lands)
    return lands


@pytest.mark.parametrize("seed", range(30))
def test_the_layers_agree_with_a_simulation(seed):
    rng = random.Random(seed)
    effects = [(*rng.sample(TYPES, 2), rng.random() < 0.4) for _ in range(rng.randint(3, 6))]
    compare(effects, rng.sample(TYPES, rng.randint(2, 4)))


@pytest.mark.parametrize(
    "changes",
    ["IS SM MI", "MI SM IS", "IS SM MF FI", "MF SM IS", "IF IS SM MI", "FM SF IS SI"],
    ids=["loop", "loop backwards", "long loop", "chain", "behind a loop", "chain to a loop"],
)
def test_loops_and_chains_of_dependencies(changes):
    names = {name[0]: name for name in TYPES}
    compare([(names[old], names[new], False) for old, new in changes.split()], TYPES)


def compare(effects, lands):
    cards = [
        {
            "name": f"Tide {'ABCDEF'[number]}",
            "type_line": "Enchantment",
            "oracle_text": f"All {old}s are {new}s{' in addition to their other types' * keeps}.",
        }
        for number, (old, new, keeps) in enumerate(effects)
    ]
    board = board_from_data(
        {"players": {"Alice": {"battlefield": lands + [card["name"] for card in cards]}}, "cards": cards}
    )
    atoms = Engine(board.definitions).characteristics(board.state)
    objects = {name.value: thing for thing, name in atoms["name"]}
    found = [{subtype.value for thing, subtype in atoms["subtype"] if thing == objects[land]} for land in lands]
    assert found == simulate(effects, [{land} for land in lands])
