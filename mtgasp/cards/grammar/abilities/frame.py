"""Whole lines: spell, activated, triggered and keyword abilities (CR 113.3), and the zones in which they work."""

from __future__ import annotations

from mtgasp.cards.grammar.effects.discourse import bare
from mtgasp.cards.grammar.parser.build import (
    OPEN,
    TRIGGER,
    Compound,
    Terms,
    all_of,
    contains,
    find,
    seq,
    substitute,
    zone_of,
)
from mtgasp.cards.grammar.parser.engine import Position, phrases, rule
from mtgasp.core.terms import Term, chain, functor, unchain


@rule("spell_line", "<effects>")
def _spell(effect: Term) -> Term | None:
    """CR 113.6: text about the card in another zone is not an instruction that it follows as it resolves."""
    if ("controller_of", "self") in find(effect, "controller_of"):
        return None  # "her controller" is not said of a spell
    return None if _own_zones(effect) or _is_about_itself(effect) else ("spell", effect)


def _is_about_itself(effect: Term) -> bool:
    """CR 113.6g, 604.3: what a spell says of itself, with no duration, is a static ability."""
    if any(cast[2] == "self" for cast in find(effect, "cast")):
        return True
    for _, static, duration in find(effect, "establish"):
        match static:
            case ("continuous", "self", _) | ("rule", (_, "self")) if duration == OPEN:
                return True
    return False


@rule("ability", "<cost>: <effects> [. <restriction>]")
def _activated(cost: Term, effect: Term, restriction: Term | None) -> Term | None:
    return _restricted(("activated", cost, effect, "none"), restriction or "none")


@rule("ability", "exhaust — <ability>")
def _exhaust(ability: Compound) -> Term | None:
    """CR 702.177a."""
    return _restricted(ability, "only_once")


@rule("ability", "boast — <ability>")
def _boast(ability: Compound) -> Term | None:
    """CR 702.142a."""
    attacked = ("only_if", ("this_turn", ("attacks", "self")))
    return _restricted(ability, all_of("boast", attacked, ("times_each_turn", 1)))


def _restricted(ability: Compound, restriction: Term) -> Term | None:
    if ability[0] != "activated":
        return None
    return (*ability[:3], all_of(ability[3], restriction, empty="none"))


@rule("ability", "<loyalty_cost>: <effects>")
def _loyalty(cost: Term, effect: Term) -> Term:
    return ("activated", cost, effect, "none")


@rule("event", "(when|whenever|at) <trigger>")
def _event(trigger: Term) -> Term:
    return trigger


@rule("event", "<event> (and|or) (when|whenever|at) <trigger>")
def _either_event(first: Term, second: Term) -> Term:
    return ("or", first, second)


phrases("trigger_limit", {"this ability triggers only once each turn": "once_each_turn"})
phrases("trigger_limit", {"this ability triggers only twice each turn": "twice_each_turn"})


@rule("ability", "<event> <@>, [if <condition>,] <@> <effects> [. <trigger_limit>]")
def _triggered(
    trigger: Term, end: Position, condition: Term | None, start: Position, effect: Term, limit: str | None
) -> Term | None:
    """CR 603.4: an "if" straight after the trigger condition is an intervening one."""
    if start.word == "if":
        return None
    if condition and _watches_others(trigger):
        condition = substitute(condition, "other", ("non", ("ref", "it")))
    return ("triggered", (TRIGGER, end, (limit, trigger) if limit else trigger), condition or "always", effect)


@rule("ability", "<ability>. do this only once each turn")
def _done_once(ability: Compound) -> Term | None:
    """CR 603.2h: it is the option that is limited, and once that has been taken the ability does not trigger."""
    options = find(ability, "may")
    if ability[0] != "triggered" or len(options) != 1 or options[0][1] != "you" or contains(ability, "did", "if_paid"):
        return None
    if bare(ability[3]) != options[0]:
        return None
    taken = substitute(ability[3], options[0], ("may", "you", seq(options[0][2], "mark_done")))
    return (*ability[:2], all_of(ability[2], ("non", "done_this_turn"), empty="always"), taken)


def _watches_others(trigger: Term) -> bool:
    """Say whether "other", in an intervening "if", sets aside the object of the event rather than the source."""
    return functor(trigger) in ("enters", "dies") and not contains(trigger, "self", "other", "attached_to_source")


@rule("keywords", "[<keywords> (,|;)] <keyword>")
def _keywords(earlier: Terms | None, last: Term) -> Terms:
    return (*(earlier or ()), *unchain("and", last))


@rule("ability", "<keywords>")
def _keyword_line(keywords: Terms) -> Term:
    return chain("and", (("keyword", keyword) for keyword in keywords))


def in_its_zone(ability: Term) -> Term:
    """CR 113.6b, 113.6m: an ability that needs its source in a zone, or moves it out of one, works only there."""
    if not isinstance(ability, tuple) or ability[0] not in ("activated", "triggered", "static"):
        return ability
    if ability[0] == "static" and ability[1] == ("non", ("exists", all_of("self", ("in", "battlefield")))):
        return ("works_in", "anywhere", ability)  # CR 113.6c
    if ability[0] == "static" and ability[2] == ("continuous", "self", ("grant", ("keyword", "flash"))):
        return ("works_in", "anywhere", ability)  # CR 601.3d
    if any(fact[:2] == ("is", "self") and find(fact, "in")[1:] for fact in _own_conditions(ability)):
        return ("works_in", "anywhere", ability)  # CR 113.6b: its condition names the zones
    if ability[0] == "triggered" and contains(ability[1], "haunted"):
        return ("works_in", "anywhere", ability)  # CR 702.55c
    if ability[0] == "activated" and ("discard", 1, "self") in unchain("and", ability[1]):
        return ("works_in", "hand", ability)
    if ("move", "self", "exile") in find(ability, "move"):  # CR 400.7j: it goes on to speak of the exiled card
        exile = ("in", "exile")
        ability = substitute(ability, ("and", "self", exile), ("and", exile, ("followed", "self")))
        assert isinstance(ability, tuple)
        if not _own_zones(ability):
            return ability
    zones = _own_zones(ability) or _own_zones(_only_delayed(ability))
    if len(zones) != 1:
        return ability
    if _puts_it_there(ability[1]):  # CR 400.7e, 400.7f: it finds the card that its source became
        there = ("in", zones.pop())
        return substitute(ability, ("and", "self", there), ("and", there, ("followed", "self")))
    return ("works_in", zones.pop(), ability)


def _own_conditions(ability: Compound) -> list[Compound]:
    """Return what an intervening "if", or a limit on activating, says that something is."""
    return [] if ability[0] == "static" else find(ability[2 if ability[0] == "triggered" else 3], "is")


def _only_delayed(ability: Compound) -> Term:
    """Return the effect of the delayed trigger that an ability creates, if that is all it does."""
    match ability:
        case ("triggered", _, _, ("delayed", _, _, effect)) | ("activated", _, ("delayed", _, _, effect), _):
            later: Term = effect
            return later
    return "nothing"


def _own_zones(term: Term) -> set[str]:
    """Return the zones, other than the battlefield, in which a term expects its source."""
    own = [part for part in _outside_grants(term) if functor(part) == "and" and unchain("and", part)[0] == "self"]
    return {zone for part in own if (zone := zone_of(part)) and zone != "battlefield"}


def _outside_grants(term: Term) -> list[Term]:
    if not isinstance(term, tuple) or term[0] in ("grant", "delayed", "replace"):
        return []
    return [term, *(part for argument in term[1:] for part in _outside_grants(argument))]


def _puts_it_there(cost_or_trigger: Term) -> bool:
    moves = [
        part for name in ("dies", "leaves", "moves", "sacrifice", "discards") for part in find(cost_or_trigger, name)
    ]
    return any(contains(move, "self", "attached_to_source") for move in moves)
