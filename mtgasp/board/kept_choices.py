"""Whether a card keeps a choice, which a board must then give as `chosen`."""

from __future__ import annotations

from collections import defaultdict

from mtgasp.board.cardpool import CardPool, Named
from mtgasp.core.terms import Term, functor, subterms

_CHOICE_READERS = frozenset({"has_chosen", "was_chosen", "chosen_color", "chosen_player"})
_CHOSEN_AS = {"color": "color", "type": "type", "name": "name", "name_of": "name", "player": "p", "opponent": "p"}
_CHOSEN_AS |= dict.fromkeys(("subtype", "land_type", "basic_land_type", "planeswalker_type"), "subtype")


def takes_a_choice(cards: CardPool, named: Named) -> bool:
    """Say whether a card in use could keep or read a choice. Text that is not modelled could."""
    words = {functor(part) or "" for fact in cards.facts_of(named.card) or [named.card] for part in subterms(fact)}
    return any("chosen" in word or word in ("keep_choice", "unknown") for word in words)


def has_chosen(cards: CardPool, named: Named) -> bool:
    """Say whether a card in use has made a choice by the time that it is on the battlefield."""
    abilities: dict[int, set[str]] = defaultdict(set)
    for index, word in cards.words(named.card):
        abilities[index].add(word)
    keeping = [words for words in abilities.values() if "keep_choice" in words]
    if keeping:
        return any("activated" not in words for words in keeping)
    # The line that makes the choice may be one that is not modelled.
    return any(words & _CHOICE_READERS and "choose_value" not in words for words in abilities.values())


def omits_a_choice(cards: CardPool, named: Named, values: list[Term]) -> bool:
    """Say whether a card in use chooses, as it enters, a kind of value that is not among some."""
    parts = (part for fact in cards.facts_of(named.card) for part in subterms(fact))
    entering = (inner for part in parts if functor(part) == "as_enters" for inner in subterms(part))
    kinds = {functor(part[2]) for part in entering if isinstance(part, tuple) and part[0] == "choose_value"}
    return not {_CHOSEN_AS[kind] for kind in kinds if kind in _CHOSEN_AS} <= set(map(functor, values))
