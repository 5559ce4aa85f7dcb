"""The best and the worst results of an event for the player who chooses, by each measure in which they differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mtgasp.answers import CountedOutcome, Player
from mtgasp.questions.goals import MEASURES, count_counters

# Those of `--most`, of which a player is taken to want more, the weightiest first.
_WANTED = {
    "life": "life",
    "token": "tokens",
    "hand": "cards in hand",
    "mana": "mana",
    "power": "power",
    "permanent": "permanents",
    "library": "cards in the library",
}
_UNWANTED_COUNTERS = ("poison", "rad", "stun", "finality")


class Ranking(NamedTuple):
    best_is: str  # as in `least damage`
    worst_is: str
    best: list[int]  # places in the answer, from 0
    worst: list[int]


def rankings(outcomes: Sequence[CountedOutcome], chooser: str) -> list[Ranking]:
    found: list[Ranking] = []
    for what, is_wanted, values in _measures(outcomes, [outcome["board"]["players"][chooser] for outcome in outcomes]):
        if (low := min(values)) < (high := max(values)):
            ends = [(f"most {what}", high), (f"{'fewest' if 's ' in f'{what} ' else 'least'} {what}", low)]
            (best_is, best), (worst_is, worst) = ends if is_wanted else ends[::-1]
            places = [[number for number, value in enumerate(values) if value == end] for end in (best, worst)]
            if all(places != [other.best, other.worst] for other in found):
                found.append(Ranking(best_is, worst_is, *places))
    return found


def _measures(outcomes: Sequence[CountedOutcome], players: list[Player]) -> Iterator[tuple[str, bool, list[int]]]:
    yield "damage", False, [outcome.get("damage", 0) for outcome in outcomes]
    for word, what in _WANTED.items():
        yield what, True, [MEASURES[word](player) for player in players]
    holders = (holder for player in players for holder in (player, *player["battlefield"]))
    for kind in sorted({kind for holder in holders for kind in holder["counters"]}):
        amounts = [count_counters(player, kind) for player in players]
        yield f"{kind} counters", not (kind in _UNWANTED_COUNTERS or kind.startswith("-")), amounts
