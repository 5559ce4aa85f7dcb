"""What the rules add to an ability's words, and can be seen only once its pronouns are resolved."""

from __future__ import annotations

from itertools import combinations

from mtgasp.cards.grammar.finishing.repeated_modes import with_repeats
from mtgasp.cards.grammar.parser.build import (
    Compound,
    all_of,
    any_of,
    contains,
    find,
    rewrite,
    seq,
    substitute,
    zone_of,
)
from mtgasp.core.terms import Term, chain, functor, unchain


def by_the_rules(abilities: Term) -> Term | None:
    """Return the abilities of one paragraph with what they imply, or None if that cannot be said."""
    for steps in find(abilities, "seq"):
        overlaps = _overlaps(steps)
        if len(overlaps) > 1 or any(
            pick[3:5] != (1, 1) or contains(pick, "chooser") for two in overlaps for pick in two
        ):
            return None
    if _says_more(abilities):
        return None
    abilities = _token_by_token(_noting(with_repeats(abilities)))
    if not contains(abilities, "did"):
        abilities = rewrite(abilities, _nothing_or_more)
    return _one_effect(_fixed_on_resolution(rewrite(rewrite(abilities, _picked_apart), _while_permitted)))


def _says_more(abilities: Term) -> bool:
    """Say whether the words mean more than their terms do.

    A crew is counted with those of it that have left, and may be another Vehicle's. What is said of a permanent
    as it is turned face down takes the place of the 2/2 (CR 708.2a), and is no effect.
    """
    counts_crew = any(contains(count, "crewed_source") for count in find(abilities, "count"))
    other_crew = any(
        contains(ability, "crewed_source") and not contains(ability[1], "self")
        for ability in find(abilities, "triggered")
    )
    return counts_crew or other_crew or (contains(abilities, "turn_face_down") and contains(abilities, "establish"))


def _noting(abilities: Term) -> Term:
    """CR 601.2i: what is asked about the moment of casting has to be noted then."""
    amounts = dict.fromkeys(each[1] for each in find(abilities, "at_casting"))
    notes = [("static", "always", ("rule", ("notes", amount))) for amount in amounts]
    return chain("and", [*unchain("and", abilities), *notes]) if notes else abilities


def _token_by_token(abilities: Term) -> Term:
    """CR 614.16: "it" may be several tokens after all, and a kind of counter is then chosen for each."""
    each = ("each", 1 + max((name[1] for name in find(abilities, "each")), default=0))

    def apart(steps: Term) -> Term | None:
        match steps:
            case ("seq", ("create", *_) as create, ("seq", ("remember", made, _) as remember, rest)):
                choice, *later = unchain("seq", rest)
                holders = {put[3] for put in find(choice, "put_counters")}
                if functor(choice) == "either" and holders == {("ref", made)}:
                    loop = ("for_each", each, ("ref", made), substitute(choice, made, each))
                    return seq(create, remember, loop, *later)
        return None

    return rewrite(abilities, apart)


def _nothing_or_more(effect: Term) -> Term | None:
    """CR 107.1c: where nothing hangs on a payment of any amount, to decline it is to pay none."""
    return effect[2] if isinstance(effect, tuple) and effect[0] == "may" and functor(effect[2]) == "pay_any" else None


def _fixed_on_resolution(abilities: Term) -> Term:
    """CR 608.2h: a lasting effect goes on meaning the defending player, host or controller that it first meant."""
    first = 1 + max((name[1] for name in find(abilities, "held")), default=0)

    def fix(term: Term) -> Term | None:
        match term:
            case ("grant", _):  # it was finished as a line of its own
                return term
            case ("seq", _, _):
                return seq(*(rewrite(step, fix) for step in unchain("seq", term)))
            case ("establish", ("rule", _) | ("replace", _, _), _) | ("delayed", _, _, _):
                names = {thing: ("held", number) for number, thing in enumerate(_changeable(term), first)}
                fixed = rewrite(term, lambda part: ("ref", names[part]) if part in names else _if_granted(part))
                return seq(*(("remember", name, thing) for thing, name in names.items()), fixed)
        return None

    return rewrite(abilities, fix)


def _if_granted(term: Term) -> Term | None:
    return term if functor(term) == "grant" else None


def _changeable(lasting: Term) -> list[Term]:
    """Return what a lasting effect points at that may be something else later."""
    own = rewrite(lasting, lambda part: "nothing" if functor(part) in ("grant", "while") else None)
    found: list[Term] = [word for word in ("defending_player", "attached_to_source") if contains(own, word)]
    match own:
        case ("establish", ("rule", about) | ("replace", about, _), _):
            players = find(about, "controller_of") + find(about, "answering_for")
            found += dict.fromkeys(player for player in players if functor(player[1]) == "target")
    return found


def _one_effect(abilities: Term) -> Term:
    """CR 613.6: what one ability does to the same objects is one effect, in however many sentences."""
    joined: list[Term] = []
    for ability in unchain("and", abilities):
        for index, earlier in enumerate(joined):
            match earlier, ability:
                case ("static", when, ("continuous", things, old)), ("static", then, ("continuous", same, new)) if (
                    when == then and things == same
                ):
                    changes = chain("and", [*unchain("and", old), *unchain("and", new)])
                    joined[index] = ("static", when, ("continuous", things, changes))
                    break
        else:
            joined.append(ability)
    return chain("and", joined)


def _while_permitted(steps: Term) -> Term | None:
    """After a permission to cast a card, "that spell" is none that is cast once the permission has ended."""
    match steps:
        case ("seq", ("establish", ("rule", ("may_cast", *_)), "end_of_turn") as permission, rest):
            first, *later = unchain("seq", rest)
            if functor(first) == "establish" and contains(first, "cast_from"):
                return seq(permission, substitute(first, "forever", "end_of_turn"), *later)
    return None


def _overlaps(steps: Term) -> list[tuple[Compound, Compound]]:
    """Return the pairs of picks for one verb that a single object might both fit."""
    picks = [step for step in unchain("seq", steps) if isinstance(step, tuple) and step[0] == "choose"]
    lists = [set(unchain("or", things)) for things in find(steps, "or")]
    return [
        (one, other)
        for one, other in combinations(picks, 2)
        if any({("ref", one[2]), ("ref", other[2])} <= things for things in lists) and not _disjoint(one[5], other[5])
    ]


def _disjoint(one: Term, other: Term) -> bool:
    parts = {*unchain("and", one), *unchain("and", other)}
    return zone_of(one) != zone_of(other) or any(("non", part) in parts for part in parts)


def _picked_apart(steps: Term) -> Term | None:
    """CR 609.3: for "an artifact and a land", one object counts as both only if there is no second."""
    if functor(steps) != "seq" or not (overlaps := _overlaps(steps)):
        return None
    [(one, other)] = overlaps
    differ = ("non", ("exists", all_of(("ref", one[2]), ("ref", other[2]))))
    check = ("require", any_of(differ, ("compares", ("count", any_of(one[5], other[5])), "le", 1)))
    return seq(*(seq(step, check) if step == other else step for step in unchain("seq", steps)))
