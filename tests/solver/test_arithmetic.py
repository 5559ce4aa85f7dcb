import operator
import random

from mtgasp.solver import load_rulebook, solve_text

OPERATIONS = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "min": min,
    "max": max,
    "compare": lambda a, b: (a > b) - (a < b),
}


def results(expressions):
    facts = [("enabled", "long_arithmetic"), *(("calculate", expression) for expression in expressions)]
    rules = "".join(source.text for source in load_rulebook().sources if source.name.endswith("arithmetic.lp"))
    (atoms,) = solve_text(rules + "#show result/2. #show calculate/1. #show long/1. #show long_result/2.", facts)
    for question, answer in (("calculate", "result"), ("long", "long_result")):  # nothing is worked out unasked
        assert {(asked,) for asked, _ in atoms[answer]} <= set(atoms[question])
    return sorted((expression, value) for expression, value in atoms["result"] if expression in expressions)


def numbers():
    edges = [0, 1, 2, 999, 1000, 1001, 999_999, 10**6, 10**6 + 1, 10**9, 2**31 - 1, 2**31, 2**100]
    chance = random.Random(1)
    sizes = [*edges, *(chance.randrange(10**digits) for digits in (4, 6, 7, 12, 20))]
    return sorted({sign * size for size in sizes for sign in (1, -1)})


def test_each_operation_has_one_exact_result():
    chance = random.Random(2)
    pairs = [(chance.choice(numbers()), chance.choice(numbers())) for _ in range(250)]
    pairs += [(999_999_999, -1000), (10**6, 10**6), (10**6, -1), (-1, 10**6), (999_999, 1), (999_999, 999_999)]
    expected = {(name, a, b): operation(a, b) for name, operation in OPERATIONS.items() for a, b in pairs}
    assert results(expected) == sorted(expected.items())


def test_division_rounds_as_asked():
    expected = {}
    for a in numbers():
        for by in (2, 3, 1000):
            expected["divide", a, by, "down"] = a // by
            expected["divide", a, by, "up"] = -(-a // by)
    assert results(expected) == sorted(expected.items())
