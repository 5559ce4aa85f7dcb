"""Outcomes that differ only in what lasts, or in a library's order, are told apart and shown."""

import pytest

import mtgasp

LIBRARY = ["Plains", "Swamp", "Island", "Forest"]


def cast(text, then=(), **options):
    card = {"name": "Test Charm", "mana_cost": "{W}", "type_line": "Instant", "oracle_text": text}
    players = {"Ann": {"battlefield": ["Grizzly Bears", "Hill Giant"], "library": LIBRARY}, "Ben": {}}
    board = {"players": players, "cards": [card], "actions": [{"cast": "Test Charm"}, *then]}
    answer = mtgasp.outcomes(mtgasp.board_from_data(board), **options)
    assert answer["complete"]
    return answer


def effects(answer):
    return sorted([entry["effect"] for entry in outcome["board"]["effects"]] for outcome in answer["outcomes"])


@pytest.mark.parametrize(
    "text",
    [
        "Target creature can't be blocked this turn.",
        "Regenerate target creature.",
        "Prevent the next 9 damage that would be dealt to target creature this turn.",
        "Exile target creature at the beginning of the next end step.",
        'Until end of turn, target creature gains "{T}: Draw nine cards."',
    ],
)
def test_an_effect_on_either_creature_is_an_outcome(text):
    told = [effect for (effect,) in effects(cast(text))]
    assert sorted(("Grizzly Bears" in effect, "Hill Giant" in effect) for effect in told) == [
        (False, True),
        (True, False),
    ]


def test_each_colour_of_protection_is_an_outcome():
    answer = cast("Creatures you control gain protection from the color of your choice until end of turn.")
    assert len(answer["outcomes"]) == 5


def test_a_shield_says_what_is_left_of_it():
    hit = {"damage": 2, "source": "Shock", "to": "Ann"}
    [[effect]] = effects(cast("Prevent the next 9 damage that would be dealt to you this turn.", [hit]))
    assert "up to 7 more" in effect


def test_what_shows_on_an_object_is_not_repeated():
    assert effects(cast("Creatures you control get +9/+9 and gain flying until end of turn.")) == [[]]


def test_outcomes_merge_once_their_effects_have_ended():
    assert effects(cast("Target creature can't be blocked this turn.", [{"advance": "upkeep"}])) == [[]]


def test_the_monarch_is_told_once():
    assert "effect: Ann is the monarch" in cast("You become the monarch.")["outcomes"][0]["changes"]
    assert effects(cast("You become the monarch.")) == [["Ann is the monarch"]]


def test_an_open_order_is_not_printed_as_a_fixed_one():
    changes = [line for outcome in cast("Scry 2.")["outcomes"] for line in outcome["changes"]]
    assert "Ann: library, top first: Island, Forest, (Plains, Swamp, in any order)" in changes


def test_a_new_order_is_shown_even_when_a_card_has_left():
    orders = [[line for line in o["changes"] if "top first" in line] for o in cast("Scry 1. Draw a card.")["outcomes"]]
    assert sorted(orders) == [[], ["Ann: library, top first: Island, Forest, Plains"]]


def test_a_printed_board_can_be_given_back():
    text = "Scry 2. You become the monarch."
    for outcome in cast(text)["outcomes"]:
        assert cast(text, contains=outcome["board"])["contains"]


def test_a_choice_among_three_is_one_decision():
    answer = cast("Target creature gains your choice of flying, reach, or haste until end of turn.")
    assert [len(outcome["choices"]) for outcome in answer["outcomes"]] == [2] * 6
