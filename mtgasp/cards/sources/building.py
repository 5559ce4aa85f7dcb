"""Building the shipped catalogue, which holds facts only, and noticing when it is stale."""

from __future__ import annotations

from pathlib import Path

from mtgasp.cards.archive import Archive, archive_contents
from mtgasp.cards.records import compiler_stamp, write_card
from mtgasp.cards.shelves import FileShelf
from mtgasp.cards.sources.compiling import compile_cards
from mtgasp.cards.sources.files import read_card_file
from mtgasp.cards.sources.progress import Progress, silent
from mtgasp.cards.vocabulary import vocabulary
from mtgasp.errors import InputError


def shipped_contents(source: Path, date: str, progress: Progress = silent, jobs: int | None = None) -> dict[str, bytes]:
    """Compile the paper cards of a card file."""
    found = read_card_file(source, paper_only=True, progress=progress)
    if found.unreadable:
        raise InputError(found.unreadable[0], str(source))
    cards = compile_cards(list(found.cards.values()), progress, jobs)
    entries = [(card, {"card": write_card(card)}) for card in cards]
    return archive_contents({"date": date, "compiler": compiler_stamp()}, entries)


def staleness(path: Path, rebuilt: dict[str, bytes] | None = None) -> str | None:
    """Say why a catalogue is out of date, if it is.

    With `rebuilt`, compare the cards themselves. Without, check that the compiler's source is the same, and that the
    encodings still act on just the words that they did.
    """
    if rebuilt is not None:
        stored = Archive(path).contents()
        same = all(stored.get(member) == data for member, data in rebuilt.items() if member != "about.json")
        return None if same else "its cards differ from a fresh build"
    shelf = FileShelf(path)
    if shelf.archive.about.get("compiler") != compiler_stamp():
        return "the compiler has changed"
    words = vocabulary()
    for card in shelf.cards():
        for line in (line for face in card.faces for line in face.lines):
            if line.modelled and (idle := words.idle_words(line.abilities)):
                return f"the encodings no longer act on {idle[0]}, which {card.name} needs"
            if line.idle_words and all(map(words.knows, line.idle_words)):
                return f"the encodings now act on {line.idle_words[0]}, which {card.name} needs"
    return None
