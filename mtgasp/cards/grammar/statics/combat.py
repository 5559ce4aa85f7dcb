"""Restrictions and requirements on attacking and blocking (CR 508.1, 509.1), and who assigns what damage (CR 510.1)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    CREATURE,
    PRONOUN,
    SUBJECT,
    TARGET,
    TRIGGER,
    Terms,
    all_of,
    any_of,
    contains,
    seq,
    substitute,
)
from mtgasp.cards.grammar.parser.engine import Position, include, phrases, rule
from mtgasp.core.terms import Term, chain, unchain

_YOUR_PLANESWALKERS = all_of(("in", "battlefield"), ("type", "planeswalker"), ("controlled_by", "you"))
_CANT_ATTACK: Term = ("cant_attack", SUBJECT)
_CANT_BLOCK: Term = ("cant_block", SUBJECT)
_UNBLOCKABLE: Term = ("cant_block", CREATURE, SUBJECT)

# A `combat_rule` is a list of rules about SUBJECT.

phrases(
    "combat_rule",
    {
        "can't attack": _CANT_ATTACK,
        "can't block": _CANT_BLOCK,
        "can't attack or block": ("and", _CANT_ATTACK, _CANT_BLOCK),
        "can't be blocked": _UNBLOCKABLE,
        "can't attack alone": ("cant_attack_alone", SUBJECT),
        "can't block alone": ("cant_block_alone", SUBJECT),
        "can't attack or block alone": ("and", ("cant_attack_alone", SUBJECT), ("cant_block_alone", SUBJECT)),
        "attack[s] each (combat|turn) if able": ("must_attack", SUBJECT),
        "block[s] each (combat|turn) if able": ("must_block", SUBJECT),
        "attacks or blocks each combat if able": ("and", ("must_attack", SUBJECT), ("must_block", SUBJECT)),
        "must be blocked [each combat] if able": ("must_be_blocked", SUBJECT),
        "(is|are) goaded": ("goaded", SUBJECT),
        "can attack as though (it|they) didn't have defender": ("attacks_despite_defender", SUBJECT),
        "can attack as though (it|they) had haste": ("attacks_despite_sickness", SUBJECT),
        "can block any number of creatures": ("extra_blocks", SUBJECT, "all"),
        "assign[s] combat damage equal to (its|their) toughness rather than (its|their) power": (
            "damage_by_toughness",
            SUBJECT,
        ),
        "assign[s] no combat damage": ("no_combat_damage", SUBJECT),
    },
)
phrases(
    "defenders",
    {
        "you": "you",
        "you or (planeswalkers|a planeswalker) you control": any_of("you", _YOUR_PLANESWALKERS),
    },
)


def _rules(rules: Term) -> Term:
    return chain("and", (("rule", each) for each in unchain("and", rules)))


@rule("predicate", "<combat_rule>")
def _combat_rule(rules: Term) -> Term:
    return _rules(rules)


include("combatants", "objects")


@rule("combat_rule", "can't attack <defenders>")
def _cant_attack(defenders: Term) -> Term:
    return ("cant_attack", SUBJECT, defenders)


@rule("combat_rule", "can't <:block|be blocked by|block or be blocked by> <combatants>")
def _cant_meet(verb: str, others: Term) -> Term:
    blocking, blocked = ("cant_block", SUBJECT, others), ("cant_block", others, SUBJECT)
    return {"block": blocking, "be blocked by": blocked}.get(verb, ("and", blocking, blocked))


@rule("combat_rule", "can block only <combatants>")
def _blocks_only(attackers: Term) -> Term:
    return ("cant_block", SUBJECT, all_of(CREATURE, ("non", attackers)))


@rule("combat_rule", "can't be blocked except by <combatants>")
def _blocked_only_by(blockers: Term) -> Term:
    return ("cant_block", all_of(CREATURE, ("non", blockers)), SUBJECT)


@rule("combat_rule", "can't be blocked except by <number> or more creatures")
def _blockers_needed(least: int) -> Term:
    return ("blockers_needed", SUBJECT, least)


@rule("combat_rule", "can't be blocked by more than <number> creature[s]")
def _blockers_allowed(most: int) -> Term:
    return ("blockers_allowed", SUBJECT, most)


@rule("combat_rule", "can block an additional (creature|<number> creatures) [each combat]")
def _extra_blocks(number: int | None) -> Term:
    return ("extra_blocks", SUBJECT, 1 if number is None else number)


@rule("combat_rule", "can't attack <:unless|if> <condition>", weight=0)
def _attack_only_if(word: str, condition: Term) -> Term | None:
    """CR 508.5: a condition on the defending player is judged for each player that it might attack."""
    if not contains(condition, "defending_player"):
        return None
    condition = substitute(condition, "defending_player", ("ref", "defender"))
    return ("attack_only_if", SUBJECT, condition if word == "unless" else ("non", condition))


phrases(
    "each_attacker",
    {"for each (of those creatures|creature they control that's attacking you|attacking creature they control)": True},
)


@rule("combat_rule", "can't attack [<defenders>] unless (their|its) controller pays <mana_cost> [<each_attacker>]")
def _attack_cost(defenders: Term | None, cost: Term, _: bool | None) -> Term | None:
    return None if contains(cost, "x") else ("attack_cost", SUBJECT, defenders or "anything", ("mana", cost))


@rule("rule", "all <kinds> able to block <objects> do so")
def _lure(blockers: Term, attackers: Term) -> Term:
    return ("must_block", blockers, attackers)


@rule("rule", "no more than <number> creature[s] can attack [<:you>] each combat")
def _attack_limit(most: int, you: str | None) -> Term:
    return ("attack_limit", most, you or "anything")


# Where English puts the duration in the middle.

phrases("for_now", {"this turn": "end_of_turn", "this combat": "end_of_combat", "each combat this turn": "end_of_turn"})


def _for_now(change: Term, duration: Term) -> Term:
    return ("establish", ("rule", change), duration)


@rule("deed", "attack[s] <for_now> if able")
def _must_attack(duration: Term) -> Term:
    return _for_now(("must_attack", SUBJECT), duration)


@rule("deed", "attack[s] <player> <for_now> if able")
def _must_attack_player(player: Term, duration: Term) -> Term:
    return _for_now(("must_attack", SUBJECT, player), duration)


@rule("rule", "~ can't attack a player it has already attacked this turn")
def _once_each() -> Term:
    return ("cant_attack", "self", all_of("player", ("such_that_this_turn", ("attacks", "self", "itself"))))


@rule("deed", "block[s] [<object>] <for_now> if able")
def _must_block(attacker: Term | None, duration: Term) -> Term:
    return _for_now(("must_block", SUBJECT, attacker) if attacker else ("must_block", SUBJECT), duration)


@rule("deed", "must be blocked <for_now> if able")
def _must_be_blocked(duration: Term) -> Term:
    return _for_now(("must_be_blocked", SUBJECT), duration)


@rule("effect", "all <kinds> able to block <objects> <for_now> do so")
def _lure_for_now(blockers: Term, attackers: Term, duration: Term) -> Term:
    return _for_now(("must_block", blockers, attackers), duration)


@rule("deed", "can attack <for_now> as though (it|they) didn't have defender")
def _despite_defender(duration: Term) -> Term:
    return _for_now(("attacks_despite_defender", SUBJECT), duration)


@rule("deed", "can't be blocked <for_now> <:except by|by> <combatants>")
def _evasive_for_now(duration: Term, words: str, blockers: Term) -> Term:
    return _for_now(
        ("cant_block", blockers if words == "by" else all_of(CREATURE, ("non", blockers)), SUBJECT), duration
    )


@rule("effect", "goad <objects>")
def _goad(creatures: Term) -> Term:
    """CR 701.15a: it is those creatures that are goaded, not any that come later."""
    return ("goad", creatures)


@rule("effect", "remove <objects> from combat")
def _remove_from_combat(creatures: Term) -> Term:
    return ("remove_from_combat", creatures)


@rule("sentence", "<sentence>. each opponent attacking that player does the same")
def _attacker_too(effect: Term) -> Term | None:
    return None if contains(effect, TARGET, PRONOUN) else seq(effect, ("for_attacker", "attached_to_source", effect))


# CR 701.43: exerting.

_MAY_EXERT: Term = ("static", "always", ("rule", ("may_exert", "self")))
phrases("ability", {"you may exert ~ as (it|he|she) attacks": _MAY_EXERT})


@rule("doing", "exert[s] <object_pattern>")
def _exerts(creatures: Term) -> Terms:
    return ("exerts", ACTOR, creatures)


@rule("exertion", "you may exert ~ as (it|he|she) attacks. when you do")
def _exertion() -> Term:
    return ("exerts", "you", "self")


@rule("ability", "<exertion> <@>, <effects>")
def _exert_for(trigger: Term, end: Position, effect: Term) -> Term:
    return ("and", _MAY_EXERT, ("triggered", (TRIGGER, end, trigger), "always", effect))
