"""Prevention effects (CR 615), what follows them, and damage that can't be prevented."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    CLAUSE,
    NUMBER_OF,
    PRONOUN,
    SCOPE,
    TARGET,
    Compound,
    any_of,
    contains,
    seq,
    substitute,
    times,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.damage_phrases import Damage
from mtgasp.cards.grammar.replacements.damage import shield
from mtgasp.cards.grammar.replacements.frame import Would, Written, about_event
from mtgasp.core.terms import Term, subterms, unchain

PREVENTED = "?prevented"
"""The amount of damage prevented: it means something only inside the prevention effect's own additional effect."""

_COUNTED = ("draw", "gain_life", "lose_life", "mill", "create", "put_counters", "remove_counters")
_ALL: Term = ("prevent", "all")

phrases("quantity", {"the [amount of] damage prevented this way": PREVENTED})
phrases("per", {"1 damage prevented this way": PREVENTED})


def _followed(prevention: Term, instructions: Term, event: Would, each_source: bool = False) -> Term:
    """Attach an additional effect (CR 615.5), which runs as seldom as what it reads allows."""
    resolved = substitute(about_event(instructions, event), PREVENTED, ("ref", "prevented"))
    read = set(subterms(resolved))
    if each_source or ("ref", "damage_source") in read:
        scope = "each_source"
    else:
        scope = "each_recipient" if read & {("ref", "it"), ("ref", "that_player")} else "in_all"
    return ("afterwards", scope, prevention, resolved)


@rule("aftermath", "<sentence>")
def _reads_prevented(instructions: Term) -> Term | None:
    return instructions if contains(instructions, PREVENTED) else None


@rule("aftermath", "for each 1 damage prevented this way, <@> <action>")
def _for_each_prevented(at: int, action: Compound) -> Term | None:
    if action[0] not in _COUNTED or not isinstance(action[2], int):
        return None
    return (CLAUSE, at, (*action[:2], times(action[2], PREVENTED), *action[3:]))


@rule("aftermath", "if damage [from <damage_sources>] is prevented this way, <sentence>")
def _if_prevented(sources: Term | None, instructions: Term) -> Term:
    condition: Term = ("compares", PREVENTED, "gt", 0)
    if sources is not None:
        condition = ("and", condition, ("is", ("ref", "damage_source"), sources))
    event = Would("damage", "nothing", that=None if sources is None else ("ref", "damage_source"))
    return ("if", condition, about_event(instructions, event, "prevented"), "nothing")


@rule("aftermath", "<aftermath> . <aftermath>")
def _two_aftermaths(first: Term, second: Term) -> Term:
    return seq(first, second)


@rule("aftermath", "when damage is prevented this way, <effects>")
def _when_prevented(effect: Term) -> Term:
    """CR 603.12."""
    return _if_prevented(None, ("reflexive", (SCOPE, effect)))


# "If a source would deal damage, prevent ..."

phrases("prevented_part", {"that damage": "all"})


@rule("prevented_part", "<count> of that damage")
def _some(amount: Term) -> Term:
    return ("up_to", amount)


@rule("prevented_part", "all but <number> of that damage")
def _all_but(amount: int) -> Term:
    return ("all_but", amount)


@rule("prevented_part", "half [of] that damage <rounding>")
def _half(rounding: str) -> Term:
    return ("half", rounding)


@rule("change", "<would>, [<:you may>] prevent <prevented_part>")
def _prevent(event: Would, optional: str | None, part: Term) -> Written | None:
    prevention: Term = ("optionally", ("prevent", part)) if optional else ("prevent", part)
    return Written(("replace", event.pattern, prevention), event.duration) if event.family == "damage" else None


@rule(
    "change",
    "<damage_sources> would deal <damage_kind> to <player_pattern> and/or one or more <kinds>,"
    " prevent <prevented_part>",
    weight=-2,
)
def _prevent_among(sources: Term, damage: Damage, player: Term, kind: Term, part: Term) -> Written | None:
    """One amount for all that a source would deal to them at once."""
    if not isinstance(part, tuple) or part[0] != "up_to":
        return None
    pattern = damage._replace(sources=sources, recipients=any_of(player, kind)).pattern
    return Written(("replace", pattern, ("prevent", ("shared", part[1]))))


@rule("change", "<would>, prevent <prevented_part> (and|,) <sentence>")
@rule("change", "<would>, prevent <prevented_part> . <aftermath>")
def _prevent_and(event: Would, part: Term, instructions: Term) -> Written | None:
    if event.family != "damage":
        return None
    replacement = _followed(("prevent", part), instructions, event, event.one_by_one and not event.duration)
    return Written(("replace", event.pattern, replacement), event.duration)


@rule("change", "<would>, prevent <prevented_part> . <effects>", weight=3)
def _prevent_then(event: Would, part: Term, instructions: Term) -> Written | None:
    """In a static ability, whatever follows is part of the prevention effect."""
    return None if event.duration else _prevent_and(event, part, instructions)


# "Prevent all damage ...", "Prevent the next 2 damage ..."


@rule("replacement", "prevent all <damage_described> [. <aftermath>]")
def _prevent_all(damage: Damage, instructions: Term | None) -> Written:
    prevention = _ALL if instructions is None else _followed(_ALL, instructions, damage.event)
    return Written(("replace", damage.pattern, prevention), damage.duration)


@rule("effect", "prevent the next <count> <damage_described> [. <aftermath>]")
def _prevent_next(size: Term, damage: Damage, instructions: Term | None) -> Term | None:
    prevention: Term = ("shield", _ALL)
    if instructions is not None:
        prevention = _followed(prevention, instructions, damage.event)
    if damage.recipients is None or _shares_one_shield(damage.recipients):
        return shield(damage, size, prevention)
    # CR 615.11: "each creature" gives each of them a shield of its own.
    one = shield(damage._replace(recipients=("ref", "shielded")), size, prevention)
    return None if one is None or contains(one, "choose_source") else ("for_each", "shielded", damage.recipients, one)


@rule(
    "effect",
    "prevent the next <count> damage that would be dealt <duration> to <shared_targets>, divided as you choose",
)
def _prevent_divided(size: Term, duration: Term, targets: Term) -> Term:
    return ("divide_shields", duration, size, (NUMBER_OF, targets))


def _shares_one_shield(recipients: Term) -> bool:
    first = unchain("or", recipients)[0]
    if isinstance(first, tuple) and first[0] == TARGET:
        return first == recipients and first[3] == 1
    return first in ("you", "self", "attached_to_source") or (isinstance(first, tuple) and first[0] == PRONOUN)


# CR 615.12: damage that can't be prevented.

phrases("cannot_be_stopped", {"can't be prevented": ("unpreventable",)})
phrases(
    "cannot_be_stopped",
    {"can't be prevented or dealt instead to another permanent or player": ("unpreventable", "unredirectable")},
)


def _rules(damage: Damage, qualities: tuple[str, ...]) -> list[Term]:
    return [("rule", ("damage_is", quality, damage.pattern)) for quality in qualities]


@rule("static", "(<damage_kind>|<damage_described>) can't be prevented")
def _unpreventable(kind: Damage | None, described: Damage | None) -> Term | None:
    damage = kind or described
    return None if damage is None or damage.duration else _rules(damage, ("unpreventable",))[0]


@rule("effect", "<effect> (.|and) (the|that) damage <cannot_be_stopped>")
def _this_damage(effect: Term, qualities: tuple[str, ...]) -> Term | None:
    if not contains(effect, "deal_damage"):
        return None
    for quality in qualities:
        effect = ("with_damage", quality, effect)
    return effect


@rule("effect", "<effect> . excess damage is dealt to that creature's controller instead")
def _excess(effect: Term) -> Term | None:
    """CR 120.4a."""
    return ("with_damage", "excess_to_controller", effect) if contains(effect, "deal_damage") else None
