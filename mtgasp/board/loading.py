"""Makes a board from a file, text or data."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from mtgasp.board.actions import KINDS, read_actions
from mtgasp.board.cardpool import CardPool
from mtgasp.board.combatants import combat_facts
from mtgasp.board.keys import keys
from mtgasp.board.layout import Layout
from mtgasp.board.links import link
from mtgasp.board.model import Action, Board, words_of
from mtgasp.board.table import effect_cards, read_table
from mtgasp.board.values import read_player, read_step
from mtgasp.core.limits import Limits
from mtgasp.core.terms import Term, functor
from mtgasp.machine.kinds import marked
from mtgasp.reading.files import check_length, read_text, source_name, tidy
from mtgasp.reading.json_text import one_line_of_json
from mtgasp.reading.nodes import Node, Pairs, from_data

BOARD_KEYS = (*keys("board"), "cards", "actions", "facts", "elsewhere", "resumed")
MOST_PLAYERS = 8
_VERBS = frozenset([*KINDS, "put", "get", "exile", "return"])


def load_board(path: str | Path, *, actions: Sequence[str] = (), limits: Limits | None = None) -> Board:
    """Read a board file; `-` is standard input. `actions` are phrases that follow the file's own."""
    return parse_board(read_text(path), source_name(path), actions=actions, limits=limits)


def parse_board(
    text: str, source: str = "<board>", *, actions: Sequence[str] = (), limits: Limits | None = None
) -> Board:
    """Read a board in YAML, JSON or XMage's test format. `source` names it in errors."""
    return build_board(board_document(text, source), phrase_nodes(actions), limits)


def board_document(text: str, source: str) -> Node:
    """Parse a board's text, without validating it."""
    check_length(len(text), source)
    text = tidy(text)
    return one_line_of_json(text, source) or _parse(text, source)


def _parse(text: str, source: str) -> Node:
    from mtgasp.board.xmage import is_xmage, read_xmage
    from mtgasp.reading.documents import parse_document

    return read_xmage(text, source) if is_xmage(text) else parse_document(text, source)


def board_from_data(
    data: object, source: str | None = None, *, actions: Sequence[str] = (), limits: Limits | None = None
) -> Board:
    """Read a board from dictionaries and lists."""
    return build_board(from_data(data, source), phrase_nodes(actions), limits)


def phrase_nodes(actions: Sequence[str]) -> list[Node]:
    return [Node(phrase, f"action {number}") for number, phrase in enumerate(actions, 1)]


def build_board(
    root: Node, later_actions: Iterable[Node] = (), limits: Limits | None = None, unsaid: str | None = None
) -> Board:
    """`unsaid` is the player who acts where a phrase names nobody, if that is not the active player."""
    if root.value is None:
        raise root.error("the board is empty; `mtgasp example` prints one to start from")
    fields = root.fields("a board", BOARD_KEYS)
    seats = _read_seats(fields.get("players", root.holding(None)))
    players: dict[Term, str] = {("p", seat): name.text("a name") for seat, (name, _) in enumerate(seats, 1)}
    cards = CardPool()
    if custom := [*(fields["cards"].items() if "cards" in fields else ()), *effect_cards(fields.get("effects"))]:
        cards.define(custom)
    active = read_player(players, fields["active"]) if "active" in fields else ("p", 1)
    resumed = "resumed" in fields and fields["resumed"].flag("`resumed`")
    layout = Layout(players, active, cards, (limits or Limits()).objects, resumed)
    for seat, (_, contents) in enumerate(seats, 1):
        layout.add_player(("p", seat), seat, contents)
    layout.facts.append(("step", read_step(fields["step"]) if "step" in fields else "main1"))
    layout.add_plain(fields, "board")
    opening = tuple(read_table(layout, fields.get("effects"), fields.get("stack")))
    elsewhere = _read_elsewhere(fields["elsewhere"], cards) if "elsewhere" in fields else ()
    places = {thing: entry.place for thing, entry in layout.entries.items()}
    board = Board(layout.state(), players, (), cards, root.source, opening, places, resumed, elsewhere)
    link(board, layout, fields.get("facts"))
    layout.facts += combat_facts(board, layout.combatants)
    if not marked("set_up").isdisjoint(map(functor, layout.facts)):
        opening = (Action("set_table", "the board", root, (("resumed", "true"),) * resumed), *opening)
    if resumed:
        board = replace(board, familiar=words_of([*cards.definitions(), *layout.facts]))
    written = [*(action_items(fields["actions"]) if "actions" in fields else ()), *later_actions]
    if any(map(_has_phrase, written)):
        from mtgasp.board.phrases import read_phrases

        written = read_phrases(written, replace(board, state=layout.state(), opening=opening), unsaid)
    actions = read_actions(written, players, cards)
    cards.use_namesakes(root)
    return replace(board, state=layout.state(), actions=actions, opening=opening)


def _read_seats(node: Node) -> list[tuple[Node, Node]]:
    seats = node.pairs("`players` to map each name to that player's cards")
    if not 1 <= len(seats) <= MOST_PLAYERS:
        raise node.error(f"a board needs 1 to {MOST_PLAYERS} `players`, and this has {len(seats)}")
    return seats


def action_items(node: Node) -> list[Node]:
    """List the actions, rejoining phrases that YAML split at a comma."""
    items: list[Node] = []
    for item in node.items():
        if items and items[-1].loose and item.loose and item.value and not _starts_anew(items[-1], item):
            items[-1] = replace(items[-1], value=f"{items[-1].value}, {item.value}")
        else:
            items.append(item)
    return items


def _starts_anew(before: Node, item: Node) -> bool:
    words = str(item.value).lower().split()[:2]
    has_verb = not _VERBS.isdisjoint(word.removesuffix("s") for word in words)
    return words == ["in", "response"] or (has_verb and str(before.value).lower() != "in response")


def _has_phrase(action: Node) -> bool:
    pairs = action.value.items if isinstance(action.value, Pairs) else ()
    inner = (item for key, value in pairs if str(key.value).lower() == "actions" for item in value.items())
    return isinstance(action.value, str) or any(map(_has_phrase, inner))


def _read_elsewhere(node: Node, cards: CardPool) -> tuple[str, ...]:
    """Read names and ids, and use the cards among them."""
    names = {item.text("a name or an id"): item for item in node.items()}
    for name, item in names.items():
        if named := cards.find_exact(name):
            cards.use(named, name, item)
    return tuple(names)
