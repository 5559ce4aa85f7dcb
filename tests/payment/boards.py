"""Short ways to write the boards of these tests."""


def card(text, name="Gadget", type_line="Artifact", **fields):
    """Invent a card."""
    body = {"power": "1", "toughness": "1"} if "Creature" in type_line else {}
    return {"name": name, "type_line": type_line, "oracle_text": text} | body | fields


def board(mine="", theirs="", cards=(), actions=(), **keys):
    """Each battlefield is a list of entries, separated by semicolons. The other keys are Alice's."""
    alice, bob = ({"battlefield": [entry.strip() for entry in side.split(";") if entry]} for side in (mine, theirs))
    return {"players": {"Alice": alice | keys, "Bob": bob}, "cards": list(cards), "actions": list(actions)}
