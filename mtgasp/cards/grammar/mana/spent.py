"""The mana that was spent to cast a spell (CR 601.2h)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    Compound,
    all_of,
    any_of,
    find,
)
from mtgasp.cards.grammar.parser.engine import rule
from mtgasp.core.terms import Term, unchain


@rule("spent_on", "spent to cast <object>")
def _spent_on(spell: Term) -> Term:
    return spell


@rule("per", "mana <spent_on>")
@rule("quantity", "the amount of mana <spent_on>")
def _mana_spent(spell: Term) -> Term:
    return ("total", "mana_spent", spell)


@rule("per", "color of mana <spent_on>")
@rule("number_of", "colors of mana <spent_on>")
def _colors_spent(spell: Term) -> Term:
    return ("total", "colors_spent", spell)


@rule("fact", "<how_many> mana was <spent_on>")
def _so_much_spent(comparison: Compound, spell: Term) -> Term:
    return ("compares", _mana_spent(spell), *comparison)


@rule("fact", "<how_many> <color> mana was <spent_on>")
def _color_spent(comparison: Compound, color: Term, spell: Term) -> Term:
    return ("compares", ("total", ("mana_spent", color), spell), *comparison)


@rule("fact", "<mana_cost> <:was|wasn't> <spent_on>")
def _symbols_spent(cost: Term, verb: str, spell: Term) -> Term | None:
    symbols = [part for part in find(cost, "symbol") if part[1] in tuple("wubrgc")]
    if len(symbols) != len(unchain("and", cost)):
        return None
    spent = all_of(*(_color_spent(("ge", number), kind, spell) for _, kind, number in symbols))
    return spent if verb == "was" else ("non", spent)


@rule("fact", "at least <number> mana of the same color was <spent_on>")
def _one_color_spent(number: int, spell: Term) -> Term:
    return any_of(*(_color_spent(("ge", number), color, spell) for color in "wubrg"))
