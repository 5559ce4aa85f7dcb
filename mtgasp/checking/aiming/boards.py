"""Writes a solved sketch as a board."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from mtgasp.checking.aiming.sketching import Values
from mtgasp.checking.cards import rows
from mtgasp.checking.pool import BoardData
from mtgasp.core.terms import Text, subterms

PLAYERS = ("me", "opp", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
SPELLS = {
    "tap": "Tap target permanent.",
    "destroy": "Destroy target permanent. It can't be regenerated.",
    "remove_counters": "Remove {2} {1} counters from target permanent.",
}


def board_of(values: Values) -> BoardData:
    things: dict[Any, dict[str, Any]] = defaultdict(dict)
    for thing, key, value in values:
        if isinstance(key, tuple):
            things[thing].setdefault("counters", {})[_plain(key[1])] = value
        else:
            things[thing][key] = value if key == "do" else _plain(value)
    game, action = things.pop("game"), things.pop("action")
    named = {part for _, _, value in values for part in subterms(value)}
    board: BoardData = {"players": {}}
    board |= {"active": game["active"]} if game["active"] != PLAYERS[0] else {}
    board |= {"step": game["step"].replace("_", "-")} if game["step"] != "main1" else {}
    for thing, keys in sorted(things.items(), key=lambda pair: (pair[0][0] == "o", pair[0][1])):
        if thing[0] == "p":
            board["players"][_plain(thing)] = {
                key: value for key, value in keys.items() if (key, value) != ("life", 20)
            }
        else:
            _place(board, {"card": keys.pop("card"), **({"id": _plain(thing)} if thing in named else {}), **keys})
    if "do" in action:
        is_stated = action["by"] != game["active"]
        board["actions"] = _actions(action["do"], board)
        board["actions"][0] |= {"by": action["by"]} if is_stated else {}
    return board


def _place(board: BoardData, entry: dict[str, Any]) -> None:
    zone, holder = entry.pop("zone"), entry.pop("holder")
    if zone == "battlefield" and "chosen" not in entry and _chooses_a_color(entry["card"]):
        entry["chosen"] = "G"
    if zone == "stack":
        board.setdefault("stack", []).append(entry | {"by": holder})
    else:
        entries = board["players"][holder].setdefault(zone, [60] if zone == "library" else [])
        entries.insert(len(entries) - (zone == "library"), entry if len(entry) > 1 else entry["card"])


def _chooses_a_color(name: str) -> bool:
    abilities = next(row.abilities for row in rows() if row.name == name)
    return any("choose_value(you, color), keep_choice" in ability for ability in abilities)


def _actions(action: Any, board: BoardData) -> list[dict[str, Any]]:
    kind, *parts = map(_plain, action) if isinstance(action, tuple) else [action]
    match kind, *parts:
        case "effect", ("remove_counters", ("p", _), _, amount):
            return [_cast(f"You may pay {'{E}' * amount}. If you do, you gain 1 life.", board)]
        case "effect", (event, *details):
            return [_cast(SPELLS[event].format(*map(_plain, details)), board) | {"targets": [_plain(details[0])]}]
        case "together", deed, *objects:
            return [{deed: objects}]
        case "damage", source, recipient, amount, manner:
            combat = {"combat": True} if manner == "combat" else {}
            return [{"damage": amount, "source": source, "to": recipient, **combat}]
        case (("gain" | "lose" | "draw" | "mill"), player, amount):
            return [{kind: amount, "to": player}]
        case "counters", holder, counter, amount:
            return [{"counters": {counter: amount}, "to": holder}]
        case "move", card, zone:
            return [{"move": card, "to": zone}]
        case "create", player:
            return [{"create": 1, "token": "Treasure", "to": player}]
        case "attack", creature:
            return [{"attack": {creature: PLAYERS[1]}}, {"advance": "end-combat"}]
        case ("advance",):
            return [{"advance": "end"}]
        case ("pass_the_turn",):
            return [{"advance": "upkeep"}, {"advance": "upkeep"}]
        case ("resolve",):
            return [{"resolve": 1}]
    return [{kind: parts[0] if len(parts) == 1 else parts}]


def _cast(text: str, board: BoardData) -> dict[str, Any]:
    """Define a spell on a board, and return the action that casts it."""
    board["cards"] = [{"name": "Some Effect", "type_line": "Instant", "mana_cost": "{0}", "oracle_text": text}]
    return {"cast": "Some Effect"}


def _plain(value: Any) -> Any:
    match value:
        case Text():
            return value.value
        case ("p", int(number)):
            return PLAYERS[number - 1]
        case ("o", int(number)):
            return f"o{number}"
    return True if value == "true" else value
