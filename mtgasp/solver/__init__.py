"""The only code that speaks to clingo."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from mtgasp.solver.grounding import answer_sets
from mtgasp.solver.rulebook import ROOT, Rulebook, Source, load_rulebook
from mtgasp.solver.symbols import Codec, Symbol
from mtgasp.terms import Atoms, Term, order

__all__ = ["ROOT", "Rulebook", "Source", "load_rulebook", "read_atoms", "solve_text"]


def read_atoms(codec: Codec, symbols: Iterable[Symbol]) -> Atoms:
    """Decode an answer set, each predicate's atoms in sorted order."""
    atoms: Atoms = {}
    for term in sorted(map(codec.read, symbols), key=order):
        name, *arguments = term if isinstance(term, tuple) else (term,)
        atoms.setdefault(name, []).append(tuple(arguments))
    return atoms


def solve_text(text: str, facts: Iterable[Term] = (), options: Sequence[str] = (), most: int = 0) -> Iterator[Atoms]:
    """Yield the answer sets of a program that stands apart from the rulebook."""
    codec = Codec()
    written = "".join(f"{codec.write(fact)}." for fact in facts)
    for symbols in answer_sets(f"{text}\n{written}", options, most):
        yield read_atoms(codec, symbols)
