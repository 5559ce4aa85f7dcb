"""Moves that name their destination first, several targets in one zone, or a place within a library."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    CLAUSE,
    OTHER,
    PICK,
    PRONOUN,
    TARGET,
    Compound,
    all_of,
    any_of,
    contains,
    find,
    is_single,
    seq,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, Text, functor, unchain

_WITHIN_A_TOTAL = "?within_a_total"

phrases(
    "destination",
    {
        "on the bottom of (his|her) owner's library": "library_bottom",
        "to (its|their) owner's graveyard": "graveyard",
    },
)
phrases("handled", {"all opponents 's graveyards": all_of(("in", "graveyard"), ("owned_by", "opponent"))})


@rule("action", "return[s] <destination> <handled>", weight=2)
def _destination_first(place: Term, objects: Term) -> Term:
    return ("move", objects, place)


@rule("action", "put <object> on <:top|the bottom> of that player's library")
def _into_their_library(card: Term, end: str) -> Term | None:
    """Only one card: the order of several would be this player's to choose, and not their owner's (CR 401.4)."""
    return ("move", card, "library_top" if end == "top" else "library_bottom") if is_single(card) else None


@rule("action", "put <@> your commander <destination> from the command zone")
def _commander_from_its_zone(at: int, place: Term) -> Term:
    return ("move", (PICK, at, 1, 1, all_of(("in", "command"), "commander", ("owned_by", "you"))), place)


@rule("handled", "all <kinds> from <whose> hand and graveyard")
def _from_hand_and_graveyard(kind: Term, players: Term) -> Term | None:
    zones = any_of(("in", "hand"), ("in", "graveyard"))
    return None if zone_of(kind) else all_of(zones, ("owned_by", players), kind)


@rule("action", "attach <pick> to <object>")
def _attach_some(attachments: Compound, holder: Term) -> Term | None:
    return ("attach", attachments, holder) if zone_of(attachments) == "battlefield" else None


@rule("picked", "<@> half the <kinds> [of their choice] <rounding>")
def _half_of_them(at: int, kind: Term, rounding: Term) -> Term | None:
    half = ("halved", ("count", kind), rounding)
    return (PICK, at, half, half, kind) if zone_of(kind) == "battlefield" and contains(kind, "controlled_by") else None


# A zone that is named once for several cards.


@rule("unplaced", "<@> [<range>] [<:another|other>] target <kind>")
def _unplaced_target(at: int, number: Compound | None, other: str | None, kind: Term) -> Term | None:
    return None if zone_of(kind) else (TARGET, at, *(number or (1, 1)), all_of(kind, OTHER if other else None))


@rule("unplaced", "<pick>")
def _unplaced_pick(pick: Compound) -> Term | None:
    return None if zone_of(pick) else pick


@rule("handled", "<unplaced,and> from your graveyard", weight=4)
def _all_from_one_zone(cards: tuple[Compound, ...]) -> Term | None:
    zone = all_of(("in", "graveyard"), ("owned_by", "you"))
    return any_of(*((*each[:4], all_of(zone, each[4])) for each in cards)) if cards[1:] else None


# Targets with a limit on their total (CR 601.2c).


@rule("qualifier", "with total mana value (<number>|x) or less", weight=3)
def _within_a_total(most: int | None) -> Term:
    return (_WITHIN_A_TOTAL, "x" if most is None else most)


@rule("clause", "<clause>")
def _total_judged_first(effect: Compound) -> Term | None:
    """Only for cards in a graveyard, whose total cannot grow before the effect resolves."""
    limited = {target for target in find(effect, TARGET) if contains(target, _WITHIN_A_TOTAL)}
    if effect[0] != CLAUSE or len(limited) != 1 or zone_of(old := limited.pop()) != "graveyard":
        return None
    [(_, most)] = find(old, _WITHIN_A_TOTAL)
    new = (*old[:4], all_of(*(part for part in unchain("and", old[4]) if functor(part) != _WITHIN_A_TOTAL)))
    lawful = ("lawful_targets", ("compares", ("total", "mana_value", new), "le", most))
    return (CLAUSE, effect[1], seq(lawful, substitute(effect[2], old, new)))


# Within a library (CR 401.7).


def _slipped(thing: Term, place: int) -> Term:
    return seq(("move", thing, "library_top"), ("slip_under", ("ref", "result"), place - 1))


@rule("effect", "<its> owner puts it into their library <ordinal> from the top or on the bottom")
@rule("effect", "the owner of <object> puts it into their library <ordinal> from the top or on the bottom")
def _near_top_or_bottom(thing: Term, place: int) -> Term | None:
    ways = (_slipped(thing, place), ("move", thing, "library_bottom"))
    return ("either", ("owner_of", thing), *ways) if is_single(thing) else None


@rule("action", "put ~ from your graveyard into your library <ordinal> from the top")
def _itself_near_top(place: int) -> Term:
    return _slipped(all_of("self", ("in", "graveyard")), place)


@rule("action", "put <object> on your choice of the top or bottom of its owner's library")
def _top_or_bottom(thing: Term) -> Term | None:
    ways = (("move", thing, place) for place in ("library_top", "library_bottom"))
    return ("either", ACTOR, *ways) if is_single(thing) else None


@rule("effect", "you may play <object> without paying its mana cost", weight=3)
def _play_now(card: Term) -> Term | None:
    """CR 305.2a, 608.2g: with no duration, it is played as the effect resolves."""
    is_card = contains(card, PRONOUN) or zone_of(card) == "graveyard"
    return ("may_play_now", card, "free") if is_card else None


@rule("action", "exile ~ with <count> time counters on it", weight=3)
def _suspends_itself(number: Term) -> Term:
    """CR 702.62b: a card with suspend is then suspended."""
    return seq(("move", "self", "exile"), ("put_counters", Text("time"), number, ("ref", "result")))
