"""Triggers and replacement effects on a permanent being tapped for mana (CR 106.12)."""

from __future__ import annotations

from mtgasp.cards.grammar.mana.adding import THAT_COLOR
from mtgasp.cards.grammar.parser.build import (
    BATTLEFIELD,
    PRONOUN,
    TRIGGER,
    Compound,
    all_of,
    any_of,
    contains,
    substitute,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.core.terms import Term

phrases("mana_yield", {"mana": "any", "mana of the chosen color": ("including", "chosen_color")})


@rule("mana_yield", "<mana_type>")
def _of_type(kind: Term) -> Term:
    return ("including", kind)


@rule("mana_yield", "<number> or more mana")
def _at_least(number: int) -> Term:
    return ("at_least", number)


@rule("mana_tap", "<player_pattern> tap[s] <object_pattern> for <mana_yield>")
def _taps(players: Term, objects: Term, made: Term) -> Term:
    return ("tapped_for_mana", players, objects, made)


@rule("mana_tap", "<object_pattern> is tapped for <mana_yield>")
def _is_tapped(objects: Term, made: Term) -> Term:
    return ("tapped_for_mana", "player", objects, made)


@rule("trigger", "<mana_tap>")
def _trigger(tap: Term) -> Term:
    return tap


@rule("ability", "whenever <trigger> <@>, <sentence>")
def _that_color(trigger: Term, end: Position, effect: Term) -> Term | None:
    if not (contains(trigger, "chosen_color") and contains(effect, THAT_COLOR)):
        return None
    return ("triggered", (TRIGGER, end, trigger), "always", substitute(effect, THAT_COLOR, "chosen_color"))


phrases("mana_kind", {"colorless mana": "c"})
phrases("mana_replaced", {"any other type": "any_type"})


@rule("mana_kind", "<mana_type>", "mana of <mana_types>", "one mana of <mana_types>")
def _kind(types: Term) -> Term:
    return types


@rule("mana_change", "<mana_kind> instead of <mana_replaced>")
def _retype(into: Term, replaced: Term) -> Term:
    return ("retype", replaced, into)


@rule("mana_change", "<mana_kind> instead of any other type and amount")
def _just_one(types: Term) -> Term:
    return ("just_one", types)


@rule("mana_change", "(twice|<number> times) as much of that mana instead")
def _times(factor: int | None) -> Term:
    return ("times", factor or 2)


@rule("static", "if <mana_tap>, (it|that <type_word>) produces <mana_change>")
def _replace(tap: Term, _: Term | None, change: Term) -> Term:
    return ("replace", tap, change)


@rule("mana_by_subtype", "(<subtypes>|<subtype>) produce <mana_type>")
def _by_subtype(plural: Term | None, singular: Term | None, kind: Term) -> Compound:
    return (("subtype", plural or singular), kind)


@rule("static", "if tapped for mana, <mana_by_subtype,and> instead of any other type")
def _replace_by_subtype(pairs: tuple[Compound, ...]) -> Term:
    """One effect: a land of several of the types makes any one of their colours."""
    lands = all_of(BATTLEFIELD, any_of(*(subtype for subtype, _ in pairs)))
    into = any_of(*(("when", ("is", ("ref", "it"), subtype), kind) for subtype, kind in pairs))
    return ("replace", ("tapped_for_mana", "player", lands, "any"), ("retype", "any_type", into))


@rule("fact", "(it's not|it is not|it isn't) <@> their turn")
def _not_that_players_turn(at: int) -> Term:
    return ("non", ("turn_of", (PRONOUN, at, "they", "player")))
