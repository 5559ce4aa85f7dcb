"""Which declarations of attackers are legal (CR 508.1), and the rule that refuses each of the others."""

import pytest

from tests.game.tables import answer

BEARS = "attack Bob with Grizzly Bears"
NO_ATTACK = [{"attack": {}}]
GOAD = "activate Heckler Adept targeting Grizzly Bears"
GOAD_FOR_CAROL = "activate Carol's Heckler Adept targeting Grizzly Bears"
DECORUM = "Bob casts Disrupt Decorum"


def attack(**defenders):
    return {"attack": {name.replace("_", " "): defender for name, defender in defenders.items()}}


def refusals(sides, actions, step="declare-attackers"):
    found = answer(sides, actions, step)
    assert bool(found["outcomes"]) != bool(found["illegal"])
    return [f"{entry['rule']} {entry['reason']}" for entry in found["illegal"]]


@pytest.mark.parametrize(
    ("sides", "actions"),
    [
        ("Grizzly Bears (new); Instill Energy (on Grizzly Bears) |", BEARS),
        ("Wall of Wood; Rolling Stones |", "attack Bob with Wall of Wood"),
        ("Grizzly Bears; Hill Giant; Pacifism (on Hill Giant) |", BEARS),
        ("Grizzly Bears | Blazing Archon; Jace Beleren", "attack Jace Beleren with Grizzly Bears"),
        ("Hammerhead Shark | Island |", "attack Bob with Hammerhead Shark"),
        ("Mogg Flunkies; Grizzly Bears |", BEARS + " and Mogg Flunkies"),
        ("Mogg Flunkies; Grizzly Bears |", BEARS),
        (
            "Memnite; Ornithopter; Grizzly Bears | Crawlspace |",
            [attack(Memnite="Bob", Ornithopter="Bob", Grizzly_Bears="Carol")],
        ),
        ("Crazed Goblin (tapped); Eager Swimmer; Grizzly Bears | Crazed Goblin", BEARS),
        ("3 Crazed Goblin | Crawlspace", "attack Bob with 2 Crazed Goblin"),
        ("Eager Follower; Grizzly Bears (tapped) |", NO_ATTACK),
        ("Crazed Goblin; Veil Adept |", ["activate Veil Adept targeting Crazed Goblin", *NO_ATTACK]),
        ("Grizzly Bears | Heckler Adept", f"{GOAD}; {BEARS}"),
        ("Grizzly Bears; Memnite | Heckler Adept |", [GOAD, attack(Grizzly_Bears="Carol", Memnite="Bob")]),
        ("Grizzly Bears | Heckler Adept | Propaganda", f"{GOAD}; {BEARS}"),
        (
            "Grizzly Bears | Heckler Adept | Heckler Adept",
            ["activate Bob's Heckler Adept targeting Grizzly Bears", GOAD_FOR_CAROL, BEARS],
        ),
        (
            "Memnite; Ornithopter; Grizzly Bears | Vedalken Orrery | Crawlspace",
            [DECORUM, attack(Memnite="Carol", Ornithopter="Carol", Grizzly_Bears="Bob")],
        ),
    ],
)
def test_a_legal_attack(sides, actions):
    assert refusals(sides, actions) == []


GOADED = "701.15b Grizzly Bears is goaded, and has to attack another player"
NO_STEP = "508.1 this turn has no declare attackers step left"


@pytest.mark.parametrize(
    ("sides", "actions", "refusal"),
    [
        ("Forest |", "attack Bob with Forest", "508.1a Forest is not a creature that the active player controls"),
        (
            "| Wall of Wood (tapped, new); Pacifism (on Wall of Wood)",
            "attack Bob with Wall of Wood",
            "508.1a Wall of Wood is not a creature that the active player controls",
        ),
        ("Grizzly Bears (tapped) |", BEARS, "508.1a Grizzly Bears is tapped"),
        ("Vine Trellis |", "attack Bob with Vine Trellis", "702.3b Vine Trellis has defender"),
        ("Grizzly Bears | Blazing Archon", BEARS, "508.1c Blazing Archon stops Grizzly Bears from attacking"),
        (
            "Hammerhead Shark | Island |",
            "attack Carol with Hammerhead Shark",
            "508.1c Hammerhead Shark stops Hammerhead Shark from attacking",
        ),
        ("3 Memnite | Crawlspace", "attack Bob with 3 Memnite", "508.1c Crawlspace allows fewer attackers"),
        (
            "Grizzly Bears; Jace Beleren |",
            "attack Jace Beleren with Grizzly Bears",
            "508.1b Jace Beleren can't be attacked",
        ),
        ("Grizzly Bears | |", f"Bob concedes; {BEARS}", "508.1b Bob can't be attacked"),
        ("Grizzly Bears |", [attack(Grizzly_Bears="Bob") | {"by": "Bob"}], "506.2 the active player is not Bob"),
        ("Grizzly Bears; Memnite |", f"attack Bob with Memnite; {BEARS}", NO_STEP),
        (
            "2 Crazed Goblin; Grizzly Bears | Crawlspace",
            BEARS + " and Crazed Goblin",
            "508.1d Crazed Goblin has to attack",
        ),
        (
            "Crazed Goblin; Juggernaut; Frontline Rebel | Crawlspace | Propaganda",
            [attack(Juggernaut="Bob", Frontline_Rebel="Carol")],
            "508.1d Crazed Goblin has to attack",
        ),
        (
            "3 Crazed Goblin | Crawlspace |",
            "attack Bob with 2 Crazed Goblin",
            "508.1d Crazed Goblin has to attack",
        ),
        ("Crazed Goblin |", NO_ATTACK, "508.1d Crazed Goblin has to attack"),
        ("Eager Follower; Grizzly Bears |", NO_ATTACK, "508.1d Eager Follower has to attack"),
        (
            "Eager Follower; Grizzly Bears; Brainwash (on Grizzly Bears) |",
            BEARS,
            "508.1d Eager Follower has to attack",
        ),
        ("Grizzly Bears | Heckler Adept", [GOAD, *NO_ATTACK], "508.1d Grizzly Bears has to attack"),
        ("Grizzly Bears | Heckler Adept |", f"{GOAD}; {BEARS}", GOADED),
        ("Grizzly Bears | Heckler Adept | Jace Beleren", f"{GOAD}; attack Jace Beleren with Grizzly Bears", GOADED),
        (
            "Grizzly Bears | Heckler Adept | Heckler Adept; Jace Beleren",
            [
                "activate Bob's Heckler Adept targeting Grizzly Bears",
                GOAD_FOR_CAROL,
                "attack Jace Beleren with Grizzly Bears",
            ],
            GOADED,
        ),
    ],
)
def test_an_illegal_attack(sides, actions, refusal):
    assert refusals(sides, actions) == [refusal]


def test_a_restriction_whose_condition_fails_stops_nothing():
    assert refusals("Mogg Conscripts |", "cast Memnite; attack Bob with Mogg Conscripts", "main1") == []


def test_a_skipped_combat_has_no_attack():
    assert refusals("Grizzly Bears | Truce Adept", f"activate Truce Adept targeting Alice; {BEARS}", "main1") == [
        NO_STEP
    ]


@pytest.mark.parametrize(("actions", "sources"), [(GOAD, ["Heckler Adept"]), (f"{GOAD}; advance upkeep", [])])
def test_a_goad_lasts_until_its_makers_next_turn(actions, sources):
    (outcome,) = answer("Grizzly Bears | Heckler Adept", actions, "end")["outcomes"]
    assert [effect["source"] for effect in outcome["board"]["effects"]] == sources


@pytest.mark.parametrize(
    ("actions", "attacking"),
    [
        (BEARS, "Bob"),
        (f"{BEARS}; advance end-combat", "Bob"),
        (f"{BEARS}; advance main2", None),
        ("attack Jace Beleren with Grizzly Bears; activate Thief Adept targeting Jace Beleren", "nothing"),
    ],
)
def test_what_an_attacker_is_attacking(actions, attacking):
    (outcome,) = answer("Grizzly Bears; Thief Adept | Jace Beleren", actions, "declare-attackers")["outcomes"]
    permanents = outcome["board"]["players"]["Alice"]["battlefield"]
    assert [entry["attacking"] for entry in permanents if entry["card"] == "Grizzly Bears"] == [attacking]


@pytest.mark.parametrize(
    ("sides", "actions"),
    [
        ("Sol Ring; Ensoul Artifact (on Sol Ring) |", "attack Bob with Sol Ring; destroy Ensoul Artifact"),
        (
            "Memnite; Trader Adept | Jace Beleren",
            "attack Jace Beleren with Memnite; activate Trader Adept targeting Memnite and Jace Beleren",
        ),
        ("Memnite; Clock Adept |", "attack Bob with Memnite; activate Clock Adept"),
        ("Memnite; Veil Adept |", "attack Bob with Memnite; activate Veil Adept targeting Memnite"),
        ("Miser Adept |", "activate Miser Adept"),
    ],
)
def test_nothing_is_left_attacking(sides, actions):
    (outcome,) = answer(sides, actions, "declare-attackers")["outcomes"]
    players = outcome["board"]["players"].values()
    assert {entry["attacking"] for player in players for entry in player["battlefield"]} == {None}
