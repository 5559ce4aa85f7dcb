import random
from itertools import permutations

from mtgasp.questions.matching import can_pair


def test_pairing_agrees_with_trying_every_permutation():
    rng = random.Random(1)
    for _ in range(300):
        lefts, rights = (sorted(rng.choices(range(3), k=5)) for _ in range(2))
        fits = [[kind for kind in range(3) if rng.random() < 0.6] for _ in range(3)]
        possible = any(all(b in fits[a] for a, b in zip(lefts, order, strict=True)) for order in permutations(rights))
        assert can_pair([lefts.count(n) for n in range(3)], [rights.count(n) for n in range(3)], fits) == possible


def test_huge_counts_are_paired_in_bulk():
    assert can_pair([2**90, 2**80], [2**80, 2**90], [[0, 1], [0]])
    assert not can_pair([2**90, 2**80 + 1], [2**80, 2**90 + 1], [[0, 1], [0]])
