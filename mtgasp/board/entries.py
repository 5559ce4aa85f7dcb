"""One entry of a zone: `3 Name`, `Name (tapped, new)`, or a mapping."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise

from mtgasp.board.cardpool import CardPool, Named
from mtgasp.board.decorations import spellings, split_count, tells_state
from mtgasp.board.keys import ENTRY_PLACES, keys
from mtgasp.board.values import name_with_colon
from mtgasp.reading.nodes import Node, Pairs
from mtgasp.reading.spelling import quoted

COMBAT_KEYS = ("attacking", "blocking", "blocked", "protector")
ENTRY_KEYS = (*keys(*ENTRY_PLACES), "object")


@dataclass(eq=False, repr=False)
class Entry:
    named: Named
    count: int
    fields: dict[str, Node]
    place: Node

    def flag(self, key: str) -> bool:
        return key in self.fields and self.fields[key].flag(f"`{key}`")


def read_entry(node: Node, zone: str, cards: CardPool, allowed: tuple[str, ...] = ENTRY_KEYS) -> Entry:
    written, fields = split_entry(node, cards, allowed)
    if unfit := [key for key in fields if key not in allowed]:
        raise node.error(f"`{unfit[0]}` cannot be given here")
    if written is None:
        raise node.error("this entry has no `card`")
    token = "token" in fields and fields["token"].flag("`token`")
    if zone == "battlefield" and "token" not in fields and (named := cards.find_exact(written)):
        # A predefined token may share its name with a spell, which could not be a permanent.
        token = bool({"instant", "sorcery"}.intersection(cards.card(named).faces[(named.face or 1) - 1].types))
    count = fields["count"].integer("a count") if "count" in fields else 1
    if "definition" in fields:
        from mtgasp.board.notation import read_definition

        return Entry(Named(read_definition(fields["definition"])), count, fields, node)
    return Entry(cards.require(written, fields["card"], token=token), count, fields, node)


def split_entry(node: Node, cards: CardPool, allowed: tuple[str, ...]) -> tuple[str | None, dict[str, Node]]:
    """Return an entry's bare name and its fields, however it is written."""
    if name := name_with_colon(node, cards):
        node = node.holding(name)
    fields = node.fields("an entry", allowed) if isinstance(node.value, Pairs) else {"card": node}
    if "card" not in fields:
        return None, fields
    place = fields["card"]
    written = place.text("a card's name")
    # A whole name beats reading a count or remarks out of it.
    if not cards.find_exact(written):
        written = _take_remarks(written, place, fields, cards)
    if not cards.find_exact(written) and (counted := split_count(written)) and not _is_decorated_name(written, cards):
        set_field(fields, "count", place.holding(counted[0]))
        written = _take_remarks(counted[1], place, fields, cards)
    _refuse_lost_state(written, place, cards)
    return written, fields


def _is_decorated_name(written: str, cards: CardPool) -> bool:
    return written[-1] in ")]*" and cards.find_exact(re.split(r" [(\[*]", written)[0]) is not None


def set_field(fields: dict[str, Node], key: str, value: Node) -> None:
    if key in fields:
        raise value.error(f"`{key}` is given twice in this entry")
    fields[key] = value


def _refuse_lost_state(written: str, place: Node, cards: CardPool) -> None:
    """A deck site's decorations are dropped, but not words among them that would change the board."""
    for longer, shorter in pairwise(spellings(written)):
        if cards.find_exact(longer):
            return
        if not longer.startswith("[[") and tells_state(dropped := longer.replace(shorter, "", 1).strip()):
            raise place.error(f'cannot read {quoted(dropped)}; put remarks last, as in "Forest (M19) (tapped, new)"')


def _take_remarks(written: str, place: Node, fields: dict[str, Node], cards: CardPool) -> str:
    if not written.endswith((")", "]")):
        return written
    from mtgasp.board.remarks import take_remarks

    return take_remarks(written, place, fields, cards)
