"""What a trigger condition gives later pronouns to refer to."""

from __future__ import annotations

from dataclasses import replace

from mtgasp.cards.grammar.finishing.mentions import UNCLEAR, Mention, sort_of
from mtgasp.cards.grammar.parser.build import all_of, contains
from mtgasp.core.terms import Term, Text, functor, unchain

IT: Term = ("ref", "it")
THAT_PLAYER: Term = ("ref", "that_player")
THAT_MUCH: Term = ("ref", "that_much")
DEFENDER: Term = ("ref", "defender")
_NO_BATTLE: Term = ("and", DEFENDER, ("or", "player", ("type", "planeswalker")))
RECIPIENT: Term = ("ref", "recipient")
_RIDDEN: Term = ("or", ("subtype", Text("Mount")), ("subtype", Text("Vehicle")))

_UNSPOKEN = ("self", "anything")
"""Other parties to an event that "that creature" cannot mean."""
_WRAPPERS = ("one_or_more", "once_each_turn", "twice_each_turn", "nth_each_turn", "while")
_COUNTED = (
    "deals_damage",
    "is_dealt_damage",
    "gains_life",
    "loses_life",
    "one_or_more",
    "counters_put",
    "counters_removed",
    "puts_counters",
)
_ABOUT_A_PLAYER = (
    "gains_life",
    "loses_life",
    "draws",
    "draws_extra",
    "expends",
    "player_attacks",
    "performs_action",
    "searches",
    "loses_game",
)
_DONE_BY_A_PLAYER = (
    "casts",
    "activates",
    "plays_land",
    "discards",
    "milled",
    "sacrifices",
    "cycles",
    "creates",
    "puts_counters",
    "copies_spell",
    "exerts",
    "loses_control",
)
_ABOUT_AN_OBJECT = (
    "enters", "dies", "leaves", "moves", "attacks_alone", "blocks", "becomes_blocked",
    "becomes_tapped", "becomes_untapped", "is_dealt_damage", "undergoes",
)  # fmt: skip


def in_trigger(trigger: Term, at: float, plural: bool = False) -> list[Mention]:
    """Return what a trigger binds. Where its alternatives bind different things, nothing can refer to them."""
    alternatives = [_in_event(event, at, plural) for event in unchain("or", trigger)]
    merged = []
    for key in dict.fromkeys(_slot(mention) for each in alternatives for mention in each):
        found = [mention for each in alternatives for mention in each if _slot(mention) == key]
        terms = {mention.term for mention in found}
        if len(found) < len(alternatives) or (len(terms) > 1 and terms != {"self", IT}):
            merged.append(replace(found[0], term=UNCLEAR))
        elif len({mention.description for mention in found}) > 1 or len(terms) > 1:
            merged.append(replace(found[0], term=IT if IT in terms else found[0].term, description="anything"))
        else:
            merged.append(found[0])
    return merged


def _slot(mention: Mention) -> str:
    return "recipient" if mention.role == "recipient" else mention.sort


def _in_event(event: Term, at: float, plural: bool) -> list[Mention]:
    if not isinstance(event, tuple) or event[0] in ("state", "chapter"):
        return []
    name = event[0]
    amounts = [Mention(at, THAT_MUCH, "amount")] if name in _COUNTED else []
    if name in _WRAPPERS:
        inner = in_trigger(event[-1], at, plural or name == "one_or_more")
        return [mention for mention in inner if not (amounts and mention.sort == "amount")] + amounts

    def thing(selector: Term) -> Mention:
        if selector == "self":
            return Mention(at, "self", "object", role="source")
        return Mention(at, IT, "object", selector, plural, "event")

    def player(selector: Term, term: Term = THAT_PLAYER) -> list[Mention]:
        return [] if selector == "you" else [Mention(at, term, "player", role="event")]

    def whose(objects: Term) -> list[Mention]:
        """CR 108.4a: the event's player is the object's controller, or its owner only where it has none."""
        naming = [part for part in unchain("and", objects) if contains(part, "player", "opponent")]
        has_controller = name != "moves" or contains(("zones", *event[2:]), "battlefield", "stack")
        is_owner = has_controller and all(functor(part) == "owned_by" for part in naming)
        return player(objects, ("owner_of", IT) if is_owner else THAT_PLAYER) if naming else []

    if name == "deals_damage":
        sort = sort_of(event[2]) if event[2] != "anything" else "either"
        if event[2] in ("you", "self") and contains(event[1], "opponent", "player"):
            return [thing(event[1]), *player(event[1], ("controller_of", IT)), *amounts]
        if sort == "player" or event[2] == "attached_to_source":
            return [thing(event[1]), *player(event[2]), *amounts]
        hurt = [] if event[2] in _UNSPOKEN else [Mention(at + 0.1, RECIPIENT, sort, event[2], role="recipient")]
        return [thing(event[1]), *hurt, *amounts]
    if name == "beginning_of":
        return player(event[2])
    if name in _ABOUT_A_PLAYER or (name == "is_dealt_damage" and sort_of(event[1]) == "player"):
        return player(event[1]) + amounts
    if name == "activates":
        ability = Mention(at - 0.1, ("ref", "activation"), "ability", ("in", "stack"))
        return [thing(event[-1]), ability, *player(event[1])]
    if name in _DONE_BY_A_PLAYER:
        return [thing(event[-1]), *player(event[1]), *amounts]
    if name in ("counters_put", "counter_put"):
        return [thing(event[2]), *amounts] if sort_of(event[2]) == "object" else player(event[2]) + amounts
    if name in ("counter_removed", "counters_removed", "last_counter_removed", "counters_reach"):
        return [thing(event[-1]), *amounts]
    if name == "attaches":
        return [thing(event[2])]
    if name == "unattaches":
        return [thing(("in", "battlefield"))]
    if name == "crews":
        return [thing(event[1]), Mention(at + 0.1, IT, "object", _RIDDEN, role="recipient")]
    if name == "becomes_target":
        targeter = Mention(at + 0.1, ("ref", "targeter"), "object", ("in", "stack"), role="recipient")
        return [thing(event[1]), targeter, *player(event[2])]
    if name in ("blocks", "becomes_blocked") and event[2] not in _UNSPOKEN:
        side = None if event[1] in ("self", "attached_to_source") else "attacking" if name == "blocks" else "blocking"
        opposed = Mention(at + 0.1, ("ref", "opposed"), "object", all_of(event[2], side), role="recipient")
        return [thing(event[1]), opposed]
    if name in ("attacks", "unblocked"):
        attacked = event[2] if len(event) == 3 and event[2] != "you" and sort_of(event[2]) == "player" else None
        defender = Mention(at, UNCLEAR, "outcome") if plural else Mention(at, _NO_BATTLE, "outcome", role="attacked")
        return [thing(event[1]), defender, *(player(attacked, DEFENDER) if attacked else whose(event[1]))]
    if name in _ABOUT_AN_OBJECT:
        return [thing(event[1]), *whose(event[1]), *amounts]
    if name == "tapped_for_mana":
        players, objects = event[1:3] if sort_of(event[1]) == "player" else ("player", event[1])
        return [thing(objects), *player(players)]
    return [Mention(at, UNCLEAR, sort) for sort in ("object", "player", "amount")]
