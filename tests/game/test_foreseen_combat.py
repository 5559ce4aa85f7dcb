"""A large combat has the same outcomes whether its ways are merged, or each is played out to be explained."""

import pytest

from tests.game.tables import answer

RAID = "2 Grizzly Bears; War Mammoth"
WALLS = "2 Wall of Wood"
SPIDERS = "2 Giant Spider"
CADETS = "2 Eager Cadet"
TOKENS = "3 1/1 red Goblin creature (token)"


@pytest.mark.parametrize(
    ("sides", "actions"),
    [
        (f"{RAID}; Glorious Anthem | {WALLS}", ["advance end"]),
        ("Goblin King; 2 Raging Goblin | 2 Eager Cadet", ["advance main2"]),
        (f"3 Memnite | {WALLS}; Blood Artist (tapped)", ["advance end-combat"]),
        ("2 Glistener Elf; Child of Night | 2 Eager Cadet", ["advance end-combat"]),
        ("2 Memnite; Isamaru, Hound of Konda (commander) | 2 Savannah Lions", ["advance end-combat"]),
        (f"3 Memnite | {WALLS}", ["cast Giant Growth targeting Wall of Wood", "advance upkeep"]),
        ("2 Memnite; Youthful Knight | 2 Eager Cadet", ["advance upkeep"]),
        (f"2 Grizzly Bears | {TOKENS}", ["Bob loses 18", "advance end"]),
        (f"2 Grizzly Bears | {TOKENS} |", ["Bob loses 18", "advance end"]),
        ("2 Memnite; Thieving Magpie | 2 Giant Spider", ["advance end-combat"]),
        ("2 Memnite; Young Wolf | 2 Eager Cadet", ["advance end-combat"]),
        ("2 Memnite; White Knight | 2 Ornithopter; Drudge Skeletons", ["advance end-combat"]),
    ],
)
def test_merging_changes_no_outcome(sides, actions):
    line = [{"attack": "all", "to": "Bob"}, *actions]
    merged, whole = (answer(sides, line, "declare-attackers", explain=explain)["outcomes"] for explain in (False, True))
    assert [outcome["board"] for outcome in merged] == [outcome["board"] for outcome in whole]


@pytest.mark.parametrize(
    ("sides", "before"),
    [
        pytest.param(f"3 Memnite; Furnace of Rath | {WALLS}", [], id="damage is replaced"),
        pytest.param(f"3 Memnite; Gossamer Chains | {WALLS}", [], id="an effect asks what is blocked"),
        pytest.param(f"2 Memnite; Serra Avatar | {WALLS}", [], id="life is a toughness"),
        pytest.param(f"2 Memnite; Ornithopter (101 +1/+1 counters) | {SPIDERS}", [], id="a large creature"),
        pytest.param(f"2 Memnite; Fencing Ace | {WALLS}", [], id="double strike"),
        pytest.param(f"2 Memnite; Fencing Ace | {WALLS}", ["Bob loses 19"], id="the first strike could win"),
        pytest.param(f"2 Memnite; Youthful Knight | {WALLS}", ["Bob gains 100000"], id="much life"),
        pytest.param(f"2 Memnite; Eager Cadet; Bonesplitter (on Eager Cadet) | {WALLS}", [], id="an attachment"),
        pytest.param(f"2 Memnite; Kird Ape; Forest | {WALLS}", ["tap Forest"], id="a condition, and mana"),
        pytest.param(f"3 Memnite | {WALLS}; Soul Warden (tapped); Kismet", [], id="idle abilities"),
        pytest.param(f"3 Memnite | {WALLS}; Rest in Peace", [], id="dying is replaced"),
        pytest.param(f"3 Memnite | {WALLS}; Ninja Pizza", [], id="a later phase"),
        pytest.param(f"3 Memnite; Grief Adept (new) | {CADETS}", ["activate Grief Adept"], id="a delayed trigger"),
        pytest.param(f"3 Memnite; Deathreap Ritual | {CADETS}", [], id="history is asked for"),
    ],
)
def test_merging_changes_no_outcome_beside_what_could_tell_the_ways_apart(sides, before):
    line = [*before, {"attack": "all", "to": "Bob"}, "advance end"]
    merged, whole = (answer(sides, line, "declare-attackers", explain=explain)["outcomes"] for explain in (False, True))
    assert [outcome["board"] for outcome in merged] == [outcome["board"] for outcome in whole]


def test_the_blocks_are_told_before_the_damage():
    outcomes = answer(f"{RAID} | {WALLS}", [{"attack": "all"}, "advance end-combat"], "declare-attackers")["outcomes"]
    told = [[choice["player"] for choice in outcome["choices"]] for outcome in outcomes]
    assert ["Bob", "Bob", "Alice"] in told and all(players == sorted(players, reverse=True) for players in told)
