"""An instruction that several players follow happens for all of them at once, where it can (CR 101.4)."""

from __future__ import annotations

from mtgasp.cards.grammar.finishing.outcomes import keep_only
from mtgasp.cards.grammar.parser.build import contains, substitute
from mtgasp.core.terms import Term, chain, functor, subterms, unchain

# For each instruction that takes any number of players, which argument they are.
_PLAYERS_AT = dict.fromkeys(
    ("draw", "gain_life", "lose_life", "mill", "exile_top", "discard_cards", "create", "shuffle", "win", "lose"), 1
) | {"investigate": 1, "look_at_top": 1, "put_counters": 3}
_ON_OBJECTS = ("sacrifice", "discard", "move", "destroy", "tap", "untap", "shuffle_in", "exile_until_source_leaves")


def for_all(players: Term, each: Term, step: Term) -> Term | None:
    """Return a step, written for the one player `each`, as one that they all take together, or None."""
    *choices, last = unchain("seq", _as_optional_pick(keep_only(step, ()), each))
    if not isinstance(last, tuple) or any(functor(choice) != "choose" for choice in choices):
        return None
    name = last[0]
    uses = [index for index, argument in enumerate(last) if each in subterms(argument)]
    if name == "put_onto_battlefield" and last[2] == each and contains(step, "owned_by"):
        last, uses = (name, last[1], "owner", *last[3:]), [index for index in uses if index != 2]
    elif name not in _ON_OBJECTS:
        shared = not choices and uses == [_PLAYERS_AT.get(name)] and last[uses[0]] == each
        return substitute(last, each, players) if shared else None
    if not choices:
        return None if _negates(last, each) else substitute(last, each, players)
    picks = [substitute(choice, each, ("ref", "chooser")) for choice in choices]
    together = [("choose", players, *pick[2:]) for pick in picks if isinstance(pick, tuple)]
    return None if uses else chain("seq", [*together, last])


def _as_optional_pick(step: Term, each: Term) -> Term:
    """To decline to put a card onto the battlefield is to pick none."""
    match step:
        case (
            "may",
            player,
            ("seq", ("choose", chooser, name, 0 | 1, most, cards), ("put_onto_battlefield", *_) as put),
        ):
            if player == chooser == each:
                return ("seq", ("choose", chooser, name, 0, most, cards), put)
    return step


def _negates(effect: Term, each: Term) -> bool:
    """Say whether a player occurs where "any of the players" would not mean "each in turn"."""
    return any(functor(part) in ("where", "non") and each in subterms(part) for part in subterms(effect))
