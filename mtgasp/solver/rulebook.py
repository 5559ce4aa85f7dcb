"""Finds and loads `rules.lp`, the encodings that it includes, and a user's own rule files."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from mtgasp.errors import InputError
from mtgasp.solver.cache import cached
from mtgasp.solver.grounding import check_syntax
from mtgasp.solver.slicer import Index, Slicer

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE / "rulebook" if (PACKAGE / "rulebook" / "rules.lp").is_file() else PACKAGE.parent
INCLUDE = re.compile(r'^\s*#include\s+"([^"]+)"\s*\.', re.MULTILINE)
SHOW = re.compile(r"#show\s+(\w+/\d+)\s*\.")
LARGEST_FILE = 4_000_000


@dataclass(frozen=True)
class Source:
    """One file of rules. `name` is relative to `rules.lp`, or the path that the user gave."""

    name: str
    text: str
    added: bool = False  # not part of the shipped rules


class Rulebook:
    """A set of rule files, as the two programs that a step grounds: the layers, and all the rest."""

    def __init__(self, sources: Sequence[Source], sliced: bool = True) -> None:
        self.sources = tuple(sources)
        self.sliced = sliced

    @cached_property
    def layers(self) -> Slicer:
        folders = ("encodings/language/", "encodings/layers/", "encodings/keywords/")
        return self._slicer([s for s in self.sources if not s.added and s.name.startswith(folders)])

    @cached_property
    def steps(self) -> Slicer:
        return self._slicer([s for s in self.sources if not _is_layers(s)])

    @cached_property
    def characteristics(self) -> tuple[str, ...]:
        """The predicates that the layers hand on."""
        shown = [name for source in self.sources if _is_layers(source) for name in SHOW.findall(source.text)]
        return tuple(dict.fromkeys([*shown, "gap/1", "too_large/1"]))

    def _slicer(self, sources: Sequence[Source]) -> Slicer:
        return _slicer(tuple((source.name, source.text, source.added) for source in sources), self.sliced)


def load_rulebook(added: Sequence[Path] = ()) -> Rulebook:
    """Return the shipped rules, with the user's files added."""
    if not added:
        return _shipped()
    return Rulebook([*_shipped().sources, *(source for path in added for source in read_rules(Path(path)))])


def read_rules(path: Path, seen: tuple[Path, ...] = ()) -> list[Source]:
    """Read and check a user's rule file and those that it includes, which are looked for beside it."""
    from mtgasp.solver.syntax import statements

    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", errors="replace")
    except OSError as fault:
        raise InputError(f"cannot read the rules: {fault.strerror}", str(path)) from None
    if len(data) > LARGEST_FILE:
        raise InputError(f"a rule file may hold at most {LARGEST_FILE:,} bytes", str(path))
    sources = []
    for statement in list(statements(text)):
        if cause := _refusal(statement.tokens):
            raise InputError(cause, str(path), statement.line)
        included = INCLUDE.fullmatch(statement.text)
        if included and (inner := (path.parent / included[1]).resolve()) not in (*seen, path.resolve()):
            sources += read_rules(inner, (*seen, path.resolve()))
        if statement.tokens[0] in ("#include", "#program"):
            text = text.replace(statement.text, "\n" * statement.text.count("\n"), 1)
    text = text.replace("\0", " ")
    check_syntax(text, str(path))
    return [*sources, Source(str(path), text, added=True)]


def _refusal(tokens: list[str]) -> str | None:
    if not tokens:
        return "syntax error, a full stop with nothing before it"
    if "#script" in tokens:
        return "#script is refused: a rule file holds rules, not code"
    if "@" in tokens:
        return "@-functions are refused: a rule file holds rules, not code"
    if "#program" in tokens and tokens != ["#program", "base"]:
        return "#program parts are not supported"
    if "#include" in tokens and (len(tokens) != 2 or not tokens[1].startswith('"')):
        return '#include takes one file name in quotes, such as #include "other.lp".'
    if any("\0" in token or (token[0] != '"' and not token.isascii()) for token in tokens):
        return "outside strings and comments, a rule may use only ASCII characters"
    return None


def _is_layers(source: Source) -> bool:
    return not source.added and source.name.startswith("encodings/layers/")


@lru_cache(maxsize=1)
def _shipped() -> Rulebook:
    """Follow the includes here, since clingo would look in the current directory first."""
    names, sources = ["rules.lp"], []
    for name in names:
        with open(os.path.join(ROOT, name), encoding="utf-8") as file:
            sources.append(Source(name, file.read()))
        if "#include" in sources[-1].text:
            folder = name.rpartition("/")[0]
            names += [f"{folder}/{inner}".lstrip("/") for inner in INCLUDE.findall(sources[-1].text)]
    return Rulebook(sources, sliced=not os.environ.get("MTGASP_UNSLICED"))


@lru_cache(maxsize=8)
def _slicer(texts: tuple[tuple[str, str, bool], ...], sliced: bool) -> Slicer:
    def build() -> tuple[Any, ...]:
        from mtgasp.solver.indexer import build_index

        return tuple(vars(build_index(texts, sliced)).values())

    return Slicer(Index(*cached("index", (sliced, texts), build)))
