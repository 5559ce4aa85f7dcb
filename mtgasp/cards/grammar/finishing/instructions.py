"""Finishes single instructions: who carries them out, for which things, and what later text may say of them."""

from __future__ import annotations

from dataclasses import replace

from mtgasp.cards.grammar.finishing.event_mentions import IT
from mtgasp.cards.grammar.finishing.mentions import (
    UNCLEAR,
    Mention,
    UnclearError,
    sort_of,
)
from mtgasp.cards.grammar.finishing.outcomes import is_group, outcome_of
from mtgasp.cards.grammar.finishing.referents import Referents
from mtgasp.cards.grammar.finishing.together import for_all
from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    CLAUSE,
    EACH,
    MENTION,
    PRONOUN,
    SUBJECT,
    TARGET,
    Compound,
    contains,
    find,
    is_single,
    rewrite,
    seq,
    substitute,
)  # fmt: skip
from mtgasp.cards.grammar.parser.engine import Position
from mtgasp.core.terms import Term, functor, subterms, unchain

_ALL_PLAYERS = ("player", "opponent")
_PUTTING_AS_YOU = ("distribute_counters", "double_counters", "move_counters", "put_same_counters")
_LEAVING_IN_PLACE = ("deal_damage", "establish", "put_counters", "tap", "untap")


class Instructions(Referents):
    """The part of a walk over an ability that finishes one instruction, for one doer or for each of several."""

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
        if effect[0] == "put_counters" and arguments[2] == IT:  # "on it for each other ..."
            arguments[1] = substitute(arguments[1], "other", ("non", IT))
        if self.actor != "you" and effect[0] == "put_counters" and effect[3] != ACTOR:  # not "gets a counter"
            arguments.append(self.actor)
        if self.actor != "you" and effect[0] in _PUTTING_AS_YOU:
            raise UnclearError("counters that another player puts")
        if self.actor != "you" and effect[0] in ("pay_any", "remove_a_counter", "clash"):
            raise UnclearError("a choice that another player makes")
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
        said = self.clause[0].phrase if isinstance(self.clause[0], Position) else []
        if effect[0] in ("look_at_top", "reveal_until") and {"reveal", "reveals"} & {*said} and "look" not in said:
            self.mentions.append(Mention(at, ("ref", effect[2]), "outcome", role="revealed cards"))
        twice = effect[0] == "create" and any(m.at == at and m.role == "made" for m in self.mentions)
        self.mentions += [replace(m, term=UNCLEAR, at=at + 0.1) if twice else m for m in outcome.mentions]
        return outcome.effect


def _is_on_the_stack(mention: Mention) -> bool:
    return contains(mention.description, "stack", "stack_ability") or mention.term == "self"


def _is_pronoun(term: Term, word: str) -> bool:
    return isinstance(term, tuple) and term[0] == PRONOUN and term[2] == word
