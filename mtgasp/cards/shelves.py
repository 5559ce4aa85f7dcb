"""The places that a catalogue's cards come from."""

from __future__ import annotations

import gzip
import json
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from mtgasp.cards.archive import Archive, Meaning, archive_contents, index_names, write_archive
from mtgasp.cards.compiler import compile_card
from mtgasp.cards.model import Card
from mtgasp.cards.scryfall import essentials, read_card


class Shelf(Protocol):
    """Some cards, with an index of their names."""

    date: str

    def meanings(self, key: str) -> list[Meaning]: ...

    def card(self, name: str) -> Card: ...

    def names(self, faces: bool) -> list[str]: ...


class MemoryShelf:
    """Cards that are already compiled, such as a board's own."""

    date = ""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = {card.name: card for card in cards}
        self._index = index_names(self._cards.values())

    def meanings(self, key: str) -> list[Meaning]:
        return self._index.get(key, [])

    def card(self, name: str) -> Card:
        return self._cards[name]

    def names(self, faces: bool) -> list[str]:
        return [*self._cards, *(face.name for card in self._cards.values() for face in card.faces if faces)]


class FileShelf:
    """The cards of a catalogue file."""

    def __init__(self, path: Path) -> None:
        self.archive = Archive(path)
        self.date = str(self.archive.about["date"])
        self._cards: dict[str, Card] = {}

    def meanings(self, key: str) -> list[Meaning]:
        return self.archive.meanings(key)

    def card(self, name: str) -> Card:
        if name not in self._cards:
            self._cards[name] = compile_card(self.archive.record(name)["source"])
        return self._cards[name]

    def names(self, faces: bool) -> list[str]:
        names = self.archive.names()
        return names["cards"] + (names["faces"] if faces else [])


def source_shelf(source: Path) -> FileShelf:
    """Return the cards of a card file, each compiled when it is asked for. The index is kept in the cache folder."""
    from platformdirs import user_cache_path

    status = source.stat()
    stamp = zlib.crc32(f"{source.resolve()} {status.st_size} {status.st_mtime_ns}".encode())
    path = user_cache_path("mtgasp") / f"source-{stamp:08x}.zip"
    if not path.exists():
        with gzip.open(source, "rt", encoding="utf-8") as rows:
            cards = [card for card in map(json.loads, rows) if not card.get("x_flag")]
        entries = [(read_card(card), {"source": essentials(card)}) for card in cards]
        write_archive(path, archive_contents({"date": "2026-06-09"}, entries))
    return FileShelf(path)
