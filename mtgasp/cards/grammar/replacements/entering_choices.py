"""What is chosen, paid or revealed "as this enters" (CR 614.1c, 614.12a).

A `preparation` is the instructions that follow those words.
"""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    CLAUSE,
    MENTION,
    PICK,
    PRONOUN,
    TARGET,
    Compound,
    Terms,
    all_of,
    contains,
    rewrite,
    seq,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule, terminal
from mtgasp.cards.grammar.phrases.words import COLORS
from mtgasp.cards.grammar.replacements.entering import about_self, own_entrance
from mtgasp.cards.model import CARD_TYPES
from mtgasp.core.terms import Term, Text, chain, functor, unchain

_REVEALED: Term = ("ref", "revealed")
_GIVEN_UP: Term = ("ref", "given_up")


def _among(options: Terms) -> Term:
    return ("among", chain("and", options))


# What kind of value is chosen.

phrases(
    "lasting_value",
    {
        "a color": "color",
        "a creature type": "subtype",
        "(a|any) card name": "name",
        "a card type": "type",
        "a player": "player",
        "an opponent": "opponent",
        "a basic land type": "basic_land_type",
        "a land type": "land_type",
        "a planeswalker type": "planeswalker_type",
        "odd or even": _among((("word", Text("odd")), ("word", Text("even")))),
    },
)


@rule("lasting_value", "a color other than <color>")
def _other_color(color: Term) -> Term:
    return _among(tuple(("color", other) for other in COLORS.values() if other != color))


@rule("lasting_value", "a card type other than <card_type,or>")
def _other_type(card_types: Terms) -> Term:
    return _among(tuple(("type", other) for other in CARD_TYPES if other not in card_types))


@rule("lasting_value", "a <adjectives> card name")
def _described_name(description: Term) -> Term:
    return ("name_of", description)


@rule("named_value", "(<color>|<subtype>|<card_type>)")
def _named_value(color: Term | None, subtype: Term | None, card_type: Term | None) -> Term:
    return ("color", color) if color else ("subtype", subtype) if subtype else ("type", card_type)


@rule("lasting_value", "<named_value,or>")
def _listed(options: Terms) -> Term | None:
    return _among(options) if len(options) > 1 else None


@terminal("anchor_word")
def _anchor_word(token: str) -> Term | None:
    return ("word", Text(token)) if token.isalpha() and token[0].isupper() and len(token) > 2 else None


@rule("anchored", "• <anchor_word> — <ability> [.]")
def _anchored(word: Term, abilities: Term) -> Compound | None:
    """CR 614.12c: the permanent has the ability as long as that word was chosen."""
    chosen: Term = ("was_chosen", word)
    guarded: list[Term] = []
    for ability in unchain("and", abilities):
        match ability:
            case ("static", condition, static):
                guarded.append(("static", all_of(chosen, condition, empty="always"), static))
            case ("triggered", trigger, condition, effect):
                guarded.append(("triggered", trigger, all_of(chosen, condition, empty="always"), effect))
            case _:
                return None
    return (word, chain("and", guarded))


@rule("ability", "as ~ enters [the battlefield], choose <anchor_word> or <anchor_word>. <anchored> <anchored>")
def _anchor_words(first: Term, second: Term, one: Compound, other: Compound) -> Term | None:
    choice = own_entrance(("as_enters", _choose((_among((first, second)),))))
    return chain("and", (choice, one[1], other[1])) if (first, second) == (one[0], other[0]) else None


@rule("preparation", "[secretly] choose <lasting_value,and>")
@rule("preparation", "look at an opponent's hand, then choose <lasting_value,and>")
def _choose(kinds: Terms) -> Term:
    return seq(*(seq(("choose_value", "you", kind), "keep_choice") for kind in kinds))


# Payments, and what the permanent enters with if they are made.


@rule("upshot", "(~|it) enters [the battlefield] <entry>")
def _upshot(entry: Term) -> Term:
    return ("enter_with", about_self(entry))


@rule("branches", "if you <:do|don't>, <upshot>")
def _branches(verb: str, upshot: Term) -> Compound:
    return (upshot, "nothing") if verb == "do" else ("nothing", upshot)


@rule("preparation", "you may pay <count> life. <branches>")
def _pay_life(amount: Term, branches: Compound) -> Term:
    return ("if_paid", "you", ("pay_life", amount), *branches)


def _pick(name: Compound, least: Term, most: Term, kind: Term) -> Term:
    """CR 614.13a: what is entering cannot be chosen to change zones."""
    return ("choose", "you", name[1], least, most, all_of(kind, ("non", "on_its_way")))


@rule("revealing", "you may reveal (a|an) <kind>")
def _revealing(kind: Term) -> Term | None:
    """CR 614.12a: a card that enters at the same time is still in the hand."""
    return ("choose", "you", "revealed", 0, 1, kind) if zone_of(kind) == "hand" else None


@rule("preparation", "<revealing>. <branches>")
def _reveal(choice: Term, branches: Compound) -> Term:
    return seq(choice, ("if", ("exists", _REVEALED), *branches))


@rule("preparation", "<revealing>. <upshot> unless you revealed (a|an) <kind> this way or <condition>")
def _reveal_unless(choice: Term, upshot: Term, _: Term, condition: Term) -> Term:
    return seq(choice, ("if", ("or", ("exists", _REVEALED), condition), "nothing", upshot))


@rule("giving_up", "[<:you may>] <action>")
def _giving_up(optional: str | None, action: Term) -> Compound | None:
    """Return (choice, instruction, whether it was done) for sacrificing, discarding or moving picked objects."""
    if not isinstance(action, tuple) or action[0] not in ("sacrifice", "discard", "move"):
        return None
    pick = action[1]
    if not isinstance(pick, tuple) or pick[0] != PICK:
        return None
    least, most, kind = (substitute(part, ACTOR, "you") for part in pick[2:])
    if optional and least not in (0, 1):
        return None
    choice = _pick(("ref", "given_up"), 0 if optional else least, most, kind)
    done: Term = ("compares", ("count", _GIVEN_UP), "ge", least or 1)
    return (choice, (action[0], _GIVEN_UP, *action[2:]), done)


@rule("preparation", "<giving_up>. <branches>")
def _give_up(giving: Compound, branches: Compound) -> Term:
    choice, instruction, done = giving
    counted = (rewrite(branch, _that_many) for branch in branches)
    return seq(choice, instruction, ("if", done, *counted))


def _that_many(part: Term) -> Term | None:
    return ("count", _GIVEN_UP) if isinstance(part, tuple) and part[0] == PRONOUN and part[2] == "that_much" else None


@rule("preparation", "<giving_up>")
def _only_give_up(giving: Compound) -> Term:
    return seq(giving[0], giving[1])


@rule("preparation", "<sentence>", weight=9)
def _other_instructions(effect: Term) -> Term | None:
    bare = rewrite(effect, lambda part: part[2] if isinstance(part, tuple) and part[0] == CLAUSE else None)
    if contains(bare, "choose_value", "choose", "establish", MENTION, TARGET):
        return None
    return rewrite(about_self(effect), _not_entering)


def _not_entering(part: Term) -> Term | None:
    if not isinstance(part, tuple) or part[0] != PICK:
        return None
    return (*part[:4], all_of(part[4], ("non", "on_its_way")))


@rule("preparation", "<preparation>. [then] (<preparation>|<upshot>)", weight=3)
def _in_turn(first: Term, second: Term | None, upshot: Term | None) -> Term | None:
    return None if functor(first) == "if" else seq(first, second, upshot)


@rule("own_entrance", "as ~ enters [the battlefield], <preparation>")
def _as_it_enters(instructions: Term) -> Term:
    return own_entrance(("as_enters", instructions))


@rule("ability", "<own_entrance>. as it enters [the battlefield], <preparation>")
def _and_as_it_enters(ability: Term, instructions: Term) -> Term:
    return ("and", ability, own_entrance(("as_enters", instructions)))


@rule(
    "own_entrance",
    "if ~ would enter, <giving_up> instead. if you do, put ~ onto the battlefield."
    " if you don't, put it into its owner's graveyard",
)
def _toll(giving: Compound) -> Term:
    choice, instruction, done = giving
    return own_entrance(("as_enters", seq(choice, ("if", done, instruction, ("divert", "graveyard")))))
