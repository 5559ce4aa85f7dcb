"""Settles what a decklist's layout leaves open, from its cards and their numbers. Each reading is told in a note."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from mtgasp.board.decorations import spellings
from mtgasp.cards import Card, token_spec
from mtgasp.cards.subtypes import SUBTYPES
from mtgasp.core.terms import functor, subterms
from mtgasp.decks.rows import COMMANDER, COMPANION, EXTRAS, GROUP, IGNORED, MAIN, SIDEBOARD, TOTAL, Row, heading
from mtgasp.reading.spelling import quoted

_COMMANDER_DECK = 100
_DECK_SIZES = (40, 60, 80, _COMMANDER_DECK)
_SIDEBOARD_SIZE = 15
_OTHER_DECKS = frozenset({"stickers", "conspiracy", "dungeon", "Attraction", "Contraption"})


@dataclass
class Line:
    """A row, with its card if it names one."""

    row: Row
    section: str
    count: int
    written: str
    card: Card | None


def settle(lines: list[Line]) -> list[str]:
    """Leave each line in MAIN, COMMANDER, SIDEBOARD or IGNORED."""
    steps = (_sums, _extras, _crowded_command_zone, _unmarked_commanders, _unmarked_sideboard, _companion)
    return [note for step in steps for note in step(lines)]


def _in(lines: list[Line], *sections: str) -> list[Line]:
    return [line for line in lines if line.section in sections]


def _size(lines: Iterable[Line]) -> int:
    return sum(line.count for line in lines)


def _move(lines: list[Line], section: str) -> None:
    for line in lines:
        line.section = section


def _note(line: Line, text: str) -> str:
    return str(line.row.name.error(text))


def _sums(lines: list[Line]) -> Iterable[str]:
    """`Total: 60`, `24 Lands` and `Removal (8)` are no cards if the rows before or after them add up to that."""
    texts = [*(str(line.row.name.value) for line in lines), ""]
    sums = {n for n, line in enumerate(lines) if line.section in (TOTAL, GROUP)}
    for n, line in enumerate(lines):  # "Burn (8)" is also a card, in a list that puts its counts last
        if re.fullmatch(r"\D+\([0-9]+(?: cards)?\)", texts[n]) and (line.card is None or texts[n + 1][:1].isdigit()):
            sums.add(n)
    before = [0, *accumulate(0 if n in sums else line.count for n, line in enumerate(lines))]
    places = set(before)
    sizes = {_size(_in(lines, MAIN, COMMANDER, EXTRAS)), _size(_in(lines, MAIN)), before[-1]}
    for n in sorted(sums):
        line, number = lines[n], heading(texts[n])[1]
        if number is None:
            fits = line.section == TOTAL
        else:
            fits = before[n] + number in places or (line.card is None and before[n] - number in places)
        if line.section == TOTAL and not fits and number not in sizes:
            yield _note(line, f"this line gives a total of {number}, but the list has {before[-1]:,} cards")
        if fits or line.section == TOTAL:
            line.section = IGNORED
        elif line.section == GROUP:
            line.section = MAIN


def _extras(lines: list[Line]) -> Iterable[str]:
    extras = _in(lines, EXTRAS)
    has_cards = any(line.card and not _is_extra(line) for line in extras)
    skipped = [line for line in extras if not has_cards or _is_extra(line)]
    _move(extras, MAIN)
    _move(skipped, IGNORED)
    if skipped:
        names = ", ".join(quoted(line.written) for line in skipped[:10]) + ", ..." * (len(skipped) > 10)
        yield _note(skipped[0], f"skipped as tokens or the like: {names}")
    if kept := _in(extras, MAIN):
        yield _note(kept[0], f"took the cards under this heading, {_size(kept):,} in all, to be in the deck")


def _is_extra(line: Line) -> bool:
    name = spellings(line.written)[-1].title()
    if line.card:  # "Shapeshifter" and "Illusion" are the names of cards too
        return name in SUBTYPES or bool(_OTHER_DECKS & {*line.card.faces[0].types, *line.card.faces[0].subtypes})
    words = {*name.split()}
    return words <= SUBTYPES or bool({"Token", "Emblem"} & words) or (len(name) < 200 and bool(token_spec(name)))


def _can_lead(line: Line) -> bool:
    return line.card is not None and line.count == 1 and "legendary" in line.card.faces[0].supertypes


def _has_partner(line: Line) -> bool:
    rules = line.card.faces[0].lines if line.card else ()
    words = {part for rule in rules for ability in rule.abilities for part in subterms(ability)}
    return any(functor(word) in ("partner", "partner_with") for word in words)


def _is_plain(line: Line) -> bool:
    """Say whether a card can be neither a second commander nor a signature spell."""
    return line.card is not None and not _can_lead(line) and not {"instant", "sorcery"} & {*line.card.faces[0].types}


def _crowded_command_zone(lines: list[Line]) -> Iterable[str]:
    """With no blank line or heading after the commander, the whole deck stands under its heading."""
    zone = _in(lines, COMMANDER)
    if _size(zone) > 2 or (len(zone) == 2 and _is_plain(zone[1])):
        is_pair = len(zone) > 1 and all(map(_can_lead, zone[:2])) and any(map(_has_partner, zone[:2]))
        leaders = 2 if is_pair else int(_can_lead(zone[0]) or (zone[0].card is None and zone[0].count == 1))
        _move(zone[leaders:], MAIN)
        yield _note(zone[leaders], "took the commanders to end before this line")


def _unmarked_commanders(lines: list[Line]) -> Iterable[str]:
    """Several programs keep the commanders of a 100-card deck in its sideboard, or in a block of their own."""
    cards = _in(lines, MAIN, SIDEBOARD)
    if not cards or _in(lines, COMMANDER):
        return
    ends = ([line for line in cards if line.row.block == end.row.block] for end in (cards[-1], cards[0]))
    for few in (_in(lines, SIDEBOARD), *ends):
        size = _size(_in(lines, MAIN)) + _size(_in(few, SIDEBOARD))
        if 1 <= len(few) <= 2 and all(map(_can_lead, few)) and size == _COMMANDER_DECK:
            _move(few, COMMANDER)
            names = " and ".join(line.card.name for line in few if line.card)
            yield f"took {names}, which this 100-card list keeps apart, as its commander"
            return


def _unmarked_sideboard(lines: list[Line]) -> Iterable[str]:
    """Arena and Magic Online mark the sideboard with a blank line alone; people group a deck's cards that way too."""
    main, size = _in(lines, MAIN), _size(_in(lines, MAIN, COMMANDER))
    if _in(lines, SIDEBOARD) or size in _DECK_SIZES:
        return
    blocks = sorted({line.row.block for line in main})
    for block in blocks[1:][-_SIDEBOARD_SIZE:]:
        rest = [line for line in main if line.row.block >= block]
        aside = _size(rest)
        is_usual = size - aside in _DECK_SIZES or (size - aside > _DECK_SIZES[1] and aside == _SIDEBOARD_SIZE)
        is_marked = all(line.row.is_loose for line in rest) and aside <= _SIDEBOARD_SIZE
        if is_marked and (is_usual or (len(blocks) == 2 and aside < size - aside)):
            _move(rest, SIDEBOARD)
            if not is_usual:
                yield _note(rest[0], 'took the cards from here on as the sideboard; a heading "Deck" keeps them in')
            return


def _companion(lines: list[Line]) -> Iterable[str]:
    """Arena lists a companion under its own heading and again in the sideboard."""
    aside = [line.card for line in _in(lines, SIDEBOARD)]
    for line in _in(lines, COMPANION):
        line.section = IGNORED if line.card and line.card in aside else SIDEBOARD
    return ()
