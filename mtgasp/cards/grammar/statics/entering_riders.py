"""What a permission to cast a card says of how the permanent enters (CR 400.7h)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

phrases("rider_entry", {"tapped": "tapped"})
phrases("when_cast_so", {"if you (do|cast a spell this way|cast ~ this way)": True})


@rule("rider_entry", "with (a|an) [additional] <counter_kind> counter on it")
def _with_a_counter(kind: Term) -> Term:
    return ("counters", kind, 1)


@rule("ability", "<ability>. <when_cast_so>, (it|that creature|that artifact) enters <rider_entry>", weight=4)
def _entering_so(permission: Term, _: bool, entry: Term) -> Term | None:
    rider = ("entering_with", entry)
    match permission:
        case ("static", when, ("rule", ("may_cast_once", player, cards, "normal"))):
            return ("static", when, ("rule", ("may_cast_once", player, cards, rider)))
        case ("static", when, ("rule", ("may_cast", player, cards, "normal"))):
            return ("static", when, ("rule", ("may_cast", player, cards, ("adding", rider, "free"))))
    return None
