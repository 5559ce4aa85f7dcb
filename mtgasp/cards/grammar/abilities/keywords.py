"""Keyword abilities (CR 702). A phrase that holds several, such as "protection from red and from blue", is a list."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import SUBJECT, Terms, all_of, any_of, contains, unzoned, zone_of
from mtgasp.cards.grammar.parser.engine import include, phrases, rule, terminal
from mtgasp.cards.grammar.phrases.kinds import Alternative
from mtgasp.cards.subtypes import SUBTYPES
from mtgasp.core.terms import Term, Text, chain, functor, unchain

_PLAIN = (
    "ascend", "banding", "battle cry", "changeling", "convoke", "deathtouch", "decayed", "defender", "delve",
    "dethrone", "devoid", "double strike", "evolve", "exalted", "exploit", "extort", "fear", "first strike",
    "flanking", "flash", "flying", "haste", "hexproof", "horsemanship", "improvise", "indestructible", "infect",
    "ingest", "intimidate", "job select", "lifelink", "living metal", "living weapon", "menace", "mentor", "myriad",
    "partner", "persist", "prowess", "ravenous", "reach", "riot", "shadow", "shroud", "skulk", "soulbond",
    "training", "trample", "umbra armor", "undaunted", "undying", "unleash", "vigilance", "wither",
)  # fmt: skip
_NUMBERED = (
    "absorb", "afflict", "afterlife", "annihilator", "backup", "bloodthirst", "bushido", "crew", "devour", "dredge",
    "fabricate", "fading", "firebending", "graft", "mobilize", "modular", "poisonous", "rampage", "renown",
    "saddle", "soulshift", "toxic", "tribute", "vanishing",
)  # fmt: skip
_PAID = (
    "cycling", "echo", "embalm", "equip", "eternalize", "fortify", "level up", "ninjutsu", "outlast", "reconfigure",
    "scavenge", "transmute", "unearth", "ward",
)  # fmt: skip
_SPEED = ("total", "speed", "you")
_MAX_SPEED = ("compares", _SPEED, "ge", 4)


def _constant(words: str) -> str:
    return words.replace(" ", "_")


phrases("keyword", {words: _constant(words) for words in _PLAIN})
phrases(
    "keyword",
    {
        "for mirrodin!": "for_mirrodin",
    },
)
phrases("keyword", {"choose a background|doctor's companion|[partner —] friends forever": "partner"})
phrases("keyword", {"partner — (survivors|father & son|character select)": "partner"})
phrases("keyword", {"start your engines!": "start_your_engines"})
phrases(
    "ability",
    {
        "if ~ is in your opening hand, you may begin the game with (it|~) on the battlefield": ("keyword", "pregame"),
        "~ can be your commander": ("keyword", "pregame"),
    },
)
phrases(
    "fact",
    {
        "you have the city's blessing": "citys_blessing",
        "you have max speed": _MAX_SPEED,
        "tribute wasn't paid": ("non", ("is", "self", ("designated", "tribute_paid"))),
    },
)
phrases("quantity", {"your speed": _SPEED})
phrases("happening", {"exploit[s] a creature": ("exploits", SUBJECT)})
phrases("numbered_keyword", {words: _constant(words) for words in _NUMBERED})
phrases("numbered_keyword", {"hideaway": "hideaway"})
phrases("paid_keyword", {words: _constant(words) for words in _PAID})


@rule("keyword", "<numbered_keyword> <number>")
def _numbered(keyword: str, number: int) -> Term:
    return (keyword, number)


@rule("keyword_cost", "<mana_cost>")
def _mana(cost: Term) -> Term:
    return ("mana", cost)


@rule("keyword_cost", "— <cost>")
def _other_cost(cost: Term) -> Term:
    return cost


@rule("keyword", "<paid_keyword> <keyword_cost>")
def _paid(keyword: str, cost: Term) -> Term:
    return (keyword, cost)


@rule("keyword", "cumulative upkeep <keyword_cost>")
def _cumulative_upkeep(cost: Term) -> Term | None:
    """Only these costs are multiplied by the rules."""
    multiplied = ("mana", "pay_life", "sacrifice", "discard", "put_counters", "exile_top")
    repeatable = all(functor(part) in multiplied for part in unchain("and", cost))
    return ("cumulative_upkeep", cost) if repeatable else None


@rule("ability", "a deck can have (any number of|up to <number>) cards named <name>")
def _deck_limit(_: int | None, __: Term) -> Term:
    return ("keyword", "pregame")


@rule("ability", "max speed — <ability>")
def _at_max_speed(abilities: Term) -> Term | None:
    """CR 702.178a. Each ability keeps its own zone, so it is given a condition rather than granted."""
    conditioned: list[Term] = []
    for ability in unchain("and", abilities):
        match ability:
            case ("static", condition, static):
                conditioned.append(("static", all_of(_MAX_SPEED, condition, empty="always"), static))
            case ("activated", cost, effect, restriction):
                conditioned.append(
                    ("activated", cost, effect, all_of(("only_if", _MAX_SPEED), restriction, empty="none"))
                )
            case ("triggered", (marker, at, trigger), condition, effect):
                conditioned.append(("triggered", (marker, at, ("while", _MAX_SPEED, trigger)), condition, effect))
            case _:
                return None
    return chain("and", conditioned)


@rule("keyword", "champion (a|an) <kind>")
def _champion(kind: Term) -> Term:
    return ("champion", kind)


@rule("keyword", "reinforce <number> — <mana_cost>")
def _reinforce(number: int, cost: Term) -> Term:
    return ("reinforce", number, ("mana", cost))


@rule("keyword", "equip <alternative,or> [token] <mana_cost>")
def _equip_quality(alternatives: tuple[Alternative, ...], cost: Term) -> Term | None:
    """CR 702.6c."""
    quality = any_of(*(all_of(each.adjectives, each.types) for each in alternatives))
    return None if contains(quality, "planeswalker") else ("equip", quality, ("mana", cost))


@rule("keyword", "enchant (<kind>|<player_word>)")
def _enchant(kind: Term | None, player: Term | None) -> Term | None:
    if kind is not None and zone_of(kind) not in ("battlefield", "graveyard"):
        return None
    return ("enchant", kind or player)


# CR 702.14, 702.29e: a type and a keyword, written as one word.


def _prefix(token: str, suffix: str) -> Term | None:
    word = token.removesuffix(suffix).capitalize()
    if not token.endswith(suffix) or not word:
        return None
    return ("type", "land") if word == "Land" else ("subtype", Text(word)) if word in SUBTYPES else None


@terminal("walked")
def _walked(token: str) -> Term | None:
    return _prefix(token, "walk")


@terminal("cycled")
def _cycled(token: str) -> Term | None:
    return _prefix(token, "cycling")


@rule("keyword", "[<adjective>] <walked>")
def _landwalk(adjective: Term | None, land: Term) -> Term:
    return ("landwalk", all_of(adjective, land))


@rule("keyword", "[<adjective>|<type_word>] <cycled> <mana_cost>")
def _typecycling(adjective: Term | None, type_word: Term | None, kind: Term, cost: Term) -> Term:
    return ("typecycling", all_of(adjective, type_word, kind), ("mana", cost))


# CR 702.16a: a quality describes sources in any zone.

phrases(
    "protected_from",
    {
        "everything": "anything",
        "(all colors|each color)": ("non", "colorless"),
        "the chosen color": ("has_chosen", "color"),
        "the chosen card type": ("has_chosen", "type"),
        "the chosen player": ("answers_to", "chosen_player"),
        "[each of] your opponents": ("answers_to", "opponent"),
    },
)
include("protected_from", "adjective")


@rule("protected_from", "<kinds>")
def _kinds(kinds: Term) -> Term | None:
    """Only a card type, supertype or subtype loses its zone; "spells" and "permanents" keep theirs."""
    if contains(kinds, "controlled_by"):
        return None
    return unzoned(kinds) if contains(kinds, "type", "subtype") and not contains(kinds, "spell") else kinds


@rule("protected_from", "<:instants|sorceries>")
def _spell_type(word: str) -> Term:
    return ("type", "instant" if word == "instants" else "sorcery")


phrases("protected_from", {"the chosen card name": ("has_chosen", "name")})


@rule("protected_from", "mana value <comparison>")
def _mana_value(comparison: Terms) -> Term:
    return ("where", "mana_value", *comparison)


@rule("from_quality", "from <protected_from>")
def _from(quality: Term) -> Term:
    return quality


@rule("keyword", "<:protection|hexproof> <from_quality,and>")
def _protection(word: str, qualities: Terms) -> Term:
    """CR 702.11f, 702.16g: each quality is an ability of its own."""
    return chain("and", (("protection" if word == "protection" else "hexproof_from", quality) for quality in qualities))


phrases("paid_keyword", {"encore": "encore", "commander ninjutsu": "commander_ninjutsu"})
phrases("ability", {"companion": ("keyword", "pregame")})
phrases("fact", {"you have the initiative": ("is", "you", "with_initiative")})
phrases("adjective", {"face-down": ("was_cast_with", "face_down")})
phrases("keyword_family", {name: name for name in ("toxic", "flashback", "freerunning", "kicker", "modular")})
phrases("keyword_family", {f"{name}|a {name} ability|{name} abilities": name for name in ("cycling", "morph")})


@rule("feature", "<keyword_family>")
def _with_any(name: str) -> Term:
    """CR 702.1: with whatever cost or number."""
    return ("any_keyword", name)


@rule("predicate", "[<:saddles mounts and>] crews vehicles as though its power were <number> greater")
def _crews_harder(saddles: str | None, bonus: int) -> Term:
    return ("rule", ("crews_harder", SUBJECT, bonus, "any" if saddles else "crew"))
