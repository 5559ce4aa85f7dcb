"""The remarks in brackets after an entry's name, as in `Name (tapped, 2 +1/+1 counters)`."""

from __future__ import annotations

import re

from mtgasp.board.cardpool import CardPool
from mtgasp.board.counters import KINDS
from mtgasp.board.decorations import split_count, tells_state
from mtgasp.board.entries import ENTRY_KEYS, set_field
from mtgasp.core.terms import Text, functor, subterms
from mtgasp.reading.nodes import Node, Pairs
from mtgasp.reading.spelling import hint, quoted

_FLAG_WORDS = {
    "tapped": ("tapped", "true"),
    "untapped": ("tapped", "false"),
    "new": ("new", "true"),
    "summoning sick": ("new", "true"),
    "token": ("token", "true"),
    "commander": ("commander", "true"),
}
_NOT_SET_CODES = """
    tap tpd utp red blu blk grn wht elf orc cat dog opp atk att dmg def fly tok eot etb off out own
"""
_REMARKS = re.compile(r"(.*\S) ?(?:\(([^()]+)\)|(?<!\[)\[([^\[\]]+)\])")
_VALUE = re.compile(
    r"(?i)(id|owner|damage|chosen|(?:attached|equipped)[ _]to|equipping|enchanting|on)(?: ?[:=] ?| )(.+)"
)
_WORN = re.compile(r"(?i)(?:(?:equipped|enchanted) (?:with|by)|wearing|wielding) (.+)")
_DAMAGE = re.compile(r"(?i)([0-9]+) ?(?:damage|dmg)(?: marked)?|dmg ?[:=]? ?([0-9]+)")
_KIND_FIRST = re.compile(r"(?i)(.+?)(?: counters?)?(?: ?[:=] ?| )([0-9]+)")
_PART = re.compile(rf"(?i)[0-9]+ (?:of them |are |is )?({'|'.join(_FLAG_WORDS)})")
_COUNTERS = re.compile(r"(?i)([0-9]+|an?) (.+?) counters?|([0-9]+) (\S+)|()([+-][0-9]+/[+-][0-9]+)(?: counter)?")
_NUMBERED = frozenset({"legendary", "planeswalker", "battle", "Saga", "Class"})
_REMARK_FORMS = (*_FLAG_WORDS, "N KIND counters", "N damage", "on NAME", "chosen VALUE", "id NAME", "owner PLAYER")


def take_remarks(written: str, place: Node, fields: dict[str, Node], cards: CardPool) -> str:
    """Move the remarks in closing brackets into `fields`. A set's code and a deck site's category are left."""
    counters: list[tuple[Node, Node]] = []
    while match := _REMARKS.fullmatch(written):
        counted = split_count(written)
        is_decoration = _is_set_code(match[2]) if match[2] else not tells_state(f"[{match[3]}]")
        if is_decoration or cards.find_exact(counted[1] if counted else written):
            break
        written = match[1]
        remarks = [remark.strip() for remark in (match[2] or match[3]).split(",")]
        while remarks:
            remark = remarks.pop(0)
            if remark.lower() in _FLAG_WORDS:
                key, value = _FLAG_WORDS[remark.lower()]
                set_field(fields, key, place.holding(value))
            elif (worn := _WORN.fullmatch(remark)) or (
                (worn := re.fullmatch(r"(?i)(?:with|has|holding) (?:an? )?(.+)", remark)) and cards.find_exact(worn[1])
            ):
                raise place.error(f'list what is attached as an entry of its own: "{worn[1]} (on {written})"')
            elif valued := _VALUE.fullmatch(remark):
                key, value = valued[1].lower(), valued[2]
                if remarks and cards.find_exact(f"{value}, {remarks[0]}"):
                    value += f", {remarks.pop(0)}"
                is_none = key == "chosen" and value.lower() in ("none", "nothing", "[]")
                set_field(fields, key if key in ENTRY_KEYS else "attached_to", place.holding(() if is_none else value))
            elif re.fullmatch(r"(?i)[x×]?[0-9]+|[0-9]+[x×]", remark):
                if remark.isdigit() and _could_have_counters(written, cards):
                    raise place.error(
                        f"({remark}) could be how many there are of {quoted(written)}, or counters; "
                        f'write "x{remark}", or the kind, as in "{remark} loyalty" or "{remark} +1/+1 counters"'
                    )
                set_field(fields, "count", place.holding(remark.strip("xX×")))
            elif damage := _DAMAGE.fullmatch(remark):
                set_field(fields, "damage", place.holding(damage[1] or damage[2]))
            elif part := _PART.fullmatch(remark):
                raise place.error(
                    f"{quoted(remark)}: a remark is about the whole entry, so list the {part[1].lower()} ones apart, "
                    f'as in "2 Forest; Forest ({part[1].lower()})"'
                )
            elif unnamed := re.fullmatch(r"(?i)(?:with )?([0-9]+|no|a) counters?", remark):
                number = {"no": "0", "a": "1"}.get(unnamed[1].lower(), unnamed[1])
                if (kind := _own_counter(written, cards)) or number != "0":
                    counters.append((place.holding(kind or "counters"), place.holding(number)))
            elif counter := _COUNTERS.fullmatch(remark):
                number, kind = (group for group in counter.groups() if group is not None)
                counters.append((place.holding(kind), place.holding(number if number.isdigit() else "1")))
            elif (counter := _KIND_FIRST.fullmatch(remark)) and counter[1].lower() in KINDS:
                counters.append((place.holding(counter[1]), place.holding(counter[2])))
            else:
                raise place.error(f"unknown remark {quoted(remark)} on {quoted(written)}{hint(remark, _REMARK_FORMS)}")
    if counters:
        set_field(fields, "counters", place.holding(Pairs(tuple(counters))))
    return written


def _own_counter(written: str, cards: CardPool) -> str | None:
    """Return the kind of counter that a card has or tells of, if there is just one."""
    counted = split_count(written)
    if (named := cards.identify(counted[1] if counted else written)) is None or named.is_token:
        return None
    faces = cards.card(named).faces
    parts = [part for face in faces for line in face.lines for ability in line.abilities for part in subterms(ability)]
    about = (part for part in parts if isinstance(part, tuple) and "counter" in str(part[0]))
    kinds = {kind.value for part in about for kind in part[1:] if isinstance(kind, Text)}
    inherent = {"planeswalker": "loyalty", "battle": "defense", "Saga": "lore"}
    kinds |= {inherent[kind] for face in faces for kind in (*face.types, *face.subtypes) if kind in inherent}
    return kinds.pop() if len(kinds) == 1 and not {"unknown"}.intersection(map(functor, parts)) else None


def _could_have_counters(written: str, cards: CardPool) -> bool:
    """Say whether a bare number is likely to mean anything but a count: the card is unique, or may use counters."""
    if (named := cards.identify(written)) is None or named.is_token:
        return False
    faces = cards.card(named).faces
    abilities = (ability for face in faces for line in face.lines for ability in line.abilities)
    words = {functor(part) or "" for ability in abilities for part in subterms(ability)}
    kinds = {kind for face in faces for kind in (*face.types, *face.supertypes, *face.subtypes)}
    return bool(kinds & _NUMBERED or words & {"unknown", "keyword"}) or any("counter" in word for word in words)


def _is_set_code(text: str) -> bool:
    """Tell `(M19)` and `(neo)` from remarks, even ones that cannot be read, such as `(taped)` and `(Elf)`."""
    if text.lower() in _NOT_SET_CODES.split() or tells_state(f"({text})") or text not in (text.lower(), text.upper()):
        return False
    return re.fullmatch(r"(?i)[a-z0-9_]{3}|p[a-z0-9]{3}|(?=.*[0-9_])[a-z0-9_]{4,7}", text) is not None
