"""Counters that would be put on something, and counters that can't be."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, SUBJECT
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.cards.grammar.replacements.frame import Outcome, Would, Written, rounded
from mtgasp.core.terms import Term, Text

_ENERGY = Text("energy")

phrases("counters_named", {"counters": "any", "{E}": _ENERGY})
include("counter_holders", "pattern")
phrases("counters_again", {"[of] those counters|of each of those kinds of counters": "any"})
include("counters_again", "counters_named")


@rule("counters_named", "<counter_kind> counters")
def _of_kind(kind: Term) -> Term:
    return kind


def _event(by: Term, kind: Term, holders: Term, cause: str = "any") -> Would:
    return Would(
        "counters", ("puts_counters", by, holders, kind, cause), affected=kind, it=("ref", "it"), that=("ref", "it")
    )


rule("would", "<player_pattern> would put one or more <counters_named> on <counter_holders>")(_event)


@rule("would", "one or more <counters_named> would be put on <counter_holders>")
def _would_be_put(kind: Term, holders: Term) -> Would:
    return _event("player", kind, holders)


@rule("would", "an effect would put one or more <counters_named> on <counter_holders>")
def _effect_would_put(kind: Term, holders: Term) -> Would:
    return _event("player", kind, holders, "effect")


@rule("would", "<player_pattern> would get one or more <counters_named>")
def _would_get(players: Term, kind: Term) -> Would:
    return _event("player", kind, players)


def _changed(change: Term, kind: Term | None) -> Outcome:
    return Outcome("counters", change, None if kind == "any" else kind)


@rule("counters_changed", "<scale> that many [<counters_again>] [<rounding> [,]]")
def _scaled(change: Term, kind: Term | None, rounding: str | None) -> Outcome | None:
    scaled = rounded(change, rounding)
    return None if scaled is None else _changed(scaled, kind)


@rule("counters_changed", "that many <shift> [<counters_again>]")
def _shifted(change: Term, kind: Term | None) -> Outcome:
    return _changed(change, kind)


@rule("counters_changed", "that many <counters_again> <shift>")
def _shifted_after(kind: Term, change: Term) -> Outcome:
    return _changed(change, kind)


@rule("outcome", "<counters_changed> are put on <same_recipient>")
@rule("outcome", "[it|they|you|that player] put[s] <counters_changed> on <same_recipient>")
@rule("outcome", "(you|they|that player) get[s] <counters_changed>")
def _put(outcome: Outcome, _: bool = True) -> Outcome:
    return outcome


@rule("change", "<would>, that many <counter_kind> counters are put on <same_recipient> instead")
def _other_kind(event: Would, kind: Term, _: bool) -> Written | None:
    return (
        Written(("replace", event.pattern, ("as_kind", kind)), event.duration) if event.family == "counters" else None
    )


def _cannot(kind: Term, holders: Term) -> Term:
    return ("rule", ("cant", _event("player", kind, holders).pattern))


rule("static", "<counters_named> can't be put on <counter_holders>")(_cannot)


@rule("static", "<players> can't get [additional] <counters_named>")
def _cannot_get(players: Term, kind: Term) -> Term:
    return _cannot(kind, players)


@rule("predicate", "can't have <counters_named> put on (it|them)")
def _cannot_have(kind: Term) -> Term:
    return _cannot(kind, SUBJECT)


phrases("action", {"lose[s] all counters": ("remove_counters", "any", "all", ACTOR)})
