"""Compiling a face's text, line by line."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Protocol

from mtgasp.cards.grammar.engine import GRAMMAR
from mtgasp.cards.grammar.text import normalise, self_names, tokenise
from mtgasp.terms import Term, unchain


class PrintedFace(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def type_line(self) -> str: ...
    @property
    def oracle_text(self) -> str: ...


@cache
def load_wordings() -> None:
    for module in sorted(found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)])):
        importlib.import_module(f"{__package__}.{module}")


def parse(category: str, text: str) -> Any:
    load_wordings()
    tokens = tokenise(normalise(text, []).removesuffix("."))
    return next(iter(GRAMMAR.readings(category, tokens)), None)


def compile_lines(face: PrintedFace) -> list[list[Term] | None]:
    return [None for _ in face.oracle_text.split("\n")]
