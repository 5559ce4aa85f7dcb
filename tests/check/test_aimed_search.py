"""The search that is aimed at a user's rules. It is run without the pool, which could find some of these by luck."""

import json
from pathlib import Path

import pytest
import yaml

import mtgasp
from mtgasp.checking.aiming.search import Aimer
from mtgasp.checking.aiming.targets import Targets
from mtgasp.checking.cards import rows
from mtgasp.checking.survey import Judge, Survey
from mtgasp.solver.rulebook import read_rules
from tests.commands.running import ROOT, answer, run

SHARED, OWN = (yaml.safe_load(Path(__file__).with_name(f"{n}house-rules.yaml").read_text()) for n in ("shared-", ""))
QUICK = {
    "loop-of-three",
    "lent-keywords",
    "sacrifices-through-helpers",
    "giants-are-never-buried",
    "disjoint-by-amount",
}
QUICK |= {"no-such-subtype-in-a-constraint", "a-constraint-that-nothing-breaks", "kobolds-stay-new"}
QUICK |= {"two-destroyed-together", "back-face", "snow-basic-mana", "discard-by-opponent"}


def verdicts(path):
    aimer = Aimer(Judge((path,)), found := Survey(), 60)
    aimer.seek_conflicts()
    aimer.fire_the_rest()
    is_open = any(entry["status"] == "open" for entry in aimer.report())
    return set(found.violated) or {"incomplete" if is_open else "consistent"}


@pytest.mark.parametrize("entry", SHARED, ids=lambda entry: entry["name"])
def test_a_shared_file_gets_its_verdict(entry, rule_file):
    found = verdicts(rule_file(entry["rules"]))
    assert "incomplete" not in found and (found == {"consistent"}) == entry["consistent"]


@pytest.mark.parametrize(
    "entry", [pytest.param(e, id=e["name"], marks=[pytest.mark.slow] * (e["name"] not in QUICK)) for e in OWN]
)
def test_a_file_gets_its_verdict(entry, rule_file):
    assert entry["verdict"] in verdicts(rule_file(entry["rules"]))


def test_a_witness_is_shrunk_blamed_and_confirmed_on_its_own(rule_file):
    path = rule_file(next(entry["rules"] for entry in SHARED if entry["name"].startswith("snow")))
    result = run("check", "--rules", path, "--json")
    found = json.loads(result.stdout)
    (failed,) = (entry for entry in found["properties"] if not entry["holds"])
    assert result.exit_code == 1 and failed["rules"] == [f"{path}:1", f"{path}:2"]
    assert len(failed["witness"]["players"]["me"]["battlefield"]) == len(failed["witness"]["actions"]) == 1
    assert run("check", "--rules", path, "-b", "-", stdin=json.dumps(failed["witness"])).exit_code == 1


@pytest.mark.parametrize(
    "rules",
    [
        ":- life(P, L), L < 1.",
        ':- beaten(P, _), life(P, 20), not counters(P, "poison", _).',
        ":- blocking(B, One), blocking(B, Other), One != Other.",
        ":- controller(O, P), not player(P).",
        ":- applies(One, E), applies(Other, E), One != Other.",
        ":- life(P, L), L \\ 7 = 3, L \\ 11 = 5.",
        ":- #count { O : considered(destroy(O, _)) } > 9.",
        'required(win_game(P), "a") :- player(P).',
    ],
)
def test_what_a_game_can_bring_about_is_not_proved_impossible(rules, rule_file):
    aimer = Aimer(Judge((rule_file(rules),)), Survey(), 0)
    aimer.seek_conflicts()
    assert {entry["status"] for entry in aimer.report()} == {"open"}


def test_the_sketch_knows_each_event_that_a_card_forbids():
    """A proof that something required cannot be forbidden rests on the last rule of encodings/search/free.lp."""
    text = " ".join(ability for row in rows() for ability in row.abilities)
    banned = {part.removeprefix("or(").partition("(")[0] for part in text.split("rule(cant(")[1:]}
    known = {"gains_life", "loses_life", "draws", "draws_cards", "draws_after", "puts_counters", "is_sacrificed"}
    assert banned <= known


def test_a_helper_is_aimed_at_only_through_the_rules_that_read_it(rule_file):
    path = rule_file('house_a(O) :- tapped(O).\nforbidden(untap(O), "a") :- house_a(O).')
    targets = Targets(read_rules(path), {"forbidden/2"})
    (goal,) = targets.changes([str(path)])
    assert goal.rule == 1 and "house_a" in targets.aim(goal).text and "tapped" in targets.aim(goal).tokens


def test_against_finds_a_board_outside_the_pool(rule_file):
    path = rule_file('forbidden(untap(O), "a") :- considered(untap(O)), supertype(O, snow), type(O, artifact).')
    found = answer("check", "--against", path)
    (entry,) = found["against"]["witness"]["players"]["me"]["battlefield"]
    assert found["consistent"] and found["complete"] and entry["tapped"] and found["against"]["boards"] == 1


def test_against_finds_what_the_older_wording_of_a_mana_ability_alters():
    found = mtgasp.check(against=[ROOT / "encodings/examples/mana_ability_april_2026.lp"])["against"]
    assert found["question"] == "taps" and found["boards"] < 5


@pytest.mark.parametrize(
    ("event", "entry"),
    [
        ("destroy(_, _)", "Hill Giant (3 damage)"),
        ("sacrifice(_)", "History of Benalia (3 lore counters)"),
        ("remove_counters(_, _, _)", {"card": "Hill Giant", "counters": {"+1/+1": 1, "-1/-1": 1}}),
    ],
)
def test_a_state_based_action_that_a_house_rule_forbids_is_not_performed(event, entry, rule_file):
    path = rule_file(f'forbidden(Event, "a") :- considered(Event), Event = {event}.')
    board = {"players": {"me": {"battlefield": [entry]}, "opp": {}}}
    (outcome,) = mtgasp.outcomes(board, rules=[path])["outcomes"]
    assert outcome["board"]["players"]["me"]["in_game"] and outcome["board"]["players"]["me"]["battlefield"]
    assert all(entry["holds"] for entry in mtgasp.check(board, rules=[path])["properties"])
