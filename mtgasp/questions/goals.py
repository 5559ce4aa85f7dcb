"""`--most` and `--least`: measures an outcome, and picks the best ones."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mtgasp.answers import Cards, Permanents, Picked, Player
from mtgasp.core.errors import InputError
from mtgasp.core.pools import pool_size
from mtgasp.machine import Visit
from mtgasp.questions.play import Play
from mtgasp.questions.results import Result, damage_dealt


def _count(entries: Sequence[Cards]) -> int:
    return sum(entry["count"] for entry in entries)


MEASURES: dict[str, Callable[[Player], int]] = {
    "life": lambda player: player["life"],
    "mana": lambda player: pool_size(player["pool"]),
    "card": lambda player: _count(player["hand"]),
    "hand": lambda player: _count(player["hand"]),
    "graveyard": lambda player: _count(player["graveyard"]),
    "exile": lambda player: _count(player["exile"]),
    "library": lambda player: _count(player["library"]),
    "permanent": lambda player: _count(player["battlefield"]),
    "token": lambda player: _count([entry for entry in player["battlefield"] if entry["token"]]),
    "creature": lambda player: _count([entry for entry in player["battlefield"] if "Creature" in entry["types"]]),
    "power": lambda player: sum((entry["power"] or 0) * entry["count"] for entry in player["battlefield"]),
    "counter": lambda player: count_counters(player, None),
}


class Measure(NamedTuple):
    title: str
    of: Callable[[Result], int]


def pick(
    play: Play, results: list[Result], start: Visit, most: str | None, least: str | None, whose: str
) -> tuple[list[Result], Picked | None]:
    """Keep the results with the most or least of something, and say what was picked. `whose` is the default owner."""
    if most is not None and least is not None:
        raise InputError("give --most or --least, not both")
    if (wish := most if most is not None else least) is None or not results:
        return results, None
    measure = _measure(play, results, start, wish, whose)
    values = [measure.of(result) for result in results]
    best = max(values) if most is not None else min(values)
    picked: Picked = {
        "goal": "least" if most is None else "most",
        "measure": measure.title,
        "value": best,
        "out_of": len(results),
    }
    return [result for result, value in zip(results, values, strict=True) if value == best], picked


def _measure(play: Play, results: list[Result], start: Visit, wish: str, whose: str) -> Measure:
    words, named = wish.replace("’", "'").strip(), None
    for player, name in play.board.players.items():
        mine = "|my " if name == "me" else ""
        if match := re.match(rf"{re.escape(name)}(?:'s |\.|:| ){mine}", words, re.IGNORECASE):
            words, whose, named = words[match.end() :].strip(), name, player
            break
    forms = {words.casefold(), words.casefold().removesuffix("s"), words.casefold().removesuffix("es")}
    if "damage" in forms:
        title = f"damage to {whose}" if named else "damage"
        return Measure(title, lambda result: max(damage_dealt(end, start, named) for end in result.ends))
    count = _counting(forms, [player for result in results for player in result.board["players"].values()])
    if count is None:
        known = ", ".join(["damage", *MEASURES])
        raise InputError(
            f"no outcome has any {wish!r} to count: name a permanent, a kind of counter, or one of {known}"
        )
    return Measure(f"{whose}'s {words}" if whose != "me" else f"my {words}", lambda r: count(r.board["players"][whose]))


def _counting(forms: set[str], players: list[Player]) -> Callable[[Player], int] | None:
    if words := forms & MEASURES.keys():
        return MEASURES[min(words)]
    entries = [entry for player in players for entry in player["battlefield"]]
    forms = forms | {form.removesuffix(ending) for form in forms for ending in (" counter", " token")}
    held = [*(player["counters"] for player in players), *(entry["counters"] for entry in entries)]
    if kinds := {kind for counters in held for kind in counters} & forms:
        return lambda player: count_counters(player, min(kinds))

    def fits(entry: Permanents) -> bool:
        return any(word.casefold() in forms for word in (entry["card"] or "", *entry["types"], *entry["subtypes"]))

    return (lambda player: _count([e for e in player["battlefield"] if fits(e)])) if any(map(fits, entries)) else None


def count_counters(player: Player, kind: str | None) -> int:
    holders = [(1, player["counters"]), *((entry["count"], entry["counters"]) for entry in player["battlefield"])]
    return sum(count * n for count, counters in holders for k, n in counters.items() if kind in (None, k))
