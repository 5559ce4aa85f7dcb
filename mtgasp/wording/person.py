"""Sentences about the player `me` are in the first person."""

from __future__ import annotations

import re

_IRREGULAR = {"is": "am", "isn't": "am not", "has": "have", "hasn't": "haven't", "does": "do", "doesn't": "don't"}
_IRREGULAR |= {"goes": "go"}
_ME_AS_SUBJECT = (
    r"(^|[,:;] |\(|\b(?:so|but|and|or|because|instead|that|though|if|unless|when|while|until|then) )me "
    r"(?!(?:and|or|to|for|from|with|by|as|in|on|at|this|instead)\b)"
    r"((?:(?:already|also|still|only|no longer) )?)([a-z']+)"
)


def in_first_person(text: str) -> str:
    """Turn `me gains 3 life` into `I gain 3 life`, and `me's` into `my`."""
    return re.sub(_ME_AS_SUBJECT, _as_i, re.sub(r"\bme's\b", "my", text)) if "me" in text else text


def _as_i(found: re.Match[str]) -> str:
    verb = found[3]
    plain = re.sub(r"(?<=[sc]h|ss)es$|(?<![as])s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
    return f"{found[1]}I {found[2]}{_IRREGULAR.get(verb, plain)}"
