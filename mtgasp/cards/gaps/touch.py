"""The form of a guess: where an unmodelled ability works, what it can change, and for which objects."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from mtgasp.core.terms import Term, chain

SELF, ATTACHED, YOU, ANY = "self", "attached", "you", "any"
"""Scopes: the ability's own object, what that is attached to, its controller and what they control, or everything."""

EVERYWHERE = ("anywhere",)
Concern = tuple[Term, str]
"""(topic, scope). docs/gaps.md lists the topics."""

_ZONE_CUES = {
    "graveyard": r"~ (is|was|isn't) (in|put into) [^,.]*graveyard|~ from (your|a|its owner's) graveyard"
    r"|~ (and|or) [^,.]* from your graveyard|~ is [^,.]* (or )?in your graveyard",
    "hand": r"~ (is )?(from|in) your hand|(discard|reveal|cycle|draw|foretell|plot)s? ~",
    "exile": r"~ is (exiled|suspended|in exile|foretold)|~ from exile|it's (exiled|suspended)|~ remains exiled"
    r"|~ becomes plotted",
    "command": r"\bis in the command zone|~ (onto the battlefield |into your hand )?from the command zone",
    "library": r"~ is (on top of|in|the top card of) your library|~ from your library",
}


@dataclass(frozen=True)
class Touch:
    """All that an unmodelled ability might do to an answer."""

    concerns: frozenset[Concern] = frozenset()
    zones: tuple[str, ...] = ("battlefield",)
    gate: Term | None = None
    """What the object needs for the ability to do anything: see encodings/gaps/doubts.lp."""

    def term(self) -> Term:
        parts: list[Term] = [self.gate] if self.gate else []
        parts += [("in", zone) for zone in dict.fromkeys(self.zones)]
        return chain("and", parts + [("on", *concern) for concern in sorted(self.concerns, key=repr)])


def concerns(topics: Iterable[Term], scope: str) -> frozenset[Concern]:
    return frozenset((topic, scope) for topic in topics)


def cued(cues: dict[str, str], text: str) -> list[str]:
    """Return the words of each key whose pattern occurs in the text."""
    return [word for words, pattern in cues.items() if re.search(pattern, text) for word in words.split()]


def named_zones(text: str) -> tuple[str, ...]:
    """113.6b, 113.6m: return the zones, other than the battlefield, in which the text says that its own card is."""
    if re.search(r"~ (isn't|is not) on the battlefield|in all zones|~ would [^,]*from anywhere", text):
        return EVERYWHERE
    return tuple(cued(_ZONE_CUES, text))


def adds_mana(text: str) -> bool:
    return bool(re.search(r"\badds? (\{|[^.]*\bmana\b|[^.]*\{)|\bdouble the amount of [^.]*mana", text))
