"""Writes out two idioms of the encodings in forms that say the same, and that slice and ground faster."""

from __future__ import annotations

import re
from collections.abc import Sequence

STRING = r'"(?:[^"\\\n]|\\.)*"'
NOT_OF_FORM = re.compile(STRING + r"|#false : ([A-Z]\w*) = ((?:[a-z]\w*\()+)(_(?:, _)*\)+)(?=[.;])")
OUT_OF_RANGE = re.compile(STRING + r"|not (\w+\([\w(), #]+ <= [A-Z]\w* <= \w+\([\w(), #]+\))(?=[.;])")
MOST_RANGES = 4
NAMED_NUMBER = re.compile(r"#const (\w+) = ([-\d(), ]+)\.")


def written_out(sources: Sequence[tuple[str, str, bool]]) -> list[tuple[str, str, bool]]:
    """Rewrite files, each as its name, its text and whether it is added to the shipped rules. Lines keep their places.

    `#false : Term = name(_, _)` becomes a test of sort order. A number that the shipped rules name takes the place of
    its name, which stays defined only for added files.
    """
    numbers = {name: value for _, text, added in sources if not added for name, value in NAMED_NUMBER.findall(text)}
    names = re.compile(STRING + rf"|(?<!#const )\b({'|'.join(numbers)})\b")
    still_named = any(added for _, _, added in sources)

    def rewrite(text: str, added: bool) -> str:
        if numbers and not added:
            text = text if still_named else NAMED_NUMBER.sub("", text)
            text = names.sub(lambda found: numbers.get(found[0], found[0]), text)
        return NOT_OF_FORM.sub(_as_range, text)

    return [(name, rewrite(text, added), added) for name, text, added in sources]


def for_grounding(rule: str) -> str:
    """clingo makes two copies of a rule for each `not Low <= Term <= High`, so write many of those as conditions."""
    if rule.count("<=") <= 2 * MOST_RANGES:
        return rule
    return OUT_OF_RANGE.sub(lambda found: f"#false : {found[1]}" if found[1] else found[0], rule)


def _as_range(found: re.Match[str]) -> str:
    if found[1] is None:
        return found[0]
    low, high = (found[2] + found[3].replace("_", end) for end in ("#inf", "#sup"))
    return f"not {low} <= {found[1]} <= {high}"
