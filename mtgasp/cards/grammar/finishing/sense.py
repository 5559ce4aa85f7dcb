"""Finished abilities that no card could mean: a pronoun in them has gone to the wrong thing."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import contains, find, rewrite, zone_of
from mtgasp.core.terms import Term, functor, subterms, unchain

_WITH_AN_X = (("enters", "self"), ("casts", "you", "self"))


def makes_sense(ability: Term) -> bool:
    return not any(map(_is_absurd, subterms(ability))) and not _shares_one_choice(ability) and not _picks_again(ability)


def _is_absurd(term: Term) -> bool:
    match term:
        case ("triggered" | "activated", *_) if _forgets_a_name(term):
            return True
        case ("continuous", ("ref", "top"), _):  # a card in a library
            return True
        case ("casts", _, spells) if ("keyword", "partner") in subterms(spells):  # the word stands for several keywords
            return True
        case ("casts", _, spells) if any(zone_of(kind) == "graveyard" for kind in unchain("or", spells)):
            return True  # the last noun belongs to a phrase that describes the spell
        case ("put_onto_battlefield", cards, _, _) if find(cards, "gone"):  # what they were, not where they went
            return True
        case ("spell", ("if", _, ("establish", ("continuous", "self", _), _), _)):  # it holds while on the stack
            return True
        case ("spell", effect):  # a spell is not among the things that could be paid, so "another" means something else
            return any(contains(payment[2], "other") for payment in find(effect, "if_paid"))
        case ("seq", ("delayed", _, _, ("flip_coin", _)), later):  # the coin has not been flipped yet
            return contains(later, "flip")
        case ("undergoes" | "dies" | "leaves" | "this_turn" | "after_casting", *_) if contains(term, "face_down"):
            return True  # whether it was face down is not kept
        case ("activated", cost, effect, _) if find(cost, "exile_top"):  # this payment's card, not all that are linked
            return contains(effect, "exiled_with_source")
        case ("seq", ("move", ("target", _) as card, place), later) if place != "exile":
            return _moves_instead(card, later)
        case ("delayed", _, _, effect) if ("ref", "prevented") in subterms(effect):  # one trigger, for all the damage
            return True
        case ("is", thing, ("shares", _, same)) if thing == same:
            return True
        case ("delayed", _, _, effect) if any(find(n, "moved") and zone_of(n[1]) for n in find(effect, "count")):
            return True  # they may have left that zone by then
        case ("may", _, option) if _leaves_the_rest(option):
            return True
        case ("seq", ("attach", _, host), later) if ("unattach", host) in subterms(later):
            return True
        case ("for_each", _, _, ("may", _, ("seq", ("choose", _, name, *_), ("attach", ("ref", picked), _)))):
            return bool(name == picked)  # CR 608.2f: all are attached at once, so none can be picked twice
        case ("if", ("is", ("ref", ("moved", _)), _), then, _) if find(then, "shares"):
            return contains(then, "target")  # the card was meant, and the permanent may have had another name
        case ("if", ("is", ("ref", "top"), _), _, ("seq", ("move", ("ref", "top"), _), ("deal_damage", *_))):
            return True  # the damage is for a wrong card, and an empty library shows none
        case ("show", ("ref", "it")):  # what an event was about is already public
            return True
        case ("triggered", ("dies", _), _, ("put_counters", _, _, ("ref", "it"))):
            return True
        case ("cant_block" | "fight" | "attach", ("target", first), ("target", second)):
            return bool(first == second)
        case ("targeting", number, _, _, _, _, effect) if ("target", number) not in subterms(effect):
            return contains(effect, "chosen_player", "choose_at_random")  # the target was meant
        case ("triggered", trigger, _, effect) if trigger not in _WITH_AN_X and not contains(effect, "let", "pay_any"):
            return any(choice[3] == "x" for choice in find(effect, "choose"))  # X is the player's to choose (CR 107.3f)
    return False


def _leaves_the_rest(option: Term) -> bool:
    """The rest of some cards that were looked at before an option must be put away even if it is declined."""
    moved = (move[1] for move in find(option, "move") if contains(move[1], "present") and contains(move[1], "pick"))
    return any(moved) and not contains(option, "look_at_top", "exile_top", "search", "mill")


def _forgets_a_name(ability: Term) -> bool:
    """CR 607.2d: a name that the ability does not use is for a linked one, and would have to be kept."""
    names = any(functor(choice[2]) in ("name", "name_of") for choice in find(ability, "choose_value"))
    return names and not contains(ability, "has_chosen", "keep_choice")


def _moves_instead(card: Term, later: Term) -> bool:
    """An "instead" that moves a card which has been put away already was meant to replace that move too."""
    choices = (choice for choice in find(later, "if") if choice[3] != "nothing")
    return any(card in subterms(move[1]) for choice in choices for move in find(choice[2], "move"))


def _shares_one_choice(ability: Term) -> bool:
    """Where each player chooses a value, only the last is remembered once all have chosen."""
    loops = [loop for loop in find(ability, "for_each") if contains(loop, "choose_value")]
    outside = rewrite(ability, lambda part: "nothing" if part in loops else None)
    return bool(loops) and any(
        functor(part) in ("has_chosen", "chosen_color", "chosen_player") for part in subterms(outside)
    )


def _picks_again(ability: Term) -> bool:
    """A second "one of them" would leave out the first, which its selector does not say."""
    groups = [group for choice in find(ability, "choose") for group in find(choice[5], "followed")[:1]]
    return len(set(groups)) < len(groups)
