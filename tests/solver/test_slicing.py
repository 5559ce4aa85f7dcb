"""Leaving rules out must never change an answer."""

import pytest

from mtgasp.core.terms import Text, group
from mtgasp.solver import Rulebook, Source, solve_text
from mtgasp.solver.program import Job, Program
from mtgasp.solver.symbols import Codec


def solve(text, facts, sliced):
    codec = Codec()
    program = Program(Rulebook([Source("rules.lp", text)], sliced).steps, codec)

    def read(models):
        return sorted(str(group(map(codec.read, symbols))) for symbols in models)

    return program.solve([Job([], facts, ("out/1",), read)])[0][0]


@pytest.mark.parametrize(
    "text",
    [
        "out(X) :- p(f2(X)). out(1) :- p(g(_)).",
        "q(X) :- p(X). out(Y) :- q(Z), Z = f2(Y).",
        "q(h(X)) :- p(X). out(Y) :- q(h((f2(Y); g(Y)))).",
        'out(1) :- p("a. b % c"). % out(2).\n%* out(3). *%',
        "q(M) :- M = #min { X : p(X) }. out(1) :- q(k).",
        "q(X) :- X = (m; n). out(X) :- q(n), p(X).",
        "{ q(X) : p(X) } = 1. out(1) :- q(k).",
        "out(1) :- not q. q :- p(k). out(2) :- not r. r :- p(z).",
        "out(1) :- q(X) : p(X), X != k; p(k). q(X) :- p(X).",
        "out(N) :- N = #count { X : p(X), not q(X) }. q(k).",
        "q(A) :- p(X), (A, 1) = (X, 1). out(1) :- q(k).",
        "#const most = 2. out(most). out(X) :- X = 1..most, p(k).",
        "-q(k) :- p(k). out(X) :- -q(X).",
        "q(1) :- p(k). out(X) :- q(X), X != k.",
        "q(h(1 + 1)) :- p(k). out(X) :- q(h(X)), X != k.",
        "q(k(1)) :- p(k). out(X) :- q(X), X != k.",
        "q(N) :- N = #count { X : p(X) }. out(X) :- q(X), X != k.",
        "#const k = 2. q(k). q(3). out(X) :- q(X), X != k.",
        "q(g(1, 2)) :- p(k). out(X) :- q(X), not g(#inf) <= X <= g(#sup).",
        "out(X) :- p(X), #false : X = f2(_).",
        "q(g(h(1)); g(k); g(h(1), 2)). out(X) :- q(X), #false : X = g(h(_)); p(k).",
        "q(g(1, 2); g(1)). out(X) :- q(X), #false : X = g(_, _); #false : X = (h(_); k).",
        'out("#false : X = g(_).").',
        "q(g(9)) :- p(k). out(X) :- q(X), not g(1) <= X <= g(2).",
        "q(static(X, k)) :- p(X). r(Y) :- q(Y). out(A) :- r(static(f2(A), _)).",
        "q(M) :- M = #min { static(X, k) : p(X) }. out(1) :- q(static(k, k)).",
        "q(A) :- p(X), (A, 1) = (static(X, 1), 1). out(1) :- q(static(k, _)).",
        "{ q(A) : p(X), A = static(X, 1) } = 1. out(1) :- q(static(k, _)).",
        "q(static(X, rule(1))) :- p(X). r(C) :- q(static(C, rule(_))). out(1) :- r(k).",
        "s(rule(1)). q(static(X, S)) :- p(X), s(S). r(C) :- q(static(C, rule(_))). out(1) :- r(k).",
        "s(static(a, rule(1))). q(static(X, S)) :- p(X), s(static(_, S)). out(1) :- q(static(k, rule(_))).",
        "q(M) :- M = #min { static(X, rule(1)) : p(X) }. out(1) :- q(static(k, rule(_))).",
        ":- p(f2(_)), not out(1). { out(1) }.",
        "p(a). p(b). p(c). p(d). q(k). out(X) :- p(X), q(X).",
        "t(a). t(b). t(c). t(k). q(h(X)) :- p(X). out(X) :- t(X), q(h(X)).",
        "t(a). t(b). t(c). t(d). t(1 + 1). q(2). out(X) :- t(X), q(X).",
        "#const d = 2. t(a). t(b). t(c). t(e). t(d). q(2). out(X) :- t(X), q(X).",
        "t(a). t(b). t(c). t(d). q(a) :- r. r :- s. s :- p(k). out(X) :- t(X), q(X).",
        "t(k). t(m). out(X) :- p(X), not t(X).",
        "t(f2(a)). t(k). out(N) :- p(X), N = #count { 1 : t(X) }.",
        "t(k) :- p(_). t(m) :- p(_). out(1) :- t((m; z)).",
    ],
)
def test_small_programs(text):
    facts = [("p", ("f2", "a")), ("p", "k"), ("p", Text("a. b % c"))]
    answers = solve(text, facts, sliced=True)
    assert answers == solve(text, facts, sliced=False)
    assert "out" in str(answers)


@pytest.mark.parametrize(("reader", "expected"), [("", [(1,)]), ("out(2) :- q(_).", [(1,), (2,), ("k",)])])
def test_a_request_is_made_only_if_another_rule_reads_what_it_serves(reader, expected):
    text = f"if_read(q). q(X) :- p(X). ask(X) :- q(X), if_read(q). out(X) :- ask(X). out(1). {reader}"
    assert solve(text, [("p", "k")], sliced=True) == [str({"out": expected})]


def test_the_condition_of_one_kind_of_static_ability_loads_no_rule_for_another():
    text = "c(C) :- p(static(C, continuous(_, _))). out(1) :- c(always). out(2) :- c(rare)."
    program = Program(Rulebook([Source("rules.lp", text)]).steps, Codec())
    facts = [("p", ("static", "always", ("continuous", 1, 1))), ("p", ("static", "rare", ("replace", 1, 1)))]
    loaded = program.rules_for(Job([], facts, ("out/1",), list)).text
    assert "out(1)" in loaded and "out(2)" not in loaded


def test_a_rule_with_many_excluded_forms_is_not_multiplied():
    excluded = "; ".join(f"#false : X = f{number}(_)" for number in range(8))
    slicer = Rulebook([Source("rules.lp", f"q(f3(1); f9(1); g). p(X) :- q(X), {excluded}.")]).steps
    text = slicer.slice((0,), ("p/1",)).text
    (atoms,) = solve_text(text)
    assert "not " not in text and {row for (row,) in atoms["p"]} == {("f9", 1), "g"}
