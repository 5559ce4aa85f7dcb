"""Tokens that would be created."""

from __future__ import annotations

from mtgasp.cards.grammar.build import Terms, all_of, any_of, unzoned
from mtgasp.cards.grammar.engine import phrases, rule
from mtgasp.cards.grammar.replacements import Outcome, Would, Written
from mtgasp.terms import Term, chain, unchain


def _described(kind: Term) -> Term | None:
    """Return what a token must be. It is not yet an object, so it is in no zone."""
    parts = unchain("and", unzoned(kind))
    return all_of(*(part for part in parts if part != "token")) if "token" in parts else None


@rule("tokens_named", "one or more <heads>", "(a|an|each) <head>")
def _named(kind: Term) -> Term | None:
    return _described(kind)


def _event(players: Term, tokens: Term) -> Would:
    return Would("tokens", ("creates", players, tokens))


rule("would", "<player_pattern> would create <tokens_named>")(_event)


@rule("would", "<tokens_named> would be created [under <whose> control]")
@rule("would", "an effect would create <tokens_named> [under <whose> control]")
def _would_be_created(tokens: Term, players: Term | None) -> Would:
    return _event(players or "player", tokens)


@rule("tokens_changed", "<multiple> that many [of those] tokens")
def _multiplied(factor: int) -> Term:
    return ("times", factor)


phrases("added_number", {"(a|an) [additional]": 1, "that many [additional]": "that_many"})


@rule("added_number", "<number> [additional]")
def _number(number: int) -> int:
    return number


@rule("tokens_changed", "those tokens plus <added_number> <token>")
def _added(number: Term, spec: Term) -> Term:
    return ("adding", number, spec)


@rule("tokens_changed", "that many <token>")
def _substituted(spec: Term) -> Term:
    return ("each_becomes", spec)


@rule("tokens_changed", "that many <token> or that many <token>")
def _either(first: Term, second: Term) -> Term:
    return ("either", ("each_becomes", first), ("each_becomes", second))


@rule("outcome", "<tokens_changed> are created", "[you|they|it|that player] create[s] <tokens_changed>")
def _created(change: Term) -> Outcome:
    return Outcome("tokens", change)


@rule("change", "<player_pattern> would create (a|an) <head>, instead create (a|an) <token>")
@rule("change", "<player_pattern> would create (a|an) <head>, create (a|an) <token> instead")
def _one_for_one(players: Term, kind: Term, spec: Term) -> Written | None:
    tokens = _described(kind)
    return Written(("replace", ("creates", players, tokens), ("each_becomes", spec))) if tokens else None


@rule("change", "<player_pattern> would create (a|an) <subtype,or> token, instead create one of each")
def _one_of_each(players: Term, names: Terms) -> Written:
    tokens = any_of(*(("subtype", name) for name in names))
    specs = chain("and", (("predefined", name) for name in names))
    return Written(("replace", ("creates", players, tokens), ("each_becomes", specs)))


@rule(
    "replacement",
    "<tokens_named> that would be created under <whose> control [<duration>] is created under your control instead",
)
def _taken(tokens: Term, players: Term, duration: Term | None) -> Written | None:
    if tokens != "anything":
        return None
    return Written(("replace", ("creates", players, tokens), ("created_by", "you")), duration)
