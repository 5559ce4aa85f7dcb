"""Amounts and comparisons.

`count` stands before a noun ("two", "X", "that many"), `amount` stands alone ("the number of Elves you control"), and
`per` follows "for each". `comparison` ("3 or less") and `how_many` ("two or more") are (operator, amount) pairs.
"""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import PRONOUN, Compound, all_of, contains, zone_of
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.core.terms import Term, Text, functor, unchain

include("amount", "number", "quantity")
phrases("amount", {"x": "x"})


def number_of(kind: Term) -> Term | None:
    """Return how many objects a selector selects. Plain cards in a zone include those that the board leaves unknown."""
    zone = zone_of(kind)
    parts = [part for part in unchain("and", kind) if part not in (("in", zone), ("non", "token"))]
    if zone in ("hand", "library", "graveyard") and len(parts) <= 1 and all(functor(p) == "owned_by" for p in parts):
        return ("cards_in", zone, next((part[1] for part in parts if isinstance(part, tuple)), "player"))
    return ("count", kind) if zone or contains(kind, "player", "opponent") else None


@rule("count", "<@> that (many|much)")
def _that_much(at: int) -> Term:
    return (PRONOUN, at, "that_much", "anything")


@rule("count", "<:twice|three times|five times> <count>")
@rule("quantity", "<:twice|three times> <amount>")
def _multiple(word: str, amount: Term) -> Term:
    return ("product", {"twice": 2, "three times": 3, "five times": 5}[word], amount)


@rule("count", "<number> times x")
def _multiple_of_x(factor: int) -> Term:
    return ("product", factor, "x")


@rule("quantity", "half <amount> <rounding>")
def _half(amount: Term, rounding: Term) -> Term:
    return ("halved", amount, rounding)


@rule("quantity", "<amount> <:plus|minus> <amount>", weight=0)
def _sum(first: Term, word: str, second: Term) -> Term:
    return ("sum" if word == "plus" else "difference", first, second)


@rule("per", "[<:other>] <every_kind>")
@rule("number_of", "[<:other>] <kinds>")
def _objects(other: str | None, kind: Term) -> Term | None:
    """Beside "that shares a type with it", "other" sets aside that object, and otherwise the source."""
    compared = [part[2] for part in unchain("and", kind) if isinstance(part, tuple) and part[0] == "shares"]
    return number_of(all_of(kind, (("non", compared[0]) if compared else "other") if other else None))


@rule("per", "<player_word> [you have|in the game]")
@rule("number_of", "<player_word> [you have|in the game]")
def _players(players: Term) -> Term:
    return ("count", players)


@rule("per", "<counter_kind> counter on <object_pattern>")
@rule("number_of", "<counter_kind> counters on <object_pattern>")
@rule("per", "<counter_kind> counter <players> (has|have)")
@rule("number_of", "<counter_kind> counters <players> (has|have)")
@rule("per", "<counter_kind> counter among <objects>")
@rule("number_of", "<counter_kind> counters among <objects>")
def _counters(kind: Term, holders: Term) -> Term:
    return ("total", ("counters", kind), holders)


@rule("quantity", "the [total] number of <number_of>")
def _number_of(amount: Term) -> Term:
    return amount


@rule("per", "<per> and (each|for each) <per>")
def _both_counts(first: Term, second: Term) -> Term:
    return ("sum", first, second)


@rule("quantity", "the amount of {E} <player> (has|have)")
def _energy(player: Term) -> Term:
    return ("total", ("counters", Text("energy")), player)


@rule("per", "counter on <object_pattern>")
@rule("number_of", "counters on <object_pattern>", "counters among <objects>")
def _any_counters(holders: Term) -> Term:
    return ("total", ("counters", "any"), holders)


@rule("per", "<counter_kind> counter on <@> them")
def _counters_on_each(kind: Term, at: int) -> Term:
    """Of several objects that each get a bonus."""
    return ("total", ("counters", kind), (PRONOUN, at, "them", "anything"))


@rule("quantity", "<amount> or <amount>, whichever is <:greater|less>")
def _whichever(first: Term, second: Term, word: str) -> Term:
    return ("larger" if word == "greater" else "smaller", first, second)


@rule("quantity", "<@> their total <measure>")
def _their_total(at: int, measure: Term) -> Term:
    return ("total", measure, (PRONOUN, at, "them", "anything"))


@rule("quantity", "<its> <measure>")
def _measure(holder: Term, measure: Term) -> Term:
    return ("total", measure, holder)


@rule("quantity", "the <measure> of <object>", "the total <measure> of <objects>")
def _total(measure: Term, objects: Term) -> Term:
    return ("total", measure, objects)


@rule("quantity", "the (greatest|highest) <measure> among <objects>")
def _greatest(measure: Term, objects: Term) -> Term:
    return ("greatest", measure, objects)


@rule("quantity", "<whose> life total")
def _life_total(player: Term) -> Term | None:
    return None if player in ("player", "opponent") else ("total", "life", player)


@rule("quantity", "your devotion to <color>")
def _devotion(color: Term) -> Term:
    return ("devotion", color)


_OR_ELSE = {"less": "le", "fewer": "le", "greater": "ge", "more": "ge"}
phrases(
    "relation",
    {
        "equal to": "eq",
        "(less|fewer) than": "lt",
        "(greater|more) than": "gt",
        "less than or equal to|at most": "le",
        "greater than or equal to|equal to or greater than|at least": "ge",
        "exactly": "eq",
    },
)
phrases("how_many", {"no": ("eq", 0)})


@rule("comparison", "<count> or <:less|fewer|greater|more>")
@rule("how_many", "<count> or <:less|fewer|greater|more>")
def _or_more(amount: Term, word: str) -> Compound:
    return (_OR_ELSE[word], amount)


@rule("comparison", "<relation> <amount>")
@rule("how_many", "<relation> <count>")
def _related(operator: str, amount: Term) -> Compound:
    return (operator, amount)


@rule("comparison", "(<number>|x)")
def _equal(number: int | None) -> Compound:
    return ("eq", "x" if number is None else number)
