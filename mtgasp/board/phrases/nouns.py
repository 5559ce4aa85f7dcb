"""The words for players and objects: `my opponent`, `their two Bears`, `all creatures I control`, `it`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from mtgasp.board.decorations import spellings, tells_state
from mtgasp.board.groups import description
from mtgasp.board.model import ZONES
from mtgasp.board.phrases import lexicon
from mtgasp.board.phrases.scene import Ref, Story
from mtgasp.board.phrases.words import DIGITS, NUMBER, PUNCTUATION, SIZE, Words, number
from mtgasp.cards.subtypes import SUBTYPES
from mtgasp.core.errors import Span
from mtgasp.core.terms import Term, Text, subterms
from mtgasp.reading.spelling import fold, quoted

_LONGEST_NAME = 16  # words
_TYPES = r"(?:non ?)?(?:creature|land|artifact|enchantment|planeswalker|battle|permanent|token|card|attacker|blocker)s?"
_QUALITY = r"(?:non ?)?(?:white|blue|black|red|green|colorless|basic|legendary|snow|(?:un)?tapped|attacking|blocking)"
_PRONOUNS = {"it": "it", "itself": "itself", "that": "it", "him": "it", "her": "it", "them": "them", "both": "them"}


@dataclass(frozen=True)
class Noun:
    kind: str  # player, name, description, everything, or a pronoun: it, itself, them
    name: str
    span: Span
    owner: str | None = None
    count: int | None = 1  # None for all
    note: str = ""
    said: str = ""  # the part of the name that was written, if it was not all

    @property
    def ref(self) -> Ref:
        """Return the reference that a board file would have."""
        words = f"{self.owner}'s {self.name}" if self.owner else self.name
        if self.count is None:
            words = f"all {words}"
        elif self.kind == "description":
            words = f"{'one' if self.count == 1 else self.count} of {words if self.owner else f'the {words}'}"
        elif self.count != 1:
            words = f"{self.count} {words}"
        return Ref(words).at(self.span)


Reading = tuple[int, int, Noun]  # where it ends, and what it costs


class Nouns:
    def __init__(self, words: Words, story: Story) -> None:
        self._words, self._story, self._scene, self._cards = words, story, story.scene, story.scene.cards
        self._exact = [list(self._exact_names(start)) for start in range(len(words))]
        self.named = {
            index for start, found in enumerate(self._exact) for end, *_ in found for index in range(start, end)
        }
        in_phrase = (self._scene.card_name(noun.name) for found in self._exact for _, cost, noun in found if not cost)
        self._known = list(dict.fromkeys([*story.names(), *in_phrase]))
        self._lists: dict[int, list[tuple[int, int, tuple[Noun, ...]]]] = {}
        self._mentions: list[tuple[int, str]] = []
        for start in range(len(words)):
            self._mentions += [(end, noun.name) for end, _, noun in self.players(start) if noun.name != "me"][:1]

    def _noun(self, kind: str, name: str, start: int, end: int, note: str = "") -> Noun:
        return Noun(kind, name, self._words.span(start, end), note=note)

    # Players.

    def _speakers(self) -> list[str]:
        scene = self._scene
        return [me] if (me := scene.player("me")) else list(dict.fromkeys([scene.players[0], scene.active]))

    def _opponents(self, players: list[str]) -> list[str]:
        return list(dict.fromkeys(other for player in players for other in self._scene.others(player)))

    def _latest(self, start: int) -> list[str]:
        return [name for end, name in self._mentions if end <= start][-1:]

    def _meant(self, word: str, start: int) -> list[str]:
        """Return whom a pronoun or its possessive may mean."""
        if word in ("you", "your"):
            is_subject = not re.search(r"\bi\b", self._words.plain(0, len(self._words)))
            return self._speakers() if is_subject else self._opponents(self._speakers())
        if word in ("i", "me", "myself", "my", "i am"):
            return self._speakers()
        return self._latest(start) or self._opponents(self._speakers())

    def players(self, start: int) -> Iterator[Reading]:
        words, scene = self._words, self._scene
        for end in words.ends(start, 6):
            if (
                words.at(end - 1) not in PUNCTUATION
                and (name := scene.player(words.written(start, end)))
                and words.at(start) not in PUNCTUATION
            ):
                yield end, 0, self._noun("player", name, start, end)
                return
        found: list[tuple[int, list[str]]] = []
        pronouns = r"i|i am|me|myself|they|them|he|she|him|her|you|(?:them|him|her)sel(?:f|ves)"
        found += [(end, self._meant(match[0], start)) for end, match in words.matches(pronouns, start)]
        for end, match in words.matches(rf"(?:the |an |target |(my|your|their|his|her) )?{lexicon.OPPONENT}", start):
            own = [] if match[1] else list(filter(None, map(scene.player, ("opp", "opponent"))))
            whose = self._meant(match[1], start) if match[1] else self._latest(start) or self._speakers()
            found.append((end, own[:1] or self._opponents(whose)))
        for end, _ in words.matches(r"(?:the )?(?:face|dome)", start):
            found.append((end, self._opponents(self._latest(start) or self._speakers())))
        for end, names in found:
            for name in names:
                is_plain = scene.player("me") is not None
                note = "" if is_plain else f"took {quoted(words.written(start, end))} to mean {name}"
                yield end, 0, replace(self._noun("player", name, start, end, note), said=words.plain(start, end))

    def owners(self, start: int) -> Iterator[Reading]:
        """Read `my`, `their` and `Bob's`."""
        words = self._words
        for end, match in words.matches(r"(my|your|their|his|her)(?: own)?", start):
            yield from ((end, 0, self._noun("player", name, start, end)) for name in self._meant(match[1], start))
        for end, _ in words.matches(rf"(?:my |the )?{lexicon.OPPONENT}s(?: 's)?", start):
            if len(others := self._opponents(self._speakers())) == 1:
                yield end, 0, self._noun("player", others[0], start, end)
        for end, cost, player in self.players(start):
            if words.at(end) == "'s":
                yield from ((after, cost, player) for after in words.after("own", end + 1))

    # Names.

    def _runs(self, start: int) -> Iterator[tuple[int, str]]:
        words = self._words
        if words.at(start) not in (*PUNCTUATION, "'s"):
            for end in words.ends(start, _LONGEST_NAME):
                if words.at(end - 1) not in (*PUNCTUATION, "'s"):
                    yield end, words.written(start, end)

    def _exact_names(self, start: int) -> Iterator[Reading]:
        words, small = self._words, lexicon.small_words()
        for end, written in self._runs(start):
            is_small = all(word in small for word in words.plain(start, end).split())
            if written.casefold() in self._scene.labels:
                yield end, 0, self._noun("name", written, start, end)
            elif self._cards.find_exact(written):
                yield end, 6 * is_small, self._noun("name", written, start, end)
                for last in words.after(r"[.?](?: [.?])*", end)[1:]:  # a name may end as a sentence does
                    if self._scene.card_name(written).endswith(
                        words.phrase[words.span(start, end).end : words.span(start, last).end]
                    ):
                        yield last, 6 * is_small, self._noun("name", written, start, last)
            elif is_small:
                continue
            elif single := next(filter(self._cards.find_exact, _singulars(written)), None):
                yield end, 1, replace(self._noun("name", single, start, end), count=None)
            elif (
                (bare := spellings(written)[-1]) != written
                and self._cards.find_exact(bare)
                and not tells_state(dropped := written.replace(bare, "", 1))
                and not re.search(r"\([a-z]", dropped)
            ):
                yield end, 6, self._noun("name", bare, start, end)

    def _loose_names(self, start: int) -> Iterator[Reading]:
        """Read the name of a token, or a part of the name of a card."""
        words = self._words
        for end, written in self._runs(start):
            if words.at(end - 1) in lexicon.small_words() or words.at(end - 1) == "'s":
                continue
            for form in (written, *_singulars(written)):
                if found := list(self._meanings(form, start, end)):
                    count = 1 if form == written else None
                    yield from ((end, cost, replace(noun, count=count)) for cost, noun in found)
                    break
            for form in _presents(written):
                spells = (noun for _, noun in self._meanings(form, start, end) if self._scene.is_spell(noun.name))
                yield from ((end, 3, replace(noun, name=self._scene.card_name(noun.name))) for noun in spells)

    def _meanings(self, written: str, start: int, end: int) -> Iterator[tuple[int, Noun]]:
        key, own = fold(written), self._noun("name", written, start, end)
        if self._is_made(written):
            yield 1, own
            return
        fitting = [name for name in self._known if re.search(rf"\b{re.escape(key)}\b", fold(name))]
        for name in fitting:
            yield (
                3 - self._story.is_permanent(name),
                replace(own, name=name, said=written, note=f"took {quoted(written)} to mean {quoted(name)}"),
            )
        if not fitting and (card := nicknames().get(key)):
            yield 3, replace(own, name=card, note=f"took {quoted(written)} to mean {quoted(card)}")
        elif not fitting and (self._cards.find(written) or self._could_be_made(written)):
            yield 3, own

    def _could_be_made(self, written: str) -> bool:
        subtypes = SUBTYPES | self._cards.custom_subtypes
        if all(word.capitalize() in subtypes for word in written.split()):
            return True
        texts = _texts(part for name in self._known for part in self._scene.terms(name))
        return fold(written) in texts or self._cards.identify(written) is not None

    def _described_tokens(self, start: int) -> Iterator[Reading]:
        for end, written in self._runs(start):
            for form in (written, *_singulars(written)):
                if self._cards.identify(form):
                    yield end, 3, replace(self._noun("name", form, start, end), count=1 if form == written else None)
                    break

    def names(self, start: int) -> Iterator[Reading]:
        if start < len(self._words):
            yield from self._exact[start]
            word = self._words.at(start)
            if re.fullmatch(SIZE, word):
                yield from self._described_tokens(start)
            if start not in self.named and word not in lexicon.small_words() and not word[0].isdigit():
                yield from self._loose_names(start)

    def _heads(self, start: int) -> Iterator[Reading]:
        """Read a name with its remarks, or a description."""
        words, states = self._words, "|".join(lexicon.STATES)
        for first, state in [(start, ""), *((end, match[0]) for end, match in words.matches(states, start))]:
            for end, cost, noun in self.names(first):
                remark = f" ({state})" if state else ""
                yield end, cost, replace(noun, name=noun.name + remark)
                for after, match in (
                    words.matches(rf"\( ({states}|[0-9]+(?:st|nd|rd|th)|{'|'.join(ZONES)}) \)|(tokens?)", end)
                    if not state
                    else ()
                ):
                    remark = f" ({match[1] or 'token'})" if match[1] or self._scene.faces(noun.name) else ""
                    count = None if match[2] == "tokens" else noun.count
                    yield after, cost, replace(noun, name=noun.name + remark, count=count)
        for end, match in words.matches(rf"(?:(?:{_QUALITY}|face down|{_TYPES}|non ?[a-z]+) )*{_TYPES}", start):
            noun = self._noun("description", match[0], start, end)
            yield end, 1, replace(noun, count=None if match[0].endswith("s") else 1)

    def _determined(self, start: int) -> Iterator[tuple[int, Noun | None, int | str | None]]:
        """Read what stands before a name: where it ends, whose it is, and how many, or "" if that is not said."""
        words = self._words
        amounts = rf"(?P<all>{lexicon.EVERY})|(?:all )?(?P<n>{NUMBER}|both)(?: of)?|(?P<x>{DIGITS})x"

        def counts(place: int) -> list[tuple[int, int | str | None]]:
            found = words.matches(amounts, place)
            return [(place, ""), *((end, None if m["all"] else number(m["n"] or m["x"])) for end, m in found)]

        for middle, count in counts(start):
            if middle > start:
                yield middle, None, count
            owners: list[tuple[int, Noun | None]] = [(end, owner) for end, _, owner in self.owners(middle)]
            for end, owner in [*owners, *((end, None) for end, _ in words.matches(lexicon.ARTICLE, middle))]:
                yield end, owner, count
                if count in ("", None):
                    yield from ((after, owner, later) for after, later in counts(end)[1:] if later)
        yield start, None, ""

    def one(self, start: int) -> Iterator[Reading]:
        words = self._words
        yield from self.players(start)
        yield from ((end + 1, 0, player) for end, _, player in self.owners(start) if words.at(end) in ("face", "dome"))
        for end, _ in words.matches(lexicon.EVERYTHING, start):
            yield end, 2, self._noun("everything", words.at(start), start, end)
        for end, match in words.matches(r"it|itself|that|him|her|them|both|(?:the|that) (?:spell|ability)", start):
            yield (
                end,
                int(match[0] not in ("him", "her")),
                self._noun(_PRONOUNS.get(match[0], "it"), match[0], start, end),
            )
        for middle, owner, count in self._determined(start):
            for end, cost, head in self._heads(middle):
                noun = replace(head, owner=owner.name if owner else None, span=words.span(start, end))
                noun = noun if isinstance(count, str) else replace(noun, count=count)
                if (noun.count is None or not isinstance(count, str) or words.at(start) in ("a", "an")) and (
                    kind := self._kind(noun)
                ):
                    noun = replace(noun, kind="description", name=kind, note="")
                yield end, cost, noun
                for after, match in words.matches(f"x({DIGITS})", end):
                    yield after, cost, replace(noun, count=number(match[1]))
                for place in words.after("that", end) if not owner else ():
                    for after, _, player in self.players(place):
                        if re.fullmatch(lexicon.CONTROLS, words.at(after)):
                            yield after + 1, cost, replace(noun, owner=player.name, span=words.span(start, after + 1))

    def _kind(self, noun: Noun) -> str | None:
        """Return the subtype that is meant by `a Goblin` or `all Goblins`, though some card has it in its name."""
        if noun.kind != "name" or not (noun.said or not self._scene.faces(noun.name)):
            return None
        word = noun.said or noun.name
        is_token = not noun.said and noun.count is not None and self._is_made(word)
        return word if not is_token and description(word) else None

    def _is_made(self, written: str) -> bool:
        """Say whether something is called just so, that is on the board or that an action or a card makes."""
        key = fold(written)
        tokens = [fold(name) for deed in self._story.deeds for name in deed.names("token")]
        parts = (part for name in self._known for part in self._scene.terms(name, "create"))
        return (
            key in map(fold, self._known) or any(f" {key} " in f" {token} " for token in tokens) or key in _texts(parts)
        )

    def _several_players(self, start: int) -> Iterator[tuple[int, int, tuple[Noun, ...]]]:
        pattern = (
            rf"(?:each|every|all|both)(?: of)?(?: my| the)? (?:players?|({lexicon.OPPONENT})s?)|everyone|everybody|we"
        )
        for end, match in self._words.matches(pattern, start):
            names = self._opponents(self._latest(start) or self._speakers()) if match[1] else self._scene.players
            if names:
                yield end, 0, tuple(self._noun("player", name, start, end) for name in names)

    def lists(self, start: int) -> list[tuple[int, int, tuple[Noun, ...]]]:
        """Read one noun or more. Of the readings that end at one place, only the cheapest few are kept."""
        if start not in self._lists:
            found = [*self._several_players(start), *((end, cost, (noun,)) for end, cost, noun in self.one(start))]
            for end, cost, first in list(found):
                for place in self._words.after(lexicon.LIST_JOINT, end)[1:]:
                    found += [(last, cost + more + 1, first + rest) for last, more, rest in self.lists(place)]
            best: dict[int, list[tuple[int, int, tuple[Noun, ...]]]] = {}
            for reading in sorted(dict.fromkeys(found), key=lambda reading: reading[1]):
                best.setdefault(reading[0], []).append(reading)
            self._lists[start] = [reading for readings in best.values() for reading in readings[:4]]
        return self._lists[start]


@cache
def nicknames() -> dict[str, str]:
    """Return the card that each of players' usual nicknames stands for."""
    lines = Path(__file__).with_name("nicknames.txt").read_text("utf-8").splitlines()
    rows = (line.partition(": ") for line in lines if not line.startswith("#"))
    return {fold(nickname): name for short, _, name in rows for nickname in short.split(", ")}


def _singulars(written: str) -> list[str]:
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))
    return [written[: -len(plural)] + single for plural, single in endings if written.lower().endswith(plural)]


def _presents(written: str) -> list[str]:
    """A spell's name may serve as a verb in the past tense."""
    return [written[:-1], written[:-2]] if written.endswith("ed") else []


def _texts(terms: Iterator[Term]) -> set[str]:
    return {fold(part.value) for term in terms for part in subterms(term) if isinstance(part, Text)}
