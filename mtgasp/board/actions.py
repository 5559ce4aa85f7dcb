"""Reads and validates an action."""

from __future__ import annotations

import re
from collections.abc import Iterable

from mtgasp.board.cardpool import CardPool
from mtgasp.board.combat import read_attacks, read_blocks, waiting_for_blocks
from mtgasp.board.counters import read_counters
from mtgasp.board.model import FIRST_STRIKE, IN_REACH, ZONES, Action, Statement
from mtgasp.board.references import split_owner
from mtgasp.board.stating import StatedKey, named_zone, read_keyword, read_references, read_values, stated_keys
from mtgasp.board.values import read_chosen, read_names, read_player, read_step
from mtgasp.core.terms import Term
from mtgasp.reading.nodes import Node, Pairs
from mtgasp.reading.spelling import fold, hint, quoted

_OWN_KEYS: dict[str, tuple[str, ...]] = {
    "tap": ("ability", "chosen", "x", "pay"),
    "activate": ("ability", "targets", "x", "chosen", "pay", "from"),
    "cast": ("targets", "x", "chosen", "pay", "from"),
    "play": ("chosen", "pay", "from"),
    "attack": ("to", "pay"),
    "block": ("pay",),
    "fight": (),
    "damage": ("source", "to", "combat"),
    "draw": ("to",),
    "mill": ("to",),
    "gain": ("to",),
    "lose": ("to",),
    "counters": ("to",),
    "create": ("token", "to"),
    "enter": ("chosen", "from"),
    "destroy": (),
    "sacrifice": (),
    "discard": (),
    "untap": (),
    "move": ("to", "from"),
    "blink": (),
    "resolve": (),
    "advance": ("active",),
    "concede": (),
    "morph": ("pay",),
    "unmorph": ("pay",),
    "unlock": ("pay",),
    "foretell": ("pay",),
    "plot": ("pay",),
    "suspend": ("pay",),
    "repeat": ("actions",),
}
KINDS = tuple(_OWN_KEYS)
REQUIRED_KEYS = {"damage": "source", "create": "token", "move": "to", "repeat": "actions"}
DESTINATIONS = ("hand", "graveyard", "exile", "library")
AMOUNT_KINDS = ("damage", "draw", "mill", "gain", "lose", "create", "resolve")
LIST_KINDS = ("destroy", "sacrifice", "discard", "untap", "move", "blink")
CARD_KINDS = ("cast", "play", "enter", "morph", "foretell", "plot", "suspend")
LOYALTY_COST = r"[-+−–](?:[0-9]{1,6}|[xX])|0"
ABILITY_KEYWORDS = (
    *("equip", "crew", "saddle", "station", "fortify", "reconfigure", "outlast", "level_up", "cycling", "typecycling"),
    *("transmute", "ninjutsu", "reinforce", "unearth", "scavenge", "embalm", "eternalize", "animate"),
)
_REACHES = {
    **dict.fromkeys(
        ("destroy", "sacrifice", "untap", "fight", "blink"), "permanents, and this names something off the battlefield"
    ),
    "damage": "players and permanents, and this names something off the battlefield",
    "discard": "cards in a hand, and this names one that is elsewhere",
    "move": "what is in the zone that it is to leave, and this names something elsewhere",
    "enter": "a card that is not on the battlefield already",
}


def action_keys(kind: str) -> tuple[str, ...]:
    """Return the keys that a kind of action takes, besides its own."""
    if kind == "repeat":
        return _OWN_KEYS[kind]
    return (*_OWN_KEYS[kind], "by", "hold", *(name for name, key in stated_keys().items() if key.fits(kind)))


def read_actions(nodes: Iterable[Node], players: dict[Term, str], cards: CardPool) -> tuple[Action, ...]:
    return waiting_for_blocks([read_action(node, players, cards) for node in nodes])


def read_action(node: Node, players: dict[Term, str], cards: CardPool) -> Action:
    """Read a mapping, which may have come from a phrase."""
    text = " ".join(node.span.phrase.split()) if node.span else None
    kind = _kind(node)
    fields = node.fields(f"a `{kind}` action", (kind, *action_keys(kind)))
    for key in (kind, REQUIRED_KEYS.get(kind, kind)):
        if key not in fields:
            raise node.error(f"a `{kind}` action needs a value for `{key}`")
    text = text or ", ".join(f"{key}: {_written(value)}" for key, value in fields.items())
    if kind == "repeat":
        if not (inner := read_actions(fields["actions"].items(), players, cards)):
            raise node.error("a `repeat` action needs some `actions`")
        return Action(kind, text, node, rounds=fields[kind].integer("`repeat`"), actions=inner)
    reader = _ActionReader(kind, players, cards)
    reader.read_main(fields[kind])
    for key, value in fields.items():
        if key != kind:
            reader.read_option(key, value)
    if kind == "activate" and named_zone(reader.bindings):
        reader.load(fields[kind])
    statements, standing = tuple(reader.statements), tuple(reader.standing)
    return Action(kind, text, node, tuple(reader.bindings), reader.references, statements, standing)


def read_stated(kind: str, node: Node, fields: dict[str, Node], players: dict[Term, str], cards: CardPool) -> Action:
    """Read what a board says was chosen for a spell or ability that is on its stack, or has resolved."""
    reader = _ActionReader(kind, players, cards)
    for key, value in fields.items():
        reader.read_option(key, value)
    return Action(kind, _written(node), node, tuple(reader.bindings), reader.references, tuple(reader.statements))


def _kind(node: Node) -> str:
    keys = [key.text("a key") for key, _ in node.pairs("an action")]
    kinds = [fold(key) for key in keys if fold(key) in KINDS]
    if len(kinds) > 1:
        raise node.error(f"one action has both `{kinds[0]}` and `{kinds[1]}`; give each its own list item")
    if not kinds:
        options = {key for kind in KINDS for key in action_keys(kind)}
        unknown = [key for key in keys if fold(key) not in options]
        cause = f"unknown action {quoted(unknown[0])}" if unknown else "this action does not say what to do"
        raise node.error(cause + hint(unknown[0] if unknown else "", KINDS))
    return kinds[0]


def _written(node: Node) -> str:
    if isinstance(node.value, Pairs):
        return "{" + ", ".join(f"{_written(key)}: {_written(value)}" for key, value in node.value.items) + "}"
    if isinstance(node.value, tuple):
        return f"[{', '.join(map(_written, node.value))}]"
    return " ".join((node.value or "").split())


def _read_ability(node: Node) -> Term:
    """Read an ability's number, the cost of a loyalty ability, or the keyword that an ability stands for."""
    if isinstance(node.value, str) and node.value[:2].isalpha():
        if (keyword := read_keyword(node)) not in ABILITY_KEYWORDS:
            raise node.error(
                f"{quoted(node.value)} is no keyword of an activated ability{hint(keyword, ABILITY_KEYWORDS)}"
            )
        return ("keyword", keyword)
    if not isinstance(node.value, str) or not re.fullmatch(LOYALTY_COST, text := node.value.strip().lower()):
        return node.integer("`ability`", 1)
    if text.endswith("x"):
        return ("loyalty", "x" if text == "+x" else ("negative", "x"))
    return ("loyalty", int(text) if text[0] in "+0" else -int(text[1:]))


class _ActionReader:
    def __init__(self, kind: str, players: dict[Term, str], cards: CardPool) -> None:
        self._kind, self._players, self._cards = kind, players, cards
        self.bindings: list[tuple[Term, Term]] = []
        self.references: dict[str, tuple[Node, ...]] = {}
        self.statements: list[Statement] = []
        self.standing: list[Term] = []

    def read_main(self, node: Node) -> None:
        kind = self._kind
        if kind in _REACHES:
            self._state(node, f"`{kind}` takes only {_REACHES[kind]}", IN_REACH)
        if kind == "resolve" and isinstance(node.value, str) and any(map(str.isalpha, node.value)):
            self._state(node, "`resolve` takes a number or a spell, and this names something off the stack", IN_REACH)
            self._refer("subject", [node])
        elif kind in AMOUNT_KINDS:
            self.bindings.append(("amount", node.integer(f"`{kind}`")))
        elif kind == "counters":
            self.bindings += [(("counters", kind), n) for kind, n in read_counters(node, self._cards).items()]
        elif kind == "advance" and fold(node.text("a step")) == fold(FIRST_STRIKE):
            self.bindings += [("to", "combat_damage"), ("first_strike_only", "true")]
        elif kind == "advance":
            self.bindings.append(("to", read_step(node)))
        elif kind == "concede":
            self.bindings.append(("subject", read_player(self._players, node)))
        elif kind == "attack" and isinstance(node.value, str):
            self.bindings.append(("attackers", node.one_of("attack (or write {CREATURE: PLAYER})", ("all", "any"))))
        elif kind == "attack":
            self.references.update(read_attacks(node, self._cards))
        elif kind == "block":
            self.bindings.append(("blocks_stated", "true"))
            self.references.update(read_blocks(node, self._cards))
        elif kind == "fight":
            self._refer("fighters", read_names(node, self._cards))
            if len(self.references["fighters"]) != 2:
                raise node.error("`fight` takes a list of two creatures")
        elif kind in LIST_KINDS:
            self._refer("subject", read_names(node, self._cards))
        else:
            self._refer("subject", [node])
            if kind in CARD_KINDS:
                self.load(node)

    def read_option(self, key: str, node: Node) -> None:
        if key in ("hold", "pay", "combat"):
            self.bindings += [(key, "true")] if node.flag(f"`{key}`") else []
        elif key == "ability":
            self.bindings.append((key, _read_ability(node)))
        elif key == "x":
            self.bindings.append((key, node.integer("`x`")))
            self._state(node, "`x` is given, but no cost in this action has an X", self.bindings[-1])
        elif key in ("by", "active"):
            self.bindings.append((key, read_player(self._players, node)))
        elif key == "chosen":
            for item in read_names(node, self._cards):
                meanings = [("given_choice", value) for value in read_chosen(item, self._players, self._cards)]
                self.bindings += meanings
                self._state(item, f"no choice in this action can be {quoted(_written(item))}", *meanings)
        elif key in stated_keys():
            self._read_stated(stated_keys()[key], node)
        elif key == "from":
            self.bindings.append((key, node.one_of("zone", ZONES if self._kind == "move" else ZONES[1:])))
        elif key == "token":
            self.bindings.append((key, self._cards.require(node.text("a token"), node, token=True).card))
        elif key == "source":
            self._refer(key, [node])
            self.load(node)
        elif key == "targets":
            self.bindings.append(("targets_given", "true"))
            self._refer(key, read_names(node, self._cards))
            if self.references[key]:
                self._state(node, "`targets` is given, but nothing in this action takes them", self.bindings[-1])
        elif not node.items():
            raise node.error("`to` names nothing")
        elif self._kind == "attack":
            if "defenders" in self.references or len(names := read_names(node, self._cards)) != 1:
                raise node.error("`to` takes one player or permanent, and goes with `attack: all` or `attack: any`")
            self._refer(key, names)
        elif self._kind == "move":
            self.bindings.append((key, node.one_of("zone", DESTINATIONS)))
        elif self._kind in ("damage", "counters"):
            self._refer(key, read_names(node, self._cards))
        else:
            self.bindings += [(key, read_player(self._players, item)) for item in node.items()]

    def _read_stated(self, key: StatedKey, node: Node) -> None:
        heeded: tuple[Term, Term] = (("states", key.name), "true")
        complaint = f"`{key.name}` is given, but {key.complaint}"
        own = key.spans != ("action",) and (key.fits(self._kind) or self._kind.startswith("table_"))
        self.bindings += [heeded] * own
        if key.form in ("numbers", "amounts", "keywords", "answers"):
            values = read_values(key, node, self._players)
            self.bindings += [(("given", key.name), value) for value in values if own]
            self.standing += [("stated", key.name, value) for value in values if "action" in key.spans]
        else:
            self.references[key.name] = read_references(key, node, self._cards)
        if key.form == "targets_by_source":
            for number, aim in enumerate(self.references[key.name]):
                self._state(aim, complaint, ("aims", number))
        elif key.name in self.references and "action" in key.spans:
            for place, name in enumerate(self.references[key.name], 1):
                self.statements.append(Statement(frozenset([(("names", key.name), place)]), name, complaint, key.name))
        elif key.complaint:
            self.statements.append(Statement(frozenset([heeded]), node, complaint, key.name))

    def _state(self, node: Node, complaint: str, *meanings: tuple[Term, Term]) -> None:
        self.statements.append(Statement(frozenset(meanings), node, complaint))

    def _refer(self, role: str, nodes: list[Node]) -> None:
        self.references[role] = tuple(node.holding(node.text("a card's name or an id")) for node in nodes)

    def load(self, node: Node) -> None:
        """Load a card that need not be on the board. The words may also be an id, which is known only later."""
        written = node.text("a card's name")
        for name in (written, split_owner(self._players, written)[1]):
            if named := self._cards.identify(name):
                self._cards.use(named._replace(exact=True), name, node)
                return
