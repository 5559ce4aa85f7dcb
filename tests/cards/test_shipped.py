"""The catalogue inside the package."""

from mtgasp.cards.shelves import SHIPPED, FileShelf
from mtgasp.cards.sources.building import staleness


def test_it_holds_every_paper_card_in_a_few_megabytes():
    assert len(FileShelf(SHIPPED).names(faces=False)) == 31_341
    assert SHIPPED.stat().st_size < 5_000_000


def test_it_holds_facts_only():
    shelf = FileShelf(SHIPPED)
    assert shelf.card("Llanowar Elves").faces[0].oracle_text == ""
    assert all(record.keys() == {"card"} for _, record in shelf.archive.records())


def test_it_is_what_the_compiler_and_the_encodings_would_give_now():
    assert staleness(SHIPPED) is None
