"""Puts the solver's events, choices and reasons into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mtgasp.terms import Frame, Term, Text

if TYPE_CHECKING:
    from mtgasp.questions.naming import Names


def phrase(term: Term, names: Names) -> str:
    if isinstance(term, (Text, Frame)) or (isinstance(term, tuple) and term[0] in ("o", "p", "of")):
        return names.of(term)
    if isinstance(term, tuple):
        return f"{term[0].replace('_', ' ')}({', '.join(phrase(argument, names) for argument in term[1:])})"
    return str(term).replace("_", " ")
