"""Reads what `pay` is asked about: bare costs and cards."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mtgasp.board import Board
from mtgasp.board.cardpool import Named
from mtgasp.cards.symbols import cost_term
from mtgasp.core.errors import InputError
from mtgasp.core.terms import Term
from mtgasp.reading.spelling import quoted

_BARE_SYMBOL = r"\d+|[WUBRGCSX]"
_BARE_COST = re.compile(rf"(\s*(\{{[^{{}}]*\}}|{_BARE_SYMBOL}(?![\d/])|[WUBRGC2](/[WUBRGP])+))+\s*", re.IGNORECASE)
_SYMBOL = re.compile(rf"\{{([^{{}}]*)\}}|([WUBRGC2](?:/[WUBRGP])+|{_BARE_SYMBOL})", re.IGNORECASE)
LONGEST = 1000
LARGEST = 999_999


def read_bills(board: Board, written: Sequence[str]) -> list[Term | Named]:
    """Return each argument as a mana cost or a card. A card's whole name wins, unless it is written in capitals."""
    if not written:
        raise InputError("say what to pay: a cost such as 2GG, or a card")
    return [_read(board, text) for text in written]


def _read(board: Board, text: str) -> Term | Named:
    is_cost = len(text) <= LONGEST and _BARE_COST.fullmatch(text)
    if not (is_cost or "{" in text) or (text != text.upper() and board.cards.find_exact(text)):
        return board.cards.require(text)
    try:
        if not is_cost:
            raise ValueError("write it as in {2}{G}{G} or 2GG")
        symbols = [(braced or bare).strip().upper() for braced, bare in _SYMBOL.findall(text)]
        if sum(int(symbol) for symbol in symbols if symbol.isascii() and symbol.isdigit()) > LARGEST:
            raise ValueError(f"it may be at most {LARGEST:,}")
        return cost_term("".join(f"{{{symbol}}}" for symbol in symbols))
    except ValueError as fault:
        raise InputError(f"cannot read the cost {quoted(text)}: {fault}") from None
