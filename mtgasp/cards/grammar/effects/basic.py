"""Instructions about damage, life, cards, counters and tokens."""

from __future__ import annotations

from mtgasp.cards.grammar.abilities.costs import ENERGY
from mtgasp.cards.grammar.effects.discourse import SAME
from mtgasp.cards.grammar.effects.simultaneous import together
from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    PRONOUN,
    SUBJECT,
    Compound,
    Terms,
    all_of,
    contains,
    times,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, chain, functor, unchain

# Where each instruction that "for each" can multiply keeps its amount.
_AMOUNT_AT = {
    "draw": 2, "gain_life": 2, "lose_life": 2, "mill": 2, "discard_cards": 2, "create": 2, "put_counters": 2,
    "deal_damage": 2, "remove_counters": 2, "investigate": 2,
}  # fmt: skip


@rule("action", "<action> for each <per>")
@rule("deed", "<deed> for each <per>")
def multiplied(effect: Compound, amount: Term) -> Term | None:
    index = _AMOUNT_AT.get(effect[0])
    if index is None or not isinstance(effect[index], int):
        return None
    return (*effect[:index], times(effect[index], amount), *effect[index + 1 :])


@rule("effect", "for each <per>, <plain_action>", weight=3)
def _so_many_times(amount: Term, clause: Compound) -> Term | None:
    effect = None if contains(clause, PRONOUN) else multiplied(clause[2], amount)
    return effect and (*clause[:2], effect)


# Damage (CR 120). A `blow` is (amount, recipients).


@rule("blow", "<count> damage to <recipients>", "damage equal to <amount> to <recipients>")
def _blow(amount: Term, recipients: Term) -> Compound:
    return (amount, recipients)


@rule("blow", "damage to <recipients> equal to <amount>")
def _blow_equal_to(recipients: Term, amount: Term) -> Compound:
    return (amount, recipients)


@rule("deed", "deal[s] <blow,and>")
def _deal_damage(blows: tuple[Compound, ...]) -> Term:
    return together(("deal_damage", SUBJECT, amount, recipients) for amount, recipients in blows)


@rule("deed", "deal[s] <count> damage", weight=3)
def _deal_damage_instead(amount: Term) -> Term:
    return ("deal_damage", SUBJECT, amount, SAME)


@rule("deed", "fight[s] <object>")
def _fight(rival: Term) -> Term:
    return ("fight", SUBJECT, rival)


# Life (CR 119) and cards.


@rule("action", "<:gain|gains|lose|loses> (<count> life|life equal to <amount>)")
def _life(verb: str, number: Term | None, amount: Term | None) -> Term:
    return (f"{verb[:4]}_life", ACTOR, amount if number is None else number)


@rule("action", "lose[s] half (your|their) life <rounding>")
def _lose_half(rounding: Term) -> Term:
    return ("lose_life", ACTOR, ("halved", ("total", "life", ACTOR), rounding))


@rule("cards", "<count> [additional|more] card[s]", "[a number of] cards equal to <amount>")
def _cards(amount: Term) -> Term:
    return amount


@rule("cards", "<count> cards plus <number>")
def _cards_plus(amount: Term, more: int) -> Term:
    return ("sum", amount, more)


@rule("cards", "half <count> cards <rounding>")
def _half_cards(amount: Term, rounding: Term) -> Term:
    return ("halved", amount, rounding)


@rule("cards", "half (your|their) library <rounding>")
def _half_library(rounding: Term) -> Term:
    return ("halved", ("cards_in", "library", ACTOR), rounding)


phrases("cards", {"another card": 1})


@rule("action", "<:draw|draws|mill|mills> <cards>")
def _draw_or_mill(verb: str, amount: Term) -> Term:
    return (verb[:4], ACTOR, amount)


@rule("action", "discard[s] <cards> [<:at random>]")
def _discard_cards(amount: Term, at_random: str | None) -> Term:
    return ("discard_cards", ACTOR, amount, "random" if at_random else "chosen")


@rule("action", "discard[s] (your|their) hand", "discard[s] all the cards in (your|their) hand")
def _discard_hand() -> Term:
    return ("discard_cards", ACTOR, ("cards_in", "hand", ACTOR), "chosen")


phrases("action", {"win[s] the game": ("win", ACTOR), "lose[s] the game": ("lose", ACTOR)})

# Counters (CR 122). `counters` is (kind, amount).


@rule("some_counters", "<count> [additional] <counter_kind> counter[s]")
def _counters(amount: Term, kind: Term) -> Compound:
    return (kind, amount)


@rule("some_counters", "a number of <counter_kind> counters equal to <amount>")
def _counters_equal_to(kind: Term, amount: Term) -> Compound:
    return (kind, amount)


@rule("some_counters", "another <counter_kind> counter")
def _another_counter(kind: Term) -> Compound:
    return (kind, 1)


@rule("placing", "<some_counters,and> on <picked>")
def _placing(counters: tuple[Compound, ...], objects: Term) -> Term | None:
    if len(counters) > 1 and contains(objects, "?pick"):
        return None
    return together(("put_counters", kind, amount, objects) for kind, amount in counters)


@rule("action", "put[s] <placing,and>")
def _put_counters(placings: Terms) -> Term:
    return together(placings)


@rule("action", "put[s] a number of <counter_kind> counters on <picked> equal to <amount>")
def _put_counters_equal_to(kind: Term, objects: Term, amount: Term) -> Term:
    return ("put_counters", kind, amount, objects)


@rule("action", "remove[s] <some_counters> from <picked>")
def _remove_counters(counters: Compound, objects: Term) -> Term:
    return ("remove_counters", *counters, objects)


@rule("action", "remove[s] all <counter_kind> counters from <objects>")
def _remove_all_counters(kind: Term, objects: Term) -> Term:
    return ("remove_counters", kind, "all", objects)


@rule("action", "remove[s] all counters from <objects>")
def _remove_every_counter(objects: Term) -> Term:
    return ("remove_counters", "any", "all", objects)


@rule("action", "put[s] <its> counters on <picked>")
def _put_its_counters(former: Term, objects: Term) -> Term:
    """CR 122.8."""
    return ("put_same_counters", former, objects)


@rule("action", "put[s] <@> those counters on <picked>")
def _put_those_counters(at: int, objects: Term) -> Term:
    return _put_its_counters((PRONOUN, at, "its", "anything"), objects)


phrases("counters_to_move", {"a": 1, "all": "all", "any number of": "some"})


@rule("action", "move[s] <counters_to_move> [<counter_kind>] counter[s] from <object> onto <object>")
def _move_counters(many: Term, kind: Term | None, giver: Term, taker: Term) -> Term | None:
    return ("move_counters", kind or "any", many, giver, taker)


@rule("action", "remove[s] up to <number> counters from <object>")
def _remove_some_counters(most: int, holder: Term) -> Term:
    return ("remove_some_counters", most, holder)


@rule("action", "double the number of each kind of counter (on <objects>|you have)")
def _double_counters(objects: Term | None) -> Term:
    return ("double_counters", "any", objects or "you")


@rule("action", "get[s] <some_counters>")
def _get_counters(counters: Compound) -> Term:
    return ("put_counters", *counters, ACTOR)


@rule("action", "get[s] <energy>")
def _get_energy(amount: Term) -> Term:
    return ("put_counters", ENERGY, amount, ACTOR)


# Tokens (CR 111). A `batch` is (amount, spec, entry).

phrases(
    "arrival", {"tapped": "tapped", "tapped and attacking": all_of("tapped", "attacking"), "attacking": "attacking"}
)


@rule("token_spec", "<token>", weight=0)
def _described(spec: Term) -> Term:
    return spec


@rule("batch", "<count> [<arrival>] <token_spec> [(that's|that are) <arrival>]")
def _batch(amount: Term, before: Term | None, spec: Term, after: Term | None) -> Compound:
    return (amount, spec, all_of(before, after, empty="plain"))


@rule("batch", "a number of [<arrival>] <token_spec> equal to <amount>")
def _batch_equal_to(entry: Term | None, spec: Term, amount: Term) -> Compound:
    return (amount, spec, entry or "plain")


@rule("batch", "<name>, <batch>")
def _named_batch(name: Term, batch: Compound) -> Compound | None:
    amount, spec, entry = batch
    if spec[0] != "described":
        return None
    traits = (trait for trait in unchain("and", spec[1]) if functor(trait) != "name")
    return (amount, ("described", chain("and", (("name", name), *traits))), entry)


@rule("batch", "(a|an) <token_spec> attached to <object>")
def _attached_batch(spec: Term, holder: Term) -> Compound:
    return (1, spec, ("attached_to", holder))


@rule("action", "create[s] [your choice of] <batch,or>")
def _create_one_of(batches: tuple[Compound, ...]) -> Term | None:
    if len(batches) == 1:
        return None
    choice: Term = ("create", ACTOR, *batches[-1])
    for batch in reversed(batches[:-1]):
        choice = ("either", ACTOR, ("create", ACTOR, *batch), choice)
    return choice


@rule("action", "create[s] <batch,and>")
def _create(batches: tuple[Compound, ...]) -> Term:
    return together(("create", ACTOR, *batch) for batch in batches)
