"""What "the rest" is, after one of a library's top cards was picked to be put onto the battlefield."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import all_of, any_of, contains, find, rewrite, substitute
from mtgasp.core.terms import Term


def with_what_stayed(ability: Term) -> Term:
    """CR 303.4g: a card that could not enter, such as an Aura with nothing to enchant, is still among the rest."""

    def widen(part: Term) -> Term | None:
        match part:
            case ("seq", first, later) if contains(first, "put_onto_battlefield") and contains(later, "top"):
                for _, cards, *_ in find(first, "put_onto_battlefield"):
                    unpicked = ("non", ("followed", cards))
                    later = substitute(later, unpicked, any_of(unpicked, all_of(cards, "present")))
                return ("seq", with_what_stayed(first), with_what_stayed(later))
        return None

    return rewrite(ability, widen)
