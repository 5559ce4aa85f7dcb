"""Who is said to choose, which rule is cited, and what an added rule can rely on. Model-labelled."""

import pytest

import mtgasp
from tests.cards.inventions import invented

BOTH = {"damage": 2, "source": "Craw Wurm", "to": ["opp", "Hill Giant"]}


def board(law, *actions, mine=(), theirs=()):
    players = {"me": {"battlefield": ["Law", *mine]}, "opp": {"battlefield": list(theirs)}}
    return {"players": players, "cards": [invented("Law", law)], "actions": list(actions)}


def choices(answer):
    return {(choice["player"], choice["rule"]) for outcome in answer["outcomes"] for choice in outcome["choices"]}


@pytest.mark.parametrize(
    ("law", "first", "player"),
    [
        (
            "If a creature would deal damage to an opponent and/or one or more creatures, prevent 1 of that damage.",
            [],
            "me",
        ),
        (
            "{0}: Prevent the next 1 damage that would be dealt to you and/or creatures you control this turn.",
            None,
            "opp",
        ),
    ],
)
def test_who_divides_a_prevented_amount(law, first, player):
    setup = board(law, BOTH, mine=["Craw Wurm"], theirs=["Hill Giant"])
    if first is None:
        setup["players"]["me"]["battlefield"].remove("Law")
        setup["players"]["opp"]["battlefield"].append("Law")
        setup["actions"].insert(0, "activate Law")
    assert {who for who, _ in choices(mtgasp.outcomes(setup))} == {player}


def test_the_effect_s_controller_chooses_the_source():
    law = "{0}: The next time a creature of your choice would deal damage to you this turn, prevent that damage."
    answer = mtgasp.outcomes(board(law, "activate Law", theirs=["3 Hill Giant", "Craw Wurm"]))
    assert choices(answer) == {("me", "609.7a")}


@pytest.mark.parametrize(
    ("event", "changes", "action"),
    [
        ("scry a number of cards", ("scry twice that many cards", "scry that many cards plus one"), "activate Glass"),
        ("mill one or more cards", ("mill twice that many cards", "mill that many cards plus one"), "opp mills 1"),
        ("draw a card", ("draw two cards", "skip that draw"), "opp draws 1"),
        ("lose life", ("lose twice that much life", "lose that much life plus 1"), "lose 1 to opp"),
    ],
)
def test_the_affected_player_orders_another_s_effects(event, changes, action):
    law = "\n".join(f"If an opponent would {event}, they {change} instead." for change in changes)
    setup = board(law, action, theirs=["Glass"])
    setup["cards"].append(invented("Glass", "{0}: Scry 1."))
    assert {who for who, rule in choices(mtgasp.outcomes(setup)) if rule.startswith("616")} == {"opp"}


def explained(setup):
    (outcome,) = mtgasp.outcomes(setup, explain=True)["outcomes"]
    return str(outcome)


@pytest.mark.parametrize(
    ("law", "action", "rule", "cited"),
    [
        ("Players can't gain life.", "gain 1 life", "614.17", True),
        ("Players can't gain life.", "gain 0 life", "614.17", False),
        ("Players can't gain life.\n{0}: Exchange life totals with target opponent.", "activate Law", "701.12a", True),
        ("{0}: Exchange life totals with target opponent.", "activate Law", "701.12a", False),
        ("{0}: Remove an oil counter from this artifact.", "activate Law", "609.3", True),
        ("{0}: Put an oil counter on this artifact. Remove an oil counter from it.", "activate Law", "609.3", False),
        (
            "Each token that would be created under an opponent's control is created under your control instead.",
            "opp creates 1 Food",
            "616.1b",
            True,
        ),
    ],
)
def test_the_rule_is_cited(law, action, rule, cited):
    assert (rule in explained(board(law, "lose 1 life", action))) == cited


def near_misses(setup):
    return sorted(miss["reason"] for miss in mtgasp.orderings(setup, explain=True)["near_misses"])


def test_every_failed_clause_is_named_and_no_other():
    law = "If a red source you control would deal combat damage to a creature, it deals double that damage instead."
    reasons = near_misses(board(law, "Hill Giant deals 1 to me", theirs=["Hill Giant"]))
    assert len(reasons) == 3 and not any("red" in reason or "permanent" in reason for reason in reasons)


def test_a_player_is_said_not_to_be_a_permanent_when_no_type_is_named():
    law = "If a source would deal damage to a permanent, it deals double that damage instead."
    assert len(near_misses(board(law, "Shock deals 1 to me"))) == 1


def test_an_ability_whose_condition_fails_is_a_near_miss_only_for_its_own_kind_of_event():
    law = "As long as you control a Goblin, if a red source would deal damage, it deals double that damage instead."
    (reason,) = near_misses(board(law, "Craw Wurm deals 1 to me"))
    assert "applies only while" in reason and near_misses(board(law, "gain 1 life")) == []
    (reason,) = near_misses(board(law, "Craw Wurm deals 1 to me", mine=["Raging Goblin"]))
    assert "not red" in reason


@pytest.fixture
def house(tmp_path):
    def write(text):
        (tmp_path / "house.lp").write_text(text)
        return [tmp_path / "house.lp"]

    return write


APPLIES = 'instance(odd, rule("house")). applies(odd, gain_life(P, N)) :- considered(gain_life(P, N)).'


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (APPLIES, "what an effect does"),
        (f"{APPLIES} replaced(odd, Event, howl(1)) :- applies(odd, Event).", "no rule carries out the event"),
    ],
)
def test_an_added_effect_without_a_known_result_is_a_gap(house, rules, words):
    (gap,) = mtgasp.orderings(board("", "gain 1 life"), rules=house(rules))["unmodelled"]
    assert words in gap["ability"]


def test_excess_damage_is_split_off_from_damage_that_cannot_be_dealt(house):
    """614.17c: only a self-replacement effect changes an event that can't happen."""
    law = "{0}: This artifact deals 5 damage to target creature."
    law += " Excess damage is dealt to that creature's controller instead."
    rules = house('forbidden(damage(S, o(I), N, K), "house") :- considered(damage(S, o(I), N, K)).')
    (outcome,) = mtgasp.outcomes(board(law, "activate Law", theirs=["Hill Giant"]), rules=rules)["outcomes"]
    opponent = outcome["board"]["players"]["opp"]
    assert opponent["life"] == 18 and len(opponent["battlefield"]) == 1


def test_each_part_of_a_hypothetical_event_counts(house):
    rules = house(
        'instance(odd, rule("house")). applies(odd, Event) :- considered(Event), Event = produce(_, _, _, _, _).'
        " replaced(odd, Event, both(Event, nothing)) :- applies(odd, Event)."
    )
    answer = mtgasp.could_produce(board("", mine=["Forest"]), "Forest", rules=rules)
    assert answer["permanents"][0]["types"] == ["G"]
