"""What a phrase may take for granted: the board as it is listed, and the actions before it.

This is only for telling what words mean. What is legal, and which object a name means by then, is found in play.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from mtgasp.board.decorations import split_count
from mtgasp.board.model import FIRST_STRIKE, STEPS, Board
from mtgasp.board.references import Objects, resolve_player, split_owner
from mtgasp.board.values import find_player
from mtgasp.cards.model import CARD_TYPES, Face
from mtgasp.core.errors import Span
from mtgasp.core.terms import Term, Text, functor, subterms
from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import fold

_DAMAGE = STEPS.index("combat-damage")
STOPS = (*STEPS[:_DAMAGE], FIRST_STRIKE, *STEPS[_DAMAGE:])  # where an advance can end


class Ref(str):
    """A value of an action, with the words that it was read from."""

    span: Span | None = None

    def at(self, span: Span) -> Ref:
        self.span = span
        return self


@dataclass(frozen=True)
class Deed:
    """An action, as the mapping that a file would hold. A value is text, a list, or a tuple of pairs."""

    kind: str
    fields: Mapping[str, Any]  # with the kind among them
    place: Node = field(compare=False)  # the phrase or the mapping
    provisional: bool = field(default=False, compare=False)  # it ends a turn, and goes further if anything follows

    @property
    def main(self) -> Any:
        return self.fields[self.kind]

    def names(self, *keys: str) -> list[str]:
        return [name for key in keys for name in _texts(self.fields.get(key))]

    def adding(self, fields: Mapping[str, Any]) -> Deed:
        return replace(self, fields={**self.fields, **fields})


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _texts(part)


class Listed(NamedTuple):
    name: str
    label: str | None
    holder: str
    zone: str
    attacking: bool = False
    counters: tuple[int, ...] = ()  # how many of each kind


def _name(card: Term) -> str:
    """Return the name that a token's description gives it."""
    names = (part[1] for part in subterms(card) if isinstance(part, tuple) and part[0] == "name")
    return next((name.value.removesuffix(" Token") for name in names if isinstance(name, Text)), "")


class Scene:
    def __init__(self, board: Board, unsaid: str | None = None) -> None:
        """`unsaid` is the player who acts where a phrase names nobody, if that is not the active player."""
        self.board, self.cards, self.unsaid = board, board.cards, unsaid
        self.players = list(board.players.values())
        self.active = board.players[resolve_player(board, None)]
        self.step = str(board.state.select("step")[0][0]).replace("_", "-")
        objects = Objects(board, board.state, {})
        amounts = board.state.quantities.items()
        counters = [(key[1], n) for key, n in amounts if isinstance(key, tuple) and key[0] == "counters" and n]
        self.listed = [
            Listed(
                _name(objects.value(thing, "card")) or next(iter(objects.names(thing)), ""),
                label.value if (label := objects.value(thing, "label")) else None,
                board.players[objects.holder(thing)],
                zone,
                objects.has(thing, "attacking"),
                tuple(n for holder, n in counters if holder == thing),
            )
            for thing, zone in sorted(board.state.select("zone"), key=lambda row: row[0])
            if zone != "imagined"
        ]
        self.labels = {thing.label.casefold(): thing.name for thing in self.listed if thing.label}
        self.has_attachments = bool(board.state.select("attached"))
        self.has_stack = any(("tabled", "stack") in action.bindings for action in board.opening) or any(
            functor(key) == "stacked" for key in board.state.quantities
        )

    def player(self, name: str) -> str | None:
        found = find_player(self.board.players, name)
        return self.board.players[found] if found else None

    def others(self, player: str) -> list[str]:
        return [other for other in self.players if other != player]

    def split(self, reference: str) -> tuple[str | None, str]:
        """Return the player that a reference names, and its bare name."""
        if self.cards.find_exact(reference):
            return None, reference
        counted = split_count(reference)
        owner, name = split_owner(self.board.players, counted[1] if counted else reference.removeprefix("all "))
        return (self.board.players[owner] if owner else None), name

    def card_name(self, reference: str) -> str:
        name = self.split(reference)[1]
        name = self.labels.get(name.casefold(), name)
        named = self.cards.find(name) or self.cards.find(name.partition(" (")[0])
        return named.card.value if named and isinstance(named.card, Text) else name

    def faces(self, reference: str) -> tuple[Face, ...]:
        """Return the faces that a reference may mean, or none for a token."""
        named = self.cards.find_exact(self.split(reference)[1]) or self.cards.find(self.card_name(reference))
        faces = self.cards.card(named).faces if named else ()
        return faces[named.face - 1 : named.face] if named and named.face else faces

    def is_token(self, name: str) -> bool:
        return (
            not self.faces(name)
            and name.lower() not in CARD_TYPES
            and self.cards.identify(name, token=True) is not None
        )

    def is_a(self, reference: str, *kinds: str) -> bool:
        return any(kind in (*face.types, *face.subtypes) for face in self.faces(reference) for kind in kinds)

    def is_spell(self, reference: str) -> bool:
        """Say whether a card can only be an instant or sorcery."""
        faces = self.faces(reference)
        return bool(faces) and all({"instant", "sorcery"}.intersection(face.types) for face in faces)

    def terms(self, reference: str, *words: str) -> list[Any]:
        """Return the parts of a card's abilities that are made with one of some words, or else all of them."""
        abilities = (ability for face in self.faces(reference) for line in face.lines for ability in line.abilities)
        return [part for ability in abilities for part in subterms(ability) if not words or functor(part) in words]

    def find(self, reference: str, *zones: str) -> list[Listed]:
        owner, written = self.split(reference)
        things = [
            thing for thing in self.listed if owner in (None, thing.holder) and thing.zone in (zones or [thing.zone])
        ]
        if written.casefold() in self.labels:
            return [thing for thing in things if (thing.label or "").casefold() == written.casefold()]
        names = {fold(written), fold(self.card_name(reference))}
        return [thing for thing in things if fold(thing.name) in names]

    def holders(self, reference: str, *zones: str) -> list[str]:
        return list(dict.fromkeys(thing.holder for thing in self.find(reference, *zones)))

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*(thing.name for thing in self.listed), *self.board.elsewhere]))


@dataclass(frozen=True)
class Story:
    """The actions so far."""

    scene: Scene = field(compare=False)
    deeds: tuple[Deed, ...] = ()
    notes: tuple[str, ...] = field(default=(), compare=False)

    @property
    def last(self) -> Deed | None:
        return self.deeds[-1] if self.deeds else None

    def then(self, deed: Deed) -> Story:
        story = self if deed.kind == "advance" else self.going_on()
        return replace(story, deeds=(*story.deeds, deed))

    def going_on(self) -> Story:
        """What follows the end of a turn happens in the next one's main phase."""
        if not (self.last and self.last.provisional):
            return self
        onward = Deed("advance", {"advance": "main1"}, self.last.place)
        is_direct = self.last.fields.keys() == {"advance"} and self.clock(-1)[1] not in STEPS[:3]
        return self.amended(onward) if is_direct else self.then(onward)

    def amended(self, last: Deed) -> Story:
        return replace(self, deeds=(*self.deeds[:-1], last))

    def before(self, index: int) -> Story:
        return replace(self, deeds=self.deeds[:index])

    def noting(self, *notes: str) -> Story:
        return replace(self, notes=(*self.notes, *notes))

    def clock(self, before: int | None = None) -> tuple[str, str]:
        """Return whose turn it is, and the step, unless a card has added or skipped a turn."""
        players, active, step = self.scene.players, self.scene.active, self.scene.step
        for deed in self.deeds[:before]:
            goal = {"attack": "declare-attackers", "block": "declare-blockers"}.get(deed.kind)
            if deed.kind == "advance" and (goal := next((s for s in STOPS if fold(s) == fold(str(deed.main))), None)):
                passes = STOPS.index(goal) <= STOPS.index(step)
                active = players[(players.index(active) + passes) % len(players)]
                active = self.scene.player(str(deed.fields.get("active", active))) or active
            step = goal or step
        return active, step

    def active(self) -> str:
        """Return whose turn it is for an action that comes next."""
        return self.going_on().clock()[0]

    @property
    def unsaid(self) -> str | None:
        """Who acts where nobody is named, if not the active player: `me` still does after `end turn` and its like."""
        spoken = (deed.place.value for deed in self.deeds if deed.kind == "advance")
        goes_on = any(isinstance(words, str) and not words.lower().lstrip().startswith("advance") for words in spoken)
        me = self.scene.player("me")
        return self.scene.unsaid or (me if goes_on and self.scene.active == me != self.active() else None)

    def actor(self, index: int) -> str:
        """Return who takes one of the actions."""
        deed = self.deeds[index]
        named = [self.scene.player(name) for name in deed.names("by")]
        if deed.kind in ("activate", "tap", "sacrifice"):
            named += [holder for name in deed.names(deed.kind) for holder in self.scene.holders(name, "battlefield")]
        return next(filter(None, named), self.clock(index)[0])

    def same(self, one: str, other: str) -> bool:
        return fold(self.scene.card_name(one)) == fold(self.scene.card_name(other))

    def named_by(self, reference: str, *kinds: str) -> list[int]:
        """Return the places of the actions of some kinds that are about a card."""
        return [
            index
            for index, deed in enumerate(self.deeds)
            if deed.kind in kinds and any(self.same(reference, name) for name in deed.names(deed.kind, "token"))
        ]

    def is_permanent(self, reference: str) -> bool:
        """Say whether a name was on the battlefield, or has been brought there. Only a token has no faces."""
        if self.scene.is_spell(reference):
            return False
        arrived = self.named_by(reference, "cast", "play", "enter", "create")
        return bool(self.scene.find(reference, "battlefield") or arrived) or not self.scene.faces(reference)

    def names(self) -> list[str]:
        """Return the names of the cards that the board lists or the actions bring."""
        brought = (
            deed.names(deed.kind, "source") for deed in self.deeds if deed.kind in ("cast", "play", "enter", "damage")
        )
        cards = (self.scene.card_name(name) for names in brought for name in names if self.scene.faces(name))
        return list(dict.fromkeys([*self.scene.names, *cards]))


def words_in(term: Term) -> set[str | None]:
    return set(map(functor, subterms(term)))
