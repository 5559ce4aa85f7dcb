"""Conditions: what follows "if", "unless" and "as long as"."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import BATTLEFIELD, Compound, Terms, all_of, any_of, substitute, zone_of
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.cards.grammar.phrases.amounts import number_of
from mtgasp.core.terms import Term

THE_PLAYER = "?the_player"

include("condition", "fact")
phrases(
    "fact",
    {
        "it's your turn": ("turn_of", "you"),
        "it's not your turn|it isn't your turn": ("non", ("turn_of", "you")),
        "it's an opponent's turn": ("turn_of", "opponent"),
    },
)
phrases("is", {"is|'s|are|was|remains": True, "isn't|is not|'s not|aren't|wasn't": False})


@rule("condition", "<fact> [,] <:and|or> [if] <fact>", weight=2)
def _joined(first: Term, word: str, second: Term) -> Term:
    return (word, first, second)


def _affirmed(affirmed: bool, condition: Term) -> Term:
    return condition if affirmed else ("non", condition)


# `some_of` is (operator, amount, selector): "two or more other lands", "no Islands", "a Swamp".


@rule("some_of", "<how_many> [<:other>] (<kinds>|<kind>)")
def _counted(comparison: Compound, other: str | None, kinds: Term | None, kind: Term | None) -> Compound:
    return (*comparison, all_of(kinds, kind, "other" if other else None))


@rule("some_of", "<:a|an|another> <kind>")
def _at_least_one(word: str, kind: Term) -> Compound:
    return ("ge", 1, all_of(kind, "other" if word == "another" else None))


def there_are(some: Compound, where: Term | None = None) -> Term | None:
    operator, amount, kind = some
    selector = all_of(kind, where)
    counted = number_of(selector)
    if counted is None or (where is not None and zone_of(where) not in (None, zone_of(selector))):
        return None
    if counted == ("count", selector) and (operator, amount) in (("ge", 1), ("eq", 0)):
        return _affirmed(operator == "ge", ("exists", selector))
    return ("compares", counted, operator, amount)


def of_player(players: Term, condition: Term | None) -> Term | None:
    """Say a condition, written of `THE_PLAYER`, of a player. "An opponent" means at least one, each judged alone."""
    if condition is None:
        return None
    if players in ("player", "opponent"):
        return ("for_some", players, substitute(condition, THE_PLAYER, ("ref", "candidate")))
    return substitute(condition, THE_PLAYER, players)


@rule("one_player", "<player>")
def _one_player(player: Term) -> Term:
    return player


phrases("one_player", {"an opponent": "opponent", "(a|any) player": "player"})


@rule("fact", "<one_player> control[s] <some_of,and>")
def _controls_all(player: Term, things: tuple[Compound, ...]) -> Term | None:
    if len(things) == 1 and things[0][:2] == ("ge", 1):
        return there_are(things[0], ("controlled_by", player))
    conditions = [there_are(some, ("controlled_by", THE_PLAYER)) for some in things]
    return None if None in conditions else of_player(player, all_of(*conditions))


@rule("fact", "<one_player> control[s] <some_of,or>")
def _controls_either(player: Term, things: tuple[Compound, ...]) -> Term | None:
    conditions = [there_are(some, ("controlled_by", THE_PLAYER)) for some in things]
    return None if None in conditions or len(things) < 2 else of_player(player, any_of(*conditions))


@rule("fact", "<player> (don't|doesn't) control <some_of>")
def _does_not_control(player: Term, some: Compound) -> Term | None:
    condition = there_are(some, ("controlled_by", player))
    return condition and ("non", condition)


@rule("fact", "your opponents control <some_of>")
def _opponents_control(some: Compound) -> Term | None:
    return there_are(some, ("controlled_by", "opponent"))


@rule("fact", "you control <object>")
def _control_object(thing: Term) -> Term:
    return ("is", thing, all_of(BATTLEFIELD, ("controlled_by", "you")))


@rule("fact", "<one_player> control[s] <:more|fewer> <kinds> than <player> [do|does]")
def _controls_more(player: Term, word: str, kind: Term, rival: Term) -> Term | None:
    counts = [("count", all_of(kind, ("controlled_by", who))) for who in (THE_PLAYER, rival)]
    return of_player(player, ("compares", counts[0], "gt" if word == "more" else "lt", counts[1]))


@rule("fact", "there (is|are|'s) <some_of>")
def _there_are(some: Compound) -> Term | None:
    return there_are(some)


@rule("fact", "<some_of> (is|are) (in <zone>|on the battlefield)")
def _are_in(some: Compound, zone: Term | None) -> Term | None:
    return there_are(some, zone or BATTLEFIELD)


@rule("fact", "<some_of> (is|are) <:attacking|blocking>")
def _are_in_combat(some: Compound, role: str) -> Term | None:
    return there_are(some, role)


@rule("fact", "<one_player> (has|have) <some_of> in [your|their] <zone_name>")
def _has_cards(player: Term, some: Compound, zone: Term) -> Term | None:
    return of_player(player, there_are(some, all_of(("in", zone), ("owned_by", THE_PLAYER))))


@rule("fact", "<one_player> (has|have) <:more|fewer> cards in hand than <player> [do|does]")
def _has_more_cards(player: Term, word: str, rival: Term) -> Term | None:
    operator = "gt" if word == "more" else "lt"
    return of_player(player, ("compares", ("cards_in", "hand", THE_PLAYER), operator, ("cards_in", "hand", rival)))


@rule("fact", "<one_player> (has|have) <how_many> life")
def _has_life(player: Term, comparison: Compound) -> Term | None:
    return of_player(player, ("compares", ("total", "life", THE_PLAYER), *comparison))


@rule("fact", "<one_player> (has|have) <:more|less> life than <player> [do|does]")
def _has_more_life(player: Term, word: str, rival: Term) -> Term | None:
    operator = "gt" if word == "more" else "lt"
    return of_player(player, ("compares", ("total", "life", THE_PLAYER), operator, ("total", "life", rival)))


@rule("fact", "<one_player> (has|have) <how_many> <counter_kind> counters")
def _player_has_counters(player: Term, comparison: Compound, kind: Term) -> Term | None:
    return of_player(player, ("compares", ("total", ("counters", kind), THE_PLAYER), *comparison))


@rule("fact", "<amount> (is|was) <comparison>")
def _compares(amount: Term, comparison: Compound) -> Term:
    return ("compares", amount, *comparison)


@rule("fact", "<objects> have total <measure> <comparison>")
def _total(objects: Term, measure: Term, comparison: Compound) -> Term:
    return ("compares", ("total", measure, objects), *comparison)


@rule("fact", "there (is|are) <how_many> <counter_kind> counter[s] on <object>")
def _counters_on(comparison: Compound, kind: Term, holder: Term) -> Term:
    return ("compares", ("total", ("counters", kind), holder), *comparison)


@rule("fact", "<object> <is> <quality>")
def _is(thing: Term, affirmed: bool, quality: Term) -> Term:
    return _affirmed(affirmed, ("is", thing, quality))


@rule("fact", "<object> <is> (in <zone>|on the battlefield)")
def _is_in(thing: Term, affirmed: bool, zone: Term | None) -> Term:
    return _affirmed(affirmed, ("exists", all_of(thing, zone or BATTLEFIELD)))


@rule("fact", "<object> <is> attached to <object_pattern>")
def _is_attached(thing: Term, affirmed: bool, holder: Term) -> Term:
    return _affirmed(affirmed, ("is", thing, ("attached_to", holder)))


@rule("fact", "<object> <:has|had|doesn't have|didn't have> <feature,or>")
def _has(thing: Term, verb: str, features: Terms) -> Term:
    return _affirmed(verb in ("has", "had"), ("is", thing, any_of(*features)))


@rule("fact", "you have <:more|less> life than <:an|each> opponent")
def _life_against(word: str, quantifier: str) -> Term | None:
    ahead = ("compares", ("total", "life", "you"), "gt" if word == "more" else "lt", ("total", "life", THE_PLAYER))
    return of_player("opponent", ahead) if quantifier == "an" else ("non", of_player("opponent", ("non", ahead)))


@rule("fact", "(this is the <ordinal> time this ability has resolved this turn|it's the <ordinal> time)")
def _nth_resolution(first: int | None, second: int | None) -> Term:
    return ("compares", "times_resolved", "eq", first or second)


_YOUR_COMMANDER = all_of(BATTLEFIELD, "commander", ("owned_by", "you"), ("controlled_by", "you"))
phrases("fact", {"you control your commander": ("exists", _YOUR_COMMANDER)})
phrases("fact", {"it's your main phase": ("and", ("turn_of", "you"), ("during", "main"))})


# `player_trait` is a condition about THE_PLAYER: "who controls an Island".


@rule("player_trait", "who control[s] <some_of>")
def _who_controls(some: Compound) -> Term | None:
    return there_are(some, ("controlled_by", THE_PLAYER))


@rule("player_trait", "(with|who has|who have) <how_many> card[s] in hand")
def _who_holds(comparison: Compound) -> Term:
    return ("compares", ("cards_in", "hand", THE_PLAYER), *comparison)


@rule("players_who", "<player_word> <player_trait>")
def _players_who(players: Term, condition: Term) -> Term:
    return all_of(players, ("such_that", substitute(condition, THE_PLAYER, ("ref", "candidate"))))


@rule("players", "each <players_who>")
def _each_who(players: Term) -> Term:
    return players


@rule("player_pattern", "(a|an) <players_who>")
def _any_who(players: Term) -> Term:
    return players


@rule("per", "<players_who>")
@rule("number_of", "[your] <players_who>")
def _number_who(players: Term) -> Term:
    return ("count", players)


@rule("fact", "<its> <measure> is <relation> <object> 's")
def _compares_measures(first: Term, measure: Term, operator: str, second: Term) -> Term:
    return ("compares", ("total", measure, first), operator, ("total", measure, second))
