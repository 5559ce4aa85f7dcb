"""The question `pay`: whether some costs or cards can be paid for, and in which ways."""

from __future__ import annotations

from collections.abc import Sequence

from mtgasp.answers import PayAnswer
from mtgasp.board import Board, resolve_player
from mtgasp.board.cardpool import Named
from mtgasp.core.errors import LimitError
from mtgasp.core.terms import Term
from mtgasp.questions.attempts import Item, Payer
from mtgasp.questions.play import Position, set_up
from mtgasp.questions.settings import Settings
from mtgasp.questions.subjects import holders, without_crowds
from mtgasp.questions.written_costs import LARGEST, read_bills


def answer(
    board: Board,
    settings: Settings,
    costs: Sequence[str],
    player: str | None = None,
    x: int | None = None,
    mana_abilities_only: bool = False,
) -> PayAnswer:
    if (x or 0) > LARGEST:
        raise LimitError(f"X may be at most {LARGEST:,}; no flag raises this")
    wanted = read_bills(board, costs)
    start = without_crowds(set_up(board, settings))
    cards = [each for each in wanted if isinstance(each, Named)]
    bare = tuple(each for each in wanted if not isinstance(each, Named))
    several = len(cards) + bool(bare) > 1
    facts: list[Term] = [*["with_priority"] * (not mana_abilities_only), *["in_order"] * several]
    payer = Payer(start, resolve_player(board, player, start.state), settings, x or 0, facts)
    if several:
        from mtgasp.questions.pay_in_order import answer_in_order

        found = answer_in_order(payer, wanted)
    else:
        found = _for_one(payer, bare or cards[0])
    if settings.explain and not found["payable"]:
        from mtgasp.questions.lost_abilities import lost_abilities, merged

        own = [thing for thing, holder in holders(start).items() if holder == found["player"]]
        found["reasons"] = merged([found.get("reasons", ()), *lost_abilities(start, own, "mana").values()])
    return found


def _for_one(payer: Payer, item: Item) -> PayAnswer:
    start, limit = payer.start, payer.settings.limit
    attempts = payer.attempts(start.state, item)
    ways, cut_short = [], False
    for index, attempt in enumerate(attempts):
        own, more = attempt.ways()
        cut_short |= more
        for harm, way in own:
            if len(attempts) > 1 or attempt.remarks:
                way["cast_for"] = attempt.title()
            # Of equally harmful ways, those for the plain cost come first.
            ways.append(((*harm[:-1], index, harm[-1]), way))
    ranked = sorted(ways, key=lambda entry: entry[0])
    gaps = [gap for attempt in attempts for gap in attempt.gaps(paid=bool(ranked))]
    found: PayAnswer = {
        "player": start.board.players[payer.player],
        "costs": attempts[0].costs,
        "payable": bool(ranked),
        "ways": [way for _, way in ranked[:limit]],
        "truncated": len(ranked) > limit or cut_short,
        "effects": sorted({name for attempt in attempts for name in attempt.effects()}),
        **Position(start.board, start.engine, attempts[0].bills.state, start.gaps).envelope(gaps),
    }
    if len(attempts) > 1:
        found["alternatives"] = [attempt.costs for attempt in attempts[1:]]
    if not ranked:
        found["reasons"] = [
            {**reason, "reason": f"as {attempt.title()}: {reason['reason']}"} if index or attempt.remarks else reason
            for index, attempt in enumerate(attempts)
            for reason in attempt.reasons()[: 1 if index else None]
        ]
    return found
