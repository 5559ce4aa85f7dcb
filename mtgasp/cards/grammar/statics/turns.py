"""Untapping (CR 502.3), hand size (CR 402.2), and extra and skipped turns and phases (CR 500)."""

from __future__ import annotations

from mtgasp.cards.grammar.parser.build import ACTOR, CLAUSE, PICK, PRONOUN, SUBJECT, TARGET, all_of, contains, seq
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term

phrases("controllers_step", {"its controller's|their controller's|their controllers 's|their controllers '": True})


@rule("predicate", "(doesn't|don't) untap during <controllers_step> untap step[s]")
def _doesnt_untap(_: bool) -> Term:
    return ("rule", ("doesnt_untap", SUBJECT))


_UNLESS_YOURS: Term = ("rule", ("doesnt_untap", all_of(SUBJECT, ("controlled_by", "you"))))
phrases("predicate", {"(doesn't|don't) untap during your untap step": _UNLESS_YOURS})
phrases("deed", {"(doesn't|don't) untap during your next untap step": ("establish", _UNLESS_YOURS, "your_next_untap")})


@rule("deed", "(doesn't|don't) untap during <controllers_step> next untap step[s]")
def _stays_tapped(_: bool) -> Term:
    return ("stay_tapped", SUBJECT)


@rule("rule", "you may choose not to untap <object> during your untap step")
def _may_stay_tapped(permanent: Term) -> Term:
    return ("may_stay_tapped", permanent)


@rule("rule", "untap <objects> during each other player's untap step")
def _untaps_every_turn(permanents: Term) -> Term:
    return ("untaps_every_turn", permanents)


@rule("rule", "<ruled_players> can't untap more than <number> (<kind>|<kinds>) during (their|your) untap step[s]")
def _untap_limit(players: Term, most: int, kind: Term | None, kinds: Term | None) -> Term:
    return ("untap_limit", players, most, all_of(kind, kinds))


@rule("rule", "<ruled_players> (has|have) no maximum hand size")
def _no_hand_size(players: Term) -> Term:
    return ("hand_size", players, "unlimited")


phrases(
    "whose_hand",
    {
        "your": "you",
        "each opponent's": "opponent",
    },
)
phrases("whose_hand", {"the chosen player's": "chosen_player"})


@rule("rule", "<whose_hand> maximum hand size is [<:reduced by|increased by>] <number>")
def _hand_size(players: Term, change: str | None, number: int) -> Term:
    if change is None:
        return ("hand_size", players, ("exactly", number))
    return ("hand_size", players, ("plus", -number if change == "reduced by" else number))


phrases("skippable", {"untap step[s]": "untap", "upkeep step[s]": "upkeep", "draw step[s]": "draw"})
phrases("skippable", {"combat phase[s]": "combat"})


@rule("rule", "skip your <skippable>")
def _skip_yours(step: Term) -> Term:
    return ("skip", "you", step)


@rule("rule", "(players skip|each player skips) their <skippable>")
def _all_skip(step: Term) -> Term:
    return ("skip", "player", step)


@rule("action", "skip[s] (your|their) next (<skippable>|turn)")
def _skip_next(step: Term | None) -> Term | None:
    return None if step == "upkeep" else ("skip_next", ACTOR, step or "turn")


@rule("action", "take[s] <count> extra turn[s] after this one")
def _extra_turns(number: Term) -> Term | None:
    return seq(*[("extra_turn", ACTOR)] * number) if isinstance(number, int) and number <= 5 else None


phrases(
    "added_phases",
    {
        "an additional combat phase": ("extra_phases", "combat"),
        "an additional combat phase [,] followed by an additional main phase": (
            "extra_phases",
            ("and", "combat", "main"),
        ),
    },
)


@rule("effect", "after this [<:main|combat>] phase, there is <added_phases>")
def _after_this_phase(phase: str | None, added: Term) -> Term:
    """CR 500.8: outside such a phase there is none to come after."""
    return ("if", ("during", phase), added, "nothing") if phase else added


@rule("effect", "there is <added_phases> after this phase")
def _added_phase(added: Term) -> Term:
    return added


phrases("action", {"get[s] an additional upkeep step after this step": ("extra_upkeep", ACTOR)})
phrases(
    "duration",
    {
        "until the end of your next turn": "end_of_your_next_turn",
        "until your next end step": "your_next_end_step",
        "until [the beginning of] your next upkeep": "your_next_upkeep",
    },
)


@rule("sentence", "take an extra turn after this one. at the beginning of that turn's <step>, <sentence>")
def _extra_turn_with(step: Term, effect: Term) -> Term | None:
    if contains(effect, TARGET, PRONOUN, PICK):
        return None
    return ("extra_turn_with", ("delayed", ("beginning_of", step, "you"), ("once", "end_of_turn"), _unmarked(effect)))


def _unmarked(effect: Term) -> Term:
    return _unmarked(effect[2]) if isinstance(effect, tuple) and effect[0] == CLAUSE else effect
