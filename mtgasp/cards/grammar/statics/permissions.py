"""What players may and can't cast, play, target and activate (CR 601.3, 305.2, 606.3)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BATTLEFIELD,
    CARD,
    PICK,
    SUBJECT,
    Terms,
    all_of,
    any_of,
    contains,
    find,
    unzoned,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import Position, include, phrases, rule
from mtgasp.cards.subtypes import BASIC_LAND_TYPES
from mtgasp.core.terms import Term, chain, functor, unchain

_LAND: Term = ("type", "land")

include("ruled_players", "players")
phrases("ruled_players", {"players|any player": "player", "your opponents|opponents": "opponent"})


def as_cards(spells: Term) -> Term:
    """Return the selector of the cards that would be such spells."""
    if functor(spells) == "or":
        return any_of(*map(as_cards, unchain("or", spells)))
    return all_of(*(part for part in unchain("and", unzoned(spells)) if part != "spell"), ("non", _LAND))


@rule("spell_kinds", "<kinds>")
def _spell_kind(kind: Term) -> Term | None:
    return _spell_kinds((kind,))


@rule("spell_kinds", "<kinds,and>", weight=2)
def _spell_kinds(kinds: Terms) -> Term | None:
    return any_of(*kinds) if all(contains(kind, "spell") or zone_of(kind) == "stack" for kind in kinds) else None


# Timing.


@rule(
    "rule",
    "<ruled_players> may cast (<spell_kinds>|~) (as though (they|it) had flash|any time you could cast an instant)",
)
def _as_though_flash(players: Term, spells: Term | None) -> Term:
    return ("as_though_flash", players, spells or "self")


@rule("effect", "you may cast <spell_kinds> this turn as though they had flash")
def _flash_this_turn(spells: Term) -> Term:
    return ("establish", ("rule", ("as_though_flash", "you", spells)), "end_of_turn")


@rule("rule", "<ruled_players> can cast spells only any time they could cast a sorcery")
def _only_sorcery_timing(players: Term) -> Term:
    return ("only_sorcery_timing", players)


@rule("cast_limit", "only (if <condition>|during <period>)")
def _cast_limit(condition: Term | None, period: Term | None) -> Term | None:
    return condition or period


_BEFORE_BLOCKS = any_of(("during", "begin_combat"), ("during", "declare_attackers"))
phrases(
    "cast_limit",
    {
        "only during combat before blockers are declared": _BEFORE_BLOCKS,
        "only during combat after blockers are declared": all_of(("during", "combat"), ("non", _BEFORE_BLOCKS)),
        "only if you've been attacked this step": all_of(
            ("during", "declare_attackers"), ("exists", all_of(BATTLEFIELD, ("attacking", "you")))
        ),
    },
)


@rule("rule", "cast ~ <cast_limit,and>")
def _cast_only(conditions: Terms) -> Term:
    return ("cast_only_if", "self", all_of(*conditions))


# Bans.


@rule("rule", "<ruled_players> can't cast <spell_kinds> [from <banned_origin,or>]")
def _cant_cast(players: Term, spells: Term, origins: Terms | None) -> Term:
    return ("cant_cast", players, all_of(spells, any_of(*origins) if origins else None))


phrases(
    "banned_origin",
    {
        "graveyards|a graveyard": ("was_cast_with", ("from", "graveyard")),
        "libraries|a library": ("was_cast_with", ("from", "library")),
        "exile": ("was_cast_with", ("from", "exile")),
        "anywhere other than (their hands|their hand|your hand)": ("non", ("was_cast_with", ("from", "hand"))),
    },
)


@rule("rule", "<spell_kinds> can't be cast")
def _cant_be_cast(spells: Term) -> Term:
    return ("cant_cast", "player", spells)


_NOT_ACTIVE: Term = ("and", "player", ("non", "active_player"))
phrases("off_turn_ban", {"activate abilities": ("cant_activate", _NOT_ACTIVE, "anything", "any")})


@rule("off_turn_ban", "cast <spell_kinds>")
def _no_casting_off_turn(spells: Term) -> Term:
    return ("cant_cast", _NOT_ACTIVE, spells)


@rule("rule", "players can <off_turn_ban,and> only during their own turns")
def _only_on_own_turns(bans: tuple[Term, ...]) -> Term:
    return chain("and", bans)


@rule("rule", "<ruled_players> (can't cast more than|can cast no more than) <number> (<kind>|<spell_kinds>) each turn")
def _spell_limit(players: Term, most: int, kind: Term | None, kinds: Term | None) -> Term:
    return ("spell_limit", players, most, all_of(kind, kinds))


@rule("rule", "you can't cast ~ unless <condition>")
def _cast_unless(condition: Term) -> Term:
    return ("cast_only_if", "self", condition)


@rule("rule", "<ruled_players> can't play lands")
def _cant_play_lands(players: Term) -> Term:
    return ("cant_play_lands", players)


phrases("predicate", {"can't be countered": ("rule", ("cant_be_countered", SUBJECT))})
phrases("targeting_sort", {"spells": "spell", "abilities": "ability", "spells or abilities": "any"})
phrases("targeting_side", {"your opponents control": ("answers_to", "opponent")})


@rule("predicate", "can't be the target[s] of <targeting_sort> [<targeting_side>]")
def _cant_be_targeted(sort: Term, side: Term | None) -> Term:
    return ("rule", ("cant_be_targeted", SUBJECT, side or "anything", sort))


# Lands.


@rule("extra_lands", "[up to] <count> additional land[s]")
def _extra_lands(number: Term) -> Term | None:
    return number if isinstance(number, int) else None


phrases("extra_lands", {"any number of lands": "all"})


@rule("rule", "<ruled_players> may play <extra_lands> (on|during) each of (your|their) turns")
def _more_lands(players: Term, number: Term) -> Term:
    return ("extra_lands", players, number)


@rule("effect", "you may play <extra_lands> this turn")
def _more_lands_this_turn(number: Term) -> Term:
    return ("establish", ("rule", ("extra_lands", "you", number)), "end_of_turn")


# Other zones. A permission with a duration is a rule; without one, the card is cast there and then (CR 608.2g).

phrases("for_free", {"without paying (its|their) mana cost[s]": "free"})
phrases("source_zone", {"your graveyard": all_of(("in", "graveyard"), ("owned_by", "you"))})
phrases("source_zone", {"the top of your library": all_of(("in", "library"), ("owned_by", "you"), "first_in_library")})


@rule("playable", "play (lands|<kinds>)")
def _play_lands(kinds: Term | None) -> Term | None:
    is_land = (
        kinds is None
        or contains(kinds, "land")
        or any(each[1].value in BASIC_LAND_TYPES for each in find(kinds, "subtype"))
    )
    return None if not is_land else unzoned(kinds or _LAND)


phrases("playable", {"play cards": CARD})


@rule("playable", "cast <spell_kinds>")
def _cast_spells(spells: Term) -> Term:
    return as_cards(spells)


@rule("rule", "you may <playable,and> from <source_zone>")
def _may_play_from(cards: Terms, zone: Term) -> Term:
    return ("may_play", "you", all_of(zone, any_of(*cards)))


@rule("rule", "you may cast ~ from <:your graveyard|exile>")
def _may_cast_self(zone: str) -> Term:
    return ("may_cast", "you", all_of("self", ("in", zone.removeprefix("your "))), "normal")


@rule("lent", "<player> may <:play|cast> <objects> [<for_free>]")
def _lent(player: Term, verb: str, cards: Term, free: Term | None) -> Term | None:
    if zone_of(cards) in ("battlefield", "stack"):
        return None
    if verb == "play":
        return ("rule", ("may_play", player, cards, "free") if free else ("may_play", player, cards))
    return ("rule", ("may_cast", player, cards, free or "normal"))


# CR 400.7: a card that leaves exile is a new object, to which the permission does not apply.
phrases("while_exiled", {"for as long as (it|that card|they|those cards) remain[s] exiled": "forever"})


@rule("effect", "<lent> (<duration>|<while_exiled>)")
def _lent_for(permission: Term, duration: Term | None, while_exiled: Term | None) -> Term:
    return ("establish", permission, while_exiled or duration or "forever")


@rule("sentence", "(<duration>|<while_exiled>), <lent>")
def _for_lent(duration: Term | None, while_exiled: Term | None, permission: Term) -> Term:
    return _lent_for(permission, duration, while_exiled)


@rule("effect", "you may <:play|cast> <objects> this turn <for_free>")
def _lent_free_this_turn(verb: str, cards: Term, free: Term) -> Term | None:
    permission = _lent("you", verb, cards, free)
    return permission and ("establish", permission, "end_of_turn")


@rule("action", "cast[s] <object> [<for_free>]")
def _cast_now(card: Term, free: Term | None) -> Term | None:
    return None if zone_of(card) in ("battlefield", "stack") else ("cast", ACTOR, card, free or "normal")


@rule("action", "cast[s] <@> (a|an) <kind> from your hand <for_free>")
def _cast_from_hand(at: Position, kind: Term, free: Term) -> Term:
    cards = all_of(("in", "hand"), ("owned_by", "you"), as_cards(kind))
    return ("cast", ACTOR, (PICK, at, 1, 1, cards), free)


@rule("action", "cast[s] <@> (a|an) <kind> from (<zone>|among cards exiled with it) [<qualifier>] [<for_free>]")
def _cast_from_elsewhere(
    at: Position, kind: Term, zone: Term | None, qualifier: Term | None, free: Term | None
) -> Term | None:
    if zone_of(kind) != "stack" or (zone is not None and zone_of(zone) not in ("graveyard", "exile")):
        return None
    if zone is not None and contains(zone, "opponent"):
        return None  # "each opponent's graveyard" would be one spell from each
    cards = all_of(zone or all_of(("in", "exile"), "exiled_with_source"), as_cards(kind), qualifier)
    return ("cast", ACTOR, (PICK, at, 1, 1, cards), free or "normal")


# Activations (CR 602).


@rule("action", "copy that ability [<retargeting>]")
def _copy_activation(targets: Term | None) -> Term:
    return ("copy_spell", ("ref", "activation"), targets or "same_targets", "none")
