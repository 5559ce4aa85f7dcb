"""Costs and limits on blocking, effects that block, and how damage gets past blockers (CR 509, 510)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BATTLEFIELD,
    CREATURE,
    PRONOUN,
    SUBJECT,
    Compound,
    all_of,
    any_of,
    contains,
    is_single,
    seq,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, unchain

phrases("keyword", {"melee": "melee", "provoke": "provoke"})
phrases("numbered_keyword", {"frenzy": "frenzy"})
phrases("adjective", {"nonblocking": ("non", "blocking")})


# Restrictions and costs (CR 509.1b, 509.1d).


@rule("rule", "no more than <number> creature[s] can block each combat")
def _block_limit(most: int) -> Term:
    return ("block_limit", most)


phrases("each_blocker", {"for each (of those creatures|blocking creature they control)": True})


def _tolls(verbs: str, blockers: Term, attackers: Term | None, cost: Term) -> Term | None:
    if contains(cost, "x") or (attackers and verbs != "block"):
        return None
    toll = ("block_cost", blockers, attackers or CREATURE, ("mana", cost))
    return toll if verbs == "block" else ("and", ("attack_cost", blockers, "anything", ("mana", cost)), toll)


@rule(
    "combat_rule",
    "can't <:block|attack or block> [<combatants>] unless (their|its) controller pays <mana_cost> [<each_blocker>]",
)
def _block_cost(verbs: str, attackers: Term | None, cost: Term, _: bool | None) -> Term | None:
    return _tolls(verbs, SUBJECT, attackers, cost)


@rule("rule", "~ can't <:block|attack or block> [<combatants>] unless you pay <mana_cost>")
def _own_block_cost(verbs: str, attackers: Term | None, cost: Term) -> Term | None:
    return _tolls(verbs, "self", attackers, cost)


@rule("fact", "<object> (is|'s) <:attacking|blocking> alone")
def _alone(creature: Term, role: str) -> Term:
    """CR 506.5."""
    alone = ("compares", ("count", all_of(CREATURE, role)), "eq", 1)
    return ("and", ("is", creature, all_of(BATTLEFIELD, role)), alone)


# Who blocks whom (CR 509.1g, 509.3).


@rule("qualifier", "<@> <:it's|it is|~ is> blocking")
def _that_it_blocks(at: int, subject: str) -> Term:
    return ("blocked_by", "self" if subject == "~ is" else (PRONOUN, at, "it", "anything"))


@rule("qualifier", "(that's|that are) blocking <@> <:~|it|equipped creature|enchanted creature>")
@rule("qualifier", "blocking <@> <:equipped creature|enchanted creature>")
def _that_blocks(at: int, word: str) -> Term:
    named: dict[str, Term] = {"~": "self", "it": (PRONOUN, at, "it", "anything")}
    return ("blocking", named.get(word, "attached_to_source"))


@rule("per", "<kind> beyond the first")
def _beyond_the_first(kind: Term) -> Term | None:
    return ("larger", ("difference", ("count", kind), 1), 0) if contains(kind, "blocking") else None


@rule("trigger", "<object> <:blocks|becomes blocked by|blocks or becomes blocked by> one or more <kinds>")
def _meets_some(creature: Term, verbs: str, others: Term) -> Term | None:
    """CR 509.3e: once, however many of them there are."""
    words = ("blocks" if verb == "blocks" else "becomes_blocked" for verb in verbs.split(" or "))
    events = any_of(*((word, creature, others) for word in words))
    return ("one_or_more", events) if creature in ("self", "attached_to_source") else None


@rule("deed", "become[s] blocked")
def _become_blocked() -> Term:
    return ("become_blocked", SUBJECT)


# Entering the battlefield attacking or blocking (CR 508.4, 509.4).


@rule("arrival", "tapped and attacking <player> [<:or a planeswalker they control>]")
def _attacking_player(player: Term, or_planeswalker: str | None) -> Term | None:
    entry = ("attacking" if or_planeswalker else "attacking_only", player)
    return all_of("tapped", entry) if is_single(player) else None


@rule("action", "create[s] <batch> (that's|that are) blocking <object>")
def _create_blocking(batch: Compound, attacker: Term) -> Term:
    return seq(("create", ACTOR, *batch), ("join_block", ("ref", "result"), attacker))


# Assigning combat damage (CR 510.1).

_AS_THOUGH_UNBLOCKED = "assign its combat damage as though it weren't blocked"


@rule("rule", f"you may have ~ {_AS_THOUGH_UNBLOCKED}")
def _may_ignore_blockers() -> Term:
    return ("may_ignore_blockers", "self")


@rule("rule", f"for each <kind>, you may have that creature {_AS_THOUGH_UNBLOCKED}")
def _each_may_ignore_blockers(kind: Term) -> Term | None:
    return ("may_ignore_blockers", kind) if ("controlled_by", "you") in unchain("and", kind) else None
