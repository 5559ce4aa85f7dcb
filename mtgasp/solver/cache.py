"""Keeps what is worked out from the rules' text, never answers: beside the bytecode, or else in the user's cache."""

from __future__ import annotations

import contextlib
import marshal
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

KEPT = {"index": 48, "files": 2000}


def stamps(paths: Iterable[str]) -> list[tuple[str, int, int, int]]:
    """Return what changes whenever one of some files does."""
    return [(path, (found := os.stat(path)).st_size, found.st_mtime_ns, found.st_ctime_ns) for path in paths]


@cache
def _code_version() -> int:
    here = Path(__file__).parent
    code = b"".join((here / f"{name}.py").read_bytes() for name in ("syntax", "flow", "indexer", "slicer", "rulebook"))
    return zlib.crc32(sys.version.encode() + code)


def cached(kind: str, inputs: Any, build: Callable[[], Any]) -> Any:
    """Return `build()`, from the cache if it was called before with equal inputs. A damaged entry is rebuilt."""
    key = marshal.dumps(inputs, 2)
    name = f"{_code_version():08x}{zlib.crc32(key):08x}{zlib.adler32(key):08x}{len(key):x}"
    for folder in _folders(kind):
        with contextlib.suppress(OSError, ValueError, EOFError, TypeError):
            stored = memoryview((folder / name).read_bytes())
            if _checksum(stored[4:]) == stored[:4]:
                return marshal.loads(stored[4:])
    value = build()
    for folder in _folders(kind):
        with contextlib.suppress(OSError):
            _store(folder / name, marshal.dumps(value), KEPT[kind])
            break
    return value


def _folders(kind: str) -> Iterator[Path]:
    yield Path(__file__).with_name("__pycache__") / kind
    import platformdirs

    yield Path(platformdirs.user_cache_dir("mtgasp"), kind)


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")


def _store(path: Path, data: bytes, kept: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(_checksum(data) + data)
    draft.replace(path)
    if len(os.listdir(path.parent)) > kept:
        for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[: kept // 4]:
            old.unlink()
