"""Conditions that few cards have, on the board and on what has happened this turn."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, BATTLEFIELD, CARD, Compound, all_of, any_of, substitute, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.conditions import THE_PLAYER, of_player, there_are
from mtgasp.core.terms import Term, Text

_CANDIDATE: Term = ("ref", "candidate")
_YOUR_MAIN_PHASE = all_of(("turn_of", "you"), ("during", "main"))
_VICTIMS = any_of(
    "opponent",
    all_of(any_of(BATTLEFIELD, ("in", "stack"), ("stack_ability", "any")), ("controlled_by", "opponent")),
    all_of(("in", "graveyard"), ("owned_by", "opponent")),
)


def _once(event: Term) -> Compound:
    return (("times_this_turn", event), "ge", 1)


# This turn.

phrases(
    "past_deed",
    {
        "committed a crime": _once(("becomes_target", _VICTIMS, ACTOR, "crime")),  # CR 700.13
        "surveilled": _once(("performs_action", ACTOR, "surveil")),
    },
)
phrases(
    "fact",
    {
        "a spell was warped this turn": ("this_turn", ("casts", "player", ("was_cast_with", "warped"))),
        "you gained and lost life this turn": all_of(
            *(("this_turn", (did, "you")) for did in ("gains_life", "loses_life"))
        ),
    },
)


@rule("past_deed", "cast <some_of> from <cast_origin>", weight=0)
def _cast_from(some: Compound, origin: Term) -> Compound:
    return (("times_this_turn", ("casts", ACTOR, all_of(some[2], origin))), *some[:2])


@rule("past_deed", "put (a|one or more) [<counter_kind>] counter[s] on <object_pattern>")
def _put_counters(kind: Term | None, holders: Term) -> Compound:
    return _once(("puts_counters", ACTOR, kind or "any", holders))


@rule("past_deed", "had <some_of> enter [the battlefield] under (your|their) control", weight=2)
def _had_enter(some: Compound) -> Compound:
    return (("times_this_turn", ("enters", all_of(some[2], ("controlled_by", ACTOR)))), *some[:2])


@rule("past_deed", "had <how_many> cards put into their graveyard from anywhere")
def _had_buried(comparison: Compound) -> Compound:
    return (("times_this_turn", ("moves", all_of(CARD, ("owned_by", ACTOR)), "anywhere", "graveyard")), *comparison)


@rule("fact", "you've cast both (a|an) <kind> and (a|an) <kind> this turn")
def _cast_both(one: Term, other: Term) -> Term:
    return all_of(*(("this_turn", ("casts", "you", kind)) for kind in (one, other)))


@rule("fact", "a [<counter_kind>] counter was put on <object_pattern> this turn")
def _counter_was_put(kind: Term | None, holders: Term) -> Term:
    return ("this_turn", ("counters_put", kind or "any", holders))


@rule("fact", "<how_many> damage was dealt to <object> this turn")
def _damage_was_dealt(comparison: Compound, thing: Term) -> Term:
    return ("compares", ("total_this_turn", ("is_dealt_damage", thing, "any")), *comparison)


@rule("fact", "<object> didn't enter the battlefield this turn")
def _did_not_enter(thing: Term) -> Term:
    return ("non", ("this_turn", ("enters", thing)))


@rule("fact", "~ <:attacked|attacked or blocked> this combat")
def _fought(verbs: str) -> Term:
    attacked = ("attacks", "self")
    return ("this_combat", attacked if verbs == "attacked" else ("or", attacked, ("blocks", "self", "anything")))


@rule("fact", "you cast <object> during your main phase")
def _cast_in_main_phase(thing: Term) -> Term | None:
    """CR 500.2: the phase cannot end before the spell, and its permanent's enters trigger, have resolved."""
    return None if zone_of(thing) else all_of(("is", thing, ("cast_by", "you")), _YOUR_MAIN_PHASE)


# The board.

phrases(
    "fact",
    {
        "~ is suspended": (  # CR 702.62b
            "exists",
            all_of("self", ("in", "exile"), ("has_counter", Text("time")), ("any_keyword", "suspend")),
        ),
        "a creature is attacking you": ("exists", all_of(BATTLEFIELD, ("attacking", "you"))),
    },
)
phrases("other_home", {"in the command zone": "command", "in your graveyard": "graveyard"})


@rule("fact", "~ is <other_home> or on the battlefield", "~ is on the battlefield or <other_home>", weight=0)
def _in_either_zone(zone: str) -> Term:
    return ("is", "self", ("or", ("in", zone), BATTLEFIELD))


@rule("fact", "no opponent controls (a|an) <kind>")
def _no_opponent_controls(kind: Term) -> Term | None:
    return there_are(("eq", 0, kind), ("controlled_by", "opponent"))


@rule("fact", "no opponent has more life than <player>")
def _no_opponent_leads(player: Term) -> Term:
    return ("compares", ("greatest", "life", "opponent"), "le", ("total", "life", player))


@rule("fact", "each player has <how_many> life")
def _everyone_has_life(comparison: Compound) -> Term:
    return ("non", ("for_some", "player", ("non", ("compares", ("total", "life", _CANDIDATE), *comparison))))


phrases("whose_life", {"your": "you", "an opponent's": "opponent", "a player's": "player"})


@rule("fact", "<whose_life> life total is <:less than|less than or equal to> half (your|their) starting life total")
def _half_dead(players: Term, relation: str) -> Term | None:
    doubled = ("product", 2, ("total", "life", THE_PLAYER))
    return of_player(players, ("compares", doubled, "lt" if relation == "less than" else "le", "starting_life"))


@rule("fact", "<one_player> own[s] a card in exile")
def _owns_exiled(player: Term) -> Term:
    return ("exists", all_of(CARD, ("in", "exile"), ("owned_by", player)))


@rule("fact", "there are <how_many> mana values among <kinds>")
def _mana_values(comparison: Compound, cards: Term) -> Term:
    return ("compares", ("distinct", "mana_value", cards), *comparison)


@rule("fact", "there are <how_many> [<counter_kind>] counters among <kinds>")
def _counters_among(comparison: Compound, kind: Term | None, holders: Term) -> Term:
    return ("compares", ("total", ("counters", kind or "any"), holders), *comparison)


@rule("fact", "<some_of> (is|are) attached to <object>")
def _attached(some: Compound, host: Term) -> Term | None:
    return there_are(some, ("attached_to", host))


@rule("fact", "~ is enchanted by <some_of>")
def _enchanted_by(some: Compound) -> Term | None:
    return there_are(some, ("attached_to", "self"))


@rule("fact", "<color> is the most common color among all permanents or is tied for most common")
def _most_common(color: Term) -> Term:
    count: Term = ("count", all_of(BATTLEFIELD, ("color", color)))
    return all_of(*(("compares", count, "ge", substitute(count, color, other)) for other in "wubrg" if other != color))


@rule("fact", "you have <how_many> unspent mana")
def _unspent(comparison: Compound) -> Term:
    return ("compares", ("unspent", "you", "any_type"), *comparison)


# CR 102.4: in a game without teams, "your team" is you.

phrases("one_player", {"your team": "you"})
phrases("qualifier", {"your team controls": ("controlled_by", "you")})
