"""Wordings about what an earlier instruction did: "destroyed this way", "the exiled card", "the life lost this way"."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import CARD, OR_ELSE, PRONOUN, Compound, all_of, unzoned
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, unchain

phrases(
    "participle",
    {word: word for word in ("destroyed", "sacrificed", "discarded", "milled", "exiled", "returned", "tapped")},
)


def _done(at: int, participle: str, kind: Term) -> Term:
    """A card is judged as it is now, a permanent as it was before it moved."""
    noun = "cards" if CARD in unchain("and", kind) and unzoned(kind) == kind else "permanents"
    return all_of((PRONOUN, at, f"{participle} {noun}", "anything"), unzoned(kind))


@rule("done_this_way", "<@> (<kind>|<kinds>) [that was|that were] <participle> this way")
def _this_way(at: int, kind: Term | None, kinds: Term | None, participle: str) -> Term:
    return _done(at, participle, all_of(kind, kinds))


@rule("per", "<done_this_way>")
@rule("number_of", "<done_this_way>")
def _number(things: Compound) -> Term:
    if things[0] == "and" and things[1][2] == "discarded cards" and things[2] == CARD:
        return (OR_ELSE, (PRONOUN, things[1][1], "number discarded", "anything"), ("count", things))
    return ("count", things)


@rule("objects", "[each|all|the] <done_this_way>")
def _objects(things: Term) -> Term:
    return things


@rule("fact", "<@> (a|an|at least one) <kind> (is|was) <participle> this way")
def _any(at: int, kind: Term, participle: str) -> Term:
    return ("exists", _done(at, participle, kind))


@rule("fact", "<@> you <:discard|discarded|exile|exiled|sacrifice|sacrificed|mill|milled> (a|an) <kind> this way")
def _you_did(at: int, verb: str, kind: Term) -> Term:
    participle = verb.removesuffix("ed").removesuffix("e") + "ed"
    if participle == "exiled":
        return ("exists", _done(at, participle, kind))
    return (
        "exists",
        all_of(_done(at, participle, kind), ("controlled_by" if "sacrifice" in verb else "owned_by", "you")),
    )


@rule("quantity", "<@> the [amount of] life lost this way")
def _life_lost(at: int) -> Term:
    return (PRONOUN, at, "life_lost", "anything")


@rule("per", "<@> [<counter_kind>] counter removed this way")
def _counters_removed(at: int, _: Term | None) -> Term:
    return (PRONOUN, at, "number removed", "anything")


@rule("object", "<@> the exiled <head>")
@rule("objects", "<@> the exiled <heads>")
def _the_exiled(at: int, kind: Term) -> Term:
    """What this ability exiled, or else what a linked one did (CR 607.2a)."""
    nonland = ("non", ("type", "land"))
    return all_of((PRONOUN, at, "exiled cards", "linked"), nonland if nonland in unchain("and", kind) else None)


@rule("objects", "<@> the <:sacrificed|discarded|milled> <heads>")
def _the_gone(at: int, participle: str, kind: Term) -> Term:
    return _done(at, participle, kind)


@rule("qualifier", "exiled with (~|it)")
def _exiled_with() -> Term:
    return all_of(("in", "exile"), "exiled_with_source")
