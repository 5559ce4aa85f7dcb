"""What "the rest" is, after one of a library's top cards was picked to be put onto the battlefield."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import all_of, any_of, contains, find, rewrite, substitute
from mtgasp.core.terms import Term


def with_what_stayed(ability: Term) -> Term:
    """CR 303.4g: a card that could not enter, such as an Aura with nothing to enchant, is still among the rest.

    Where another player first sets a card apart for you, the rest are the others, whatever becomes of that card.
    """
    set_apart = [("ref", name) for _, chooser, name, *_ in find(ability, "choose") if chooser != "you"]

    def widen(part: Term) -> Term | None:
        match part:
            case ("seq", first, later) if contains(first, "put_onto_battlefield") and contains(later, "top"):
                for _, cards, controller, *_ in find(first, "put_onto_battlefield"):
                    if controller != "you" or cards not in set_apart:
                        unpicked = ("non", ("followed", cards))
                        later = substitute(later, unpicked, any_of(unpicked, all_of(cards, "present")))
                return ("seq", rewrite(first, widen), rewrite(later, widen))
        return None

    return rewrite(ability, widen)
