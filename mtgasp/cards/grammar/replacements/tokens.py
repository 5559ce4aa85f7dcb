"""Tokens that would be created."""

from __future__ import annotations

from typing import Any, NamedTuple

from mtgasp.cards.grammar.parser.build import Terms, all_of, any_of, unzoned
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.replacements.frame import Outcome, Would, Written
from mtgasp.core.terms import Term, chain, unchain

_MOST_REPEATED = 20


def _described(kind: Term) -> Term | None:
    """Return what a token must be. It is not yet an object, so it is in no zone."""
    parts = unchain("and", unzoned(kind))
    return all_of(*(part for part in parts if part != "token")) if "token" in parts else None


class Tokens(NamedTuple):
    selector: Term
    one_by_one: bool


@rule("tokens_named", "(one or more <heads>|(a|an|each) <head>)")
def _named(several: Term | None, one: Term | None) -> Tokens | None:
    selector = _described(all_of(several, one))
    return None if selector is None else Tokens(selector, one is not None)


def _event(players: Term, tokens: Tokens) -> Would:
    return Would("tokens", ("creates", players, tokens.selector), affected=players, one_by_one=tokens.one_by_one)


rule("would", "<player_pattern> would create <tokens_named>")(_event)


@rule("would", "<tokens_named> would be created [under <whose> control]")
@rule("would", "an effect would create <tokens_named> [under <whose> control]")
def _would_be_created(tokens: Tokens, players: Term | None) -> Would:
    return _event(players or "player", tokens)


phrases("tokens_again", {"[of those] tokens|of each of those kinds of tokens": True})


@rule("tokens_changed", "<scale> that many [<tokens_again>]")
def _resized(change: Term, _: bool | None) -> Term:
    return change


def _repeated(spec: Term, times: int) -> Term | None:
    return chain("and", [spec] * times) if 0 < times <= _MOST_REPEATED else None


@rule("that_many_tokens", "[<multiple>] that many [additional] <token>")
@rule("so_many_tokens", "((a|an)|<number>) [additional] <token>")
def _so_many(times: int | None, spec: Term) -> Term | None:
    return _repeated(spec, 1 if times is None else times)


@rule("tokens_changed", "those tokens plus <that_many_tokens,and>")
def _that_many_added(specs: Terms) -> Term:
    return ("adding", "that_many", chain("and", specs))


@rule("tokens_changed", "those tokens plus <so_many_tokens,and>")
def _added(specs: Terms) -> Term:
    each = [spec for some in specs for spec in unchain("and", some)]
    return ("adding", len(each), each[0]) if len(set(each)) == 1 else ("adding", 1, chain("and", each))


@rule("tokens_changed", "<that_many_tokens,and>")
def _substituted(specs: Terms) -> Term:
    return ("each_becomes", chain("and", specs))


@rule("tokens_changed", "that many tokens that are copies of <object>")
def _copies(original: Term) -> Term | None:
    return ("each_copies", original) if isinstance(original, str) else None


@rule("outcome", "<tokens_changed> are created", "(they|it|that player) create[s] <tokens_changed>")
def _created(change: Term) -> Outcome:
    return Outcome("tokens", change)


@rule("outcome", "[you] create <tokens_changed>")
def _created_by_you(change: Term) -> Outcome:
    return Outcome("tokens", change, "you")


@rule("change", "<would>, (instead <creating> <so_many_tokens,and>|<creating> <so_many_tokens,and> instead)")
def _one_for_one(event: Would, *found: Any) -> Written | None:
    creator, specs = (part for part in found if part is not None)
    if event.family != "tokens" or not event.one_by_one or creator not in ("they", event.affected):
        return None
    return Written(("replace", event.pattern, ("each_becomes", chain("and", specs))), event.duration)


phrases(
    "creating",
    {
        "[you] create": "you",
    },
)


@rule("static", "<players> can't create <heads>")
def _cannot_create(players: Term, kind: Term) -> Term | None:
    return ("rule", ("cant", ("creates", players, "anything"))) if _described(kind) == "anything" else None


@rule("change", "<player_pattern> would create (a|an) <subtype,or> token, instead create one of each")
def _one_of_each(players: Term, names: Terms) -> Written:
    tokens = any_of(*(("subtype", name) for name in names))
    specs = chain("and", (("predefined", name) for name in names))
    return Written(("replace", ("creates", players, tokens), ("each_becomes", specs)))


@rule(
    "replacement",
    "<tokens_named> that would be created under <whose> control [<duration>] is created under your control instead",
)
def _taken(tokens: Tokens, players: Term, duration: Term | None) -> Written:
    return Written(("replace", _event(players, tokens).pattern, ("created_by", "you")), duration)
