"""Rarer additional costs, discounts and forms in which a spell may be cast (CR 601.2b)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    all_of,
    any_of,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, chain, subterms

phrases("paid_keyword", {word: word for word in ("cleave", "harmonize")})
phrases("keyword", {word: word for word in ("fuse", "sunburst")})


@rule("cost_part", "behold (a|an) <type_word>")
def _behold(quality: Term) -> Term:
    """CR 701.4a. To choose a permanent changes no more than to reveal a card does."""
    places = (
        all_of(("in", "hand"), ("owned_by", "you"), "other"),
        all_of(("in", "battlefield"), ("controlled_by", "you")),
    )
    return ("reveal", 1, any_of(*(all_of(place, quality) for place in places)))


@rule("rule", "~ costs <mana_cost> more to cast for each target beyond the first")
def _strive(cost: Term) -> Term:
    return ("additional_cost", "self", ("repriced", ("more", cost, "extra_targets")))


@rule("keyword", "prototype <mana_cost> — <number> / <number>")
def _prototype(cost: Term, power: int, toughness: int) -> Term:
    """CR 718.3b: its colours are those of that cost."""
    colors = [("color", color) for color in "wubrg" if color in subterms(cost)]
    return ("prototype", cost, chain("and", colors, "none"), power, toughness)


@rule("keyword", "splice onto (<subtype>|instant or sorcery) <keyword_cost>")
def _splice(subtype: Term | None, cost: Term) -> Term:
    return ("splice", ("subtype", subtype) if subtype else any_of(("type", "instant"), ("type", "sorcery")), cost)


@rule(
    "rule",
    "as an additional cost to cast ~, you may <:sacrifice|exile> any number of <kinds>."
    " ~ costs <mana_cost> less to cast for each <kind> (sacrificed|exiled) this way",
)
def _discount(deed: str, things: Term, less: Term, _: Term) -> Term | None:
    """CR 601.2f."""
    yours = all_of(things, ("controlled_by", "you") if deed == "sacrifice" else None)
    return ("discount_for", deed, yours, less) if zone_of(things) else None


@rule(
    "rule",
    "as an additional cost to cast <spell_kinds>, you may pay <number> life. those spells cost <mana_cost> less to cast"
    " if you paid life this way. this effect reduces only the amount of <color> mana you pay",
)
def _life_for_discount(spells: Term, life: int, less: Term, _: Term) -> Term:
    cost = ("and", ("pay_life", life), ("repriced", ("less_colored", less, 1)))
    return ("optional_cost_for", all_of(spells, ("controlled_by", "you")), cost)


@rule("keyword", "(<subtype>|artifact) offering")
def _offering(subtype: Term | None) -> Term:
    return ("offering", ("subtype", subtype) if subtype else ("type", "artifact"))


@rule("rule", "you may cast ~ from your graveyard using its <:blitz|warp> ability")
def _from_graveyard_by(keyword: str) -> Term:
    return ("from_graveyard_by", keyword)
