"""From a parsed ability to a finished one: targets and choices are hoisted, and pronouns replaced by their referents.

The markers that this pass removes are described in `build`.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from mtgasp.cards.grammar import mentions
from mtgasp.cards.grammar.build import (
    ACTOR,
    BATTLEFIELD,
    BY,
    CLAUSE,
    OPEN,
    OTHER,
    PICK,
    PRONOUN,
    SCOPE,
    TARGET,
    WHERE,
    Compound,
    all_of,
    contains,
    find,
    rewrite,
    seq,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.mentions import Mention, UnclearError, antecedent, sort_of
from mtgasp.terms import Term, chain, functor, subterms, unchain

TRIGGER = "?trigger"
"""`(TRIGGER, position, trigger)`: says where a trigger condition ends in the text."""
EACH = "?each_object"
"""`(EACH, position, objects, effect)`: each object in turn is the effect's SUBJECT, and "it"."""

# For each instruction that contains others, which arguments they are.
_INNER = {"seq": (1, 2), "if": (2, 3), "may": (2,), "if_paid": (3, 4), "let": (3,), "either": (2, 3), "reflexive": (1,)}
_GROUP = "?group"
_CHOOSER: Term = ("ref", "chooser")
_PAYMENTS = ("sacrifice", "discard", "exile", "tap", "untap", "return_to_hand")
_UNCOUNTED = ("deal_damage", "lose_life", "gain_life", "remove_counters", "discard_cards", "mill", "draw", "search")
_SHARED_BY_PLAYERS = ("draw", "gain_life", "lose_life", "mill", "discard_cards", "create", "shuffle", "win", "lose")
_DONE_TOGETHER = ("sacrifice", "discard", "move", "destroy", "tap", "untap", "shuffle_in")


def resolve(ability: Term, tokens: list[str]) -> Term | None:
    """Return the finished ability, or None if something in it is unclear."""
    try:
        finished = _Resolver(tokens).ability(ability)
    except UnclearError:
        return None
    unresolved = any((functor(part) or "").startswith("?") for part in subterms(finished))
    return None if unresolved else finished


def _is_group(selector: Term) -> bool:
    return functor(selector) in ("and", "in") and zone_of(selector) is not None and "self" not in unchain("and", selector)


class _Resolver:
    def __init__(self, tokens: list[str]) -> None:
        self.mentions = mentions.in_tokens(tokens)
        self.targets: dict[int, int] = {}  # position -> number
        self.names = count(1)
        self.used: set[Term] = set()
        self.clause_start = 0
        self.now: float = 0  # the latest position that the walk has passed
        self.actor: Term = "you"
        self.picks: dict[int, Compound] | None = None
        self.picked: dict[int, Term] = {}
        self.excluded: set[Term] = set()  # what "it" cannot mean here

    def ability(self, ability: Term) -> Term:
        for number, target in enumerate(sorted({t[1]: t for t in find(ability, TARGET)}.values()), 1):
            self._mention_target(number, target)
        return self._bind_groups(self._ability(_define_x(ability)))

    def _mention_target(self, number: int, target: Compound) -> None:
        _, at, _, most, kind = target
        self.targets[at] = number
        self.mentions.append(Mention(at, ("target", number), sort_of(kind), kind, most != 1, "target"))
        if most == 1 and ("controlled_by", "opponent") in unchain("and", kind):
            self.mentions.append(Mention(at + 0.1, ("controller_of", ("target", number)), "player"))
        elif most == 1 and {("owned_by", "opponent")} & set(unchain("and", kind)):
            self.mentions.append(Mention(at + 0.1, ("owner_of", ("target", number)), "player"))

    def _ability(self, ability: Term) -> Term:
        match ability:
            case ("spell", effect):
                return ("spell", self._scope(effect))
            case ("activated", cost, effect, restriction):
                cost = self._cost(cost)
                return ("activated", cost, self._scope(effect), self._term(restriction))
            case ("triggered", trigger, condition, effect):
                trigger = self._trigger(trigger)
                return ("triggered", trigger, self._term(condition), self._scope(effect))
            case ("works_in", zone, inner):
                return ("works_in", zone, self._ability(inner))
            case ("and", first, second):
                return ("and", self._ability(first), self._ability(second))
        return self._term(ability)

    def _cost(self, cost: Term) -> Term:
        paid = [p for p in unchain("and", cost) if functor(p) in _PAYMENTS and not contains(p, "self")]
        for payment in paid:
            assert isinstance(payment, tuple)
            term: Term = ("ref", "paid") if len(paid) == 1 else "?unclear"
            self.mentions.append(Mention(self.now - 0.5, term, "object", payment[2], payment[1] != 1, "paid"))
        return self._term(cost)

    def _trigger(self, trigger: Term) -> Term:
        at = self.now
        if isinstance(trigger, tuple) and trigger[0] == TRIGGER:
            _, at, trigger = trigger
        resolved = self._term(trigger)
        self.mentions += mentions.in_trigger(resolved, at - 0.5)
        return resolved

    def _scope(self, effect: Term) -> Term:
        """CR 601.2c, 603.3d: targets are chosen before anything resolves."""
        own = rewrite(effect, lambda part: "nothing" if functor(part) == SCOPE else None)
        targets = sorted({target[1]: target for target in find(own, TARGET)}.values())
        wrappers = [(self.targets[t[1]], self._term(t[2]), self._term(t[3]), self._target_kind(t)) for t in targets]
        choosers = {part[1][1]: self._term(part[2]) for part in find(own, "?chosen_by")}
        resolved = self._effect(effect)
        for target, wrapper in reversed(list(zip(targets, wrappers, strict=True))):
            resolved = ("targeting", *wrapper, choosers.get(target[1], "you"), resolved)
        return resolved

    def _target_kind(self, target: Compound) -> Term:
        before, self.now = self.now, target[1]
        kind = self._term(target[4])
        self.now = before
        return kind

    @contextmanager
    def _seeing(self, visible: list[Mention]) -> Iterator[None]:
        outer, self.mentions = self.mentions, visible
        yield
        self.mentions = outer

    def _effect(self, effect: Term) -> Term:
        if not isinstance(effect, tuple):
            return effect
        name = effect[0]
        if name == CLAUSE:
            self.clause_start = self.now = effect[1]
            return self._effect(effect[2])
        if name == "?postfix":
            return self._effect(effect[1])
        if name == SCOPE:
            return self._scope(effect[1])
        if name == BY:
            return self._by(effect[1], effect[2])
        if name == EACH:
            return self._each_object(*effect[1:])
        if name == "for_each":
            selector = self._term(effect[2])
            self.mentions.append(Mention(self.now, ("ref", effect[1]), sort_of(selector), selector, role="pick"))
            return ("for_each", effect[1], selector, self._effect(effect[3]))
        if name == "modal":
            return ("modal", self._term(effect[1]), self._term(effect[2]), self._modes(effect[3]))
        if name == "delayed":
            return self._delayed(*effect[1:])
        if name in _INNER:
            parts = []
            for index, part in enumerate(effect[1:], 1):
                if index in _INNER[name]:
                    parts.append(self._effect(part))
                else:
                    parts.append(self._cost(part) if (name, index) == ("if_paid", 2) else self._term(part))
            return seq(*parts) if name == "seq" else (name, *parts)
        return self._instruction(effect)

    def _modes(self, modes: Term) -> Term:
        finished = []
        starts = [find(mode, CLAUSE)[0][1] for mode in unchain("and", modes)]
        for mode in unchain("and", modes):
            assert isinstance(mode, tuple)
            start = min(part[1] for name in (CLAUSE, TARGET) for part in find(mode, name))
            with self._seeing([m for m in self.mentions if not min(starts) <= m.at < start]):
                finished.append(("mode", mode[1], self._effect(mode[2])))
        return chain("and", finished)

    def _delayed(self, trigger: Term, duration: Term, effect: Term) -> Term:
        """A delayed trigger binds its own event's names, which hide those of the ability that made it."""
        timed = contains(trigger, "beginning_of")
        hidden = (mentions.THAT_PLAYER,) if timed else (mentions.THAT_PLAYER, mentions.IT, mentions.THAT_MUCH)
        known = len(self.mentions)
        resolved = self._term(trigger) if timed and functor(trigger) != TRIGGER else self._trigger(trigger)
        visible = [
            Mention(m.at, "?unclear", m.sort) if index < known and m.term in hidden else m
            for index, m in enumerate(self.mentions)
        ]
        del self.mentions[known:]
        with self._seeing(visible):
            return ("delayed", resolved, self._term(duration), self._effect(effect))

    def _each_object(self, at: int, objects: Term, effect: Term) -> Term:
        name, selector = ("each", next(self.names)), self._term(objects)
        with self._seeing([*self.mentions, Mention(at - 0.5, ("ref", name), "object", selector, role="pick")]):
            return ("for_each", name, selector, self._effect(substitute(effect, "?subject", ("ref", name))))

    def _by(self, players: Term, effect: Term) -> Term:
        several = players in ("player", "opponent") or functor(players) in ("and", "or")
        several = several or (isinstance(players, tuple) and players[0] == TARGET and players[3] != 1)
        resolved = self._term(players)
        if not several:
            return self._as(resolved, effect)
        steps = seq(*(self._by_each(resolved, step) for step in unchain("seq", effect)))
        self.mentions.append(Mention(self.now + 0.9, "?unclear", "player"))
        return steps

    def _as(self, actor: Term, effect: Term) -> Term:
        outer, self.actor = self.actor, actor
        if actor != "you":
            self.mentions.append(Mention(self.now + 0.6, actor, "player", role="actor"))
        resolved = self._effect(effect)
        self.actor = outer
        return resolved

    def _by_each(self, players: Term, step: Term) -> Term:
        """CR 101.4: players choose in turn order, then what they chose happens at once."""
        name = ("each", next(self.names))
        each: Term = ("ref", name)
        resolved = self._as(each, step)
        *choices, last = unchain("seq", rewrite(resolved, _without_group))
        if isinstance(last, tuple) and each not in subterms(last[2:] and ("rest", *last[2:])):
            if not choices and last[0] in _SHARED_BY_PLAYERS and last[1] == each:
                return (last[0], players, *last[2:])
            if last[0] in _DONE_TOGETHER and all(functor(choice) == "choose" for choice in choices):
                if choices and each not in subterms(last):
                    together = [substitute(choice, each, _CHOOSER) for choice in choices]
                    return seq(*(("choose", players, *c[2:]) for c in together if isinstance(c, tuple)), last)
                if not choices and not contains(last, "where"):
                    return substitute(last, each, players)
        return ("for_each", name, players, resolved)

    def _instruction(self, effect: Compound) -> Term:
        outer, self.picks = self.picks, {}
        start, name = self.clause_start, effect[0]
        arguments: list[Term] = []
        for argument in effect[1:]:
            # One argument of an instruction is "itself" to another, never "it".
            if isinstance(argument, tuple) and argument[0] == PRONOUN and argument[2] == "it":
                self.excluded = set(arguments)
            if name == "deal_damage" and len(arguments) == 1:
                source = Mention(max([0, *(p[1] for p in find(argument, PRONOUN) if p[2] == 'its')]) - 0.05, arguments[0], "object")
                with self._seeing([*self.mentions, source] if effect[1] != "self" or self._named_self(start) else self.mentions):
                    arguments.append(self._term(argument))
            else:
                arguments.append(self._term(argument))
            self.excluded = set()
        picks, self.picks = list(self.picks.values()), outer
        resolved: Term = (name, *arguments)
        subjects = [part[1] for part in find(resolved, "continuous")] or arguments
        groups = [part for part in subjects if _is_group(part)]
        if groups and name != "deal_damage" and any(p[2] == "its" and p[1] > start for p in find(effect, PRONOUN)):
            raise UnclearError("its")
        resolved = self._mention_results(resolved, picks, groups)
        return seq(*picks, resolved)

    def _named_self(self, start: int) -> bool:
        return any(m.term == "self" and m.at >= start for m in self.mentions)

    def _mention_results(self, effect: Term, picks: list[Compound], groups: list[Term]) -> Term:
        assert isinstance(effect, tuple)
        name = effect[0]
        self.now = at = max(self.now, self.clause_start) + 0.01
        made: Term = ("ref", "result")
        if name == "create":
            self.mentions = [m for m in self.mentions if m.term != made]
            at = self._end_of_clause()
            self.mentions.append(Mention(at, made, "object", BATTLEFIELD, effect[2] != 1, "made"))
        elif name in ("search", "choose"):
            self.mentions.append(Mention(at, ("ref", effect[2]), sort_of(effect[5]), effect[5], effect[4] != 1, "pick"))
        elif name == "choose_value" and effect[2] in ("player", "opponent"):
            self.mentions.append(Mention(at, "chosen_player", "player"))
        elif name in ("draw", "mill", "discard_cards", "copy_spell") or name.startswith(("look", "reveal")):
            self.mentions.append(Mention(at, "?unclear", "object", ("non", "token"), True, "paid"))
        if name in _UNCOUNTED and mentions.THAT_MUCH not in subterms(effect):
            self.mentions.append(Mention(at, "?unclear", "amount"))
        for pick in picks:
            if pick[3:5] != (1, 1):
                self.mentions.append(Mention(at, ("count", ("ref", pick[2])), "amount"))
            if name in ("sacrifice", "discard"):
                self.mentions = [
                    Mention(m.at, m.term, m.sort, m.description, m.plural, "paid") if m.term == ("ref", pick[2]) else m
                    for m in self.mentions
                ]
        if len(set(groups)) == 1 and name not in ("search", "choose"):
            group = ("group", next(self.names))
            self.mentions.append(Mention(at, ("ref", group), "object", groups[0], True, "group"))
            if name in _DONE_TOGETHER:
                self.mentions.append(Mention(at, ("count", ("ref", group)), "amount"))
            return (_GROUP, group, groups[0], effect)
        return effect

    def _end_of_clause(self) -> float:
        """Return a position after all that the present instruction has mentioned."""
        return self.now + 0.5

    def _bind_groups(self, term: Term) -> Term:
        """Remember the objects that an instruction acted on, where later text speaks of them."""

        def bind(part: Term) -> Term | None:
            if not isinstance(part, tuple) or part[0] != _GROUP:
                return None
            _, name, selector, effect = part
            effect = self._bind_groups(effect)
            if ("ref", name) not in self.used:
                return effect
            return seq(("choose", "you", name, "all", "all", selector), substitute(effect, selector, ("ref", name)))

        return rewrite(term, bind)

    def _term(self, term: Term) -> Term:
        if not isinstance(term, tuple):
            if term == ACTOR:
                return self.actor
            return self._other() if term == OTHER else "forever" if term == OPEN else term
        name = term[0]
        if name == TARGET:
            self.now = max(self.now, term[1])
            return ("target", self.targets[term[1]])
        if name == "?chosen_by":
            return self._term(term[1])
        if name == PRONOUN:
            return self._pronoun(term)
        if name == PICK:
            return self._pick(term)
        if name in (CLAUSE, BY, SCOPE, EACH, "?postfix"):
            return self._effect(term)
        if name == "grant":
            return term
        if name == "replace":
            return self._replacement(term)
        resolved = (name, *map(self._term, term[1:]))
        if name in ("controller_of", "owner_of") and (said := find(term, PRONOUN) + find(term, TARGET)):
            self.mentions.append(Mention(said[0][1] + 0.2, resolved, "player"))
        return resolved

    def _replacement(self, term: Compound) -> Term:
        """In what a replacement does instead, a pronoun may mean part of the event, so nothing outside counts."""
        outer, self.picks = self.picks, None
        pattern = self._term(term[1])
        with self._seeing([]):
            rest = [self._term(part) for part in term[2:]]
        self.picks = outer
        return ("replace", pattern, *rest)

    def _pronoun(self, pronoun: Compound) -> Term:
        visible = [m for m in self.mentions if m.term not in self.excluded]
        if pronoun[2] == "they" and self.actor != "you":
            return self.actor
        term = antecedent(pronoun, visible, self.clause_start).term
        self.used.update(subterms(term))
        self.now = max(self.now, pronoun[1])
        return term

    def _pick(self, pick: Compound) -> Term:
        _, at, least, most, kind = pick
        if self.picks is None:
            raise UnclearError("a choice outside an instruction")
        if at not in self.picks:
            name = self.picked.setdefault(at, ("pick", next(self.names)))
            selector = self._term(kind)
            self.picks[at] = ("choose", self.actor, name, self._term(least), self._term(most), selector)
            self.now = max(self.now, at)
            self.mentions.append(Mention(at, ("ref", name), sort_of(selector), selector, most != 1, "pick"))
        return ("ref", self.picked[at])

    def _other(self) -> Term:
        """ "Other" sets aside the earlier targets, else an event's creature, else the source."""
        earlier = [m for m in self.mentions if m.at < self.now + 0.5 and m.sort != "amount"]
        this_target = self.targets.get(int(self.now))
        is_target = this_target is not None and self.picks is None
        targets = [m for m in earlier if m.role == "target" and not (is_target and m.term == ("target", this_target))]
        if not is_target or sort_of(next(m for m in earlier if m.term == ("target", this_target)).description) == "object":
            targets = [m for m in targets if m.sort != "player"]
        if targets:
            return all_of(*(("non", m.term) for m in targets))
        if any(m.role in ("pick", "made") and m.sort == "object" for m in earlier):
            raise UnclearError("other")
        events = [m for m in earlier if m.role == "event" and m.sort == "object"]
        if any(m.term == "attached_to_source" and m.sort == "object" for m in earlier):
            return ("non", "attached_to_source")
        if any(zone_of(m.description) != "stack" and not contains(m.description, "land") for m in events):
            raise UnclearError("other")
        return "other"


def _without_group(part: Term) -> Term | None:
    return part[3] if isinstance(part, tuple) and part[0] == _GROUP else None


def _define_x(ability: Term) -> Term:
    """CR 107.3c: put a defined X in place. One that several instructions read is worked out once (CR 608.2h)."""
    definitions = find(ability, WHERE)
    if not definitions:
        return ability
    amount = definitions[0][1]
    outside = rewrite(ability, lambda part: "nothing" if functor(part) == WHERE else None)
    if contains(outside, "x") and (len(set(definitions)) > 1 or find(outside, "mana")):
        raise UnclearError("x")

    def define(part: Term) -> Term | None:
        if not isinstance(part, tuple) or part[0] != WHERE:
            return None
        body = part[2]
        if not contains(body, "x") or contains(part[1], "x"):
            raise UnclearError("x")
        readers = [step for step in _steps(body) if contains(step, "x")]
        if len(readers) <= 1 and not contains(outside, "x"):
            return substitute(body, "x", part[1])
        if any(contains(target, "x") for target in find(ability, TARGET)):
            raise UnclearError("x")
        return ("let", "x", part[1], body)

    assert amount is not None
    return rewrite(ability, define)


def _steps(effect: Term) -> list[Term]:
    if isinstance(effect, tuple) and effect[0] in (CLAUSE, BY, "may"):
        return _steps(effect[2])
    if isinstance(effect, tuple) and effect[0] in _INNER:
        return [step for index in _INNER[effect[0]] for step in _steps(effect[index])]
    return [effect]
