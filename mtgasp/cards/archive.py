"""The file format of a catalogue: a zip of small buckets of JSON lines, so that one card is read in a millisecond.

`about.json` holds the format version, the date of the cards and the compiler's fingerprint; `names.json` every name.
Each other member is a bucket of `key<TAB>JSON` lines: under `card/` by a card's name, under `name/` by a `name_key`.
An imported card's record also has its `source`, and may have its own `date`, its `standing` and its `other_names`.
"""

from __future__ import annotations

import io
import json
import os
import time
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from mtgasp.cards.model import Card
from mtgasp.cards.names import PRINTED, name_key, spellings
from mtgasp.core.errors import InputError

FORMAT = 1
_ABANDONED_SECONDS = 600
_BUCKETS = {"card": 256, "name": 64}
Meaning = tuple[int, str, int]
"""(way, card name, face): one thing that a name can mean."""


class _InMemory(io.RawIOBase):
    """Like `BytesIO`, without copying the bytes."""

    def __init__(self, data: bytes | memoryview) -> None:
        self._data, self._place = data, 0

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._place = max(0, offset + (0, self._place, len(self._data))[whence])
        return self._place

    def read(self, size: int | None = -1) -> bytes:
        data = self._data[self._place :] if size is None or size < 0 else self._data[self._place : self._place + size]
        self._place += len(data)
        return bytes(data)


class Archive:
    """A catalogue, open for reading. Without `data` the file is read whole, so replacing it never disturbs a reader."""

    def __init__(self, path: Path, data: bytes | memoryview | None = None) -> None:
        self.path = path
        try:
            self._zip = zipfile.ZipFile(_InMemory(data or path.read_bytes()))
        except (OSError, zipfile.BadZipFile, NotImplementedError) as error:
            raise self._damaged(error) from None
        self._read_bucket = cache(self._read)
        self.about: dict[str, Any] = json.loads(self._read("about.json"))
        if self.about["format"] > FORMAT:
            raise InputError("this catalogue is from a later release: upgrade, or run `mtgasp cards reset`", str(path))

    def names(self) -> dict[str, list[str]]:
        """Return the names of whole cards under `cards`, and those of faces under `faces`."""
        return dict(json.loads(self._read("names.json")))

    def meanings(self, key: str) -> list[Meaning]:
        return [(way, name, face) for way, name, face in self._get("name", key) or []]

    def record(self, name: str) -> dict[str, Any]:
        return dict(self._get("card", name))

    def records(self) -> Iterator[tuple[str, dict[str, Any]]]:
        for member in self._zip.namelist():
            if member.startswith("card/"):
                for row in self._read(member).split(b"\n")[1:]:
                    name, record = row.split(b"\t")
                    yield name.decode(), json.loads(record)

    def contents(self) -> dict[str, bytes]:
        """Return every member, uncompressed."""
        return {member: self._read(member) for member in self._zip.namelist()}

    def _get(self, kind: str, key: str) -> Any:
        bucket, label = self._read_bucket(_bucket(kind, key)), b"\n" + key.encode() + b"\t"
        if (start := bucket.find(label)) < 0:
            return None
        end = bucket.find(b"\n", start + len(label))
        return json.loads(bucket[start + len(label) : end if end > 0 else None])

    def _read(self, member: str) -> bytes:
        try:
            return self._zip.read(member)
        except (KeyError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
            raise self._damaged(error) from None

    def _damaged(self, error: Exception) -> InputError:
        cause = error.strerror if isinstance(error, OSError) else error
        return InputError(f"the catalogue cannot be read ({cause}); see `mtgasp cards reset`", str(self.path))


def index_names(cards: Iterable[Card]) -> dict[str, list[Meaning]]:
    """Return all that each `name_key` can mean."""
    index: dict[str, list[Meaning]] = defaultdict(list)
    for card in cards:
        for name, way, face in spellings(card):
            index[name_key(name)].append((way, card.name, face))
    return dict(index)


def archive_contents(about: Mapping[str, Any], entries: Iterable[tuple[Card, Mapping[str, Any]]]) -> dict[str, bytes]:
    """Return the members of a catalogue that holds each card's record. The same cards give the same bytes."""
    ordered = sorted(entries, key=lambda entry: entry[0].name)
    cards = [card for card, _ in ordered]
    faces = sorted({face.name for card in cards for face in card.faces if face.name != card.name})
    rows: dict[str, list[bytes]] = {f"{kind}/{n}": [] for kind, count in _BUCKETS.items() for n in range(count)}
    for card, record in ordered:
        rows[_bucket("card", card.name)].append(b"\n" + card.name.encode() + b"\t" + _json(record))
    index = index_names(cards)
    for card, record in ordered:
        for name, face in sorted(record.get("other_names", {}).items()):
            index.setdefault(name_key(name), []).append((PRINTED, card.name, face))
    for key, meanings in sorted(index.items()):
        rows[_bucket("name", key)].append(b"\n" + key.encode() + b"\t" + _json(meanings))
    return {
        "about.json": _json({"format": FORMAT, "cards": len(cards), **about}),
        "names.json": _json({"cards": [card.name for card in cards], "faces": faces}),
        **{member: b"".join(lines) for member, lines in rows.items()},
    }


def packed(contents: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for member, data in contents.items():
            header = zipfile.ZipInfo(member)
            header.create_system = 3
            archive.writestr(header, data, compression)
    return file.getvalue()


def write_archive(path: Path, contents: Mapping[str, bytes]) -> None:
    """Write a catalogue. Whatever goes wrong, the file at `path` is the old one or the new one, whole."""
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _sweep(path)
        with partial.open("wb") as file:
            file.write(packed(contents, zipfile.ZIP_DEFLATED))
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, path)
    except OSError as error:
        raise InputError(f"cannot write the catalogue ({error.strerror}); nothing was changed", str(path)) from None
    finally:
        with suppress(OSError):
            partial.unlink()


def _sweep(path: Path) -> None:
    """Remove what killed writers left behind."""
    for partial in path.parent.glob(f"{path.name}.*.partial"):
        with suppress(OSError):
            if time.time() - partial.stat().st_mtime > _ABANDONED_SECONDS:
                partial.unlink()


def _bucket(kind: str, key: str) -> str:
    return f"{kind}/{zlib.crc32(key.encode()) % _BUCKETS[kind]}"


def _json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()
