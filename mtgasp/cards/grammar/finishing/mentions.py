"""What a pronoun refers to. Each test here prefers refusing a line to guessing."""

from __future__ import annotations

from dataclasses import dataclass

from mtgasp.cards.grammar.parser.build import CARD, Compound, all_of, any_of, contains, find, rewrite, zone_of
from mtgasp.cards.grammar.parser.text import SELF
from mtgasp.cards.model import CARD_TYPES
from mtgasp.cards.subtypes import ARTIFACT_TYPES, CREATURE_TYPES, ENCHANTMENT_TYPES, LAND_TYPES
from mtgasp.core.terms import Term, Text, functor, order, unchain

UNCLEAR = "?unclear"
"""The term of a mention that the vocabulary cannot refer back to. It still hides earlier mentions."""

_SUBTYPES_OF = {
    "artifact": ARTIFACT_TYPES,
    "creature": CREATURE_TYPES,
    "enchantment": ENCHANTMENT_TYPES,
    "land": LAND_TYPES,
}
_PLAYERS = ("player", "opponent", "you", "defending_player", "active_player", "chosen_player", "controller_of")
_NO_OBJECT_FOLLOWS = ("player", "opponent", "of", "turn", "combat", "upkeep", "end", "equal", "get", "gain", "deal")


class UnclearError(Exception):
    """The text does not settle what a word refers to, or says something that the vocabulary cannot."""


@dataclass(frozen=True)
class Mention:
    """Something that the text has spoken of."""

    at: float
    term: Term
    sort: str
    """`object`, `player`, `either`, `amount`, or `outcome` for what was done "this way"."""
    description: Term = "anything"
    plural: bool = False
    role: str = ""
    """`source` (~ or what it is attached to), `event`, `recipient`, `target`, `pick`, `paid`, `unseen`, `made`
    or `group`; for an outcome, its participle."""
    until: float = float("inf")
    is_conditional: bool = False
    """It was made in a branch that has ended, and that may not have been taken."""
    is_topic: bool = False
    """It is the subject of an "if" clause, so the main clause is likely about it."""


def sort_of(selector: Term) -> str:
    """Say whether a selector selects objects, players or either."""
    options = unchain("or", unchain("and", selector)[0])
    players = {functor(unchain("and", option)[0]) in (*_PLAYERS, "owner_of") for option in options}
    return "either" if len(players) > 1 else "player" if True in players else "object"


def in_tokens(tokens: list[str]) -> list[Mention]:
    """Return the mentions that single words make: the source, what it is attached to, and "each" of something."""
    mentions = []
    words = ["", *(token.lower() for token in tokens), "", ""]
    for at in range(len(tokens)):
        before, word, following, after = words[at : at + 4]
        if word == SELF:
            mentions.append(Mention(at, "self", "object", role="source", is_topic=before == "if"))
        elif word == "enchanted" and following in ("player", "opponent"):
            mentions.append(Mention(at, "attached_to_source", "player"))
        elif word in ("enchanted", "equipped") and before not in ("an", "target", "is", "'s", "each", "or"):
            if following in (*CARD_TYPES, "permanent") or (following and tokens[at + 1].istitle()):
                description: Term = ("type", following) if following in CARD_TYPES else "anything"
                mentions.append(Mention(at, "attached_to_source", "object", description, role="source"))
        elif word in ("defending", "chosen", "active") and following == "player":
            mentions.append(Mention(at, f"{word}_player", "player"))
        elif word in ("each", "a", "an") and following in ("player", "opponent"):
            if after not in ("controls", "owns", "'s"):
                mentions.append(Mention(at, UNCLEAR, "player"))
        elif word == "each" and before != "for" and _names_objects(following, after):
            end = tokens.index(".", at) if "." in tokens[at:] else len(tokens)
            mentions.append(Mention(at, UNCLEAR, "object", until=end))
    return mentions


def _names_objects(first: str, second: str) -> bool:
    """Say whether the two words after "each" start a phrase for objects."""
    return (first, second) == ("of", "those") or (first not in _NO_OBJECT_FOLLOWS and second != "player")


def _types(description: Term) -> set[Term]:
    """Return the card types that a description names for the thing itself."""
    match description:
        case ("and" | "or", first, second):
            return _types(first) | _types(second)
        case ("type", card_type):
            return {card_type}
        case ("subtype", Text(name)):
            return {card_type for card_type, names in _SUBTYPES_OF.items() if name in names}
    return set()


def is_card(description: Term) -> bool:
    """Say whether a description has the noun "card"."""
    return CARD in unchain("and", description) and zone_of(description) != "battlefield"


def is_holder(player: Term) -> bool:
    """Say whether a player is named as the controller or owner of something."""
    return functor(player) in ("controller_of", "owner_of")


def fits(mention: Mention, description: Term) -> bool:
    """Say whether "that <description>" could be said of a mention."""
    if mention.term == "self" or (mention.role, description) == ("recipient", "anything"):
        return False  # what damage was dealt to is not "that source"
    if zone_of(description) == "stack":
        return contains(mention.description, "stack") or mention.description == "anything"
    if functor(unchain("and", mention.description)[0]) == "stack_ability" and _types(description):
        return False
    if mention.description == ("in", "stack"):  # a spell or ability
        return contains(description, "stack", "stack_ability")
    if zone_of(mention.description) == "stack" and _types(description) == {"land"}:
        return False  # CR 305.1: a land is never a spell
    if mention.role == "target" and contains(description, "attacking") > contains(mention.description, "attacking"):
        return False
    if mention.role == "recipient" and {"attacking", "blocking"} <= set(
        unchain("and", all_of(description, mention.description))
    ):
        return False  # "the blocking creature" is not the one that is blocked
    if mention.role == "paid" and mention.description == CARD and zone_of(description) == "battlefield":
        return False  # CR 109.2: a card just discarded or milled is not "that creature"
    is_token = mention.role == "made" and "token" in unchain("and", mention.description)
    if "token" in unchain("and", description):
        return is_token or "token" in unchain("and", mention.description)
    if is_token and CARD in unchain("and", description):
        return False
    wanted, known = _types(description), _types(mention.description)
    if wanted and all(("non", ("type", card_type)) in unchain("and", mention.description) for card_type in wanted):
        return False
    if known and all(("non", ("type", card_type)) in unchain("and", description) for card_type in known):
        return False
    return not (wanted and known) or bool(wanted & known)


def antecedent(pronoun: Compound, mentions: list[Mention], clause_start: int) -> Mention | None:
    """Return what a pronoun refers to, or None if nothing before it could be meant."""
    _, at, word, description = pronoun
    before = sorted((m for m in mentions if m.at < at <= m.until), key=lambda m: -m.at)
    objects = [m for m in before if m.sort in ("object", "either")]
    match word:
        case "it" | "its" | "itself":
            candidates = _it(word, [m for m in objects if not m.plural], clause_start, at == clause_start)
        case "that" | "those":
            candidates = [m for m in objects if m.plural == (word == "those") and fits(m, description)]
            candidates = _called(description, candidates) or candidates
            # What was called a creature is likelier to be "that creature" than what was only called a permanent.
            vague = [m for m in candidates[:1] if m.role in ("target", "pick") and not _types(m.description)]
            named = [m for m in candidates if _types(m.description) & _types(description)]
            candidates = named if vague and named else candidates
            if _types(description):  # nor is "any target" called a creature, if something else can be meant
                candidates = [m for m in candidates if (m.role, m.sort) != ("target", "either")] or candidates
            if [(m.role, m.sort) for m in named[:2]] == [("recipient", "either"), ("event", "object")]:
                raise UnclearError(word)
        case "them":
            candidates = [m for m in objects if m.plural] or _several_targets(objects)
        case "chosen" | "chosen_ones":
            candidates = [m for m in objects if m.role in ("target", "pick") and fits(m, description)]
            candidates = [
                m for m in candidates if ("followed", m.term) not in unchain("and", candidates[0].description)
            ]
            if word == "chosen_ones" and len(terms := sorted({m.term for m in candidates}, key=order)) > 1:
                candidates = [Mention(candidates[0].at, any_of(*terms), "object", plural=True)]
        case "compared":
            candidates = _the_one_compared([m for m in objects if not m.plural])
        case "counterpart":
            candidates = [m for m in objects if m.role == "recipient" and fits(m, description)]
        case "rest":
            candidates = _the_rest([m for m in objects if m.role in ("pick", "paid") or m.term == UNCLEAR])
        case "paid":
            candidates = [m for m in objects if m.role == "paid"]
        case "recipient":
            candidates = [m for m in before if m.sort == "either"]
        case "that_much":
            candidates = [m for m in before if m.sort == "amount"]
            if len({m.term for m in candidates}) > 1 and candidates[0].term == ("ref", "roll"):
                raise UnclearError(word)
        case "they" | "that_player":
            candidates = [m for m in before if m.sort == "player"]
            if description == "opponent":  # who was only called a controller or an owner is not "that opponent"
                called = {m.term for m in candidates if m.role or m.description == "opponent"}
                named = [m for m in candidates if m.term in called or not is_holder(m.term)]
                candidates = named or candidates
        case _:
            candidates = [m for m in before if m.sort == "outcome" and m.role == word]
    if word == "those" and not candidates:
        candidates = _several_targets([m for m in objects if fits(m, description)])
    if candidates and candidates[0].term == UNCLEAR:
        raise UnclearError(word)
    return candidates[0] if candidates else None


def _called(description: Term, candidates: list[Mention]) -> list[Mention]:
    """A subtype picks out what was called by it. So does a card type, between the two parties to an event."""
    has_two_parties = {m.role for m in candidates} == {"event", "recipient"}
    nouns = set(find(description, "subtype") or (find(description, "type") if has_two_parties else ()))
    return [m for m in candidates if nouns & set(unchain("and", m.description))]


def _the_one_compared(objects: list[Mention]) -> list[Mention]:
    """A "lesser" value is less than that of the one other thing that was spoken of, or else than the source's."""
    others = [m for m in objects if m.role != "source"]
    if not others:
        return objects if len({m.term for m in objects}) == 1 else []
    return others if len({m.term for m in others}) == 1 and objects[0] == others[0] else []


def _the_rest(objects: list[Mention]) -> list[Mention]:
    """Return what the latest pick was made from, less all that was picked from it."""
    if not objects or functor(objects[0].term) != "ref" or not contains(objects[0].term, "pick"):
        return []
    latest = objects[0]
    groups = [part for part in unchain("and", latest.description) if functor(part) in ("followed", "ref")]
    picks = [m for m in objects if groups and groups[0] in unchain("and", m.description)] or [latest]
    among = all_of(groups[0], "present") if groups else latest.description
    others = (("non", ("followed", m.term) if groups else m.term) for m in reversed(picks))
    return [Mention(latest.at, all_of(among, *others), "object", plural=True)]


def _several_targets(objects: list[Mention]) -> list[Mention]:
    """Several single targets, and nothing else but the source, are "them"."""
    things = [m for m in objects if m.role != "source"]
    targets = sorted({m.term for m in things}, key=order)
    if len(targets) < 2 or any(m.role != "target" for m in things):
        return []
    return [Mention(things[0].at, any_of(*targets), "object", plural=True)]


def _it(word: str, objects: list[Mention], clause_start: int, at_start: bool) -> list[Mention]:
    # "It" is not said of what an event was done to, nor of something just given up, if it need not be.
    unlikely = ("recipient", "paid", "unseen") if word == "it" else ("recipient",)
    objects = [m for m in objects if m.role not in unlikely] or objects
    if word == "its" and any((m.role, m.sort) == ("target", "object") for m in objects):
        objects = [m for m in objects if m.sort != "either"]  # "any target" may be a player
    others = [m for m in objects if m.term != objects[0].term]
    if not others or word == "itself":
        return objects
    latest, rival = objects[0], others[0]
    if (latest.role, latest.sort, rival.role) == ("target", "either", "target"):
        return []  # "any target" may be a player, so the earlier target is as likely
    if latest.role == "source" and latest.at < clause_start and rival.role != "source":
        # An event's object would be called "that creature" after ~, but a target may stay "it".
        is_clear = rival.role == "event" and (word == "it" or zone_of(rival.description) == "stack")
        return objects if is_clear or (latest.is_topic and word == "it" and at_start) else []
    is_rival_subject = rival.role in ("event", "source") and rival.at < clause_start
    if word == "its" and is_rival_subject and latest.at >= clause_start:
        return objects if latest.role in ("source", "pick") or rival.role == "source" else []
    return objects


def set_aside(mentions: list[Mention], at: float, kind: Term, may_mean_source: bool = False) -> Term:
    """Return what "other" excludes: earlier targets, else what the source is attached to, else the source."""
    earlier = [m for m in mentions if m.at < at and (m.term != UNCLEAR or m.role)]
    sorts = ("object", "either") if sort_of(kind) == "object" else ("object", "player", "either")
    targets = [m for m in earlier if m.role == "target" and m.sort in sorts]
    if targets:
        if may_mean_source and any(m.term == "self" and m.at > targets[-1].at for m in earlier):
            raise UnclearError("other")
        if any(contains(m.description, "attached_to") for m in targets):
            raise UnclearError("other")  # it may set aside what the target is attached to
        entered = [m.description for m in earlier if m.role == "made"]  # CR 400.7: each is a new object by now
        elsewhere = [m for m in targets if zone_of(m.description) == "battlefield" and m.description not in entered]
        if elsewhere and zone_of(kind) in ("graveyard", "hand", "exile", "library"):
            raise UnclearError("other")  # the source, or the card that the target became
        return all_of(*(("non", ("followed", m.term) if m.description in entered else m.term) for m in targets))
    objects = [m for m in earlier if m.sort == "object" and zone_of(m.description) != "stack" and fits(m, kind)]
    if any(m.role in ("pick", "made") or (m.role == "paid" and zone_of(kind) != "battlefield") for m in objects):
        raise UnclearError("other")
    if any(m.term == "attached_to_source" for m in objects) and all(m.role != "recipient" for m in objects):
        return ("non", "attached_to_source")
    if any(m.role in ("event", "recipient") for m in objects):
        raise UnclearError("other")
    # CR 400.7e: a source that has just died is also the card that it became.
    return "other" if zone_of(kind) in ("battlefield", "stack", None) else ("non", ("followed", "self"))


def besides_the_bearer(ability: Term) -> Term:
    """Where an ability speaks of what its source is attached to, "another creature" is not that thing either."""
    own = rewrite(ability, lambda part: "nothing" if functor(part) == "grant" else None)
    if not contains(own, "attached_to_source"):
        return ability

    def narrowed(part: Term) -> Term | None:
        if functor(part) == "grant":
            return part
        is_another = {"other", ("type", "creature")} <= set(unchain("and", part))
        return all_of(part, ("non", "attached_to_source")) if is_another else None

    return rewrite(ability, narrowed)
