"""Descriptions of tokens (CR 111), and of what an object becomes: "legendary 4/4 red Dragon creature"."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import Compound, Terms, all_of, find
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.words import COLORS
from mtgasp.core.terms import Term, Text, chain, functor, unchain

_PREDEFINED = (
    "Blood", "Clue", "Food", "Gold", "Incubator", "Junk", "Lander", "Map", "Mutagen", "Powerstone", "Shard", "Treasure",
    "Vibranium", "Walker", "Cursed Role", "Monster Role", "Royal Role", "Sorcerer Role", "Virtuous Role", "Wicked Role",
    "Young Hero Role",
)  # fmt: skip

phrases("token", {f"{name} token[s]": ("predefined", Text(name)) for name in _PREDEFINED})
phrases("colors", {"colorless": (), "all colors": tuple(("color", color) for color in COLORS.values())})


@rule("colors", "<color,and>")
def _colors(colors: Terms) -> Terms:
    return tuple(("color", color) for color in colors)


@rule("size", "(<number>|x) / (<number>|x)")
def _size(power: int | None, toughness: int | None) -> Terms:
    return ("x" if power is None else power, "x" if toughness is None else toughness)


@rule("boon", "<keyword>")
def _keyword(keywords: Term) -> Term:
    return chain("and", (("grant", ("keyword", keyword)) for keyword in unchain("and", keywords)))


@rule("boon", "<quoted>")
def _quoted(abilities: Term) -> Term:
    return chain("and", (("grant", ability) for ability in unchain("and", abilities)))


@rule("boons", "<boon,and>")
def _boons(boons: Terms) -> Term:
    """Return a list of `grant`s. Two instances of an ability both count (CR 113.2c)."""
    return chain("and", (part for boon in boons for part in unchain("and", boon)))


@rule("token_body", "[<supertype+>] [<size>] [<colors>] [<supertype+>] [<subtype+>] <card_type+> token[s]")
def _body(
    early: Terms | None,
    size: Terms | None,
    colors: Terms | None,
    late: Terms | None,
    subtypes: Terms | None,
    types: Terms,
) -> Term | None:
    if ("creature" in types and size is None) or "instant" in types or "sorcery" in types:
        return None
    return all_of(
        *(("supertype", supertype) for supertype in (*(early or ()), *(late or ()))),
        *(("type", card_type) for card_type in types),
        *(("subtype", subtype) for subtype in subtypes or ()),
        *(colors or ()),
        *zip(("power", "toughness"), size or (), strict=False),
    )


@rule("token", "<token_body> [named <name>] [with <boons>]")
def _named_first(body: Term, name: Term | None, boons: Term | None) -> Term | None:
    """CR 111.4: a token without a name is named after its subtypes."""
    subtypes = " ".join(subtype.value for _, subtype in find(body, "subtype"))
    traits = [("name", name or Text(subtypes)), *unchain("and", body), *(unchain("and", boons) if boons else ())]
    return ("described", chain("and", traits))


@rule("token", "<token_body> with <boons> named <name>")
def _named_last(body: Term, boons: Term, name: Term) -> Term | None:
    return _named_first(body, name, boons)


@rule("token", "<token_body> [named <name>] [with <boons>]. (it has|they have|the token has) <boons>", weight=2)
def _with_more(body: Term, name: Term | None, boons: Term | None, more: Term) -> Term | None:
    """CR 111.3: these abilities are part of the token's definition."""
    return _named_first(body, name, ("and", boons, more) if boons else more)


@rule("token", "[<colors>] <subtype+> [<card_type+>] creature token[s] (with|. it has) <quoted>")
def _sized_by_ability(colors: Terms | None, subtypes: Terms, types: Terms | None, ability: Term) -> Term | None:
    """CR 208.2a, 111.3: the token's own ability defines its power and toughness."""
    body = _body(None, (0, 0), colors, None, subtypes, (*(types or ()), "creature"))
    return _named_first(body, None, _quoted(ability)) if body and find(ability, "define_pt") else None


@rule("token", "<token> (that's|that are) <colors>")
def _colors_last(spec: Compound, colors: Terms) -> Term | None:
    is_plain = spec[0] == "described" and all(functor(trait) != "color" for trait in unchain("and", spec[1]))
    return ("described", chain("and", [*unchain("and", spec[1]), *colors])) if is_plain else None
