"""Colour and emphasis for a terminal, and the few habits that all text answers share."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TextIO

MANA_COLORS = {"W": "1;33", "U": "1;34", "B": "1;35", "R": "1;31", "G": "1;32", "C": "1;37"}
SYMBOL = re.compile(r"\{([WUBRGC])\}")
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    """Spell out control characters, so that a user's text cannot steer a terminal."""
    return CONTROL.sub(lambda match: ascii(match.group())[1:-1], text)


@dataclass(frozen=True)
class Style:
    """Every method takes raw text and returns it safe to print."""

    color: bool = False

    @classmethod
    def for_stream(cls, stream: TextIO) -> Style:
        return cls(stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb")

    def _paint(self, code: str, text: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.color and text else text

    def text(self, text: str) -> str:
        """Return ordinary text, with its mana symbols coloured."""
        return SYMBOL.sub(lambda match: self._paint(MANA_COLORS[match[1]], match.group()), inert(text))

    def bold(self, text: str) -> str:
        return self._paint("1", inert(text))

    def dim(self, text: str) -> str:
        return self._paint("2", inert(text))

    def good(self, text: str) -> str:
        return self._paint("32", inert(text))

    def bad(self, text: str) -> str:
        return self._paint("31", inert(text))

    def rules(self, *numbers: str) -> str:
        """Cite rules: `[106.7, 616.1]`."""
        return self.dim(f"[{', '.join(dict.fromkeys(numbers))}]") if numbers else ""


def plural(count: int, noun: str, nouns: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """Join words: `a, b and c`."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def as_subject(player: str) -> str:
    return "I" if player == "me" else player
