"""Players told apart by what they are to an object, what they have, or what they just failed to do."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    OR_ELSE,
    PRONOUN,
    TARGET,
    Compound,
    all_of,
    is_single,
    unzoned,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.conditions import THE_PLAYER, there_are
from mtgasp.core.terms import Term, functor

phrases("player", {"the player whose turn it is": "active_player"})


@rule("player", "the <:controller|owner> of <object>", weight=2)
def _of_object(role: str, thing: Term) -> Term | None:
    return (f"{role}_of", thing) if functor(thing) == TARGET and is_single(thing) else None


@rule("players", "each of <player> 's opponents")
def _their_opponents(player: Term) -> Term:
    return all_of("player", ("non", player))


def _gave_up(at: int, participle: str, kind: Term = "anything") -> Term:
    if participle == "sacrificed":
        return (
            "exists",
            all_of((PRONOUN, at, "sacrificed permanents", "anything"), kind, ("controlled_by", THE_PLAYER)),
        )
    return ("exists", all_of((PRONOUN, at, "discarded cards", "anything"), kind, ("owned_by", THE_PLAYER)))


@rule("player_trait", "who <@> can't")
def _who_cannot(at: int) -> Term:
    """CR 101.3: the players for whom the last sacrifice or discard did nothing."""
    return ("non", (OR_ELSE, _gave_up(at, "sacrificed"), _gave_up(at, "discarded")))


@rule("player_trait", "who <@> didn't <:discard|sacrifice> (a|an) <kind> this way")
def _who_did_not(at: int, verb: str, kind: Term) -> Term:
    return ("non", _gave_up(at, "sacrificed" if verb == "sacrifice" else "discarded", unzoned(kind)))


@rule("player_trait", "who (doesn't|don't) control <some_of>")
def _who_lacks(some: Compound) -> Term | None:
    condition = there_are(some, ("controlled_by", THE_PLAYER))
    return condition and ("non", condition)


@rule("player_trait", "(with|who has|who have) <how_many> life")
def _who_has_life(comparison: Compound) -> Term:
    return ("compares", ("total", "life", THE_PLAYER), *comparison)


@rule("doer_has", "<player> (didn't|hasn't)", weight=2)
def _did_not(player: Term) -> Compound:
    return (player, False)


def _as_you(term: Term) -> Term:
    if not isinstance(term, tuple):
        return term
    if term[0] == "?clause":
        return _as_you(term[2])
    return "you" if term[0] == PRONOUN and term[2] == "they" else (term[0], *map(_as_you, term[1:]))


@rule("doing", "attack[s] <player_pattern> with <some_of>", weight=2)
def _attacks_with(defenders: Term, some: Compound) -> Term | None:
    attackers = there_are(some, ("attacking", ("ref", "defender")))
    return attackers and ("while", attackers, ("player_attacks", ACTOR, defenders))
