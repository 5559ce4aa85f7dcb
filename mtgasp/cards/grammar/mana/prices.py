"""Cost increases and reductions (CR 601.2f): rule(costs(Use, Change)), and the keywords that help to pay."""

from __future__ import annotations

from mtgasp.cards.grammar.mana.spending import casting
from mtgasp.cards.grammar.parser.build import Compound, Terms, all_of, any_of, contains, find, substitute, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, chain, functor, unchain

_WHILE_CAST = ("conspire", "demonstrate", "cascade", "storm", "casualty", "split_second", "replicate")

_OWN_SPELL: Term = ("casting", all_of("self", ("in", "stack")))
_PLAIN_SYMBOLS = ("w", "u", "b", "r", "g", "c")


@rule("price_change", "<mana_cost> <:less|more> [to (cast|activate)] [for each <per>]")
def _change(cost: Term, direction: str, amount: Term | None) -> Term | None:
    if cost == ("symbol", "x", 1):
        return None if amount else (direction, ("generic", 1), "x")
    symbols = [part[1] for part in unchain("and", cost) if isinstance(part, tuple) and part[0] == "symbol"]
    return (direction, cost, amount or 1) if all(symbol in _PLAIN_SYMBOLS for symbol in symbols) else None


@rule("price_change", "<price_change>. this (effect|ability) reduces only the amount of colored mana you pay")
def _colored_only(change: Compound) -> Term | None:
    return ("less_colored", *change[1:]) if change[0] == "less" else None


@rule("price_change", "<price_change>. this (effect|ability) can't reduce the mana in that cost to less than one mana")
def _down_to_one(change: Compound) -> Term | None:
    return ("less_to_one", *change[1:]) if change[0] == "less" and not contains(change[1], "symbol") else None


@rule("priced_spells", "(each <kind>|<kinds>) [<player_pattern> cast[s]] [<qualifier>] [<spell_remark>]")
def _priced(
    kind: Term | None, kinds: Term | None, players: Term | None, qualifier: Term | None, remark: Term | None
) -> Term | None:
    spells = all_of(kind, kinds, None if players in (None, "player") else ("controlled_by", players), qualifier, remark)
    if zone_of(all_of(kind, kinds)) != "stack" or (qualifier and zone_of(qualifier)):
        return None
    return casting(spells)


@rule("static", "<priced_spells> (has|have) <keyword>")
def _helped(use: Compound, keyword: Term) -> Term | None:
    """CR 601.2a: a spell is on the stack, and has the keyword, before it is paid for."""
    match use:
        case ("and", ("casting", spells), ("after_casting", 0, kind)):
            earlier = ("this_turn", ("casts", "you", all_of(kind, ("non", ("ref", "candidate")))))
            use = ("casting", all_of(spells, ("such_that", ("non", earlier))))
    helps_pay = functor(keyword) in ("convoke", "improvise", "delve", "affinity")
    if use[0] != "casting" or not (helps_pay or functor(keyword) in _WHILE_CAST):
        return None
    spells = all_of(("in", "stack"), "spell", use[1], None if helps_pay else ("was_cast_with", "cast"))
    return ("continuous", spells, ("grant", ("keyword", keyword)))


@rule("priced_spells", "<kinds> and <kinds> <player_pattern> cast[s]", weight=2)
def _two_kinds(first: Term, second: Term, players: Term) -> Term | None:
    if zone_of(first) != "stack" or zone_of(second) != "stack":
        return None
    return any_of(*(casting(all_of(kind, ("controlled_by", players))) for kind in (first, second)))


@rule("priced_spells", "the <ordinal> <kind> <player_pattern> cast[s] each turn")
def _nth(place: int, kind: Term, players: Term) -> Term | None:
    if zone_of(kind) != "stack" or players != "you":
        return None
    return ("and", casting(all_of(kind, ("controlled_by", "you"))), ("after_casting", place - 1, kind))


@rule("priced_use", "<priced_spells>", weight=0)
def _spells(use: Term) -> Term:
    return use


@rule("priced_use", "activated abilities [of <ability_sources>]")
def _abilities(sources: Term | None) -> Term:
    return ("activating", sources or "anything", "any")


phrases(
    "priced_use",
    {
        "equip (abilities you activate|costs you pay)": ("activating", ("controlled_by", "you"), "equip"),
        "ninjutsu abilities you activate": ("activating", ("answers_to", "you"), "ninjutsu"),
    },
)


@rule("priced_use", "abilities <player_pattern> activate[s] [<ability_sort>]")
def _activated_by(players: Term, sort: Term | None) -> Term:
    return ("and", ("activating", "anything", sort or "any"), ("paid_by", players))


phrases("per", {"1 life your opponents have lost this turn": ("total_this_turn", ("loses_life", "opponent"))})


@rule("priced_use", "<priced_use> that target[s] <pattern>", weight=0)
def _aimed(use: Term, targets: Term) -> Term:
    return ("and", use, ("aimed_at", targets))


@rule("rule", "<priced_use> cost[s] <price_change> [<:unless they're mana abilities>]")
def _costs(use: Term, change: Term, except_mana: str | None) -> Term | None:
    if not except_mana:
        # The search for a payment does not ask who activates a mana ability.
        reaches_mana = contains(use, "paid_by") and not contains(use, "non_mana", "aimed_at")
        return None if reaches_mana else ("costs", use, change)
    match find(use, "activating"):
        case [(name, sources, _) as abilities]:
            return ("costs", substitute(use, abilities, (name, sources, "non_mana")), change)
    return None


@rule("rule", "~ costs <price_change> [if it targets <pattern>]")
def _own_cost(change: Term, targets: Term | None) -> Term:
    return ("costs", ("and", _OWN_SPELL, ("aimed_at", targets)) if targets else _OWN_SPELL, change)


@rule("ability", "~ costs <price_change> if it's bargained")
def _if_bargained(change: Term) -> Term:
    """CR 702.166b."""
    return ("static", ("is", "self", ("was_cast_with", "bargained")), ("rule", ("costs", _OWN_SPELL, change)))


@rule("rule", "each spell that would cost less than <number> mana to cast costs <number> mana to cast")
def _floor(least: int, raised: int) -> Term | None:
    return ("costs", ("casting", "anything"), ("no_less_than", least)) if least == raised else None


@rule("keyword", "affinity for <kinds>")
def _affinity(kind: Term) -> Term:
    """CR 702.41a."""
    return ("affinity", kind)


@rule("own_price", "this ability costs <price_change> [if <condition>] [, where x is <amount>]")
def _ability_price(change: Compound, condition: Term | None, amount: Term | None) -> Term | None:
    if (change[2] == "x") != (amount is not None):
        return None
    times = substitute(change[2], "x", amount or 0)
    return ("repriced", (*change[:2], ("provided", condition, times, 0) if condition else times))


@rule("ability", "<cost>: <effects> [. <restriction>]. <own_price> [. <restriction>]")
def _repriced(cost: Term, effect: Term, before: Term | None, price: Term, after: Term | None) -> Terms:
    whole = chain("and", [*unchain("and", cost), price])
    return ("activated", whole, effect, all_of(before, after, empty="none"))
