"""The places that a catalogue's cards come from."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

from mtgasp.cards.archive import Archive, Meaning, archive_contents, index_names, packed
from mtgasp.cards.compiler import compile_card
from mtgasp.cards.model import Card
from mtgasp.cards.names import PAPER
from mtgasp.cards.records import compiler_stamp, read_compiled
from mtgasp.cards.scryfall import read_card
from mtgasp.core.cache import cached_with_bulk, mapped, stamps
from mtgasp.core.editions import CARDS_EDITION
from mtgasp.core.errors import InputError

LISTING = Path(__file__).with_name("catalogue.txt")


class Shelf(Protocol):
    """Some cards, with an index of their names."""

    date: str

    def meanings(self, key: str) -> list[Meaning]: ...

    def rank(self, name: str) -> tuple[int, int]:
        """Return a card's standing, and a number that is the lower the newer its text is."""

    def card(self, name: str) -> Card: ...

    def cards(self) -> Iterator[Card]: ...

    def names(self, faces: bool) -> list[str]: ...

    def has_text(self, words: str) -> bool: ...


class MemoryShelf:
    """Cards that are already compiled, such as a board's own."""

    date = ""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = {card.name: card for card in cards}
        self._index = index_names(self._cards.values())

    def meanings(self, key: str) -> list[Meaning]:
        return self._index.get(key, [])

    def rank(self, name: str) -> tuple[int, int]:
        return PAPER, -sys.maxsize

    def card(self, name: str) -> Card:
        return self._cards[name]

    def cards(self) -> Iterator[Card]:
        return iter(self._cards.values())

    def names(self, faces: bool) -> list[str]:
        return [*self._cards, *(face.name for card in self._cards.values() for face in card.faces if faces)]

    def has_text(self, words: str) -> bool:
        return any(words in face.oracle_text.lower() for card in self._cards.values() for face in card.faces)


class FileShelf:
    """The cards of a catalogue file. Those with a source are compiled anew if the compiler has changed."""

    def __init__(self, path: Path, data: bytes | memoryview | None = None) -> None:
        self.archive = Archive(path, data)
        self.date = str(self.archive.about["date"])
        self._is_mixed = bool(self.archive.about.get("mixed"))  # its cards have dates and standings of their own
        self._cards: dict[str, Card] = {}

    @cached_property
    def is_current(self) -> bool:
        return "compiler" in self.archive.about and self.archive.about["compiler"] == compiler_stamp()

    def meanings(self, key: str) -> list[Meaning]:
        return self.archive.meanings(key)

    def rank(self, name: str) -> tuple[int, int]:
        record = self.archive.record(name) if self._is_mixed else {}
        return record.get("standing", PAPER), -int(record.get("date", self.date).replace("-", "") or 0)

    def card(self, name: str) -> Card:
        if name not in self._cards:
            record = self.archive.record(name)
            self._cards[name] = self._stored(name, record) or compile_card(record["source"])
        return self._cards[name]

    def cards(self) -> Iterator[Card]:
        from mtgasp.cards.sources.compiling import compile_cards

        sources = []
        for name, record in self.archive.records():
            if card := self._stored(name, record):
                yield card
            else:
                sources.append(record["source"])
        yield from compile_cards(sources)

    def names(self, faces: bool) -> list[str]:
        names = self.archive.names()
        return names["cards"] + (names["faces"] if faces else [])

    def has_text(self, words: str) -> bool:
        members = self.archive.contents() if self.archive.path == imported_path() else {}
        return any(words in data.decode().lower() for name, data in members.items() if name.startswith("card/"))

    def _stored(self, name: str, record: dict[str, Any]) -> Card | None:
        if "source" not in record:
            return read_compiled(name, record["card"], [])
        if not self.is_current:
            return None
        return read_compiled(name, record["card"], [face.oracle_text for face in read_card(record["source"]).faces])


def imported_path() -> Path:
    """Return where imported cards are kept: in `MTGASP_DATA_DIR`, or else the user's data folder."""
    from platformdirs import user_data_path

    return Path(os.environ.get("MTGASP_DATA_DIR") or user_data_path("mtgasp")) / "imported-cards.zip"


def shipped_shelf() -> FileShelf:
    """Return the shipped cards. A wheel holds them packed; a checkout's listing is packed into the cache."""
    if not LISTING.exists():
        return FileShelf(packed_cards := LISTING.with_suffix(".zip"), mapped(packed_cards))

    def build() -> bytes:
        from mtgasp.cards.listing import pack_listing

        return pack_listing(LISTING.read_text("utf-8"))

    return _cached_shelf(LISTING, build)


def source_shelf(source: Path) -> FileShelf:
    """Return the cards of a card file, each compiled when it is asked for. The index is kept in the cache."""

    def build() -> bytes:
        from mtgasp.cards.sources.files import read_card_file

        cards = read_card_file(source, paper_only=True).cards.values()
        return packed(archive_contents({"date": CARDS_EDITION}, [(read_card(c), {"source": c}) for c in cards]))

    try:
        return _cached_shelf(source, build)
    except OSError as error:
        raise InputError(f"cannot read MTGASP_SOURCE_CARDS: {error.strerror}", str(source)) from None


def _cached_shelf(path: Path, build: Callable[[], bytes]) -> FileShelf:
    return FileShelf(path, cached_with_bulk("cards", stamps([path.resolve()]), lambda: (None, build()))[1])
