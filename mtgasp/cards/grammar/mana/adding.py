"""Adding mana (CR 106). `mana_made` is what follows "add"; `mana_types` is a set of types, such as "any color"."""

from __future__ import annotations

from itertools import combinations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    PRONOUN,
    Compound,
    Terms,
    all_of,
    any_of,
    contains,
    rewrite,
    substitute,
    times,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.words import COLORS
from mtgasp.core.terms import Term, chain, functor, unchain

THAT_COLOR = "?that_color"
"""The colour that an earlier sentence or clause picks out."""
_TYPES = (*COLORS.values(), "c")
_ABOUT_THE_SOURCE = ("self", "other", "attached_to_source", "has_chosen", "chosen_player")


@rule("mana_type", "<mana_symbol>")
def _type(symbol: Term) -> Term | None:
    return symbol if symbol in _TYPES else None


@rule("mana_pips", "<mana_symbol+>")
def _pips(symbols: Terms) -> Term | None:
    """CR 106.10: a generic symbol is that much colorless mana."""
    types = [each for symbol in symbols for each in (["c"] * min(symbol, 101) if isinstance(symbol, int) else [symbol])]
    if not 0 < len(types) <= 100 or any(each not in _TYPES for each in types):
        return None
    return chain("and", (("fixed", each, types.count(each)) for each in _TYPES if each in types))


def scaled(mana: Term, amount: Term) -> Term | None:
    """Return the mana so many times over. Each time makes its own choices, so one of any colour becomes a mix."""
    match mana:
        case ("fixed" | "any_mix" as name, types, number):
            return (name, types, times(number, amount))
        case ("one_type", types, 1):
            return None if contains(types, "could_produce") else ("any_mix", types, amount)
        case ("and", first, second):
            parts = (scaled(first, amount), scaled(second, amount))
            return None if None in parts else ("and", *parts)
    parts = tuple(unchain("or", mana))  # type: ignore[assignment]
    singles = [part[1] for part in parts if isinstance(part, tuple) and part[0] == "fixed" and part[2] == 1]
    return ("any_mix", any_of(*singles), amount) if len(singles) == len(parts) else None


phrases(
    "mana_types",
    {
        "any color [they choose]|a color of your choice": "any_color",
        "the chosen color": "chosen_color",
        "that color": THAT_COLOR,
        "any color in your commander's color identity": "commander_identity",
        "any type that (land|permanent|artifact|artifact token|creature) produced": "produced",
    },
)


@rule("mana_types", "any color among <objects>", "any of <objects> ('|'s) colors")
def _colors_among(objects: Term) -> Term:
    return ("colors_of", objects)


@rule("mana_types", "any <:color|type> that (a|an) <kind> could produce")
def _could_produce(word: str, kind: Term) -> Term | None:
    """CR 106.7. The rules share one group among all of a player's mirrors, so it may depend only on that player."""
    if zone_of(kind) != "battlefield" or contains(kind, PRONOUN, *_ABOUT_THE_SOURCE):
        return None
    return ("could_produce", kind) if word == "type" else ("colored", ("could_produce", kind))


@rule("mana_types", "any type [of mana] <object> could produce")
def _that_could_produce(thing: Term) -> Term | None:
    return ("could_produce", thing) if functor(thing) == PRONOUN else None


@rule("qualifier", "that could produce (<mana_type>|[mana of] <mana_types>)")
def _producing(one: Term | None, types: Term | None) -> Term:
    return ("producing", one or types)


@rule("mana_option", "<mana_pips>")
def _plain(pips: Term) -> Term:
    return pips


@rule("mana_option", "<count> <mana_type>", "an amount of <mana_type> equal to <amount>")
def _counted(first: Term, second: Term) -> Term:
    return ("fixed", first, second) if first in _TYPES else ("fixed", second, first)


@rule("mana_option", "<count> mana of <mana_types>")
def _of_types(number: Term, types: Term) -> Term | None:
    if number == 1 or types in ("chosen_color", THAT_COLOR):
        return ("one_type", types, number)
    return None


@rule("mana_option", "an amount of mana of <mana_types> equal to <amount>")
def _amount_of_types(types: Term, amount: Term) -> Term | None:
    return _of_types(amount, types)


@rule("mana_option", "<count> mana of any one color")
def _one_color(number: Term) -> Term:
    return ("one_type", "any_color", number)


@rule("mana_option", "<count> mana in any combination of (colors|<mana_type,and/or>)")
def _mix(number: Term, types: Terms | None) -> Term:
    return ("any_mix", any_of(*types) if types else "any_color", number)


@rule("mana_option", "<number> mana of different colors")
def _different(number: int) -> Term | None:
    picks = combinations(COLORS.values(), number) if 1 < number <= 5 else ()
    return chain("or", (chain("and", (("fixed", color, 1) for color in pick)) for pick in picks), "") or None


@rule("mana_made", "[an additional] <mana_option,or>")
def _made(options: Terms) -> Term | None:
    return None if len(options) > 1 and contains(("or", *options), "could_produce") else chain("or", options)


@rule("mana_made", "<mana_made> for each <per>")
def _for_each(mana: Term, amount: Term) -> Term | None:
    if isinstance(mana, tuple) and mana[0] == "one_type" and mana[1] in ("chosen_color", THAT_COLOR):
        return ("one_type", mana[1], times(mana[2], amount))
    return scaled(mana, amount)


@rule("mana_made", "<mana_type>, then add an additional <mana_type> for each <per>")
def _and_more(first: Term, second: Term, amount: Term) -> Term | None:
    """One production of mana, so that it is replaced, and triggers abilities, once."""
    return ("fixed", first, ("sum", 1, amount)) if first == second else None


@rule("action", "add[s] <mana_made>")
def _add(mana: Term) -> Term:
    return ("add_mana", ACTOR, mana)


@rule("effect", "for each color among <objects>, add one mana of that color")
def _one_of_each(objects: Term) -> Term:
    present = (("provided", ("exists", all_of(objects, ("color", color))), 1, 0) for color in COLORS.values())
    return ("add_mana", "you", chain("and", (("fixed", *pair) for pair in zip(COLORS.values(), present, strict=True))))


@rule("effect", "reveal any number of <kinds>. add <mana_pips> for each card revealed this way")
def _for_each_revealed(cards: Term, pips: Compound) -> Term | None:
    """Revealing changes nothing that the state holds, so the choice is only of how much mana."""
    if zone_of(cards) != "hand" or pips[0] != "fixed":
        return None
    return ("add_mana", "you", ("up_to", pips[1], pips[2], ("count", cards)))


phrases("fact", {"a card is exiled with ~": ("exists", all_of(("in", "exile"), "exiled_with_source"))})
phrases("quantity", {"your devotion to that color": ("devotion", THAT_COLOR)})


@rule("effect", "choose a color. add <mana_made>")
def _choose_color(mana: Term) -> Term | None:
    if not (isinstance(mana, tuple) and mana[:2] == ("one_type", THAT_COLOR)):
        return None
    options = (("fixed", color, substitute(mana[2], THAT_COLOR, color)) for color in COLORS.values())
    return ("add_mana", "you", chain("or", options))


@rule("effect", "choose a color of (a|an) <kind>. add one mana of that color")
def _choose_color_among(kind: Term) -> Term:
    return ("add_mana", "you", ("one_type", ("colors_of", kind), 1))


@rule("sentences", "<sentences>. <mana_rider>", weight=3)
def _with_rider(steps: tuple[Compound, ...], rider: Term) -> Terms | None:
    """CR 106.6: a rider goes with the mana that the earlier sentences add."""

    def attach(part: Term) -> Term | None:
        match part:
            case ("add_mana", players, ("carrying", mana, earlier)):
                return ("add_mana", players, ("carrying", mana, all_of(earlier, rider)))
            case ("add_mana", players, mana):
                return ("add_mana", players, ("carrying", mana, rider))
            case ("grant", _):
                return part
        return None

    marked = tuple(rewrite(step, attach) for step in steps)
    return marked if marked != steps else None


# Unspent mana (CR 106.4).

phrases("unspent_type", {**COLORS, "colorless": "c"})
phrases(
    "mana_rider",
    {
        "until end of turn, (you|they) don't lose (this|that) mana as steps and phases end": ("lasting", "end_of_turn"),
        "until end of combat, (you|they) don't lose (this|that) mana as steps [and phases] end": (
            "lasting",
            "end_of_combat",
        ),
    },
)
phrases("action", {"lose[s] all unspent mana": ("lose_mana", ACTOR)})


@rule("rule", "<players> don't lose unspent [<unspent_type>] mana as steps and phases end")
def _keeps(players: Term, kind: Term | None) -> Term:
    return ("keeps_mana", players, kind or "any_type")


@rule("rule", "if you would lose unspent mana, (that mana|it) becomes <unspent_type> instead")
def _becomes(kind: Term) -> Term:
    return ("mana_becomes", "you", kind)


@rule("per", "unspent [<unspent_type>] mana you have")
@rule("quantity", "the amount of unspent [<unspent_type>] mana you have")
def _unspent(kind: Term | None) -> Term:
    return ("unspent", "you", kind or "any_type")
