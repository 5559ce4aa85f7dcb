"""On seeded random boards of up to six effects, `orderings` gives the brute force's outcomes and counts."""

import random
from collections import Counter

import pytest

from mtgasp.board import board_from_data
from mtgasp.questions import orderings
from mtgasp.questions.settings import Settings
from tests.replacement.brute_force import DAMAGE, KINDS, LIFE, TOKENS, sequences

SEEDS = range(12)
LIFE_TOTAL = 10_000
SPELL = {"name": "Test Spark", "mana_cost": "{R}", "type_line": "Instant", "oracle_text": ""}


def counted(pool, effects, action, observe):
    cards = [
        {"name": f"Test Relic {'I' * number}", "mana_cost": "{1}", "type_line": "Artifact", "oracle_text": effect.text}
        for number, effect in enumerate(pool, 1)
    ]
    battlefield = [cards[pool.index(effect)]["name"] for effect in effects]
    players = {"Alice": {"battlefield": battlefield}, "Bob": {"life": LIFE_TOTAL}}
    board = board_from_data({"players": players, "cards": [*cards, SPELL], "actions": [action]})
    answer = orderings.answer(board, Settings())
    assert answer["complete"], answer["unmodelled"]
    counts = Counter()
    for outcome in answer["outcomes"]:
        counts[observe(outcome["board"]["players"])] += outcome["count"]
    return counts


def drawn(seed, pool):
    chance = random.Random(seed)
    return chance, chance.choices(pool, k=1 + seed % 6)


@pytest.mark.parametrize("seed", SEEDS)
def test_damage(seed):
    chance, effects = drawn(seed, DAMAGE)
    amount = chance.randint(1, 7)
    action = {"damage": amount, "source": SPELL["name"], "to": "Bob"}
    found = counted(DAMAGE, effects, action, lambda players: LIFE_TOTAL - players["Bob"]["life"])
    assert found == sequences(amount, effects, lambda n: n == 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_life(seed):
    chance, effects = drawn(seed, LIFE)
    amount = chance.randint(1, 4)
    found = counted(LIFE, effects, {"gain": amount, "to": "Bob"}, lambda players: players["Bob"]["life"] - LIFE_TOTAL)
    assert found == sequences(amount, effects, lambda n: n == 0)


def tokens_made(players):
    battlefield = players["Alice"]["battlefield"]
    return tuple(sum(entry["count"] for entry in battlefield if entry["card"] == kind) for kind in KINDS)


@pytest.mark.parametrize("seed", SEEDS)
def test_tokens(seed):
    chance, effects = drawn(seed, TOKENS)
    amount, kind = chance.randint(1, 2), chance.choice(["Treasure", "Food", "Soldier"])
    action = {"create": amount, "token": "1/1 white Soldier creature" if kind == "Soldier" else kind}
    event = tuple(amount * (each == kind) for each in KINDS)
    assert counted(TOKENS, effects, action, tokens_made) == sequences(event, effects, lambda _: False)
