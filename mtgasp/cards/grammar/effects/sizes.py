"""Instructions that set or switch power and toughness (CR 613.4b, 613.4d)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import OPEN, Compound, contains
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.core.terms import Term

phrases("base_values", {"base power": (True, False), "base toughness": (False, True)})
phrases("base_values", {"base power and toughness": (True, True)})
include("new_size", "size")


@rule("new_size", "<its> power and toughness", "the power and toughness of <object>")
def _size_of(model: Term) -> Compound:
    return (("total", "power", model), ("total", "toughness", model))


@rule("new_size", "<amount>")
def _one_number(amount: Term) -> Compound:
    return (amount, amount)


@rule("resized", "<its> <base_values>")
def _its_values(objects: Term, halves: Compound) -> Compound:
    return (objects, halves)


@rule("resized", "the <base_values> of <objects>")
def _values_of(halves: Compound, objects: Term) -> Compound:
    return (objects, halves)


@rule("effect", "change <resized> to <new_size> [<duration>]")
@rule("effect", "[have] <resized> become[s] [equal to] <new_size> [<duration>]")
def _resize(resized: Compound, size: Compound, duration: Term | None) -> Term | None:
    objects, halves = resized
    if not all(halves) and size[0] != size[1]:
        return None
    values = (value if is_set else "same" for value, is_set in zip(size, halves, strict=True))
    return ("establish", ("continuous", objects, ("base_pt", *values)), duration or OPEN)


@rule("effect", "switch each <kind> 's power and toughness <duration>")
def _switch_each(kind: Term, duration: Term) -> Term | None:
    return ("establish", ("continuous", kind, "switch_pt"), duration) if contains(kind, "battlefield") else None
