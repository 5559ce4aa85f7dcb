"""Trigger conditions that few cards have (CR 603.2). Most narrow a common event with a `while`."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, CREATURE, SUBJECT, Compound, all_of, any_of, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.conditions import there_are
from mtgasp.core.terms import Term, functor

_LEADER = all_of("player", ("where", "life", "ge", ("greatest", "life", "player")))
_SPELL = all_of(("in", "stack"), "spell")


@rule("trigger", "a spell or ability an opponent controls causes you to discard <watched>")
def _made_to_discard(cards: Term) -> Term:
    return ("while", ("caused_by", "opponent"), ("discards", "you", cards))


# Counters.


@rule("trigger", "<:a|one or more|the last> <counter_kind> counter[s] (is|are) removed from ~ [<:while it's exiled>]")
def _counters_removed(number: str, kind: Term, exiled: str | None) -> Term:
    word = {"a": "counter_removed", "one or more": "counters_removed", "the last": "last_counter_removed"}[number]
    return (word, kind, all_of("self", ("in", "exile") if exiled else None))


@rule("trigger", "the <ordinal> <counter_kind> counter is put on ~")
def _nth_counter(number: int, kind: Term) -> Term:
    return ("counters_reach", kind, number, "self")


# Combat.

phrases("happening", {"attacks the player with the most life or tied for most life": ("attacks", SUBJECT, _LEADER)})
phrases("trigger", {"combat damage is dealt to you|you're dealt combat damage": ("is_dealt_damage", "you", "combat")})


@rule("event", "whenever ~ attacks, if you attacked with creatures with total power <comparison> this combat")
def _with_total_power(comparison: Compound) -> Term:
    """Their powers as they attacked count, so the condition cannot change before the ability resolves."""
    attackers = all_of(CREATURE, "attacking", ("controlled_by", "you"))
    return ("while", ("compares", ("total", "power", attackers), *comparison), ("attacks", "self"))


@rule("trigger", "<number> or more <kinds> attack")
def _several_attack(number: int, kind: Term) -> Term | None:
    attackers = there_are(("ge", number, kind), "attacking")
    return ("while", attackers, ("one_or_more", ("attacks", kind))) if attackers and number > 1 else None


@rule("happening", "(is|are) dealt <number> or more damage")
def _dealt_enough(least: int) -> Term:
    return _at_least(least, ("is_dealt_damage", SUBJECT, "any"))


@rule("happening", "deals <number> or more damage [to <player_pattern>]")
def _deals_enough(least: int, players: Term | None) -> Term:
    return _at_least(least, ("deals_damage", SUBJECT, players or "anything", "any"))


def _at_least(least: int, event: Term) -> Term:
    return ("while", ("compares", ("ref", "that_much"), "ge", least), event)


phrases("crewing", {"crews a vehicle": "crew", "saddles a mount or crews a vehicle": "any"})


@rule("trigger", "~ <crewing>")
def _crews(sort: str) -> Term:
    """CR 702.122b, 702.171c."""
    return ("crews", "self", sort, "anything")


phrases("happening", {"become[s] renowned": ("undergoes", SUBJECT, "renowned")})


# Attaching.

phrases("trigger", {"~ becomes unattached from a permanent": ("unattaches", "self")})


@rule("trigger", "<object_pattern> becomes attached to <object_pattern>")
def _becomes_attached(attachments: Term, hosts: Term) -> Term:
    return ("attaches", attachments, hosts)


# Targets.


@rule("happening", "become[s] the target of (a|an) <kind>", weight=4)
def _targeted_by(spell: Term) -> Term | None:
    if zone_of(spell) != "stack" or spell == _SPELL or functor(spell) != "and":
        return None
    return ("while", ("is", ("ref", "targeter"), spell), ("becomes_target", SUBJECT, "player", "spell"))


@rule("trigger", "you become the target of <targeter> [<player_pattern> control[s]]")
def _you_are_targeted(sort: Term, controllers: Term | None) -> Term:
    return ("becomes_target", "you", controllers or "player", sort)


# Zones.

phrases("whose_hand_again", {"a player's|its owner's": "anything", "your": ("owned_by", "you")})


@rule("trigger", "<watched> is returned to <whose_hand_again> hand [<:from the battlefield>]")
def _bounced(objects: Term, owner: Term, stated: str | None) -> Term | None:
    if not stated and zone_of(objects) != "battlefield":
        return None
    return ("moves", all_of(objects, owner), "battlefield", "hand")


phrases(
    "happening",
    {
        "enter[s] from your graveyard": ("moves", all_of(SUBJECT, ("owned_by", "you")), "graveyard", "battlefield"),
        "(is|are) put into a library from anywhere": ("moves", SUBJECT, "anywhere", "library"),
        "(is|are) put into exile from your graveyard": (
            "moves",
            all_of(SUBJECT, ("owned_by", "you")),
            "graveyard",
            "exile",
        ),
    },
)


# Spells.

phrases("cast_origin", {"your library": all_of(("was_cast_with", ("from", "library")), ("owned_by", "you"))})
phrases("doing", {"gain[s] or lose[s] life": ("or", ("gains_life", ACTOR), ("loses_life", ACTOR))})
phrases(
    "trigger",
    {
        "you play a card": any_of(
            ("casts", "you", all_of(_SPELL, ("non", "token"))), ("plays_land", "you", "anything")
        ),
        "you cast a spell other than your first spell each turn": (
            "while",
            ("compares", ("times_this_turn", ("casts", "you", "anything")), "ge", 2),
            ("casts", "you", _SPELL),
        ),
    },
)


@rule("trigger", "you copy (a|an) <kind>")
def _copies(spells: Term) -> Term | None:
    return ("copies_spell", "you", spells) if zone_of(spells) == "stack" else None


@rule("qualifier", "that's both <color> and <color>")
def _both_colors(one: Term, other: Term) -> Term:
    return all_of(("color", one), ("color", other))


@rule("qualifier", "that has <:convoke|flash>")
def _with_keyword(keyword: str) -> Term:
    return ("keyword", keyword)
