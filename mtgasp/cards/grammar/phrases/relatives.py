"""Things described by comparison with another, or by the part that they had in what just happened."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BATTLEFIELD,
    OR_ELSE,
    PRONOUN,
    SUBJECT,
    TARGET,
    Compound,
    Terms,
    all_of,
    any_of,
    substitute,
    unzoned,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.conditions import THE_PLAYER
from mtgasp.core.terms import Term, functor

# Compared with another object.

phrases("beside", {"lesser": "lt", "equal or lesser": "le", "greater": "gt"})


@rule("qualifier", "with <@> <beside> <measure> [than <object>]", weight=2)
def _beside(at: int, operator: str, measure: Term, other: Term | None) -> Term:
    return ("where", measure, operator, ("total", measure, other or (PRONOUN, at, "compared", "anything")))


@rule("feature", "the same mana value as <object>")
def _same_mana_value(other: Term) -> Term:
    return ("where", "mana_value", "eq", ("total", "mana_value", other))


@rule("qualifier", "with <@> that spell's mana value")
def _that_mana_value(at: int) -> Term:
    return _same_mana_value((PRONOUN, at, "that", all_of(("in", "stack"), "spell")))


@rule("objects", "<object> and (each other <kind>|all other <kinds>) with the same name as (it|that <head>)", weight=0)
def _with_namesakes(first: Term, kind: Term | None, kinds: Term | None, _: Term | None) -> Term | None:
    others = all_of(kind, kinds)
    is_named = first == "self" or (functor(first) == TARGET and zone_of(first) == "battlefield")
    return any_of(first, all_of(others, ("shares", "name", first))) if is_named and zone_of(others) else None


@rule("qualifier", "that (has|have) <feature,or>", weight=3)
def _that_has(features: Terms) -> Term:
    return any_of(*features)


@rule("qualifier", "that (doesn't|don't) have <feature,or>", weight=3)
def _that_lacks(features: Terms) -> Term:
    return ("non", any_of(*features))


@rule("head", "spell or <head>", weight=3)
def _spell_or(permanents: Term) -> Term | None:
    is_narrower = zone_of(permanents) == "battlefield" and permanents != BATTLEFIELD
    return any_of(all_of(("in", "stack"), "spell"), permanents) if is_narrower else None


@rule("qualifier", "from (a|an) <kind> source", "from (a|an) <adjective> source")
def _from_a_source(kind: Term) -> Term:
    """CR 113.7."""
    return ("from_source", unzoned(kind))


# The parties to an event.


@rule("object", "<@> the other <head>")
def _the_other(at: int, kind: Term) -> Term:
    return (PRONOUN, at, "counterpart", kind)


@rule("objects", "<@> both <heads>")
def _both(at: int, kind: Term) -> Term:
    return any_of((PRONOUN, at, "it", "anything"), _the_other(at, kind))


@rule("befell", "blocked or was blocked [by <object_pattern>]")
def _met_in_combat(others: Term | None) -> Term:
    return ("or", *((event, SUBJECT, others or "anything") for event in ("blocks", "becomes_blocked")))


phrases("object", {"the amassed Army|the Army you amassed": ("ref", "amassed")})
phrases("object", {"the blighted creature": ("ref", "blighted")})


@rule("fact", "you controlled <object>")
def _controlled(thing: Term) -> Term | None:
    """CR 608.2h."""
    return ("is", thing, ("controlled_by", "you")) if functor(thing) == PRONOUN else None


# What an earlier instruction dealt with.

phrases("participle", {"revealed": "revealed"})


@rule("object", "<@> the <:milled|revealed> card")
def _the_card_done(at: int, participle: str) -> Term:
    return (PRONOUN, at, f"{participle} cards", "anything")


@rule("quantity", "the <measure> of the <@> <head> <participle> this way", weight=2)
def _measure_of_the_done(measure: Term, at: int, kind: Term, participle: str) -> Term:
    """CR 608.2h: a card that has gone to a hidden zone is measured as it last was."""
    done = (PRONOUN, at, f"{participle} {'permanents' if zone_of(kind) else 'cards'}", "anything")
    hidden = (PRONOUN, at, f"{participle} out of sight", "anything")
    return (OR_ELSE, ("total", measure, hidden), ("total", measure, done))


@rule("done_this_way", "<@> (<kind>|<kinds>) put into (your|their|a) graveyard this way", weight=3)
def _milled_there(at: int, kind: Term | None, kinds: Term | None) -> Term | None:
    cards = all_of(kind, kinds)
    return None if zone_of(cards) else all_of((PRONOUN, at, "milled cards", "anything"), ("in", "graveyard"), cards)


@rule("number_of", "<@> [<counter_kind>] counters removed this way")
def _counters_removed(at: int, _: Term | None) -> Term:
    return (PRONOUN, at, "number removed", "anything")


@rule("qualifier", "with <@> that name")
def _that_name(at: int) -> Term:
    return (PRONOUN, at, "name chosen", "anything")


phrases("feature", {"the chosen name": ("has_chosen", "name")})


@rule("value_kind", "<lasting_value>", weight=2)
def _a_name(kind: Term) -> Term | None:
    return kind if functor(kind) in ("name", "name_of") else None


@rule("lasting_value", "a <card_type> card name")
def _name_of_a_type(card_type: Term) -> Term:
    return ("name_of", ("type", card_type))


# Damage that it dealt (CR 120.4a, 120.10).


@rule("qualifier", "<@> dealt damage this way", weight=3)
def _damaged(at: int) -> Term:
    return (PRONOUN, at, "damaged", "anything")


@rule("quantity", "<@> the damage dealt this way")
def _damage_dealt(at: int) -> Term:
    return (PRONOUN, at, "damage dealt", "anything")


@rule("excess", "<@> excess damage [was] dealt [to (a permanent|<object>)] this way")
def _excess(at: int, recipient: Term | None) -> Term:
    excess = (PRONOUN, at, "excess dealt", "anything")
    if recipient is None:
        return excess
    return ("provided", ("exists", all_of(recipient, (PRONOUN, at, "damaged", "anything"))), excess, 0)


@rule("quantity", "the [amount of] <excess>")
def _amount_of_excess(amount: Term) -> Term:
    return amount


@rule("fact", "<excess>")
def _any_excess(amount: Term) -> Term:
    return ("compares", amount, "gt", 0)


@rule("fact", "<@> a player is dealt damage this way")
def _player_damaged(at: int) -> Term:
    return ("exists", (PRONOUN, at, "players damaged", "anything"))


# Players, by what they have.


@rule("player_trait", "(with|who has|who have) <how_many> <counter_kind> counters")
def _who_has_counters(comparison: Compound, kind: Term) -> Term:
    return ("compares", ("total", ("counters", kind), THE_PLAYER), *comparison)


@rule("player_trait", "who <lead> than you [do]")
def _who_leads(lead: Compound) -> Term:
    operator, amount = lead
    return ("compares", substitute(amount, ACTOR, THE_PLAYER), operator, substitute(amount, ACTOR, "you"))


@rule("player_trait", "who controls the <:most|fewest> <kinds>")
def _who_controls_most(word: str, kind: Term) -> Term | None:
    extreme = ("greatest" if word == "most" else "least", ("controls", kind), "player")
    own = ("count", all_of(kind, ("controlled_by", THE_PLAYER)))
    return ("compares", own, "eq", extreme) if zone_of(kind) == "battlefield" else None


@rule("player", "<@> target <players_who>")
def _target_who(at: int, players: Term) -> Term:
    return (TARGET, at, 1, 1, players)


# Amounts.


@rule("count", "x <:plus|minus> <number>", weight=2)
def _x_and_more(word: str, number: int) -> Term:
    return ("sum" if word == "plus" else "difference", "x", number)


@rule("number_of", "differently named <kinds>")
def _different_names(kind: Term) -> Term | None:
    """CR 201.2b."""
    return ("distinct_names", kind) if zone_of(kind) else None


@rule("per", "<color> mana symbol in the mana costs of permanents you control")
@rule("number_of", "<color> mana symbols in the mana costs of permanents you control")
def _symbols(color: Term) -> Term:
    """Chroma counts the symbols themselves, so what changes devotion (CR 700.5a) leaves it alone."""
    return ("total", ("symbols", color), ("and", ("in", "battlefield"), ("controlled_by", "you")))


phrases("number_of", {"times ~ was kicked": ("total", "times_paid", "self")})
phrases("cards", {"half the cards in their hand, rounded down": ("halved", ("cards_in", "hand", ACTOR), "down")})


@rule("per", "<kind> in each graveyard")
def _in_each_graveyard(kind: Term) -> Term | None:
    return None if zone_of(kind) else ("count", all_of(("in", "graveyard"), kind))


@rule("per", "<kind> put into your graveyard from the battlefield this turn")
def _died_this_turn(kind: Term) -> Term | None:
    is_permanent = zone_of(kind) == "battlefield"
    return ("times_this_turn", ("dies", all_of(kind, ("owned_by", "you")))) if is_permanent else None


@rule("their_past", "<@> (they've|that player has)")
def _they_have(at: int) -> Term:
    return (PRONOUN, at, "they", "player")


@rule("per", "<kind> <their_past> cast this turn")
@rule("number_of", "<kinds> <their_past> cast this turn")
def _cast_by_them(spells: Term, player: Term) -> Term | None:
    return ("times_this_turn", ("casts", player, spells)) if zone_of(spells) == "stack" else None


@rule("number_of", "cards <their_past> drawn this turn")
def _drawn_by_them(player: Term) -> Term:
    return ("times_this_turn", ("draws", player))


_BESET = ("exists", all_of(BATTLEFIELD, ("attacking", THE_PLAYER)))
phrases("player_trait", {"being attacked": _BESET})


@rule("per", "1 life your opponents have lost this turn")
def _life_they_lost() -> Term:
    return ("total_this_turn", ("loses_life", "opponent"))


@rule("per", "<kind> you had enter the battlefield under your control this turn")
@rule("number_of", "<kinds> you had enter the battlefield under your control this turn")
def _entered(kind: Term) -> Term:
    return ("times_this_turn", ("enters", all_of(kind, ("controlled_by", "you"))))
