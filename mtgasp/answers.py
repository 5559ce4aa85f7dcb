"""The answers. Each question builds one of these, which `--json` prints and `mtgasp schema` describes."""

from typing import Any, Literal, NotRequired, TypedDict

ManaType = Literal["W", "U", "B", "R", "G", "C"]
MANA_TYPES: dict[str, ManaType] = {"w": "W", "u": "U", "b": "B", "r": "R", "g": "G", "c": "C"}


class Unmodelled(TypedDict):
    """An ability that is not understood and could change the answer. `card` is null for a gap in the rules."""

    card: str | None
    ability: str
    face: NotRequired[int]
    line: NotRequired[int]
    face_name: NotRequired[str]  # on a card with several
    text: NotRequired[str]  # of the line, for imported and custom cards
    reason: NotRequired[str]  # why the line is not modelled
    why: NotRequired[list[str]]  # how it could bear on this answer


class Answer(TypedDict):
    """The keys of every answer."""

    rules: str
    cards: str
    complete: bool
    unmodelled: list[Unmodelled]
    notes: NotRequired[list[str]]


class Reason(TypedDict):
    reason: str
    rule: str


class NearMiss(TypedDict):
    """An effect that did not apply, and the clause that failed. Given under `explain`."""

    effect: str
    reason: str


class Producer(TypedDict):
    card: str
    controller: str
    types: list[ManaType]
    reasons: list[Reason]
    near_misses: NotRequired[list[NearMiss]]


class CouldProduceAnswer(Answer):
    """The types of mana that each permanent could produce."""

    permanents: list[Producer]


class Activation(TypedDict):
    card: str
    controller: str
    ability: int
    cost: str
    mana_ability: bool | None
    legal: bool
    rule: str | None
    reason: str | None
    reasons: list[Reason]
    near_misses: NotRequired[list[NearMiss]]


class TapsAnswer(Answer):
    """The tap abilities and mana abilities, and which are legal."""

    activations: list[Activation]
    reasons: NotRequired[list[Reason]]  # under `explain`: the abilities that effects have removed


class OpenMana(TypedDict):
    """So many mana, each of any of these types."""

    types: list[ManaType]
    count: int


class LoopStep(TypedDict):
    card: str
    ability: int | str | None
    uses_stack: NotRequired[bool]


class ManaAnswer(Answer):
    """The pools that no other reachable pool contains."""

    player: str
    pools: list[str]
    most: int | None
    unbounded: bool
    effects: list[str]
    loop: NotRequired[list[LoopStep]]
    summary: NotRequired[list[list[OpenMana]]]
    summary_truncated: NotRequired[bool]
    truncated: NotRequired[bool]


_TappedAs = TypedDict("_TappedAs", {"as": NotRequired[str]})  # `as` is a keyword


class Tap(_TappedAs):
    """An activation; or, with `as`, a card that helps by convoke, improvise or delve."""

    card: str
    ability: int | None
    adds: str
    x: NotRequired[int]
    paid_with: NotRequired[list[str]]
    uses_stack: NotRequired[bool]
    does: NotRequired[list[str]]
    before: NotRequired[str]


class Way(TypedDict):
    activations: list[Tap]
    left: str
    life_paid: int
    damage: int
    sacrificed: list[str]
    other_costs: NotRequired[list[str]]
    cast_for: NotRequired[str]


class MoveForm(TypedDict):
    """One way to cast or play a card: a face or half by its name, or `face down`."""

    form: str
    legal: bool
    rule: str | None
    reason: str | None
    before: list[dict[str, Any]]


class Move(TypedDict):
    """`action` makes the move, as an action of a board, after the actions of `before`."""

    kind: str  # cast, play, activate, unmorph, unlock, foretell, plot or suspend
    card: str
    zone: str
    count: int  # of identical objects
    ability: int | None
    legal: bool
    rule: str | None
    reason: str | None
    action: dict[str, Any]
    before: list[dict[str, Any]]
    forms: NotRequired[list[MoveForm]]


class MovesAnswer(Answer):
    """What a player could do with priority, other than pass or activate a mana ability, and which of it is legal."""

    player: str
    moves: list[Move]


class Price(TypedDict):
    """A total cost, and the cards whose effects changed it. `card` is null for a bare cost."""

    card: str | None
    cost: str | None
    effects: list[str]
    near_misses: NotRequired[list[str]]


class PayAnswer(Answer):
    """Whether a cost can be paid, and the ways, the least harmful first."""

    player: str
    payable: bool
    ways: list[Way]
    costs: list[Price]
    effects: list[str]
    order: NotRequired[list[str]]
    alternatives: NotRequired[list[list[Price]]]
    reasons: NotRequired[list[Reason]]
    truncated: NotRequired[bool]


class Cards(TypedDict):
    """Identical cards in a zone; `card` is null for unknown ones."""

    card: str | None
    count: int
    counters: dict[str, int]


class LibraryCards(Cards):
    """Entries with the same `group` lie together in an order that is still open."""

    group: NotRequired[int]


class Permanents(Cards):
    owner: str
    token: bool
    tapped: bool
    damage: int
    attached_to: str | None
    types: list[str]
    subtypes: list[str]
    colors: list[ManaType]
    power: int | None
    toughness: int | None
    keywords: list[str]
    keywords_in_full: NotRequired[list[str]]  # if one has a kind: `protection from black` for `protection`
    attacking: str | None
    blocked: bool  # this and `blocking` are given in the declare blockers step only
    blocking: list[str]
    phased_out: bool


class Player(TypedDict):
    life: int
    pool: str
    counters: dict[str, int]
    in_game: bool
    shuffled: bool
    commander_damage: dict[str, int]
    battlefield: list[Permanents]
    hand: list[Cards]
    graveyard: list[Cards]
    exile: list[Cards]
    command: list[Cards]
    library: list[LibraryCards]


class StackObject(TypedDict):
    """A spell or ability. Triggers with the same `group` are in an order that is still open."""

    card: str
    kind: str | None
    controller: str | None
    targets: list[str]
    group: int


class LastingEffect(TypedDict):
    """Something that lasts without showing on an object, in words."""

    source: str | None
    effect: str
    count: int


class EndBoard(TypedDict):
    players: dict[str, Player]
    stack: list[StackObject]
    effects: list[LastingEffect]
    monarch: str | None
    winner: str | None
    active: str | None
    step: str | None


class Choice(TypedDict):
    player: str | None
    choice: str
    rule: str


class Step(TypedDict):
    """One thing that happened. The last three keys come with a replacement or prevention effect."""

    player: str | None
    rule: str
    text: str
    effect: NotRequired[str]
    before: NotRequired[str]
    after: NotRequired[str | None]


class TraceEntry(TypedDict):
    """Something that happened, or that nearly did. `event` names its kind, and `cards` those that it is about."""

    event: str
    cards: list[str]
    rule: str
    text: str


class Loop(TypedDict):
    rule: str
    repeats: list[str]


class Outcome(TypedDict):
    """An end state, and one way to get there."""

    board: EndBoard
    choices: list[Choice]
    changes: list[str]
    steps: NotRequired[list[Step]]
    trace: NotRequired[list[TraceEntry]]
    loop: NotRequired[Loop]
    resume: NotRequired[dict[str, Any]]  # under `resumable`: a board, without actions


class Applied(TypedDict):
    """One effect of an order, with the event before and after it."""

    effect: str
    before: str
    after: str | None
    rule: str
    chooser: str | None


class Picked(TypedDict):
    """What `most` or `least` measured. Only the outcomes with that value are listed."""

    goal: Literal["most", "least"]
    measure: str
    value: int
    out_of: int


class CountedOutcome(Outcome):
    """An end state, one way to get there, and the number of decision sequences that do."""

    count: int
    order: list[Applied]
    damage: NotRequired[int]


class Ordering(TypedDict):
    """One line of `orderings --all`. `outcome` counts from 1."""

    outcome: int
    changes: list[str]
    order: list[Applied]
    choices: list[str]


class Illegal(TypedDict):
    action: int
    rule: str
    reason: str
    trace: NotRequired[list[TraceEntry]]  # under `explain`: the earlier actions, then what lies behind the reason


class PlayedAnswer(Answer):
    """The keys of an answer for which actions are played out."""

    illegal: list[Illegal]
    picked: NotRequired[Picked]
    near_misses: NotRequired[list[NearMiss]]


class OrderingsAnswer(PlayedAnswer):
    """What one event can become under its replacement and prevention effects."""

    order_matters: bool
    chooser: str | None
    outcomes: list[CountedOutcome]
    orderings: int


class Nearest(TypedDict):
    outcome: int
    differences: list[str]


class Plan(TypedDict):
    """A part of a strategy: the choices to make once the other side has made those of `after`."""

    after: list[Choice]
    choices: list[Choice]


class Response(TypedDict):
    """A move that another player might have answered with."""

    player: str
    kind: str
    card: str
    ability: int | None


class OutcomesAnswer(PlayedAnswer):
    """Every legal end state, counted from 1. `contains` adds three keys.

    With `force`, the keys from `goal` on are given, and `outcomes` has just the end of one line of the strategy.
    """

    outcomes: list[Outcome]
    contains: NotRequired[bool]
    matching: NotRequired[list[int]]
    nearest: NotRequired[Nearest]
    goal: NotRequired[str]  # win, survive or state
    player: NotRequired[str]
    forced: NotRequired[bool | None]  # null if the search could not tell
    strategy: NotRequired[list[Plan]]  # the player's if it is forced, and otherwise the other side's
    strategy_truncated: NotRequired[bool]
    responses: NotRequired[list[Response]]


class LayerEffect(TypedDict):
    """One layer's part of a continuous effect. Timestamps count from 1, the earliest of any effect on the board."""

    layer: str
    rule: str
    source: str
    effect: str
    timestamp: int | None
    size: str | None  # the power and toughness after it
    notes: list[Reason]  # dependencies, and whatever else bears on its place


class MissedEffect(TypedDict):
    """An effect that is meant for an object, and does not exist."""

    source: str
    notes: list[Reason]


class Shown(TypedDict):
    """Identical objects, and the effects that changed them, in the order applied."""

    card: str
    controller: str
    zone: str
    count: int
    timestamp: int | None  # given if it has an effect of its own
    starts_as: str
    now: str
    keywords: list[str]
    abilities: list[str]
    state: list[str]
    effects: list[LayerEffect]
    near_misses: list[MissedEffect]


class ShowAnswer(Answer):
    """The board as the rules see it. `state` words what `board` and `why` leave out; `object` is the one named."""

    board: EndBoard
    why: list[Shown]
    state: list[str]
    object: NotRequired[Shown]


class Ability(TypedDict):
    """A line of a card's text. `reason` and `could_affect` come with one that is not modelled."""

    face: int
    line: int
    modelled: bool
    meaning: list[str]
    terms: list[str]
    text: NotRequired[str]
    reason: NotRequired[str]
    could_affect: NotRequired[list[str]]


class Face(TypedDict):
    name: str
    mana_cost: NotRequired[str]
    type_line: NotRequired[str]
    power: NotRequired[str]
    toughness: NotRequired[str]
    loyalty: NotRequired[str]
    defense: NotRequired[str]


class CardAnswer(TypedDict):
    """What is understood of a card."""

    name: str
    layout: str
    faces: list[Face]
    abilities: list[Ability]
    modelled: bool
    rules: str
    cards: str
    notes: NotRequired[list[str]]


class RulePassage(TypedDict):
    file: str
    line: int
    text: str


class RuleAnswer(TypedDict):
    """The encoding of a rule. `encoded` lists its parts that are cited; with no `number`, all rules that are."""

    rules: str
    number: str | None
    encoded: list[str]
    passages: list[RulePassage]


class DeckCard(TypedDict):
    card: str
    count: int


class Result(TypedDict):
    """One result of an event, and an order of effects that gives it, applied first to last."""

    value: int
    changes: list[str]
    order: list[str]


class Situation(TypedDict):
    """An event on which a group's order matters. `board` asks `orderings` about it."""

    event: str
    chooser: str | None
    results: int
    measure: str
    best: Result
    worst: Result
    alike: dict[str, str]  # cards left off the board, each with the one on it that has the same effect
    complete: bool
    board: dict[str, Any]


class Group(TypedDict):
    cards: list[str]
    situations: list[Situation]


class UnknownRow(TypedDict):
    line: int | None
    error: str


Growth = Literal["mana", "tokens", "damage", "life", "counters", "triggers"]
FoundLoop = TypedDict(
    "FoundLoop",
    {
        "cards": list[str],
        "with": list[str],
        "player": str,
        "mandatory": bool,
        "draw": bool,
        "grows": list[Growth],
        "mana_to_start": str,
        "assumed": list[str],
        "before": list[dict[str, Any]],
        "actions": list[dict[str, Any]],
        "board": NotRequired[dict[str, Any]],
    },
)


class LoopsAnswer(Answer):
    """The least sets of cards that repeat without end. Every set of up to `largest` cards was considered."""

    loops: list[FoundLoop]
    latent: list[FoundLoop]
    unsettled: list[list[str]]
    largest: int


class DeckAnswer(Answer):
    """The groups of a deck's cards whose order matters. `unmodelled` lists every ability that is not modelled."""

    size: int
    deck: list[DeckCard]
    commanders: list[str]
    sideboard: list[DeckCard]
    unknown: list[UnknownRow]
    groups: list[Group]
    loops: NotRequired[list[FoundLoop]]


class RulePlace(TypedDict):
    file: str
    line: int
    number: str | None


class Property(TypedDict):
    name: str
    statement: str
    holds: bool
    bound: str
    boards: int
    premise_boards: int
    method: str
    rules: list[str]  # those in conflict, by number or as FILE:LINE
    witness: dict[str, Any] | None
    places: NotRequired[list[RulePlace]]
    cause: NotRequired[str]


class Finding(TypedDict):
    """A gap or loop in Magic's own rules, and the reading that the model takes."""

    name: str
    rules: list[str]
    statement: str
    reading: str
    witness: dict[str, Any] | None


class Problem(TypedDict):
    problem: str
    rule: str


class Comparison(TypedDict):
    differs: bool
    boards: int
    witness: dict[str, Any] | None
    question: NotRequired[str]
    before: NotRequired[dict[str, Any]]
    after: NotRequired[dict[str, Any]]


class Aimed(TypedDict):
    """A way in which the user's rules could conflict, or the firing of one, and what the aimed search made of it."""

    kind: str
    rules: list[str]  # each as FILE:LINE
    status: str  # shown (on a board that was played), proved (impossible), searched (in vain) or open
    detail: str  # the bound of a proof, or why it is open


class CheckAnswer(Answer):
    """Whether the rules contradict each other."""

    consistent: bool
    properties: list[Property]
    unexamined: list[str]
    findings: list[Finding]
    problems: NotRequired[list[Problem]]
    against: NotRequired[Comparison]
    aimed: NotRequired[list[Aimed]]
    rule_count: NotRequired[int]
    unfired: NotRequired[list[str]]
    unreached_files: NotRequired[list[str]]
