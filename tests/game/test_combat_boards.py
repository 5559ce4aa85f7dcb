"""Boards and actions that misstate a combat, and unmodelled text that bears on one."""

import pytest

import mtgasp


def board(mine, theirs=(), step="declare-blockers", actions=(), **more):
    players = {"Alice": {"battlefield": list(mine)}, "Bob": {"battlefield": list(theirs)}, **more}
    return {"step": step, "players": players, "actions": list(actions)}


def entry(card, **keys):
    return {"card": card, **keys}


RAIDER = entry("Memnite", attacking="Bob")
GUARD = entry("Craw Wurm", blocking="Memnite")
SIEGE = entry("Invasion of Zendikar", counters={"defense": 3})


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (board([RAIDER], step="main1"), "`attacking` is for a combat in progress"),
        (board([RAIDER], [GUARD], step="declare-attackers"), "`blocking` is for a combat in progress"),
        (board(["Memnite"], [GUARD]), "which is not attacking"),
        (board([], [entry("Memnite", attacking="Alice")]), "only the active player's creatures"),
        (board([entry("Memnite", attacking="Alice")]), "its own controller's side"),
        (board([entry("Memnite", attacking="Forest")], ["Forest"]), "needs a player, planeswalker or battle"),
        (board([RAIDER], [entry("Control Magic", attached_to="Memnite")]), "only the active player's creatures"),
        (board([RAIDER], Carol={"battlefield": [GUARD]}), "only the player whom"),
        (board([entry("Memnite", blocked=True)]), "`blocked` is for a creature that is `attacking`"),
        (board([entry("Memnite", protector="Bob")]), "`protector` is for a battle"),
        (board([SIEGE, entry("Memnite", attacking=SIEGE["card"])], Carol={}), "a `protector`"),
        (board([entry("Forest", attacking="Bob")]), "only a creature can attack or block"),
        (board([RAIDER], [entry("Forest", blocking="Memnite")]), "only a creature can attack or block"),
        (board([], actions=[{"attack": "some"}]), "all"),
        (board(["Memnite"], actions=[{"attack": {"Memnite": "Bob"}, "to": "Bob"}]), "goes with `attack: all`"),
        (board(["Memnite"], actions=[{"block": {"Memnite": []}}]), "say what"),
        (board(["Memnite"], actions=[{"fight": ["Memnite"]}]), "two creatures"),
    ],
)
def test_bad_input_names_its_cause(written, cause):
    with pytest.raises(mtgasp.InputError, match=cause):
        mtgasp.outcomes(written)


def test_who_can_be_attacking_follows_the_layers():
    written = board([entry("Control Magic", attached_to="Memnite")], [RAIDER], actions=[{"advance": "end-combat"}])
    [outcome] = mtgasp.outcomes(written)["outcomes"]
    assert outcome["board"]["players"]["Bob"]["life"] == 19


ATTACK = {"attack": "all"}
STAYING_HOME, BLOCKING = [ATTACK, {"block": {}}], [ATTACK, {"block": {"Craw Wurm": "Oddity"}}]


@pytest.mark.parametrize(
    ("text", "actions", "complete"),
    [
        ("This creature can't be blocked unless defending player controls the most Gates.", [ATTACK], False),
        ("This creature can't be blocked unless defending player controls the most Gates.", STAYING_HOME, True),
        ("This creature must be blocked by exactly three creatures if able.", STAYING_HOME, False),
        ("Whenever this creature becomes blocked by exactly three creatures, draw a card.", BLOCKING, False),
        ("Whenever this creature becomes blocked by exactly three creatures, draw a card.", STAYING_HOME, True),
        ("Banding", BLOCKING, False),
        ("Banding", STAYING_HOME, True),
    ],
)
def test_unmodelled_text_about_blocks_matters_where_it_could(text, actions, complete):
    card = {"name": "Oddity", "type_line": "Creature — Beast", "power": "2", "toughness": "2", "oracle_text": text}
    written = board(["Oddity"], ["Craw Wurm"], "main1", [*actions, {"advance": "end-combat"}])
    assert mtgasp.outcomes({**written, "cards": [card]})["complete"] == complete


def test_an_attack_on_a_siege_whose_protector_is_not_known_is_incomplete():
    written = board([SIEGE, "Memnite"], step="main1", actions=[{"attack": {"Memnite": SIEGE["card"]}}], Carol={})
    assert "protector" in mtgasp.outcomes(written)["unmodelled"][0]["ability"]
