"""Written entries are well typed, current, and each has a case."""

import json
from pathlib import Path

import pytest

from mtgasp.cards.compiler import compile_card
from mtgasp.cards.grammar import written
from mtgasp.cards.grammar.lines import entry_keys
from mtgasp.cards.scryfall import read_card
from mtgasp.cards.vocabulary import vocabulary
from tests.cards.entry_keys import keys_of
from tests.cases import FOLDER, load

SOURCE = Path(__file__).parents[3] / "shared" / "data" / "oracle-cards.jsonl.gz"
ENTRIES = written.entries()
DRAW = ("triggered", ("enters", "self"), "always", ("draw", "you", 1))


def test_every_entry_is_well_typed():
    faults = {entry.card: vocabulary().idle_words(entry.abilities, numbers=["x"]) for entry in ENTRIES}
    assert not {card: fault for card, fault in faults.items() if fault}


def test_what_changes_its_own_entering_is_marked_as_working_then():
    statics = [(entry.card, ability[2]) for entry in ENTRIES for ability in entry.abilities if ability[0] == "static"]
    assert not [card for card, static in statics if static[:2] == ("replace", ("enters", "self"))]


def test_no_two_entries_share_a_key():
    assert len({entry.key for entry in ENTRIES}) == len(ENTRIES)


def test_every_entry_has_a_case():
    cases = [case for path in FOLDER.rglob("*.yaml") for case in load(path)]
    boards = json.dumps([(case.get("board"), case.get("args")) for case in cases], ensure_ascii=False)
    named = (json.dumps(entry.card, ensure_ascii=False)[1:-1] for entry in ENTRIES)
    assert not [card for card in named if not any(face in boards for face in card.split(" // "))]


@pytest.mark.skipif(not SOURCE.exists(), reason="needs the card data")
def test_no_entry_is_retired():
    keys = keys_of(SOURCE, {entry.card for entry in ENTRIES})
    assert not [entry.card for entry in ENTRIES if entry.key not in keys[entry.card].values()]


def invented(text, name="Odd Idol", type_line="Artifact"):
    return {"name": name, "type_line": type_line, "oracle_text": text}


@pytest.fixture
def write(monkeypatch):
    def add(ability):
        key = entry_keys(read_card(invented("Odd Idol hums a tune.")).faces[0])["1"]
        monkeypatch.setattr(written, "_by_key", lambda: {key: (ability,)})

    return add


@pytest.mark.parametrize(
    ("card", "modelled"),
    [
        (invented("Odd Idol hums a tune."), True),
        (invented("Chorus — This artifact hums a tune. (Softly.)", name="Even Idol"), True),
        (invented("Odd Idol hums two tunes."), False),
        (invented("Odd Idol hums a tune.", type_line="Sorcery"), False),
    ],
)
def test_an_entry_serves_only_its_own_words(write, card, modelled):
    write(DRAW)
    [line] = compile_card(card).faces[0].lines
    assert (line.modelled, line.abilities == (DRAW,)) == (modelled, modelled)


def test_an_ill_typed_entry_is_not_modelled(write):
    write((*DRAW[:3], ("draw", "self", 1)))
    assert not compile_card(invented("Odd Idol hums a tune.")).modelled
