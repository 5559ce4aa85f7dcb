"""Permissions that hold once a turn, as an effect resolves, for the next spell, or at a surcharge."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    PRONOUN,
    SUBJECT,
    Compound,
    all_of,
    contains,
    find,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.statics.permissions import as_cards
from mtgasp.core.terms import Term, chain

_EXILED = all_of(("in", "exile"), "exiled_with_source")

phrases("once_a_turn", {"once each turn": "always", "once during each of your turns": ("turn_of", "you")})


@rule("ability", "<once_a_turn>, you may cast (a|an) <kind> from <source_zone> [by <paid_as_well>]")
def _cast_once(when: Term, spells: Term, zone: Term, cost: Term | None) -> Term | None:
    way = ("adding", cost) if cost else "normal"
    permission = ("may_cast_once", "you", all_of(zone, as_cards(spells)), way)
    return ("static", when, ("rule", permission)) if zone_of(spells) == "stack" else None


@rule("effect", "you may play the exiled card without paying its mana cost if <condition>")
def _play_hidden(condition: Term) -> Term | None:
    """CR 607.2a, 702.75a."""
    return None if contains(condition, PRONOUN) else ("if", condition, ("may_play_now", _EXILED, "free"), "nothing")


@rule("effect", "you may cast any number of (<spell_kinds>) from among <objects> <for_free>", weight=0)
def _cast_any(spells: Term, cards: Term, free: Term) -> Term | None:
    if not any(pronoun[2] in ("them", "those", "exiled cards") for pronoun in find(cards, PRONOUN)):
        return None
    return ("cast_any", all_of(cards, ("in", "exile"), as_cards(spells)), free)


@rule("effect", "the next <kind> you cast this turn can't be countered")
def _next_spell_uncounterable(spells: Term) -> Term | None:
    """CR 611.2f."""
    shield = ("establish", ("rule", ("cant_be_countered", "self")), ("while", ("exists", all_of("self", "spell"))))
    return (
        ("establish", ("rule", ("next_spell", spells, shield)), "end_of_turn") if zone_of(spells) == "stack" else None
    )


@rule("effect", "the next <kind> you cast this turn <next_spell_boon>")
def _next_spell_boon(kind: Term, boon: Term) -> Term | None:
    spells = all_of(kind, ("controlled_by", "you"))
    lasting = ("establish", ("rule", substitute(boon, SUBJECT, spells)), ("until_cast", kind))
    return lasting if zone_of(kind) == "stack" else None


phrases(
    "next_spell_boon",
    {
        "can be cast as though it had flash": ("as_though_flash", "you", SUBJECT),
        "can be cast without paying its mana cost": ("may_cast_for", SUBJECT, "free"),
    },
)


@rule("next_spell_boon", "costs <mana_cost> less to cast")
def _cheaper(less: Term) -> Term | None:
    return None if contains(less, "x") else ("costs", ("casting", SUBJECT), ("less", less, 1))


@rule("effect", "<spell_kinds> you cast this turn cost <mana_cost> less to cast")
def _cheaper_this_turn(spells: Term, less: Term) -> Term | None:
    change = _cheaper(less)
    return change and (
        "establish",
        ("rule", substitute(change, SUBJECT, all_of(spells, ("controlled_by", "you")))),
        "end_of_turn",
    )


@rule("effect", "you may cast any number of <spell_kinds> from your hand <for_free>")
def _cast_any_held(spells: Term, free: Term) -> Term:
    return ("cast_any", all_of(("in", "hand"), ("owned_by", "you"), as_cards(spells)), free)


@rule("static", "<lent>", weight=2)
def _play_linked(permission: Compound) -> Term | None:
    """CR 607.2a."""
    return (
        permission if contains(permission, "exiled_with_source") and not contains(permission, PRONOUN, "free") else None
    )


@rule("surcharge", "paying <number> life")
def _paying_life(life: int) -> Term:
    return ("pay_life", life)


@rule("surcharge", "<:discarding|sacrificing|exiling> <payment>")
def _giving_up(verb: str, payment: Compound) -> Term | None:
    number, things = payment
    match verb, zone_of(things):
        case "discarding", None:
            return ("discard", number, all_of(("in", "hand"), ("owned_by", "you"), things))
        case "sacrificing", "battlefield":
            return ("sacrifice", number, all_of(things, ("controlled_by", "you")))
        case "exiling", "graveyard":
            return ("exile", number, things)
    return None


@rule("paid_as_well", "<surcharge,and> in addition to [paying] (its|their) other costs")
def _paid_as_well(costs: tuple[Term, ...]) -> Term:
    return chain("and", costs)


@rule("rule", "you may cast (<spell_kinds>|~) from <source_zone> by <paid_as_well>")
def _cast_for_more(spells: Term | None, zone: Term, cost: Term) -> Term:
    cards = all_of(zone, as_cards(spells)) if spells else all_of("self", ("in", zone_of(zone)))
    return ("may_cast", "you", cards, ("adding", "surcharged", cost))


_COMMANDER_CASTS = ("total", "commander_casts", all_of("commander", ("owned_by", "you")))
phrases("per", {"time you've cast (your|a) commander from the command zone this game": _COMMANDER_CASTS})


@rule("rule", "you may cast ~ as though it had flash if it targets (a|an) <kind>")
def _flash_if_targets(kind: Term) -> Term:
    return ("flash_if_targets", kind)
