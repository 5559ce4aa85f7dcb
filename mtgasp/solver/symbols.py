"""Converts between terms and the solver's symbols."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeAlias

import clingo

from mtgasp.errors import LimitError
from mtgasp.terms import Frame, Term, Text

NATIVE = 10**6  # see encodings/language/arithmetic.lp
LARGEST = 10**9000  # the solver recurses once a digit, on the C stack
Symbol: TypeAlias = clingo.Symbol

# clingo stores each symbol once, and its handle is a far quicker key than the symbol, whose hash and == call into C.
identity: Callable[[Symbol], int] = attrgetter("_rep")


@lru_cache(maxsize=65536)
def quoted(value: str) -> str:
    return str(clingo.String(value.replace("\0", "").encode(errors="replace").decode()))


def number(value: int) -> str:
    if abs(value) >= LARGEST:
        raise LimitError("an amount has more than 9,000 digits, which is the most that can be calculated with")
    digits = []
    while abs(value) >= NATIVE:
        value, low = divmod(value, 1000)
        digits.append(f",{low})")
    return "big(" * len(digits) + str(value) + "".join(reversed(digits))


class Codec:
    """Writes terms and reads them back. A frame travels as `f(N)`, numbered in the order that frames are met."""

    def __init__(self) -> None:
        self._numbers: dict[Frame, int] = {}
        self._frames: list[Frame] = []
        self._terms: dict[int, Term] = {}

    def write(self, term: Term) -> str:
        if isinstance(term, tuple):
            comma = "," if not term[0] and len(term) == 2 else ""
            return f"{term[0]}({','.join(map(self.write, term[1:]))}{comma})"
        if isinstance(term, str):
            return term
        if isinstance(term, int):
            return number(term)
        if isinstance(term, Text):
            return quoted(term.value)
        if term not in self._numbers:
            self._numbers[term] = len(self._frames)
            self._frames.append(term)
        return f"f({self._numbers[term]})"

    @staticmethod
    def constant(name: str) -> Symbol:
        return clingo.Function(name)

    def read(self, symbol: Symbol) -> Any:
        if (term := self._terms.get(identity(symbol))) is None:
            term = self._terms[identity(symbol)] = self._read(symbol)
        return term

    def _read(self, symbol: Symbol) -> Term:
        kind = symbol.type
        if kind == clingo.SymbolType.Number:
            return symbol.number
        if kind == clingo.SymbolType.String:
            return Text(symbol.string)
        if kind != clingo.SymbolType.Function:
            return str(symbol)
        name, arguments = symbol.name, symbol.arguments
        if not arguments:
            return name or ("",)
        if name == "big" and len(arguments) == 2:
            return _big(symbol)
        if name == "f" and len(arguments) == 1 and arguments[0].type == clingo.SymbolType.Number:
            if 0 <= (index := arguments[0].number) < len(self._frames):
                return self._frames[index]
        return (name, *map(self.read, arguments))


def _big(symbol: Symbol) -> int:
    value, scale = 0, 1
    while symbol.type == clingo.SymbolType.Function:
        symbol, low = symbol.arguments
        value, scale = value + low.number * scale, scale * 1000
    return int(value + symbol.number * scale)
