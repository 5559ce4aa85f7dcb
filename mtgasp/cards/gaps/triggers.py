"""What could set off a triggered ability whose trigger is not modelled. With an unknown word in it, anything could."""

from __future__ import annotations

import re

from mtgasp.cards.gaps.phrases import UNREAD, Phrases
from mtgasp.cards.gaps.touch import ANY, ATTACHED, SELF, Concern, concerns, cued

# `effect` is whatever happens only through an instruction, and leaves no event of its own.
EVENTS = Phrases(
    ("attacks", r"(?<=attacking )causes a triggered ability of [\w ]+? to trigger"),
    ("state", r"loses the game|ha(?:s|ve)(?= .*(?:more|fewer|less)\b)|triggers?"),
    ("tap extra_mana", r"(?:taps?|tapped)(?=.* for (?:[\w ]*mana|\{))"),
    ("extra_mana activate", r"mana ability|adds?"),
    ("enters", r"enters?|creates?|(?:puts?|returned)(?=.* (?:on)?to the battlefield)"),
    ("enters cast", r"plays?|played"),
    ("leaves", r"dies?|dying|leaves? the battlefield|sacrifice[sd]?|destroy(?:s|ed)?|exploits?"),
    ("leaves effect", r"(?:gain|lose)s? control"),
    ("moves", r"puts?(?=.* (?:into|on top|on the bottom))|leaves?|returned|discard(?:s|ed)?"),
    ("mills", r"mill(?:s|ed)?"),
    ("moves", r"exiles|(?<=you )exile|(?<=is )exiled|(?<=are )exiled"),
    ("moves activate", r"cycles?"),
    ("cast", r"casts?|cop(?:y|ies)|kicks?|expend|spends?"),
    ("cast target", r"commits? a crime"),
    ("attacks", r"attack(?:s|ed)?|exert|enlists|mentors|trains"),
    ("unblocked", r"(?:isn't|aren't) blocked"),
    ("blocks", r"block(?:s|ed)?"),
    ("damage", r"(?:excess )?damage|deals?|dealt|fights?"),
    ("life", r"(?:(?:gain|lose|pay)s? (?:or lose )?(?:\w+ ){0,3})?life"),
    ("draw", r"draws?"),
    ("counters", r"(?:[\w/+-]+ )?counters?(?! an? )|(?:puts?|removed?)(?=.* (?:on|from) )|evolves|renowned"),
    ("tap", r"(?:un)?taps?|(?<=become )(?:un)?tapped|(?<=becomes )(?:un)?tapped|crews?|saddles|stations"),
    ("target", r"the target|(?:chooses one or more )?targets"),
    ("activate", r"activates?"),
    ("effect special_action", r"turn(?:s|ed)?(?=[^,]* face up)|plotted|foretell"),
    ("effect turn", r"phases? (?:in|out)"),
    ("effect enters leaves", r"(?:un)?attached"),
    (
        "effect",
        r"scry|scries|surveils?|investigates?|proliferates?|explores?|connives?|search(?:es)?|shuffles?|reveals?",
    ),
    ("effect", r"counters|countered|transforms?|monstrous|forages?|amass(?:es)?|discovers?|manifest(?: dread)?|pays?"),
    ("effect", r"(?:roll|flip)s?(?: [\w ']*(?:die|dice|coins?)\b[\w ']*)?|clash(?: and win)?|win a \w+|finish voting"),
    ("effect", r"collect evidence|complete a dungeon|tempts|level|solve a kind|cumulative upkeep"),
    ("effect", r"prevented|resolves|saddled|crewed"),
    # No action or modelled instruction does these.
    ("", r"mutates|(?:fully )?unlock(?: this door)?|(?:open|visit) an kind|(?:place|put) [\w ]*sticker"),
    ("", r"when(?:ever)?|is|are|isn't|aren't|you're|becomes?|ha(?:s|ve) the|\d+/\d+|phase|haunts"),
)
_STEPS = {
    "upkeep": r"upkeep",
    "draw": r"draw step",
    "main1 main2": r"main phase",
    "begin_combat": r"beginning of (each |that |the next )?combat",
    "declare_blockers": r"declare blockers step",
    "combat_damage": r"combat damage step",
    "end_combat": r"end of combat",
    "end": r"end step",
}
_EVERY_STEP = ["upkeep", "draw", "main1", "begin_combat", "declare_attackers", "end_combat", "main2", "end", "cleanup"]
_OWN_VERBS = r"(enters|dies|attacks|blocks|becomes|deals|is|leaves|transforms|mutates|crews|saddles|phases|exploits)\b"


def trigger_concerns(trigger: str) -> frozenset[Concern]:
    """Return the events that the words of a trigger, from its "when" or "at", could mean."""
    found: set[Concern] = set()
    for clause in re.split(r" (?:and|or) (?=when|at the)", trigger):
        if clause.startswith("at "):
            found |= step_concerns(*cued(_STEPS, clause) or _EVERY_STEP)
            continue
        events = {"state" if event == UNREAD else event for event, _ in EVENTS.read(clause)}
        if not events and not re.search(r"mutates|unlock|sticker|an kind", clause):
            events = {"state"}  # 603.8
        for event in events:
            scope = ANY if event in ("effect", "state") or "attached" in clause else _scope(clause)
            found.add((event if event in ("extra_mana", "turn") else ("when", event), scope))
    return frozenset(found)


def step_concerns(*steps: str) -> frozenset[Concern]:
    return concerns((("when", ("begins", step)) for step in steps), ANY)


def _scope(clause: str) -> str:
    if re.search(
        r"\b(or|and) (cycle |cast )?(an?|the|another|one or more|you|enchanted|equipped)\b(?! (player|opp|batt))",
        clause,
    ):
        return ANY
    if re.match(rf"when(ever)? (~ {_OWN_VERBS}|(.* causes )?you (to )?(cast|cycle|sacrifice|discard|exert) ~)", clause):
        return SELF
    if re.match(rf"when(ever)? (enchanted|equipped) (?!player)\w+ {_OWN_VERBS}", clause):
        return ATTACHED
    return ANY
