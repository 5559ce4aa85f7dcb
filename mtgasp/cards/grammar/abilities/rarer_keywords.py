"""Keywords that few cards have, and the rarer forms of common ones (CR 701, 702)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import CARD, SUBJECT, Compound, Terms, all_of, any_of, contains, unzoned, zone_of
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.replacements.entering import own_entrance
from mtgasp.core.terms import Term, chain, functor, unchain

phrases(
    "keyword", {word: word.replace(" ", "_") for word in ("cipher", "gravestorm", "haunt", "paradigm", "read ahead")}
)
phrases("keyword", {"vanishing": ("vanishing", 0)})  # CR 702.63b
phrases("numbered_keyword", {word: word for word in ("ripple", "teamwork")})
phrases("paid_keyword", {word: word for word in ("mutate", "prowl", "recover", "sneak")})
phrases("paid_keyword", {"web-slinging": "web_slinging", "more than meets the eye": "more_than_meets_the_eye"})
phrases("cost_detail", {"prowl": "prowled", "sneak": "sneaked"})
phrases("cast_detail", {"cast using teamwork": "teamwork", "cast using web-slinging": "web_slung"})
phrases("fact", {"(his|her) sneak cost was paid": ("cast_with", "sneaked")})
phrases("trigger", {"the creature ~ haunts dies": ("dies", "haunted")})
phrases("trigger", {"~ enters or the creature it haunts dies": ("or", ("enters", "self"), ("dies", "haunted"))})
phrases("predicate", {"can't crew vehicles": ("rule", ("cant_crew", SUBJECT))})
phrases(
    "predicate",
    {
        "can't attack, block, or crew vehicles": all_of(
            *(("rule", (ban, SUBJECT)) for ban in ("cant_attack", "cant_block", "cant_crew"))
        )
    },
)
phrases("deed", {"become[s] prepared": ("prepare", SUBJECT), "become[s] unprepared": ("unprepare", SUBJECT)})
phrases("ability", {"~ enters prepared": own_entrance(("as_enters", ("prepare", "self")))})
phrases("keyword_family", {"mutate": "mutate"})
phrases("happening", {"mutates": ("undergoes", SUBJECT, "mutation")})
phrases("quantity", {"the number of times ~ has mutated": ("total", "mutations", "self")})


@rule("keyword", "partner with <name>")
def _partner_with(name: Term) -> Term:
    return ("partner_with", name)


@rule("cast_detail", "kicked with its <mana_cost> kicker")
def _one_kicker(cost: Term) -> Term:
    """CR 702.33f."""
    return ("kicked_for", cost)


@rule("keyword", "devour <kind> <number>")
def _devour(kind: Term, number: int) -> Term:
    return ("devour", kind, number)


@rule("keyword", "<:firebending|mobilize> x, where x is <amount>")
def _variable(keyword: str, amount: Term) -> Term:
    return (keyword, amount)


@rule("keyword", "reinforce x — <mana_cost>")
def _reinforce_x(cost: Term) -> Term | None:
    return ("reinforce", "x", ("mana", cost)) if contains(cost, "x") else None


@rule("keyword", "cumulative upkeep <mana_cost> or <mana_cost>")
def _either_upkeep(one: Term, other: Term) -> Term | None:
    """CR 702.24a: the choice is made for each age counter, just as it is for each hybrid symbol."""
    match one, other:
        case ("symbol", str(first), 1), ("symbol", str(second), 1):
            return ("cumulative_upkeep", ("mana", ("symbol", ("hybrid", first, second), 1)))
    return None


@rule("keyword", "<:equip|ward> — <cost> or <cost>")
def _either_cost(keyword: str, one: Term, other: Term) -> Term:
    return (keyword, ("or", one, other))


@rule("ability", "equip <mana_cost>. <own_price>")
def _cheaper_equip(cost: Term, price: Term) -> Term:
    return ("keyword", ("equip", ("and", ("mana", cost), price)))


# `materials` is a list of (how many, selector).


@rule("material", "[a|an] <kind>")
def _one_material(kind: Term) -> Compound:
    return (1, kind)


@rule("material", "(<number>|one or more) <kinds>")
def _several_materials(number: int | None, kind: Term) -> Compound:
    return (number or "x", kind)


@rule("keyword", "craft with <material,and> <mana_cost>")
def _craft(materials: tuple[Compound, ...], cost: Term) -> Term | None:
    """CR 702.167b: a bare type means a permanent or a card in the graveyard."""
    if any(zone_of(kind) != "battlefield" for _, kind in materials):
        return None
    parts: list[Term] = [("mana", cost)]
    for number, kind in materials:
        buried = all_of(("in", "graveyard"), ("owned_by", "you"), CARD, unzoned(kind))
        parts.append(("exile", number, any_of(all_of(kind, ("controlled_by", "you"), "other"), buried)))
    return ("craft", chain("and", parts))


@rule("named_cost", "waterbend <mana_cost>")
def _waterbend(cost: Term) -> Term | None:
    """CR 701.67a."""
    match cost:
        case ("generic", amount) | ("symbol", "x" as amount, 1):
            return ("and", ("mana", cost), ("waterbend", amount))
    return None


def _changed(ability: Terms, cost: Term | None, restriction: Term) -> Term | None:
    if functor(ability) != "activated":
        return None
    whole = chain("and", [*unchain("and", ability[1]), *filter(None, [cost])])
    return ("activated", whole, ability[2], all_of(ability[3], restriction, empty="none"))


@rule("ability", "power-up — <ability>")
def _power_up(ability: Terms) -> Term | None:
    """CR 702.193a."""
    if_new = ("provided", ("this_turn", ("enters", "self")), 1, 0)
    return _changed(ability, ("repriced", ("less_own_cost", if_new)), "only_once")


@rule("ability", "forecast — <ability>")
def _forecast(ability: Terms) -> Term | None:
    """CR 702.57b. Its cost reveals the card, which makes it work in the hand."""
    if not contains(ability, "reveal"):
        return None
    in_upkeep = ("only_if", ("and", ("turn_of", "you"), ("during", "upkeep")))
    return _changed(ability, None, all_of(in_upkeep, ("times_each_turn", 1)))
