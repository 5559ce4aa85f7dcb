"""The bills that `pay` asks the rules about. A card is priced as a spell on the stack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from mtgasp.board import Board
from mtgasp.board.cardpool import Named
from mtgasp.core.terms import Atoms, Term, order
from mtgasp.machine import Engine, State

_ORIGINS = ("origin/2", "normal_form/1", "gap/1")


class Bills(NamedTuple):
    """One card as it is announced, or some bare costs."""

    state: State
    facts: list[Term]
    titles: dict[Term, str | None]  # for each bill's key, its card's name
    gaps: Sequence[Term] = ()
    gaps_unless_paid: Sequence[Term] = ()


class Origin(NamedTuple):
    card: Term | None  # None for a card that is only supposed to be in the hand
    zone: str
    face: int | None  # None where the card is named whole
    way: Any = "normal"  # as in 601_casting_costs.lp
    forms: tuple[Term, ...] = (1, "face_down")  # those that the normal way allows there


def bare_bills(state: State, costs: Sequence[Term]) -> Bills:
    facts: list[Term] = [("to_pay", ("bare", index), ("mana", cost)) for index, cost in enumerate(costs)]
    return Bills(state, facts, {("bare", index): None for index in range(len(costs))})


class Caster:
    """Finds a player's cards, and announces them."""

    def __init__(self, board: Board, engine: Engine, player: Term, x: int) -> None:
        self._board, self._engine, self._player, self._x = board, engine, player, x

    def bills(self, state: State, named: Named, suppose: bool) -> list[Bills]:
        """Return the card as cast from each place that it can be. With none, `suppose` that it is in the hand."""
        held = self._held(state, named)[:1]
        elsewhere, gaps = self._elsewhere(state, named)
        origins = [*held, *{origin[1:4]: origin for origin in elsewhere}.values()]
        origins = origins or [Origin(None, "hand", named.face or None)] * suppose
        found = (self._bills(state, named, origin) for origin in origins)
        return [each._replace(gaps_unless_paid=gaps) if held else each._replace(gaps=gaps) for each in found]

    def with_cards(self, state: State, cards: Sequence[Named]) -> State:
        """Put into the hand those of some cards that can be cast from nowhere else."""
        for index, named in enumerate(cards):
            there = {origin.card for origin in (*self._held(state, named), *self._elsewhere(state, named)[0])}
            if len(there) <= sum(other.card == named.card for other in cards[:index]):
                card = self._fresh(state)
                added = [("zone", card, "hand"), ("card", card, named.card), ("owner", card, self._player)]
                state = State(state.facts | {*added, ("timestamp", card, ("t", card[1]))}, state.quantities)
        return state

    def other_faces(self, bills: Bills, atoms: Atoms) -> Iterator[Bills]:
        for spell, face in atoms["other_face"]:
            facts = bills.state.facts - {("face_up", spell, 1)} | {("face_up", spell, face)}
            card = self._board.cards.card(Named(dict(bills.state.select("card"))[spell]))
            yield bills._replace(
                state=State(facts, bills.state.quantities), titles={("spell", spell): card.faces[face - 1].name}
            )

    def _fresh(self, state: State) -> tuple[str, int]:
        symmetry = self._engine.symmetry
        return ("o", symmetry.fresh(state, symmetry.moving_parts(state, ())))

    def _held(self, state: State, named: Named) -> list[Origin]:
        return [
            Origin(thing, zone, named.face or None)
            for zone in ("hand", "command")
            for thing in _copies(state, named, zone)
            if ("owner", thing, self._player) in state.facts
        ]

    def _elsewhere(self, state: State, named: Named) -> tuple[list[Origin], list[Term]]:
        """Ask the rules how each copy in another zone could be cast."""
        origins: list[Origin] = []
        gaps: list[Term] = []
        for zone in ("graveyard", "exile", "library"):
            for thing in _copies(state, named, zone):
                scope = {"subject": thing, "by": self._player} | ({"face": named.face} if named.face else {})
                facts = [("task", ("act", "cast")), *(("bound", "here", *pair) for pair in scope.items())]
                atoms = self._engine.ask(state, facts, _ORIGINS)
                gaps += [gap for (gap,) in atoms.get("gap", ())]
                forms = tuple(form for (form,) in atoms.get("normal_form", ()))
                origins += [Origin(thing, zone, face, way, forms) for face, way in atoms.get("origin", ())]
        return origins, gaps

    def _bills(self, state: State, named: Named, origin: Origin) -> Bills:
        spell = self._fresh(state)
        facts: list[Term] = [("asked", spell), *(("priced_as", spell, form) for form in origin.forms)]
        facts += [] if origin.way == "normal" else [("priced_by", spell, origin.way)]
        facts += [("formerly", spell, origin.card)] if origin.card else []
        facts += [] if origin.face else [("named_whole", spell)]
        title = self._board.cards.card(named).faces[(origin.face or 1) - 1].name
        return Bills(_announced(state, self._player, named, origin, spell, self._x), facts, {("spell", spell): title})


def repriced(bills: Bills, atoms: Atoms) -> Iterator[Bills]:
    """Yield the bills with each other choice of costs that the rules have found for them."""
    for spell, detail, cost in atoms["other_base"]:
        facts = [("cast_with", spell, detail), *(row[2] for row in atoms["priced_with"] if row[1] == detail)]
        state = State(bills.state.facts | {*facts}, bills.state.quantities)
        yield bills._replace(state=state, facts=[*bills.facts, ("priced_for", spell, detail, cost)])


def _copies(state: State, named: Named, zone: str) -> list[Term]:
    copies = (thing for thing, card in state.select("card") if card == named.card)
    return sorted((thing for thing in copies if ("zone", thing, zone) in state.facts), key=order)


def _announced(state: State, player: Term, named: Named, origin: Origin, spell: tuple[str, int], x: int) -> State:
    owner = dict(state.select("owner")).get(origin.card, player)
    details: list[Term] = ["cast", ("from", origin.zone), ("x", x)]
    details += [origin.way[1]] if isinstance(origin.way, tuple) else []
    added: list[Term] = [("zone", spell, "stack"), ("card", spell, named.card), ("face_up", spell, origin.face or 1)]
    added += [("owner", spell, owner), ("base_controller", spell, player), ("timestamp", spell, ("t", spell[1]))]
    added += [("cast_with", spell, detail) for detail in details]
    added += [("commander", spell)] if ("commander", origin.card) in state.facts else []
    kept = (fact for fact in state.facts if not (isinstance(fact, tuple) and fact[1] == origin.card))
    return State(frozenset([*kept, *added]), state.quantities)
