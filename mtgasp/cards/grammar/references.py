"""From a parsed ability to a finished one: targets and choices are hoisted, and pronouns replaced by their referents.

The markers that this pass removes are described in `build`.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count

from mtgasp.cards.grammar.build import (
    ACTOR,
    AT_RANDOM,
    BY,
    CARD,
    CHOSEN_BY,
    CLAUSE,
    EACH,
    MENTION,
    NUMBER_OF,
    OPEN,
    OR_ELSE,
    OTHER,
    PICK,
    POSTFIX,
    PRONOUN,
    SCOPE,
    SUBJECT,
    TARGET,
    TRIGGER,
    Compound,
    all_of,
    contains,
    find,
    is_single,
    rewrite,
    seq,
    substitute,
    zone_of,
)  # fmt: skip
from mtgasp.cards.grammar.delays import chosen_later
from mtgasp.cards.grammar.engine import Position
from mtgasp.cards.grammar.event_mentions import IT, THAT_MUCH, THAT_PLAYER, in_trigger
from mtgasp.cards.grammar.mentions import (
    UNCLEAR,
    Mention,
    UnclearError,
    antecedent,
    in_tokens,
    is_card,
    set_aside,
    sort_of,
)
from mtgasp.cards.grammar.outcomes import is_group, keep_only, outcome_of
from mtgasp.cards.grammar.sense import makes_sense
from mtgasp.cards.grammar.simultaneous import joined
from mtgasp.cards.grammar.together import for_all
from mtgasp.cards.grammar.variables import INNER, define_x
from mtgasp.terms import Term, chain, functor, subterms, unchain

_PAYMENTS = {"sacrifice": "sacrificed", "discard": "discarded", "exile": "exiled", "tap": "tapped"}
_PAYMENTS |= {"untap": "untapped", "return_to_hand": "returned"}
_ALL_PLAYERS = ("player", "opponent")
_LEAVING_IN_PLACE = ("deal_damage", "establish", "put_counters", "tap", "untap")
_EFFECT_MARKERS = (CLAUSE, BY, SCOPE, EACH, POSTFIX)


def resolve(ability: Term, tokens: list[str]) -> Term | None:
    """Return the finished ability, or None if something in it is unclear."""
    try:
        finished = chosen_later(joined(_Resolver(tokens).finish(define_x(ability))))
    except UnclearError:
        return None
    has_markers = any((functor(part) or "").startswith("?") for part in subterms(finished))
    return finished if not has_markers and makes_sense(finished) else None


def _targets(term: Term) -> list[Compound]:
    by_position = {target[1]: target for target in find(term, TARGET)}
    return [by_position[at] for at in sorted(by_position)]


class _Resolver:
    """One walk over an ability, in the order of its instructions."""

    def __init__(self, tokens: list[str]) -> None:
        self.mentions = in_tokens(tokens)
        self.target_numbers: dict[int, int] = {}  # by position
        self.numbers = count(1)
        self.used: set[Term] = set()
        self.clause = (0, 0)  # where the present clause starts and ends
        self.actor: Term = "you"
        self.picks: dict[int, Compound] | None = None  # those of the present instruction, by position
        self.excluded: set[Term] = set()  # what "it" cannot mean here
        self.in_spell = False
        self.handled: set[Term] = set()  # what an instruction may have taken out of its zone
        self.its: dict[int, Mention] = {}  # the latest "its" in each clause, by where the clause starts

    def finish(self, ability: Term) -> Term:
        for number, (_, at, _, most, kind) in enumerate(_targets(ability), 1):
            target = ("target", number)
            self.target_numbers[at] = number
            self.mentions.append(Mention(at, target, sort_of(kind), kind, most != 1, "target"))
            for relation, player in (("controlled_by", "controller_of"), ("owned_by", "owner_of")):
                if most == 1 and (relation, "opponent") in unchain("and", kind):
                    self.mentions.append(Mention(at + 0.1, (player, target), "player"))
        resolved = self._ability(ability)
        return keep_only(resolved, self.used)

    @contextmanager
    def _seeing(self, visible: list[Mention]) -> Iterator[None]:
        outer, self.mentions = self.mentions, visible
        yield
        self.mentions = outer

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
                    substitute(kind, OTHER, set_aside(self.mentions, at, kind)) if contains(kind, OTHER) else kind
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
                if name == "if" and any(p[2] in ("it", "its", "that") for p in find(arguments[0], PRONOUN)):
                    # A run of "If it's ..." sentences is about one thing, not about what each of them makes.
                    self.mentions[:] = [m for m in self.mentions if not m.is_conditional or m.sort != "object"]
                if name != "seq" and len(INNER[name]) == 2 and "nothing" not in arguments[-2:]:
                    return (name, *map(self._term, arguments[:-2]), *self._either_branch(*arguments[-2:]))
                resolve = self._effect if name in ("seq", "let") else self._branch
                parts = [
                    (resolve if index in INNER[name] else self._term)(part) for index, part in enumerate(arguments, 1)
                ]
                return seq(*parts) if name == "seq" else (name, *parts)
        return self._instruction(effect) if isinstance(effect, tuple) else effect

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
            return ("delayed", self._term(trigger), self._term(duration), self._effect(effect))
        hidden = (THAT_PLAYER, IT, THAT_MUCH)
        with self._seeing([replace(m, term=UNCLEAR) if m.term in hidden else m for m in self.mentions]):
            return ("delayed", self._trigger(trigger), self._term(duration), self._effect(effect))

    def _each(self, at: float, things: Term, effect: Term) -> Term:
        if is_single(things):
            return self._effect(substitute(effect, SUBJECT, things))
        name, selector = ("each", next(self.numbers)), self._term(things)
        sort = "player" if functor(things) == TARGET and sort_of(find(things, TARGET)[0][4]) == "player" else None
        mention = Mention(at - 0.5, ("ref", name), sort or sort_of(selector), selector, role="pick")
        with self._seeing([*self.mentions, mention]):
            resolved = self._effect(substitute(effect, SUBJECT, ("ref", name)))
        self.mentions += [Mention(self.clause[1], UNCLEAR, "object", plural=plural) for plural in (True, False)]
        return ("for_each", name, selector, resolved)

    def _by(self, players: Term, effect: Term) -> Term:
        resolved = self._term(players)
        if is_single(players):
            return self._as(resolved, effect)
        steps: list[Term] = []
        for step in unchain("seq", effect):
            name, known = ("each", next(self.numbers)), len(self.mentions)
            single = self._as(("ref", name), step)
            # What one player did is out of later text's reach. What they all did together is not.
            self.mentions[known:] = [replace(m, term=UNCLEAR, at=m.at - 0.05) for m in self.mentions[known:]]
            if (together := for_all(resolved, ("ref", name), single)) is None:
                steps.append(("for_each", name, resolved, single))
                continue
            *choices, last = unchain("seq", together)
            known = len(self.mentions)
            assert isinstance(last, tuple)
            steps.append(seq(*choices, self._mention_outcome(last)))
            self.mentions[known:] = [replace(m, plural=True) for m in self.mentions[known:] if m.sort != "amount"]
        return seq(*steps)

    def _as(self, actor: Term, effect: Term) -> Term:
        outer, self.actor = self.actor, actor
        if actor != "you" and (clauses := find(effect, CLAUSE)):
            self.mentions.append(Mention(clauses[0][1] - 0.1, actor, "player"))
        resolved = self._effect(effect)
        self.actor = outer
        return resolved

    def _instruction(self, effect: Compound) -> Term:
        if (distributed := self._distributed(effect)) is not None:
            return self._effect(distributed)
        outer, self.picks = self.picks, {}
        arguments: list[Term] = []
        for argument in effect[1:]:
            # One argument of an instruction is "itself" to another, never "it".
            is_it = isinstance(argument, tuple) and argument[0] == PRONOUN and argument[2] in ("it", "that")
            is_it = is_it or any(functor(host[1]) == PRONOUN for host in find(argument, "attached_to"))
            self.excluded = set(arguments) if is_it else set()
            if effect[0] == "deal_damage" and len(arguments) == 1 and (effect[1] != "self" or not self.in_spell):
                argument = rewrite(argument, lambda part: arguments[0] if _is_pronoun(part, "its") else None)
            if effect[0] == "deal_damage" and len(arguments) == 2:
                argument = rewrite(argument, lambda part: arguments[0] if _is_pronoun(part, "itself") else None)
            arguments.append(self._term(argument))
        picks, self.picks, self.excluded = list(self.picks.values()), outer, set()
        if effect[0] == MENTION:
            return seq(*picks)
        if effect[0] == "copy_spell" and not any(m.term == arguments[0] and _is_on_the_stack(m) for m in self.mentions):
            raise UnclearError("a copy of a card")
        if effect[0] not in _LEAVING_IN_PLACE:
            self.handled.update(part for argument in arguments for part in subterms(argument))
        if effect[0] in ("sacrifice", "discard"):
            given_up = [("ref", pick[2]) for pick in picks]
            self.mentions = [replace(m, role="paid") if m.term in given_up else m for m in self.mentions]
        repeats_amount = any(pronoun[2] == "that_much" for pronoun in find(effect, PRONOUN))
        return seq(*picks, self._mention_outcome((effect[0], *arguments), repeats_amount))

    def _distributed(self, effect: Compound) -> Term | None:
        """An amount that speaks of "that player" or "that creature", after "each", is worked out for each."""
        if effect[0] not in ("deal_damage", "put_counters") or not (is_group(effect[3]) or effect[3] in _ALL_PLAYERS):
            return None
        words = ("they", "that_player") if effect[3] in _ALL_PLAYERS else ("that",)
        pronouns = [part for part in find(effect[2], PRONOUN) if part[2] in words]
        each = [m for m in self.mentions if m.term == UNCLEAR and self.clause[0] <= m.at < self.clause[1]]
        if not pronouns or not each or pronouns[0][1] < each[0].at:
            return None
        return (EACH, pronouns[0][1], effect[3], (*effect[:3], SUBJECT))

    def _mention_outcome(self, effect: Compound, repeats_amount: bool = False) -> Term:
        subject = next((m for m in reversed(self.mentions) if effect[1:2] == (m.term,)), None)
        at = max(self.clause[1], self.clause[0] + 1) - 0.5
        outcome = outcome_of(effect, at, next(self.numbers), subject, repeats_amount)
        twice = effect[0] == "create" and any(m.at == at and m.role == "made" for m in self.mentions)
        self.mentions += [replace(m, term=UNCLEAR, at=at + 0.1) if twice else m for m in outcome.mentions]
        return outcome.effect

    # Selectors, amounts and conditions.

    def _term(self, term: Term) -> Term:
        if not isinstance(term, tuple):
            return self.actor if term == ACTOR else "forever" if term == OPEN else term
        name = term[0]
        if name == "and" and OTHER in unchain("and", term):
            term = all_of(
                substitute(
                    term, OTHER, set_aside(self.mentions, self.clause[1] or float("inf"), term, not self.in_spell)
                )
            )
            return self._term(term)
        if name == TARGET:
            return ("target", self.target_numbers[term[1]])
        if name == NUMBER_OF:
            return self.target_numbers[term[1][1]]
        if name == CHOSEN_BY:
            return self._term(term[1])
        if name == PRONOUN:
            return self._pronoun(term)
        if name == PICK:
            return self._pick(*term[1:])
        if name in _EFFECT_MARKERS:
            return self._effect(term)
        if name == "grant":
            return term
        if name == "replace":
            return self._replacement(term)
        if name == OR_ELSE:
            return self._either_meaning(term[1], term[2])
        if name == "must_block":  # nothing blocks itself
            blocker = self._term(term[1])
            with self._seeing([m for m in self.mentions if m.term != blocker]):
                return (name, blocker, self._term(term[2]))
        resolved = (name, *map(self._term, term[1:]))
        if name in ("controller_of", "owner_of") and (said := find(term, PRONOUN) + find(term, TARGET)):
            self.mentions.append(Mention(said[0][1] + 0.2, resolved, "player"))
        return resolved

    def _either_meaning(self, first: Term, second: Term) -> Term:
        try:
            return self._term(first)
        except UnclearError:
            return self._term(second)

    def _replacement(self, term: Compound) -> Term:
        """In what a replacement does instead, a pronoun may mean part of the event, so nothing outside counts."""
        outer, self.picks, clause = self.picks, None, self.clause
        pattern = self._term(term[1])
        with self._seeing([]):
            rest = [self._term(part) for part in term[2:]]
        self.picks, self.clause = outer, clause
        return ("replace", pattern, *rest)

    def _pronoun(self, pronoun: Compound) -> Term:
        word = pronoun[2]
        if word == "they" and self.actor != "you":
            return self.actor
        visible = [m for m in self.mentions if m.term not in self.excluded]
        if word == "that" and is_card(pronoun[3]):  # a permanent is called a card only once it has left
            visible = [m for m in visible if not _is_targeted_permanent(m) or m.term in self.handled]
        mention = antecedent(pronoun, visible, self.clause[0])
        if word == "its" and mention is not None:  # comparing it with ~ does not change the subject
            mention = self.its.get(self.clause[0], mention) if mention.term == "self" else mention
            self.its[self.clause[0]] = mention
        if mention is not None:
            self.used.update(subterms(mention.term))
            if word in ("that", "it") and mention.role != "source":  # it is now the latest topic
                role = "event" if mention.role == "recipient" else mention.role
                self.mentions.append(replace(mention, at=pronoun[1] + 0.1, role=role))
            return mention.term
        if self.in_spell and (word == "paid" or word.startswith(("sacrificed ", "discarded "))):
            return ("ref", "paid")  # CR 601.2h: paid as an additional cost
        if word.startswith("exiled ") and pronoun[3] == "linked" and not self.in_spell:
            self.mentions.append(Mention(pronoun[1] + 0.1, "exiled_with_source", "object", CARD, role="pick"))
            return "exiled_with_source"  # CR 607.2a
        if word == "that_player" and pronoun[3] == "you":
            return "you"
        raise UnclearError(word)

    def _pick(self, at: int, least: Term, most: Term, kind: Term) -> Term:
        if self.picks is None:
            raise UnclearError("a choice outside an instruction")
        name = ("pick", next(self.numbers)) if at not in self.picks else self.picks[at][2]
        if at not in self.picks:
            selector = self._term(all_of(*(part for part in unchain("and", kind) if part != AT_RANDOM)))
            choice = ("choose_at_random" if contains(kind, AT_RANDOM) else "choose", self.actor, name)
            self.picks[at] = (*choice, self._term(least), self._term(most), selector)
            self.mentions.append(Mention(at, ("ref", name), sort_of(selector), selector, most != 1, "pick"))
        return ("ref", name)


def _is_on_the_stack(mention: Mention) -> bool:
    return contains(mention.description, "stack", "stack_ability") or mention.term == "self"


def _is_targeted_permanent(mention: Mention) -> bool:
    return mention.role == "target" and (mention.sort == "either" or zone_of(mention.description) == "battlefield")


def _is_pronoun(term: Term, word: str) -> bool:
    return isinstance(term, tuple) and term[0] == PRONOUN and term[2] == word
