"""`check --search`."""

import pytest

import mtgasp
from mtgasp.checking import drawing
from mtgasp.checking.aiming.leads import lead_scenes
from mtgasp.checking.survey import Judge


@pytest.fixture(scope="module")
def deck():
    return drawing.Deck()


def test_drawn_boards_are_seeded_and_can_be_read(deck):
    boards = [deck.scene(f"drawn-0-{number}", ()).board for number in range(40)]
    assert boards[7] == deck.scene("drawn-0-7", ()).board != deck.scene("drawn-1-7", ()).board
    assert all(mtgasp.board_from_data(board).actions for board in boards)


def test_a_favoured_trait_is_drawn(deck):
    slivers = {row.name for row in deck.being['subtype("Sliver")']}
    for number in range(5):
        board = str(deck.scene(str(number), ['"Sliver"']).board)
        assert any(name in board for name in slivers)


def test_a_search_goes_on_past_the_pool(monkeypatch, deck):
    monkeypatch.setattr(drawing, "searched_scenes", lambda seed, _: [deck.scene("drawn-0-5", ())])
    found = mtgasp.check(arenas=["ordinary"], size=0, search=60, seed=3)
    assert found["properties"][0]["boards"] == 2 and "with seed 3 (1)" in found["properties"][0]["bound"]


@pytest.mark.slow
def test_the_findings_come_out_of_the_search():
    judge = Judge()
    found = {name for scene in lead_scenes() for name in judge(scene).findings}
    assert found == {"mana_trigger_loop", "trigger_from_mana_added", "mandatory_loop", "dependency_loop"}


@pytest.mark.parametrize(("rule", "count"), [("", 0), ('{ note(whim, "h") } :- task(resolve_all).', 1)])
def test_a_choice_that_is_given_to_nobody_is_a_finding(tmp_path, rule, count):
    (path := tmp_path / "house.lp").write_text(rule)
    board = {"players": {"me": {"battlefield": ["Isamaru, Hound of Konda"]}}}
    assert [entry["name"] for entry in mtgasp.check(board, rules=[path])["findings"]] == ["unowned_choice"] * count


def test_a_board_on_which_the_search_found_a_fault_is_consistent():
    """Each of two chosen players both was and was not "the chosen player"."""
    players = {"me": {"battlefield": [{"card": "Bitter Feud", "chosen": ["me", "opp"]}]}, "opp": {}}
    assert mtgasp.check({"players": players, "actions": ["Shock deals 2 to opp"]})["consistent"]
