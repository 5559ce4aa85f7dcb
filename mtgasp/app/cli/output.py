"""Answers go to standard output; notes, warnings and errors to standard error."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from mtgasp.core import progress
from mtgasp.core.errors import InputError, MtgaspError

if TYPE_CHECKING:
    from mtgasp.render.style import Style

_WIDEST_PHRASE = 116


def print_json(value: object, *, one_line: bool = False) -> None:
    """Print JSON: indented on a terminal, else on one line."""
    import json

    print(json.dumps(value, indent=2 if sys.stdout.isatty() and not one_line else None, check_circular=False))


def terminal_style() -> Style:
    """Return the style for standard output: coloured on a terminal, unless NO_COLOR is set."""
    from mtgasp.render.style import Style

    return Style.for_stream(sys.stdout)


def tell(kind: str, message: str) -> None:
    from mtgasp.reading.spelling import printable

    lines = "\n".join(printable(line) for line in message.split("\n"))
    print(f"{kind}: {lines}", file=sys.stderr, flush=True)


def report(error: MtgaspError) -> None:
    progress.clear()
    tell("error", str(error) + _underlined(error))


def _underlined(error: MtgaspError) -> str:
    """Show the words at fault in their phrase, unless they are all of it or would not line up."""
    if not isinstance(error, InputError) or error.span is None:
        return ""
    phrase, start, end = error.span
    if end - start == len(phrase) or len(phrase) > _WIDEST_PHRASE or not phrase.isprintable():
        return ""
    return f"\n  {phrase}\n  {' ' * start}{'^' * (end - start)}"


def print_remarks(answer: Mapping[str, Any]) -> None:
    """Say what short names were taken for, and warn of an incomplete answer."""
    sys.stdout.flush()
    for note in answer.get("notes", ()):
        tell("note", note)
    if not answer.get("complete", True):
        from mtgasp.render.incomplete import warning

        tell("warning", warning(answer["unmodelled"]))
