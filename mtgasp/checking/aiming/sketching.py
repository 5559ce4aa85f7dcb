"""Solves the sketch for a goal: with real cards to find a board, or without to prove that there is none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from mtgasp.board.counters import KINDS
from mtgasp.checking.aiming.shortlist import CLASSING_WORDS, Interests, named_traits, shortlist
from mtgasp.checking.aiming.targets import ARITHMETIC, OF_ABILITIES, Aim, Goal, sketch
from mtgasp.core.errors import LimitError, RulesError
from mtgasp.core.terms import written
from mtgasp.solver.flow import word
from mtgasp.solver.searching import first_answer

Values = list[tuple[Any, ...]]
"""The rows of `aim_value/3`."""

FEW, MOST_OBJECTS, MOST_PLAYERS = 4, 48, 8
MOST_CHOICES = 6000  # of a card for an object
MOST_CONFLICTS = 50_000
COLORS = {"w", "u", "b", "r", "g", "c"}
BASIC_TYPES = {'"Plains"', '"Island"', '"Swamp"', '"Mountain"', '"Forest"'}


def with_cards(goal: Goal, aim: Aim, tried: Sequence[Values]) -> Values | None:
    """Return the plainest board that meets a goal, other than those tried, and with other cards if any will do."""
    interests = _interests(goal, aim)
    used = {value.value for values in tried for _, key, value in values if key == "card"}
    choices = ([f"aim_value{written(('', *row))}" for row in values if row[1] in ("card", "do")] for values in tried)
    others = [f":- {', '.join(atoms or ['not aim_there(o(1))', 'not aim_does(_)'])}." for atoms in choices]
    for room in sorted({FEW, min(max(aim.room + 1, FEW), MOST_OBJECTS)}):
        cards = shortlist(interests, MOST_CHOICES // room, room, used)
        facts = [fact for rank, row in enumerate(cards, 1) for fact in row.facts(rank, bool(interests.words))]
        try:
            if found := _solve(aim, interests, room, others + facts):
                return found
        except (LimitError, RulesError):
            continue
    return None


def is_impossible(goal: Goal, aim: Aim) -> bool | None:
    """Say whether a goal cannot be met whatever the objects are like; None if the solver cannot tell."""
    try:
        return _solve(aim, _interests(goal, aim), max(aim.room, FEW), ["aim_free."]) is None
    except (LimitError, RulesError):
        return None


def bound(aim: Aim) -> str:
    """Put into words what `is_impossible` covers."""
    numbers = ", ".join(map(str, _numbers(aim)))
    return f"up to {max(aim.room, FEW)} objects of any characteristics, {_seats(aim)} players and the numbers {numbers}"


def reads_abilities(aim: Aim) -> bool:
    return any(word(atom) in OF_ABILITIES for atom in aim.reads) or "tap" in aim.tokens


def _solve(aim: Aim, interests: Interests, room: int, facts: list[str]) -> Values | None:
    text = "\n".join([sketch(), aim.text, f"aim_room({room}).", *_domains(aim, interests), *facts])
    atoms = first_answer(text, MOST_CONFLICTS)
    return None if atoms is None else atoms["aim_value"]


def _interests(goal: Goal, aim: Aim) -> Interests:
    read = {word(atom) for atom in aim.reads}
    unnamed = {word(atom) for atom in aim.reads if len(atom[2]) == 2 and atom[2][1][0] == "variable"}
    numbers = {kind for kind in ("power", "toughness", "mana_value") if f"{kind}/2" in read}
    numbers |= {"toughness"} if "damage/2" in read or '"-1/-1"' in aim.tokens else set()
    numbers |= {"power", "toughness"} if goal.kind == "alters" and "keyword" in aim.tokens else set()
    words = aim.tokens | CLASSING_WORDS | (COLORS if "could_produce/2" in read else set())
    named = aim.tokens | ({"indestructible"} if goal.kind == "forbidden" else set())
    return Interests(
        named_traits(named | (BASIC_TYPES if "could_produce/2" in read else set()), unnamed),
        [kind for kind in ("subtype", "keyword") if f"{kind}/2" in unnamed],
        sorted(numbers),
        words if reads_abilities(aim) or "activate" in aim.tokens else None,
        goal.kind == "forbidden" or not read.isdisjoint(["forbidden/2", "happens/1"]),
    )


def _seats(aim: Aim) -> int:
    return MOST_PLAYERS if "{" in aim.tokens and aim.tokens & {"player", "opponent", "life"} else FEW


def _numbers(aim: Aim) -> list[int]:
    """Return each number in the rules with its neighbours, and more where the rules compute."""
    named = {int(token) for token in aim.tokens if token.isdigit() and len(token) < 10}
    named |= {-number for number in named} if "-" in aim.tokens else set()
    found = {-1, 0, 1, 2, 3, *(number + step for number in named for step in (-1, 0, 1))}
    if ARITHMETIC & aim.tokens or "result" in aim.tokens:
        found |= {*range(13), 20, 21, *(one * other for one in named for other in (2, *named) if one * other < 200)}
    return sorted(found)


def _domains(aim: Aim, interests: Interests) -> Iterator[str]:
    yield f"aim_seats({_seats(aim)})."
    yield from (f"aim_number({number})." for number in _numbers(aim))
    strings = sorted(token for token in aim.tokens if token[0] == '"')
    kinds = {kind for kind in strings if kind[1:-1] in KINDS or re.fullmatch(r'"[+-]\d+/[+-]\d+"', kind)}
    if aim.tokens & {"counters", "put_counters", "remove_counters"}:
        kinds |= {'"charge"', '"+1/+1"', '"energy"'}
    if interests.numbers:
        kinds.add('"+1/+1"')
    yield from (f"aim_kind({kind})." for kind in sorted(kinds))
    yield from (f"aim_imaginable({trait})." for trait in sorted(interests.traits))
    constants = sorted(token for token in aim.tokens if re.fullmatch(r"[a-z]\w*", token) and token != "not")
    yield from (f"aim_word({constant})." for constant in ("effect", "other", *constants))
    others = "; ".join([*strings, '"One"', '"Another"'])
    yield f"aim_imaginable(name({others}); subtype({others})) :- aim_free. aim_kind({others}) :- aim_free."
    yield "aim_imaginable(keyword(Word)) :- aim_free, aim_word(Word)."
