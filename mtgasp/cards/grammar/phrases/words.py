"""Single words: numbers, colours, types, counters, mana symbols, zones, steps and durations."""

from __future__ import annotations

import re
from collections import Counter

from mtgasp.cards.grammar.parser.build import Terms, all_of, rewrite
from mtgasp.cards.grammar.parser.engine import include, phrases, rule, terminal
from mtgasp.cards.grammar.parser.text import NAME_MARK
from mtgasp.cards.model import CARD_TYPES, COLOR_NAMES
from mtgasp.cards.subtypes import SUBTYPES, plural
from mtgasp.core.terms import Term, Text, chain

COLORS = {name: color for color, name in COLOR_NAMES.items()}
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen twenty"
)
_NUMBERS = {word: value for value, word in enumerate(_NUMBER_WORDS.split())} | {"thirty": 30, "forty": 40, "fifty": 50}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_PLURALS = {plural(subtype): subtype for subtype in SUBTYPES}
_NOT_A_COUNTER = re.compile(
    r"a|an|the|that|those|these|each|all|any|no|of|or|and|more|many|another|other|additional|had|has|have|with|to|then"
    r"|may|you|its|their|different|same|fewer|such|chosen|x"
)
_COUNTER_WORDS = ("first strike", "double strike")

phrases("color", COLORS)
phrases("card_type", {name: name for name in CARD_TYPES})
phrases("card_types", {"sorceries" if name == "sorcery" else f"{name}s": name for name in CARD_TYPES})
phrases("supertype", {name: name for name in ("basic", "legendary", "snow", "world")})
phrases("subtype", {name: Text(name) for name in ("Time Lord", "Urza's")})
phrases("subtypes", {"Time Lords": Text("Time Lord")})
phrases("ordinal", {word: value for value, word in enumerate(_ORDINALS, 1)})
phrases("counter_kind", {name: Text(name) for name in _COUNTER_WORDS})
phrases("count", {"a|an": 1, "x": "x"})
include("count", "number")
phrases("rounding", {"[,] rounded up": "up", "[,] rounded down": "down"})
phrases(
    "step",
    {
        "untap step[s]": "untap",
        "upkeep[s] [step]": "upkeep",
        "draw step[s]": "draw",
        "(first|precombat) main phase[s]": "main1",
        "second main phase[s]": "second_main",
        "postcombat main phase[s]": "main2",
        "combat": "begin_combat",
        "declare attackers step": "declare_attackers",
        "declare blockers step": "declare_blockers",
        "end of combat [step]": "end_combat",
        "end step[s]": "end",
        "cleanup step": "cleanup",
    },
)
phrases(
    "duration",
    {
        "until end of turn|this turn": "end_of_turn",
        "until end of combat|this combat": "end_of_combat",
        "until your next turn": "your_next_turn",
        "for the rest of the game": "forever",
    },
)


@rule("duration", "for as long as <condition>")
def _while(condition: Term) -> Term:
    """CR 611.2b: what is said of an object stops being so when it leaves, whatever it last was."""
    return ("while", rewrite(condition, _of_one_present))


def _of_one_present(term: Term) -> Term | None:
    return ("is", term[1], all_of("present", term[2])) if isinstance(term, tuple) and term[0] == "is" else None


@terminal("number")
def _number(token: str) -> int | None:
    digits = token.replace(",", "")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 30 else _NUMBERS.get(token.lower())


@terminal("subtype")
def _subtype(token: str) -> Term | None:
    return Text(token) if token in SUBTYPES else None


@terminal("subtypes")
def _subtypes(token: str) -> Term | None:
    return Text(_PLURALS[token]) if token in _PLURALS else None


@terminal("name")
def _name(token: str) -> Term | None:
    return Text(token[1:-1]) if token[0] == NAME_MARK else None


@terminal("counter_kind")
def _counter_kind(token: str) -> Term | None:
    named = token.isalpha() and token.islower() and token not in _NUMBERS and not _NOT_A_COUNTER.fullmatch(token)
    return Text(token) if named else None


@rule("counter_kind", "<:+|-> <number> / <:+|-> <number>")
def _power_toughness_counter(power_sign: str, power: int, toughness_sign: str, toughness: int) -> Term:
    return Text(f"{power_sign}{power}/{toughness_sign}{toughness}")


@terminal("mana_symbol")
def _mana_symbol(token: str) -> Term | None:
    """CR 107.4. A generic symbol is its number."""
    if token[0] != "{":
        return None
    match token[1:-1].lower().split("/"):
        case [digits] if re.fullmatch(r"[0-9]{1,9}", digits):
            return int(digits)
        case ["w" | "u" | "b" | "r" | "g" | "c" | "x" as symbol]:
            return symbol
        case ["s"]:
            return "snow"
        case ["2", "w" | "u" | "b" | "r" | "g" as color]:
            return ("twobrid", color)
        case [*colors, "p"] if colors and (plain := _mana_symbol("{" + "/".join(colors[:2]) + "}")):
            return ("phyrexian", plain) if len(colors) <= 2 else None
        case ["w" | "u" | "b" | "r" | "g" | "c" as first, "w" | "u" | "b" | "r" | "g" as second]:
            return ("hybrid", first, second)
    return None


@rule("mana_cost", "<mana_symbol+>")
def _mana_cost(symbols: Terms) -> Term:
    generic = [symbol for symbol in symbols if isinstance(symbol, int)]
    others = Counter(symbol for symbol in symbols if not isinstance(symbol, int))
    parts: list[Term] = [("generic", sum(generic))] if generic else []
    return chain("and", parts + [("symbol", symbol, number) for symbol, number in others.items()])
