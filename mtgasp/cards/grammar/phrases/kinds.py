"""Descriptions of objects, without a determiner: "nontoken creature you control", "land cards in your graveyard".

`kind` is singular and `kinds` plural. Both state the zone, except for a source, or a card whose zone the text omits.
"""

from __future__ import annotations

from typing import NamedTuple

from mtgasp.cards.grammar.parser.build import (
    BATTLEFIELD,
    CARD,
    PRONOUN,
    Compound,
    Terms,
    all_of,
    any_of,
    contains,
    find,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.cards.subtypes import BASIC_LAND_TYPES, CREATURE_TYPES
from mtgasp.core.terms import Term, Text, functor, unchain

_PERMANENT = "permanent_card"
_MODIFIED = any_of(  # CR 700.9
    ("has_counter", "any"),
    ("wearing", ("subtype", Text("Equipment"))),
    "wearing_own_aura",
)
_SPELL = all_of(("in", "stack"), "spell")


class Alternative(NamedTuple):
    """One member of a list such as "artifact, tapped creature, or land"."""

    adjectives: Term | None
    types: Term
    plural: bool


phrases(
    "adjective",
    {
        **{word: word for word in ("tapped", "attacking", "colorless", "multicolored", "monocolored")},
        **{word: word for word in ("blocking", "blocked", "unblocked")},
        "untapped": ("non", "tapped"),
        "enchanted": ("wearing", ("subtype", Text("Aura"))),
        "equipped": ("wearing", ("subtype", Text("Equipment"))),
        "modified": _MODIFIED,
        "nonattacking": ("non", "attacking"),
        "nontoken": ("non", "token"),
        "historic": any_of(("type", "artifact"), ("supertype", "legendary"), ("subtype", Text("Saga"))),
    },
)
phrases("type_word", {"permanent": _PERMANENT, "commander": "commander"})
phrases("type_words", {"permanents": _PERMANENT, "commanders": "commander"})
phrases("noun", {"card": CARD, "spell": _SPELL, "token": all_of(BATTLEFIELD, "token"), "source": "anything"})
phrases("nouns", {"cards": CARD, "spells": _SPELL, "tokens": all_of(BATTLEFIELD, "token"), "sources": "anything"})


@rule("adjective", "<color>")
def _color(color: Term) -> Term:
    return ("color", color)


@rule("adjective", "<supertype>")
def _supertype(supertype: Term) -> Term:
    return ("supertype", supertype)


@rule("type_word", "<card_type>")
@rule("type_words", "<card_types>")
def _card_type(card_type: Term) -> Term:
    return ("type", card_type)


@rule("type_word", "<subtype>")
@rule("type_words", "<subtypes>")
def _subtype(subtype: Term) -> Term:
    return ("subtype", subtype)


@rule("adjective", "non (<color>|<supertype>|<type_word>)")
def _non(color: Term | None, supertype: Term | None, type_word: Term | None) -> Term:
    return ("non", type_word or (("color", color) if color else ("supertype", supertype)))


@rule("adjective_choice", "<adjective,or>", "<adjective,and/or>")
def _adjective_choice(adjectives: Terms) -> Term:
    return any_of(*adjectives)


@rule("adjectives", "[<adjectives> [,]] <adjective_choice>")
def _adjectives(earlier: Term | None, last: Term) -> Term:
    return all_of(earlier, last)


@rule("alternative", "[<adjectives>] <type_word+>")
def _alternative(adjectives: Term | None, types: Terms) -> Alternative:
    return Alternative(adjectives, all_of(*types), False)


@rule("plural_alternative", "[<adjectives>] [<type_word+>] <type_words>")
def _plural_alternative(adjectives: Term | None, types: Terms | None, last: Term) -> Alternative:
    return Alternative(adjectives, all_of(*(types or ()), last), True)


def _either(alternatives: tuple[Alternative, ...]) -> Term:
    """Join a list. Adjectives before its first member alone describe every member, except in "basic land or ..."."""
    first, *rest = alternatives
    basic_land = first.adjectives == ("supertype", "basic") and first.types == ("type", "land")
    repeats_noun = any(first.types in unchain("and", other.types) for other in rest)  # "red creature or Elf creature"
    if basic_land or repeats_noun or any(other.adjectives for other in rest):
        return any_of(*(all_of(each.adjectives, each.types) for each in alternatives))
    *others, last = (each.types for each in alternatives)
    match last:
        case ("and", tribe, ("type", "creature") | "permanent_card" as noun) if others:
            if all(map(_is_creature_type, (*others, tribe))):
                return all_of(first.adjectives, any_of(*others, tribe), noun)  # "Elf or Orc creature"
    return all_of(first.adjectives, any_of(*others, last))


def _is_creature_type(term: Term) -> bool:
    match term:
        case ("subtype", Text(name)):
            return name in CREATURE_TYPES
    return False


@rule("head", "<alternative,or>", "<alternative,and/or>")
@rule("heads", "<plural_alternative,or>", "<plural_alternative,and>", "<plural_alternative,and/or>")
def _permanents(alternatives: tuple[Alternative, ...]) -> Term | None:
    """CR 109.2: a type or subtype with no other noun means a permanent."""
    described = _either(alternatives)
    if contains(described, "instant", "sorcery"):
        return None
    if described == "commander":
        return all_of(BATTLEFIELD, described)
    return all_of(BATTLEFIELD, *(part for part in unchain("and", described) if part != _PERMANENT))


@rule("head", "<alternative,or> <noun>", "<alternative,and/or> <noun>")
@rule("head", "<alternative,and> <noun>", weight=3)
@rule("heads", "<alternative,or> <nouns>", "<alternative,and> <nouns>", "<alternative,and/or> <nouns>")
def _typed_noun(alternatives: tuple[Alternative, ...], noun: Term) -> Term:
    return all_of(noun, _either(alternatives))


@rule("head", "[<adjectives>] <noun>")
@rule("heads", "[<adjectives>] <nouns>")
def _noun(adjectives: Term | None, noun: Term) -> Term:
    return all_of(noun, adjectives)


@rule("head", "<alternative,or> <noun> or <alternative,or> <noun>", weight=2)
@rule("heads", "<alternative,or> <nouns> (and|or|and/or) <alternative,or> <nouns>", weight=2)
def _two_nouns(first: tuple[Alternative, ...], noun: Term, second: tuple[Alternative, ...], again: Term) -> Term | None:
    return all_of(noun, any_of(_either(first), _either(second))) if noun == again else None


@rule("heads", "[<adjectives>] (<subtype,or>|<subtype,and>) creatures", weight=3)
def _creatures_of_several_types(adjectives: Term | None, either: Terms | None, both: Terms | None) -> Term | None:
    tribes = [("subtype", name) for name in either or both or ()]
    if len(tribes) < 2 or not all(map(_is_creature_type, tribes)):
        return None
    return all_of(BATTLEFIELD, adjectives, any_of(*tribes), ("type", "creature"))


@rule("head", "<:spell or permanent|permanent or spell>")
def _spell_or_permanent(_: str) -> Term:
    return any_of(_SPELL, BATTLEFIELD)


include("kind", "head")
include("kinds", "heads")
include("every_kind", "kind")


@rule("listed_kind", "<alternative,and>", weight=2)
def _listed(alternatives: tuple[Alternative, ...]) -> Term | None:
    """After "each", "artifact and enchantment" means either."""
    return _permanents(alternatives) if len(alternatives) > 1 else None


include("every_kind", "listed_kind")


@rule("kind", "<kind> <qualifier>")
@rule("kinds", "<kinds> <qualifier>")
@rule("listed_kind", "<listed_kind> <qualifier>")
def _qualified(kind: Term, qualifier: Term) -> Term | None:
    if zone_of(qualifier) and zone_of(kind) not in (None, zone_of(qualifier)):
        return None
    is_relation = contains(qualifier, "controlled_by", "owned_by", "attached_to") and not zone_of(qualifier)
    if is_relation and _ends_in_other_objects(kind):
        return None
    if contains(qualifier, "keyword", "any_keyword", "power", "toughness"):
        parts = unchain("and", kind)
        if functor(parts[-1]) == "targets" and contains(parts[-1], "battlefield"):
            return None  # it describes the permanent that is targeted
        # In "artifact or creature with flying", only the creature needs to fly.
        for index, part in enumerate(parts):
            *others, last = unchain("or", part)
            if last == ("type", "creature") and others and all(functor(other) == "type" for other in others):
                return all_of(*parts[:index], any_of(*others, all_of(last, qualifier)), *parts[index + 1 :])
    return all_of(kind, qualifier)


def _ends_in_other_objects(kind: Term) -> bool:
    """In "creature with power less than the number of lands you control", it is the lands that are controlled."""
    last = unchain("and", kind)[-1]
    return functor(last) != "in" and contains(last, "battlefield") and not contains(last, "controlled_by")


phrases(
    "qualifier",
    {
        "you don't control": ("non", ("controlled_by", "you")),
        "you don't own": ("non", ("owned_by", "you")),
        "you both own and control": all_of(("owned_by", "you"), ("controlled_by", "you")),
        "you control but don't own": all_of(("controlled_by", "you"), ("non", ("owned_by", "you"))),
        "on the battlefield": BATTLEFIELD,
        "that aren't of the chosen type": ("non", ("has_chosen", "subtype")),
        "(that's|that are) attacking you|attacking you": ("attacking", "you"),
        "of the chosen color": ("has_chosen", "color"),
        "of the chosen type": any_of(("has_chosen", "subtype"), ("has_chosen", "type")),
        "with the chosen name": ("has_chosen", "name"),
        "(that's|that are) one or more colors": ("non", "colorless"),
    },
)
phrases("measure", {"power": "power", "toughness": "toughness", "mana value|converted mana cost": "mana_value"})


@rule("qualifier", "<:blocking|blocked by|blocking or blocked by> <@> <:~|it>")
def _in_combat_with(relation: str, at: int, word: str) -> Term:
    """CR 509.1g."""
    creature = (PRONOUN, at, "it", "anything") if word == "it" else "self"
    return any_of(*((words.replace(" ", "_"), creature) for words in relation.split(" or ")))


@rule("qualifier", "<player_pattern> control[s]")
def _controlled(players: Term) -> Term:
    return ("controlled_by", players)


@rule("qualifier", "<player_pattern> own[s]")
def _owned(players: Term) -> Term:
    return ("owned_by", players)


@rule("qualifier", "(in|from) <zone>")
def _in_zone(zone: Term) -> Term:
    return zone


@rule("qualifier", "other than <object> [and <object>]")
def _other_than(thing: Term, second: Term | None) -> Term:
    return ("non", any_of(thing, second))


@rule("qualifier", "named <name>")
def _named(name: Term) -> Term:
    return ("name", name)


@rule("qualifier", "not named <name>")
def _not_named(name: Term) -> Term:
    return ("non", ("name", name))


@rule("qualifier", "[that's|that are] attached to <pattern>")
def _attached(holder: Term) -> Term:
    return ("attached_to", holder)


@rule("qualifier", "with <feature,or>")
def _with(features: Terms) -> Term:
    return any_of(*features)


@rule("qualifier", "without <feature,or>")
def _without(features: Terms) -> Term:
    return ("non", any_of(*features))


@rule("qualifier", "(that's|that is|that are) <quality>")
def _that_is(quality: Term) -> Term:
    return quality


@rule("qualifier", "(that isn't|that's not|that aren't) <quality>")
def _that_is_not(quality: Term) -> Term:
    return ("non", quality)


phrases("feature", {"a basic land type": any_of(*(("subtype", Text(name)) for name in BASIC_LAND_TYPES))})


@rule("adjective", "<number> / <number>")
def _of_size(power: int, toughness: int) -> Term:
    return all_of(("where", "power", "eq", power), ("where", "toughness", "eq", toughness))


@rule("feature", "<keyword>")
def _keyword(keyword: Term) -> Term | None:
    return ("keyword", keyword) if isinstance(keyword, str) or functor(keyword) == "landwalk" else None


@rule("feature", "<measure,or> <comparison>")
def _measured(measures: Terms, comparison: Compound) -> Term | None:
    if any(pronoun[2] == "its" for pronoun in find(comparison[1], PRONOUN)):
        match measures, comparison:  # "with toughness greater than its power" compares the thing with itself
            case [own], (operator, ("total", other, _)) if other != own:
                sides = [("total", measure, ("ref", "candidate")) for measure in (own, other)]
                return ("such_that", ("compares", sides[0], operator, sides[1]))
            case _, (_, ("total", other, _)) if measures != (other,):
                return None
    return any_of(*(("where", measure, *comparison) for measure in measures))


@rule(
    "feature", "(a|an|one or more) [<counter_kind>] counter[s] on (it|them)", "[<counter_kind>] counters on (it|them)"
)
def _has_counter(kind: Term | None) -> Term:
    return ("has_counter", kind or "any")


@rule("feature", "no [<counter_kind>] counters on (it|them)")
def _has_no_counter(kind: Term | None) -> Term:
    return ("non", ("has_counter", kind or "any"))


@rule("feature", "<how_many> <counter_kind> counter[s] on (it|them)", weight=2)
def _has_counters(comparison: Compound, kind: Term) -> Term:
    return ("where", ("counters", kind), *comparison)


@rule("quality", "<adjective_choice>")
def _adjective_quality(adjective: Term) -> Term:
    return adjective


@rule("quality", "(a|an) <alternative,or> [card|spell]", "<plural_alternative,and/or>")
def _type_quality(alternatives: tuple[Alternative, ...]) -> Term:
    return _either(alternatives)


@rule("quality", "(a|an) [<adjectives>] (card|<:token>)")
def _card_quality(adjectives: Term | None, token: str | None) -> Term:
    return all_of(adjectives, token or CARD)


@rule("quality", "(a|an) <alternative,or> or (a|an) <alternative>")
def _two_qualities(alternatives: tuple[Alternative, ...], last: Alternative) -> Term:
    return any_of(_either(alternatives), _either((last,)))


phrases("zone_name", {"hand[s]": "hand", "graveyard[s]": "graveyard", "library|libraries": "library"})
phrases(
    "zone",
    {
        "(a|any) graveyard|[all] graveyards": ("in", "graveyard"),
        "exile": ("in", "exile"),
        "the command zone": ("in", "command"),
    },
)


@rule("zone", "<whose> <zone_name>")
def _zone(players: Term, zone: Term) -> Term:
    return all_of(("in", zone), None if players == "player" else ("owned_by", players))
