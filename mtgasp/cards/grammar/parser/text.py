"""Oracle text to tokens: reminder text goes, a card's names for itself become `~`, and a quotation is one token."""

from __future__ import annotations

import re

SELF = "~"
NAME_MARK = "«"

_REMINDER = re.compile(r"\s*\([^()]*\)")
_THIS = re.compile(
    r"\b[Tt]his (?:creature|artifact|enchantment|land|permanent|planeswalker|battle|spell|card|token|emblem|Aura"
    r"|Equipment|Vehicle|Saga|Class|Case|Room|Siege|Spacecraft|Fortification|Mount|Attraction|Contraption)\b(?! type)"
)
_CAPITALISED = r"[A-Z][\w'-]*"
_NAMED = re.compile(
    rf"\bnamed ({_CAPITALISED}(?:,? (?:(?:of|the|to|in|from|for|on|a|with) ){{0,2}}{_CAPITALISED}){{0,6}})"
)
_NAMED_TOKEN = re.compile(r"\b([Cc]reates?) ([A-Z][^.\"«]{1,40}?), an?(?= legendary)")
_OWN_TEXT = re.compile(r'(«([^»]+)», an? legendary[^."]*)("[^"]*"(?: and "[^"]*")?)')  # CR 201.5: of a named token
# A card's name may also be a subtype or a verb.
_NOT_A_NAME_AFTER = r"(?<![\w-])(?<!\ba )(?<!\ban )(?<!\b[Aa]nother )(?<!\b[Ee]ach )"
_NOT_A_NAME_BEFORE = r"(?![\w-])(?![^«]*»)(?! (?:target|cards?|creatures?|planeswalkers?|spells?|tokens?)\b)"
_NOT_IN_QUOTES = r'(?=[^"]*(?:"[^"]*"[^"]*)*$)'
_TOKEN = re.compile(
    r""""[^"]*" | «[^»]*» | \{[^{}\s]*\} | and/or | [Nn]on(?!e\b) | \d{1,3}(?:,\d{3})+\b | \d+
    | [^\W\d]+(?:-[^\W\d]+|'(?!s\b)[^\W\d]+)* | 's\b | \S""",
    re.VERBOSE,
)
_PLAIN = str.maketrans({"’": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\xa0": " ", "«": "<", "»": ">"})
_NOT_A_SHORT_NAME = frozenset({"The", "A", "An", "X"})


def without_reminders(line: str) -> str:
    return _REMINDER.sub("", line).strip()


def self_names(name: str, legendary: bool) -> list[str]:
    """Return what a card may call itself, longest first (CR 201.5c)."""
    name = name.translate(_PLAIN)
    names = [name]
    if legendary:
        names.append(re.split(r", ", name)[0])
        names.append(re.split(r",| the | of | and | & ", name)[0])
        names.append(name.split(" ")[0].rstrip(","))
    return [short for short in dict.fromkeys(names) if short and short not in _NOT_A_SHORT_NAME]


def normalise(line: str, names: list[str]) -> str:
    """Return a line as the grammar reads it. `names` are the card's names for itself, the full one first."""
    text = re.sub(r"^(\d+(?:—\d+)?) \|", r"\1 ¦", without_reminders(line.translate(_PLAIN)))  # a row of a table
    text = re.sub(r"^Partner with (.{1,80})$", r"Partner with «\1»", text)
    if names:
        text = text.replace(f"named {names[0]}", f"named «{names[0]}»")
        text = text.replace(f"name is {names[0]}", f"name is «{names[0]}»")
    text = _NAMED.sub(r"named «\1»", text).replace("enters the battlefield", "enters")  # the wording before 2024
    text = re.sub(r"^Companion — .*", "Companion", text)  # CR 702.139a: its condition is about the deck
    text = _NAMED_TOKEN.sub(r"\1 «\2», a", text)
    text = _OWN_TEXT.sub(lambda token: token[1] + token[3].replace(token[2], SELF), text)
    for name in names:
        if name in text:
            # CR 201.5a: in an ability that a card grants to something else, its name does not mean that thing.
            keeps_it = re.search(
                rf"(?:{re.escape(name)}|{SELF}|[Tt]his \w+) (?:has|gains|gets|becomes|is) [^.]*\"", text
            )
            unquoted = "" if keeps_it else _NOT_IN_QUOTES
            text = re.sub(rf"{_NOT_A_NAME_AFTER}{re.escape(name)}{_NOT_A_NAME_BEFORE}{unquoted}", SELF, text)
    return text


def tokenise(text: str) -> list[str]:
    """Split normalised text. Punctuation that ends a quotation and the sentence around it moves outside."""
    found: list[str] = _TOKEN.findall(re.sub(r"\b([Nn]on)-", r"\1 ", _THIS.sub(SELF, text)))
    tokens = []
    for index, token in enumerate(found):
        following = found[index + 1] if index + 1 < len(found) else SELF
        if token[0] == '"' and token[-2:-1] in (".", ","):
            tokens.append(token[:-2] + '"')
            if token[-2] == "," or following == SELF or following[0].isupper():
                tokens.append(token[-2])
        else:
            tokens.append("'s" if token == "'" and index and found[index - 1].endswith("s") else token)
    return tokens


# CR 207.2c, 207.2d: an ability word or flavour word has no meaning. These labels look like one, and do have one.
_MEANINGFUL_LABEL = re.compile(
    r"(?:[IVX]+(?:, [IVX]+)*|Boast|Exhaust|Forecast|Max speed|Solved|To solve|Companion|Visit|Prize|Power-up|Partner"
    r"|Tiered|Infinity|Spree|Choose.*|Khans|Dragons|Abzan|Jeskai|Sultai|Mardu|Temur|Mirran|Phyrexian|Legion|Brotherhood"
    r"|Enclave|NCR|Believe|Doubt|\d+)"
)
_LABEL = re.compile(
    r"(• |[IVX, ]+ — |\d+(?:—\d+)? ¦ )?((?:[A-Z~][\w'!?.~-]*,?|\d+|\.\.\.)(?: [\w'!?.,&~-]+){0,5}) — (?=[A-Z~{+-])"
)


def without_label(line: str) -> str:
    """Drop an ability word or flavour word from the start of a line, mode or chapter."""
    label = _LABEL.match(line)
    if not label or _MEANINGFUL_LABEL.fullmatch(label[2]) or re.search(r"\bchooses?\b|^(When|At|If)\b.*,", label[2]):
        return line
    return (label[1] or "") + line[label.end() :]
