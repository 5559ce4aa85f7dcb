"""Picks, from all the cards, one or a few of each sort that some rules could tell apart."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from mtgasp.checking.cards import Row, rows, saying, words
from mtgasp.core.terms import read_terms, subterms, written

ALWAYS_TOLD = {
    *("type(creature)", "type(land)", "type(instant)", "type(sorcery)", "type(planeswalker)", "type(battle)"),
    *('subtype("Aura")', 'subtype("Equipment")', "supertype(legendary)", "token", "back_face"),
}
CLASSING_WORDS = {"add_mana", "targeting", "loyalty", "tap_self", "mill", "draw", "activated", "triggered", "works_in"}
BANS = ("rule(cant(", "rule(cant_be_made_to_")
MOST_LENDERS = 12  # of one trait


@cache
def _traits() -> dict[str, list[str]]:
    """Return each trait, under its kind and under its first word."""
    found = defaultdict(list)
    for trait in sorted(frozenset[str]().union(*(row.traits for row in rows()))):
        if match := re.match(r'(\w+)\((".*"|\w+)', trait):
            found[f"{match[1]}/2"].append(trait)
            found[match[2]].append(trait)
    return dict(found)


def named_traits(tokens: Iterable[str], unnamed: Collection[str]) -> set[str]:
    """Return the traits that some rules name. Where they read a predicate with a variable, add all of a short list."""
    kinds = [kind for kind in ("type/2", "supertype/2", "color/2") if kind in unnamed]
    return {trait for key in (*tokens, *kinds) for trait in _traits().get(key, ())}


class Interests(NamedTuple):
    """What some rules can tell of a card."""

    traits: set[str]
    counted: list[str]  # kinds of trait, of which they may ask how many it has
    numbers: list[str]
    words: frozenset[str] | None  # of its abilities
    bans: bool


def shortlist(interests: Interests, most: int, alike: int, tried: Collection[str]) -> list[Row]:
    """Return the simplest card of each sort, then those that act on others, then up to `alike` of each sort."""
    told = interests.traits | ALWAYS_TOLD
    sorts: dict[Hashable, list[Row]] = defaultdict(list)
    for row in sorted(rows(), key=lambda row: row.name in tried):
        sort = (
            row.traits & told,
            row.numbers.get("toughness", 1) > 0,
            *(row.numbers.get(kind) for kind in interests.numbers),
            *(min(sum(trait.startswith(kind) for trait in row.traits), 5) for kind in interests.counted),
        )
        said = [words(ability) & interests.words for ability in row.abilities] if interests.words else []
        for ability in dict.fromkeys(said) or [None]:
            if len(found := sorts[sort, ability]) < alike:
                found.append(row)
    helpers = {row.name: row for row in _helpers(interests, tried)}
    chosen = {found[0].name: found[0] for found in sorts.values()}
    chosen = dict(list(chosen.items())[:most]) | helpers
    for row in (found[n] for n in range(1, alike) for found in sorts.values() if n < len(found)):
        if len(chosen) < most // 4:
            chosen.setdefault(row.name, row)
    return sorted(chosen.values(), key=lambda row: row.name in tried)


def _helpers(interests: Interests, tried: Collection[str]) -> Iterator[Row]:
    """Yield the cards that say a rare word or forbid an event, and for each trait those that lend it most widely."""
    for word in sorted(interests.words or ()):
        yield from saying()[word] if 0 < len(saying().get(word, ())) <= MOST_LENDERS else ()
    if interests.bans:
        yield from (row for row in rows() if any(_is_ban(ability) for ability in row.abilities))
    chosen = ["has_chosen(subtype)"] if any(trait.startswith("subtype") for trait in interests.traits) else []
    for trait in (*sorted(interests.traits), *chosen):
        reaches: dict[str, Row] = {}
        for reach, row in sorted(_lenders().get(trait, ()), key=lambda pair: pair[1].name in tried):
            reaches.setdefault(reach, row)
        yield from (reaches[reach] for reach in sorted(reaches, key=len)[:MOST_LENDERS])


def _is_ban(ability: str) -> bool:
    return ability.removeprefix("static(always, ").startswith(BANS)


@cache
def _lenders() -> dict[str, list[tuple[str, Row]]]:
    """Return, for each trait, the cards that give it to others, with the words that say to which."""
    found = defaultdict(list)
    for row in rows():
        for ability in row.abilities if row.modelled else ():
            if ability.startswith("static(always, continuous(") and re.search(r"add\(|grant\(key|set_col", ability):
                _, selector, change = read_terms(ability)[0][2]
                hosts = "".join(trait for trait in row.traits if trait.startswith("keyword(enchant("))
                for part in subterms(change) if selector != "self" else ():
                    if isinstance(part, tuple) and part[0] in ("add", "grant", "set_colors"):
                        found[written(part[1])].append((written(selector) + hosts, row))
    return dict(found)
