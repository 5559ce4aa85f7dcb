"""Sentences that act on what an earlier one did: for each thing, when it is done, or unless someone pays."""

from __future__ import annotations

from mtgasp.cards.grammar.effects.basic import multiplied
from mtgasp.cards.grammar.effects.discourse import PAY
from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BY,
    CARD,
    CLAUSE,
    EACH,
    OPEN,
    OTHER,
    PICK,
    POSTFIX,
    PRONOUN,
    SCOPE,
    SUBJECT,
    TARGET,
    Compound,
    all_of,
    contains,
    find,
    is_single,
    rewrite,
    seq,
    substitute,
    times,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.core.terms import Term, functor, unchain

# Once for each.


def _scaled(effect: Term, amount: Term) -> Term | None:
    if not isinstance(effect, tuple):
        return None
    if effect[0] in (CLAUSE, BY):
        inner = _scaled(effect[2], amount)
        return inner and (*effect[:2], inner)
    if effect[0] == "seq":
        steps = [_scaled(step, amount) for step in unchain("seq", effect)]
        return None if None in steps else seq(*steps)
    match effect:
        case ("establish", ("continuous", things, ("modify_pt", int(power), int(toughness))), duration):
            bonus = ("modify_pt", times(power, amount), times(toughness, amount))
            return ("establish", ("continuous", things, bonus), duration)
    return None if effect[0] == "deal_damage" or contains(effect, PICK) else multiplied(effect, amount)


@rule("sentence", "for each <per>, <clauses>", weight=8)
def _so_many_times(amount: Term, effect: Term) -> Term | None:
    """What speaks of none of the things in particular is done once, with its amounts multiplied."""
    return None if contains(effect, PRONOUN, TARGET) else _scaled(effect, amount)


@rule("sentence", "for each of <objects>, <@> <sentence>")
def _for_each_of(things: Term, at: int, effect: Term) -> Term | None:
    is_about_each = contains(effect, PRONOUN) and not contains(effect, TARGET, "search", "reveal_until")
    return (EACH, at, things, effect) if functor(things) == PRONOUN and is_about_each else None


@rule("per", "of <@> those <heads>")
def _number_of_those(at: int, kind: Term) -> Term:
    return ("count", (PRONOUN, at, "those", kind))


# Reflexive triggers (CR 603.12).


@rule("next_sentence", "when you do, if <condition>, <sentence>")
def _when_done_if(condition: Term, effect: Term) -> Compound | None:
    """CR 603.4: the condition is tested as it triggers, and again as it resolves."""
    return None if contains(condition, TARGET, "cast_with") else ("when_done", ("if", condition, effect, "nothing"))


phrases("doing_to_one", {"you discard": "discarded", "you exile": "exiled"})


@rule("effects", "<effects>. when <doing_to_one> (a|an) <kind> this way, <@> <sentence>")
def _when_one_is_done(first: Term, participle: str, kind: Term, at: Position, effect: Term) -> Term | None:
    """Only after an instruction about one card, since it would trigger for each of several."""
    steps = find(first, "discard_cards" if participle == "discarded" else "exile_top")
    if len(steps) != 1 or steps[0][1:3] != (ACTOR, 1) or zone_of(kind) or contains(first, "move", "discard", "if"):
        return None
    card = (PRONOUN, at - 1, f"{participle} cards", "anything")

    def its(part: Term) -> Term | None:
        match part:
            case (name, _, word, described) if name == PRONOUN:
                is_the_card = word in ("paid", "exiled cards") or (word, described) == ("that", CARD)
                return card if is_the_card else None
            case ("total", "mana_value", (name, _, "its", _)) if name == PRONOUN:
                return ("total", "mana_value", card)
        return None

    triggered = ("reflexive", (SCOPE, rewrite(effect, its)))
    return seq(first, (CLAUSE, at, ("if", ("exists", all_of(card, kind)), triggered, "nothing")))


# Other players.

phrases("any_payer", {"any player": "player", "(any|an) opponent": "opponent"})


@rule("clause", "<clause> unless <any_payer> pays (<mana_cost>|<number> life)", weight=2)
def _unless_any_pays(effect: Term, players: Term, mana: Term | None, life: int | None) -> Term:
    """CR 101.4, 118.12a."""
    return (POSTFIX, ("if_paid", players, ("mana", mana) if mana else ("pay_life", life), "nothing", effect))


@rule("sentence", "unless (<any_payer>|<player>) <cost>, <clauses>")
def _unless_paid_first(anyone: Term | None, player: Term | None, cost: Term, effect: Term) -> Term | None:
    if contains(cost, "tap_self", "untap_self") or not (anyone or is_single(player or "you")):
        return None
    return ("if_paid", anyone or player, cost, "nothing", effect)


@rule("clause", "<clause> unless <player> pays <mana_cost> plus an additional <mana_cost> for each <per>", weight=2)
def _unless_paid_and_more(effect: Term, player: Term, base: Compound, more: Compound, amount: Term) -> Term | None:
    if base[0] != "generic" or more[0] != "generic" or contains(effect, "x") or not is_single(player):
        return None
    paid = ("if_paid", player, ("mana", ("symbol", "x", 1)), "nothing", effect)
    return (POSTFIX, ("let", "x", ("sum", base[1], times(more[1], amount)), paid))


@rule("action", "pay life equal to <amount>", weight=2)
def _pay_so_much_life(amount: Term) -> Term:
    return (PAY, ("pay_life", amount))


@rule("effect", "an opponent <their_actions>", weight=2)
def _an_opponent_does(actions: Term) -> Term | None:
    """CR 608.2d: the effect's controller says which opponent."""
    if contains(actions, TARGET, "has_chosen", "choose_value"):
        return None
    return seq(("choose_value", "you", "opponent"), (BY, "chosen_player", actions))


phrases("players", {"each player who searched their library this way": ("ref", "searchers")})


@rule("effect", "<players> faces a villainous choice — <sentence>, or <sentence>")
def _villainous_choice(players: Term, first: Term, second: Term) -> Term | None:
    """CR 701.55a."""
    if contains(seq(first, second), TARGET):
        return None
    return (
        BY,
        players,
        (CLAUSE, find(first, CLAUSE)[0][1], ("dilemma", ACTOR, (BY, "you", first), (BY, "you", second))),
    )


# Several things that share a subject or a duration.


@rule("effect", "<objects> [each] deal <@> damage equal to their <measure> to <recipients>")
def _each_deals_its_own(sources: Term, at: int, measure: Term, recipients: Term) -> Term | None:
    if not is_single(recipients) or is_single(sources):
        return None
    return (EACH, at, sources, ("deal_damage", SUBJECT, ("total", measure, SUBJECT), recipients))


@rule("effect", "<@> <objects> <@> <deed>", weight=8)
def _each_does_to_one(start: int, objects: Term, at: int, deed: Compound) -> Term | None:
    """What each of several things damages or copies is not each of them: it is a target, or was spoken of before."""
    index = {"deal_damage": 3, "become_copy": 2}.get(deed[0])
    if index is None or is_single(objects) or not is_single(other := deed[index]) or not isinstance(other, tuple):
        return None
    if other[0] == PRONOUN and other[2] == "that":
        other = (PRONOUN, start, *other[2:])
    elif other[0] != TARGET or contains(("and", objects, other), OTHER):
        return None
    deed = (*deed[:index], other, *deed[index + 1 :])
    return (EACH, at, objects, deed) if deed[0] == "deal_damage" else substitute(deed, SUBJECT, objects)


@rule("deed", "<predicate> and <deed>", weight=6)
def _with_a_choice(predicate: Term, deed: Term) -> Term | None:
    """A duration after "your choice of" is that of both parts."""
    durations = {part[2] for part in find(deed, "establish")}
    if not contains(deed, "either", "choose_value") or len(durations) != 1 or OPEN in durations:
        return None
    return seq(("establish", predicate, durations.pop()), deed)


@rule("effect", "<static> and <static> <duration>", weight=10)
def _both_for_a_while(first: Term, second: Term, duration: Term) -> Term | None:
    if functor(first) != "continuous" or functor(second) != "continuous":
        return None
    return seq(("establish", first, duration), ("establish", second, duration))


@rule("sentence", "at this turn's next end of combat, <sentence>")
def _as_this_combat_ends(effect: Term) -> Term:
    return ("delayed", ("beginning_of", "end_combat", "player"), ("once", "end_of_turn"), (SCOPE, effect))
