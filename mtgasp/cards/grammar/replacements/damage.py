"""Replacements that change the amount, the recipient or the results of damage."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import (
    PRONOUN,
    contains,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.cards.grammar.phrases.damage_phrases import Damage
from mtgasp.cards.grammar.replacements.frame import Outcome, Written, choices_made, rounded
from mtgasp.core.terms import Term, unchain

# A different amount.

phrases("same_source", {"it|they|he|she|that (source|creature|spell|permanent)": True})
phrases("same_recipient", {"it|them": True})
phrases("same_noun", {"permanent|player|opponent": True})


@rule("same_noun", "<card_type>")
@rule("same_recipient", "that <same_noun,or>")
def _same(_: object) -> bool:
    return True


@rule("damage_change", "<scale> that [much] damage [<rounding> [,]]")
def _scaled(change: Term, rounding: str | None) -> Term | None:
    return rounded(change, rounding)


@rule("damage_change", "that much damage <:plus|minus> [an amount of damage equal to] <amount>")
def _shifted(word: str, amount: Term) -> Term:
    return (word, amount)


@rule("damage_change", "<number> damage")
def _fixed(amount: Term) -> Term:
    return ("set_to", amount)


@rule("outcome", "<same_source> deal[s] <damage_change> [to <same_recipient>]")
def _deals(_: bool, change: Term, __: bool | None) -> Outcome | None:
    return None if contains(change, PRONOUN) else Outcome("damage", change)


@rule("replacement", "<multiple> all <damage_described>")
def _all_multiplied(factor: int, damage: Damage) -> Written:
    return Written(("replace", damage.pattern, ("times", factor)), damage.duration)


@rule("outcome", "<same_source> deal[s] <damage_change> to <damaged>", weight=2)
def _deals_to(_: bool, change: Term, recipients: Term) -> Outcome | None:
    return None if contains(change, PRONOUN) else Outcome("damage", change, recipients)


@rule("change", "<damage_happens>, put [<multiple>] that many <counter_kind> counters on that creature instead")
def _counters_for_damage(damage: Damage, factor: int | None, kind: Term) -> Written | None:
    if damage.sources is None or (damage.event.that is None and contains(damage.sources, "creature")):
        return None
    counters: Term = ("instead", ("put_counters", kind, ("product", factor or 1, ("ref", "that_much")), ("ref", "it")))
    return Written(("replace", damage.pattern, counters if factor else ("as_counters", kind)), damage.duration)


# A different recipient (CR 614.9).

phrases("new_recipient", {"(its|that source's|the source's|that spell's) controller": "source_controller"})
phrases("new_recipient", {"itself": "damage_source"})


@rule("new_recipient", "<recipients>", weight=3)
def _new_recipient(recipient: Term) -> Term | None:
    """Only one thing can take the damage."""
    single = recipient in ("self", "you", "attached_to_source", "chosen_player")
    return (
        recipient
        if single or (contains(recipient, "?target", PRONOUN) and len(unchain("or", recipient)) == 1)
        else None
    )


@rule("outcome", "<same_source> deal[s] that damage to <new_recipient>")
def _deals_elsewhere(_: bool, recipient: Term) -> Outcome:
    return Outcome("damage", ("redirect", recipient))


@rule("outcome", "that damage is dealt to <new_recipient>", "have that damage dealt to <new_recipient>")
def _dealt_elsewhere(recipient: Term) -> Outcome:
    return Outcome("damage", ("redirect", recipient))


def _redirection(damage: Damage, recipient: Term) -> Term | None:
    """After the description, "its controller" may be the recipient's, which is only certain when that is named."""
    if recipient != "source_controller":
        return ("redirect", recipient)
    if damage.sources is None and damage.recipients in ("self", "attached_to_source"):
        return ("redirect", ("controller_of", damage.recipients))
    return ("redirect", recipient) if damage.sources and damage.recipients in (None, "you") else None


@rule("replacement", "all <damage_described> is dealt to <new_recipient> instead")
def _all_redirected(damage: Damage, recipient: Term) -> Written | None:
    redirection = _redirection(damage, recipient)
    return Written(("replace", damage.pattern, redirection), damage.duration) if redirection else None


def shield(damage: Damage, size: Term, replacement: Term) -> Term | None:
    """Return the instruction that sets up "the next N damage" (CR 615.7)."""
    if damage.duration is None:
        return None
    return choices_made(
        ("let", "shield", size, ("establish", ("replace", damage.pattern, replacement), damage.duration))
    )


@rule("effect", "the next <count> <damage_described> is dealt to <new_recipient> instead")
def _next_redirected(size: Term, damage: Damage, recipient: Term) -> Term | None:
    redirection = _redirection(damage, recipient)
    return shield(damage, size, ("shield", redirection)) if redirection else None


# The results of damage.


@rule("replacement", "damage that would reduce your life total to less than <number> reduces it to <number> instead")
def _life_floor(limit: int, floor: int) -> Written | None:
    return Written(("replace", ("loses_life_to_damage", "you"), ("life_floor", floor))) if limit == floor else None


@rule("static", "all damage is dealt [to <damaged>] as though its source had <:infect|wither>")
def _as_though(recipients: Term | None, keyword: str) -> Term:
    return ("rule", ("damage_is", f"as_though_{keyword}", Damage(recipients=recipients).pattern))
