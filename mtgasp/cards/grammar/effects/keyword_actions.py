"""Keyword actions (CR 701) and designations. Each compiles to its own word, which the encodings explain."""

from __future__ import annotations

from mtgasp.cards.grammar.effects.discourse import bare
from mtgasp.cards.grammar.parser.build import (
    ACTOR,
    BATTLEFIELD,
    CREATURE,
    SUBJECT,
    TARGET,
    Terms,
    all_of,
    contains,
    seq,
)  # fmt: skip
from mtgasp.cards.grammar.parser.engine import phrases, rule
from mtgasp.core.terms import Term, Text, chain, functor, unchain


def designate(name: Term) -> Term:
    """Return the instructions that give the source a designation, if it is still a permanent."""
    return seq(("establish", ("rule", ("designation", name)), "forever"), ("undergo", "self", name))


@rule("action", "(transform|convert) <objects>")
def _transform(permanents: Term) -> Term:
    """CR 701.27, 701.28."""
    return ("transform", permanents)


phrases("manner", {"transformed|converted": "transformed", "tapped and transformed": all_of("tapped", "transformed")})
phrases("repeatable", {"proliferate[s]": ("proliferate", ACTOR), "populate[s]": ("populate", ACTOR)})
phrases("repeats", {"twice": 2})


@rule("repeats", "<count> times")
def _times(amount: Term) -> Term:
    return amount


@rule("action", "<repeatable> [<repeats>]")
def _repeated(action: Term, times: Term | None) -> Term:
    return action if times is None else ("repeat", times, action)


@rule("deed", "explores <repeats>")
def _explores(times: Term) -> Term:
    return ("repeat", times, ("explore", SUBJECT))


@rule("action", "investigate[s] [<repeats>]")
def _investigate(times: Term | None) -> Term:
    return ("investigate", ACTOR, 1 if times is None else times)


@rule("effect", "discover <count>")
def _discover(number: Term) -> Term:
    return ("discover", number)


@rule("action", "<:monstrosity|adapt> <count>")
def _of_this_permanent(verb: str, number: Term) -> Term:
    return (verb, number)


phrases("adjective", {name: ("designated", name) for name in ("monstrous", "renowned", "saddled")})
phrases("fact", {"saddled": ("is", "self", ("designated", "saddled"))})
phrases("happening", {"becomes monstrous": ("undergoes", SUBJECT, "monstrous")})
phrases("happening", {"transform[s]": ("undergoes", SUBJECT, "transformation")})
phrases("trigger", {"~ transforms into ~": ("undergoes", "self", "transformation")})
phrases(
    "trigger", {"~ enters or transforms into ~": ("or", ("enters", "self"), ("undergoes", "self", "transformation"))}
)


@rule("action", "<:bolster|blight|blights> <count>")
def _of_a_player(verb: str, number: Term) -> Term:
    return (verb.removesuffix("s"), ACTOR, number)


@rule("cost_part", "blight <count>")
def _blight_cost(number: Term) -> Term:
    return ("blight", number)


@rule("action", "amass[es] <subtypes> <count>")
def _amass(subtype: Text, number: Term) -> Term:
    """The encodings cannot join words, so the name that a new Army would have goes with its type (CR 111.4)."""
    return ("amass", ACTOR, ("subtype", subtype), ("name", Text(f"{subtype.value} Army")), number)


@rule("deed", "endure[s] <count>")
def _endure(number: Term) -> Term:
    return ("endure", SUBJECT, number)


# Two keyword actions have targets, which are numbered with the ability's others.


@rule("action", "<@> support <count>")
def _support(at: int, number: Term) -> Term:
    """A spell is no creature, so "other" suits it too."""
    return ("support", (TARGET, at, 0, number, all_of(CREATURE, "other")))


@rule("action", "<@> earthbend <count>")
def _earthbend(at: int, number: Term) -> Term:
    return ("earthbend", (TARGET, at, 1, 1, all_of(BATTLEFIELD, ("type", "land"), ("controlled_by", "you"))), number)


@rule("action", "double the number of <counter_kind> counters on <objects>")
def _double_counters(kind: Term, objects: Term) -> Term:
    return ("double_counters", kind, objects)


@rule("action", "get[s] an emblem with <quoted,and>")
def _emblem(abilities: Terms) -> Term:
    """CR 114.2."""
    grants = (("grant", ability) for each in abilities for ability in unchain("and", each))
    return ("get_emblem", ACTOR, ("described", chain("and", (("name", Text("Emblem")), *grants))))


# The monarch (CR 725).

phrases("action", {"become[s] the monarch": ("become_monarch", ACTOR)})
phrases("player", {"the monarch": all_of("player", "monarch")})
phrases("doing", {"become[s] the monarch": ("performs_action", ACTOR, "monarch")})
phrases(
    "fact",
    {
        "you're the monarch": ("is", "you", "monarch"),
        "you're not the monarch": ("non", ("is", "you", "monarch")),
        "an opponent is the monarch": ("is", "opponent", "monarch"),
        "there is no monarch": ("non", ("is", "player", "monarch")),
    },
)

# Chance (CR 705, 706).

phrases("action", {"flip[s] a coin": ("flip_coin", ACTOR)})
phrases("fact", {f"you {verb} the flip": ("exists_value", "flip", verb) for verb in ("win", "lose")})
phrases(
    "doing",
    {
        "win[s] a coin flip": ("performs_action", ACTOR, "win"),
        "lose[s] a coin flip": ("performs_action", ACTOR, "lose"),
    },
)
phrases("die", {"a six-sided die": 6, "a four-sided die": 4})
phrases("quantity", {"the result": ("ref", "roll")})


@rule("die", "a d <number>")
def _die(sides: int) -> int | None:
    return sides if 1 < sides <= 100 else None


@rule("action", "roll[s] <die>")
def _roll(sides: int) -> Term:
    return ("roll_die", ACTOR, sides)


@rule("table_row", "<number> [— <number>] ¦ <effects> [.]")
def _row(least: int, most: int | None, effect: Term) -> Term | None:
    """CR 706.3a."""
    roll = ("ref", "roll")
    within = all_of(("compares", roll, "ge", least), ("compares", roll, "le", most or least))
    return None if contains(effect, TARGET) else ("if", within, effect, "nothing")


@rule("effects", "<effects>. <table_row+>")
def _table(effect: Term, rows: Terms) -> Term | None:
    *_, last = unchain("seq", effect)
    return seq(effect, *rows) if functor(bare(last)) == "roll_die" else None


phrases(
    "happening",
    {
        "explore[s] a land card": ("undergoes", SUBJECT, "land_exploration"),
        "explore[s] a nonland card": ("undergoes", SUBJECT, "nonland_exploration"),
        "train[s]": ("undergoes", SUBJECT, "trained"),
    },
)
