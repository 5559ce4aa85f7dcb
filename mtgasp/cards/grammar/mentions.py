"""What a pronoun refers to. Each test here prefers refusing a line to guessing."""

from __future__ import annotations

from dataclasses import dataclass

from mtgasp.cards.grammar.build import CREATURE, Compound, contains, find, zone_of
from mtgasp.cards.grammar.subtypes import CREATURE_TYPES
from mtgasp.cards.grammar.text import SELF
from mtgasp.cards.grammar.words import CARD_TYPES
from mtgasp.terms import Term, functor, unchain

IT: Term = ("ref", "it")
THAT_PLAYER: Term = ("ref", "that_player")
THAT_MUCH: Term = ("ref", "that_much")

_PLAYERS = frozenset({"player", "opponent", "you", "defending_player", "active_player", "chosen_player"})
_COUNTED_EVENTS = ("deals_damage", "is_dealt_damage", "gains_life", "loses_life", "one_or_more", "counters_put")
_PLAYER_EVENTS = ("casts", "activates", "plays_land", "discards", "sacrifices", "cycles", "creates")
_TRIGGER_WRAPPERS = ("one_or_more", "once_each_turn", "nth_each_turn", "while")


class UnclearError(Exception):
    """The text does not settle what a word refers to, or says something that the vocabulary cannot."""


@dataclass(frozen=True)
class Mention:
    """Something that the text has spoken of."""

    at: float
    term: Term
    sort: str
    """`object`, `player`, `either` or `amount`."""
    description: Term = "anything"
    plural: bool = False
    role: str = ""
    """`source` (~ or what it is attached to), `event`, `target`, `pick`, `paid`, `made` or `group`."""


def sort_of(selector: Term) -> str:
    """Say whether a selector selects objects, players or either."""
    players = {
        any(part in _PLAYERS or functor(part) in ("controller_of", "owner_of") for part in unchain("and", option))
        for part in unchain("and", selector)[:1]
        for option in unchain("or", part)
    }
    return "either" if len(players) > 1 else "player" if True in players else "object"


def in_tokens(tokens: list[str]) -> list[Mention]:
    """Return the mentions of the source, of what it is attached to, and of players that need no antecedent."""
    mentions = []
    for at, (token, following) in enumerate(zip(tokens, [*tokens[1:], ""], strict=True)):
        word = token.lower()
        if token == SELF:
            mentions.append(Mention(at, "self", "object", role="source"))
        elif word == "enchanted" and following in ("player", "opponent"):
            mentions.append(Mention(at, "attached_to_source", "player"))
        elif word in ("enchanted", "equipped") and (following in (*CARD_TYPES, "permanent") or following.istitle()):
            description: Term = ("type", following) if following in CARD_TYPES else "anything"
            mentions.append(Mention(at, "attached_to_source", "object", description, role="source"))
        elif word in ("defending", "chosen", "active") and following == "player":
            mentions.append(Mention(at, f"{word}_player", "player"))
    return mentions


def in_trigger(trigger: Term, at: float) -> list[Mention]:
    """Return what a trigger binds. Of alternatives, only what each of them binds."""
    first, *others = (_in_event(event, at) for event in unchain("or", trigger))
    if all([mention.term for mention in other] == [mention.term for mention in first] for other in others):
        return first
    objects = [[m for m in each if m.sort == "object"] for each in (first, *others)]
    if all(len(each) == 1 and each[0].term in ("self", IT) for each in objects):
        return [Mention(at, IT, "object", role="event")]
    return [Mention(at, "?unclear", "object", role="event")]


def _in_event(event: Term, at: float, plural: bool = False) -> list[Mention]:
    if not isinstance(event, tuple) or event[0] == "state":
        return []
    name = event[0]
    amounts = [Mention(at, THAT_MUCH, "amount")] if name in _COUNTED_EVENTS else []
    if name in _TRIGGER_WRAPPERS:
        if functor(event[-1]) == "or":
            return in_trigger(event[-1], at) if name != "one_or_more" else amounts
        return _in_event(event[-1], at, plural or name == "one_or_more") + amounts

    def thing(selector: Term, term: Term = IT, offset: float = 0) -> Mention:
        if selector == "self":
            return Mention(at + offset, "self", "object", role="source")
        return Mention(at + offset, term, "object", selector, plural and term == IT, "event")

    def player(selector: Term) -> list[Mention]:
        return [Mention(at, THAT_PLAYER, "player", role="event")] if contains(selector, "player", "opponent") else []

    def actor(selector: Term) -> list[Mention]:
        return [] if selector == "you" else [Mention(at, THAT_PLAYER, "player", role="event")]

    if name == "deals_damage":
        sort = sort_of(event[2]) if event[2] != "anything" else "either"
        recipient = Mention(at + 0.1, ("ref", "recipient"), sort, event[2], role="recipient")
        if event[2] in ("you", "self"):
            return [thing(event[1]), *amounts]
        return [thing(event[1]), *(actor(event[2]) if sort == "player" else [recipient]), *amounts]
    if name == "beginning_of":
        return actor(event[2])
    if name in ("gains_life", "loses_life", "draws", "player_attacks"):
        return actor(event[1]) + amounts
    if name in _PLAYER_EVENTS:
        return [thing(event[-1]), *actor(event[1])]
    if name == "counters_put":
        return [thing(event[2]), *amounts]
    if name in ("blocks", "becomes_blocked", "becomes_target"):
        return [thing(event[1]), Mention(at + 0.1, "?unclear", "object", role="recipient")]
    if name == "tapped_for_mana":
        return [thing(event[2]), *actor(event[1])] if sort_of(event[1]) == "player" else [thing(event[1]), *actor("")]
    if sort_of(event[1]) == "object":
        return [thing(event[1]), *player(event[1]), *amounts]
    return [Mention(at, "?unclear", "either")]


def _types(description: Term) -> set[Term]:
    types = {part[1] for part in find(description, "type") if ("non", part) not in find(description, "non")}
    if any(part[1].value in CREATURE_TYPES for part in find(description, "subtype")):
        types.add("creature")
    return types


def fits(mention: Mention, description: Term) -> bool:
    """Say whether "that <description>" could be said of a mention."""
    if mention.term == "self":
        return False
    if (zone_of(description) == "stack") != (zone_of(mention.description) == "stack"):
        # A spell may later be "that card" or "that creature", but only a spell is "that spell".
        return zone_of(description) != "stack" or mention.description == "anything"
    if "token" in unchain("and", description) and mention.role != "made" and not contains(mention.description, "token"):
        return False
    if mention.role == "made" and ("non", "token") in unchain("and", description):
        return False
    wanted, known = _types(description), _types(mention.description)
    return not (wanted and known) or bool(wanted & known)


def antecedent(pronoun: Compound, mentions: list[Mention], clause_start: int) -> Mention:
    """Return what a pronoun refers to, given the mentions so far."""
    _, at, word, description = pronoun
    before = sorted((m for m in mentions if m.at < at or word in ("paid", "other_player")), key=lambda m: -m.at)
    objects = [m for m in before if m.sort in ("object", "either")]
    if word in ("it", "its", "itself"):
        candidates = _it(word, [m for m in objects if not m.plural], clause_start)
    elif word in ("that", "those"):
        candidates = [m for m in objects if m.plural == (word == "those") and fits(m, description)]
    elif word == "them":
        candidates = [m for m in objects if m.plural]
    elif word == "chosen":
        candidates = [m for m in objects if m.role in ("target", "pick") and fits(m, description)]
    elif word == "paid":
        candidates = [m for m in objects if m.role == "paid"]
    elif word == "recipient":
        candidates = [m for m in before if m.sort == "either"]
    elif word == "that_much":
        candidates = [m for m in before if m.sort == "amount"]
    elif word == "other_player":
        others = [m for m in before if m.sort == "player"]
        candidates = [Mention(0, "?unclear", "player")] if others else [Mention(0, "you", "player")]
    else:
        candidates = [m for m in before if m.sort == "player"]
    if not candidates or candidates[0].term == "?unclear":
        raise UnclearError(word)
    return candidates[0]


def _it(word: str, objects: list[Mention], clause_start: int) -> list[Mention]:
    if word == "it":
        # "It" is not said of the thing that an event was done to, nor of something just given up, if it need not be.
        objects = [m for m in objects if m.role not in ("recipient", "paid")] or objects
    others = [m for m in objects if m.term != objects[0].term]
    if not others or word == "itself":
        return objects
    latest = objects[0]
    if latest.role == "source" and latest.at < clause_start and others[0].role != "source":
        # "That creature" would have been written for an event's object, but a target stays "it" past a mention of ~.
        return objects if others[0].role == "event" and latest.at >= clause_start - 3 else []
    if word == "its" and latest.role == "target" and latest.at >= clause_start and others[0].role == "event":
        return []
    if word == "its" and latest.role in ("recipient", "paid") and latest.description != CREATURE:
        return []
    return objects
