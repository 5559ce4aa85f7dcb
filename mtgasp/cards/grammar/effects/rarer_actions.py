"""Keyword actions that few cards use (CR 701), and flipping a permanent (CR 710)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, PICK, Compound, is_single, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, functor

phrases("action", {"learn": ("learn", ACTOR)})
phrases("repeatable", {"manifest[s] dread": ("manifest_dread", ACTOR), "time travel": ("time_travel", ACTOR)})


@rule("action", "incubate[s] <count> [<repeats>]")
def _incubate(number: Term, times: Term | None) -> Term | None:
    return ("incubate", ACTOR, number) if times is None else ("repeat", times, ("incubate", ACTOR, number))


@rule("action", "detain <objects>")
def _detain(permanents: Term) -> Term:
    return ("detain", permanents)


@rule("action", "flip <object>")
def _flip(permanent: Term) -> Term:
    return ("flip_over", permanent)


phrases("masking", {"manifest[s]": "manifest", "cloak[s]": "cloak"})


@rule("action", "<masking> <top_cards>", weight=2)
def _mask_top(verb: str, top: Compound) -> Term | None:
    """CR 701.40e, 701.58e: one card at a time."""
    owner, number = top
    one = ("seq", ("look_at_top", owner, "top", 1), (verb, ACTOR, ("ref", "top")))
    return None if not is_single(owner) else one if number == 1 else ("repeat", number, one)


@rule("action", "<masking> <picked>", weight=2)
def _mask_one(verb: str, card: Term) -> Term | None:
    is_one_card = functor(card) == PICK and is_single(card) and zone_of(card) != "battlefield"
    return (verb, ACTOR, card) if is_one_card else None


@rule("action", "investigate once for each <per>")
def _investigate_for_each(number: Term) -> Term:
    return ("investigate", ACTOR, number)


@rule("action", "loses all <counter_kind> counters")
def _loses_counters(kind: Term) -> Term:
    return ("remove_counters", kind, "all", ACTOR)
