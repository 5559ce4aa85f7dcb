"""Trigger conditions (CR 603.2): what follows "when", "whenever" or "at"."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    SUBJECT,
    Compound,
    Terms,
    all_of,
    any_of,
    contains,
    find,
    rewrite,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import Position, include, phrases, rule
from mtgasp.cards.grammar.phrases.conditions import there_are
from mtgasp.core.terms import Term, Text, chain, functor, unchain

include("watched", "object_pattern")


@rule("watched", "~ (or|and/or) another <kind>")
def _self_or_another(kind: Term) -> Term:
    return any_of("self", kind)


# Something happens to an object: a `happening` is a trigger about SUBJECT.


@rule("trigger", "<@> <watched> <happening,or>")
def _each_time(at: Position, objects: Term, happenings: Terms) -> Term | None:
    """With "all" it would be one event, not one for each of them."""
    return None if at.word == "all" else _happens(objects, happenings)


def _happens(objects: Term, happenings: Terms) -> Term:
    trigger = substitute(chain("or", happenings), SUBJECT, objects)
    # CR 400.3, 109.5: off the battlefield, a card's "you" is its owner, whose graveyard it always goes to.
    own = all_of("self", ("owned_by", "you"))
    moves = [move for move in find(trigger, "moves") if move[1] == own and "battlefield" not in move[2:]]
    simpler: dict[Term, Term] = {move: ("moves", "self", *move[2:]) for move in moves}
    return rewrite(trigger, simpler.get)


@rule("trigger", "<watched> is put into a graveyard")
def _permanent_put_into_graveyard(objects: Term) -> Term | None:
    return ("dies", objects) if objects == "attached_to_source" or zone_of(objects) == "battlefield" else None


@rule("trigger", "<pattern> becomes the target of <targeter> [<player_pattern> control[s]]", weight=2)
def _anything_becomes_target(things: Term, kind: Term, controllers: Term | None) -> Term:
    return ("becomes_target", things, controllers or "player", kind)


@rule("trigger", "<player_pattern> is dealt <damage_sort>")
def _player_is_dealt_damage(players: Term, sort: Term) -> Term:
    return ("is_dealt_damage", players, sort)


@rule("trigger", "one or more [<:other>] <kinds> <happening,or>")
def _happens_to_some(other: str | None, kind: Term, happenings: Terms) -> Term:
    return ("one_or_more", _happens(all_of(kind, "other" if other else None), happenings))


phrases(
    "happening",
    {
        "enter[s] [the battlefield]": ("enters", SUBJECT),
        "enter[s] [the battlefield] under your control": ("enters", all_of(SUBJECT, ("controlled_by", "you"))),
        "enter[s] [the battlefield] under an opponent's control": (
            "enters",
            all_of(SUBJECT, ("controlled_by", "opponent")),
        ),
        "die[s]|(is|are) put into a graveyard from the battlefield": ("dies", SUBJECT),
        "leave[s] the battlefield": ("leaves", SUBJECT),
        "attack[s]": ("attacks", SUBJECT),
        "attacks alone": ("attacks_alone", SUBJECT),
        "attacks and isn't blocked": ("unblocked", SUBJECT),
        "block[s]": ("blocks", SUBJECT, "anything"),
        "become[s] blocked": ("becomes_blocked", SUBJECT, "anything"),
        "become[s] tapped": ("becomes_tapped", SUBJECT),
        "become[s] untapped": ("becomes_untapped", SUBJECT),
    },
)
phrases("damage_sort", {"damage": "any", "combat damage": "combat", "noncombat damage": "noncombat"})


@rule("happening", "attack[s] <pattern>")
def _attacks(defenders: Term) -> Term:
    return ("attacks", SUBJECT, defenders)


@rule("happening", "deal[s] <damage_sort> [to <pattern>|to one or more permanents and/or players]")
def _deals_damage(kind: Term, recipients: Term | None) -> Term:
    return ("deals_damage", SUBJECT, recipients or "anything", kind)


@rule("happening", "(is|are) dealt <damage_sort>")
def _is_dealt_damage(kind: Term) -> Term:
    return ("is_dealt_damage", SUBJECT, kind)


phrases("origin", {"anywhere": "anywhere", "the battlefield": "battlefield", "(your|a|their) library": "library"})
phrases(
    "graveyard_owner",
    {"a|its owner's": "anything", "your": ("owned_by", "you"), "an opponent's": ("owned_by", "opponent")},
)


@rule("happening", "(is|are) put into <graveyard_owner> graveyard from <origin>")
def _put_into_graveyard(owner: Term, origin: Term) -> Term:
    objects = all_of(SUBJECT, owner)
    return ("dies", objects) if origin == "battlefield" else ("moves", objects, origin, "graveyard")


@rule("happening", "leave[s] <graveyard_owner> graveyard")
def _leaves_graveyard(owner: Term) -> Term:
    return ("moves", all_of(SUBJECT, owner), "graveyard", "anywhere")


phrases("targeter", {"a spell": "spell", "a spell or ability": "any"})


@rule("happening", "become[s] the target of <targeter> [<player_pattern> control[s]]")
def _becomes_target(kind: Term, controllers: Term | None) -> Term:
    return ("becomes_target", SUBJECT, controllers or "player", kind)


@rule("trigger", "<:a|one or more> [<counter_kind>] counter[s] (is|are) put on <object_pattern>")
def _counters_put(number: str, kind: Term | None, objects: Term) -> Term:
    return ("counters_put" if number != "a" else "counter_put", kind or "any", objects)


# A player does something: a `doing` is a trigger about ACTOR.


@rule("trigger", "<player_pattern> <doing,or>")
def _does(players: Term, doings: Terms) -> Term | None:
    if functor(doings[0]) == "plays_land" and any(contains(doing, "from") for doing in doings[1:]):
        return None  # the zone that ends "play a land or cast a spell from ..." is the land's too
    return substitute(chain("or", doings), ACTOR, players)


phrases(
    "doing",
    {
        "gain[s] life": ("gains_life", ACTOR),
        "lose[s] life": ("loses_life", ACTOR),
        "draw[s] a card": ("draws", ACTOR),
        "draw[s] a card except the first one (you|they) draw in each of (your|their) draw steps": (
            "draws_extra",
            ACTOR,
        ),
        "attack[s]": ("player_attacks", ACTOR, "anything"),
        "activate[s] an ability that isn't a mana ability": ("activates", ACTOR, "nonmana", "anything"),
    },
)
_VERBS = {"cast": "casts", "play": "plays_land", "discard": "discards", "sacrifice": "sacrifices", "cycle": "cycles"}
_VERBS |= {"create": "creates"}
phrases("verb", {f"{verb}[s]": name for verb, name in _VERBS.items()})


@rule("doing", "<verb,or> <watched>")
def _does_to(verbs: Terms, objects: Term) -> Term | None:
    if "plays_land" in verbs and ("type", "land") not in unchain("and", objects):
        return None
    if {"cycles", "discards"} <= set(verbs):
        verbs = tuple(
            verb for verb in verbs if verb != "cycles"
        )  # CR 702.29d: to cycle is to discard, and triggers once
    return chain("or", ((verb, ACTOR, objects) for verb in verbs))


@rule("doing", "<verb> one or more [<:other>] <kinds>")
def _does_to_some(verb: Term, other: str | None, kind: Term) -> Term:
    return ("one_or_more", (verb, ACTOR, all_of(kind, "other" if other else None)))


@rule("doing", "cast[s] (your|their) <ordinal> <kind> (each turn|in a turn)")
def _nth_spell(number: int, kind: Term) -> Term:
    return ("nth_each_turn", number, ("casts", ACTOR, kind))


@rule("doing", "draw[s] (your|their) <ordinal> card (each turn|in a turn)")
def _nth_card(number: int) -> Term:
    return ("nth_each_turn", number, ("draws", ACTOR))


@rule("trigger", "<trigger> for the first time each turn")
def _first_time(trigger: Term) -> Term:
    return ("nth_each_turn", 1, trigger)


@rule("trigger", "<trigger> (while <condition>|during <period>)", weight=2)
def _while(trigger: Term, condition: Term | None, period: Term | None) -> Term | None:
    if functor(trigger) == "or" and ("cycles", "you", "self") in unchain("or", trigger):
        return None  # a card that is being cycled is nowhere else, so the condition is the other event's
    return ("while", condition or period, trigger)


@rule("trigger", "<trigger> or <trigger>", weight=4)
def _either(first: Term, second: Term) -> Term:
    return ("or", first, second)


# Steps and phases (CR 603.2b).

phrases("whose_step", {"each|the": "player", "each of your": "you"})
include("whose_step", "whose")


@rule("trigger", "the beginning of <whose_step> <step>")
def _beginning_of(players: Term, step: Term) -> Term:
    return ("beginning_of", step, players)


@rule("trigger", "the beginning of combat on <whose_step> turn")
def _beginning_of_combat(players: Term) -> Term:
    return ("beginning_of", "begin_combat", players)


@rule("trigger", "the beginning of the <step> of <player>")
def _beginning_of_theirs(step: Term, player: Term) -> Term:
    return ("beginning_of", step, player)


phrases(
    "trigger",
    {
        "end of combat": ("beginning_of", "end_combat", "player"),
        "end of combat on your turn": ("beginning_of", "end_combat", "you"),
        "the beginning of each of your main phases": ("beginning_of", "main", "you"),
    },
)


@rule("trigger", "<fact>", weight=5)
def _state(condition: Term) -> Term | None:
    """CR 603.8."""
    return (
        None
        if contains(condition, "this_turn", "times_this_turn", "cast_with", "exists_value")
        else ("state", condition)
    )


# Attacks and blocks (CR 508.3, 509.3).


@rule("happening", "blocks <object_pattern>")
def _blocks(attackers: Term) -> Term:
    return ("blocks", SUBJECT, attackers)


@rule("happening", "become[s] blocked by <object_pattern>")
def _blocked_by(blockers: Term) -> Term:
    return ("becomes_blocked", SUBJECT, blockers)


@rule("happening", "blocks or becomes blocked by <object_pattern>", weight=0)
def _blocks_or_blocked_by(creatures: Term) -> Term:
    return ("or", ("blocks", SUBJECT, creatures), ("becomes_blocked", SUBJECT, creatures))


@rule("doing", "attack[s] <player_pattern> [with one or more creatures]")
def _attacks_player(defenders: Term) -> Term:
    return ("player_attacks", ACTOR, defenders)


@rule("doing", "attack[s] with <some_of>")
def _attacks_with(some: Compound) -> Term | None:
    operator, number, kind = some
    attack = ("one_or_more", ("attacks", all_of(kind, ("controlled_by", ACTOR))))
    if (operator, number) == ("ge", 1):
        return attack
    attackers = there_are(some, "attacking")
    return attackers and ("while", attackers, attack)


@rule("trigger", "~ and <some_of> attack")
def _attacks_in_company(some: Compound) -> Term | None:
    attackers = there_are(some, "attacking")
    return attackers and ("while", attackers, ("attacks", "self"))


@rule("trigger", "<player_pattern> is attacked")
def _is_attacked(defenders: Term) -> Term:
    return ("player_attacks", "player", defenders)


# Other events.

_THEIRS = any_of(
    "opponent",
    all_of(
        any_of(("in", "battlefield"), ("in", "stack"), ("stack_ability", "any"), ("in", "graveyard")),
        ("controlled_by", "opponent"),
    ),
)
phrases("trigger", {"you commit a crime": ("one_or_more", ("becomes_target", _THEIRS, "you", "crime"))})  # CR 700.13
phrases("trigger", {"you're dealt damage": ("is_dealt_damage", "you", "any")})
phrases(
    "doing",
    {
        "(scry|scries)": ("performs_action", ACTOR, "scry"),
        "surveil[s]": ("performs_action", ACTOR, "surveil"),
        "get[s] one or more {E}": ("counters_put", Text("energy"), ACTOR),
        "proliferate[s]": ("performs_action", ACTOR, "proliferate"),
        "search[es] (your|their) library": ("performs_action", ACTOR, "search"),
    },
)
phrases(
    "happening",
    {
        "enter[s] tapped": ("enters", all_of(SUBJECT, "tapped")),
        "enter[s] untapped": ("enters", all_of(SUBJECT, ("non", "tapped"))),
        "enter[s] from a graveyard": ("moves", SUBJECT, "graveyard", "battlefield"),
        "(is|are) put into exile from the battlefield": ("moves", SUBJECT, "battlefield", "exile"),
    },
)


@rule("doing", "put[s] one or more [<counter_kind>] counters on <object_pattern>")
def _puts_counters(kind: Term | None, objects: Term) -> Term:
    return ("puts_counters", ACTOR, kind or "any", objects)


@rule("doing", "cast[s] (your|their) <ordinal> <kind> during each opponent's turn")
def _nth_spell_in_their_turn(number: int, kind: Term) -> Term:
    return ("while", ("non", ("turn_of", "you")), ("nth_each_turn", number, ("casts", ACTOR, kind)))
