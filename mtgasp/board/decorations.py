"""What deck sites, forums and chat bots write around a card's name."""

from __future__ import annotations

import re

from mtgasp.reading import bounds

_COUNT = re.compile(r"([0-9]+) ?[x×]? (.+)|([0-9]+)[x×](.+)|[x×]([0-9]+) (.+)", re.IGNORECASE)
_COUNT_AFTER = re.compile(r"(.+) [x×] ?([0-9]+)", re.IGNORECASE)
_NOT_A_STATE = r"(?!(?i:(?:un)?tapped|new|(?:non)?token|x[0-9]+)[)\]])"  # dropping one of these would change the board
_STATE = (
    r"(?i)(?<![a-z0-9])(?:(?:un)?tap+e?d|new|(?:summon\w* )?sick|token|attacking|blocking|face[ -]?down|flipped"
    r"|transformed|phased|exerted|attached|equipped|chosen|owner|[x×][0-9]+|[0-9]+[x×]"
    r"|[0-9]+ ?(?:dmg|damage|loyalty|ctrs?)|(?:dmg|damage|loyalty|lvl|level) ?[:=]? ?[0-9]+)(?![a-z0-9])"
    r"|[\[(,] ?(?:[0-9]+ ?[\]),]|(?:[0-9]+|on|id) \S|an? .* counter\b"
    r"|[+-][0-9]+/[+-][0-9]+(?: counter)? ?[\]),]|commander[\]),])"
)
_MARKS = frozenset("[#^*|(<")  # each decoration has one
_DECORATIONS = (
    (r"\[\[([^|\]]+)(?:\|[^\]]*)?\]\]", r"\1"),  # [[Name]] and [[Name|SET]]
    (r"^\[[^\]]*\] ?(?=\S)", ""),  # XMage's and Magic Workstation's [SET:123]
    (r" #\S.*$", ""),  # Moxfield's tags
    (r" \^[^^]*\^$", ""),  # Archidekt's labels
    (rf"(?<=\S) ?\[{_NOT_A_STATE}[^\]]*\]$", ""),  # Archidekt's categories
    (r"(?: \*[A-Za-z]+\*)+$", ""),  # foil and other marks
    (r"\+?\|.*$", ""),  # Forge's |SET|art
    (rf" \({_NOT_A_STATE}\w{{0,8}}\)(?: (?![x×][0-9]+$)\S{{1,12}})?$", ""),  # the set and collector number
    (r" <[^>]*>$", ""),  # MTGGoldfish's <variant>
)


def spellings(written: str) -> list[str]:
    """Return the words as written, then with one more decoration gone each time: real names have brackets too."""
    names = [written.strip()]
    if len(written) <= bounds.NAME_LENGTH * 2 and not _MARKS.isdisjoint(written):
        for pattern, kept in _DECORATIONS:
            shorter = re.sub(pattern, kept, names[-1]).strip()
            if shorter and shorter != names[-1]:
                names.append(shorter)
    return names


def tells_state(decoration: str) -> bool:
    """Say whether a bracket or tag speaks of a permanent's state, unlike `[Ramp]`, `[Tokens]` or `(M19) 314`."""
    return re.search(_STATE, decoration[: bounds.NAME_LENGTH]) is not None


def split_count(written: str) -> tuple[str, str] | None:
    """Split `3 Name`, `3x Name` or `Name x3` into the digits and the name."""
    if match := _COUNT.fullmatch(written):
        digits, name = (group for group in match.groups() if group is not None)
        return digits, name.strip()
    match = _COUNT_AFTER.fullmatch(written)
    return (match[2], match[1]) if match else None
