"""Damage that would be dealt: its sources, recipients, kind and amount."""

from __future__ import annotations

from typing import NamedTuple

from mtgasp.cards.grammar.parser.build import (
    TARGET,
    Compound,
    all_of,
    any_of,
)
from mtgasp.cards.grammar.parser.engine import include, phrases, rule
from mtgasp.cards.grammar.replacements.frame import CHOSEN_COLOR, CHOSEN_SOURCE, Would
from mtgasp.core.terms import Term, functor


class Damage(NamedTuple):
    """What a phrase says of some damage; None where it says nothing."""

    sources: Term | None = None
    recipients: Term | None = None
    kind: str | None = None
    duration: Term | None = None
    both_ways: Term | None = None

    def joined(self, other: Damage) -> Damage | None:
        if any(mine is not None and theirs is not None for mine, theirs in zip(self, other, strict=True)):
            return None
        return self._replace(**{name: value for name, value in other._asdict().items() if value is not None})

    @property
    def pattern(self) -> Term:
        kind = self.kind or "any"
        if self.both_ways is not None:
            return (
                "or",
                *(
                    ("deals_damage", *pair, kind)
                    for pair in (("anything", self.both_ways), (self.both_ways, "anything"))
                ),
            )
        return ("deals_damage", self.sources or "anything", self.recipients or "anything", kind)

    @property
    def event(self) -> Would:
        recipient: Term = "self" if self.recipients == "self" else ("ref", "it")
        it = recipient if self.sources in (None, "anything") else None
        that = recipient if self.sources in (None, "anything", "self") else None
        return Would("damage", self.pattern, self.duration, self.recipients, it, that, self.sources is not None)


phrases(
    "damage_kind",
    {"damage": Damage(), "combat damage": Damage(kind="combat"), "noncombat damage": Damage(kind="noncombat")},
)

# Sources and recipients.

include("damage_sources", "object_pattern", "objects")
include("damaged", "pattern", "recipients")
phrases("damaged", {"(a|any) permanent or player": "anything", "one or more players": "player"})
phrases("qualifier", {"your team controls": ("controlled_by", "you"), "of the color of your choice": CHOSEN_COLOR})


phrases("feature", {f"[an] {parity} mana value[s]": ("mana_value_is", parity) for parity in ("odd", "even")})


@rule("damage_sources", "(a|an) <kind> of your choice [<qualifier>]")
def _source_of_choice(kind: Term, qualifier: Term | None) -> Term:
    return (CHOSEN_SOURCE, all_of(kind, qualifier))


@rule("damage_sources", "<kinds> and <kinds>", weight=3)
def _two_kinds(first: Term, second: Term) -> Term:
    return any_of(first, second)


@rule("damage_sources", "<kinds> other than (<object>|<kinds>)")
def _other_than(kind: Term, one: Term | None, many: Term | None) -> Term:
    return all_of(kind, ("non", one or many))


@rule("objects", "<object> and each other <kind> that shares a <shared_trait> with it")
def _radiating(target: Term, kind: Term, trait: Term) -> Term | None:
    return any_of(target, all_of(kind, ("shares", trait, target))) if functor(target) == TARGET else None


@rule("damage_detail", "to <damaged>")
def _to(recipients: Term) -> Damage:
    return Damage(recipients=recipients)


@rule("damage_detail", "by <damage_sources>")
def _by(sources: Term) -> Damage:
    return Damage(sources=sources)


@rule("damage_detail", "to and dealt by <damage_sources>")
def _to_and_by(objects: Term) -> Damage:
    return Damage(both_ways=objects)


@rule("damage_detail", "<duration>")
def _lasting(duration: Term) -> Damage:
    return Damage(duration=duration)


@rule("damage_described", "<damage_kind> that would be dealt")
def _passive(damage: Damage) -> Damage:
    return damage


@rule("damage_described", "<damage_kind> [that] <damage_sources> would deal")
def _active(damage: Damage, sources: Term) -> Damage:
    return damage._replace(sources=sources)


@rule("damage_described", "<damage_described> <damage_detail>")
@rule("damage_happens", "<damage_happens> <damage_detail>")
def _detailed(damage: Damage, detail: Damage) -> Damage | None:
    joined = damage.joined(detail)
    return None if joined is None or (joined.both_ways and (joined.sources or joined.recipients)) else joined


@rule("damage_happens", "<damage_sources> would deal <damage_kind>")
def _would_deal(sources: Term, damage: Damage) -> Damage:
    return damage._replace(sources=sources)


@rule("damage_happens", "<damage_kind> would be dealt")
def _would_be_dealt(damage: Damage) -> Damage:
    return damage


@rule("damage_happens", "<damaged> would be dealt <damage_kind>")
def _would_receive(recipients: Term, damage: Damage) -> Damage:
    return damage._replace(recipients=recipients)


@rule("would", "<damage_happens>")
def _damage_event(damage: Damage) -> Would:
    return damage.event


def _sized(sources: Term, size: Compound, damage: Damage, recipients: Term | None) -> Would:
    event = damage._replace(sources=sources, recipients=recipients).event
    return event._replace(pattern=("sized", event.pattern, *size))


rule("would", "<damage_sources> would deal <how_many> <damage_kind> [to <damaged>]")(_sized)
