"""Changes of type and colour: "becomes a 3/3 Elemental creature with haste", "are Mountains" (CR 205.1, 305.7)."""

from __future__ import annotations

from typing import NamedTuple

from mtgasp.cards.grammar.parser.build import OPEN, SUBJECT, Terms, contains, find, rewrite, seq
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, Text, chain, functor, unchain

_BE = "(is|are|'s|'re|become|becomes)"
_BASIC_LAND_TYPES = tuple(("subtype", Text(name)) for name in ("Plains", "Island", "Swamp", "Mountain", "Forest"))
_NONBASIC_NAMES = "Cave Desert Gate Lair Locus Mine Planet Power-Plant Sphere Tower Town Urza's"
_NONBASIC_LAND_TYPES = tuple(("subtype", Text(name)) for name in _NONBASIC_NAMES.split())
_CHOSEN_COLOR = ("has_chosen", "color")
_CHOSEN_TYPE = ("has_chosen", "subtype")


class Form(NamedTuple):
    """What an object is said to become. `colors` is None if the text names none, and empty for "colorless"."""

    supertypes: Terms = ()
    types: Terms = ()
    subtypes: Terms = ()
    colors: Terms | None = None
    others: Terms = ()


def modifications(form: Form, kept: frozenset[str]) -> Term:
    """Return the changes that make an object a form. `kept` may hold "types" and "colors"."""
    changes: list[Term] = [("add", supertype) for supertype in form.supertypes]
    # CR 205.1b: what becomes an artifact creature keeps its card types, and its subtypes other than creature types.
    if "types" in kept or {("type", "artifact"), ("type", "creature")} <= set(form.types):
        changes += [("add", card_type) for card_type in form.types]
    elif form.types:
        changes.append(("set_types", chain("and", form.types)))
    if "types" in kept:
        changes += [("add", subtype) for subtype in form.subtypes]
    elif form.subtypes:
        changes.append(("set_subtypes", chain("and", form.subtypes)))
    if "colors" in kept:
        changes += [("add", color) for color in form.colors or ()]
    elif form.colors is not None:
        changes.append(("set_colors", chain("and", form.colors, "none")))
    return chain("and", [*changes, *form.others])


phrases(
    "keeping",
    {
        "in addition to (its|their) other [land|creature] types": frozenset({"types"}),
        "in addition to (its|their) other colors": frozenset({"colors"}),
        "in addition to (its|their) other (colors and types|types and colors|colors and creature types)": frozenset(
            {"types", "colors"}
        ),
        "(that's still a (land|planeswalker)|that are still lands)": frozenset({"types"}),
    },
)
phrases(
    "still",
    {
        "(it's|it 's|he's|he 's|she 's|~ is) still (a|an) (land|artifact|enchantment|planeswalker)": frozenset(
            {"types"}
        ),
        "(they're|they are) still lands": frozenset({"types"}),
    },
)
phrases(
    "form",
    {
        "the chosen color": Form(colors=(_CHOSEN_COLOR,)),
        "the chosen [creature|land] type": Form(subtypes=(_CHOSEN_TYPE,)),
    },
)
phrases("modification", {f"{_BE} (every creature type|all creature types)": ("add", "every_creature_type")})
phrases("modification", {"gain[s] all creature types": ("add", "every_creature_type")})
phrases("modification", {"lose[s] all creature types": ("lose_subtypes", "creature")})
phrases("form_extra", {"all creature types": ("add", "every_creature_type")})


def _traits(name: str, values: Terms | None) -> Terms:
    return tuple((name, value) for value in values or ())


@rule("form_noun", "<subtype+> [<card_type+>]", "[<subtype+>] <card_type+>")
def _singular(subtypes: Terms | None, types: Terms | None) -> Form:
    return Form(types=_traits("type", types), subtypes=_traits("subtype", subtypes))


@rule("form_nouns", "[<subtype+>] [<card_type+>] <card_types>")
def _plural_type(subtypes: Terms | None, types: Terms | None, last: Term) -> Form:
    return _singular(subtypes, (*(types or ()), last))


@rule("form_nouns", "[<subtype+>] <subtypes,and>")
def _plural_subtype(subtypes: Terms | None, last: Terms) -> Form:
    return _singular((*(subtypes or ()), *last), None)


@rule(
    "form", "(a|an) [<supertype+>] [<size>] [<colors>] <form_noun>", "[<supertype+>] [<size>] [<colors>] <form_nouns>"
)
def _form(supertypes: Terms | None, size: Terms | None, colors: Terms | None, noun: Form) -> Form:
    others = (("base_pt", *size),) if size else ()
    return noun._replace(supertypes=_traits("supertype", supertypes), colors=colors, others=others)


@rule("form", "(a|an) <subtype,and>", weight=2)
def _several_subtypes(subtypes: Terms) -> Form:
    return _singular(subtypes, None)


@rule("form", "<colors>")
def _colored(colors: Terms) -> Form:
    return Form(colors=colors)


@rule("form", "<supertype>")
def _supertyped(supertype: Term) -> Form:
    return Form(supertypes=(("supertype", supertype),))


@rule("form_extra", "<boon>", "<base_size>", weight=0)
def _extra(changes: Term) -> Term:
    return changes


@rule("form_extras", "with <form_extra,and>")
def _extras(extras: Terms) -> Terms:
    return tuple(part for extra in extras for part in unchain("and", extra))


@rule("full_form", "<form> [<form_extras>]", weight=0)
def _full(form: Form, extras: Terms | None) -> Form:
    return form._replace(others=form.others + (extras or ()))


@rule("full_form", "<form> [<form_extras>] named <name> [<form_extras>]")
def _renamed(form: Form, extras: Terms | None, name: Term, later: Terms | None) -> Form:
    return _full(form, (*(extras or ()), ("set_name", name), *(later or ())))


@rule("modification", f"{_BE} <full_form> [<keeping> [<form_extras>]]")
def _becomes(form: Form, kept: frozenset[str] | None, extras: Terms | None) -> Term:
    return modifications(_full(form, extras), kept or frozenset())


@rule("modification", f"{_BE} also <full_form>")
def _is_also(form: Form) -> Term:
    return modifications(form, frozenset({"types", "colors"}))


@rule("modification", f"{_BE} every [<:basic|nonbasic>] land type [in addition to (its|their) other types]")
def _every_land_type(sort: str | None) -> Term:
    land_types = _BASIC_LAND_TYPES * (sort != "nonbasic") + _NONBASIC_LAND_TYPES * (sort != "basic")
    return chain("and", (("add", land_type) for land_type in land_types))


@rule("modification", "(isn't|aren't|is not|'s not|is no longer|are no longer) <negated_trait>")
def _is_not(trait: Term) -> Term:
    return ("remove", trait)


@rule("negated_trait", "((a|an) (<card_type>|<subtype>)|<card_types>|<supertype>)")
def _negated(card_type: Term | None, subtype: Term | None, card_types: Term | None, supertype: Term | None) -> Term:
    if subtype or supertype:
        return ("subtype", subtype) if subtype else ("supertype", supertype)
    return ("type", card_type or card_types)


phrases(
    "all_else",
    {
        "card types|card types and creature types": (),
        "card types and abilities|abilities and card types|abilities, card types, and creature types": (
            "lose_abilities",
        ),
    },
)


@rule("modification", "<modification,and> [,] and [it|they] lose[s] all other <all_else>")
def _becomes_only(said: Terms, losses: Terms) -> Term | None:
    changes = [change for each in said for change in unchain("and", each)]
    typing = [change for change in changes if functor(change) in ("add", "set_types") and contains(change, "type")]
    types = [trait for change in typing for trait in find(change, "type")]
    rest = [change for change in changes if change not in typing]
    return chain("and", [("set_types", chain("and", types)), *rest, *losses]) if types else None


# CR 205.1b: a second sentence, "It's still a land", turns replaced types into added ones.


def _retaining(term: Term) -> Term | None:
    if isinstance(term, tuple) and term[0] in ("set_types", "set_subtypes"):
        return chain("and", (("add", trait) for trait in unchain("and", term[1])))
    return term if functor(term) == "grant" else None


@rule("sentence", "<sentence>. <still>")
@rule("standing", "<standing>. <still>")
def _still(said: Term, _: frozenset[str]) -> Term | None:
    return rewrite(said, _retaining) if contains(said, "base_pt", "set_types") else None


# A choice made as the effect resolves (CR 608.2d).

phrases(
    "own_choice",
    {
        "the color of your choice": ("color", ("set_colors", _CHOSEN_COLOR)),
        "the creature type of your choice": ("subtype", ("set_subtypes", _CHOSEN_TYPE)),
    },
)


@rule("deed", "become[s] <own_choice> [<duration>]")
def _becomes_chosen(choice: Terms, duration: Term | None) -> Term:
    return seq(("choose_value", "you", choice[0]), ("establish", ("continuous", SUBJECT, choice[1]), duration or OPEN))


@rule("deed", "become[s] the basic land type of your choice [<keeping>] [<duration>]")
def _becomes_basic(kept: frozenset[str] | None, duration: Term | None) -> Term:
    change = modifications(Form(subtypes=(_CHOSEN_TYPE,)), kept or frozenset())
    return _becomes_chosen(("basic_land_type", change), duration)


@rule("deed", "become[s] (a copy|copies) of <object> [<duration>] [[,] <copy_exceptions>]")
def _becomes_copy(original: Term, duration: Term | None, exceptions: Term | None) -> Term:
    return ("become_copy", SUBJECT, original, exceptions or "none", duration or OPEN)


@rule("deed", "gain[s] protection from the color of your choice [<duration>]")
def _protection_of_choice(duration: Term | None) -> Term:
    protected = ("continuous", SUBJECT, ("grant", ("keyword", ("protection", _CHOSEN_COLOR))))
    return seq(("choose_value", "you", "color"), ("establish", protected, duration or OPEN))
