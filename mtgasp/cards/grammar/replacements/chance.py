"""Effects that change how coins are flipped and dice rolled (CR 705, 706.6)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

phrases("more_chances", {"roll one or more dice, <one_more_die>": "rolls_extra"})
phrases("one_more_die", {"instead roll that many dice plus one and ignore the lowest roll": True})


@rule("rule", "if <player_pattern> would <more_chances>")
def _more_chances(players: Term, word: str) -> Term:
    return (word, players)
