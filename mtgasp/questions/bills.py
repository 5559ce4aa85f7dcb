"""Reads what `pay` is asked about: bare costs, and cards, which it puts on the stack as casting would (CR 601.2a)."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from mtgasp.board import Board
from mtgasp.board.cardpool import Named
from mtgasp.cards.symbols import cost_term
from mtgasp.errors import InputError
from mtgasp.machine import Engine, State
from mtgasp.reading.spelling import quoted
from mtgasp.terms import Term, order

_BARE_SYMBOL = r"\d+|[WUBRGCSX]"
_BARE_COST = re.compile(rf"(\s*(\{{[^{{}}]*\}}|{_BARE_SYMBOL}(?![\d/])|[WUBRGC2](/[WUBRGP])+))+\s*", re.IGNORECASE)
_SYMBOL = re.compile(rf"\{{([^{{}}]*)\}}|([WUBRGC2](?:/[WUBRGP])+|{_BARE_SYMBOL})", re.IGNORECASE)
LONGEST = 1000
LARGEST = 999_999


class Bills(NamedTuple):
    state: State
    facts: list[Term]
    titles: dict[Term, str | None]  # for each bill's key, its card's name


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


def lay_out(board: Board, engine: Engine, state: State, player: Term, bills: Sequence[Term | Named], x: int) -> Bills:
    facts: list[Term] = [("question", "pay"), ("bound", "here", "x", x)]
    titles: dict[Term, str | None] = {}
    for index, bill in enumerate(bills):
        if isinstance(bill, Named):
            spell = ("o", engine.symmetry.fresh(state, engine.symmetry.moving_parts(state, ())))
            state = _announced(state, player, bill, spell, x)
            facts.append(("asked", spell))
            titles["spell", spell] = board.cards.card(bill).faces[(bill.face or 1) - 1].name
        else:
            facts.append(("to_pay", ("bare", index), ("mana", bill)))
            titles["bare", index] = None
    return Bills(state, facts, titles)


def halves(board: Board, bills: Sequence[Term | Named]) -> list[tuple[Term | Named, ...]]:
    """CR 709.3: a split card that is named whole may be cast as either half."""

    def options(bill: Term | Named) -> list[Term | Named]:
        if not isinstance(bill, Named) or bill.face or (card := board.cards.card(bill)).layout != "split":
            return [bill]
        # CR 702.127a: a half with aftermath is not cast from the hand.
        return [
            replace(bill, face=number)
            for number, face in enumerate(card.faces, 1)
            if not any(("keyword", "aftermath") in line.abilities for line in face.lines)
        ]

    return list(product(*map(options, bills)))


def repriced(bills: Bills, other_bases: Sequence[tuple[Any, ...]]) -> Iterator[Bills]:
    """CR 118.9, 601.2b: yield the bills with each other choice of costs, given as (spell, detail, cost)."""
    options = [[None, *(row for row in other_bases if ("spell", row[0]) == key)] for key in bills.titles]
    for choice in product(*options):
        if rows := [row for row in choice if row]:
            facts = [("cast_with", spell, detail) for spell, detail, _ in rows]
            state = State(bills.state.facts | {*facts}, bills.state.quantities)
            yield Bills(state, [*bills.facts, *(("priced_for", *row) for row in rows)], bills.titles)


def _announced(state: State, player: Term, named: Named, spell: tuple[str, int], x: int) -> State:
    """The card comes from the hand or the command zone if it is there, and otherwise as if from the hand."""
    copies = sorted((thing for thing, card in state.select("card") if card == named.card), key=order)
    places = [
        (thing, zone)
        for zone in ("hand", "command")
        for thing in copies
        if {("zone", thing, zone), ("owner", thing, player)} <= state.facts
    ]
    card, zone = places[0] if places else (None, "hand")
    added: list[Term] = [("zone", spell, "stack"), ("card", spell, named.card), ("face_up", spell, named.face or 1)]
    added += [("owner", spell, player), ("base_controller", spell, player), ("timestamp", spell, ("t", spell[1]))]
    added += [("cast_with", spell, detail) for detail in ("cast", ("from", zone), ("x", x))]
    added += [("commander", spell)] if ("commander", card) in state.facts else []
    kept = (fact for fact in state.facts if not (isinstance(fact, tuple) and fact[1] == card))
    return State(frozenset([*kept, *added]), state.quantities)
