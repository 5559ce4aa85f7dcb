"""Every result of one event under its replacement and prevention effects, and the orders that give it (rule 616)."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from mtgasp.answers import CountedOutcome, Ordering, OrderingsAnswer
from mtgasp.board import Board
from mtgasp.core.errors import InputError
from mtgasp.core.terms import functor
from mtgasp.machine import Engine, State, Visit
from mtgasp.machine.decisions import Decisions
from mtgasp.machine.state import Agenda
from mtgasp.questions.goals import pick
from mtgasp.questions.graphs import Draw
from mtgasp.questions.play import Play
from mtgasp.questions.results import Result, applied, closing_keys, damage_dealt, distinct_results, outcome, tell
from mtgasp.questions.settings import Settings


def answer(
    board: Board, settings: Settings, most: str | None = None, least: str | None = None, draw: Draw | None = None
) -> OrderingsAnswer:
    play, start, results = _play(board, settings)
    decisions = Decisions(start)
    counts = decisions.counts()
    first, matters = decisions.contests(_numbered(results))
    chooser = None if first is None else tell(play, *first)["player"]
    if draw is not None:
        from mtgasp.questions.picture import decision_graph

        draw(decision_graph(play, start, results))
    results, picked = pick(play, results, start, most, least, chooser or _first_changed(board, results))
    outcomes: list[CountedOutcome] = []
    for result in results:
        history, count = list(result.ends[0].history(since=start)), sum(counts[end] for end in result.ends)
        told = outcome(play, result, history, settings.explain)
        outcomes.append({**told, "count": count, "order": applied(play, history)})
        if board.actions[-1].kind == "damage":
            outcomes[-1]["damage"] = damage_dealt(result.ends[0], start)
    if settings.explain:
        from mtgasp.questions.trace import add_traces

        add_traces(play, start, results, outcomes)
    return {
        "order_matters": matters,
        "chooser": chooser,
        "orderings": sum(counts[end] for end in play.ends),
        "outcomes": outcomes,
        **closing_keys(play, start, picked, settings.explain),
    }


def every_ordering(board: Board, settings: Settings) -> Iterator[Ordering]:
    """Yield each decision sequence as it is found, with the number (from 1) of its outcome in `answer`."""
    play, start, results = _play(board, settings)
    for history, number in Decisions(start).sequences(_numbered(results)):
        choices = [tell(play, visit, entry)["text"] for visit, entry in history if entry.kind == "choice"]
        changes = results[number].changes
        yield {"outcome": number + 1, "changes": changes, "order": applied(play, history), "choices": choices}


def _play(board: Board, settings: Settings) -> tuple[Play, Visit, list[Result]]:
    if not board.actions:
        raise InputError('orderings needs an event: give an action, such as "draw 2"', board.source)
    play = Play(board, settings)
    for action in board.actions[:-1]:
        play.take(action)
    start = play.only_end()
    play.walk.symmetric = False  # each choice of an object is a decision sequence of its own
    play.walk.stops = _event_is_over(play.engine, start.state)
    play.take(board.actions[-1], settle=False)
    return play, start, sorted(distinct_results(play, start), key=lambda result: damage_dealt(result.ends[0], start))


def _event_is_over(engine: Engine, start: State) -> Callable[[State, Agenda], bool]:
    """Return the test for where the question ends, which questions/orderings.lp defines."""
    atoms = engine.ask(start, [("question", "orderings")], ["follows_event/1", "prolongs_event/1"])
    following, prolonging = atoms.get("follows_event", []), atoms.get("prolongs_event", [])

    def is_over(state: State, agenda: Agenda) -> bool:
        if len(agenda) != 1 or agenda[0].tasks not in following:
            return False
        events = (key[1] for key in state.quantities if isinstance(key, tuple) and key[0] == "happened")
        return not any((functor(event),) in prolonging for event in events)

    return is_over


def _numbered(results: list[Result]) -> dict[Visit, int]:
    return {end: number for number, result in enumerate(results) for end in result.ends}


def _first_changed(board: Board, results: list[Result]) -> str:
    """Return the first player whom the event changes."""
    names = list(board.players.values())
    lines = [line for result in results for line in result.changes]
    return next((name for name in names if any(line.startswith(f"{name}: ") for line in lines)), names[0])
