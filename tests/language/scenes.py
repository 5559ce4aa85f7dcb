"""Puts the evaluator's words to the rules directly, in their own notation, many to one grounding.

A scene is a board, and more facts where a board could not say them. In every term, an `id` of the board stands for its
object; `alice`, `bob` and `carol` for the players; and `pile` for the unknown cards of Alice's library.
"""

import copy
from collections import Counter, defaultdict

import clingo

from mtgasp.board import board_from_data
from mtgasp.core.terms import Text, functor, subterms
from mtgasp.machine import Engine, State
from mtgasp.solver import load_rulebook
from mtgasp.solver.handles import handle
from mtgasp.solver.symbols import Codec

PASSES = ("steps", "layers")  # the evaluator is grounded in both, and reads characteristics in its own way in each
LAST_VIEW = ("view", Text("end"), "none")
IDLE_EFFECT = "effect(idle, continuous(ref(affected), switch_pt), forever, t(0))"  # with no effect, there are no views
QUESTIONS = {
    "ask_test/3": "tested/4",
    "ask_amount/2": "evaluated/3",
    "ask_condition/2": "decided/3",
    "ask_measure/3": "measured/4",
    "ask_group/2": "search_group/4",
    "ask_name/2": "name_group/3",
    "ask_trait/3": "has_trait/4",
    "calculate/1": "result/2",
}
LAYER_QUESTIONS = {
    "ask_property/3": "property/4",
    "ask_live/2": "live/3",
    "ask_affects/3": "affects/4",
    "ask_does/2": "does/3",
    "ask_counted/2": "with_counters/3",
}
CANDIDATES = "candidate_for/3"  # those of a name are answered with no test
SHOW = (*QUESTIONS, *QUESTIONS.values(), CANDIDATES, "found/4", "gap/1")


class Scene:
    def __init__(self, alice=(), bob=(), facts="", gone="", idols=(), **players):
        """`gone` names objects that are in no zone. Each of `idols` is the ability of an enchantment of Alice's."""
        zones = {"Alice": alice, "Bob": bob} | {name.title(): held for name, held in players.items()}
        zones = {name: dict(held) if isinstance(held, dict) else {"battlefield": held} for name, held in zones.items()}
        names = [f"Idol {chr(65 + number)}" for number in range(len(idols))]
        made = [f"{name} (id idol{number})" for number, name in enumerate(names, 1)]
        zones["Alice"]["battlefield"] = [*zones["Alice"].get("battlefield", ()), *made]
        zones["Bob"]["battlefield"] = list(zones["Bob"].get("battlefield", ()))
        zones = {name: {k: list(v) if isinstance(v, tuple) else v for k, v in z.items()} for name, z in zones.items()}
        cards = [{"name": name, "type_line": "Enchantment"} for name in names]
        board = board_from_data({"players": zones, "cards": cards})

        self.things = {label.value: thing for thing, label in board.state.select("label")}
        free = max((thing[1] for thing, _ in board.state.select("zone")), default=0) + 2
        self.things |= {name: ("o", number) for number, name in enumerate(gone.split(), free)}
        self.things |= {name.lower(): ("p", number) for number, name in enumerate(zones, 1)}
        self.things["pile"] = ("unknown_cards", ("p", 1), "library")
        self.names = {thing: name for name, thing in self.things.items()}

        facts += "".join(f'printed_ability("{n}", 1, 1, {ability}). ' for n, ability in zip(names, idols, strict=True))
        more = [self.term(fact) for fact in f"{facts} ".replace("\n", " ").split(". ") if fact.strip()]
        dropped = {fact[1] for fact in more if functor(fact) == "without"}
        self.definitions = [*board.definitions, *(fact for fact in more if functor(fact).startswith("printed"))]
        stated = {fact for fact in more if not functor(fact).startswith(("printed", "without"))}
        self.state = State((board.state.facts - dropped) | stated, board.state.quantities)

    def term(self, text):
        return self._named(Codec().read(handle(clingo.parse_term(text))), self.things)

    def text(self, term):
        return Codec().write(self._named(term, self.names))

    def _named(self, term, names):
        if term in names:
            return names[term]
        return (term[0], *(self._named(part, names) for part in term[1:])) if isinstance(term, tuple) else term

    def ground(self, where, facts=(), show=SHOW):
        """Return the atoms of one pass. The words of the facts count as those of some card."""
        words = {("mentioned", word) for fact in facts for word in map(functor, subterms(fact)) if word}
        if where == "steps":
            return defaultdict(list, Engine(self.definitions).ask(self.state, [*facts, *words], show))
        return self.characteristics(show, [*facts, *words, self.term(IDLE_EFFECT)])

    def _row(self, where, row):
        """A row is a term, and after `@` its context if that is not `here`."""
        term, _, context = row.partition("@")
        return _seen(self.term(context or "here"), where), self.term(term)

    def _answers(self, where, requests, gaps):
        atoms = self.ground(where, requests)
        self._check_questions(atoms, QUESTIONS)
        assert {self.text(gap) for (gap,) in atoms["gap"]} == set(gaps.split())
        return atoms

    def _check_questions(self, atoms, questions):
        """Each question has exactly one answer, and nothing else has any."""
        for question, answer in questions.items():
            name, arity = question.split("/")
            answers = Counter(atom[: int(arity)] for atom in atoms[answer.partition("/")[0]])
            asked = Counter({*atoms[name], *(atoms["candidate_for"] if name == "ask_test" else ())})
            assert not [self.text((name, *key)) for key in (answers - asked) + (asked - answers)]

    def _listed(self, pairs):
        return {"?" * (truth == "unknown") + self.text(thing) for thing, truth in pairs if truth != "false"}

    def check_tests(self, where, things, table, gaps=""):
        """Test each thing against each selector. The table names those that fit, with `?` before those that might."""
        rows = {row: self._row(where, row) for row in table}
        things = [self.things[name] for name in things.split()]
        atoms = self._answers(where, [("ask_test", *key, thing) for key in rows.values() for thing in things], gaps)
        truths = {atom[:-1]: atom[-1] for atom in atoms["tested"]}
        fits = {row: self._listed((thing, truths[*key, thing]) for thing in things) for row, key in rows.items()}
        assert_rows(fits, {row: set(names.split()) for row, names in table.items()})

    def check_searches(self, where, table, gaps=""):
        """Look for all that fits each selector."""
        rows = {row: self._row(where, row) for row in table}
        atoms = self._answers(where, [("ask_all", *key) for key in rows.values()], gaps)
        found = {row: self._listed(atom[2:] for atom in atoms["found"] if atom[:2] == key) for row, key in rows.items()}
        assert_rows(found, {row: set(names.split()) for row, names in table.items()})

    def check_values(self, where, table, gaps=""):
        """Work out each row: a condition where the table gives a truth, and otherwise an amount."""
        rows = {row: self._row(where, row) for row in table}
        asked = [("ask_condition" if isinstance(table[row], bool) else "ask_amount", *key) for row, key in rows.items()]
        atoms = self._answers(where, asked, gaps)
        values = {atom[:2]: atom[2] for atom in atoms["evaluated"]}
        values |= {atom[:2]: atom[2] == "true" for atom in atoms["decided"]}
        assert_rows({row: values[key] for row, key in rows.items()}, table)

    def characteristics(self, show=None, facts=()):
        """Return what the layers hand on, or else the predicates in `show`."""
        rulebook = copy.copy(load_rulebook())
        rulebook.characteristics = tuple(show or rulebook.characteristics)
        state = State(self.state.facts | set(facts), self.state.quantities)
        return defaultdict(list, Engine(self.definitions, rulebook).characteristics(state))

    def check_objects(self, table, gaps=""):
        """Compare types, colours, keywords and numbers in full. A controller is listed unless it is Alice."""
        questions = QUESTIONS | LAYER_QUESTIONS
        atoms = self.characteristics((*load_rulebook().characteristics, *questions, *questions.values(), CANDIDATES))
        self._check_questions(atoms, questions)
        words = defaultdict(list)
        for predicate in ("supertype", "type", "subtype", "color", "keyword", "controller"):
            for thing, value in atoms[predicate]:
                if (word := self.text(value).replace('"', "")) != "alice":
                    words[thing].append(word)
        for (thing,) in atoms["every_creature_type"]:
            words[thing].append("every_creature_type")
        for thing, power in atoms["power"]:
            words[thing] += [f"{power}/{toughness}" for other, toughness in atoms["toughness"] if other == thing]
        assert_rows(
            {name: sorted(words[self.things[name]]) for name in table},
            {name: sorted(expected.split()) for name, expected in table.items()},
        )
        assert {self.text(gap) for (gap,) in atoms["gap"]} == set(gaps.split())
        return atoms

    def values(self, atoms, predicate):
        """Return the atoms of a predicate, each as its arguments with spaces between."""
        return {" ".join(map(self.text, atom)) for atom in atoms[predicate]}


def assert_rows(found, expected):
    wrong = [f"{row}: {found[row]}, not {expected[row]}" for row in expected if found[row] != expected[row]]
    assert not wrong, "\n".join(wrong)


def _seen(context, where):
    if where == "steps":
        return context
    if functor(context) == "with":
        return ("with", _seen(context[1], where), *context[2:])
    return ("seen", LAST_VIEW, context)


def last(name, traits):
    """The facts of a departed object."""
    return "".join(f"last({name}, {trait}). " for trait in traits.split())


def bound(frame, **values):
    return "".join(f"bound({frame}, {name}, {one}). " for name, several in values.items() for one in several.split())


def resolved(time, things, modifications):
    """The facts of an effect that a spell of Alice's made at some time."""
    effect = f"effect(spell({time}), continuous(ref(affected), {modifications}), forever, t({time})). "
    return effect + bound(f"spell({time})", affected=things, you="alice")


def static(selector, modifications, condition="always"):
    return f"static({condition}, continuous({selector}, {modifications}))"


def both(*terms):
    return terms[0] if len(terms) == 1 else f"and({terms[0]}, {both(*terms[1:])})"
