"""What an unmodelled static ability could change: the topics of all its phrases, or anything if one is not known."""

from __future__ import annotations

import re

from mtgasp.cards.gaps.changes import CHANGES
from mtgasp.cards.gaps.keywords import ANY_KEYWORD, KEYWORDS, leading_keyword
from mtgasp.cards.gaps.phrases import NOTHING, UNREAD
from mtgasp.cards.gaps.shapes import first_clause
from mtgasp.cards.gaps.touch import ANY, ATTACHED, SELF, YOU, Concern, concerns
from mtgasp.core.terms import Term

_BEFORE_THE_GAME = re.compile(
    r"(if ~ is in|you may reveal ~ from) your opening hand|(reveal ~ )?as you draft|(during|\w+ after) the draft"
    r"|instead of drafting|before you shuffle your deck|as you create your deck|remove ~ from your deck|a deck can"
    r"|draft ~|~ can be your commander|any time you could mulligan"
)
_CONDITION = re.compile(r"(as long as|during|for each|while|until|if|unless|once during|once each turn|otherwise)\b")
_READ_ONLY = re.compile(
    r",? (as long as|if(?! able)|unless|while|during|for each|where [xy] is|and y is|equal to|except by|using|any time"
    r"|as though|rounded)\b((?! (and|but|can|can't|may|must|costs? \S+ (less|more)|gets|without|rather) )[^,\"])*"
)
"""Conditions and amounts: what an ability reads, not what it changes. Each ends where another predicate could start."""
_SEQUEL = re.compile(
    r"(if|when|whenever) (you do|they do|[^,]* this way)|this (effect|ability) (can't reduce|reduces only|doesn't)"
    r"|(the|its) [\w-]+ cost is|do this only|it's still|[^,]* (to ignore this effect|this way( each turn)?\.$)"
)
"""A sentence that narrows the one before, or does nothing until that has been used."""
_REPLACEMENT = re.compile(r"(?:if|the (?:first|next) time) (?=[^,]*(would|causes you|(is tapped|taps? [^,]*) for ))")
_OWN_ENTRY = re.compile(r"as ~ enters|(you may have )?(~|it|he|she) (enters?|escapes)\b(?!.* (and|or) other)")
_OWN_CASTING = re.compile(r"\b(cast|play) ~|^~ costs|~'s mana cost|\bon x\b")
_OWN_TOPICS: dict[Term, Term] = {"cost": "own_cost", "casting": "own_casting", "spending": "own_cost"}
_GRANTED: dict[Term, Term] = {"activated": "ability_count"}

_SUBJECTS = {
    SELF: r"~(?= (?!and|or)|'s)",
    ATTACHED: r"(enchanted|equipped|fortified) (?!player|opponent)\w+(?= (?!and|or)|'s (?!controller|owner))",
    YOU: r"you (would|may (spend|cast|play|pay))|((?!(that|who|with|to|by|enchanted|equipped|blocking) )[\w,-]+ )+?"
    r"you (control|cast)\b(?! (and|or)\b|,)",
}
_SAME_SUBJECT = (
    rf'(and |or )?((it|its|you may|cast|from|has|have|is|are|gets?|must|loses?) |can|block|toughness|"|{ANY_KEYWORD})'
)


def static_concerns(text: str) -> frozenset[Concern]:
    """Return all that a static ability could change. Its quotations are judged by the caller."""
    if _BEFORE_THE_GAME.match(text):
        return frozenset()
    found: frozenset[Concern] = frozenset()
    for sentence, scope in _scoped_sentences(text):
        if replaced := _replaced_concerns(sentence, text):
            found |= replaced
            break  # the other sentences say what happens instead
        found |= _phrase_concerns(_main_clause(sentence), scope)
    if (UNREAD, ANY) in found and re.search(r"~|\bx\b", text):  # 113.6d-f
        found |= concerns(["own_casting", "own_cost", "permission"], SELF)
    return found


def granted_concerns(granted: frozenset[Concern], scope: str) -> frozenset[Concern]:
    """Return the concerns of an ability, as those of whatever gives it to the objects in `scope`."""
    return frozenset((_GRANTED.get(topic, topic), scope if inner == SELF else ANY) for topic, inner in granted)


def subject_scope(text: str) -> str:
    """Return the scope that holds the subject of every sentence."""
    scopes = {SELF if _OWN_ENTRY.match(_main_clause(part)) else scope for part, scope in _scoped_sentences(text)}
    return scopes.pop() if len(scopes) == 1 and not re.search(r'\. [^.]*"', text) else ANY


def _replaced_concerns(sentence: str, line: str) -> frozenset[Concern]:
    """614.1: if the sentence does nothing until some event or action, return that."""
    if _OWN_ENTRY.match(sentence) or (_OWN_ENTRY.match(_main_clause(sentence)) and "~" in sentence):
        return concerns(["entering"], SELF) | _lasting_concerns(line)
    if sentence.startswith("as ~ transforms into") and "becomes" not in line:
        return concerns([("when", "transforms")], SELF)
    if re.search(r"\bwhile [^,.]* searching ", sentence):  # and the line may go on about the cards that were found
        return concerns(["instructions", "permission", "spending"], ANY)
    if sentence.startswith("as an additional cost to cast ~"):
        return concerns(["own_casting", "own_cost"], SELF)
    if re.match(r"(if [^,]*, )?you may exert (~|it) as it attacks", sentence):
        return concerns(["attack"], SELF)
    while not (found := _REPLACEMENT.match(sentence)) and _CONDITION.match(sentence):
        sentence = first_clause(sentence)[1]
    if not found:
        return frozenset()
    event = _main_clause(first_clause(sentence[found.end() :])[0])
    return _phrase_concerns(event, _scope(event)) or concerns([UNREAD], ANY)


def _lasting_concerns(line: str) -> frozenset[Concern]:
    """A permanent on a board may show the effects of a choice made as it entered, or have abilities that rest on it."""
    if re.search(r"•|becomes a copy(?![^.]*until end)|\. (when|at the)(?![^,]*(you do|this way))", line):
        return concerns([UNREAD], ANY)
    lasting = re.findall(r"(?:^|[.,] (?:and )?)((?:~|it|enchanted \w+) (?:is|has|gets) [^.]*)", line)
    sized = re.search(r"becomes [^.]*(\d/\d|power|result)|enters as a \d", line)
    found = concerns(["power", "subtypes"] if sized else [], SELF)
    return found.union(*(_phrase_concerns(clause, ATTACHED if clause[0] == "e" else SELF) for clause in lasting))


def _phrase_concerns(clause: str, scope: str) -> frozenset[Concern]:
    found: set[Concern] = set()
    for topic, phrase in CHANGES.read(clause):
        if topic == "keyword":
            found |= granted_concerns(KEYWORDS[leading_keyword(phrase[0]) or ""].concerns | {("keywords", SELF)}, scope)
        elif topic != NOTHING:
            found.add((topic, ANY if topic == UNREAD else scope))
    if _OWN_CASTING.search(clause):
        return frozenset(
            (topic, ANY) if topic == UNREAD else (_OWN_TOPICS.get(topic, topic), SELF) for topic, _ in found
        )
    return frozenset(found)


def _main_clause(sentence: str) -> str:
    while _CONDITION.match(sentence) and (rest := first_clause(sentence)[1] or sentence.partition(", ")[2]):
        sentence = rest
    sentence = sentence.replace("the same is true for ", "it has ")
    # Before the verb, there is no telling where a condition ends.
    verb = next((phrase.end() for _, phrase in CHANGES.read(sentence)), len(sentence))
    return sentence[:verb] + _READ_ONLY.sub("", sentence[verb:])


def _scoped_sentences(text: str) -> list[tuple[str, str]]:
    """Return the sentences that do something of their own, each with whom it is about."""
    found: list[tuple[str, str]] = []
    for sentence in re.split(r"(?<=\.) ", text):
        if found and _SEQUEL.match(sentence):
            continue
        clause = _main_clause(sentence)
        scope = _scope(clause)
        if pronoun := re.match(r"(it|he|she)(s|'s)? ", clause):
            # It stands for the subject of the condition, or else for that of the sentence before.
            condition = re.match(r"(?:during [^,]*, )?(?:as long as|if|while) (?!it\b)(.*)", sentence)
            meant = _scope(condition[1][:40].split(",")[0]) if condition else found[-1][1] if found else ANY
            scope = meant if meant != YOU and _scope(f"~ {clause[pronoun.end() :]}") == SELF else ANY
        found.append((sentence, scope))
    return found


def _scope(clause: str) -> str:
    """Return the narrowest scope that is sure to hold all that a clause is about."""
    for scope, subject in _SUBJECTS.items():
        if found := re.match(subject, clause):
            rest = clause[found.end() :]
            if scope == YOU and not clause.startswith("you ") and (" would " in rest or any(CHANGES.read(found[0]))):
                return ANY
            return ANY if re.search(rf"(?:,| and| but) (?!{_SAME_SUBJECT})| cause", rest) else scope
    for scope in (SELF, ATTACHED):
        hurt = rf"[^,]*damage [^,]*dealt (to|by|to and dealt by) {_SUBJECTS[scope].split('(?= ')[0]}( by [^,]*)?\.?"
        if re.fullmatch(hurt, clause) and not re.search(r" (and|or) (to|by)", clause):
            return scope
    return ANY
