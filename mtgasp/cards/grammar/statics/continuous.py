"""What continuous effects say of objects: "gets +1/+1", "has flying", "loses all abilities" (CR 613).

A `modification` is one change or a list of them; as a `predicate` it applies to the subject.
"""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    OPEN,
    PRONOUN,
    SUBJECT,
    TARGET,
    Terms,
    any_of,
    contains,
    rewrite,
    substitute,
    times,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, Text, chain, functor, subterms, unchain

_NOT_DEFINING = ("type", "supertype", "has_chosen")

# CR 107.1b: an X that works out negative counts as 0.
phrases("signed", {"+ x": ("larger", "x", 0), "- x": ("negative", ("larger", "x", 0))})
phrases(
    "modification",
    {
        "lose[s] all [other] abilities": "lose_abilities",
        "lose[s] all abilities except mana abilities": "lose_nonmana_abilities",
        "lose[s] all land types and abilities": ("and", ("lose_subtypes", "land"), "lose_abilities"),
    },
)


def of_itself(amount: Term) -> Term:
    """Make "it" and "its" in an amount mean each affected object."""
    return rewrite(amount, lambda part: "itself" if _is_it(part) else None)


def besides_itself(amount: Term) -> Term:
    """Make "other creatures" in a bonus mean other than the creature that gets it."""
    counts_creatures = any(_describes_creatures(part) for part in subterms(amount))
    return substitute(amount, "other", ("non", "itself")) if counts_creatures else amount


def one_of(first: Term, *others: Term) -> Term:
    """Return the instruction to follow one of several, as its controller likes."""
    return ("either", "you", first, one_of(*others)) if others else first


def _describes_creatures(term: Term) -> bool:
    attachments = (("subtype", Text("Aura")), ("subtype", Text("Equipment")))
    return term == ("type", "creature") or (functor(term) == "subtype" and term not in attachments)


def _is_it(term: Term) -> bool:
    return isinstance(term, tuple) and term[0] == PRONOUN and term[2] in ("it", "its", "them")


@rule("predicate", "<modification>", weight=0)
def _predicate(change: Term) -> Term:
    return ("continuous", SUBJECT, change)


@rule("modification", "<modification> [,] and (it|they) <modification>")
def _and_it(first: Term, second: Term) -> Term | None:
    """Keep a loss of all abilities in one effect with the abilities that it spares."""
    changes = [*unchain("and", first), *unchain("and", second)]
    return chain("and", changes) if "lose_abilities" in changes else None


@rule("signed", "<:+|-> <number>")
def _signed(sign: str, number: int) -> int:
    return number if sign == "+" else -number


@rule("modification", "get[s] [an additional] <signed> / <signed>")
def _gets(power: Term, toughness: Term) -> Term:
    return ("modify_pt", power, toughness)


@rule("modification", "get[s] [an additional] <signed> / <signed> for each <per>")
def _gets_for_each(power: Term, toughness: Term, amount: Term) -> Term:
    amount = besides_itself(amount)
    return ("modify_pt", times(power, amount), times(toughness, amount))


@rule("modification", "get[s] [an additional] <signed> / <signed> for each <per>", weight=3)
def _each_gets_for_each(power: Term, toughness: Term, amount: Term) -> Term | None:
    """The reading for a subject of several objects: "for each Equipment attached to it"."""
    return _gets_for_each(power, toughness, of_itself(amount)) if of_itself(amount) != amount else None


@rule("deed", "get[s] [an additional] <signed> / <signed> <duration> for each <per>")
def _gets_until_for_each(power: Term, toughness: Term, duration: Term, amount: Term) -> Term:
    return ("establish", _predicate(_gets_for_each(power, toughness, amount)), duration)


@rule("modification", "(has|have|gain|gains) <boons>")
def _has(boons: Term) -> Term:
    return boons


@rule("modification", "lose[s] <keyword,and>")
def _loses(keywords: Terms) -> Term:
    return chain("and", (("lose", ("keyword", part)) for keyword in keywords for part in unchain("and", keyword)))


@rule("modification", "can't have or gain <keyword>")
def _cannot_have(keyword: Term) -> Term | None:
    return ("cant_have", ("keyword", keyword)) if isinstance(keyword, str) else None


@rule("base_size", "base power and [base] toughness <size>")
def _base_size(size: Terms) -> Term:
    return ("base_pt", *size)


@rule("base_size", "[base] power and [base] toughness each equal to <amount>")
def _base_amount(amount: Term) -> Term:
    return ("base_pt", of_itself(amount), of_itself(amount))


@rule("base_size", "base <:power|toughness> <number>")
def _base_half(half: str, number: int) -> Term:
    return ("base_pt", number, "same") if half == "power" else ("base_pt", "same", number)


@rule("modification", "(has|have) <base_size>")
def _has_base_size(size: Term) -> Term:
    return size


@rule("deed", "gain[s] your choice of <keyword,or> [<duration>]")
def _gains_choice(keywords: Terms, duration: Term | None) -> Term | None:
    options = [("establish", _predicate(("grant", ("keyword", each))), duration or OPEN) for each in keywords]
    if len(options) < 2 or any(functor(keyword) == "and" for keyword in keywords):
        return None
    return one_of(*options)


@rule("deed", "get[s] [your choice of] <signed> / <signed> or <signed> / <signed> <duration>")
def _gets_either(power: Term, toughness: Term, other_power: Term, other_toughness: Term, duration: Term) -> Term:
    options = (_gets(power, toughness), _gets(other_power, other_toughness))
    return one_of(*(("establish", _predicate(option), duration) for option in options))


@rule("effect", "switch <its> power and toughness <duration>")
@rule("effect", "switch the power and toughness of <objects> <duration>")
def _switch(objects: Term, duration: Term) -> Term:
    return ("establish", ("continuous", objects, "switch_pt"), duration)


@rule("effect", "double the <:power|power and toughness> of <objects> <duration>")
def _double_of(what: str, holder: Term, duration: Term) -> Term:
    return _double(holder, what, duration)


@rule("effect", "double <its> <:power|power and toughness> <duration>")
def _double(holder: Term, what: str, duration: Term) -> Term:
    return ("double_" + what.replace(" ", "_"), holder, duration)


# Control (CR 613.1b).


@rule("action", "gain[s] control of <objects> [<duration>]")
def _gain_control(objects: Term, duration: Term | None) -> Term:
    return ("establish", ("continuous", objects, ("control", ACTOR)), duration or OPEN)


@rule("effect", "exchange control of <objects>")
def _exchange(permanents: Term) -> Term | None:
    """CR 701.12b: the text must name exactly two permanents."""
    parts = unchain("or", permanents)
    sizes = [part[3] if isinstance(part, tuple) and part[0] == TARGET else 1 if part == "self" else 3 for part in parts]
    return ("exchange_control", permanents) if sizes in ([2], [1, 1]) else None


@rule("static", "you control <objects>")
def _you_control(objects: Term) -> Term | None:
    return ("continuous", objects, ("control", "you")) if objects == "attached_to_source" else None


# Players (CR 613.10).


@rule("static", "<players> [(and|,) <objects,and>] (has|have|gain|gains) <keyword,and>")
def _players_have(players: Term, objects: Terms | None, keywords: Terms) -> Term:
    grants = (("grant", ("keyword", part)) for keyword in keywords for part in unchain("and", keyword))
    return ("continuous", any_of(players, *(objects or ())), chain("and", grants))


# Characteristic-defining abilities (CR 604.3), which work in every zone.


def _defining(power: Term, toughness: Term) -> Term:
    return ("works_in", "anywhere", ("static", "always", ("continuous", "self", ("define_pt", power, toughness))))


@rule("ability", "~ <modification>", weight=0)
def _defined_traits(changes: Term) -> Term | None:
    """CR 604.3a: an ability that says what colours or subtypes its own object has."""
    if all(
        functor(change) in ("add", "set_colors") and not contains(change, *_NOT_DEFINING)
        for change in unchain("and", changes)
    ):
        return ("works_in", "anywhere", ("static", "always", ("continuous", "self", changes)))
    return None


@rule("ability", "~ 's power and toughness are each equal to <amount>")
def _both_defined(amount: Term) -> Term:
    return _defining(amount, amount)


@rule("ability", "~ 's <:power|toughness> is equal to <amount>")
def _half_defined(half: str, amount: Term) -> Term:
    return _defining(amount, "same") if half == "power" else _defining("same", amount)


@rule(
    "ability", "~ 's power is equal to <amount> [,] and its toughness is equal to (<amount>|that number plus <number>)"
)
def _each_defined(power: Term, toughness: Term | None, more: int | None) -> Term:
    return _defining(power, ("sum", power, more) if toughness is None else toughness)
