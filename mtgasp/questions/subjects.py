"""The objects that a question about permanents covers."""

from __future__ import annotations

from mtgasp.board import resolve
from mtgasp.questions.play import Position
from mtgasp.terms import Term, order


def subjects(position: Position, reference: str | None) -> list[Term]:
    """Return the object that a reference means, or else every permanent."""
    state = position.state
    if reference is not None:
        return resolve(position.board, reference, state, position.engine.characteristics(state))[:1]
    return sorted((thing for thing, zone in state.select("zone") if zone == "battlefield"), key=order)


def holders(position: Position) -> dict[Term, str]:
    """Return the name of each object's controller, or of its owner if it has none."""
    pairs = [*position.state.select("owner"), *position.engine.characteristics(position.state).get("controller", ())]
    return {thing: position.board.players[player] for thing, player in pairs}
