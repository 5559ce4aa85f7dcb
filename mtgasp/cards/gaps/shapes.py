"""The outline of a line that the grammar cannot read: what kind of ability it is, and where its parts lie."""

from __future__ import annotations

import re
from typing import NamedTuple

from mtgasp.cards.gaps.keywords import leading_keyword

QUOTATION = re.compile(r'"([^"]*)"')
LABEL = re.compile(r'(?:(?!Choose|When|At )[^:"—{]{1,45} — (?=\S)|(?:\{TK\})+ — |\d+(?:\+|[—-]\d+) \| )+')
"""An ability word, a chapter number or a threshold, in front of an ability."""

SPENDING_LIMIT = re.compile(r"(?:Spend this mana only|This mana can't be spent) (?:(?!\band (?:that|it)\b)[^.\"])*\.")
LATER_EFFECT = re.compile(
    r"(?<=\. )(?:When you next |During your next |[^.]* at the beginning of (?:the|your) next )(?:(?!Activate )[^\"])*$"
)
"""Closing sentences that do nothing until after the ability has resolved."""
OUTLASTING = re.compile(r" If this \w+ leaves the battlefield, this effect continues [^.]*\.$")
SPENDING_RIDER = re.compile(
    r"(?:When|If) (?:you spend this mana|(?:any of )?(?:that|this) mana is spent) (?:to cast|on) "
    r"(?:(?!\badd\b)[^.])*\.$"
)
_RESTRICTION = re.compile(
    r"\b[Aa]ctivate (only|this|no)|[Tt]his ability costs|X can't be|Spend only|can't activate this"
)
_LIST_GOES_ON = re.compile(r"(or|and|and/or) |[\w'-]+, |(an? )?([\w'-]+ ){0,3}[\w'-]+,( [\w' -]+,)? (or|and/or) |non")
_CLAUSE_STARTS = re.compile(
    r"(if|you|your|it|its|it's|they|that|this|each|all|as long as|enchanted|equipped|target) |~"
)
_TARGET = re.compile(
    r"(?:(?:up to \w+|any number of|one or two|two|three|four|X) )?(?:any |another |other )*target\b.*?"
    r"(?=\.|'s |, (?:then|where|except) | and (?:you|put|draw|it|gain) | (?:gets?|gains?|can't|can|becomes?|deals|has"
    r"|loses|draws|discards|reveals|mills|sacrifices|exiles|puts|creates|chooses|may|blocks|attacks|fights|doesn't|until"
    r"|to|onto|into|on top|on the bottom|for as long|equal|unless|looks|searches|shuffles|explores|connives|phases) )",
    re.IGNORECASE,
)


class Activated(NamedTuple):
    label: str
    cost: str
    effect: str
    restrictions: str


class Triggered(NamedTuple):
    trigger: str
    condition: str
    effect: str


def split_label(text: str) -> tuple[str, str]:
    found = LABEL.match(text)
    return (found[0], text[found.end() :]) if found else ("", text)


def shape_of(text: str) -> Activated | Triggered | None:
    """Return the parts of an activated (602.1) or triggered (603.1) ability, or None for any other."""
    label, body = split_label(text)
    if re.match(r"(When|Whenever|At) ", body, re.IGNORECASE):
        trigger, rest = first_clause(body)
        condition, effect = first_clause(rest) if rest.startswith("if ") else ("", rest)
        return Triggered(trigger, condition, effect)
    found = re.match(r'([^":]*?[^":.]): (.*)', body, re.DOTALL)
    if not found or (". " in found[1] and not found[1].startswith("{")):
        return None
    sentences = re.findall(r'(?:"[^"]*"|[^".]|")+\.?', found[2])
    limits = [sentence for sentence in sentences if _RESTRICTION.search(QUOTATION.sub("", sentence))]
    effect = "".join(sentence for sentence in sentences if sentence not in limits or '"' in sentence)
    return Activated(label, found[1], effect.strip(), "".join(limits).strip())


def keyword_list(text: str) -> list[str]:
    """Return the keyword abilities that a line consists of, or nothing if it is a sentence."""
    body = split_label(text)[1]
    first = leading_keyword(body.lower())
    if not first or "\n" in body:
        return []
    if body.endswith((".", '"')):
        return [body] if re.match(r"[\w' -]+(—| \{|\.$| X\b| \d+\. )", body) and _is_one_keyword(body, first) else []
    parts: list[str] = []
    for part in re.split(r"[,;] ", body):
        if leading_keyword(part.lower()):
            parts.append(part)
        elif parts and first not in ("flying", "haste", "trample", "reach", "vigilance"):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def target_phrase(effect: str) -> str | None:
    """Return the words of an effect's one target, "" if it has none, and None if they cannot be picked out."""
    effect = QUOTATION.sub("", effect)
    count = len(re.findall(r"\btargets?\b", effect, re.IGNORECASE))
    if count != 1 or re.search(r"\bWhen|•", effect):
        return None if count else ""
    found = _TARGET.search(effect)
    return found[0][0].lower() + found[0][1:] if found else None


def _is_one_keyword(text: str, keyword: str) -> bool:
    return not re.match(rf"{keyword} (abilities|costs?|creatures?|spells?|cards?)\b(?!—)", text.lower())


def first_clause(text: str) -> tuple[str, str]:
    """Split text at the first comma that is not inside a list."""
    for comma in re.finditer(", ", text):
        if not _LIST_GOES_ON.match(text, comma.end()) or _CLAUSE_STARTS.match(text, comma.end()):
            return text[: comma.start()], text[comma.end() :]
    return text, ""
