"""The cards of one board: its own `cards:`, and those that it names from the catalogue."""

from __future__ import annotations

import re
from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from mtgasp.board.custom_cards import read_custom_card
from mtgasp.board.decorations import spellings
from mtgasp.cards import Card, card_facts, compile_card, open_catalogue, token_spec
from mtgasp.cards.names import PRINTED, SHORT, name_key
from mtgasp.core.errors import InputError
from mtgasp.core.terms import Term, Text, functor, subterms
from mtgasp.reading import bounds
from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import did_you_mean, is_misspelling, quoted

_REBALANCED = re.compile(r"(?i)(?:^|(?<=/)|(?<=/ ))A-")
_IMPORTABLE = "a newer card, or a card's other printed name, is known once `mtgasp cards import` has brought it"


class Named(NamedTuple):
    """What a name stands for."""

    card: Term  # a card's whole name, or a token's specification
    face: int | None = None  # when the name is that of one face among several
    exact: bool = True  # not a short name

    @property
    def is_token(self) -> bool:
        return not isinstance(self.card, Text)


class CardPool:
    def __init__(self) -> None:
        self._catalogue = open_catalogue()
        self._cards: dict[Term, Card] = {}  # every card that was looked up
        self._used: dict[Term, list[Term]] = {}
        self._found: dict[str, Named | None] = {}
        self._remarks: dict[str, str] = {}  # on the names that are not a card's own
        self.custom: list[Node] = []  # the board's own cards, as written
        self.custom_subtypes: frozenset[str] = frozenset()  # those of the custom cards, which may be new
        self.notes: dict[str, None] = {}

    @property
    def date(self) -> str:
        return self._catalogue.date

    def copy(self) -> CardPool:
        """Return a pool that can use more cards without changing this one."""
        pool = copy(self)
        pool._used, pool.notes = dict(self._used), dict(self.notes)
        return pool

    def definitions(self) -> list[Term]:
        return [fact for facts in self._used.values() for fact in facts]

    def facts_of(self, card: Term) -> list[Term]:
        return self._used.get(card, [])

    def without(self, cards: set[Term]) -> CardPool:
        """Return a pool in which some cards are not in use."""
        pool = self.copy()
        pool._used = {card: facts for card, facts in self._used.items() if card not in cards}
        return pool

    def names(self) -> list[str]:
        """Return the names of the cards in use."""
        return [card.value for card in self._used if isinstance(card, Text)]

    def words(self, card: Term) -> set[tuple[int, str]]:
        """Return each word of the abilities of a card in use, with the index of its ability."""
        facts = (fact for fact in self._used.get(card, ()) if isinstance(fact, tuple) and fact[0] == "printed_ability")
        return {(fact[3], word) for fact in facts for word in map(functor, subterms(fact[4])) if word}

    def option_words(self) -> set[Text]:
        """Return the words of their own that the cards in use offer a choice between."""
        parts = (part for fact in self.definitions() for part in subterms(fact))
        return {
            part[1] for part in parts if isinstance(part, tuple) and part[0] == "word" and isinstance(part[1], Text)
        }

    def has_text(self, words: str) -> bool:
        """Say whether the text of a custom or imported card has these words, in any case."""
        return any(shelf.has_text(words) for shelf in self._catalogue.shelves)

    def use_namesakes(self, place: Node) -> None:
        """Where a card's name may be chosen, use the cards whose names the tokens of the cards in use have (201.4)."""
        parts = [part for fact in self.definitions() for part in subterms(fact) if isinstance(part, tuple)]
        if any(part[0] == "choose_value" and functor(part[2]) in ("name", "name_of") for part in parts):
            names = {part[1].value for part in parts if part[0] == "name" and isinstance(part[1], Text)}
            for name in sorted(name for name in names if ("subtype", Text(name)) not in parts):  # 111.4
                if named := self.find_exact(name):
                    self.use(named, name, place)

    def define(self, written: Iterable[Node]) -> None:
        """Add custom cards. Each hides a catalogue card of the same name."""
        custom: dict[str, Card] = {}
        self.custom = list(written)
        for node in self.custom:
            data = read_custom_card(node)
            try:
                card = compile_card(data)
            except InputError as error:
                raise node.error(error.cause) from None
            if custom.setdefault(name_key(card.name), card) is not card:
                raise node.error(f"the card {quoted(card.name)} is defined twice")
        faces = [face for card in custom.values() for face in card.faces]
        self.custom_subtypes = frozenset(subtype for face in faces for subtype in face.subtypes)
        self._catalogue = self._catalogue.with_cards(custom.values())

    def find(self, name: str) -> Named | None:
        """Look up a card by its name, a face's name or a short name."""
        if name not in self._found:
            self._found[name] = self._look_up(name) if len(name) <= bounds.NAME_LENGTH else None
        return self._found[name]

    def find_exact(self, name: str) -> Named | None:
        named = self.find(name)
        return named if named and named.exact else None

    def _look_up(self, name: str) -> Named | None:
        found = self._catalogue.find(name)
        paper = _REBALANCED.sub("", name)
        if found is None and paper != name and (named := self.find_exact(paper)):
            self._remarks[name] = ", the paper card; the text of Arena's rebalanced one differs"
            return named
        if found is None:
            return None
        card, way = found.card, self._catalogue.way(name)
        if way == PRINTED:
            self._remarks[name] = ", which is also printed under that name"
        self._cards[Text(card.name)] = card
        is_whole = len(card.faces) == 1 or name_key(name) == name_key(card.name)
        return Named(Text(card.name), None if is_whole else found.face, way != SHORT)

    def suggest(self, name: str) -> list[str]:
        return self._catalogue.suggest(name)

    def identify(self, written: str, *, token: bool = False) -> Named | None:
        """Find the card or token that some words name, once a decklist's decorations are set aside."""
        names = spellings(written)
        for name in names:
            spec = _token(name) if token else None
            named = Named(spec) if spec else self.find_exact(name)
            if named:
                return named
        spec = _token(names[-1])
        return Named(spec) if spec else self.find(names[-1])

    def use(self, named: Named, written: str, place: Node) -> Named:
        """Add a card to the board's definitions, and say so if its name was not its own."""
        if isinstance(named.card, Text):
            if named.card not in self._used:
                self._used[named.card] = card_facts(self._cards[named.card])
            remark = next(filter(None, map(self._remarks.get, spellings(written))), "") if self._remarks else ""
            if remark or not named.exact:
                self.note(written, named.card.value, place, remark)
        return named

    def note(self, written: str, taken: str, place: Node, remark: str = "") -> None:
        self.notes[str(place.error(f"took {quoted(written)} to mean {quoted(taken)}{remark}"))] = None

    def require(self, written: str, place: Node | None = None, *, token: bool = False) -> Named:
        """Identify and use a card or token, or raise an error that suggests some."""
        place = place or Node(written)
        named = self.identify(written, token=token)
        if named is None:
            raise self.unknown(written, place, token=token)
        return self.use(named, written, place)

    def unknown(self, written: str, place: Node, *, token: bool = False, suggest: bool = True) -> InputError:
        name = spellings(written)[-1][: bounds.NAME_LENGTH]
        if re.match(r"[0-9*xX]+/[0-9*xX]+ ", name):
            return place.error(f'cannot read the token {quoted(name)}; describe it as in "2/2 black Zombie creature"')
        near = self._catalogue.suggest(name) if suggest or self._catalogue.is_short(name) else []
        if self._catalogue.is_short(name):
            return place.error(f"{quoted(name)} is short for {len(near)} cards{did_you_mean(near[:6])}")
        advice = did_you_mean(near[:4])
        if not advice:
            advice = f"; {_IMPORTABLE}; a card that is not in the catalogue can be given under `cards:`"
        elif " " in name and not is_misspelling(name, near[0]):
            advice += f" If not: {_IMPORTABLE}"
        return place.error(f"unknown {'token or card' if token else 'card'} {quoted(name)}{advice}")

    def card(self, named: Named) -> Card:
        return self._cards[named.card]

    def traits(self, named: Named) -> list[Term]:
        """Return the printed traits of the face that is up, for a card in use."""
        start = ("printed", named.card, named.face or 1)
        return [fact[3] for fact in self._used.get(named.card, ()) if isinstance(fact, tuple) and fact[:3] == start]

    def loyalty(self, named: Named) -> int:
        return sum(trait[1] for trait in self.traits(named) if isinstance(trait, tuple) and trait[0] == "loyalty")


def _token(description: str) -> Term | None:
    if len(description) > bounds.NAME_LENGTH:
        return None
    short = re.sub(r"(?i) tokens?$", "", description)
    return token_spec(short) or (token_spec(description) if short != description else None)
