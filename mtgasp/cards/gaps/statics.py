"""What an unmodelled static ability could change, judged from its words. Words that give no clue could change anything."""

from __future__ import annotations

import re

from mtgasp.cards.gaps.keywords import KEYWORDS, mentioned_keywords
from mtgasp.cards.gaps.touch import ANY, ATTACHED, SELF, YOU, Concern, adds_mana, concerns, cued
from mtgasp.terms import Term

_LAND_TYPES = r"(plains|islands?|swamps?|mountains?|forests?|land types?|lands?|treasures?)"
_CARD_TYPES = r"(creature|artifact|enchantment|land|planeswalker|legendary|snow|basic|card type|permanent|vehicle)s?"
_BE = r"(\bis|\bare|\bit's|\bthey're|\bisn't|\baren't|\bbecomes?|\bloses? all)"

_REPLACED = {
    "damage": r"damage",
    "life": r"\blife\b",
    "draw": r"\bdraw",
    "counters": r"\bcounters?\b|\{e\}",
    "tokens": r"\bcreate|investigate",
    "entering": r"\benter",
    "leaving": r"\bdie\b|\bbe put (into|on)|\bleave|destroy|\bmill|discard|\bexile|\breturn|sacrific",
    "winning": r"(lose|win) the game",
    "turn": r"\bturn\b|\bstep\b",
    "tapping": r"\buntap",
    "production": r"(tap|produce|add)[^,]*(mana|\{)",
    "pool": r"lose unspent",
    "instructions": r"\b(scry|surveil|search|explore|proliferate|connive|copy|counter a|learn|shuffle)",
    "nothing": r"\b(roll|flip|planeswalk|assemble|vote|villainous)\b",
}
"""The events that the first half of an "if ... instead" can name."""

_CHANGED = {
    "power": r"\bgets?\b|(power|toughness)[^.]* (is|are|equal|each)\b|base (power|toughness)|\d/\d|x/x|\bswitch",
    "types": rf"{_BE} (an? |also |no longer |not |still )?([\w/,-]+ ){{0,6}}{_CARD_TYPES}\b(?! (you|cards?|spells?))",
    "subtypes": rf"in addition to|creature types?\b|{_BE} (also )?an? |\bare \w+s\b|\bnamed?\b",
    "own_mana mana_ability": rf"{_BE} (an? |every |all |also |the chosen )?([\w/,-]+ ){{0,4}}{_LAND_TYPES}\b|chosen type",
    "colors": rf"{_BE} [^.]*\b(white|blue|black|red|green|colorless|colors?)\b",
    "own_mana mana_ability tap_ability ability_count": r"\b(ha(s|ve)|gains?) [^.]*(activated|loyalty) abilities",
    "abilities": r"\b(ha(s|ve)|gains?|loses?) ((?!activated|loyalty)[^.])*\babilit(y|ies)\b|\btext\b|face.down",
    "control": r"\bcontrols? (enchanted|equipped|all|each)|gains? control|\bcopy of|\bcopies of|\bphase[sd]? (in|out)",
    "damage": r"\bdamage\b",
    "life": r"(gain|lose|pay) life|life total",
    "draw": r"\bdraws?\b",
    "counters": r"counters? (put on|can't|remain)|(get|have|put) [^.]*counters?",
    "tokens": r"\bcreate",
    "entering": r"\benters?\b|\bescapes with",
    "leaving": r"sacrific|destroy|regenerat|\bexile|\bdiscard",
    "winning": r"(lose|win)s? the game|legend rule",
    "turn": r"\buntaps?\b|\bskips?\b|hand size|additional \w+ (step|phase)|cleanup|\bday\b|\bnight\b|extra turn",
    "production": r"\bproduces?\b|for mana",
    "pool": r"unspent|lose this mana",
    "spending": r"\bspen[dt]\b|\bpay [^.]*rather than pay (that|\{)|can't pay",
    "cost": r"(spells?|~|cast)\b[^.]*\bcosts?\b(?! to activate)|without paying|cost of [^.]*spells|cost to cast",
    "ability_cost": r"abilit[^.]*\bcosts?\b|to activate|\w+ costs\b[^.]*(less|more)\.",
    "casting": r"(can't|can|only) (be )?(cast|play)|as though [^.]*flash|cast ~ only|rather than|without paying"
    r"|additional cost|\bcosts? [^.{]*life",
    "permission": r"may [^.]*\b(cast|play|plot)\b",
    "land_play": r"(additional|any number of) lands?",
    "instructions": r"\bsearch|\bscry|\bsurveil|\btransform|countered|copied",
    "activation": r"(can't|can|may|only) (be )?activat|\bcrew|can't (be|become) (un)?tapped|can't pay|additional \"\"",
    "tapping": r"can't (be|become) (un)?tapped",
    "targeting": r"\btarget",
    "attachment": r"\b(be|become) (enchanted|equipped|attached)|doesn't remove|\battached only",
    "attack": r"\battack(s|ed)?\b|goaded",
    "triggering": r"\btrigger",
    "nothing": r"\bblock|\breveal|\blook at|\bdeck\b|your commander|opening hand|\bdraft|\bante\b|\bvot(e|ing)|mulligan"
    r"|turned face up|starting player|^\W*$",
}

_NOT_A_CHANGE = re.compile(
    r"^(as long as|during|for as long as|while|until|if|unless) .*?, (?![^,.]*\b(or|and) [^,.]*, )"
    r"|(?<=.)\b(as long as|for each|where x is|equal to the|unless|except by) "
    r"((?!( and|,) (~ |it )?(has|have|is|are|can|gets?)\b).)*"
)
"""Conditions and amounts: what an ability reads, not what it changes."""

_OWN_TOPICS: dict[Term, Term] = {"cost": "own_cost", "casting": "own_casting", "spending": "own_cost", "permission": "permission"}
_GRANTED: dict[Term, Term] = {"activated": "ability_count"}


def static_concerns(text: str) -> frozenset[Concern]:
    """Return all that a static ability could change. Its quotations are judged by the caller."""
    found: set[Concern] = set()
    scope = ANY
    for sentence in re.split(r"(?<=\.) ", text):
        if found and found <= concerns(["entering"], SELF) and not _lasting(sentence):
            continue  # the rest of what happens as it enters
        scope = _scope(sentence, scope)
        found |= _sentence_concerns(sentence, scope)
    return frozenset(concern for concern in found if concern[0] != "nothing")


def granted_concerns(granted: frozenset[Concern], scope: str) -> frozenset[Concern]:
    """Return the concerns of an ability, as those of whatever gives it to the objects in `scope`."""
    return frozenset((_GRANTED.get(topic, topic), scope if inner == SELF else ANY) for topic, inner in granted)


def subject_scope(text: str) -> str:
    """Return the scope that holds the subject of every sentence."""
    scopes = [ANY]
    for sentence in re.split(r"(?<=\.) ", text):
        scopes.append(_scope(sentence, scopes[-1]))
    return scopes[1] if len({*scopes[1:]}) == 1 else ANY


def _lasting(sentence: str) -> bool:
    return bool(re.search(r"\b(gets?|has|have|is|are|can't)\b", sentence)) and not sentence.startswith("if ")


def _sentence_concerns(sentence: str, scope: str) -> frozenset[Concern]:
    if re.match(r"(if [^,]*, )?(as ~ enters|(you may have )?~ (enters?|escapes)\b)", sentence):
        return concerns(["entering", *(["power", "subtypes"] if "becomes" in sentence else [])], SELF)
    if re.match(r"as an additional cost to cast ~", sentence):
        return concerns(["own_casting", "own_cost"], SELF)
    if re.search(r"opening hand|^draft ~|^reveal ~ as you draft|^a deck can|~ can be your commander", sentence):
        return concerns(["nothing"], scope)
    if replaced := re.match(r"(?:[^,]*, )?(?:if|the (?:first|next) time) (.*?(?:would|is tapped|taps?) [^,]*)", sentence):
        return concerns(cued(_REPLACED, replaced[1]) or ["anything"], scope)
    change = _NOT_A_CHANGE.sub("", sentence)
    topics = cued(_CHANGED, change)
    found = concerns(topics, scope)
    if given := re.search(r"\b(ha(s|ve)|gains?|loses?|same is true for)\b.*", change):
        for keyword in mentioned_keywords(given[0]):
            found |= granted_concerns(KEYWORDS[keyword].concerns | {("keywords", SELF)}, scope)
        if '"' in change:
            found |= concerns(["nothing"], scope)
    if adds_mana(change):
        found |= concerns(["own_mana", "mana_ability", "extra_mana"], ANY)
    if re.search(r"\b(cast|casting|play) ~|~ (costs|can't be cast)|~'s mana cost", change):
        found = frozenset((_OWN_TOPICS[t], SELF) if t in _OWN_TOPICS else (t, s) for t, s in found)
    return found or concerns(["anything"], ANY)


def _scope(sentence: str, earlier: str) -> str:
    """Return whom a sentence is about. `earlier` is the scope of the sentence before, for a pronoun."""
    for scope, subject in ((SELF, "~"), (ATTACHED, r"(enchanted|equipped|fortified) (?!player|opponent)\w+")):
        alone = rf"{subject}(?! (and|or)\b)(?!, )"
        if re.match(rf"(prevent [^,]*|if [^,]*)(dealt (to|by|to and dealt by)|deal [\w ]*damage to) {subject}[,.]", sentence):
            return scope if not re.search(rf"{subject}, [^.]*\b(and|or) \w+ you control", sentence) else ANY
        if re.match(rf"if {alone} would", sentence):
            return scope
        change = _NOT_A_CHANGE.sub("", sentence)
        if re.search(r"(,| and) (you|other|each|all|creatures|\w+ you control)\b", change):
            continue
        if re.match(alone, change) or (re.match(r"(it|its|he|she)\b", change) and re.match(rf"[\w ]*{alone}", sentence)):
            return scope
    if re.match(r"(otherwise, )?(it|its|he|she|this effect)\b", _NOT_A_CHANGE.sub("", sentence)):
        return earlier
    if re.match(r"if you would|you may (spend|cast|play|pay)|[\w ,-]*(spells?|creatures) you (cast|control)\b", sentence):
        return ANY if re.search(r"opponent|player", sentence) else YOU
    return ANY
