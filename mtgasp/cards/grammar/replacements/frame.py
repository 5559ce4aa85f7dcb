"""The frame of a replacement effect: "If <something would happen>, <something else> instead".

`would` describes the event and `instead` what takes its place; the modules for each kind of event add to both, and to
`outcome`, which is an `instead` without that word. `replacement` is the whole, which becomes a static ability or, if it
states a duration, an instruction.
"""

from __future__ import annotations

from typing import NamedTuple

from mtgasp.cards.grammar.effects.discourse import bare, link
from mtgasp.cards.grammar.parser.build import (
    BY,
    PICK,
    PRONOUN,
    TARGET,
    WHERE,
    Compound,
    Terms,
    contains,
    find,
    rewrite,
    seq,
    substitute,
)
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, functor

CHOSEN_SOURCE = "?chosen_source"
"""`(CHOSEN_SOURCE, selector)`: "a red source of your choice"."""
CHOSEN_COLOR = "?chosen_color"
"""In a selector: "of the color of your choice"."""

ROUNDING = "?rounding"
"""In a halving: the text says later which way it rounds."""

_INTRODUCING = (PICK, TARGET, "create", "search", "choose", "look", "reveal")


class Would(NamedTuple):
    """An event that an effect waits for. `it` is what that word means in the rest of the sentence, if anything."""

    family: str
    pattern: Term
    duration: Term | None = None
    affected: Term | None = None
    it: Term | None = None
    that: Term | None = None
    one_by_one: bool = False
    """The wording is about each source of damage, or each token, rather than all of them at once."""


class Outcome(NamedTuple):
    """A replacement for one family of events. If it names who is affected, the event must name the same."""

    family: str
    replacement: Term
    affected: Term | None = None


class Written(NamedTuple):
    static: Term
    duration: Term | None = None


def about_event(instructions: Term, event: Would, that_much: str = "that_much") -> Term:
    """Resolve the pronouns that point back at the event. Any others are left to the general rules."""
    own_antecedents = contains(instructions, *_INTRODUCING)
    own_players = contains(instructions, TARGET, "for_each") or any(
        clause[1] in ("player", "opponent") for clause in find(instructions, BY)
    )

    def resolve(part: Term) -> Term | None:
        if not (isinstance(part, tuple) and part[0] == PRONOUN):
            return None
        word, description = part[2:]
        if word == "that_much":
            return ("ref", that_much)
        if word in ("they", "that_player") and not own_players:
            return ("ref", "that_player")
        if (word, description) == ("that", "anything") and event.family == "damage":
            return ("ref", "damage_source")
        return None if own_antecedents else {"it": event.it, "that": event.that}.get(word)

    return rewrite(instructions, resolve)


phrases(
    "multiple",
    {
        "double|twice": 2,
        "triple|thrice": 3,
    },
)
phrases("scale", {"half [of]": ("half", ROUNDING)})


@rule("multiple", "<number> times")
def _so_many_times(factor: int) -> int:
    return factor


@rule("scale", "<multiple>")
def _multiplied(factor: int) -> Term:
    return ("times", factor)


@rule("shift", "<:plus|minus> <number>")
def _shifted(word: str, amount: int) -> Term:
    return (word, amount)


def rounded(change: Term, rounding: str | None) -> Term | None:
    """Return a change with the rounding that the text gives here, if it gives one."""
    if rounding is None:
        return change
    return substitute(change, ROUNDING, rounding) if contains(change, ROUNDING) else None


@rule("instead", "<instead> <rounding>")
def _rounded(outcome: Outcome, rounding: str) -> Outcome | None:
    replacement = rounded(outcome.replacement, rounding)
    return None if replacement is None else outcome._replace(replacement=replacement)


@rule("instead", "instead <outcome>", "<outcome> instead")
def _instead(outcome: Outcome) -> Outcome:
    return outcome


@rule("instead", "(you may instead|instead you may) <outcome>", "you may <outcome> instead")
def _optional(outcome: Outcome) -> Outcome:
    return outcome._replace(replacement=("optionally", outcome.replacement))


@rule("sentences_instead", "<sentence> instead", "instead <sentence>")
def _first_sentence(effect: Term) -> Terms:
    return (("plain", effect),)


@rule("sentences_instead", "<sentences_instead> . <next_sentence>", weight=4)
def _more_sentences(earlier: Terms, last: Term) -> Terms:
    return (*earlier, last)


@rule("instructions_instead", "<sentences_instead>", weight=6)
def _instructions(steps: tuple[Compound, ...]) -> Term | None:
    """A "may" in the first sentence makes the whole replacement optional: declined, the event happens as it was."""
    opening = bare(steps[0][1])
    if isinstance(opening, tuple) and opening[:2] == ("may", "you") and len(steps) == 1:
        return ("optionally", ("instead", opening[2]))
    instructions = None if contains(opening, "may") else link(list(steps))
    return instructions and ("instead", instructions)


@rule("instructions_instead", "you may instead <effects>", weight=6)
def _optional_instructions(instructions: Term) -> Term:
    return ("optionally", ("instead", instructions))


@rule("change", "<would>, <instead>")
def _change(event: Would, outcome: Outcome) -> Written | None:
    if event.family != outcome.family or outcome.affected not in (None, event.affected):
        return None
    if contains(outcome.replacement, ROUNDING):
        return None
    return Written(("replace", event.pattern, outcome.replacement), event.duration)


@rule("change", "<would>, <instructions_instead>")
def _change_to_instructions(event: Would, replacement: Term) -> Written | None:
    """Instructions take the place of all the simultaneous damage, or all the tokens, that the wording is about."""
    if event.family == "tokens" and event.one_by_one:
        return None
    if event.family == "tokens" or (event.family == "damage" and not event.one_by_one):
        word = f"instead_of_{event.family}"
        replacement = rewrite(
            replacement, lambda p: (word, p[1]) if isinstance(p, tuple) and p[0] == "instead" else None
        )
    return Written(("replace", event.pattern, about_event(replacement, event)), event.duration)


@rule("would", "<would> <duration>")
def _lasting(event: Would, duration: Term) -> Would | None:
    return None if event.duration else event._replace(duration=duration)


@rule("would", "<would> while <condition>")
def _while(event: Would, condition: Term) -> Would:
    return event._replace(pattern=("while", event.pattern, about_event(condition, event)))


@rule("would", "<would> during <period>")
def _during(event: Would, period: Term) -> Would:
    return event._replace(pattern=("while", event.pattern, period))


@rule("replacement", "(if|each time) <change>")
def _if(written: Written) -> Written:
    return written


@rule("replacement", "the first time <would> <:each turn|during each of your turns>, <instead>")
def _first_time(event: Would, turns: str, outcome: Outcome) -> Written | None:
    """Only tokens: their history keeps every creation, however it was replaced."""
    if functor(event.pattern) != "creates":
        return None
    first: Term = ("non", ("this_turn", event.pattern))
    condition = first if turns == "each turn" else ("and", ("turn_of", "you"), first)
    return _change(event._replace(pattern=("while", event.pattern, condition)), outcome)


@rule("replacement", "the next time <change>")
def _next_time(written: Written) -> Written | None:
    """CR 615.8."""
    assert isinstance(written.static, tuple)
    _, pattern, replacement = written.static
    return written._replace(static=("replace", pattern, ("once", replacement))) if written.duration else None


@rule("static", "<replacement>")
def _static(written: Written) -> Term | None:
    return None if written.duration or contains(written.static, CHOSEN_SOURCE, CHOSEN_COLOR) else written.static


def choices_made(effect: Term) -> Term:
    """Make an effect's choice of a source or a colour as it resolves (CR 609.7a)."""
    sources: list[Compound] = find(effect, CHOSEN_SOURCE)
    if sources:
        effect = seq(("choose_source", sources[0][1]), substitute(effect, sources[0], _chosen(sources[0][1])))
    if contains(effect, CHOSEN_COLOR):
        effect = seq(("choose_value", "you", "color"), substitute(effect, CHOSEN_COLOR, ("has_chosen", "color")))
    return effect


def _chosen(selector: Term) -> Term:
    """CR 609.7b: the source must still fit its description when it deals the damage."""
    return ("and", "chosen_source", selector)


@rule("effect", "<replacement>")
def _established(written: Written) -> Term | None:
    if written.duration is None or contains(written.static, WHERE):
        return None
    return choices_made(("establish", written.static, written.duration))
