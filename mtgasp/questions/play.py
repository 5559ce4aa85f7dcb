"""Takes a board's actions in order, in every branch."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field

from mtgasp.answers import Answer, Illegal, Unmodelled
from mtgasp.board import Action, Board, bind_action
from mtgasp.board.binding import with_standing
from mtgasp.board.model import IN_REACH, Statement
from mtgasp.core.errors import InputError, MissingObject
from mtgasp.core.terms import Frame, Term, Text, functor
from mtgasp.machine import Engine, State, Visit, Walk
from mtgasp.machine.kinds import recording
from mtgasp.payment.engine import PayingEngine
from mtgasp.questions.envelope import envelope
from mtgasp.questions.settings import Settings
from mtgasp.reading.spelling import fold
from mtgasp.solver import load_rulebook
from mtgasp.wording.naming import Names


@dataclass(eq=False, repr=False)
class Position:
    """One state of a board's game, ready for a question."""

    board: Board
    engine: Engine
    state: State
    gaps: list[Term] = field(default_factory=list)  # met on the way here

    def describe(self, term: Term) -> str:
        """Put a term into words, with the names of its objects and players."""
        return Names(self.board, self.engine, self.state).describe(term)

    def envelope(self, gaps: Iterable[Term] = ()) -> Answer:
        """Return the keys that every answer has."""
        names = Names(self.board, self.engine, self.state)
        return envelope(self.board, [names.unmodelled(gap) for gap in dict.fromkeys([*self.gaps, *gaps])])


class Play:
    """The branches of a game so far."""

    def __init__(self, board: Board, settings: Settings, engine: Engine | None = None) -> None:
        self.board = board
        definitions = board.definitions + (recording() if settings.resumable else [])
        self.engine = engine or PayingEngine(
            definitions, load_rulebook(settings.rules, settings.reference), settings.limits
        )
        self.walk = Walk(self.engine, board.state)
        self.ends = [self.walk.root]
        self.loops: dict[Visit, list[Visit]] = {}  # for an end that a loop caused, the loop
        self.illegal: list[Illegal] = []
        self.refused: list[Visit | None] = []  # for each of those, a branch that the rules ended there
        self._taken = 0
        self._unheeded: list[Statement] = []
        self._heard: set[Statement] = set()  # in some round of the present action
        self._names: dict[Hashable, Names] = {}
        for action in board.opening:
            self._lay(action)
        if len(self.ends) == 1:
            self.walk.root = self.ends[0]
            self.walk.root.parent = None

    def _lay(self, action: Action) -> None:
        """Do a part of setting the table. What the rules refuse there is a board that no game could reach."""
        starts: list[tuple[Visit, State, Sequence[Term]]] = []
        for visit in self.ends:
            state, frame = bind_action(self.board, action, visit.state, self.engine.characteristics(visit.state))
            starts.append((visit, state, [("within", frame, action.kind)]))
        self.walk.heeded.clear()
        reached = self.walk.run(starts)
        self.ends = [visit for visit in reached if not visit.illegal]
        if not self.ends:
            if not reached:
                raise action.place.error("the rules allow no way for this to be so")
            rule, reason = reached[0].illegal[0]
            about = reason[1] if isinstance(reason, tuple) and action.kind == "set_table" else action.kind
            cause = f"{self.names(reached[0]).describe(reason)} (rule {rule.value})"
            raise self.board.places.get(about, action.place).error(cause)
        self._note(action.statements)
        self._insist()

    def take(self, action: Action, settle: bool = True) -> None:
        """Take the next action in every branch. Unless `settle`, stop as soon as its event is over."""
        self._taken += 1
        self._heard.clear()
        self.perform(action, settle)
        self._insist()

    def trial(self, state: State) -> Play:
        """Return a play from another state, which leaves this one as it is."""
        trial = copy(self)
        trial.walk = Walk(self.engine, state)
        trial.ends, trial.loops, trial.illegal, trial._heard = [trial.walk.root], {}, [], set()
        return trial

    def perform(self, action: Action, settle: bool = True) -> None:
        """Take an action, or a part of one."""
        if action.kind == "repeat":
            from mtgasp.questions.repeating import repeat

            repeat(self, action, settle)
            return
        self.walk.heeded.clear()
        if action.kind == "attack":
            self._approach(action)
        starts: list[tuple[Visit, State, Sequence[Term]]] = []
        missing: list[MissingObject] = []
        over = [visit for visit in self.ends if "game_over" in visit.state.facts]
        for visit in self.ends:
            if "game_over" not in visit.state.facts:
                try:
                    state, frame = bind_action(
                        self.board, action, visit.state, self.engine.characteristics(visit.state)
                    )
                except MissingObject as fault:
                    missing.append(fault)
                    continue
                starts.append((visit, state, action_tasks(action, state, frame, settle)))
        if missing and not starts and not over and not self._was_there(action):
            if not self.walk.gaps:
                raise missing[0]
            over = self.ends  # unmodelled text might have made it: the answer is incomplete, and goes on without
        for absent in missing:
            self._refuse("400.7", absent.cause)
        self.ends = over + self._sort_out(self._heeding(action, self.walk.run(starts)))
        for statement in self._heard.intersection(action.statements):
            if statement.meanings == {IN_REACH} and IN_REACH not in self.walk.heeded and self.ends != over:
                self._refuse("400.7", statement.complaint)  # an earlier round has used it up
                self.ends = over
        self._note(action.statements)

    def _heeding(self, action: Action, reached: list[Visit]) -> list[Visit]:
        """Drop the branches that have no use for something that the action states, which must leave some."""
        ignored = [{why[1] for _, why in visit.illegal if functor(why) == "ignores"} for visit in reached]
        if reached and all(ignored) and not self.walk.gaps:
            statement = next(each for each in action.statements if each.key in ignored[0])
            raise statement.place.error(statement.complaint)
        return [visit for visit, keys in zip(reached, ignored, strict=True) if not keys]

    def _approach(self, attack: Action) -> None:
        """Play on to the step of an attack, so that its names mean what is there by then.

        If objects that share a name come to differ on the way, stay here, where the name still fits them all.
        """
        over = [visit for visit in self.ends if "game_over" in visit.state.facts]
        going = [visit for visit in self.ends if "game_over" not in visit.state.facts]
        task = approach_task(attack)
        states = [
            with_standing(self.board, attack, visit.state, self.engine.characteristics(visit.state)) for visit in going
        ]
        reached = self.walk.run((visit, state, [task]) for visit, state in zip(going, states, strict=True))
        for visit in reached:
            try:
                with suppress(MissingObject):
                    bind_action(self.board, attack, visit.state, self.engine.characteristics(visit.state))
            except InputError:
                return
        self.ends = over + self._sort_out(reached)

    def _note(self, statements: Iterable[Statement]) -> None:
        waiting = dict.fromkeys([*self._unheeded, *statements])
        self._heard.update(each for each in waiting if not each.meanings.isdisjoint(self.walk.heeded))
        self._unheeded = [each for each in waiting if each not in self._heard]

    def _insist(self) -> None:
        """Refuse what an action stated and no branch has used, once nothing is left that still could use it."""
        ends = self.ends
        if self.walk.gaps or not ends or any("game_over" in end.state.facts for end in ends):
            self._unheeded = []
        for statement in self._unheeded:
            if not any(_is_on_stack(statement, end.state) for end in ends):
                raise statement.place.error(statement.complaint)

    def settle(self) -> None:
        """Perform state-based actions, and resolve whatever they trigger."""
        self.ends = self._sort_out(self.walk.run((visit, visit.state, ["resolve_all"]) for visit in self.ends))
        self._note(())
        self._insist()

    def _was_there(self, action: Action) -> bool:
        """Say whether an action's references were sound at some earlier point, so that they are no typing error."""
        if self.board.resumed:
            known = [fold(name) for name in (*self.known_names(), *self.board.players.values())]
            nodes = (item for nodes in action.references.values() for node in nodes for item in node.items())
            if all(any(name in fold(str(node.value)) for name in known) for node in nodes):
                return True
        for visit in self.walk.visits:
            if not visit.agenda:
                try:
                    bind_action(self.board, action, visit.state, self.engine.characteristics(visit.state))
                except InputError:
                    continue
                return True
        return False

    def known_names(self) -> set[str]:
        """Return the names and ids that objects have had between actions."""
        known = set(self.board.elsewhere)
        for visit in self.walk.visits:
            if not visit.agenda:
                known.update(self.names(visit).of(thing) for thing, _ in visit.state.select("zone"))
                known.update(label.value for _, label in visit.state.select("label"))
        return known

    def _sort_out(self, reached: list[Visit]) -> list[Visit]:
        ends = []
        for visit in reached:
            for rule, reason in visit.illegal[:1]:
                number = rule.value if isinstance(rule, Text) else str(rule)
                self._refuse(number, self.names(visit).describe(reason), visit)
            if visit.loop:
                drawn = self.walk.run([(visit, visit.state, ["endless_loop"])])
                self.loops.update(dict.fromkeys(drawn, visit.loop))
                ends += drawn
            elif not visit.illegal:
                ends.append(visit)
        return ends

    def _refuse(self, rule: str, reason: str, end: Visit | None = None) -> None:
        if (entry := Illegal(action=self._taken, rule=rule, reason=reason)) not in self.illegal:
            self.illegal.append(entry)
            self.refused.append(end)

    def names(self, visit: Visit) -> Names:
        if (key := (visit.state.facts, self.engine.view(visit.state))) not in self._names:
            self._names[key] = Names(self.board, self.engine, visit.state)
        return self._names[key]

    def only_end(self) -> Visit:
        """Return the one outcome of the actions so far, which a question other than `outcomes` needs."""
        if len(self.ends) == 1:
            return self.ends[0]
        if not self.ends:
            refusal = self.illegal[0]
            action = self.board.actions[refusal["action"] - 1]
            cause = (
                f"action {refusal['action']} ({action.text}) is illegal: {refusal['reason']} (rule {refusal['rule']})"
            )
        else:
            action = self.board.actions[self._taken - 1] if self._taken else self.board.opening[-1]
            cause = (
                f"the set-up actions have {len(self.ends)} outcomes, and this question needs exactly one: "
                "state its choices (`targets`, `chosen`, `may`, ...), or list them all with `mtgasp outcomes`"
            )
        raise action.place.error(cause)

    def unmodelled(self) -> list[Unmodelled]:
        return [self.names(visit).unmodelled(gap) for gap, visit in self.walk.gaps.items()]


def action_tasks(action: Action, state: State, frame: Frame, settle: bool = True) -> list[Term]:
    """Return the tasks of an action, given the state and frame that binding it has made."""
    tasks: list[Term] = [("act", action.kind), "after_action"] if settle else [("act", action.kind)]
    tasks += ["lapse"] * bool(state.select("stated"))
    return [("within", frame, task) for task in tasks]


def approach_task(attack: Action) -> Term:
    return "within", Frame(frozenset([*attack.bindings, ("approaching", "true")])), ("act", "attack")


def _is_on_stack(statement: Statement, state: State) -> bool:
    """Say whether a spell or ability that has yet to resolve carries a stated choice."""
    frames = (key[2] for key in state.quantities if isinstance(key, tuple) and key[0] == "stacked")
    return any(isinstance(frame, Frame) and statement.meanings & frame.bindings for frame in frames)


def set_up(board: Board, settings: Settings) -> Position:
    """Take all of a board's actions, which must have exactly one outcome."""
    play = Play(board, settings)
    for action in board.actions:
        play.take(action)
    return Position(board, play.engine, play.only_end().state, list(play.walk.gaps))
