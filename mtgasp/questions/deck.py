"""Which groups of a deck's cards have an order that matters, and which of its abilities are not modelled.

Each situation is an ordinary `orderings` question, asked with one copy of each of the deck's replacing permanents.
"""

from __future__ import annotations

from collections import Counter
from typing import Any

from mtgasp.board import board_from_data
from mtgasp.cards import Face, open_catalogue
from mtgasp.decks.decklist import Decklist
from mtgasp.decks.situations import SITUATIONS, Situation, board_for, replacing_faces
from mtgasp.questions import orderings
from mtgasp.questions.play import RULES_EDITION
from mtgasp.questions.settings import Settings


def answer(deck: Decklist, settings: Settings) -> dict[str, Any]:
    cards = [deck.cards[name] for name in sorted(deck.main)]
    faces = replacing_faces(cards)
    groups: dict[tuple[str, ...], list[dict[str, Any]]] = {}
    gaps: list[dict[str, Any]] = []
    for situation in SITUATIONS if len(faces) > 1 else ():
        trial = _Trial(situation, settings)
        if group := trial.find_group(faces):
            groups.setdefault(tuple(face.name for face in group), []).append(trial.advice(group))
        gaps += [gap for gap in trial.gaps if gap["card"] is None and gap not in gaps]
    unmodelled: list[dict[str, Any]] = [
        {"card": card.name, "ability": f"line {line.number} of its text", "face": number, "line": line.number}
        for card in cards
        for number, face in enumerate(card.faces, 1)
        for line in face.lines
        if not line.modelled
    ]
    unmodelled += [{"card": None, "ability": str(error)} for error in deck.unknown] + gaps
    return {
        "size": deck.main.total(),
        "deck": _counted(deck.main),
        "commanders": deck.commanders,
        "sideboard": _counted(deck.sideboard),
        "unknown": [{"line": error.line, "error": error.cause} for error in deck.unknown],
        "groups": [{"cards": list(names), "situations": situations} for names, situations in groups.items()],
        "rules": RULES_EDITION,
        "cards": open_catalogue().date,
        "complete": not unmodelled,
        "unmodelled": unmodelled,
        "notes": deck.notes,
    }


def _counted(cards: Counter[str]) -> list[dict[str, Any]]:
    return [{"card": name, "count": count} for name, count in sorted(cards.items())]


class _Trial:
    """The questions about one situation."""

    def __init__(self, situation: Situation, settings: Settings) -> None:
        self._situation, self._settings = situation, settings
        self.gaps: list[dict[str, Any]] = []

    def _ask(self, faces: list[Face], most: str | None = None, least: str | None = None) -> dict[str, Any]:
        board = board_from_data(board_for(self._situation, faces), limits=self._settings.limits)
        found = orderings.answer(board, self._settings, most, least)
        self.gaps += found["unmodelled"]
        return found

    def find_group(self, faces: list[Face]) -> list[Face]:
        """Return the cards whose effects take part, if their order matters."""
        while len(faces) > 1:
            found = self._ask(faces)
            effects = [step["effect"] for outcome in found["outcomes"] for step in outcome["order"]]
            group = [face for face in faces if face.name in effects]
            if found["order_matters"] and group:
                return group if group == faces or self._ask(group)["order_matters"] else faces
            if found["chooser"] is None or not group:
                break
            # The effect that had the last word, such as one that prevents everything, may hide an order that matters.
            last = max(group, key=lambda face: len(effects) - effects[::-1].index(face.name))
            faces = [face for face in faces if face is not last]
        return []

    def advice(self, faces: list[Face]) -> dict[str, Any]:
        situation = self._situation
        most, least = self._ask(faces, most=situation.measure), self._ask(faces, least=situation.measure)
        best, worst = (most, least) if situation.wanted else (least, most)
        return {
            "event": situation.event,
            "chooser": best["chooser"],
            "results": best["picked"]["out_of"],
            "measure": best["picked"]["measure"],
            "best": _result(best, 0),
            "worst": _result(worst, -1),
            "complete": best["complete"],
            "board": board_for(situation, faces),
        }


def _result(found: dict[str, Any], index: int) -> dict[str, Any]:
    outcome = found["outcomes"][index]
    order = [step["effect"] for step in outcome["order"]]
    return {"value": found["picked"]["value"], "changes": outcome["changes"], "order": order}
