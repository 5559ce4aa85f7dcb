"""Reads the user's rules for what to aim at, and rewrites them for the sketch."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from mtgasp.solver import Source
from mtgasp.solver.flow import parts, word
from mtgasp.solver.index import Place
from mtgasp.solver.rulebook import shipped_files
from mtgasp.solver.syntax import (
    TOKEN,
    Pattern,
    Rule,
    Statement,
    UnreadableError,
    head_and_body,
    is_atom,
    literals,
    read_rule,
    statements,
)

ONE_VALUE = {"power/2", "toughness/2", "mana_value/2", "controller/2", "owner/2", "zone/2", "step/1", "active/1"}
ON_PERMANENTS = {"tapped/1", "attacking/2", "blocking/2", "type/2"}
OF_ABILITIES = {
    *("ability/3", "functions/3", "cost_of/2", "could_add_mana/1", "needs_target/1", "costs_loyalty/1", "costs_tap/1"),
    *("mana_ability/1", "could_produce/2", "want_activation/2"),
}
PARTLY_SKETCHED = OF_ABILITIES | {"beaten/2"}
ARITHMETIC = {"+", "-", "*", "/", "\\", "**", "|", "^", "&", "?", "..", "#sum", "#sum+"}
EVENTS = {
    *("damage/4", "gain_life/2", "lose_life/2", "draw/2", "mill/2", "put_counters/5", "remove_counters/3"),
    *("destroy/2", "sacrifice/1", "discard/2", "tap/1", "untap/1", "relocate/3"),
}
MOST_IN_A_PROOF = 8  # objects
TO_DERIVE = {  # docs/house-rules.md: the shipped rules expect these from a file
    *("forbidden/2", "instance/2", "applies/2", "replaced/3", "cannot_activate/4", "mana_ability/1", "beaten/2"),
    *("illegal/2", "calculate/1", "required/2"),
}
OF_EFFECTS = {"instance/2", "applies/2", "replaced/3"}
INERT = {"required/2", "calculate/1", "instance/2", "applies/2"}  # alone, they change no answer
FIRST_ARGUMENT = {"considered/1", "happens/1", "task/1"}  # the sketch has only some of the words that can stand there


GOALS = {
    "fires": "it ever fires",
    "broken": "some board breaks the constraint",
    "forbidden": "what is required can be forbidden",
    "two_values": "it gives something a second value",
    "unsound": "it makes a state that no game has",
    "no_result": "its effect can apply and have no result",
    "state_based": "it forbids a state-based action",
    "odd_loop": "it is on a loop through an odd number of negations",
    "restless": "its effect keeps state-based actions from coming to rest",
    "stuck": "it keeps a resolved spell on the stack",
    "upsets": "what it adds to the state breaks a property",
}
"""What the answer reports of each kind of goal, after "whether"."""
UNFORESEEABLE = {"restless", "stuck", "upsets"}  # the sketch gives a board for these, and only playing it can tell


class Goal(NamedTuple):
    """A kind of goal of encodings/search/goals.lp, and the numbers of its rules. `other` may be `rule` again."""

    kind: str
    rule: int
    other: int


@dataclass(frozen=True)
class Target:
    """One of the user's rules. `parsed` is None if its syntax is beyond this reader."""

    place: Place
    statement: Statement
    parsed: Rule | None

    @cached_property
    def head(self) -> str:
        return head_and_body(self.statement.text)[0]

    @cached_property
    def body(self) -> list[str]:
        return literals(head_and_body(self.statement.text)[1]) if self.parsed else []

    @property
    def is_constraint(self) -> bool:
        return self.head in ("", "#false")

    @property
    def heads(self) -> list[Pattern]:
        return self.parsed.heads if self.parsed else []

    @property
    def reads(self) -> list[Pattern]:
        return self.parsed.mentions if self.parsed else []

    def derives(self, atoms: Iterable[Pattern]) -> bool:
        return any(_may_match(head, atom) for atom in atoms for head in self.heads)


class Aim(NamedTuple):
    """The rules behind a goal, as the sketch takes them."""

    text: str
    tokens: frozenset[str]
    reads: list[Pattern]
    room: int  # the objects that they could need
    beyond: str | None  # why the sketch cannot prove the goal impossible


@cache
def sketch() -> str:
    return "\n".join(source.text for source in shipped_files("encodings/search.lp")[1:])


@cache
def _vocabulary() -> tuple[set[str], set[str]]:
    """Return the predicates that the sketch derives, and every term in it."""
    plain = "\n".join(line for line in sketch().split("\n") if not line.startswith("#"))
    rules = [read_rule(found) for found in statements(plain)]
    terms = {word(part) for rule in rules for term in rule.terms for part in parts(term) if part[0] == "term"}
    return {word(atom) for rule in rules for atom in rule.heads} | {"aim_says/2"}, terms


class Targets:
    def __init__(self, sources: Sequence[Source], shipped: set[str]) -> None:
        """`shipped` is the vocabulary of the shipped rules."""
        found = [(source.name, statement) for source in sources for statement in statements(source.text)]
        self.constants = [statement for _, statement in found if statement.tokens[0] == "#const"]
        self.rules = [
            Target((name, statement.line), statement, _parsed(statement))
            for name, statement in found
            if statement.tokens[0] not in ("#const", "#show", "#defined", "#include")
        ]
        self._unsketched = shipped - _vocabulary()[0] - INERT
        self._shipped = shipped
        self.tokens = {token for rule in self.rules for token in rule.statement.tokens}
        self._cones: dict[int, set[int]] = {}

    def goals(self) -> list[Goal]:
        """Return each conflict that the form of the rules allows, and then the firing of each."""
        numbered = list(enumerate(self.rules))
        conflicts = [Goal(kind, n, other) for n, rule in numbered for kind, other in self._conflicts(n, rule)]
        firings = [Goal("fires", n, n) for n, rule in numbered if not rule.is_constraint]
        return list(dict.fromkeys([*conflicts, *firings]))

    def changes(self, files: Collection[str]) -> list[Goal]:
        """Return a goal for each rule of some files that derives what the shipped rules read."""
        return [
            Goal("broken" if rule.is_constraint else "alters", number, number)
            for number, rule in enumerate(self.rules)
            if rule.place[0] in files
            and (rule.is_constraint or any(word(head) in self._shipped - INERT for head in rule.heads))
        ]

    def _conflicts(self, number: int, rule: Target) -> Iterator[tuple[str, int]]:
        if rule.is_constraint:
            yield "broken", number
        for head in rule.heads:
            if word(head) == "required/2":
                bans = self._deriving([("term", "forbidden", (head[2][0], _pattern("p(_)")[2][0]))])
                yield from (("forbidden", other) for other in (*sorted(bans), number))
            elif word(head) in ONE_VALUE:
                yield "two_values", number
            elif word(head) in ON_PERMANENTS:
                yield "unsound", number
            elif word(head) == "applies/2":
                yield from (("no_result", number), ("restless", number))
            elif _may_match(head, _pattern("forbidden(relocate(_, graveyard, state_based), _)")):
                yield "state_based", number
            if _may_match(head, _pattern("forbidden(relocate(_, graveyard, effect), _)")):
                yield "stuck", number
            if word(head) in self._shipped - TO_DERIVE:
                yield "upsets", number
        if any(not is_atom(literal) and self._loops(number, literal) for literal in rule.body):
            yield "odd_loop", number

    def _deriving(self, atoms: Sequence[Pattern]) -> set[int]:
        if any(word(atom) == "result/2" for atom in atoms):
            atoms = [*atoms, _pattern("calculate(_)")]
        return {number for number, rule in enumerate(self.rules) if rule.derives(atoms)}

    def _cone(self, number: int) -> set[int]:
        """Return a rule and all those that it rests on."""
        if number not in self._cones:
            found = [number]
            for each in found:
                found += sorted(self._deriving(self.rules[each].reads) - set(found))
            self._cones[number] = set(found)
        return self._cones[number]

    def _loops(self, number: int, literal: str) -> bool:
        """Say whether a literal of a rule's body rests on that rule."""
        return any(number in self._cone(other) for other in self._deriving(_atoms(literal)))

    def aim(self, goal: Goal) -> Aim:
        also = {
            "forbidden": [_pattern("keyword(_, indestructible)")],
            "no_result": [_pattern("instance(_, _)"), _pattern("replaced(_, _, _)")],
            "unsound": [_pattern("toughness(_, _)")],
            "two_values": [
                ("term", head[1], (("variable", "_"),) * len(head[2])) for head in self.rules[goal.rule].heads
            ],
        }.get(goal.kind, [])
        roots = {goal.rule, goal.other, *self._deriving(also)}
        numbers = sorted({number for root in roots for number in self._cone(root)})
        rules = [self.rules[number] for number in numbers]
        written = [*(found.text for found in self.constants), *(row for n in numbers for row in self._rewritten(n))]
        written.append(f"aim_goal({goal.kind}, {goal.rule}, {goal.other}).")
        tokens = {token for found in (*self.constants, *(rule.statement for rule in rules)) for token in found.tokens}
        reads = [*also, *(atom for rule in rules for atom in rule.reads)]
        reads += [head for head in self.rules[goal.rule].heads if word(head) in OF_ABILITIES]
        beyond = next(filter(None, (self._beyond(number, number in roots) for number in numbers)), None)
        beyond = beyond or self._unknown_event(goal)
        if "result" in tokens and goal.kind != "no_result":
            beyond = "it does arithmetic"
        counts = any("{" in rule.statement.tokens for rule in rules)
        room = sum(map(_objects, rules)) + (sum(int(t) + 1 for t in tokens if t.isdigit()) if counts else 0)
        if room > MOST_IN_A_PROOF or (counts and any(t.isdigit() and int(t) > 3 for t in tokens)):
            beyond = beyond or "it needs too many objects"
        return Aim("\n".join(written), frozenset(tokens), reads, room, beyond)

    def _unknown_event(self, goal: Goal) -> str | None:
        """The shipped rules forbid more kinds of event than the sketch has."""
        for head in self.rules[goal.rule].heads if goal.kind == "forbidden" and goal.other == goal.rule else ():
            what = head[2][0] if word(head) == "required/2" else None
            if what and what[0] == "term" and word(what) not in EVENTS and f"term {word(what)}" in self._shipped:
                return f"it requires {word(what)}"
        return None

    def _rewritten(self, number: int) -> Iterator[str]:
        """Leave out what the sketch does not know, and the negations on a loop. So the rule fires wherever it might."""
        rule = self.rules[number]
        if not rule.parsed:
            return
        unknown = [literal for literal in rule.body if any(map(self._is_unknown, _atoms(literal)))]
        looping = [literal for literal in rule.body if self._loops(number, literal)]
        kept = [lit for lit in rule.body if lit not in unknown and (is_atom(lit) or lit not in looping)]
        bound = {token for literal in kept if is_atom(literal) for token in TOKEN.findall(literal)}
        loose = {token for literal in unknown if is_atom(literal) for token in TOKEN.findall(literal)} - bound
        body = "; ".join(["#true", *kept, *(f"aim_term({name})" for name in sorted(loose) if name[0].isupper())])
        yield f"aim_fires({number}) :- {body}."
        if is_atom(rule.head):
            yield from (f"{rule.head} :- {body}.", f"aim_derives({number}, {rule.head}) :- {body}.")
            for literal in looping:
                if is_atom(atom := literal.removeprefix("not ")):
                    named = " ".join(f"Any_{n}" if t == "_" else t for n, t in enumerate(TOKEN.findall(atom)))
                    yield f"aim_edge({number}, {rule.head}, {named}, {int(atom != literal)}) :- {named}; {body}."
        elif not rule.is_constraint:
            yield f"{rule.head} :- {body}."

    def _is_unknown(self, atom: Pattern) -> bool:
        first = atom[2][0] if word(atom) in FIRST_ARGUMENT else None
        if first and first[0] == "term":
            return word(first) not in ({"act/1"} if word(atom) == "task/1" else EVENTS)
        if word(atom) in OF_EFFECTS:  # the sketch has the user's effects alone
            return atom[2][0][0] != "term" or not self._deriving([atom])
        return word(atom) in self._unsketched

    def _beyond(self, number: int, is_root: bool) -> str | None:
        rule = self.rules[number]
        if not rule.parsed or rule.parsed.chooses:
            return "it is no plain rule"
        if odd := [atom for atom in rule.reads if self._is_unknown(atom) or word(atom) in PARTLY_SKETCHED]:
            return f"it reads {word(odd[0])}"
        for atom in rule.reads:
            if word(atom) in ("forbidden/2", "task/1") and atom[2][-1][0] != ("variable", "term")[atom[1] == "task"]:
                return f"it reads {word(atom)}"
        read = [*(term for atom in rule.reads for term in atom[2]), *(s for e in rule.parsed.equations for s in e)]
        made = {word(p) for each in self.rules for head in each.heads for p in parts(head) if p[0] == "term" and p[2]}
        terms = {word(part) for term in read for part in parts(term) if part[0] == "term" and part[1] and part[2]}
        if strange := terms - _vocabulary()[1] - (made - terms if is_root else made):
            return f"it reads {min(strange)}"
        if ARITHMETIC.intersection(TOKEN.findall(" ".join(rule.body)) if is_root else rule.statement.tokens):
            return "it does arithmetic"
        if any(self._loops(number, lit) and not is_atom(lit.removeprefix("not ")) for lit in rule.body):
            return "it loops through an aggregate"
        return None


def _objects(rule: Target) -> int:
    """Count the variables of a rule that could stand for objects."""
    found = {
        part[1]
        for atom in rule.reads
        if atom[1] not in ("player", "active", "opponent", "life", "step")
        for term in atom[2][: 2 if atom[1] in ("attached", "attacking", "blocking") else 1]
        for part in (term[2][: 2 if term[1] == "damage" else 1] if term[0] == "term" else [term])
        if part[0] == "variable"
    }
    return len(found)


def _parsed(statement: Statement) -> Rule | None:
    try:
        return None if statement.tokens[0][0] == "#" and statement.tokens[0] != "#false" else read_rule(statement)
    except UnreadableError:
        return None


@cache
def _atoms(literal: str) -> list[Pattern]:
    return read_rule(next(statements(f":- {literal}."))).mentions


def _pattern(atom: str) -> Pattern:
    return _atoms(atom)[0]


def _may_match(one: Pattern, other: Pattern) -> bool:
    """Say whether two patterns could be the same term. A bare word may be a `#const` for a number."""
    if one[0] == "pool" or other[0] == "pool":
        pool, rest = (one, other) if one[0] == "pool" else (other, one)
        return any(_may_match(each, rest) for each in pool[1])
    if one[0] != "term" or other[0] != "term":
        return True
    return word(one) == word(other) and all(map(_may_match, one[2], other[2]))
