"""Keeps what is worked out from the program's own files, never answers, in the user's cache folder."""

from __future__ import annotations

import marshal
import mmap
import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from io import FileIO
from pathlib import Path
from typing import Any

Entry = tuple[Any, bytes | memoryview]

_FORMAT = 3
_UNREADABLE = (OSError, ValueError, EOFError, TypeError)
KEPT = {"index": 48, "files": 2000, "cards": 12}


def stamps(paths: Iterable[str | Path]) -> list[tuple[str, int, int, int]]:
    """Return what changes whenever one of some files does."""
    return [(str(path), (found := os.stat(path)).st_size, found.st_mtime_ns, found.st_ctime_ns) for path in paths]


@cache
def code_stamp(module: str) -> int:
    """Return a digest of the source of the package that a module's file is in."""
    return zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(module).parent.glob("*.py"))))


def digest(root: Path, names: Iterable[str]) -> tuple[int, int]:
    """Return what changes whenever the content of some files does, wherever their folder is."""
    crc, adler = 0, 1
    for name in names:
        with FileIO(f"{root}/{name}") as file:
            content = b"\0".join([name.encode(), file.readall(), b""])
        crc, adler = zlib.crc32(content, crc), zlib.adler32(content, adler)
    return crc, adler


def cached(kind: str, inputs: Any, build: Callable[[], Any]) -> Any:
    """Return `build()`, from the cache if it was called before with equal inputs. A damaged entry is rebuilt."""
    return cached_with_bulk(kind, inputs, lambda: (build(), b""))[0]


def cached_with_bulk(kind: str, inputs: Any, build: Callable[[], Entry], shipped: Path | None = None) -> Entry:
    """Like `cached`, for a value and some bytes, which are mapped into memory instead of being read.

    `shipped` is a folder of entries that came with the program. It is looked in first, and never written to.
    """
    name = _name(inputs)
    with suppress(*_UNREADABLE):
        if shipped is not None:
            return _load(shipped / name)
    from platformdirs import user_cache_path

    path = user_cache_path("mtgasp") / kind / name
    with suppress(*_UNREADABLE):
        return _load(path)
    entry = build()
    with suppress(OSError):
        store(path.parent, inputs, entry)
        _prune(path.parent, KEPT[kind])
    return entry


def store(folder: Path, inputs: Any, entry: Entry) -> None:
    """Write a checksum, the length of the value, the value and the bulk."""
    value, path = marshal.dumps(entry[0]), folder / _name(inputs)
    folder.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    with draft.open("wb") as file:
        file.writelines([_checksum(value, entry[1]), len(value).to_bytes(4, "big"), value, entry[1]])
        if entry[1]:
            file.flush()
            os.fsync(file.fileno())
    draft.replace(path)


def mapped(path: Path) -> memoryview:
    """Return a file's bytes, which are read only where they are looked at."""
    with path.open("rb") as file:
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def _name(inputs: Any) -> str:
    key = marshal.dumps((_FORMAT, inputs), 2)
    return f"{zlib.crc32(key):08x}{zlib.adler32(key):08x}{len(key):x}"


def _load(path: Path) -> Entry:
    data = mapped(path)
    end = 8 + int.from_bytes(data[4:8], "big")
    if _checksum(data[8:end], data[end:]) != data[:4]:
        raise ValueError
    return marshal.loads(data[8:end]), data[end:]


def _checksum(value: bytes | memoryview, bulk: bytes | memoryview) -> bytes:
    """Of the bulk, most of which is never read, only the length counts."""
    return zlib.crc32(value, len(bulk)).to_bytes(4, "big")


def _prune(folder: Path, kept: int) -> None:
    if len(os.listdir(folder)) > kept:
        for old in sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime)[: kept // 4]:
            old.unlink()
