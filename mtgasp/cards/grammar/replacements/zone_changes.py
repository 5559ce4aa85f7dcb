"""Effects that replace dying and other zone changes, destruction and losing the game; and exile that ends."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    BATTLEFIELD,
    CARD,
    PRONOUN,
    SUBJECT,
    TARGET,
    Compound,
    Terms,
    all_of,
    contains,
    unzoned,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import include, phrases, rule, terminal
from mtgasp.cards.grammar.replacements.frame import Outcome, Would, Written, about_event
from mtgasp.core.terms import Term, Text, chain

_IT: Term = ("ref", "it")
_AURA: Term = ("subtype", Text("Aura"))
_DAMAGED: Term = ("ref", "damaged")


def _definite(objects: Term) -> Term:
    """CR 400.7j: an effect that moved an object goes on to speak of what it became."""
    return ("followed", objects) if contains(objects, PRONOUN, TARGET) else objects


def _would_move(objects: Term, origin: Term, destination: Term) -> Would:
    return Would("zone", ("moves", _definite(objects), origin, destination), it=_IT, that=_IT)


include("mover", "object_pattern")
phrases(
    "mover",
    {"a card or token": "anything"},
)


@rule("mover", "(a|an) <kind> dealt damage this way")
def _damaged_this_way(kind: Term) -> Term:
    return all_of(kind, _DAMAGED)


@rule("effect", "(a|an) <kind> dealt damage this way can't be regenerated this turn")
def _damaged_for_good(kind: Term) -> Term:
    return ("establish", ("rule", ("cant_regenerate", _damaged_this_way(kind))), "end_of_turn")


@rule("mover", "(a|an) <kind> dealt damage by <object> [this turn]", weight=3)
def _damaged_by(kind: Term, source: Term) -> Term:
    return all_of(kind, ("such_that_this_turn", ("deals_damage", source, "itself", "any")))


@rule("would", "<mover> would die")
def _would_die(objects: Term) -> Would:
    return _would_move(objects, "battlefield", "graveyard")


@rule("would", "<mover> would leave the battlefield")
def _would_leave(objects: Term) -> Would:
    return _would_move(objects, "battlefield", "any")


@rule("would", "<mover> would be put into <zone> [from <:anywhere|the battlefield>]")
def _would_be_put(objects: Term, zone: Term, origin: str | None) -> Would | None:
    if origin is None and objects != "self" and zone_of(objects) != "battlefield":
        return None
    owned = all_of(objects, unzoned(zone))
    return _would_move(owned, "any" if origin == "anywhere" else "battlefield", zone_of(zone) or "any")


@rule("kind_card", "(a|an) <kind>")
def _kind_card(kind: Term) -> Term | None:
    return None if zone_of(kind) else kind


@rule("would", "a spell or ability an opponent controls causes you to discard (<object_pattern>|<kind_card>)")
def _would_be_discarded(named: Term | None, kind: Term | None) -> Would | None:
    card = all_of(named, kind)
    if card != "self" and zone_of(card):
        return None
    yours = card if card == "self" else all_of(card, ("owned_by", "you"))
    return Would("zone", ("discarded_by", yours, "opponent"), it=_IT, that=_IT)


@rule("would", "<object_pattern> would be destroyed")
def _would_be_destroyed(objects: Term) -> Would:
    return Would("destruction", ("destroyed", _definite(objects)), it=_IT, that=_IT)


@rule("would", "<player_pattern> would lose the game")
def _would_lose(players: Term) -> Would:
    return Would("loss", ("loses_game", players))


@rule("replacement", "if <would>, regenerate it")
def _regenerate(event: Would) -> Written | None:
    return (
        Written(("replace", event.pattern, "regeneration"), event.duration) if event.family == "destruction" else None
    )


# Where it goes instead.

phrases("the_mover", {"it|them|him|her|~|that (card|creature|permanent)": True})
phrases(
    "redirection",
    {
        "reveal (~|it) and shuffle it into its owner's library|shuffle it into its owner's library": "library_shuffled",
    },
)


@rule("redirection", "exile <the_mover>")
def _exile(_: bool) -> Term:
    return "exile"


@rule("redirection", "(put|return) <the_mover> <destination>")
def _put(_: bool, place: Term) -> Term:
    return place


@rule("outcome", "<redirection>")
def _redirected(place: Term) -> Outcome:
    return Outcome("zone", ("to", place))


@rule("instead", "[<:you may>] [reveal that card and] <redirection> instead of putting (it|them) anywhere else")
@rule("instead", "discard it, but [<:you may>] <redirection> instead of into your graveyard")
def _nowhere_else(optional: str | None, place: Term) -> Outcome:
    return Outcome("zone", ("optionally", ("to", place)) if optional else ("to", place))


@rule("instead", "put it onto the battlefield [<entry>] instead of putting it into your graveyard")
def _onto_the_battlefield(entry: Term | None) -> Outcome:
    return Outcome("zone", ("to_battlefield", entry or "plain"))


@rule("would", "an effect causes <player> to discard (a|an) <kind>")
def _would_be_made_to_discard(player: Term, kind: Term) -> Would:
    return Would("zone", ("discarded_by", all_of(kind, ("owned_by", player)), "player"), it=_IT, that=_IT)


phrases(
    "forced_loss", {"sacrifice permanents": "cant_be_made_to_sacrifice", "discard cards": "cant_be_made_to_discard"}
)


@rule("rule", "spells and abilities [that] your opponents control can't cause you to <forced_loss,or>")
def _cannot_be_forced(bans: Terms) -> Term:
    return chain("and", ((str(ban), "you", "opponent") for ban in bans))


@rule("predicate", "can't have more than <number> <counter_kind> counters on it")
def _counter_limit(most: int, kind: Term) -> Term:
    return ("rule", ("counter_limit", SUBJECT, kind, most))


@rule("outcome", "exile <the_mover> with <some_counters> on it")
def _exile_with_counters(_: bool, counters: Compound) -> Outcome:
    return Outcome("zone", ("also", ("to", "exile"), ("put_counters", *counters, _IT)))


@rule("outcome", "<redirection> and <clauses>")
def _redirected_and(place: Term, instructions: Term) -> Outcome:
    return Outcome("zone", ("also", ("to", place), about_event(instructions, _would_die("anything"))))


@rule("instead", "<redirection> instead. when you do, <effects>")
def _redirected_then(place: Term, instructions: Term) -> Outcome:
    """CR 603.12."""
    return Outcome("zone", ("also", ("to", place), ("reflexive", instructions)))


@rule("ability", "<replacement>", weight=0)
def _own_replacement(written: Written) -> Term | None:
    """CR 113.6: a card's ability about its own move "from anywhere", or from a hand, works in every zone."""
    match written.static:
        case ("replace", ("moves", "self", "any", _) | ("discarded_by", "self", _), _):
            return ("works_in", "anywhere", ("static", "always", written.static))
    return None


@rule("effect", "if <object> would leave the battlefield, <instead>")
def _for_good(objects: Term, outcome: Outcome) -> Term | None:
    if outcome.family != "zone" or not contains(objects, PRONOUN, TARGET):
        return None
    return ("establish", ("replace", _would_leave(objects).pattern, outcome.replacement), "forever")


@rule("effect", "if <@> <:that spell|those spells> would be put into <zone>, <instead>")
def _once_cast(at: int, words: str, zone: Term, outcome: Outcome) -> Term | None:
    """CR 400.7h: an effect that lets a card be cast can find the spell that it becomes."""
    if outcome.family != "zone":
        return None
    card = (PRONOUN, at, words.split()[0], CARD)
    pattern = ("moves", all_of(("cast_from", ("followed", card)), unzoned(zone)), "stack", zone_of(zone))
    return ("establish", ("replace", pattern, outcome.replacement), "forever")


phrases("predicate", {"can't be regenerated": ("rule", ("cant_regenerate", SUBJECT))})
phrases(
    "predicate",
    {
        "can't be enchanted by other Auras": ("rule", ("cant_be_attached", SUBJECT, all_of(_AURA, "other"))),
        "can't be equipped": ("rule", ("cant_be_attached", SUBJECT, ("subtype", Text("Equipment")))),
    },
)


@rule("action", "exile[s] <handled> until ~ leaves the battlefield")
def _exile_until(objects: Term) -> Term:
    return ("exile_until_source_leaves", objects)


@rule("action", "unattach <objects>")
def _unattach(objects: Term) -> Term:
    return ("unattach", objects)


# Winning, losing and the legend rule.


@rule("rule", "<player_pattern> can't <:win|lose> the game")
def _cannot_end(players: Term, verb: str) -> Term:
    return (f"cant_{verb}", players)


phrases("rule", {"you don't lose the game for having (0 or less|less than 1) life": ("survives_no_life", "you")})


@terminal("legend_rule")
def _legend_rule(token: str) -> bool | None:
    return token == '"legend rule"' or None


@rule("rule", "the <legend_rule> doesn't apply [to <kinds>]")
def _no_legend_rule(_: bool, kind: Term | None) -> Term:
    return ("no_legend_rule", kind or BATTLEFIELD)
