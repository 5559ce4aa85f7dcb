"""Decklists, as each program writes them."""

from pathlib import Path

import pytest

from mtgasp import InputError
from mtgasp.decks.decklist import parse_decklist
from mtgasp.reading.files import read_text

SHARED = Path(__file__).parents[3] / "shared" / "data" / "decks"
MAIN = {"Forest": 4, "Fire // Ice": 1}
FORMATS = {
    "arena": "About\nName Mine\n\nDeck\n4 Forest (XLN) 277\n1 Fire // Ice (MH2) 290\n\nSideboard\n2 Duress (M19) 94\n",
    "blank line": "4 Forest\n1 Fire/Ice\n\n2 Duress\n",
    "moxfield": "4 Forest (LTR) 5 *F* #!Land\n1 Fire / Ice (MH2) 290 #Burn\n\nSIDEBOARD:\n2 Duress (M19) 94\n",
    "archidekt": "4x Forest (ltr) 5 [Land]\n2x Duress (m19) 9 [Maybeboard{noDeck},Discard]\n1x Fire // Ice [A]",
    "forge": "[metadata]\nName=Island\n[Main]\n4 Forest|ECL|2\n1 Fire // Ice+|MH2\n[Sideboard]\n2 Duress|M19|1\n",
    "xmage": "NAME:A\n4 [M3C:3] Forest\n1 [MH2:290] Fire // Ice\nSB: 2 [M19:94] Duress\nLAYOUT MAIN:(1,1)|([M3C:3])",
    "typed": "// my deck\nLands (4)\n- forest x3\nforest\n\nInstants:\nfire\n\n# Sideboard\n2x duress\n",
    "cockatrice": '<?xml version="1.0" encoding="UTF-16"?>\n<cockatrice_deck><zone name="main"><card number="4" '
    'name="Forest"/><card number="1" name="Fire // Ice"/></zone><zone name="side"><card number="2" name="Duress"/>'
    '</zone><zone name="tokens"><card number="1" name="Goblin"/></zone></cockatrice_deck>',
    "mtgo": '<Deck><Cards Quantity="4" Sideboard="false" Name="Forest"/><Cards Quantity="1" Name="Fire/Ice"/>'
    '<Cards Sideboard="true" Quantity="2" Name="Duress"/></Deck>',
    "spreadsheet": 'Mine\n\nCount,Name,Set,Board\n4,Forest,m19,main\n1,"Fire // Ice",mh2,main\n2,Duress,,side\n',
}


@pytest.mark.parametrize("name", FORMATS)
def test_each_format_gives_the_same_deck(name):
    deck = parse_decklist(FORMATS[name])
    assert (deck.main, deck.sideboard, deck.unknown) == (MAIN, {"Duress": 2}, [])


@pytest.mark.parametrize(
    "text",
    [
        "Commander\n1 Isamaru, Hound of Konda\n\n99 Plains",
        "1x Isamaru, Hound of Konda (chk) 19 [Commander{top}]\n99x Plains",
        "99 Plains\nSB: 1 Isamaru, Hound of Konda",
        "99 Plains\n\n1 Isamaru, Hound of Konda",
    ],
)
def test_a_commander_is_part_of_the_deck(text):
    deck = parse_decklist(text)
    assert (deck.commanders, deck.main.total(), deck.sideboard) == (["Isamaru, Hound of Konda"], 100, {})


def test_blank_lines_between_groups_are_no_sideboard():
    assert parse_decklist("20 Forest\n\n4 Shock\n\n4 Duress").main.total() == 28
    assert parse_decklist("20 Forest\n\n20 Island").main.total() == 40


def test_an_unknown_row_is_kept_with_its_line_and_a_suggestion():
    deck = parse_decklist("4 Forest\n4 Lightnig Bolt", "d.txt")
    assert [str(error) for error in deck.unknown] == [
        'd.txt:2: unknown card "Lightnig Bolt"; did you mean "Lightning Bolt"?'
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no cards"),
        ("<Deck>\n<Cards", "d:2: not valid XML"),
        ('<!DOCTYPE d [<!ENTITY a "b">]><Deck/>', "entities"),
        ('<Deck>\n<Cards Quantity="x" Name="Forest"/></Deck>', "d:2: expected a whole number"),
    ],
)
def test_a_bad_decklist_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        parse_decklist(text, "d")


@pytest.mark.skipif(not SHARED.is_dir(), reason="needs the shared decklists")
def test_every_row_of_the_real_decklists_names_a_card():
    for path in sorted(SHARED.iterdir()):
        assert parse_decklist(read_text(path), path.name).unknown == []
