"""Additional and alternative costs (CR 118.8, 118.9), and the keywords that change how a spell is cast."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import CREATURE, SUBJECT, Terms, all_of, contains
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, Text, chain

_PLAIN = ("aftermath", "bargain", "cascade", "jump-start", "rebound", "retrace", "split second", "storm")
_PAID = (
    "blitz", "buyback", "dash", "disguise", "disturb", "entwine", "escape", "evoke", "flashback", "foretell",
    "freerunning", "kicker", "madness", "mayhem", "megamorph", "miracle", "morph", "offspring", "overload", "plot",
    "spectacle", "surge", "warp",
)  # fmt: skip

phrases("keyword", {words: words.replace(" ", "_").replace("-", "_") for words in _PLAIN})
phrases("paid_keyword", {word: word for word in _PAID})
phrases("numbered_keyword", {"casualty": "casualty"})


@rule("keyword", "kicker <mana_cost> and/or <mana_cost>")
def _two_kickers(first: Term, second: Term) -> Term:
    """CR 702.33b."""
    return ("and", ("kicker", ("mana", first)), ("kicker", ("mana", second)))


@rule("keyword", "suspend <number> — <mana_cost>")
def _suspend(turns: int, cost: Term) -> Term:
    return ("suspend", turns, ("mana", cost))


phrases("happening", {"(is|are) turned face up": ("undergoes", SUBJECT, "turning_face_up")})
phrases("fact", {"~ was foretold": ("cast_with", "foretold")})


@rule("rule", "as an additional cost to cast ~, <cost,or>")
def _additional(costs: Terms) -> Term:
    return ("additional_cost", "self", chain("or", costs))


@rule("rule", "as an additional cost to cast ~, you may <cost>")
def _optional(cost: Term) -> Term:
    return ("optional_cost", "self", cost)


@rule("rule", "you may <cost> rather than pay ~ 's mana cost")
def _alternative(cost: Term) -> Term:
    return ("alternative_cost", "self", cost)


phrases("rule", {"you may cast ~ without paying its mana cost": ("alternative_cost", "self", "free")})


@rule("rule", "you may <cost> rather than pay the mana cost for <spell_kinds> [you cast]")
def _alternative_for(cost: Term, spells: Term) -> Term | None:
    return None if contains(cost, "x") else ("may_cast_for", all_of(spells, ("controlled_by", "you")), cost)


@rule("rule", "you may cast <spell_kinds> [<:from your hand>] without paying their mana costs")
def _free_for(spells: Term, from_hand: str | None) -> Term:
    origin = ("was_cast_with", ("from", "hand")) if from_hand else None
    return ("may_cast_for", all_of(spells, ("controlled_by", "you"), origin), "free")


@rule("rule", "you may cast ~ as though it had flash if you pay <mana_cost> more to cast it")
def _flash_for(cost: Term) -> Term:
    return ("flash_for", "self", ("mana", cost))


phrases(
    "cost_detail",
    {
        "surge": "surged",
        "spectacle": "spectacle",
        "madness": "madness",
    },
)
phrases("cost_detail", {"additional": "additional", "mayhem": "mayhem"})


@rule("fact", "(its|~ 's) <cost_detail> cost was paid")
def _cost_was_paid(detail: Term) -> Term:
    return ("cast_with", detail)


@rule("ability", "bestow <mana_cost>")
def _bestow(cost: Term) -> Term:
    """CR 702.103b: it is an Aura as a spell cast for this cost, and then for as long as it is attached."""
    bestowed = ("is", "self", ("or", ("attached_to", "present"), all_of("spell", ("was_cast_with", "bestowed"))))
    enchant = ("grant", ("keyword", ("enchant", CREATURE)))
    aura = all_of(("set_types", ("type", "enchantment")), ("add", ("subtype", Text("Aura"))), enchant)
    return (
        "and",
        ("keyword", ("bestow", ("mana", cost))),
        ("works_in", "anywhere", ("static", bestowed, ("continuous", "self", aura))),
    )
