"""How a sentence hangs on the one before: "if you do", "when you do", "otherwise", "instead"."""

from __future__ import annotations

from collections.abc import Callable

from mtgasp.cards.grammar.effects.simultaneous import WITH_IT
from mtgasp.cards.grammar.finishing.from_the_start import described_by
from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BATTLEFIELD,
    BY,
    CLAUSE,
    CREATURE,
    MENTION,
    OPEN,
    PICK,
    POSTFIX,
    PRONOUN,
    SCOPE,
    TARGET,
    WHERE,
    Compound,
    all_of,
    any_of,
    contains,
    find,
    is_single,
    rewrite,
    seq,
    substitute,
)
from mtgasp.core.terms import Term, functor, unchain

PAY = "?pay"
"""`(PAY, cost)`: stands only under a "may", where it becomes `if_paid`."""
SAME = "?same"
"""In a sentence with "instead": the recipient of the damage that it replaces."""

_BANNABLE = ("draw", "gain_life", "lose_life", "create", "investigate", "search", "put_counters")
_ALWAYS_POSSIBLE = (*_BANNABLE, "deal_damage", "shuffle", "establish", "add_mana", "scry", "surveil", "choose_value")
_MOVES = ("move", "put_onto_battlefield", "shuffle_in", "discard")
_INTRODUCING = ("create", "populate", "search", "look_at_top", "exile_top")
_BRINGING = ("create", "put_onto_battlefield", "search", "choose", "choose_value", "exile_top")
_CONSEQUENCES = ("done", "when_done", "not_done", "otherwise", "cannot")


def bare(effect: Term) -> Term:
    """Return an effect without the markers around it."""
    while isinstance(effect, tuple) and effect[0] in (CLAUSE, BY, WHERE):
        effect = effect[2]
    return effect


def guarded(condition: Term, effect: Term, otherwise: Term = "nothing") -> Term | None:
    """CR 601.2c: a target in a part that depends on how the spell was cast is not always chosen."""
    if contains(condition, "cast_with") and set(find(effect, TARGET)) - set(find(otherwise, TARGET)):
        if functor(condition) != "cast_with":
            return None
        return ("if", condition, (SCOPE, effect), (SCOPE, otherwise) if otherwise != "nothing" else otherwise)
    return ("if", condition, effect, otherwise)


def link(steps: list[Compound]) -> Term | None:
    """Join sentences, each a (link, effect, ...) tuple, into one effect."""
    if not steps:
        return "nothing"
    (kind, first, *_), *rest = steps
    if kind not in ("plain", "then"):
        return None
    following = rest[0][0] if rest else None
    if following == "instead":
        replaced = _instead(first, rest[0][1], rest[0][2])
        return replaced and link([("plain", (POSTFIX, replaced)), *rest[1:]])
    if following == "plain" and (entering := described_by(first, rest[0][1])):
        return link([("plain", entering), *rest[1:]])
    if following in _CONSEQUENCES:
        return _with_consequences(first, rest)
    in_parallel = bool(rest) and functor(bare(first)) == functor(bare(rest[0][1])) == "if"
    if in_parallel and [step[0] for step in rest[1:2]] == ["otherwise"] and find(_condition(first), PRONOUN):
        return None  # it may mean "if neither"
    goes_on = bool(rest) and (_refers_back(rest[0][1]) or _ends_its_search(first, rest[0][1]))
    if goes_on and not in_parallel and functor(bare(first)) in ("if", "may", "delayed"):
        # A sentence about what a conditional one introduced is under the same condition.
        if functor(first) == CLAUSE and find(first, BY) and not is_single(find(first, BY)[0][1]):
            return None
        if contains(_body(first), TARGET, PICK, *_BRINGING):
            inner = link([("plain", _body(first)), (rest[0][0], (BY, "you", rest[0][1]))])
            return inner and link([("plain", _inside(first, lambda whole: _with_body(whole, inner))), *rest[1:]])
        if functor(bare(rest[0][1])) != "if" and not contains(rest[0][1], "followed"):
            return None
    later = link(rest)
    return later and seq(first, later)


def _refers_back(effect: Term) -> bool:
    """Say whether a sentence has a pronoun for an object that it does not itself introduce first."""
    pronouns = [p[1] for p in find(effect, PRONOUN) if p[2] in ("it", "its", "them", "that", "those")]
    introduced = [thing[1] for name in (TARGET, PICK) for thing in find(effect, name)]
    introduced += [
        clause[1] for clause in find(effect, CLAUSE) if functor(unchain("seq", clause[2])[0]) in _INTRODUCING
    ]
    copied = [pronoun[1] for spec in find(effect, "copy") for pronoun in find(spec, PRONOUN)]
    chosen = contains(effect, "has_chosen") and not contains(effect, "choose_value")
    clashed = contains(effect, "clash_margin") and not contains(effect, "clash")
    return (
        chosen
        or clashed
        or bool(copied)
        or (bool(pronouns) and min(pronouns) < min(introduced, default=min(pronouns) + 1))
    )


def _ends_its_search(first: Term, second: Term) -> bool:
    """A player who need not search, and does not, has no reason to shuffle."""
    is_open = functor(bare(first)) in ("may", "if") and contains(first, "search") and not contains(first, "shuffle")
    return is_open and functor(bare(second)) == "shuffle" and not contains(second, "searchers")


def _condition(effect: Term) -> Term:
    whole = bare(effect)
    return whole[1] if isinstance(whole, tuple) and whole[0] == "if" else "always"


def _body(effect: Term) -> Term:
    whole = bare(effect)
    assert isinstance(whole, tuple)
    body: Term = whole[3 if whole[0] == "delayed" else 2]
    return body


def _with_body(whole: Compound, body: Term) -> Term:
    index = 3 if whole[0] == "delayed" else 2
    return (*whole[:index], (SCOPE, body) if functor(whole[index]) == SCOPE else body, *whole[index + 1 :])


def _inside(effect: Term, change: Callable[[Compound], Term | None]) -> Term | None:
    if not isinstance(effect, tuple):
        return None
    if effect[0] in (CLAUSE, BY, WHERE):
        inner = _inside(effect[2], change)
        return inner and (*effect[:2], inner)
    return change(effect)


def _instead(old: Term, new: Term, condition: Term) -> Term | None:
    """CR 614.15. Only the part of the earlier sentence that the later one restates is replaced."""
    if contains(new, SAME):
        damage = find(old, "deal_damage")
        if len(damage) != 1:
            return None
        new = rewrite(new, lambda p: (p[0], damage[0][1], p[2], damage[0][3]) if _is_elided(p) else None)  # type: ignore[index]
    if len(earlier := find(old, "establish")) == 1 and contains(old, "modify_pt") and contains(new, "modify_pt"):
        new = substitute(new, OPEN, earlier[0][2])  # the duration is not restated
    if len(unchain("seq", bare(old))) > len(unchain("seq", bare(new))) or functor(bare(old)) == "if":
        return None
    if set() < _modifications(new) < _modifications(old):
        return None  # what is not restated may still apply
    if (functor(bare(old)) == "may") != (functor(bare(new)) == "may") or find(old, "create")[1:]:
        return None
    if set(find(new, TARGET)) - set(find(old, TARGET)) and (functor(condition) != "cast_with" or find(new, PRONOUN)):
        return None
    if len(durations := {part[2] for part in find(old, "establish")}) == 1:
        new = substitute(new, OPEN, durations.pop())
    if functor(bare(new)) == "may" and contains(old, TARGET) and contains(new, PRONOUN):
        new = _or_else(new, old)  # a second place that the target may go leaves the first on offer
    return guarded(condition, new, old)


def _modifications(effect: Term) -> set[str | None]:
    """Return the kinds of change that an effect makes to characteristics."""
    return {functor(change) for part in find(effect, "continuous") for change in unchain("and", part[2])}


def _is_elided(part: Term) -> bool:
    return isinstance(part, tuple) and part[0] == "deal_damage" and part[3] == SAME


def _with_consequences(first: Term, steps: list[Compound]) -> Term | None:
    """Attach the sentences that say what follows if the first happens, and if it does not."""
    branches: list[list[Compound]] = []
    after: list[Compound] = []
    for step in steps:
        if after or (step[0] == "then" and (not find(step[1], PRONOUN) or contains(_condition(step[1]), "self"))):
            after.append(step)
        elif branches and _continues(branches[-1], step[0]):
            branches[-1].append(step)
        elif step[0] in _CONSEQUENCES:
            branches.append([step])
        elif find(step[1], PRONOUN) or step[0] == "instead":
            branches[-1].append(step)
        else:
            return None
    then: Term | None = "nothing"
    otherwise: Term | None = "nothing"
    kinds = [branch[0][0] for branch in branches]
    if len(kinds) > 2 or (len(kinds) == 2 and (kinds[0] not in ("done", "when_done") or kinds[1] in kinds[:1])):
        return None
    for kind, branch in zip(kinds, branches, strict=True):
        effect = link([("plain", branch[0][1]), *branch[1:]])
        if kind == "when_done" and effect and contains(first, "create") and find(effect, PRONOUN):
            return None  # CR 603.12a: if the token is doubled, "that token" may want a trigger for each
        if kind in ("done", "when_done"):
            then = effect and (_reflexive(effect) if kind == "when_done" else effect)
        else:
            otherwise = effect
    later = link(after)
    if then is None or otherwise is None or later is None:
        return None
    # The later sentences have subjects of their own.
    yes, no = ((BY, "you", each) if each != "nothing" else each for each in (then, otherwise))
    whole = _inside(first, lambda effect: _depending(effect, kinds, yes, no))
    return whole and seq(whole, later)


def _reflexive(effect: Term) -> Term:
    """CR 603.4: an "if" that opens it is also tested as it would trigger."""
    trigger: Term = ("reflexive", (SCOPE, effect))
    first = unchain("seq", effect)[0]
    return ("if", first[1], trigger, "nothing") if isinstance(first, tuple) and first[0] == "if" else trigger


def _continues(branch: list[Compound], kind: str) -> bool:
    """Say whether a consequence belongs to the last sentence of a branch, not to the one before the branch."""
    last = functor(bare(unchain("seq", bare(branch[-1][1]))[-1]))
    return (kind == "otherwise" and last in ("if", POSTFIX)) or (kind in ("done", "when_done") and last == "may")


def _depending(effect: Compound, kinds: list[str], then: Term, otherwise: Term) -> Term | None:
    if effect[0] == POSTFIX and kinds == ["otherwise"]:
        effect = effect[1]
    if effect[0] == POSTFIX and functor(effect[1]) == "if_paid" and kinds == ["done"]:
        return (*effect[1][:3], then, effect[1][4])  # "... unless they pay. If they do"
    if effect[0] == POSTFIX and kinds == ["not_done"] and functor(effect[1]) == "if":
        _, condition, option, _ = effect[1]  # it is not done, either, where the condition fails
        inner = _inside(option, lambda body: _depending(body, kinds, then, otherwise))
        if inner and functor(bare(option)) == "may":
            return (POSTFIX, ("if", condition, inner, otherwise))
    if effect[0] == "if" and effect[3] == "nothing":
        if kinds == ["otherwise"]:
            return (*effect[:2], _or_if_declined(effect[2], otherwise), otherwise)
        inner = _inside(effect[2], lambda body: _depending(body, kinds, then, otherwise))
        return ("if", effect[1], inner, "nothing") if inner and otherwise == "nothing" else None
    if effect[0] == "seq":
        *earlier, last = unchain("seq", effect)
        inner = _inside(last, lambda body: _depending(body, kinds, then, otherwise))
        return inner and seq(*earlier, inner)
    if effect[0] == "draw" and kinds == ["when_done"]:  # CR 603.12: it goes by the draws that really happen
        drawn = ("times_this_turn", ("draws", effect[1]))
        enough = ("compares", drawn, "ge", ("sum", ("ref", "drawn_before"), effect[2]))
        return ("let", "drawn_before", drawn, seq(effect, ("if", enough, then, "nothing")))
    if effect[0] != "may":
        possible = _possible(effect)
        if possible == "always" and not contains(effect, *_BANNABLE):
            return seq(effect, then)
        if effect[0] in ("mill", "discard_cards") and kinds == ["when_done"]:
            otherwise = effect  # CR 609.3: it is no cost, so it is done as far as it can be
        return possible and ("if", ("and", "allowed", possible), seq(effect, then), otherwise)
    _, player, option = effect
    payments = [bare(step) for step in unchain("seq", option)]
    if all(functor(payment) == PAY for payment in payments):
        return ("if_paid", player, all_of(*(p[1] for p in payments if isinstance(p, tuple))), then, otherwise)
    forced = () if player == "you" else ("sacrifice", "sacrifice_own", "discard", "discard_cards")
    if contains(seq(*payments[1:]), *_BANNABLE, *forced):
        return None  # CR 614.17b: only the first part of a cost is put to the bans
    if otherwise == "nothing" and functor(bare(option)) in ("sacrifice", "tap", "discard"):
        option = rewrite(option, _at_least_one)
    is_casting = functor(bare(option)) == "cast" and not contains(option, PICK)  # which is offered only if it can be
    possible, option = "always" if is_casting else _possible(option), _inside(option, _among_the_possible) or option
    effect = ("may", player, option)
    if otherwise == "nothing":
        return possible and _if(possible, ("may", player, seq(option, then)), "nothing")
    return possible and _if(possible, seq(effect, ("if", "did", then, otherwise)), otherwise)


def _at_least_one(pick: Term) -> Term | None:
    """To take the option and pick none of "any number" is to decline it."""
    is_any_number = isinstance(pick, tuple) and pick[0] == PICK and pick[2:4] == (0, "all")
    return (PICK, pick[1], 1, *pick[3:]) if is_any_number and isinstance(pick, tuple) else None


def _or_if_declined(then: Term, otherwise: Term) -> Term:
    """After "if ..., you may put it ...", an "otherwise" that puts it elsewhere also covers declining."""
    moves_it = any(functor(move[1]) == PRONOUN for move in find(otherwise, "move"))
    if functor(bare(then)) == "may" and contains(then, *_MOVES) and moves_it:
        return _or_else(then, otherwise)
    return then


def _or_else(option: Term, declined: Term) -> Term:
    return seq(option, ("if", "did", "nothing", declined))


def _among_the_possible(effect: Compound) -> Term | None:
    """CR 608.2d: of two things to do, one that cannot be done is not on offer."""
    if effect[0] != "either":
        return None
    first, second = _possible(effect[2]), _possible(effect[3])
    return first and second and _if(first, _if(second, effect, effect[2]), effect[3])


def _if(condition: Term, then: Term, otherwise: Term) -> Term:
    return then if condition == "always" else ("if", condition, then, otherwise)


def _possible(effect: Term) -> Term | None:
    """CR 118.12, 608.2d: the condition under which an instruction can be carried out in full, if we can state it."""
    if isinstance(effect, tuple) and effect[0] == BY:
        inner = _possible(effect[2])
        return inner and substitute(inner, ACTOR, effect[1])
    if isinstance(effect, tuple) and effect[0] in (CLAUSE, WHERE):
        return _possible(effect[2])
    if effect == WITH_IT:
        return "always"
    match effect:
        case ("seq", first, second):
            both = (_possible(first), _possible(second))
            return None if None in both else all_of(*both, empty="always")
        case ("establish", ("continuous", "self", ("control", _)), _):
            return _available("self", BATTLEFIELD)
        case ("establish", ("continuous", (name, *_) as taken, ("control", player)), _) if name == TARGET:
            return all_of(_available(taken, BATTLEFIELD), ("exists", player))  # CR 608.2b: either may be illegal by now
        case ("put_counters", _, _, holder) if holder != ACTOR:
            return _available(holder, BATTLEFIELD)
        case (name, *_) if name in _ALWAYS_POSSIBLE:
            return "always"
        case ("pay_any", _):
            return "always"
        case ("remove_a_counter", holder):
            return ("exists", all_of(holder, "present", ("has_counter", "any")))
        case ("blight", player, _):
            return ("exists", all_of(CREATURE, ("controlled_by", player)))
        case ("discard_cards", player, number, _):
            return ("compares", ("cards_in", "hand", player), "ge", number)
        case ("look_at_top", player, _, number):
            return ("compares", ("cards_in", "library", player), "ge", 1) if number == 1 else "always"
        case ("mill" | "exile_top", player, number):
            return ("compares", ("cards_in", "library", player), "ge", number)
        case ("remove_counters", kind, number, holder) if number != "all" and functor(holder) != PICK:
            return ("compares", ("total", ("counters", kind), all_of(holder, BATTLEFIELD)), "ge", number)
        case ("sacrifice", objects) | ("sacrifice_own", _, objects):
            return _available(objects, all_of(BATTLEFIELD, ("controlled_by", ACTOR)))
        case ("tap", objects):
            return _available(objects, all_of(BATTLEFIELD, ("non", "tapped")))
        case ("untap", objects):
            return _available(objects, all_of(BATTLEFIELD, "tapped"))
        case ("either", _, first, second):
            options = (_possible(first), _possible(second))
            return None if None in options else any_of(*options)
        case ("attach", objects, host) if functor(host) == PICK:
            both = (_available(objects, BATTLEFIELD), _available(host, BATTLEFIELD))
            return None if None in both else all_of(*both)
        case ("attach", objects, _):  # not "transform", which may be ignored (CR 701.27f)
            return _available(objects, BATTLEFIELD)
        case ("show", (name, *_) as card) if name == PRONOUN:
            return ("exists", card)
        case (name, objects) if name in ("show", MENTION) and functor(objects) == PICK:
            return _available(objects, None)
        case (name, objects, *_) if name in _MOVES:
            return _available(objects, None)
    return None


def _available(objects: Term, state: Term | None) -> Term | None:
    if isinstance(objects, tuple) and objects[0] == PICK:
        _, _, least, _, kind = objects
        if least == 0:
            return None
        selector = all_of(kind, state)
        return ("exists", selector) if least == 1 else ("compares", ("count", selector), "ge", least)
    if isinstance(objects, tuple) and objects[0] not in (TARGET, PRONOUN) and "self" not in unchain("and", objects):
        return None
    return ("within_reach", objects, state or "anything")
