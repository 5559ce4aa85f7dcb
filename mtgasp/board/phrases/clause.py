"""A clause that is being given its meaning. Each of its parts must be taken up, so that no word is ignored."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from mtgasp.board.phrases.lexicon import SAVING, Verb, verb_forms
from mtgasp.board.phrases.nouns import Noun
from mtgasp.board.phrases.parts import Part
from mtgasp.board.phrases.scene import Deed, Story, words_in
from mtgasp.board.phrases.words import Words
from mtgasp.core.errors import Span
from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import quoted

_PAYMENTS = ("sacrificing", "discarding", "tapping", "exiling", "returning")
_CAST_KEYWORDS = ("cascade", "storm", "prowess", "extort")  # those that trigger as a spell is cast


class Misfit(Exception):
    """The parts make no action. Without a cause, the user is shown how the verb is used."""

    def __init__(self, cause: str = "", span: Span | None = None) -> None:
        self.cause, self.span = cause, span


class Either(Exception):
    """The clause has several meanings, each given as a phrase that has one."""

    def __init__(self, span: Span, *phrases: str) -> None:
        self.span, self.phrases = span, phrases


class Clause:
    def __init__(self, words: Words, parts: Sequence[Part], story: Story, place: Node, before: Clause | None) -> None:
        """`before` is the clause before it in the phrase, if this one may share its subject."""
        self.words, self.story, self.scene, self.place = words, story, story.scene, place
        self.span = words.span(parts[0].start, parts[-1].end)
        self._bounds = parts[0].start, parts[-1].end
        self.said = words.plain(*self._bounds)
        self.is_joined = words.at(parts[0].start - 1) in ("and", ",")  # to the clause before, with no `then`
        self.parts = {part.role: part for part in parts if part.role not in ("things", "comma")}
        self.costs = [part.value for part in parts if part.role == "costs"]
        self._verb = verb = self.parts.pop("verb", None)
        self.verb: Verb = verb.value if verb else Verb("", "base")
        roles = [part.role for part in parts]
        if before and any(roles == ["things", role] for role in _GAPPING.get(before.verb.meaning, ())):
            self.verb = before.verb
            self._verb = parts[0]._replace(role="verb", start=parts[0].start - 1)
        self.responds = (
            bool(self.parts.keys() & {"response", "trigger", "responding_to"}) or self.verb.meaning == "respond"
        )
        self.is_timed = self.responds or "when" in self.parts  # a player does it at a moment of their choosing
        self.is_again = "again" in self.parts or " more times" in self.said
        self.is_passive = False
        self.counters = False  # it answers a spell or ability, and not just the moment
        self.topic: list[str] = []  # what the question before the actions asks about
        self.own: list[str] = []  # the card that it uses, for `itself`
        self.likely: Callable[[str], bool] = bool  # tells which of several things `it` is
        self._place_things([part for part in parts if part.role == "things"], before)
        if not self.responds and any(any(words.matches(SAVING, p.start)) for p in parts if p.role in ("verb", "on")):
            self._saves()
        if verb and verb.inner:
            if self.has(verb.inner[0]):
                raise Misfit()
            self.give(*verb.inner)
        nouns = (noun for part in self.parts.values() if isinstance(part.value, tuple) for noun in part.value)
        notes = [noun.note for noun in (*nouns, *self.actors) if isinstance(noun, Noun) and noun.note]
        self.story = story.noting(*(str(place.error(note)) for note in notes))

    def _place_things(self, things: list[Part], before: Clause | None) -> None:
        """Tell the players who act from the subject and the objects."""
        parts, verb = self.parts, self._verb
        leading = [part for part in things if verb and part.start < verb.start]
        if not verb and things and _are_players(things[0]):
            leading = things[:1]
        objects = [part for part in things if part not in leading]
        auxiliary = parts.pop("passive", None)
        helping = parts.pop("helping", None)
        for part in leading:  # in `I take 3 damage`, the verb is not the last word
            written = self.words.written(part.start, part.end)
            if written in verb_forms() and not _are_players(part) and not self.scene.find(written):
                raise Misfit(span=self.words.span(part.start, part.end))
        if (helping or auxiliary) and not verb and "no_blocks" not in parts:
            raise Misfit()
        self.subjects = leading
        if before and not leading and not self.responds and self.verb.meaning != "counter":
            agrees = self.verb.form == "s" or bool(auxiliary) or bool(helping and helping.value == "does")
            players = agrees or not verb or before.verb.form != "s"
            others = agrees or (before.is_passive and self.verb.form == "past" and not objects)
            self.subjects = leading = [part for part in before.subjects if (players if _are_players(part) else others)]
        self.is_passive = self.verb.form == "past" and bool(auxiliary or ("by" in parts and leading and not objects))
        if (
            auxiliary
            and not self.is_passive
            and self.verb.form != "ing"
            and "helping" not in parts
            and verb
            and (self.verb.form != "base" or auxiliary.end == verb.start)
        ):
            raise Misfit()
        agents = [parts.pop("by")] if "by" in parts else []
        if self.is_passive:
            leading, objects = agents, [*leading, *objects]
        elif agents and not _are_players(agents[0]):
            raise Misfit(span=self.words.span(agents[0].start, agents[0].end))
        else:
            leading = [*agents, *leading]
        self.actors: tuple[Noun, ...] = leading.pop(0).value if leading and _are_players(leading[0]) else ()
        if len(leading) > 1 or len(objects) > 2:
            raise Misfit()
        parts.update(zip(["subject"], leading, strict=False))
        parts.update(zip(["object", "second"], objects, strict=False))

    def _saves(self) -> None:
        """To save something from another player's spell, ability or entering trigger is to respond to it."""
        last = self.story.last
        if last and last.kind in ("cast", "activate") and self.story.actor(-1) != (self.actor or self.usual_actor):
            if last.kind == "cast" and self.story.is_permanent(last.main) and not self.scene.is_a(last.main, "Aura"):
                if not self.scene.terms(last.main, "targeting"):
                    return
                self.give("trigger", "any")
            self.responds = self.is_timed = True

    # Taking parts.

    def has(self, *roles: str) -> bool:
        return any(role in self.parts for role in roles)

    def take(self, *roles: str) -> Any:
        """Take the first of some roles that the clause has, and return its value, or None."""
        return next((self.parts.pop(role).value for role in roles if role in self.parts), None)

    def give(self, role: str, value: Any) -> None:
        """Supply a part that is implied, or put one in another role."""
        self.parts[role] = Part(role, value, *self._bounds, 0)

    def peek(self, role: str) -> tuple[Noun, ...]:
        nouns: tuple[Noun, ...] = self.parts[role].value if role in self.parts else ()
        return nouns

    def things(self, *roles: str, on_stack: bool = False, wanted: Callable[[str], bool] = bool) -> list[Noun]:
        return self.resolved(self.take(*roles) or (), on_stack, wanted)

    def resolved(
        self, nouns: Iterable[Noun], on_stack: bool = False, wanted: Callable[[str], bool] = bool
    ) -> list[Noun]:
        """Put for each pronoun what it stands for."""
        found: list[Noun] = []
        for noun in nouns:
            if noun.kind == "everything":
                owner = {"my": "me", "their": "opp"}.get(noun.name)
                found.append(Noun("description", "permanents", noun.span, owner and self.scene.player(owner), None))
            elif noun.kind in ("it", "them", "itself"):
                found += self._antecedents(noun, on_stack or noun.name.endswith(("spell", "ability")), wanted)
            elif noun.said in ("him", "her", "them") and noun.name in (actor.name for actor in self.actors):
                raise Misfit(span=noun.span)
            else:
                found.append(noun)
        return found

    def objects(self, *roles: str, on_stack: bool = False, wanted: Callable[[str], bool] = bool) -> list[Noun]:
        """Take at least one object, and no player."""
        found = self.things(*roles, on_stack=on_stack, wanted=wanted)
        if players := [noun for noun in found if noun.kind == "player"]:
            raise Misfit(span=players[0].span)
        if not found:
            raise Misfit()
        return found

    def one(self, *roles: str, on_stack: bool = False, wanted: Callable[[str], bool] = bool) -> Noun:
        first, *others = self.objects(*roles, on_stack=on_stack, wanted=wanted)
        if others or first.count != 1:
            raise Misfit("this takes one card at a time", (others[0] if others else first).span)
        return first

    def _antecedents(self, pronoun: Noun, on_stack: bool, wanted: Callable[[str], bool]) -> list[Noun]:
        scene, names = self.scene, []
        if pronoun.kind == "itself":
            own = (noun for part in self.subjects for noun in part.value if noun.kind == "name")
            names = [str(noun.ref) for noun in own] or self.own
        for deed in () if pronoun.kind == "itself" else reversed(self.story.deeds):
            if on_stack:
                names = deed.names("cast", "activate", "enter")
            else:
                main = [pair[0] for pair in deed.main] if isinstance(deed.main, tuple) else deed.names(deed.kind)
                main = main if deed.kind not in _ABOUT_NOTHING and main not in (["all"], ["any"]) else []
                mentioned = [*main, *deed.names("targets", "token"), *deed.names("to") * (deed.kind != "move")]
                names = [name for name in mentioned if not scene.player(name) and not scene.is_spell(name)]
                if any(scene.terms(card, "control") for card in deed.names("cast", "activate")):
                    names = [name.removeprefix(f"{scene.split(name)[0]}'s ") for name in names]  # it may change sides
                names = list(filter(wanted, names))
            if names := list(dict.fromkeys(names)):
                break
        names = names or self.topic
        if not (names or self.story.deeds or on_stack) and pronoun.name in ("it", "both"):
            names = self._only_permanents(1 if pronoun.name == "it" else 2, pronoun.name)
        if pronoun.name in ("him", "her"):
            names = [name for name in names if any("legendary" in face.supertypes for face in scene.faces(name))]
        if not names or (
            pronoun.kind == "them" and len(names) == 1 and not names[0].startswith(("all ", *"0123456789"))
        ):
            raise Misfit(f"nothing before it says what {quoted(pronoun.name)} is", pronoun.span)
        if pronoun.kind != "them":
            names = list(filter(self.likely, names)) or names
        if pronoun.kind != "them" and len(names) > 1:
            raise self.either(pronoun.span, *names)
        return [Noun("name", name, pronoun.span) for name in names]

    def _only_permanents(self, count: int, word: str) -> list[str]:
        """With nothing said before, `it` is the one permanent that is no land, and `both` are the player's two."""
        scene, player = self.scene, self.actor or self.usual_actor
        things = [each for each in scene.listed if each.zone == "battlefield" and not scene.is_a(each.name, "land")]
        names = [each.name for each in things if count == 1 or each.holder == player]
        if len(names) != count or len(set(names)) != count or not set(names).isdisjoint(self.own):
            return []
        self.story = self.story.noting(str(self.place.error(f"took {quoted(word)} to mean {' and '.join(names)}")))
        return names

    def either(self, span: Span, *replacements: str) -> Either:
        """Refuse the phrase, and give it with each of some other words in one place."""
        phrase, start, end = span
        return Either(span, *(phrase[:start] + words + phrase[end:] for words in replacements))

    # Who acts.

    @property
    def actor(self) -> str | None:
        """The one player who is said to act."""
        if len(self.actors) > 1:
            raise Misfit("only one player can do this at a time", self.actors[0].span)
        return self.actors[0].name if self.actors else None

    @property
    def usual_actor(self) -> str:
        return self.story.unsaid or self.story.active()

    @property
    def is_alone(self) -> bool:
        return self._bounds[0] == 0

    def acts(self, player: str) -> None:
        self.actors = (Noun("player", player, self.span),)

    def own_side(self, nouns: Iterable[Noun], player: str | None = None, zone: str = "battlefield") -> list[Noun]:
        """Of things that a player can only have of their own, say whose, where others have the like."""
        player = player or self.actor or self.usual_actor

        def is_shared(noun: Noun) -> bool:
            holders = self.scene.holders(noun.name, zone)
            return noun.kind == "description" or noun.count is None or (len(holders) > 1 and player in holders)

        return [replace(noun, owner=player) if not noun.owner and is_shared(noun) else noun for noun in nouns]

    # Making actions.

    def do(self, kind: str, main: Any, **fields: Any) -> None:
        """Add an action, with what the clause says of it that any action of its kind may have."""
        from mtgasp.board.actions import action_keys

        keys = action_keys(kind)
        by = self.actor or (self.story.unsaid if kind not in _NOT_THE_SPEAKERS else None)
        found: dict[str, Any] = {"by": by} if by and kind not in ("block", "advance", "resolve", "concede") else {}
        for flag in ("hold", "pay"):
            if flag in keys and self.take(flag) is not None:
                found[flag] = "true"
        for key in ("x", "modes", "chosen", "may"):
            if key in keys and (value := self.take(key)) is not None:
                found[key] = value if isinstance(value, list) else str(value).lower()
        for key in _PAYMENTS:
            if key in keys and self.has(key):
                zone = "hand" if key in ("discarding", "exiling") else "battlefield"
                found[key] = refs(self.own_side(self.objects(key), zone=zone))
        if "may" in keys and self.has("unpaid") and self.parts["unpaid"].value == "ward" and self.take("unpaid"):
            found["may"] = ((by or self.usual_actor, "false"),)
        if self.has("copying") and kind in ("cast", "enter", "play", "blink"):
            found["copying"] = self.one("copying").ref
        if self.has("new_target") and kind in ("cast", "activate"):
            found["new_target"] = self.new_target()
        if "dividing" in keys and self.has("dividing"):
            found["dividing"] = self.take("dividing")
        fields = {key.rstrip("_"): value for key, value in fields.items() if value is not None}
        self.story = self.story.then(Deed(kind, {kind: main, **found, **fields}, self.place))

    def new_target(self) -> str:
        first, *others = self.things("new_target")
        if others or first.count != 1:
            raise Misfit("name one new target, or leave them out to have each tried", (others or [first])[0].span)
        return first.ref

    def amend(self, **fields: Any) -> None:
        """Say more of the action before."""
        last = self.story.last
        if last is None or last.kind == "repeat":
            raise Misfit("this needs a single action before it", self.span)
        self.story = self.story.amended(last.adding(fields))

    def hold(self) -> None:
        """Leave what the action before has put on the stack there."""
        if self.story.last is None and not self.scene.has_stack:
            raise Misfit("there is nothing to respond to: say first what is cast or activated", self.span)
        if self.story.last and self.story.last.kind != "resolve":
            self.amend(hold="true")

    def await_trigger(self, which: str) -> None:
        """Go on to where a trigger of the action before is on the stack: for most, once its spell has resolved."""
        self.hold()
        last = self.story.last
        if last and last.kind == "cast" and (which == "late" or (which == "any" and self._triggers_late(last.main))):
            self.story = self.story.then(Deed("resolve", {"resolve": last.main}, self.place))

    def _triggers_late(self, spell: str) -> bool:
        """Say whether a spell's first trigger is for entering: its own, or else one of a permanent."""
        scene = self.scene
        for cards in ([spell], [thing.name for thing in scene.listed if thing.zone == "battlefield"]):
            events = {word for card in cards for term in scene.terms(card, "triggered") for word in words_in(term[1])}
            if "casts" in events or any(scene.terms(card, *_CAST_KEYWORDS) for card in cards):
                return False
            if "enters" in events:
                return not scene.is_spell(spell)
        return False

    def finish(self) -> Story:
        if left := sorted(self.parts.values(), key=lambda part: part.start):
            raise Misfit(span=self.words.span(left[0].start, left[0].end))
        return self.story


_ABOUT_NOTHING = (
    "damage",
    "draw",
    "mill",
    "gain",
    "lose",
    "counters",
    "create",
    "advance",
    "resolve",
    "concede",
    "repeat",
)
# `block A with B and C with D`: the verbs that a clause may leave out, before a thing and one of these parts.
_GAPPING = {"block": ("with",), "attack": ("with", "on"), "equip": ("to", "on", "with")}
_NOT_THE_SPEAKERS = ("attack", "tap", "activate", "sacrifice", "unmorph", "unlock")


def _are_players(part: Part) -> bool:
    return all(noun.kind == "player" for noun in part.value)


def refs(nouns: Iterable[Noun]) -> list[str]:
    return [noun.ref for noun in nouns]
