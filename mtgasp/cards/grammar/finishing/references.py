"""From a parsed ability to a finished one: targets and choices are hoisted, and pronouns replaced by their referents.

The markers that this pass removes are described in `build`. This module walks an ability's flow of control;
`instructions` does the single instructions, and `referents` the noun phrases in them.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from mtgasp.cards.grammar.effects.delays import chosen_later
from mtgasp.cards.grammar.effects.simultaneous import joined
from mtgasp.cards.grammar.finishing.event_mentions import IT, THAT_MUCH, THAT_PLAYER, in_trigger
from mtgasp.cards.grammar.finishing.from_conditions import with_what_was_compared
from mtgasp.cards.grammar.finishing.instructions import Instructions
from mtgasp.cards.grammar.finishing.leftovers import with_what_stayed
from mtgasp.cards.grammar.finishing.mentions import (
    UNCLEAR,
    Mention,
    UnclearError,
    besides_the_bearer,
    fits,
    set_aside,
    sort_of,
)
from mtgasp.cards.grammar.finishing.outcomes import keep_only
from mtgasp.cards.grammar.finishing.sense import makes_sense
from mtgasp.cards.grammar.finishing.variables import INNER, define_x
from mtgasp.cards.grammar.parser.build import (
    BY,
    CHOSEN_BY,
    CLAUSE,
    EACH,
    OTHER,
    POSTFIX,
    PRONOUN,
    SCOPE,
    TARGET,
    TRIGGER,
    Compound,
    contains,
    find,
    rewrite,
    seq,
    substitute,
)  # fmt: skip
from mtgasp.cards.grammar.parser.engine import Position
from mtgasp.core.terms import Term, chain, functor, subterms, unchain

_PAYMENTS = {"sacrifice": "sacrificed", "discard": "discarded", "exile": "exiled", "tap": "tapped"}
_PAYMENTS |= {"untap": "untapped", "return_to_hand": "returned"}


def resolve(ability: Term, tokens: list[str]) -> Term | None:
    """Return the finished ability, or None if something in it is unclear."""
    try:
        defined = define_x(with_what_was_compared(ability))
        finished = with_what_stayed(chosen_later(joined(besides_the_bearer(_Resolver(tokens).finish(defined)))))
    except UnclearError:
        return None
    has_markers = any((functor(part) or "").startswith("?") for part in subterms(finished))
    return finished if not has_markers and makes_sense(finished) else None


def _targets(term: Term) -> list[Compound]:
    by_position = {target[1]: target for target in find(term, TARGET)}
    return [by_position[at] for at in sorted(by_position)]


class _Resolver(Instructions):
    """One walk over an ability, in the order of its instructions."""

    def finish(self, ability: Term) -> Term:
        for number, (_, at, _, most, kind) in enumerate(_targets(ability), 1):
            target = ("target", number)
            self.target_numbers[at] = number
            self.mentions.append(Mention(at, target, sort_of(kind), kind, most != 1, "target"))
            for relation, player in (("controlled_by", "controller_of"), ("owned_by", "owner_of")):
                if most == 1 and (relation, "opponent") in unchain("and", kind):
                    self.mentions.append(Mention(at + 0.1, (player, target), "player", "opponent"))
        resolved = self._ability(ability)
        return keep_only(resolved, self.used)

    # Abilities.

    def _ability(self, ability: Term) -> Term:
        match ability:
            case ("spell", effect):
                self.in_spell = True
                return ("spell", self._scope(effect))
            case ("activated", cost, effect, restriction):
                return ("activated", self._cost(cost), self._scope(effect), self._term(restriction))
            case ("triggered", trigger, condition, effect):
                return ("triggered", self._trigger(trigger), self._term(condition), self._scope(effect))
            case ("works_in", zone, inner):
                return ("works_in", zone, self._ability(inner))
            case ("and", first, second):
                return ("and", self._ability(first), self._ability(second))
        return self._term(ability)

    def _cost(self, cost: Term) -> Term:
        parts = [part for part in unchain("and", cost) if isinstance(part, tuple) and not contains(part, "self")]
        payments = [part for part in parts if part[0] in _PAYMENTS]
        paid: Term = ("ref", "paid") if len(payments) == 1 else UNCLEAR
        at = self.clause[0] - 0.5
        for verb, number, kind in payments:
            self.mentions.append(Mention(at, paid, "object", kind, number != 1, "paid"))
            self.mentions += [
                Mention(at, paid, "outcome", role=f"{_PAYMENTS[verb]} {n}") for n in ("cards", "permanents")
            ]
        if any(removal[2] == "x" for removal in find(cost, "remove_counters")):
            self.mentions += [Mention(at, "x", "outcome", role="number removed"), Mention(at, "x", "amount")]
        return self._term(cost)

    def _trigger(self, trigger: Term) -> Term:
        at = self.clause[0]
        if isinstance(trigger, tuple) and trigger[0] == TRIGGER:
            _, at, trigger = trigger
        resolved = self._term(trigger)
        self.mentions += in_trigger(resolved, at - 0.5)
        return resolved

    def _scope(self, effect: Term) -> Term:
        """CR 601.2c, 603.3d: targets are chosen before anything resolves."""
        own = rewrite(effect, lambda part: "nothing" if functor(part) == SCOPE else None)
        choosers = {part[1][1]: part[2] for part in find(own, CHOSEN_BY)}
        wrappers = []
        for _, at, least, most, kind in _targets(own):
            with self._seeing([m for m in self.mentions if not at <= m.at < at + 1]):
                selector = self._term(
                    substitute(kind, OTHER, self._besides(at, kind)) if contains(kind, OTHER) else kind
                )
            chooser = self._term(choosers.get(at, "you"))
            wrappers.append(
                ("targeting", self.target_numbers[at], self._term(least), self._term(most), selector, chooser)
            )
        resolved = self._effect(effect)
        if contains(own, "times_resolved"):
            resolved = seq("count_resolution", substitute(resolved, "times_resolved", ("ref", "resolutions")))
        for wrapper in reversed(wrappers):
            resolved = (*wrapper, resolved)
        return resolved

    def _besides(self, at: float, kind: Term) -> Term:
        """After a target of another kind, a permanent says "other target" to set itself aside."""
        rivals = [m for m in self.mentions if self.in_spell or m.role != "target" or fits(m, kind)]
        return set_aside(rivals, at, kind)

    # Effects.

    def _effect(self, effect: Term) -> Term:
        match effect:
            case (str(name), at, inner) if name == CLAUSE:
                self.clause = (at, at.end if isinstance(at, Position) else at)
                return self._effect(inner)
            case (str(name), inner) if name == SCOPE:
                return self._scope(inner)
            case (str(name), inner) if name == POSTFIX:
                self._read_ahead(inner)
                return self._effect(inner)
            case (str(name), players, inner) if name == BY:
                return self._by(players, inner)
            case (str(name), at, things, inner) if name == EACH:
                return self._each(at, things, inner)
            case ("for_each", name, things, inner):
                return ("for_each", name, self._term(things), self._effect(inner))
            case ("modal", least, most, modes):
                return ("modal", self._term(least), self._term(most), self._modes(modes))
            case ("delayed", trigger, duration, inner):
                return self._delayed(trigger, duration, inner)
            case (str(name), *arguments) if name in INNER:
                if name == "if" and self._is_another_case(arguments[0]):
                    # A run of cases is about one thing, not about what each of them makes.
                    self.mentions[:] = [m for m in self.mentions if not m.is_conditional or m.sort != "object"]
                if name != "seq" and len(INNER[name]) == 2 and "nothing" not in arguments[-2:]:
                    return (name, *map(self._term, arguments[:-2]), *self._either_branch(*arguments[-2:]))
                resolve = self._effect if name in ("seq", "let") else self._branch
                parts = [
                    (resolve if index in INNER[name] else self._term)(part) for index, part in enumerate(arguments, 1)
                ]
                return seq(*parts) if name == "seq" else (name, *parts)
        return self._instruction(effect) if isinstance(effect, tuple) else effect

    def _is_another_case(self, condition: Term) -> bool:
        """Say whether a condition starts one of several cases: "if it's ...", a result of chance, or an opposite."""
        is_opposite = any(condition == ("non", other) or other == ("non", condition) for other in self.conditions)
        self.conditions.append(condition)
        is_about_it = any(pronoun[2] in ("it", "its", "that") for pronoun in find(condition, PRONOUN))
        return is_opposite or is_about_it or contains(condition, "roll", "flip", "times_resolved")

    def _read_ahead(self, effect: Term) -> None:
        """A condition is tested before its instruction, but may be written after it and speak of the same thing."""
        for pronoun in find(effect, PRONOUN):
            if pronoun[2] == "that":
                with suppress(UnclearError):
                    self._pronoun(pronoun)

    def _branch(self, effect: Term) -> Term:
        """A card that may not have been put onto the battlefield is still known by its earlier mention."""
        known = len(self.mentions)
        resolved = self._effect(effect)
        kept = [m for m in self.mentions[known:] if m.role != "made" or "token" in unchain("and", m.description)]
        self.mentions[known:] = [replace(mention, is_conditional=True) for mention in kept]
        return resolved

    def _either_branch(self, first: Term, second: Term) -> tuple[Term, Term]:
        """What only one of two branches introduces is out of the other's reach, and unclear after both."""
        known, earlier = len(self.mentions), {m.term for m in self.mentions}
        one = self._branch(first)
        in_one = self.mentions[known:]
        self.mentions[known:] = [
            m if m.term in earlier or m.sort == "player" else replace(m, term=UNCLEAR)
            for m in in_one
            if m.term in earlier or m.sort != "object"
        ]
        middle = len(self.mentions)
        other = self._branch(second)
        self.mentions[known:middle], in_other = in_one, self.mentions[middle:]
        terms = {m.term for m in in_one if m.sort != "player"} ^ {m.term for m in in_other if m.sort != "player"}
        terms -= earlier
        if functor(first) == functor(second) == SCOPE:
            numbers = ({self.target_numbers[target[1]] for target in _targets(each)} for each in (first, second))
            terms |= {("target", number) for number in next(numbers) ^ next(numbers)}
        self.mentions[:] = [replace(m, term=UNCLEAR) if m.term in terms else m for m in self.mentions]
        return one, other

    def _modes(self, modes: Term) -> Term:
        """What one mode speaks of is out of reach of the others."""
        finished = []
        first = min(clause[1] for clause in find(modes, CLAUSE))
        for mode in find(modes, "mode"):
            start = min(clause[1] for clause in find(mode, CLAUSE))
            with self._seeing([mention for mention in self.mentions if not first <= mention.at < start]):
                finished.append(("mode", mode[1], self._effect(mode[2])))
        return chain("and", finished)

    def _delayed(self, trigger: Term, duration: Term, effect: Term) -> Term:
        """A delayed trigger that waits for an event binds its own names, which hide its maker's."""
        if functor(trigger) != TRIGGER:
            known = len(self.mentions)
            delayed = ("delayed", self._term(trigger), self._term(duration), self._effect(effect))
            self.mentions[known:] = [m for m in self.mentions[known:] if m.role != "made"]  # not made yet
            return delayed
        hidden = (THAT_PLAYER, IT, THAT_MUCH)
        with self._seeing([replace(m, term=UNCLEAR) if m.term in hidden else m for m in self.mentions]):
            return ("delayed", self._trigger(trigger), self._term(duration), self._effect(effect))
