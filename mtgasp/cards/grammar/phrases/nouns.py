"""Noun phrases for objects and players.

`objects`, `players` and `recipients` are definite: an effect acts on all that they select. `picked` adds objects chosen
on resolution. The `..._pattern` categories describe what an event or condition must match: there, "a creature" is any.
"""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    AT_RANDOM,
    BATTLEFIELD,
    CREATURE,
    OTHER,
    PICK,
    PRONOUN,
    TARGET,
    Compound,
    all_of,
    any_of,
    contains,
    rewrite,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.core.terms import Term, functor, unchain

_PLANESWALKER = all_of(BATTLEFIELD, ("type", "planeswalker"))
ANY_TARGET = any_of("player", CREATURE, _PLANESWALKER, all_of(BATTLEFIELD, ("type", "battle")))  # CR 115.4

# How many things a phrase targets or picks, as (least, most).
phrases(
    "range",
    {
        "any number of": (0, "all"),
        "one or more": (1, "all"),
    },
)


@rule("range", "<count>")
def _exactly(number: Term) -> Compound:
    return (number, number)


@rule("range", "up to <count>")
def _up_to(number: Term) -> Compound:
    return (0, number)


@rule("range", "<number> or <number>")
def _one_or_two(least: int, most: int) -> Compound | None:
    return (least, most) if most == least + 1 else None


# Objects.

phrases("object", {"~": "self"})
include("objects", "object")
include("picked", "objects")


@rule("object", "(enchanted|equipped|fortified) (<type_word>)")
def _attached(_: Term) -> Term:
    return "attached_to_source"


@rule("object", "~ from <zone>")
def _self_in_zone(zone: Term) -> Term:
    return all_of("self", ("in", zone_of(zone)))


def _is_placed(kind: Term) -> bool:
    """Say whether each alternative of a description states its zone."""
    return all(
        zone_of(option) or contains(option, "stack_ability") for option in unchain("or", unchain("and", kind)[0])
    ) or bool(zone_of(kind))


def _target(at: int, number: Compound | None, other: str | None, kind: Term) -> Term:
    return (TARGET, at, *(number or (1, 1)), all_of(kind, OTHER if other else None))


@rule("object", "<@> [<range>] [<:another|other|a second|a third>] target <kind>")
def _target_object(at: int, number: Compound | None, other: str | None, kind: Term) -> Term | None:
    return _target(at, number, other, kind) if _is_placed(kind) else None


@rule("objects", "<@> <range> [<:other>] target <kinds>")
def _target_objects(at: int, number: Compound, other: str | None, kind: Term) -> Term | None:
    return _target(at, number, other, kind) if zone_of(kind) else None


@rule("objects", "each [<:other>] <every_kind>", "[all] [<:other>] <kinds>")
def _each(other: str | None, kind: Term) -> Term | None:
    return all_of(kind, OTHER if other else None) if _is_placed(kind) else None


@rule("objects", "each of <objects>", "<objects> each")
def _each_of(objects: Term) -> Term | None:
    return objects if contains(objects, TARGET, PRONOUN, "or") else None


@rule("objects", "<objects> and <objects>", weight=4)
def _both(first: Term, second: Term) -> Term:
    return any_of(first, second)


@rule("object", "<@> <:it|him|he|she|her|itself|himself|herself>")
def _it(at: int, word: str) -> Term:
    return (PRONOUN, at, word, "anything") if word in ("it", "itself") else "self"


@rule("objects", "<@> (they|them)")
def _them(at: int) -> Term:
    return (PRONOUN, at, "them", "anything")


@rule("object", "<@> (that|the) <head>")
def _that(at: int, kind: Term) -> Term:
    return (PRONOUN, at, "that", kind)


@rule("objects", "<@> (those|the) <heads>")
def _those(at: int, kind: Term) -> Term:
    return (PRONOUN, at, "those", kind)


@rule("object", "<@> the chosen <head>")
def _the_chosen(at: int, kind: Term) -> Term:
    return (PRONOUN, at, "chosen", kind)


@rule("objects", "<@> the chosen <heads>")
def _the_chosen_ones(at: int, kind: Term) -> Term:
    return (PRONOUN, at, "chosen_ones", kind)


@rule("object", "<@> the (sacrificed|discarded) <head>")
def _the_paid(at: int, _: Term) -> Term:
    return (PRONOUN, at, "paid", "anything")


@rule("pick", "<@> <range> [<:other>] (<kind>|<kinds>)")
def _pick(at: int, number: Compound, other: str | None, kind: Term | None, kinds: Term | None) -> Term | None:
    if (kind is not None) != (number[1] == 1):
        return None
    return (PICK, at, *number, all_of(kind, kinds, OTHER if other else None))


@rule("pick", "<@> another <kind>")
def _pick_another(at: int, kind: Term) -> Term:
    return (PICK, at, 1, 1, all_of(kind, OTHER))


@rule("pick", "<pick> at random [<qualifier>]")
def _at_random(pick: Compound, qualifier: Term | None) -> Term | None:
    return (*pick[:4], all_of(pick[4], qualifier, AT_RANDOM)) if pick[2] == pick[3] else None


@rule("picked", "<pick> [of their choice|of your choice]")
def _picked(pick: Term) -> Term | None:
    return pick if zone_of(pick) else None


@rule("its", "<object> 's")
def _possessive(holder: Term) -> Term:
    return holder


@rule("its", "<@> its")
def _its(at: int) -> Term:
    return (PRONOUN, at, "its", "anything")


phrases("its", {"his|her": "self"})

# Players.

phrases(
    "player",
    {
        "you": "you",
        "[the] defending player": "defending_player",
        "the active player": "active_player",
        "enchanted (player|opponent)": "attached_to_source",
        "the chosen (player|opponent)": "chosen_player",
    },
)
include("players", "player")
phrases("players", {"each player|[all] players": "player", "each opponent|[each of] your opponents": "opponent"})
phrases("player_word", {"player[s]": "player", "opponent[s]": "opponent"})


@rule("players", "<@> each other <player_word>")
def _each_other_player(at: int, players: Term) -> Term:
    return all_of(players, ("non", (PRONOUN, at, "that_player", "you")))


@rule("player", "<@> [<:another>] target <player_word>")
def _target_player(at: int, other: str | None, kind: Term) -> Term:
    return _target(at, None, other, kind)


@rule("players", "<@> <range> [<:other>] target <player_word> [each]")
def _target_players(at: int, number: Compound, other: str | None, kind: Term) -> Term:
    return _target(at, number, other, kind)


@rule("player", "<@> <:that player|that opponent|the player|they|them|he or she|those players>")
def _that_player(at: int, word: str) -> Term:
    noun = "opponent" if word == "that opponent" else "player"
    return (PRONOUN, at, "they" if word in ("they", "them") else "that_player", noun)


@rule("player", "<its> <:controller|owner>")
def _controller(holder: Term, role: str) -> Term:
    return (f"{role}_of", holder)


@rule("players", "<player> and <players> [each]")
def _two_players(first: Term, second: Term) -> Term:
    return any_of(first, second)


phrases("whose", {"your": "you"})


@rule("whose", "<player_pattern> 's")
def _whose(players: Term) -> Term:
    return players


@rule("whose", "<@> (their|his or her)")
def _their(at: int) -> Term:
    return (PRONOUN, at, "they", "player")


# Whatever can be dealt damage, or given counters.

include("recipients", "objects", "players")


@rule("recipients", "<@> any [<:other>] target", "<@> <:another> target")
def _any_target(at: int, other: str | None) -> Term:
    return _target(at, None, other, ANY_TARGET)


@rule("recipients", "<@> any target that isn't <quality>")
def _any_target_but(at: int, quality: Term) -> Term:
    return _target(at, None, None, all_of(ANY_TARGET, ("non", quality)))


@rule("recipients", "[each of] <@> <range> [<:other>] target[s]")
def _any_targets(at: int, number: Compound, other: str | None) -> Term:
    return _target(at, number, other, ANY_TARGET)


@rule("mixed_kind", "<player_word> or <kind>", "<kind> [,] or <player_word>")
def _object_or_player(first: Term, second: Term) -> Term:
    return any_of(first, second)


@rule("mixed_kind", "<player_word>, <head>, or <head>")
def _player_or_two_kinds(players: Term, first: Term, second: Term) -> Term:
    return any_of(players, first, second)


@rule("recipients", "<@> [<range>] [<:another|other>] target <mixed_kind>")
def _mixed_target(at: int, number: Compound | None, other: str | None, kind: Term) -> Term:
    return _target(at, number, other, kind)


@rule("recipients", "<objects> and <players>", weight=2)
def _objects_and_players(objects: Term, players: Term) -> Term:
    return any_of(objects, players)


@rule("recipients", "<players> and <objects>", weight=2)
def _players_and_objects(players: Term, objects: Term) -> Term:
    """In "each opponent and each creature they control", "they" are all of them."""
    if players in ("player", "opponent"):
        objects = rewrite(
            objects, lambda part: players if functor(part) == PRONOUN and contains(part, "player") else None
        )
    return any_of(players, objects)


@rule("recipients", "<@> that <mixed_kind>")
def _that_recipient(at: int, kind: Term) -> Term:
    return (PRONOUN, at, "recipient", kind)


@rule(
    "player",
    "<@> (that player or that planeswalker's controller|that (permanent|creature) 's controller or that player)",
)
def _player_or_controller(at: int) -> Term:
    either = (PRONOUN, at, "recipient", "anything")
    return ("answering_for", either)


@rule("recipients", "<@> the player or planeswalker (it's|it is|that creature is) attacking")
def _attacked(at: int) -> Term:
    return (PRONOUN, at, "attacked", "anything")


# Patterns.

include("player_pattern", "players")
phrases(
    "player_pattern",
    {
        "(a|any) player": "player",
        "(an|any) opponent|one of your opponents|opponents": "opponent",
        "another player|other players": all_of("player", ("non", "you")),
    },
)
include("object_pattern", "object")
include("pattern", "object_pattern", "player_pattern")


@rule("object_pattern", "(a|an|any|each) <kind>", "[all] <kinds>")
def _any(kind: Term) -> Term:
    return kind


@rule("object_pattern", "(another|any other|each other) <kind>", "[all] other <kinds>")
def _another(kind: Term) -> Term:
    return all_of(kind, "other")


@rule("object_pattern", "<object_pattern> or <object_pattern>", weight=3)
@rule("pattern", "<player_pattern> (or|and|and/or) <object_pattern>", weight=2)
@rule("pattern", "<object_pattern> (or|and|and/or) <player_pattern>", weight=2)
def _either(first: Term, second: Term) -> Term:
    return any_of(first, second)


@rule("pattern", "(a|an) <mixed_kind>")
def _mixed(kind: Term) -> Term:
    return kind


@rule("objects", "<objects> except for <kinds,and>", weight=2)
def _except_for(objects: Term, kinds: tuple[Term, ...]) -> Term | None:
    if functor(objects) not in ("and", "in") or any(zone_of(kind) != zone_of(objects) for kind in kinds):
        return None
    return all_of(objects, ("non", any_of(*kinds)))
