"""Picks among cards that were looked at, milled or revealed, and what becomes of the rest (CR 608.2d, 701.20)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    AT_RANDOM,
    BATTLEFIELD,
    CARD,
    CLAUSE,
    MENTION,
    OTHER,
    PICK,
    PRONOUN,
    Compound,
    all_of,
    any_of,
    contains,
    seq,
    substitute,
    unzoned,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.core.terms import Term

_HAND = all_of(("in", "hand"), ("owned_by", ACTOR))


# Some of a group.


@rule("source_group", "<@> from among (them|those cards)")
def _among_them(at: int) -> Term:
    return (PRONOUN, at, "them", "anything")


@rule("source_group", "<@> [from among the] [cards] <:milled|revealed> this way")
@rule("source_group", "<@> from among the <:milled|revealed> cards")
def _among_those_done(at: int, participle: str) -> Term:
    return (PRONOUN, at, f"{participle} cards", "anything")


def _within(group: Term, kind: Term) -> Term:
    """CR 400.7: only a card that is still where this ability last knew it to be."""
    return all_of(("followed", group), "present", kind)


@rule("picked", "<pick> <source_group>", weight=6)
def _some_among(pick: Compound, group: Term) -> Term | None:
    return None if zone_of(pick) else (*pick[:4], _within(group, pick[4]))


@rule("handled", "all <kinds> <@> from among (them|the milled cards)", weight=6)
def _all_among(kind: Term, at: int) -> Term | None:
    return None if zone_of(kind) else _within(_among_them(at), kind)


@rule("pick", "<pick> or <pick>", weight=4)
def _of_either_kind(first: Compound, second: Compound) -> Term | None:
    if not first[2:4] == second[2:4] == (1, 1) or zone_of(first) != zone_of(second):
        return None
    if contains(second, "controlled_by", "owned_by", OTHER) or zone_of(first) not in (None, "battlefield"):
        return None  # the second one's qualifier may be said of both
    kinds = any_of(unzoned(substitute(first[4], OTHER, "other")), unzoned(second[4]))
    return (*first[:4], all_of(BATTLEFIELD if zone_of(first) else None, kinds))


@rule("picked", "<picked> [chosen] at random", weight=2)
def _some_at_random(pick: Term) -> Term | None:
    if not isinstance(pick, tuple) or pick[0] != PICK or pick[2] != pick[3] or not contains(pick, "followed"):
        return None
    return (*pick[:4], all_of(pick[4], AT_RANDOM))


@rule("action", "choose (a|an) <player_word> <@> at random")
def _player_at_random(players: Term, at: int) -> Term:
    return (MENTION, (PICK, at, 1, 1, all_of(players, AT_RANDOM)))


# The others.


@rule("rest", "<@> the (rest|other) [of (the|those) [revealed|exiled] cards]")
def _the_rest(at: int) -> Term:
    return (PRONOUN, at, "rest", "anything")


@rule("action", "<:exile|exiles|destroy|discard|discards> <rest>", weight=4)
def _dispose_of_the_rest(verb: str, rest: Term) -> Term:
    if verb == "destroy":
        return ("destroy", rest, "normal")
    return ("move", rest, "exile") if verb.startswith("exile") else ("discard", rest)


@rule("action", "shuffle[s] <rest> into their library", weight=4)
def _shuffle_the_rest(rest: Term) -> Term:
    return ("shuffle_in", rest)


phrases(
    "rest_place",
    {
        "into (your|their) hand": "hand",
        "into (your|their) graveyard": "graveyard",
        "[back] on top of your library in any order": "library_top",
        "on the bottom of your library [in any order]": "library_bottom",
        "on the bottom of (your|their) library in a random order": "library_bottom_random",
    },
)


@rule("action", "put[s] <rest> <rest_place>", weight=4)
def _put_the_rest(rest: Term, place: Term) -> Term:
    return ("move", rest, place)


@rule("action", "<action> and <rest> <rest_place>", weight=6)
def _and_the_rest(first: Compound, rest: Term, place: Term) -> Term | None:
    return seq(first, ("move", rest, place)) if first[0] in ("move", "put_onto_battlefield") else None


# Cards in a hand.


@rule("action", "reveal[s] <picked>", weight=5)
def _reveal_some(cards: Term) -> Term | None:
    if not isinstance(cards, tuple) or cards[0] != PICK or cards[3] == "x":
        return None
    return ("show", cards) if zone_of(cards) == "hand" or contains(cards, "followed") else None


@rule("their_hand", "from their hand")
def _their_hand() -> Term:
    return _HAND


@rule("action", "reveals <@> a number of cards <their_hand> equal to <amount>")
def _reveal_so_many(at: int, hand: Term, amount: Term) -> Term:
    return ("show", (PICK, at, amount, amount, all_of(hand, CARD)))


@rule("action", "reveals <@> x cards <their_hand>")
def _reveal_x(at: int, hand: Term) -> Term:
    return _reveal_so_many(at, hand, "x")


@rule("action", "reveal[s] (your|their) hand", weight=4)
def _reveal_hand() -> Term:
    return ("show", _HAND)


@rule("action", "discard[s] all <kinds>", weight=2)
def _discard_all(kind: Term) -> Term | None:
    return None if zone_of(kind) else ("discard", all_of(_HAND, kind))


@rule("action", "discard[s] <@> those cards")
def _discard_those(at: int) -> Term:
    return ("discard", (PRONOUN, at, "those", CARD))


@rule("effect", "<hand_shown>. you may choose <pick> from it")
def _may_choose_from_hand(player: Term, pick: Compound) -> Term | None:
    cards = all_of(("in", "hand"), ("owned_by", player), pick[4])
    return None if zone_of(pick) else ("may", "you", (MENTION, (*pick[:4], cards)))


@rule(
    "effects", "you may <@> <looking>. if it shares a <shared_trait> with ~, you may reveal it. if you do, <sentence>"
)
def _kinship(at: Position, top: Compound, trait: Term, then: Term) -> Term | None:
    card = ("ref", "top")
    revealing = ("if", ("is", card, ("shares", trait, "self")), ("may", "you", seq(("show", card), then)), "nothing")
    looking = (CLAUSE, at, ("look_at_top", "you", "top", 1))
    return ("may", "you", seq(looking, revealing)) if top == ("you", 1) else None
