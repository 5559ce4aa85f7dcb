"""Gives a clause its meaning: when it happens, what its verb does, and how often."""

from __future__ import annotations

import re
from collections.abc import Callable

from mtgasp.board.phrases import activating, afterwords, aiming, casting, events, lexicon, paying, turns, using
from mtgasp.board.phrases.clause import Clause, Misfit
from mtgasp.board.phrases.scene import Story

_MEANINGS: dict[Callable[[Clause], object], tuple[str, ...]] = {
    casting.cast: ("cast", "play", "hardcast", "flash", "jump_start", *lexicon.COSTS.values()),
    using.activate: (
        "activate",
        "raise",
        "lower",
        "ultimate",
        "animate",
        "channel",
        "level_up",
        "typecycling",
        *lexicon.KEYWORD_VERBS.values(),
    ),
    using.use: ("use", "respond"),
    using.aim: ("aim", "pump", "counter"),
    using.regenerate: ("regenerate",),
    using.copy: ("copy",),
    using.tap: ("tap",),
    activating.equip: ("equip",),
    activating.crew: ("crew", "saddle", "station"),
    casting.special: ("morph", "unmorph", "unlock", "foretell", "plot", "suspend", "turn"),
    activating.remove: ("remove",),
    paying.answer: ("pay", "accept", "decline"),
    events.damage: ("deal", "hit", "take"),
    events.cards_or_life: ("draw", "mill", "gain", "lose"),
    events.put: ("put", "get"),
    events.create: ("create",),
    events.investigate: ("investigate",),
    events.enter: ("enter",),
    events.destroy: ("destroy", "kill", "die", "bounce", "blink", "untap", "leave", "reanimate"),
    events.give_up: ("sacrifice", "sac", "discard"),
    events.move: ("move", "exile"),
    events.fight: ("fight",),
    events.concede: ("concede",),
    turns.attack: ("attack", "all_in"),
    turns.block: ("block",),
    turns.advance: ("advance", "pass", "end"),
    turns.resolve: ("resolve",),
    turns.repeat: ("repeat",),
}
MEANINGS = {verb: meaning for meaning, verbs in _MEANINGS.items() for verb in verbs}


def mean(clause: Clause) -> Story:
    """Return the story with the clause's actions, or raise Misfit or Either."""
    if afterwords.meaning_of(clause):
        return clause.finish()
    if clause.story.deeds and clause.verb.meaning:
        clause.take("again")
    if clause.verb.meaning in ("cast", "play", "activate"):
        clause.take("aside")
    meaning = MEANINGS[clause.verb.meaning] if clause.verb.meaning else _without_a_verb(clause)
    if clause.verb.meaning not in ("pay", "accept", "block") and _is_declined(clause):
        meaning = paying.answer
    if clause.has("when") and (meaning is not turns.advance or clause.has("step")):
        step, whose, later = clause.take("when")
        parts, clause.parts = clause.parts, {}
        turns.go_to(clause, step, whose, later)
        clause.parts = parts
    if clause.responds:
        _respond(clause)
    aiming.unpack(clause)
    if meaning is casting.cast:
        casting.count_casts(clause)
    if clause.has("times") and (clause.costs or clause.verb.meaning in lexicon.COSTS.values()):
        raise Misfit("a cost can be stated only as paid or not", clause.span)
    if meaning is activating.remove or (clause.verb.meaning == "pay" and activating.is_life_for_an_ability(clause)):
        meaning = activating.remove
        activating.count_payments(clause)
    times = None if meaning is turns.repeat else clause.take("times")
    if times is not None:
        clause.story = clause.story.going_on()
    before = len(clause.story.deeds)
    meaning(clause)
    story = clause.finish()
    if times is None:
        return story
    if len(story.deeds) == before:
        raise Misfit("this cannot be repeated", clause.span)
    deeds, story = list(story.deeds[before:]), story.before(before)
    if clause.responds and times > 1 and [deed.kind for deed in deeds] in (["activate"], ["cast"]):
        # Each is a response, so nothing resolves until the last is on the stack.
        return story.then(turns.repeated([deeds[0].adding({"hold": "true"})], times - 1, clause)).then(deeds[0])
    return story.then(turns.repeated(deeds, times, clause))


def _is_declined(clause: Clause) -> bool:
    """Tell `opp declines to draw`, which answers an offer, from `opp doesn't draw`, which is no action."""
    is_offered = clause.verb.meaning in ("draw", "gain", "mill", "discard", "sacrifice")
    return is_offered and clause.has("not") and clause.parts["not"].value not in ("not", "never")


def _without_a_verb(clause: Clause) -> Callable[[Clause], object]:
    if clause.has("no_blocks"):
        return turns.block
    if clause.has("new_target") and len(clause.parts) == 1:
        return aiming.retarget
    if clause.has("object", "ability") or (clause.has("with") and clause.has("on") and clause.story.last):
        return using.use
    if clause.has("step", "when") and not re.search(r"(?<!declare )(?<!after )(?<!before )\bblocks$", clause.said):
        return turns.advance
    raise Misfit()


def _respond(clause: Clause) -> None:
    clause.take("response")
    trigger, last = clause.take("trigger"), clause.story.last
    if clause.has("responding_to"):
        nouns = clause.objects("responding_to", on_stack=True)
        if clause.take("own_trigger") is not None:
            trigger = "any" if clause.story.named_by(nouns[0].ref, "cast") else "above"
        elif not last or last.kind in ("cast", "activate"):
            aiming.responding_to(clause, nouns)
    if trigger:
        clause.await_trigger(trigger)
    else:
        clause.hold()
