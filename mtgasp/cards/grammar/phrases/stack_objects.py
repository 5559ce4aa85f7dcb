"""Abilities on the stack and their sources (CR 113.7, 115.7), and copies that keep an ability (707.9a)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BATTLEFIELD,
    PRONOUN,
    all_of,
    any_of,
    contains,
    find,
    rewrite,
    seq,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, functor

_ANY_ABILITY: Term = ("stack_ability", "any")
_SOURCE = ("ref", "countered_source")

phrases("objects", {"all abilities": _ANY_ABILITY})
phrases("copy_exception", {"(it|he|she) has this ability": "this_ability"})
phrases("action", {"end the turn": "end_turn"})


@rule("head", "activated ability, triggered ability, or <kind>")
def _ability_or_spell(spells: Term) -> Term | None:
    return any_of(_ANY_ABILITY, spells) if zone_of(spells) == "stack" else None


@rule("copy_exceptions", "except that <copy_exception>")
def _except_that(exception: Term) -> Term | None:
    return exception if functor(exception) == "set_colors" else None


@rule("ability_of", "an ability of <object_pattern>", "<object_pattern> 's ability")
def _ability_of(sources: Term) -> Term | None:
    return sources if zone_of(sources) == "battlefield" else None


@rule("sentence", "<clause>. if <ability_of> is countered this way, <sentence>")
def _source_suffers(first: Term, sources: Term, then: Term) -> Term | None:
    counters = find(first, "counter")
    if len(counters) != 1:
        return None
    about_source = rewrite(then, lambda part: _SOURCE if functor(part) == PRONOUN else None)
    still_there = ("exists", all_of(BATTLEFIELD, _SOURCE, sources))
    return seq(("remember_source", _SOURCE[1], counters[0][1]), first, ("if", still_there, about_source, "nothing"))


@rule("action", "change a target of <object> to ~")
def _attract(thing: Term) -> Term:
    return ("retarget", "you", thing, ("only_to", "self"))


@rule(
    "effect",
    "<objects> gain[s] flashback <duration>. the flashback cost is equal to (its|that card's) mana cost",
    weight=2,
)
def _lend_flashback(cards: Term, duration: Term) -> Term:
    return ("establish", ("continuous", cards, ("grant", ("keyword", "flashback_for_mana_cost"))), duration)


phrases("feature", {"{X} in (its|their) mana cost[s]": "x_in_cost"})
phrases("qualifier", {"that (has|have) an adventure": "adventurer"})


@rule("doing", "activate[s] an ability of <object_pattern> (, if it isn't|that isn't) a mana ability")
def _activates_ability_of(sources: Term) -> Term:
    return ("activates", ACTOR, "nonmana", sources)


@rule("trigger", "an ability of <object_pattern> is activated, if it isn't a mana ability")
def _ability_is_activated(sources: Term) -> Term:
    return ("activates", "player", "nonmana", sources)


@rule("ability", "<cost>: <effects>. any player may activate this ability [but only <limit>]")
def _open_to_all(cost: Term, effect: Term, limit: Term | None) -> Term | None:
    """CR 602.2. Other costs and limits would have to be judged for the player who activates it."""
    if functor(cost) != "mana" or contains(effect, "add_mana") or limit not in (None, "sorcery_timing"):
        return None
    return ("activated", cost, effect, all_of("any_player", limit))
