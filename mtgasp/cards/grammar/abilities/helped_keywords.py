"""Keywords that draw on other cards and permanents, and costed keywords that are lent to spells."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import BATTLEFIELD, Compound, all_of, seq
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, Text, chain

phrases("keyword", {word: word for word in ("conspire", "demonstrate", "enlist", "increment")})
phrases("numbered_keyword", {"amplify": "amplify"})


@rule("keyword", "emerge [from <:artifact>] <mana_cost>")
def _emerge(card_type: str | None, cost: Term) -> Term:
    return ("emerge", card_type or "creature", ("mana", cost))


@rule("spell_line", "awaken <number> — <mana_cost>")
def _awaken(counters: int, cost: Term) -> Term:
    """CR 702.113a, 702.113b."""
    land = ("target", 1)
    traits = [("add", ("type", "creature")), ("add", ("subtype", Text("Elemental"))), ("base_pt", 0, 0)]
    animated = ("continuous", land, chain("and", [*traits, ("grant", ("keyword", "haste"))]))
    effect = seq(("put_counters", Text("+1/+1"), counters, land), ("establish", animated, "forever"))
    aimed = ("targeting", 1, 1, 1, all_of(BATTLEFIELD, ("type", "land"), ("controlled_by", "you")), "you", effect)
    awakening = ("spell", ("if", ("cast_with", "awakened"), aimed, "nothing"))
    return ("and", ("keyword", ("awaken", ("mana", cost))), awakening)


@rule("static", "<priced_spells> (has|have) <:blitz|emerge>. the <:blitz|emerge> cost is equal to its mana cost")
def _lent_for_mana_cost(use: Compound, keyword: str, again: str) -> Term | None:
    if use[0] != "casting" or keyword != again:
        return None
    spells = all_of(("in", "stack"), "spell", use[1], ("was_cast_with", "cast"))
    return ("continuous", spells, ("grant", ("keyword", f"{keyword}_for_mana_cost")))
