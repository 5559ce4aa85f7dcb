"""The names of a state's objects and players, and terms put into words with them."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from mtgasp.answers import Unmodelled
from mtgasp.board import Board
from mtgasp.board.cardpool import Named
from mtgasp.core.terms import Frame, Term, Text, functor, unchain
from mtgasp.machine import Engine, State
from mtgasp.wording.person import in_first_person


class Names:
    def __init__(self, board: Board, engine: Engine, state: State) -> None:
        self._board, self._engine, self._state = board, engine, state
        self._described: dict[Term, str] = {}

    @cached_property
    def _objects(self) -> dict[Term, str]:
        named = self._engine.characteristics(self._state).get("name", [])
        remembered = [(thing, trait) for thing, trait in self._state.select("last") if functor(trait) == "name"]
        found: dict[Term, list[str]] = {}
        for thing, name in [*named, *((thing, trait[1]) for thing, trait in sorted(remembered, key=str))]:
            found.setdefault(thing, []).append(name.value.removesuffix(" Token"))
        for thing, card in self._state.select("card"):
            if len(found.get(thing, ())) > 1 and isinstance(card, Text):
                found[thing] = [card.value]
            elif thing not in found and isinstance(card, Text):
                is_hidden = any(copy == thing for copy, *_ in self._state.select("copy_of")) or " // " not in card.value
                found[thing] = [f"{'face-down' if is_hidden else 'locked'} {card.value}"]
        return {thing: " // ".join(names) for thing, names in found.items()}

    def card(self, thing: Term) -> str | None:
        """Return an object's current name, if it has one."""
        return self._objects.get(thing)

    def of(self, thing: Term) -> str:
        """Name a player, an object, a token to come, or the source of an effect."""
        if isinstance(thing, Frame):
            sources = thing.values("source") or thing.values("named")
            return self.of(sources[0]) if sources else "an effect"
        if isinstance(thing, Text):
            return thing.value
        match thing:
            case ("p", _):
                return self._board.players.get(thing, "a player")
            case ("o", _):
                return self._objects.get(thing, "an object")
            case ("of" | "predefined", inner) | ("with" | "own", inner, *_):
                return self.of(inner)
            case ("rule", Text(number), *_):
                return f"rule {number}"
            case ("described", traits):
                listed: list[Any] = [trait for trait in unchain("and", traits) if isinstance(trait, tuple)]
                words = [t[1].value for t in listed if t[0] == "name"] or [
                    t[1].value for t in listed if t[0] == "subtype"
                ]
                return " ".join(words).removesuffix(" Token") or "token"
        return self.describe(thing)

    def whose(self, player: Term) -> str:
        return "my" if self.of(player) == "me" else f"{self.of(player)}'s"

    def describe(self, term: Term) -> str:
        if term not in self._described:
            from mtgasp.wording.phrases import phrase

            self._described[term] = self._spoken(phrase(term, self))
        return self._described[term]

    def _spoken(self, text: str) -> str:
        return in_first_person(text) if "me" in self._board.players.values() else text

    def unmodelled(self, gap: Term) -> Unmodelled:
        """Return a gap as an entry of an answer's `unmodelled` list."""
        match gap:
            case ("bears_on", ("line", Text(card), int(face), int(line)), topic):
                from mtgasp.wording.bearings import bearing, unmodelled_line

                entry = unmodelled_line(self._board.cards.card(Named(Text(card))), face, line)
                return {**entry, "why": [bearing(topic)]}
            case ("line", _, _, _):  # a house rule need not say what it bears on
                return self.unmodelled(("bears_on", gap, "anything"))
            case ("bears_on", ("choice_not_told", _) as choice, _):
                return self.unmodelled(choice)
            case ("choice_not_told", Text(card)):
                return {"card": card, "ability": self.describe(gap)}
        return {"card": None, "ability": self.describe(gap)}
