"""Costs (CR 118) and the restrictions on activating an ability (CR 602.5)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import Compound, Terms, all_of, any_of, contains, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, Text, chain, unchain

_YOURS: Term = ("controlled_by", "you")
_IN_HAND = all_of(("in", "hand"), ("owned_by", "you"))
ENERGY = Text("energy")

phrases("cost_part", {"{T}": "tap_self", "{Q}": "untap_self", "exert ~": ("exert", 1, "self")})
phrases("energy_symbol", {"{E}": 1})


@rule("cost", "[<cost> (,|and|, and)] <cost_part>")
def _cost(earlier: Term | None, last: Term) -> Term:
    return chain("and", (unchain("and", earlier) if earlier else []) + unchain("and", last))


@rule("cost", "<cost> and <:sacrifice|exile> it")
def _and_itself(earlier: Term, verb: str) -> Term | None:
    return _cost(earlier, (verb, 1, "self")) if contains(unchain("and", earlier)[-1], "self") else None


@rule("cost", "<mana_cost>, {T} or <mana_cost>, {T}")
def _either_mana(first: Term, second: Term) -> Term:
    return ("and", ("or", ("mana", first), ("mana", second)), "tap_self")


@rule("cost_part", "[pay[s]] <mana_cost>")
def _mana(mana_cost: Term) -> Term:
    return ("mana", mana_cost)


@rule("cost_part", "pay[s] <count> life", "pay[s] life equal to <amount>")
def _life(amount: Term) -> Term:
    return ("pay_life", amount)


@rule("cost_part", "pay[s] <mana_cost> and <count> life")
def _mana_and_life(mana_cost: Term, amount: Term) -> Term:
    return ("and", ("mana", mana_cost), ("pay_life", amount))


@rule("energy", "<energy_symbol+>")
def _energy_symbols(symbols: Terms) -> Term:
    return len(symbols)


@rule("energy", "<count> {E}", "an amount of {E} equal to <amount>")
def _energy_count(amount: Term) -> Term:
    return amount


@rule("cost_part", "pay[s] <energy>")
def _pay_energy(amount: Term) -> Term:
    """CR 107.14."""
    return ("remove_counters", ENERGY, amount, "you")


# `payment` is (how many, selector).

phrases("payment", {"~": (1, "self"), "(enchanted|equipped) (creature|land|permanent)": (1, "attached_to_source")})


@rule("payment", "<count> [<:other>] (<kind>|<kinds>)")
def _payment(number: Term, other: str | None, kind: Term | None, kinds: Term | None) -> Compound | None:
    return (number, all_of(kind, kinds, "other" if other else None)) if (number == 1) == (kind is not None) else None


@rule("payment", "another <kind>")
def _another(kind: Term) -> Compound:
    return (1, all_of(kind, "other"))


@rule("payment", "(another <kind>|(a|an) <kind>) or (another <kind>|(a|an) <kind>)", weight=3)
def _one_of(other: Term | None, first: Term | None, second_other: Term | None, second: Term | None) -> Compound | None:
    options = [kind and all_of(kind, "other") for kind in (other, second_other)] + [first, second]
    zones = {zone_of(option) for option in options if option}
    return (1, any_of(*options)) if len(zones) == 1 else None


@rule("payment", "~ from <zone>")
def _self_from(zone: Term) -> Compound:
    return (1, all_of("self", ("in", zone_of(zone))))


@rule("cost_part", "sacrifice[s] <payment,and> [of their choice]")
def _sacrifice(payments: tuple[Compound, ...]) -> Term:
    """CR 701.21a: only a permanent that the player controls."""
    return chain("and", (("sacrifice", n, kind if kind == "self" else all_of(kind, _YOURS)) for n, kind in payments))


@rule("cost_part", "discard[s] <payment>")
def _discard(payment: Compound) -> Term | None:
    number, kind = payment
    if zone_of(kind):
        return None
    return ("discard", number, kind if kind == "self" else all_of(_IN_HAND, kind))


phrases("cost_part", {"discard your hand": ("discard", "all", _IN_HAND)})


@rule("cost_part", "<:exile|tap|untap|reveal> <payment>")
def _act_on(verb: str, payment: Compound) -> Term | None:
    return (verb, *payment) if isinstance(payment[1], str) or zone_of(payment[1]) else None


@rule("cost_part", "return <payment> to (its|their) owner[s] 's hand[s]")
def _return(payment: Compound) -> Term:
    return ("return_to_hand", *payment)


@rule("counter_holder", "<payment>")
def _counter_holder(payment: Compound) -> Term | None:
    return payment[1] if payment[0] == 1 else None


@rule("cost_part", "remove <count> <counter_kind> counter[s] from <counter_holder>")
def _remove_counters(number: Term, kind: Term, holder: Term) -> Term:
    return ("remove_counters", kind, number, holder)


@rule("cost_part", "remove any number of <counter_kind> counters from <counter_holder>")
def _remove_any_number(kind: Term, holder: Term) -> Term:
    return ("remove_counters", kind, "x", holder)


@rule("cost_part", "remove all <counter_kind> counters from ~")
def _remove_all(kind: Term) -> Term:
    return ("remove_counters", kind, ("total", ("counters", kind), "self"), "self")


@rule("cost_part", "put <count> <counter_kind> counter[s] on <counter_holder>")
def _put_counters(number: Term, kind: Term, holder: Term) -> Term:
    return ("put_counters", kind, number, holder)


@rule("cost_part", "mill <count> card[s]")
def _mill(number: Term) -> Term:
    return ("mill", number)


@rule("loyalty_cost", "[<:+|->] (<number>|x)")
def _loyalty(sign: str | None, number: int | None) -> Term | None:
    """CR 606.4."""
    if number is None:
        return ("loyalty", ("negative", "x") if sign == "-" else "x") if sign else None
    return ("loyalty", -number if sign == "-" else number) if sign or number == 0 else None


phrases(
    "limit",
    {
        "as a sorcery|any time you could cast a sorcery": "sorcery_timing",
        "as an instant|any time you could cast an instant": "instant_timing",
        "once": "only_once",
        "once each turn": ("times_each_turn", 1),
    },
)


@rule("limit", "if <condition>", "during <period>")
def _only_if(condition: Term) -> Term:
    return ("only_if", condition)


@rule("restriction", "activate [this ability] only <limit>")
def _restriction(limit: Term) -> Term:
    return limit


@rule("restriction", "<restriction> (,|and|, and) only <limit>")
def _restrictions(earlier: Term, limit: Term) -> Term:
    return all_of(earlier, limit)


@rule("restriction", "activate no more than (twice|<number> times) each turn")
def _at_most(number: int | None) -> Term:
    return ("times_each_turn", number or 2)


def during(*steps: str) -> Term:
    return chain("or", (("during", step) for step in steps))


_COMBAT = during("begin_combat", "declare_attackers", "declare_blockers", "combat_damage", "end_combat")
BEFORE_ATTACKS = during("untap", "upkeep", "draw", "main1", "first_begin_combat")  # CR 506.7d
phrases(
    "period",
    {
        "combat": _COMBAT,
        "combat on your turn": ("and", ("turn_of", "you"), _COMBAT),
        "your main phase": ("and", ("turn_of", "you"), during("main1", "main2")),
        "your turn, before attackers are declared": ("and", ("turn_of", "you"), BEFORE_ATTACKS),
        "turns other than yours": ("non", ("turn_of", "you")),
    },
)


BEFORE_BLOCKS = any_of(BEFORE_ATTACKS, all_of(during("first_combat"), during("declare_attackers")))
BEFORE_DAMAGE = any_of(BEFORE_BLOCKS, all_of(during("first_combat"), during("declare_blockers")))
phrases(
    "limit",
    {
        "before attackers are declared": ("only_if", BEFORE_ATTACKS),
        "before blockers are declared": ("only_if", BEFORE_BLOCKS),
        "before the combat damage step": ("only_if", BEFORE_DAMAGE),
    },
)


@rule("period", "<whose> turn[s]")
def _turn(players: Term) -> Term:
    return ("turn_of", players)


@rule("period", "(<whose>|the|any|each) <step>")
def _step(players: Term | None, step: Term) -> Term | None:
    if step == "begin_combat":
        return None
    return ("and", ("turn_of", players), ("during", step)) if players else ("during", step)
