"""The question `pay`: whether some costs or cards can be paid for, and in which ways."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from mtgasp.board import Board, resolve_player
from mtgasp.errors import LimitError
from mtgasp.payment.actions import Action, is_mana
from mtgasp.payment.graphs import CLOSING
from mtgasp.payment.sources import Sources
from mtgasp.payment.table import Mana
from mtgasp.payment.ways import Search, Way
from mtgasp.pools import write_pool
from mtgasp.questions.bills import LARGEST, lay_out, read_bills
from mtgasp.questions.naming import Names
from mtgasp.questions.play import Position, set_up
from mtgasp.questions.settings import Settings
from mtgasp.questions.shortfall import shortfall, written_price
from mtgasp.questions.subjects import without_crowds
from mtgasp.terms import Term


def answer(
    board: Board, settings: Settings, costs: Sequence[str], player: str | None = None, x: int | None = None
) -> dict[str, Any]:
    if (x or 0) > LARGEST:
        raise LimitError(f"X may be at most {LARGEST:,}; no flag raises this")
    wanted = read_bills(board, costs)
    start = without_crowds(set_up(board, settings))
    payer = resolve_player(board, player, start.state)
    bills = lay_out(board, start.engine, start.state, payer, wanted, x or 0)
    names = Names(board, start.engine, bills.state)
    sources = Sources(start.engine, bills.state, payer, bills.facts)
    search, atoms = sources.search(), sources.table.atoms

    writer = _Writer(search, names)
    for way in () if atoms["bill_refused"] else search.ways():
        writer.add(way)
        if len(writer.ways) > settings.limit:
            break
    ways = [way for _, way in sorted(writer.ways.values(), key=lambda entry: entry[0])]

    def effects(name: str, key: Term) -> list[str]:
        return sorted(names.of(row[1]) for row in atoms[name] if row[0] == key)

    found: dict[str, Any] = {
        "player": board.players[payer],
        "costs": [
            {
                "card": title,
                "cost": written_price(sources.table, key),
                "effects": effects("repriced_by", key),
                **({"near_misses": effects("not_repriced_by", key)} if settings.explain else {}),
            }
            for key, title in bills.titles.items()
        ],
        "payable": bool(ways),
        "ways": ways[: settings.limit],
        "truncated": len(ways) > settings.limit or search.cut_short,
        "effects": sorted({names.of(source) for (source,) in atoms["move_modified"]}),
    }
    if not ways:
        found["reasons"] = shortfall(sources, search, names)
    return found | Position(board, start.engine, bills.state, start.gaps).envelope(sources.gaps)


def _written(mana: Mana) -> str:
    amounts: Counter[str] = Counter()
    for (kind, tag), number in mana:
        amounts[kind] += number if is_mana(tag) else 0
    return write_pool(amounts)


class _Step(NamedTuple):
    number: int  # equal for steps that read the same
    activation: dict[str, Any] | None  # None for the rest of a cost
    paid_with: list[str]
    sacrificed: list[str]


class _Writer:
    """Collects ways as the answer shows them. Those that would read the same are one."""

    def __init__(self, search: Search, names: Names) -> None:
        self._search, self._names = search, names
        self._steps: dict[Action, _Step] = {}
        self._numbers: dict[str, int] = {}
        self.ways: dict[object, tuple[tuple[int, ...], dict[str, Any]]] = {}

    def add(self, way: Way) -> None:
        actions, left = self._search.first_payment(way)
        actions.sort(key=lambda action: action.stage == CLOSING)
        steps = [self._steps.get(action) or self._step(action) for action in actions]
        life_paid = way.bill.life + sum([action.label.life_paid for action in actions])
        life_lost = way.bill.life + sum([action.life_lost for action in actions])
        sacrificed = [name for step in steps for name in step.sacrificed]
        written = {
            "activations": [step.activation for step in steps if step.activation],
            "left": _written(left) if left else "",
            "life_paid": life_paid,
            "damage": life_lost - life_paid,
            "sacrificed": sacrificed,
        }
        if others := [deed for step in steps if not step.activation for deed in step.paid_with]:
            written["other_costs"] = others
        harm = (len(sacrificed), life_lost, sum([number for _, number in left]), len(actions))
        self.ways.setdefault((life_paid, *sorted([step.number for step in steps])), (harm, written))

    def _step(self, action: Action) -> _Step:
        label, of = action.label, self._names.of
        paid_with = [f"{str(deed).replace('_', ' ')} {of(thing)}" for deed, thing in label.paid if label.picked]
        activation = {
            "card": of(label.source),
            "ability": label.number if isinstance(label.number, int) else None,
            "adds": _written(action.mana),
            **({"as": label.number} if isinstance(label.number, str) else {}),
            **({"x": label.x} if label.x != "none" else {}),
            **({"paid_with": paid_with} if paid_with else {}),
        }
        number = self._numbers.setdefault(repr(activation), len(self._numbers))
        sacrificed = [of(thing) for deed, thing in label.paid if deed == "sacrifice"]
        self._steps[action] = _Step(number, None if label.number == "rest" else activation, paid_with, sacrificed)
        return self._steps[action]
