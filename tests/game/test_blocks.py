"""Attackers go unblocked, and the answer says who could have blocked (CR 509.1)."""

import pytest

import mtgasp
from tests.game.tables import answer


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


def blocks(sides, actions):
    """Return what is told about blocks, as "rule text"."""
    (outcome,) = answer(sides, [*actions, "advance declare-blockers"], "declare-attackers", explain=True)["outcomes"]
    return sorted(
        f"{step['rule']} {step['text']}" for step in outcome["steps"] if step["rule"].startswith(("509", "702"))
    )


@pytest.mark.parametrize(
    ("attackers", "defenders", "rules"),
    [
        ("Shu Cavalry", "Memnite; Wei Scout", {"Memnite": "702.31b", "Wei Scout": None}),
        ("Bladetusk Boar", "Memnite; Craw Wurm", {"Memnite": None, "Craw Wurm": "702.13b"}),
        ("Bog Wraith; Swamp", "Memnite", {"Memnite": None}),
        ("Grizzly Bears", "Island Idler; Rotting Runner", {"Island Idler": None, "Rotting Runner": "509.1b"}),
        ("Grizzly Bears", "Mogg Flunkies; Memnite", {"Mogg Flunkies": None, "Memnite": None}),
        ("Grizzly Bears", "Palace Guard", {"Palace Guard": None}),
        ("Rampaging Ceratops", "Memnite; Craw Wurm", {}),
        ("Rampaging Ceratops", "Memnite; Craw Wurm; Wei Scout", dict.fromkeys(["Memnite", "Craw Wurm", "Wei Scout"])),
        ("Slippery Brute", "Memnite; Craw Wurm", {}),
        ("Flanked Brute", "Memnite; Craw Wurm", dict.fromkeys(["Memnite", "Craw Wurm"])),
        ("Prized Unicorn", "Hulking Goblin", {"Hulking Goblin": "509.1b"}),
    ],
)
def test_the_rule_that_stops_each_block(attackers, defenders, rules):
    attacker = attackers.split("; ")[0]
    assert blocks(f"{attackers} | {defenders}", [f"attack Bob with {attacker}"]) == sorted(
        f"{rule} {blocker} can't block {attacker}" if rule else f"509.1 {blocker} could have blocked {attacker}"
        for blocker, rule in rules.items()
    )


def test_each_attacker_has_only_its_own_evasion():
    attackers = ["Severed Legion", "Bladetusk Boar", "Soltari Foot Soldier", "Furtive Homunculus", "Bog Wraith"]
    attackers += ["White Knight", "Wind Drake", "Boggart Brute", "Memnite"]
    told = blocks("; ".join(attackers) + " | Zombie Goliath; Swamp", ["attack Bob with " + " and ".join(attackers)])
    assert [line.replace("Zombie Goliath ", "") for line in told] == [
        "509.1 could have blocked Memnite",
        "509.1 could have blocked Severed Legion",
        "702.118b can't block Furtive Homunculus",
        "702.13b can't block Bladetusk Boar",
        "702.14c can't block Bog Wraith",
        "702.16f can't block White Knight",
        "702.28b can't block Soltari Foot Soldier",
        "702.9b can't block Wind Drake",
    ]


def test_a_creature_that_has_phased_out_could_not_have_blocked():
    actions = ["activate Veil Adept targeting Craw Wurm", "attack Bob with Veil Adept"]
    assert not [line for line in blocks("Veil Adept | Craw Wurm", actions) if "block" in line]


def test_nobody_else_blocks_the_attacker_of_a_player_who_has_left():
    assert blocks("Memnite | | Craw Wurm", ["attack Bob with Memnite", "Bob concedes"]) == []


def test_a_blocker_that_could_take_several():
    told = blocks("Memnite; Hill Giant | Palace Guard; Craw Wurm", ["attack Bob with Memnite and Hill Giant"])
    assert [line for line in told if "more than" in line] == [
        "509.1a Palace Guard could have blocked more than one attacker"
    ]


def test_each_defending_player_blocks_alone_and_with_their_own_lands():
    attack = {"attack": {"Bog Wraith": "Bob", "Memnite": "Carol"}}
    assert blocks("Bog Wraith; Memnite | Craw Wurm | Mogg Flunkies; Swamp", [attack]) == [
        "509.1 Craw Wurm could have blocked Bog Wraith"
    ]


@pytest.mark.parametrize(
    ("third", "told"), [("", ["509.1 Craw Wurm could have blocked Memnite"]), ("| Hill Giant", [])]
)
def test_the_attacker_of_a_planeswalker_that_has_gone(third, told):
    actions = ["attack Jace Beleren with Memnite", "destroy Jace Beleren"]
    assert blocks(f"Memnite; Grizzly Bears | Jace Beleren; Craw Wurm {third}", actions) == told
