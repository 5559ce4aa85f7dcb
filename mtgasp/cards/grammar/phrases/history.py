"""What has happened this turn, and how a spell was cast. `past_event` is a trigger word said in the past tense."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    OTHER,
    SUBJECT,
    Compound,
    all_of,
    contains,
    substitute,
    unzoned,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.cards.grammar.phrases.conditions import THE_PLAYER, of_player
from mtgasp.core.terms import Term, unchain

_YOURS: Term = all_of(SUBJECT, ("controlled_by", "you"))

# What became of an object, as a trigger word about SUBJECT.
phrases(
    "befell",
    {
        "[has|have] died|(was|were) put into a graveyard from the battlefield": ("dies", SUBJECT),
        "died under your control": ("dies", _YOURS),
        "died under an opponent's control": ("dies", all_of(SUBJECT, ("controlled_by", "opponent"))),
        "entered [the battlefield]": ("enters", SUBJECT),
        "entered [the battlefield] under your control": ("enters", _YOURS),
        "(was|were) put into your graveyard from the battlefield": ("dies", all_of(SUBJECT, ("owned_by", "you"))),
        "left the battlefield": ("leaves", SUBJECT),
        "left the battlefield under your control": ("leaves", _YOURS),
        "left your graveyard": ("moves", all_of(SUBJECT, ("owned_by", "you")), "graveyard", "anywhere"),
        "(was|were) put into your graveyard from anywhere": (
            "moves",
            all_of(SUBJECT, ("owned_by", "you")),
            "anywhere",
            "graveyard",
        ),
        "attacked": ("attacks", SUBJECT),
        "blocked": ("blocks", SUBJECT, "anything"),
        "attacked or blocked": ("or", ("attacks", SUBJECT), ("blocks", SUBJECT, "anything")),
        "(was|were|has been) dealt damage": ("is_dealt_damage", SUBJECT, "any"),
    },
)
phrases(
    "qualifier",
    {
        "you controlled": ("controlled_by", "you"),
    },
)


@rule("befell", "dealt <damage_sort> [to <pattern>]")
def _dealt_damage(sort: Term, recipients: Term | None) -> Term:
    return ("deals_damage", SUBJECT, recipients or "anything", sort)


def _often(amount: Term, operator: str, number: Term) -> Term:
    if isinstance(amount, tuple) and amount[0] == "times_this_turn" and (operator, number) in (("ge", 1), ("eq", 0)):
        return ("this_turn", amount[1]) if number else ("non", ("this_turn", amount[1]))
    return ("compares", amount, operator, number)


@rule("fact", "<some_of> <befell> this turn")
def _some_did(some: Compound, event: Term) -> Term | None:
    operator, number, kind = some
    if number not in (0, 1) and contains(event, "attacks", "is_dealt_damage", "deals_damage"):
        return None  # one object may do these several times
    return _often(("times_this_turn", substitute(event, SUBJECT, substitute(kind, "other", OTHER))), operator, number)


@rule("fact", "<object> <befell> this turn")
def _it_did(thing: Term, event: Term) -> Term:
    return ("this_turn", substitute(event, SUBJECT, thing))


@rule("fact", "<object> didn't attack this turn")
def _did_not_attack(thing: Term) -> Term:
    return ("non", ("this_turn", ("attacks", thing)))


@rule("fact", "you had (a|an) <kind> enter [the battlefield] under your control this turn")
def _had_enter(kind: Term) -> Term:
    return ("this_turn", ("enters", all_of(kind, ("controlled_by", "you"))))


@rule("per", "[<:other>] <@> <kind> <@> that <befell> this turn", weight=0)
@rule("number_of", "[<:other>] <@> <kinds> <@> that <befell> this turn", weight=0)
def _number_that_did(other: str | None, at: Position, kind: Term, end: int, event: Compound) -> Term | None:
    """Those that have since left count too, unless the text asks who controls them now."""
    past = substitute(event, SUBJECT, all_of(kind, "other" if other else None))
    if event[0] in ("dies", "leaves", "enters"):
        return ("times_this_turn", past)
    is_present = {"control", "controls"} & set(at.to(end).phrase)
    return ("things_this_turn", past) if event[0] in ("attacks", "deals_damage") and not is_present else None


@rule("qualifier", "that <befell> this turn", weight=2)
def _that_did(event: Compound) -> Term | None:
    return (
        None
        if event[0] in ("dies", "leaves", "moves")
        else ("such_that_this_turn", substitute(event, SUBJECT, "itself"))
    )


@rule("qualifier", "dealt damage by <object> this turn")
def _damaged_by(source: Term) -> Term:
    return ("such_that_this_turn", ("deals_damage", source, "itself", "any"))


phrases("qualifier", {"that didn't attack this turn": ("non", ("such_that_this_turn", ("attacks", "itself")))})

# What a player did, as (amount about ACTOR, operator, number).

phrases(
    "past_deed",
    {
        "attack[ed] [with a creature]": (("times_this_turn", ("player_attacks", ACTOR, "anything")), "ge", 1),
        "gain[ed] life": (("times_this_turn", ("gains_life", ACTOR)), "ge", 1),
        "(lost|lose) life": (("times_this_turn", ("loses_life", ACTOR)), "ge", 1),
        "(was|were|been) dealt damage": (("times_this_turn", ("is_dealt_damage", ACTOR, "any")), "ge", 1),
        "gained or lost life": (("times_this_turn", ("or", ("gains_life", ACTOR), ("loses_life", ACTOR))), "ge", 1),
        "descended": (
            (
                "times_this_turn",
                ("moves", all_of(("non", "token"), "permanent_card", ("owned_by", ACTOR)), "anywhere", "graveyard"),
            ),
            "ge",
            1,
        ),
    },
)
phrases(
    "past_verb",
    {
        "cast": "casts",
        "discard[ed]": "discards",
        "sacrifice[d]": "sacrifices",
        "create[d]": "creates",
        "play[ed]": "plays_land",
        "cycle[d]": "cycles",
    },
)


@rule("past_deed", "<:gained|lost> <how_many> life")
def _life(verb: str, comparison: Compound) -> Compound:
    return (("total_this_turn", ("gains_life" if verb == "gained" else "loses_life", ACTOR)), *comparison)


@rule("past_deed", "(drawn|drew) <how_many> card[s]")
def _drew(comparison: Compound) -> Compound:
    return (("times_this_turn", ("draws", ACTOR)), *comparison)


@rule("past_deed", "<past_verb> <some_of>")
def _did_to(verb: str, some: Compound) -> Compound | None:
    if verb == "plays_land" and not contains(some[2], "land"):
        return None
    return (("times_this_turn", (verb, ACTOR, some[2])), *some[:2])


@rule("past_deed", "activate[d] a loyalty ability [of <object_pattern>]")
def _activated_loyalty(permanents: Term | None) -> Compound:
    return (("times_this_turn", ("activates", ACTOR, "loyalty", unzoned(permanents or "anything"))), "ge", 1)


phrases("doer_has", {"you've": ("you", True), "you (haven't|didn't)": ("you", False)})


@rule("doer_has", "<one_player> [has|have]")
def _doer(player: Term) -> Compound:
    return (player, True)


@rule("fact", "<doer_has> <past_deed> this turn")
def _player_did(doer: Compound, deed: Compound) -> Term | None:
    player, affirmed = doer
    condition = of_player(player, substitute(_often(*deed), ACTOR, THE_PLAYER))
    return condition if affirmed else ("non", condition)


@rule("player_trait", "who <past_deed> this turn")
def _who_did(deed: Compound) -> Term:
    return substitute(_often(*deed), ACTOR, THE_PLAYER)


@rule("per", "[<:other>] <kind> you've <past_verb> this turn")
@rule("number_of", "[<:other>] <kinds> you've <past_verb> this turn")
def _number_done(other: str | None, kind: Term, verb: str) -> Term | None:
    if verb == "plays_land" or (other and zone_of(kind) != "stack"):
        return None
    return ("times_this_turn", (verb, "you", all_of(kind, "other" if other else None)))


@rule("number_of", "<heads> you <:created|sacrificed|discarded|cycled> this turn")
def _number_you_did(kind: Term, verb: str) -> Term:
    return ("times_this_turn", ("discards" if verb == "discarded" else f"{verb[:-1]}s", "you", kind))


phrases("per", {"card you've drawn this turn": ("times_this_turn", ("draws", "you"))})
phrases("number_of", {"cards you've drawn this turn": ("times_this_turn", ("draws", "you"))})
phrases(
    "quantity",
    {
        "the [amount of] life (you|you've) gained this turn": ("total_this_turn", ("gains_life", "you")),
        "the total (life lost by your opponents|amount of life your opponents [have] lost) this turn": (
            "total_this_turn",
            ("loses_life", "opponent"),
        ),
        "the [amount of] life (you|you've) lost this turn": ("total_this_turn", ("loses_life", "you")),
    },
)


@rule("quantity", "the [total] [amount of] <damage_sort> dealt to <player_pattern> this turn")
def _damage_this_turn(sort: Term, players: Term) -> Term:
    return ("total_this_turn", ("is_dealt_damage", players, sort))


@rule("fact", "<how_many> spells were cast last turn")
def _spells_last_turn(comparison: Compound) -> Term:
    return ("compares", ("total", "spells_last_turn", "player"), *comparison)


@rule("fact", "a player cast <how_many> spells last turn")
def _player_spells_last_turn(comparison: Compound) -> Term:
    return ("exists", all_of("player", ("where", "spells_last_turn", *comparison)))


# How a spell was cast (CR 400.7d).


def _cast_from(zone: str, owner: Term | None = None) -> Term:
    """CR 400.3: a card in a player's hand or graveyard is that player's own."""
    return all_of(("was_cast_with", ("from", zone)), owner and ("owned_by", owner))


phrases("cast_detail", {"kicked": "kicked", "cast": "cast", "bargained": "bargained"})
phrases("cast_origin", {"a graveyard": _cast_from("graveyard"), "exile": _cast_from("exile")})
phrases("cast_origin", {f"your {zone}": _cast_from(zone, "you") for zone in ("hand", "graveyard")})


def _was_cast(thing: Term, detail: Term) -> Term:
    return ("cast_with", detail) if thing == "self" else ("is", thing, ("was_cast_with", detail))


@rule("fact", "<object> <:was|wasn't> <cast_detail>")
def _cast_with(thing: Term, verb: str, detail: Term) -> Term:
    return _was_cast(thing, detail) if verb == "was" else ("non", _was_cast(thing, detail))


@rule("fact", "<object> <:was|wasn't> cast from <cast_origin>")
def _cast_out_of(thing: Term, verb: str, origin: Term) -> Term:
    how, *whose = unchain("and", origin)
    assert isinstance(how, tuple)
    condition = all_of(_was_cast(thing, how[1]), *(("is", thing, owner) for owner in whose))
    return condition if verb == "was" else ("non", condition)


@rule("fact", "<object> was cast from anywhere other than your hand")
def _cast_from_elsewhere(thing: Term) -> Term:
    return all_of(_was_cast(thing, "cast"), _cast_out_of(thing, "wasn't", _cast_from("hand", "you")))


@rule("fact", "<object> escaped")
def _escaped(thing: Term) -> Term:
    return _was_cast(thing, "escaped")


@rule("fact", "you [<:didn't>] cast <object> [from <cast_origin>]")
def _you_cast(negated: str | None, thing: Term, origin: Term | None) -> Term | None:
    if zone_of(thing):
        return None
    condition = _cast_out_of(thing, "was", origin) if origin else _was_cast(thing, "cast")
    condition = all_of(condition, ("is", thing, ("cast_by", "you")))
    return ("non", condition) if negated else condition


phrases("adjective", {"kicked": ("was_cast_with", "kicked")})


@rule("doing", "cast[s] <object_pattern> from <cast_origin>", weight=0)
def _casts_from(spells: Term, origin: Term) -> Term:
    return ("casts", ACTOR, all_of(spells, origin))


@rule("doing", "cast[s] <object_pattern> from anywhere other than <:your|their> hand")
def _casts_from_elsewhere(spells: Term, whose: str) -> Term:
    owner = "you" if whose == "your" else ("controller_of", ("ref", "candidate"))
    from_hand = _cast_from("hand", owner)
    if whose == "their":
        from_hand = ("such_that", ("is", ("ref", "candidate"), from_hand))
    return ("casts", ACTOR, all_of(spells, ("non", from_hand)))
