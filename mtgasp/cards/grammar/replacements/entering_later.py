"""How a spell that has been cast will enter, and what a permanent keeps of the things chosen for it (CR 614.12)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    PRONOUN,
    Compound,
    all_of,
    contains,
    seq,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.kinds import Alternative
from mtgasp.cards.grammar.phrases.words import COLORS
from mtgasp.core.terms import Term, chain

_IT: Term = ("ref", "it")
_KEPT: Term = ("ref", "kept")
_BASIC_LAND = all_of(("supertype", "basic"), ("type", "land"))


@rule("spell_bonus", "(it|that creature) enters with <some_counters> on it")
def _spell_bonus(counters: Compound) -> Term | None:
    """CR 400.7b."""
    entering = ("replace", ("enters", ("or", _IT, ("arriving_from", _IT))), ("with", ("counters", *counters)))
    return ("establish", entering, "end_of_turn") if isinstance(counters[1], int) else None


@rule("sentence", "when you next cast <object_pattern> this turn, <spell_bonus>")
def _next_spell_enters(spells: Term, bonus: Term) -> Term:
    return ("delayed", ("casts", "you", spells), ("once", "end_of_turn"), bonus)


@rule("preparation", "[<:you may>] choose <:a|an|another> <kind>")
def _choose_permanent(optional: str | None, article: str, kind: Term) -> Term | None:
    if zone_of(kind) != "battlefield" or contains(kind, PRONOUN):
        return None
    pick = ("choose", "you", "kept", 0 if optional else 1, 1, all_of(kind, "other" if article == "another" else None))
    return seq(pick, ("keep_chosen", _KEPT))


def _second_color(first: str) -> Term:
    others = chain("and", (("color", color) for color in COLORS.values() if color != first))
    return ("choose_value", "you", ("among", others))


def _two_colors() -> Term:
    second: Term = "nothing"
    for color in COLORS.values():
        second = ("if", ("was_chosen", ("color", color)), _second_color(color), second)
    return seq(("choose_value", "you", "color"), "keep_choice", second, "keep_choice")


phrases("preparation", {"choose two colors": _two_colors()})
phrases("preparation", {"choose two players": seq(("choose", "you", "kept", 2, 2, "player"), ("keep_chosen", _KEPT))})
phrases("lasting_value", {"a color word": "color"})
phrases("lasting_value", {"a card name other than a basic land card name": ("name_of", ("non", _BASIC_LAND))})


@rule("lasting_value", "a <alternative> card name")
def _name_of_a_type(kind: Alternative) -> Term:
    return ("name_of", all_of(kind.adjectives, kind.types))
