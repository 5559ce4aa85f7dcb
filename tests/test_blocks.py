"""Attackers go unblocked, and the answer says who could have blocked (CR 509.1)."""

import pytest

import mtgasp


@pytest.mark.parametrize(
    ("attacker", "defenders", "able"),
    [
        ("Grizzly Bears", ["Hill Giant", "Forest"], ["Hill Giant"]),
        ("Grizzly Bears", [{"card": "Hill Giant", "tapped": True}], []),
        ("Grizzly Bears", ["Hulking Goblin", "Cloud Elemental"], []),
        ("Wind Drake", ["Hill Giant", "Giant Spider", "Cloud Elemental"], ["Cloud Elemental", "Giant Spider"]),
        ("Boggart Brute", ["Hill Giant"], []),
        ("Boggart Brute", ["Hill Giant", "Craw Wurm"], ["Craw Wurm", "Hill Giant"]),
        ("Severed Legion", ["Hill Giant", "Scathe Zombies", "Ornithopter"], ["Ornithopter", "Scathe Zombies"]),
        ("Bladetusk Boar", ["Hill Giant", "Craw Wurm"], ["Hill Giant"]),
        ("Soltari Foot Soldier", ["Hill Giant", "Dauthi Marauder"], ["Dauthi Marauder"]),
        ("Grizzly Bears", ["Dauthi Marauder"], []),
        ("Furtive Homunculus", ["Hill Giant", "Grizzly Bears"], ["Grizzly Bears"]),
        ("Bog Wraith", ["Hill Giant", "Swamp"], []),
        ("Bog Wraith", ["Hill Giant", "Island"], ["Hill Giant"]),
        ("White Knight", ["Scathe Zombies", "Hill Giant"], ["Hill Giant"]),
        ("Phantom Warrior", ["Hill Giant"], []),
        ("Juggernaut", ["Wall of Wood", "Hill Giant"], ["Hill Giant"]),
        ("Grizzly Bears", ["Mogg Flunkies"], []),
    ],
)
def test_who_could_have_blocked(attacker, defenders, able):
    board = {
        "players": {"Alice": {"battlefield": [attacker]}, "Bob": {"battlefield": defenders}},
        "actions": [{"attack": {attacker: "Bob"}}, {"advance": "main2"}],
    }
    answer = mtgasp.outcomes(board)
    (outcome,) = answer["outcomes"]
    assert answer["complete"]
    assert sorted(caveat["text"] for caveat in outcome.get("caveats", [])) == [
        f"{blocker} could have blocked {attacker}" for blocker in able
    ]


def test_each_attacker_is_judged_alone_and_only_the_defenders_creatures_block():
    big = {"card": "Furtive Homunculus", "counters": {"+1/+1": 2}, "id": "big"}
    small = {"card": "Pale Rider of Trostad", "counters": {"-1/-1": 1}, "id": "small"}
    board = {
        "players": {"Alice": {"battlefield": [big, small, "Memnite"]}, "Bob": {"battlefield": ["Hill Giant"]}},
        "actions": [{"attack": {"big": "Bob", "small": "Bob"}}, {"advance": "main2"}],
    }
    (outcome,) = mtgasp.outcomes(board)["outcomes"]
    assert [caveat["text"] for caveat in outcome["caveats"]] == ["Hill Giant could have blocked Furtive Homunculus"]


def test_a_planeswalkers_controller_could_have_blocked():
    (outcome,) = mtgasp.outcomes(
        mtgasp.quick_board("Memnite", "Jace Beleren; Hill Giant", ["attack Jace Beleren with Memnite", "advance main2"])
    )["outcomes"]
    assert [caveat["text"] for caveat in outcome["caveats"]] == ["Hill Giant could have blocked Memnite"]
