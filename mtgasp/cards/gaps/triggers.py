"""What could set off a triggered ability whose trigger is not modelled."""

from __future__ import annotations

import re

from mtgasp.cards.gaps.touch import ANY, ATTACHED, SELF, Concern, concerns, cued

_EVENTS = {
    "enters": r"\benters?\b|onto the battlefield|\bcreates?\b|\bplays?\b|returned to the battlefield",
    "leaves": r"\bdies?\b|leaves? the battlefield|from the battlefield|sacrific|destroy|exploit|lose control",
    "moves": r"\bput (into|on top)|\bleaves? (?!the battlefield)|\bexile[ds]?\b|\breturned\b|discard|\bmill|\bcycle",
    "cast": r"\bcasts?\b|\bcop(y|ies)\b|\bplays?\b|\bkick|\bexpend|\bspends?\b|\bcrime",
    "attacks": r"\battack(s|ed)?\b|\bexert|\benlists|\bmentors|\btrains|firebend",
    "damage": r"\bdamage\b|\bfights?\b",
    "life": r"\blife\b",
    "draw": r"\bdraws?\b",
    "counters": r"\bcounters?\b(?! an? )|\{e\}|\bevolves|renowned",
    "tap": r"(un)?tap(s|ped)?\b|\bcrew|\bsaddles|\bstations",
    "target": r"\btarget|\bcrime",
    "activate": r"\bactivat|\bcycle",
    # These happen only through an instruction, and leave no event of their own.
    "effect": r"\b(scry|scries|surveils?|investigates?|proliferates?|explores?|connives?|search(es)?|shuffles?|reveals?"
    r"|counter(s a|ed)|transforms?|monstrous|(un)?attach(ed)?|(gain|lose)s? control|phases?|regenerat\w+|forages?"
    r"|amass(es)?|discovers?|manifest\w*|collect|\w+bend|monarch|initiative|prevent\w*|resolves?|pays?|saddled"
    r"|rolls?|flips?|dungeon|tempts|clash|vot(es?|ing)|night|level|solves?)\b",
    "special_action": r"\bturn\w* [^,]*face up|\bplotted|\bforetell",
    "state": r"loses the game",
}
_STEPS = {
    "upkeep": r"upkeep",
    "draw": r"draw step",
    "main1 main2": r"main phase",
    "begin_combat": r"beginning of (each |that |the next )?combat",
    "end_combat": r"end of combat",
    "end": r"end step",
}
_EVERY_STEP = ["upkeep", "draw", "main1", "begin_combat", "declare_attackers", "end_combat", "main2", "end", "cleanup"]
_NEVER = r"\bblock|\bmutates|\bunlock|\bsticker|\battraction"
"""Things that no action or modelled instruction does."""

_OWN_VERBS = r"(enters|dies|attacks|blocks|becomes|deals|is|leaves|transforms|mutates|crews|saddles|phases|exploits)\b"


def trigger_concerns(trigger: str) -> frozenset[Concern]:
    """Return the events that the words of a trigger, from its "when" or "at", could mean."""
    found: set[Concern] = set()
    for clause in re.split(r" and (?=when|at the)", trigger):
        if clause.startswith("at "):
            found |= step_concerns(*cued(_STEPS, clause) or _EVERY_STEP)
            continue
        events = cued(_EVENTS, clause) or ([] if re.search(_NEVER, clause) else ["state"])
        if re.match(r"when (you|there|an opponent|a player|no|~) ?(controls?|ha(ve|s)|are|'s)\b", clause):
            events = ["state"]  # 603.8
        scope = _scope(clause)
        found |= {(("when", event), ANY if event in ("effect", "state") else scope) for event in events}
        if re.search(r"for mana|for \{|mana ability|\badds?\b|for two or more mana", clause):
            found |= concerns(["extra_mana"], scope)
    return frozenset(found)


def step_concerns(*steps: str) -> frozenset[Concern]:
    return concerns((("when", ("begins", step)) for step in steps), ANY)


def _scope(clause: str) -> str:
    if re.search(
        r"\b(or|and) (an?|the|another|one or more|you|enchanted|equipped)\b(?! (player|opponent|battle))", clause
    ):
        return ANY
    if re.match(rf"when(ever)? (~ {_OWN_VERBS}|you (cast|cycle|sacrifice|discard|exert) ~)", clause):
        return SELF
    if re.match(rf"when(ever)? (enchanted|equipped) \w+ {_OWN_VERBS}", clause):
        return ATTACHED
    return ANY
