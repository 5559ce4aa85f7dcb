"""How permanents enter the battlefield: tapped, with counters, as copies, under another's control (CR 614.1c-d).

`entry` is what follows "enters", as an Entry. `entrance` is the same place read as a whole replacement.
"""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    CARD,
    OTHER,
    PRONOUN,
    TARGET,
    Compound,
    Terms,
    all_of,
    contains,
    rewrite,
    seq,
    substitute,
    times,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.replacements.frame import Outcome, Would
from mtgasp.core.terms import Term, chain, functor, unchain

_WAS_CAST: Term = ("was_cast_with", "cast")
_ESCAPED: Term = ("cast_with", "escaped")


def about_self(term: Term) -> Term:
    """Read "it" as the permanent that is entering."""
    return rewrite(
        term, lambda p: "self" if isinstance(p, tuple) and p[0] == PRONOUN and p[2] in ("it", "its") else None
    )


def own_entrance(replacement: Term, condition: Term = "always") -> Term:
    """Return a permanent's ability that modifies how it itself enters (CR 113.6h)."""
    return (
        "works_in",
        "entering",
        ("static", about_self(condition), ("replace", ("enters", "self"), about_self(replacement))),
    )


phrases("on_it", {"on (it|them|him|her)": True})
phrases("entry", {"tapped": "tapped", "untapped": "untapped"})


@rule("entry_counters", "<some_counters,and> <on_it>")
def _counters(counters: tuple[Compound, ...], _: bool) -> Term:
    return chain("and", (("counters", *each) for each in counters))


@rule("entry_counters", "<some_counters> <on_it> for each <per>")
def _counters_for_each(counters: Compound, _: bool, amount: Term) -> Term | None:
    return ("counters", counters[0], times(counters[1], amount)) if isinstance(counters[1], int) else None


@rule("entry_counters", "a number of [additional] <counter_kind> counters <on_it> equal to <amount>")
def _counters_equal_to(kind: Term, _: bool, amount: Term) -> Term:
    return ("counters", kind, amount)


@rule("entry_counters", "an additional <count> <counter_kind> counters <on_it>")
def _additional_counters(amount: Term, kind: Term, _: bool) -> Term:
    return ("counters", kind, amount)


phrases("qualifier", {"you already control": ("controlled_by", "you")})


@rule("entry_counters", "<entry_counters> (plus|and) <entry_counters>", weight=2)
def _more_counters(first: Term, second: Term) -> Term:
    return ("and", first, second)


@rule("entry_counters", "<entry_counters>, where x is <amount>")
def _where(counters: Term, amount: Term) -> Term | None:
    return substitute(counters, "x", amount) if contains(counters, "x") else None


@rule("entry", "[<:tapped> [and]] with <entry_counters>")
def _with_counters(tapped: str | None, counters: Term) -> Term:
    return ("and", "tapped", counters) if tapped else counters


@rule("entrance", "<entry>")
def _with(entry: Term) -> Term:
    return ("with", entry)


@rule("entrance", "with your choice of <some_counters,or> <on_it>")
def _with_a_choice(options: tuple[Compound, ...], _: bool) -> Term:
    return chain("either", (("with", ("counters", *each)) for each in options))


phrases(
    "entrance",
    {
        "under the control of an opponent of your choice": ("under", "opponent"),
        "under your control": ("under", "you"),
    },
)


@rule("entrance", "[<:tapped>] as a copy of <original> [, <entering_exceptions>]")
def _as_a_copy(tapped: str | None, original: Term, exceptions: Compound | None) -> Term:
    mods, entry = exceptions or ("none", "plain")
    return ("copying", original, mods, all_of(tapped, entry, empty="plain"))


@rule("conditional_entry", "it enters <entry> if it's <quality>", "if it's <quality>, it enters <entry>")
def _conditional_entry(first: Term, second: Term) -> Term:
    entry, quality = (first, second) if contains(first, "counters") else (second, first)
    return ("if", ("is", ("ref", "entering"), quality), ("enter_with", entry), "nothing")


@rule(
    "entrance", "as a copy of <original>, except <conditional_entry> [, <conditional_entry>] [, and <copy_exception>]"
)
def _as_a_copy_with_conditions(original: Term, first: Term, second: Term | None, mods: Term | None) -> Term:
    """CR 707.9f: the conditions are judged on the copy."""
    return ("also", ("copying", original, mods or "none", "plain"), seq(first, second))


@rule("original", "<object_pattern>")
def _original(original: Term) -> Term | None:
    return original if isinstance(original, str) or (zone_of(original) and not contains(original, TARGET)) else None


@rule("entering_exceptions", "except it enters [the battlefield] <entry>")
def _except_for_entry(entry: Term) -> Compound:
    return ("none", entry)


@rule("entering_exceptions", "<copy_exceptions> [[,] and it enters [the battlefield] <entry>]")
def _except(mods: Term, entry: Term | None) -> Compound:
    return (mods, entry or "plain")


# A permanent's own entrance.


@rule("own_entrance", "~ enters [the battlefield] <entrance>")
def _own(replacement: Term) -> Term:
    return own_entrance(replacement)


@rule("own_entrance", "~ enters [the battlefield] <entrance> <:if|unless> <condition>")
def _own_if(replacement: Term, word: str, condition: Term) -> Term:
    return own_entrance(replacement, condition if word == "if" else ("non", condition))


@rule("own_entrance", "if <condition>, (~|it|he|she) enters [the battlefield] <entrance>")
def _if_own(condition: Term, replacement: Term) -> Term:
    return own_entrance(replacement, condition)


@rule("own_entrance", "~ escapes with <entry_counters>")
def _escapes_with(counters: Term) -> Term:
    """CR 702.138c."""
    return own_entrance(("with", counters), _ESCAPED)


@rule("own_entrance", "you may have ~ enter <entrance>")
def _own_optional(replacement: Term) -> Term:
    return own_entrance(("optionally", replacement))


@rule("own_entrance", "if <condition>, (~|it) enters [the battlefield] with <entry_counters> and with <keyword,and>")
def _own_with_keywords(condition: Term, counters: Term, keywords: Terms) -> Term:
    return own_entrance(
        ("becoming", chain("and", (("grant", ("keyword", each)) for each in keywords)), counters), condition
    )


@rule("own_entrance", "if <condition>, (~|it) enters [the battlefield] with <entry_counters> and with <quoted>")
def _own_with_abilities(condition: Term, counters: Term, abilities: Term) -> Term:
    granted = chain("and", (("grant", each) for each in unchain("and", abilities)))
    return own_entrance(("becoming", granted, counters), condition)


@rule("ability", "<own_entrance>")
def _ability(ability: Term) -> Term:
    return ability


@rule("ability", "<own_entrance>. <own_entrance>")
def _two_abilities(first: Term, second: Term) -> Term | None:
    """What follows from a choice made as it enters is part of the same effect, which cannot be applied first."""
    return None if contains(first, "as_enters") and contains(second, "enters") else ("and", first, second)


@rule("ability", "~ enters [the battlefield] <entrance> and <predicate>")
def _and_then(replacement: Term, static: Term) -> Term:
    return ("and", own_entrance(replacement), ("static", "always", substitute(static, "?subject", "self")))


@rule("fact", "you have <how_many> opponents")
def _opponents(comparison: Compound) -> Term:
    return ("compares", ("count", "opponent"), *comparison)


# Other permanents.


@rule("static", "<object_pattern> enter[s] [the battlefield] <entrance>")
def _others(objects: Term, replacement: Term) -> Term | None:
    if zone_of(objects) != "battlefield" or contains(objects, PRONOUN, TARGET) or contains(replacement, PRONOUN):
        return None
    return ("replace", ("enters", substitute(objects, OTHER, "other")), replacement)


phrases("under_whose", {"under an opponent's control": "opponent"})
phrases("uncast", {"and it wasn't cast": ("non", _WAS_CAST)})


@rule("would", "<object_pattern> would enter [the battlefield] [<under_whose>] [<uncast>]")
def _would_enter(objects: Term, controller: Term | None, uncast: Term | None) -> Would | None:
    if zone_of(objects) != "battlefield":
        return None
    return Would(
        "zone", ("enters", all_of(objects, controller and ("controlled_by", controller), uncast)), it=("ref", "it")
    )


@rule("outcome", "it enters [the battlefield] <entrance>")
def _enters_instead(replacement: Term) -> Outcome:
    return Outcome("zone", replacement)


@rule("rule", "<kinds> can't enter [the battlefield]")
def _cannot_enter(kind: Term) -> Term | None:
    if zone_of(kind) == "battlefield":
        return ("cant_enter", kind)
    return ("cant_enter_from", kind) if zone_of(kind) else None


@rule("rule", "<kinds> in graveyards and libraries can't enter [the battlefield]")
def _cannot_enter_from(kind: Term) -> Term | None:
    if zone_of(kind) or CARD not in unchain("and", kind) or functor(kind) != "and":
        return None
    return ("cant_enter_from", all_of(kind, ("or", ("in", "graveyard"), ("in", "library"))))
