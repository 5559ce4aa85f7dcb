"""Instructions that only choose, and those that leave a choice to another player (CR 608.2d)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    CHOSEN_BY,
    MENTION,
    NUMBER_OF,
    PICK,
    PRONOUN,
    SUBJECT,
    TARGET,
    Compound,
    all_of,
    contains,
    zone_of,
)  # fmt: skip
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.nouns import ANY_TARGET
from mtgasp.core.terms import Term, functor

phrases(
    "value_kind",
    {"a color": "color", "a creature type": "subtype", "a player": "player", "an opponent": "opponent"},
)
phrases("qualifier", {"of that color": ("has_chosen", "color"), "of that type": ("has_chosen", "subtype")})


@rule("action", "choose[s] <value_kind>", weight=2)
def _choose_value(kind: Term) -> Term:
    return ("choose_value", ACTOR, kind)


@rule("action", "choose[s] <handled>", "choose[s] <players>", weight=2)
def _choose(things: Term) -> Term | None:
    return (MENTION, things) if contains(things, TARGET, PICK) and functor(things) in (TARGET, PICK, "or") else None


@rule("object", "<object> of <whose> choice")
@rule("recipients", "<recipients> of <whose> choice", weight=2)
def _chosen_by(target: Term, player: Term) -> Term | None:
    """CR 601.7, 603.3d."""
    return (CHOSEN_BY, target, player) if functor(target) == TARGET else None


@rule("player", "<@> that attacking player")
def _attacking_player(at: int) -> Term:
    return (PRONOUN, at, "that_player", "player")


def _hand(player: Term) -> Term:
    return all_of(("in", "hand"), ("owned_by", player))


# Looking at or revealing a hand changes nothing that the state holds.


@rule("hand_shown", "<player> reveals their hand", "look at <player> 's hand")
def _hand_shown(player: Term) -> Term:
    return player


@rule("effect", "<hand_shown>", weight=2)
def _show_hand(player: Term) -> Term:
    return ("show", _hand(player))


@rule("effect", "<hand_shown> (.|and|, then) [you] choose <pick> from it [<qualifier>]")
def _choose_from_hand(player: Term, pick: Compound, qualifier: Term | None) -> Term | None:
    return None if zone_of(pick) else (MENTION, (*pick[:4], all_of(_hand(player), pick[4], qualifier)))


@rule("effect", "<its> owner puts it on (their choice of the top or bottom|the top or bottom) of their library")
@rule(
    "effect", "the owner of <object> puts it on (their choice of the top or bottom|the top or bottom) of their library"
)
def _top_or_bottom(thing: Term) -> Term:
    return ("either", ("owner_of", thing), ("move", thing, "library_top"), ("move", thing, "library_bottom"))


# Dividing among targets (CR 601.2d).

phrases("spread", {"any number of": (0, "all"), "one or two": (1, 2), "one, two, or three": (1, 3)})


@rule("spread", "up to <number>")
def _up_to(most: int) -> Compound:
    return (0, most)


@rule("shared_targets", "<@> <spread> (targets|target <kinds>)")
def _shared_targets(at: int, number: Compound, kind: Term | None) -> Term:
    return (TARGET, at, *number, kind or ANY_TARGET)


@rule("deed", "deal[s] <count> damage divided as you choose among <shared_targets>")
def _divide_damage(amount: Term, targets: Term) -> Term:
    return ("divide_damage", SUBJECT, amount, (NUMBER_OF, targets))


@rule("action", "distribute <some_counters> among <shared_targets>")
def _distribute(counters: Compound, targets: Term) -> Term:
    return ("distribute_counters", *counters, (NUMBER_OF, targets))
