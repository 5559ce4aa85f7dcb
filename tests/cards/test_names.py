import pytest

from mtgasp.cards import Catalogue, compile_card
from mtgasp.cards.shelves import MemoryShelf
from tests.cards.inventions import invented, two_faced

LEGEND = "Legendary Creature — Human"
CARDS = [
    invented("Orsa, the Scrapcaller", type_line=LEGEND),
    invented("Vell, Tithe Keeper", type_line=LEGEND),
    invented("Vell the Unpaid", type_line=LEGEND),
    invented("Dûrn's Æther Kiln"),
    invented("Thaw", type_line="Instant"),
    invented("+3 Ladle"),
    two_faced(invented("Freeze", type_line="Instant"), invented("Thaw", type_line="Instant"), "split"),
    two_faced(invented("Meek Clerk"), invented("Ledger Fiend")),
]


@pytest.fixture(scope="module")
def catalogue():
    return Catalogue([MemoryShelf(map(compile_card, CARDS))])


@pytest.mark.parametrize(
    ("written", "name", "face"),
    [
        ("ORSA THE SCRAPCALLER", "Orsa, the Scrapcaller", 1),
        ("durn’s aether kiln", "Dûrn's Æther Kiln", 1),
        ("Durns Aether  Kiln", "Dûrn's Æther Kiln", 1),
        ("Freeze/Thaw", "Freeze // Thaw", 1),
        ("freeze", "Freeze // Thaw", 1),
        ("Thaw", "Thaw", 1),
        ("ledger fiend", "Meek Clerk // Ledger Fiend", 2),
        ("+3 ladle", "+3 Ladle", 1),
    ],
)
def test_a_name_is_found_however_it_is_written(catalogue, written, name, face):
    found = catalogue.find(written)
    assert (found.card.name, found.face, catalogue.is_short(written)) == (name, face, False)


def test_a_short_name_of_one_card_is_taken_and_reported(catalogue):
    assert catalogue.find("orsa").card.name == "Orsa, the Scrapcaller"
    assert catalogue.is_short("orsa")
    assert catalogue.find("orsa", short=False) is None


def test_a_short_name_of_two_cards_is_not_guessed(catalogue):
    assert catalogue.find("Vell") is None
    assert catalogue.suggest("Vell") == ["Vell the Unpaid", "Vell, Tithe Keeper"]


@pytest.mark.parametrize("written", ["Ledgr Fiend", "3 Ladle", "Meek", "", "\ud800", "//"])
def test_anything_else_is_not_found(catalogue, written):
    assert catalogue.find(written) is None


def test_a_misspelt_name_gets_a_suggestion(catalogue):
    assert catalogue.suggest("Ledgr Fiend") == ["Ledger Fiend"]
    assert catalogue.suggest("zzzzzz") == []


def test_added_cards_hide_those_of_the_same_name(catalogue):
    extended = catalogue.with_cards([compile_card(invented("thaw", type_line="Sorcery"))])
    assert extended.find("Thaw").card.faces[0].types == ["sorcery"]
    assert catalogue.find("thaw").card.faces[0].types == ["instant"]
