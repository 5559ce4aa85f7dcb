"""Modal spells and abilities (CR 700.2). A heading and its bullets are read as one text."""

from __future__ import annotations

from mtgasp.cards.grammar.finishing.repeated_modes import REPEATABLE
from mtgasp.cards.grammar.parser.build import (
    CLAUSE,
    SCOPE,
    Compound,
    Terms,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.core.terms import Term, chain

phrases(
    "modes_chosen",
    {
        "choose one": (1, 1),
        "choose two": (2, 2),
        "choose three": (3, 3),
        "choose one or both": (1, 2),
        "choose up to one": (0, 1),
        "choose one or more": (1, None),
        "choose any number": (0, None),
    },
)


@rule("modes_chosen", "choose one. if <modal_condition>, you may choose <:both|two> instead")
def _may_choose_two(condition: Term, _: str) -> Compound:
    return (1, ("provided", condition, 2, 1))


@rule("modes_chosen", "choose one. if <modal_condition>, choose both instead")
def _must_choose_two(condition: Term) -> Compound:
    return (("provided", condition, 2, 1),) * 2


@rule("modal_condition", "<condition> as you cast ~", "<condition>")
def _as_you_cast(condition: Term) -> Term:
    return condition


@rule("mode", "• <@> <effects> [.]")
def _mode(at: Position, effect: Term) -> Term:
    return (CLAUSE, at, effect)


@rule("effects", "<modes_chosen> (—|.) <mode+>")
def _modal(chosen: Compound, modes: Terms) -> Term:
    numbered = (("mode", number, (SCOPE, mode)) for number, mode in enumerate(modes, 1))
    return ("modal", chosen[0], chosen[1] or len(modes), chain("and", numbered))


@rule("effects", "choose one that hasn't been chosen [<:this turn>] — <mode+>")
def _fresh_modes(this_turn: str | None, modes: Terms) -> Term:
    return ("seq", ("fresh_modes", "this_turn" if this_turn else "ever"), _modal((1, 1), modes))


@rule("priced_mode", "(+|•) <mana_cost> — <@> <effects> [.]")
def _priced_mode(cost: Term, at: Position, effect: Term) -> Compound:
    return (cost, _mode(at, effect))


@rule("spell_line", "<:spree|tiered> <priced_mode+>")
def _priced_modes(keyword: str, priced: tuple[Compound, ...]) -> Term:
    """CR 702.172a, 702.183a."""
    modal = _modal((1, None if keyword == "spree" else 1), tuple(mode for _, mode in priced))
    costs = (("mode_cost", number, ("mana", cost)) for number, (cost, _) in enumerate(priced, 1))
    return chain("and", [("spell", modal), *(("static", "always", ("rule", cost)) for cost in costs)])


@rule("effects", "<modes_chosen>. you may choose the same mode more than once. <mode+>")
def _repeatable_modes(chosen: Compound, modes: Terms) -> Term:
    return (REPEATABLE, (CLAUSE, 0, _modal(chosen, modes)))


@rule("pawprints", "[<pawprints>] {P}")
def _pawprints(earlier: int | None) -> int:
    return (earlier or 0) + 1


@rule("pawprint_mode", "<pawprints> — <@> <effects> [.]")
def _pawprint_mode(worth: int, at: Position, effect: Term) -> Term:
    return _mode(at, ("seq", ("mode_worth", worth), effect))


@rule(
    "effects", "choose up to <count> {P} worth of modes. you may choose the same mode more than once. <pawprint_mode+>"
)
def _pawprint_modes(most: Term, modes: Terms) -> Term:
    """CR 700.2i."""
    return _repeatable_modes((0, most), modes)
