"""Casting from among some cards, casting copies of cards, and what a permission adds about the spells that use it."""

from __future__ import annotations

from collections.abc import Callable

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    PICK,
    PRONOUN,
    Compound,
    all_of,
    any_of,
    contains,
    find,
    seq,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.cards.grammar.statics.permissions import as_cards
from mtgasp.core.terms import Term, functor

_TOP, _KEPT = ("ref", "top"), ("ref", "kept")
_FOR_LIFE = ("paying", "alternative", ("pay_life", ("total", "mana_value", "self")))


# From among some cards.


@rule("among", "from among <objects>")
def _among(cards: Term) -> Term | None:
    return cards if contains(cards, PRONOUN, "exiled_with_source") and not contains(cards, "?target") else None


@rule("lent", "<player> may cast <spell_kinds> <among> [<for_free>]")
def _cast_among(player: Term, spells: Term, cards: Term, free: Term | None) -> Term:
    return ("rule", ("may_cast", player, all_of(cards, as_cards(spells)), free or "normal"))


@rule("lent", "<player> may play lands and cast spells <among>")
def _play_among(player: Term, cards: Term) -> Term:
    return ("rule", ("may_play", player, cards))


@rule("action", "cast[s] <@> (a|an) <kind> <among> [<for_free>]", weight=2)
def _cast_one_among(at: Position, spell: Term, cards: Term, free: Term | None) -> Term | None:
    pick = (PICK, at, 1, 1, all_of(cards, as_cards(spell)))
    return ("cast", ACTOR, pick, free or "normal") if zone_of(spell) == "stack" else None


@rule("taking", "you may cast (a|an) <kind> (<from_among>|from among cards revealed this way) <for_free>")
def _cast_one_seen(spell: Term, _: bool | None, free: Term) -> Term | None:
    cast = seq(("choose", ACTOR, "kept", 1, 1, all_of(_TOP, as_cards(spell))), ("cast", ACTOR, _KEPT, free))
    return seq(("remember", "kept", ("non", "anything")), ("may", ACTOR, cast)) if zone_of(spell) == "stack" else None


@rule("action", "exile[s] <top_cards> face down")
def _exile_top_face_down(top: Compound) -> Term:
    """CR 406.3."""
    return seq(("needs_known", top[0], "library", top[1]), ("exile_top", *top), ("conceal", ("ref", "result")))


@rule("action", "exile[s] <handled> face down")
def _exile_face_down(cards: Term) -> Term | None:
    hidden = seq(("move", cards, "exile"), ("conceal", ("ref", "result")))
    return hidden if functor(cards) == PRONOUN or zone_of(cards) in ("hand", "library") else None


@rule("lent", "you may look at and play <objects>")
def _look_and_play(cards: Term) -> Term | None:
    return ("rule", ("may_play", "you", cards)) if functor(cards) == PRONOUN else None


# Copies of cards (CR 707.12).


@rule("copy_cast", "you may cast the (copy|copies) [<for_free>]", "you may cast any number of the copies [<for_free>]")
def _copy_cast(free: Term | None) -> Term:
    return free or "normal"


@rule("effect", "copy <objects> (.|, then|and|, and) <copy_cast>")
@rule("effect", "you may copy <objects>. if you do, <copy_cast>")
def _cast_copies(cards: Term, way: Term) -> Term | None:
    """A copy that is not cast leaves no trace, so the option to make it changes nothing."""
    return None if zone_of(cards) in ("stack", "battlefield") else ("cast_copies", cards, way)


@rule("action", "copy <object> for each <per> [<retargeting>]")
def _copy_for_each(spell: Term, times: Term, targets: Term | None) -> Term | None:
    copy = ("copy_spell", spell, targets or "same_targets", "none")
    return None if contains(times, PRONOUN) else ("repeat", times, copy)


# What is said of the spells that are cast by a permission.

phrases("such_spells", {"it|them|that spell|those spells|(a spell|spells) this way": True})
phrases(
    "any_mana",
    {
        "mana of any type can be spent": "any_type",
        "(you|they) may spend mana as though it were mana of any type": "any_type",
        "(you|they) may spend mana as though it were mana of any color": "any_color",
    },
)


@rule("sentence", "<sentence> (, and|and|.|. if you cast a spell this way,) <any_mana> to cast <such_spells>")
def _with_any_mana(effect: Term, as_though: Term, _: bool) -> Term | None:
    """CR 609.4b, 400.7h."""
    match find(effect, "establish"):
        case [("establish", ("rule", ("may_cast" | "may_play", player, cards, *_)), duration) as permission]:
            if len(spoken_of := find(cards, PRONOUN)) == 1 and player == "you":
                spending = (
                    "spend_as",
                    player,
                    "any_type",
                    as_though,
                    ("casting", ("cast_from", ("followed", spoken_of[0]))),
                )
                return substitute(effect, permission, seq(permission, ("establish", ("rule", spending), duration)))
    return None


def _rewayed(term: Term, change: Callable[[Term], Term | None]) -> Term | None:
    """Return a term with the way of its one permission changed."""
    found = [part for name in ("may_cast", "may_cast_once", "may_play", "cast") for part in find(term, name)]
    if len(found) != 1 or (way := change(found[0][3] if found[0][3:] else "normal")) is None:
        return None
    return substitute(term, found[0], (*found[0][:3], way))


phrases(
    "new_way",
    {
        "if a spell cast this way would be put into (a|your) graveyard, exile it instead": "then_exiled",
        "if you cast a spell this way, pay life equal to its mana value rather than (pay|paying) its mana cost": "life",
    },
)


@rule("ability", "<ability>. <new_way>", weight=4)
def _in_another_way(permission: Term, rider: str) -> Term | None:
    if rider == "life":
        return _rewayed(permission, lambda way: _FOR_LIFE if way == "normal" else None)
    return _rewayed(permission, lambda way: None if functor(way) == rider else (rider, way))


@rule("spell_remark", "from <spell_origin> or from <spell_origin>")
def _from_either(*origins: Term) -> Term:
    return any_of(*origins)


@rule("spell_origin", "<cast_origin>", "<banned_origin>")
def _origin(origin: Term) -> Term:
    return origin


@rule(
    "ability",
    "<once_a_turn>, you may <cost> rather than pay the mana cost for (a|an) <kind> you cast [from <cast_origin>]",
)
def _other_cost_once(when: Term, cost: Term, spells: Term, origin: Term | None) -> Term | None:
    permission = ("may_cast_for_once", all_of(spells, ("controlled_by", "you"), origin), cost)
    return ("static", when, ("rule", permission)) if zone_of(spells) == "stack" and not contains(cost, "x") else None


@rule("effect", "the next spell you cast this turn has <keyword>")
def _next_spell_has(keyword: Term) -> Term | None:
    lent = ("establish", ("rule", ("next_spell_has", keyword)), "end_of_turn")
    return lent if functor(keyword) in ("convoke", "improvise", "affinity", "cascade") else None
