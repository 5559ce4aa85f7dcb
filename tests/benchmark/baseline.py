"""The obvious formulation, for comparison: one answer set for each ordering of some damage effects."""

import json
import sys
from collections import Counter

import clingo

RULES = """
turn(1..N) :- N = #count { Effect : effect(Effect, _) }.
{ applied(Turn, Effect) : effect(Effect, _) } = 1 :- turn(Turn).
:- effect(Effect, _), #count { Turn : applied(Turn, Effect) } != 1.

does(Turn, Change) :- applied(Turn, Effect), effect(Effect, Change).
value(Turn, 0) :- value(Turn - 1, 0), turn(Turn).
value(Turn, N * By) :- value(Turn - 1, N), N > 0, does(Turn, times(By)).
value(Turn, N + More) :- value(Turn - 1, N), N > 0, does(Turn, plus(More)).
value(Turn, N / 2) :- value(Turn - 1, N), N > 0, does(Turn, half).
#show applied/2.  #show value/2.
"""


def main(amount, *changes):
    control = clingo.Control(["--models=0"])
    control.add(RULES + f"value(0, {amount})." + "".join(f"effect({n}, {change})." for n, change in enumerate(changes)))
    control.ground([("base", [])])
    results = Counter()
    with control.solve(yield_=True) as models:
        for model in models:
            atoms = [(atom.name, *(part.number for part in atom.arguments)) for atom in model.symbols(shown=True)]
            results[max(atom for atom in atoms if atom[0] == "value")[2]] += 1
    print(json.dumps(results))


if __name__ == "__main__":
    main(*sys.argv[1:])
