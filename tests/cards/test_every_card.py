"""Each card of the catalogue, alone on a board, grounds without a crash or a clingo message."""

from functools import cache

import pytest

import mtgasp
from mtgasp.cards import open_catalogue
from mtgasp.cards.describe import sentence
from mtgasp.errors import MtgaspError

PARTS = 200
PERMANENT_TYPES = {"artifact", "battle", "creature", "enchantment", "land", "planeswalker"}


@cache
def names():
    return open_catalogue().names()


def faults(name):
    card = open_catalogue().find(name).card
    assert all(sentence(ability) for face in card.faces for line in face.lines for ability in line.abilities)
    zone = "battlefield" if PERMANENT_TYPES & {*card.faces[0].types} else "hand"
    try:
        mtgasp.taps({"players": {"me": {zone: [{"card": name}]}, "opp": {}}})
        mtgasp.could_produce({"players": {"me": {zone: [{"card": name}]}, "opp": {}}})
    except MtgaspError as error:
        return [f"{name}: {error}"]
    return []


def test_a_few_cards():
    assert [fault for name in names()[::1500] for fault in faults(name)] == []


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_every_card(part):
    assert [fault for name in names()[part::PARTS] for fault in faults(name)] == []
