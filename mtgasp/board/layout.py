"""Lays out players and their cards as the facts of a state. `links.py` then adds what refers to other entries."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from mtgasp.board.cardpool import CardPool, Named
from mtgasp.board.counters import read_counters
from mtgasp.board.entries import COMBAT_KEYS, Entry, read_entry
from mtgasp.board.kept_choices import has_chosen, omits_a_choice, takes_a_choice
from mtgasp.board.keys import ENTRY_PLACES, REFERENCES, Key, keys
from mtgasp.board.model import ZONES
from mtgasp.board.values import find_player, read_chosen, read_names, read_player, read_pool
from mtgasp.core.terms import Term, Text
from mtgasp.machine.crowds import LARGEST_EXPANDED, PEELED
from mtgasp.machine.state import State
from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import quoted

PLAYER_KEYS = (*keys("player"), "this_turn", *ZONES)
BYGONE_KEYS = ("card", "count", "owner", "token")
STARTING_LIFE = 20
UNKNOWN_LIBRARY = 60


class Layout:
    def __init__(
        self, players: dict[Term, str], active: Term, cards: CardPool, most_objects: int, resumed: bool
    ) -> None:
        self.players, self.active, self.cards, self.resumed = players, active, cards, resumed
        self._most_objects = most_objects
        self._labels: set[str] = set()
        self.facts: list[Term] = [("active", active)]
        self.quantities: dict[Term, int] = {}
        self.entries: dict[Term, Entry] = {}
        self.references: list[tuple[Key, Term, Node]] = []  # with the player or object that has the key
        self.deaths: list[Term] = []

    def state(self) -> State:
        return State(frozenset(self.facts), {key: amount for key, amount in self.quantities.items() if amount})

    @property
    def combatants(self) -> list[tuple[Term, Entry]]:
        return [(thing, entry) for thing, entry in self.entries.items() if entry.fields.keys() & COMBAT_KEYS]

    def add_plain(self, fields: Mapping[str, Node], *places: str, holder: Term | None = None) -> None:
        """Add what the keys state that need only their declarations."""
        for name, node in fields.items():
            if (key := keys(*places).get(name)) is None or not key.is_plain:
                continue
            if holder is not None and key.sort in REFERENCES:
                self.references.append((key, holder, node))
                continue
            start = (key.kind.name,) if holder is None else (key.kind.name, holder)
            for rest in key.read(node, self.players):
                self.add_fact((*start, *rest), key.kind.is_quantity)

    def add_fact(self, fact: tuple[Term, ...], is_quantity: bool) -> None:
        if not is_quantity:
            self.facts.append(fact if len(fact) > 1 else fact[0])
        elif isinstance(amount := fact[-1], int):
            self.quantities[fact[:-1]] = amount

    def add_player(self, player: Term, seat: int, node: Node) -> None:
        fields = node.fields(f"the player {quoted(self.players[player])}", PLAYER_KEYS)
        self.facts.append(("seat", player, seat))
        if "in_game" not in fields or fields["in_game"].flag("`in_game`"):
            self.facts.append(("player", player))
        elif not self.resumed:
            raise fields["in_game"].error("`in_game: false` is for a resumed board; leave out a player who has left")
        self.quantities["life", player] = fields["life"].integer("life", None) if "life" in fields else STARTING_LIFE
        self.add_plain(fields, "player", holder=player)
        if "pool" in fields:
            for mana, amount in read_pool(fields["pool"]).items():
                self.quantities["pool", player, mana, "plain"] = amount
        if "counters" in fields:
            self._add_counters(player, fields["counters"])
        if "commander_damage" in fields:
            self.references.append((keys("player")["commander_damage"], player, fields["commander_damage"]))
        if "library" not in fields:
            self.quantities["unknown", player, "library"] = UNKNOWN_LIBRARY
        for zone, contents in fields.items():
            if zone in ZONES:
                self._add_zone(player, zone, contents)
        if "this_turn" in fields:
            self.refuse_if_resumed("this_turn", fields["this_turn"])
            self._add_turn(player, fields["this_turn"].fields("`this_turn`", keys("this_turn")))

    def refuse_if_resumed(self, key: str, node: Node) -> None:
        if self.resumed:
            raise node.error(f"a resumed board has its turn so far in `facts`, and cannot take `{key}`; add actions")

    def _add_turn(self, player: Term, fields: dict[str, Node]) -> None:
        self.add_plain(fields, "this_turn", holder=player)
        for name, rule in (("attacked", "508.1"), ("lands_played", "305.3")):
            if name in fields and player != self.active and self._is_set(keys("this_turn")[name], fields[name]):
                raise fields[name].error(f"`{name}` is only for the player whose turn it is (rule {rule})")
        for name in ("cast", "died"):
            for item in self._items(fields[name]) if name in fields else ():
                entry = read_entry(item, "imagined", self.cards, BYGONE_KEYS)
                if name == "cast" and entry.named.is_token:
                    raise item.error("a token cannot have been cast")
                objects = self.add_entry(player, "imagined", entry)
                self.facts += [("stated_cast", spell) for spell in objects if name == "cast"]
                self.deaths += objects if name == "died" else []

    def _add_counters(self, holder: Term, node: Node) -> None:
        for kind, amount in read_counters(node, self.cards).items():
            self.quantities["counters", holder, kind] = amount

    def _items(self, node: Node) -> list[Node]:
        return read_names(split_entries(node) if isinstance(node.value, str) else node, self.cards)

    def _add_zone(self, player: Term, zone: str, node: Node) -> None:
        top: list[Term] = []
        bottom: list[Term] = []
        unknown = ("unknown", player, zone)
        for item in self._items(node):
            if not (isinstance(item.value, str) and re.fullmatch(r"[+-]?[0-9.,]+", item.value)):
                objects = self.add_entry(player, zone, entry := read_entry(item, zone, self.cards))
                (bottom if self.quantities.get(unknown) else top).extend([] if entry.flag("unplaced") else objects)
            elif zone in ("battlefield", "command"):
                raise item.error(f"`{zone}` takes cards by name, not a number of unknown ones")
            elif bottom and zone == "library":
                raise item.error("a library can have known cards above and below its unknown ones, but not among them")
            else:
                self.quantities[unknown] = self.quantities.get(unknown, 0) + item.integer(f"the size of the {zone}")
        if zone == "library":
            self.facts += [("on_top", card, height) for height, card in enumerate(reversed(top), 1)]
            self.facts += [("on_bottom", card, depth) for depth, card in enumerate(bottom, 1)]

    def check_room(self, count: int, place: Node) -> None:
        if len(self.entries) + count > self._most_objects:
            raise place.too_large(f"more than {self._most_objects:,} objects; --max-objects raises the limit")

    def add_entry(self, player: Term, zone: str, entry: Entry) -> list[Term]:
        self._check_zone(entry, zone)
        if zone == "battlefield" and self._chose_an_original(entry):
            entry = replace(
                entry, fields={"copy_of" if key == "chosen" else key: node for key, node in entry.fields.items()}
            )
        fields = entry.fields
        shown = self._copied(fields["copy_of"]) if "copy_of" in fields else entry.named
        traits = self._traits(player, zone, entry, shown)
        is_crowd = ("token",) in traits and entry.count > LARGEST_EXPANDED and zone == "battlefield"
        count = PEELED + 1 if is_crowd else entry.count
        self.check_room(count, entry.place)
        objects: list[Term] = [("o", len(self.entries) + number) for number in range(1, count + 1)]
        for card in objects:
            self.entries[card] = entry
            self.facts += [(name, card, *arguments) for name, *arguments in traits]
            self.facts += [] if "timestamp" in fields else [("timestamp", card, ("t", len(self.entries)))]
            self.add_plain(fields, "entry", zone, holder=card)
            if zone == "battlefield" and not entry.flag("face_down"):
                self.quantities["counters", card, Text("loyalty")] = self.cards.loyalty(shown)
            if "counters" in fields:
                self._add_counters(card, fields["counters"])
            if (lore := self.quantities.get(("counters", card, Text("lore")))) and not self.resumed:
                self.facts.append(("starting_lore", card, lore))
        if is_crowd:
            self.quantities["copies", objects[-1]] = entry.count - PEELED
        return objects

    def _chose_an_original(self, entry: Entry) -> bool:
        """Say whether `chosen` can mean only what the card entered as a copy of, as it does in an action."""
        if "copy_of" in entry.fields or not ("chosen" in entry.fields and entry.fields["chosen"].items()):
            return False
        copies = any(word == "copying" for _, word in self.cards.words(entry.named.card))
        return copies and not takes_a_choice(self.cards, entry.named)

    def _is_room(self, named: Named) -> bool:
        return not named.is_token and "Room" in self.cards.card(named).faces[0].subtypes

    def _copied(self, node: Node) -> Named:
        names = read_names(node, self.cards)
        if len(names) != 1:
            raise node.error("`copy_of` takes one card")
        return self.cards.require(names[0].text("a card's name"), node)

    def _traits(self, player: Term, zone: str, entry: Entry, shown: Named) -> list[tuple[Term, ...]]:
        """Return the facts about each object of an entry, without the object."""
        fields, named = entry.fields, entry.named
        owner = read_player(self.players, fields["owner"]) if "owner" in fields else player
        traits: list[tuple[Term, ...]] = [("zone", zone), ("owner", owner), ("card", named.card)]
        if zone not in ZONES[1:]:
            traits.append(("base_controller", player))
            if named.face and named.face > 1:
                traits.append(("face_up", named.face))
            if zone == "battlefield" and not (self.resumed or "unlocked" in fields) and self._is_room(shown):
                traits += [("unlocked", door) for door in (1, 2) if shown.face in (door, None)]  # as it is named
        elif owner != player and zone != "exile":
            raise fields["owner"].error(f"a card can only be in its owner's {zone}; list it under its owner")
        if entry.flag("token") or named.is_token:
            traits.append(("token",))
        if entry.flag("commander") or (zone == "command" and "commander" not in fields):
            traits.append(("commander",))
        if node := fields.get("times_cast"):
            if ("commander",) not in traits:
                raise node.error("`times_cast` is for a commander")
            self.quantities["commander_casts", owner, named.card] = node.integer("`times_cast`")
        if "copy_of" in fields:
            traits.append(("stated_copy", shown.card, shown.face or 1))
        if "chosen" in fields:
            if fields["chosen"].items() and not any(takes_a_choice(self.cards, each) for each in (named, shown)):
                self.cards.notes[str(fields["chosen"].error("`chosen` is given, but this card keeps no choice"))] = None
            values = read_chosen(fields["chosen"], self.players, self.cards)
            traits += [("chosen", value) for value in values]
            is_untold = bool(values) and omits_a_choice(self.cards, shown, values)
        else:
            is_untold = has_chosen(self.cards, shown)
        if is_untold and zone == "battlefield" and not (self.resumed or entry.flag("face_down")):
            traits.append(("chosen", ("untold", shown.card)))
        if "id" in fields:
            traits.append(("label", self._label(fields["id"])))
        return traits

    def _check_zone(self, entry: Entry, zone: str) -> None:
        if entry.named.is_token and zone not in ("battlefield", "imagined"):
            raise entry.place.error(f"a token can only be on the battlefield, not in the {zone} (rule 111.7)")
        for name, node in entry.fields.items():
            key = keys(*ENTRY_PLACES).get(name)
            if key and zone in ZONES and key.place not in ("entry", zone) and self._is_set(key, node):
                where = "the " * (key.place != "exile") + key.place
                raise node.error(f"`{name}` is for {where}, and this card is listed under `{zone}`")

    def _is_set(self, key: Key, node: Node) -> bool:
        """Say whether a value is anything but false or 0."""
        if key.name == "token":
            return node.flag("`token`")
        return not key.is_plain or key.sort in REFERENCES or any(row != (0,) for row in key.read(node, self.players))

    def _label(self, node: Node) -> Text:
        label = node.text("an id")
        if label.casefold() in self._labels:
            raise node.error(f"the id {quoted(label)} is used twice")
        if find_player(self.players, label):
            raise node.error(f"the id {quoted(label)} is also a player's name")
        self._labels.add(label.casefold())
        return Text(label)


def split_entries(node: Node) -> Node:
    """Split `A; B (tapped); 2 C`, or the same on several lines, into a list."""
    parts = (part.strip() for part in re.split(r"[;\n]", str(node.value)))
    return node.holding(tuple(node.holding(part) for part in parts if part))
