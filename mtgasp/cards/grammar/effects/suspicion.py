"""Suspect (CR 701.60)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

phrases("adjective", {"suspected": ("designated", "suspected")})


@rule("effect", "suspect <picked>")
def _suspect(creatures: Term) -> Term:
    return ("suspect", creatures)


@rule("effect", "<objects> (is|are|'s) no longer suspected")
def _clear(creatures: Term) -> Term:
    return ("clear_suspicion", creatures)
