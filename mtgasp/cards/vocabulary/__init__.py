"""Which words the encodings act on, and where: read from the encodings themselves, so that it cannot drift."""

from __future__ import annotations

import hashlib
import marshal
import os
import sys
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from mtgasp.cards.vocabulary.judging import Vocabulary
from mtgasp.cards.vocabulary.positions import Positions, trace_positions
from mtgasp.cards.vocabulary.words import Words, collect_words
from mtgasp.solver import Source, load_rulebook
from mtgasp.solver.syntax import Rule, read_rule, statements

__all__ = ["Vocabulary", "read_vocabulary", "rules_stamp", "vocabulary"]

_ONLOOKERS = ("encodings/check/", "encodings/gaps/")
"""These folders look at words without acting on them."""
_CACHE_FILES = 32

# What Python does between steps, as rules: tasks go on the agenda, names into scopes, and facts into the state.
_MACHINE = """
task(Task) :- then(_, Task).  task(Task) :- task(within(_, Task)).  some(Key) :- adjust(Key, _, _).
bound(here, Name, Value) :- bind(Name, Value).  bound(here, Name, Value) :- also_bind(Name, Value).
bound(Frame, Name, Value) :- binds(Frame, Name, Value).
"""


def read_vocabulary(sources: Iterable[Source]) -> Vocabulary:
    rules = [(source.name, rule) for source in sources for rule in _rules(source.text)]
    return Vocabulary(collect_words(rules), trace_positions([*(rule for _, rule in rules), *_rules(_MACHINE)]))


@cache
def vocabulary() -> Vocabulary:
    """Return the vocabulary of the shipped rules. It is kept in the user's cache folder, as Python keeps bytecode."""
    own = [path.stat().st_mtime_ns for path in sorted(Path(__file__).parent.glob("*.py"))]
    key = f"{rules_stamp()} {own} {sys.version}".encode()
    path = user_cache_path("mtgasp") / "words" / str(zlib.crc32(key) % _CACHE_FILES)
    with suppress(OSError, ValueError, EOFError, TypeError):
        stored = path.read_bytes()
        if stored[:4] == zlib.crc32(key + stored[4:]).to_bytes(4, "big"):
            words, positions = marshal.loads(stored[4:])
            return Vocabulary(Words(*words), Positions(*positions))
    found = read_vocabulary(_acting_sources())
    with suppress(OSError):
        data = marshal.dumps((tuple(found.words), tuple(found.positions)))
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(zlib.crc32(key + data).to_bytes(4, "big") + data)
        draft.replace(path)
    return found


@cache
def rules_stamp() -> str:
    """Return a digest of the encodings that the vocabulary is read from."""
    return hashlib.sha256(repr(_acting_sources()).encode()).hexdigest()[:16]


def _acting_sources() -> Sequence[Source]:
    return [source for source in load_rulebook().sources if not source.name.startswith(_ONLOOKERS)]


def _rules(text: str) -> list[Rule]:
    return [read_rule(statement) for statement in statements(text) if not statement.tokens[0].startswith("#")]
