"""Ties an action's references to the objects of the state in which it is taken."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import product

from mtgasp.board.actions import CARD_KINDS
from mtgasp.board.decorations import split_count
from mtgasp.board.groups import is_group, members
from mtgasp.board.model import Action, Board
from mtgasp.board.references import Objects, prefer, resolve_player, split_owner
from mtgasp.board.stating import StatedKey, named_zone, stated_keys
from mtgasp.board.values import find_player
from mtgasp.core.errors import MissingObject
from mtgasp.core.terms import Atoms, Frame, Term, Text, subterms
from mtgasp.machine.kinds import marked
from mtgasp.machine.state import State
from mtgasp.reading.nodes import Node
from mtgasp.reading.spelling import fold, quoted

_TO_A_PLAYER = ("damage", "draw", "mill", "gain", "lose", "counters", "create")
_FOUND_IN = {"discard": "hand", "resolve": "stack"}
_CROWDED = "an action can single out only a few of a large stack of tokens; list them apart"


def bind_action(board: Board, action: Action, state: State, characteristics: Atoms) -> tuple[State, Frame]:
    """Return the state, with any card that the action brings with it, and the frame that the action runs in."""
    binder = _Binder(board, action, state, characteristics)
    bindings = binder.bindings()
    return _with(state, [*binder.added, *binder.standing()]), Frame(bindings)


def with_standing(board: Board, action: Action, state: State, characteristics: Atoms) -> State:
    """Return the state with what an action states of every decision until the next."""
    return _with(state, _Binder(board, action, state, characteristics).standing())


def _with(state: State, facts: list[Term]) -> State:
    return State(state.facts.union(facts), state.quantities) if facts else state


class _Binder:
    def __init__(self, board: Board, action: Action, state: State, characteristics: Atoms) -> None:
        self._board, self._action, self._state = board, action, state
        self._objects = Objects(board, state, characteristics)
        self._active = resolve_player(board, None, state)
        self._actor = dict(action.bindings).get("by") or self._active
        self._bindings = list(action.bindings)
        self._zone = named_zone(action.bindings)
        self.added: list[Term] = []

    def bindings(self) -> frozenset[tuple[Term, Term]]:
        kind, references, bindings = self._action.kind, self._action.references, self._bindings
        subjects = references.get("subject", ())
        if kind in CARD_KINDS or (kind == "activate" and self._zone):
            bindings.append(("subject", self._card(subjects[0])))
        elif kind == "unlock":
            door = self._board.cards.identify(self._owner_and_name(str(subjects[0].value))[1])
            bindings += [("face", door.face)] if door and door.face else []
            bindings += [("subject", thing) for thing in self._several(subjects, players=False)]
        elif kind == "block":
            bindings += self._blocks(references["blockers"], references["blocked"])
        elif kind == "fight":
            fighters: list[Term] = []
            for number, node in enumerate(references["fighters"], 1):
                fighter = self._pick(node, fighters, repeats=True)[0]
                bindings += [("subject", fighter), (("fighter", number), fighter)]
        elif kind == "attack":
            attackers: list[Term] = []
            for attacker, defender in zip(subjects, references.get("defenders", ()), strict=True):
                for creature in self._combatants(attacker, attackers):
                    bindings += [("subject", creature), (("attacks", creature), self._several((defender,))[0])]
        else:
            bindings += [("subject", thing) for thing in self._several(subjects, players=False)]
        if kind == "table_ability":
            bindings.append(("subject", self._stacked_source(references["source"][0])))
        else:
            bindings += [("source", self._source(node)) for node in references.get("source", ())]
        if kind in ("set_table", "table_spell", "table_ability"):
            bindings += self._words()
        bindings += [("to", thing) for thing in self._several(references.get("to", ()))]
        for number, meanings in enumerate(self._targets(references.get("targets", ())), 1):
            bindings += [(("given_target", number), target) for target in meanings]
        if kind in _TO_A_PLAYER and "to" not in dict(bindings):
            bindings.append(("to", self._actor))
        for key in (key for key in stated_keys().values() if key.name in references and "action" not in key.spans):
            bindings += [(("given", key.name), thing) for thing in self._stated(key)]
        return frozenset(bindings)

    def standing(self) -> list[Term]:
        facts = list(self._action.standing)
        for number, aim in enumerate(self._action.references.get("trigger_targets", ())):
            source, *targets = aim.items()
            whose = self._owner_and_name(str(source.value))[0]
            permanents = [thing for thing in self._objects.fitting(source) if self._objects.is_permanent(thing)]
            if len({self._objects.holder(thing) for thing in permanents}) > 1:
                self._objects.identical(permanents, source)
            aims = list(self._aims(targets)) or [(0, "none")]
            facts += [
                ("stated", "trigger_targets", ("aims", ("source", number, called, whose or "anyone"), *target))
                for called in self._callings(source)
                for target in aims
            ]
        for key in stated_keys().values():
            if key.spans == ("action",) and key.form != "targets_by_source":
                nodes = list(self._action.references.get(key.name, ()))
                facts += [("stated", key.name, ("names", *thing)) for thing in self._aims(nodes)]
        return facts

    def _aims(self, targets: list[Node]) -> Iterator[tuple[int, Term]]:
        """Yield each target or pick as it is now, if it is there, with what it will be known by."""
        taken: list[Term] = []
        for index, node in enumerate(targets, 1):
            if player := find_player(self._board.players, str(node.value)):
                yield index, ("thing", player, "none")
            else:
                now = self._pick(node, taken, repeats=True)[0] if self._objects.fitting(node) else "none"
                yield from ((index, ("thing", now, called)) for called in self._callings(node))

    def _callings(self, node: Node) -> list[Term]:
        """Return the id or the names by which the rules can find an object in whichever zone it comes to."""
        objects, written = self._objects, self._owner_and_name(str(node.value))[1]
        if labelled := objects.labelled(written):
            return [("id", objects.value(labelled[0], "label"))]
        names = {name for thing in objects.fitting(node) for name in objects.names(thing)}
        if not names and (named := self._board.cards.identify(written)) and not named.is_token:
            names = {face.name for face in self._board.cards.card(named).faces}
        elif not names:
            parts = (part for fact in self._board.cards.definitions() for part in subterms(fact))
            names = {part.value for part in parts if isinstance(part, Text) and fold(part.value) == fold(written)}
        if not names:
            raise objects.missing(node)
        return [("name", Text(name + suffix)) for name in sorted(names) for suffix in ("", " Token")]

    def _stated(self, key: StatedKey) -> list[Term]:
        """Find what a key names. A cost takes the actor's own objects, and the source's twin before the source."""
        objects, nodes = self._objects, self._action.references[key.name]
        subject = dict(self._bindings).get("subject", "")
        if key.form == "object":
            return list(self._pick(nodes[0], [], wanted=lambda thing: thing != subject))
        payer = (
            self._actor if self._action.kind == "cast" else dict(self._bindings).get("by") or objects.holder(subject)
        )
        taken: list[Term] = []
        twins: list[Term] = []
        for node in nodes:
            picked = self._pick(
                node,
                taken,
                zones=(key.form[1], "battlefield", "hand"),
                wanted=lambda thing: (
                    objects.holder(thing) == payer and not (key.name == "tapping" and objects.has(thing, "tapped"))
                ),
                last=subject,
            )
            if subject in objects.fitting(node):
                twins += [("like_source", thing) for thing in picked]
        return taken + twins

    def _blocks(self, blockers: tuple[Node, ...], blocked: tuple[Node, ...]) -> list[tuple[Term, Term]]:
        """Have each blocker block all that is named for it, except that `2 Wall: 2 Soldier` pairs them off."""
        taken: list[Term] = []
        pairs: list[tuple[Term, Term]] = []
        for blocker, names in zip(blockers, blocked, strict=True):
            creatures = self._combatants(
                blocker, taken, wanted=lambda thing: self._objects.holder(thing) != self._active
            )
            attackers: list[Term] = []
            for name in names.items():
                self._pick(name, attackers, wanted=lambda thing: self._objects.has(thing, "attacking"))
            paired = len(names.items()) == 1 and len(creatures) == len(attackers)
            pairs += zip(creatures, attackers, strict=True) if paired else product(creatures, attackers)
        return [(("blocks", creature), attacker) for creature, attacker in pairs]

    def _combatants(self, node: Node, taken: list[Term], wanted: Callable[[Term], bool] = bool) -> list[Term]:
        if not is_group(self._objects, node):
            return self._pick(node, taken, wanted=wanted)
        found = prefer(self._described(node, "battlefield"), wanted)
        if any(self._objects.has(thing, "copies") for thing in found):
            raise node.too_large(_CROWDED)
        taken += found
        return found

    def _targets(self, nodes: tuple[Node, ...]) -> list[list[Term]]:
        """Return what each target may mean: a name also stands for a departed source of an ability on the stack."""
        taken: list[Term] = []
        meanings: list[list[Term]] = []
        for node in nodes:
            departed = self._objects.departed_sources(node)
            if player := find_player(self._board.players, str(node.value)):
                meanings.append([player])
            elif departed and not self._objects.fitting(node):
                meanings.append(departed)
            else:
                meanings += [[thing, *departed] for thing in self._pick(node, taken, repeats=True)]
        return meanings

    def _several(self, nodes: tuple[Node, ...], *, players: bool = True) -> list[Term]:
        taken: list[Term] = []
        first = None if players else _FOUND_IN.get(self._action.kind) or self._zone
        for node in nodes:
            if players and (player := find_player(self._board.players, str(node.value))):
                taken.append(player)
            elif self._action.kind not in ("tap", "activate", "attack", "unmorph", "unlock", "resolve") and is_group(
                self._objects, node
            ):
                taken += [thing for thing in members(self._board, self._objects, node, first) if thing not in taken]
            else:
                self._pick(node, taken, zones=(first or "battlefield", "battlefield"))
        return taken

    def _pick(
        self,
        node: Node,
        taken: list[Term],
        repeats: bool = False,
        wanted: Callable[[Term], bool] = bool,
        zones: tuple[Term, ...] = ("battlefield",),
        last: Term | None = None,
    ) -> list[Term]:
        """Add to `taken` the object that a reference means, or as many as its count: a name given twice is two."""
        count = 1
        if (counted := split_count(str(node.value))) and not self._objects.fitting(node):
            count, node = node.holding(counted[0]).integer("a count", 1), node.holding(counted[1])
            if self._action.kind in ("tap", "activate") and count > 1:
                raise node.error(f"`{self._action.kind}` takes one permanent; repeat the action for each")
        found = self._objects.identical(self._still_usable(prefer(self._candidates(node, zones), wanted)), node)
        singles = sorted((thing for thing in found if not self._objects.has(thing, "copies")), key=lambda o: o == last)
        picked = [thing for thing in singles if thing not in taken][:count] or (singles[:1] if repeats else [])
        if len(picked) < count:
            if len(singles) < len(found):
                raise node.too_large(_CROWDED)
            cause = f"the action needs more of {quoted(str(node.value))} than the {len(found)} on the board"
            raise MissingObject(cause, node.source, node.line, node.span)
        taken += picked
        return picked

    def _candidates(self, node: Node, zones: tuple[Term, ...]) -> list[Term]:
        if is_group(self._objects, node, "one"):
            return self._described(node, zones[0])
        return self._objects.candidates(node, zones)

    def _described(self, node: Node, zone: Term) -> list[Term]:
        if not (found := members(self._board, self._objects, node, zone)):
            raise MissingObject(f"nothing fits {quoted(str(node.value))}", node.source, node.line, node.span)
        return found

    def _still_usable(self, found: list[Term]) -> list[Term]:
        """Of permanents listed as identical, tapping one by name twice taps two."""
        if self._action.kind not in ("tap", "untap") or len(found) < 2:
            return found
        listed = Objects(self._board, self._board.state, {})
        now = {self._objects.signature(thing, ("tapped",)) for thing in found}
        if len(now) > 1 or (len({listed.signature(thing) for thing in found}) > 1 and not self._board.resumed):
            return found
        return prefer(found, lambda thing: self._objects.has(thing, "tapped") == (self._action.kind == "untap"))

    def _card(self, node: Node) -> Term:
        """Find the card that is cast, played or put onto the battlefield, or else add it to the actor's hand."""
        objects, written = self._objects, str(node.value)
        if found := objects.labelled(written):
            return prefer(found, lambda thing: objects.value(thing, "zone") == (self._zone or "hand"))[0]
        owner, name = self._owner_and_name(written)
        named = self._board.cards.identify(name)
        if named and named.face:
            self._bindings.append(("face", named.face))
        found = objects.fitting(node)
        places = [["hand"], ["command"]]
        if self._action.kind == "enter":
            places = [["hand"], ["graveyard", "exile", "command", "library"]]
        elif owner or self._zone != "exile":  # CR 400.1: the players share exile
            found = [thing for thing in found if objects.holder(thing) == (owner or self._actor)]
        if self._zone:
            places = [[str(self._zone)], *(() if "from" in dict(self._bindings) else places)]
        for zones in places:
            if there := [thing for thing in found if objects.value(thing, "zone") in zones]:
                return objects.identical(prefer(there, lambda thing: objects.holder(thing) == self._actor), node)[0]
        if (
            self._action.kind == "cast"
            and not self._zone
            and (aside := [thing for thing in found if objects.has(thing, "set_aside")])
        ):
            return aside[0]
        if self._action.kind == "cast" and not self._zone and (prepared := self._prepared(name, owner or self._actor)):
            return prepared[0]
        return self._add(name, node, str(self._zone or "hand"), owner or self._actor)

    def _prepared(self, spell: str, player: Term) -> list[Term]:
        """Return a player's prepared permanents whose prepare spell has this name (CR 722.3c)."""
        objects = self._objects
        return [
            thing
            for thing in objects.in_zone("battlefield")
            if objects.has(thing, "prepared") and objects.holder(thing) == player
            if any(fold(spell) == fold(self._last_face(name)) for name in objects.names(thing))
        ]

    def _last_face(self, name: str) -> str:
        named = self._board.cards.identify(name)
        return named.card.value.rpartition(" // ")[2] if named and isinstance(named.card, Text) else name

    def _source(self, node: Node) -> Term:
        found = self._objects.fitting(node)
        if permanents := [thing for thing in found if self._objects.value(thing, "zone") == "battlefield"]:
            return self._objects.identical(permanents, node)[0]
        if labelled := self._objects.labelled(str(node.value)):
            return labelled[0]
        owner, name = self._owner_and_name(str(node.value))
        spell = self._add(name, node, "imagined", owner or self._actor)
        self.added.append(("base_controller", spell, owner or self._actor))
        return spell

    def _stacked_source(self, node: Node) -> Term:
        """Find the source of an ability on the stack. If it has left the battlefield, put a stand-in there."""
        objects, written = self._objects, str(node.value)
        found = [thing for thing in objects.fitting(node) if objects.value(thing, "zone") not in ("stack", "library")]
        if "by" in dict(self._bindings):
            found = prefer(
                found, lambda thing: objects.holder(thing) == self._actor and objects.value(thing, "zone") != "hand"
            )
        permanents = [thing for thing in found if objects.value(thing, "zone") == "battlefield"]
        former = [thing for thing in found if thing not in permanents]
        former = prefer(former, lambda thing: objects.value(thing, "zone") == "graveyard")[:1]
        self._bindings += [("former", card) for card in former]
        if permanents:
            return objects.identical(permanents, node)[0]
        owner, name = self._owner_and_name(written)
        if former:
            owner, name = objects.value(former[0], "owner"), objects.value(former[0], "card").value
        stand_in = self._add(name, node, "battlefield", owner or self._actor)
        self.added.append(("base_controller", stand_in, dict(self._bindings).get("by") or owner or self._actor))
        self._bindings.append(("stand_in", "true"))
        return stand_in

    def _words(self) -> list[tuple[Term, Term]]:
        """Tell the rules which words each ability has, of the subject and of the objects that are to be set up."""
        facts = [fact for fact in (*self._state.facts, *self.added) if isinstance(fact, tuple)]
        things = {part for fact in facts if fact[0] in marked("set_up") for part in fact[1:3]}
        things |= {thing for name, thing in self._bindings if name == "subject"}
        copied = {fact[1]: fact[2] for fact in facts if fact[0] in ("copy_of", "stated_copy")}
        cards = [(fact[1], fact[2], -1 if fact[1] in copied else 1) for fact in facts if fact[0] == "card"]
        return [
            (("says", thing, sign * index), word)
            for thing, card, sign in (*cards, *((*pair, 1) for pair in copied.items()))
            if thing in things
            for index, word in self._board.cards.words(card)
        ]

    def _owner_and_name(self, written: str) -> tuple[Term | None, str]:
        return (None, written) if self._board.cards.find_exact(written) else split_owner(self._board.players, written)

    def _add(self, name: str, node: Node, zone: str, owner: Term) -> Term:
        cards = self._board.cards
        named = cards.identify(name)
        if named is None and not Objects(self._board, self._board.state, {}).fitting(node):
            raise cards.unknown(name, node)
        if named is None or (named.is_token and zone == "imagined"):
            raise self._objects.missing(node)
        if named.is_token and zone != "battlefield":
            raise node.error(f"{quoted(name)} is a token, not a card; the `create` action makes tokens")
        cards.use(named, name, node)
        card = ("o", self._fresh("o"))
        self.added += [("zone", card, zone), ("owner", card, owner), ("card", card, named.card)]
        self.added += [("token", card)] * named.is_token
        self.added.append(("timestamp", card, ("t", self._fresh("t"))))
        if zone in ("battlefield", "imagined") and named.face and named.face > 1:
            self.added.append(("face_up", card, named.face))
        return card

    def _fresh(self, functor: str) -> int:
        parts = (part for term in (*self._state.facts, *self._state.quantities) for part in subterms(term))
        used = [part[1] for part in parts if isinstance(part, tuple) and len(part) == 2 and part[0] == functor]
        return max((number for number in used if isinstance(number, int)), default=0) + 1
