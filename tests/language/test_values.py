"""Each amount and condition, on a scene where a near miss would give another value."""

import pytest

from tests.language.scenes import PASSES, Scene, both, bound, last

pytestmark = pytest.mark.parametrize("where", PASSES)
CREATURES = "and(in(battlefield),type(creature))"
MINE = "and(in(battlefield),controlled_by(you))"


def army(facts=""):
    return Scene(
        {
            "life": 7,
            "battlefield": [
                "Grizzly Bears (id bear, 2 +1/+1 counters, 3 age counters)",
                "Kitchen Finks (id finks)",
                "Porcelain Legionnaire (id golem)",
                "Tundra (id land)",
            ],
            "hand": ["Shock (id shock)", 2],
            "graveyard": ["Bitterblossom", "Ornithopter"],
        },
        {"life": 0, "battlefield": ["Spectral Procession (id march)", "Hill Giant (id giant)"], "hand": 5},
        last("ghost", 'zone(battlefield) power(6) toughness(1) mana_value(5) counters("age",4)')
        + last("wisp", "zone(graveyard)")
        + bound("here", you="alice", source="bear", it="ghost giant", n="3")
        + facts,
        gone="ghost wisp",
    )


def test_arithmetic(where):
    table = {
        "7": 7,
        "big(1000,1)": 1_000_001,
        "ref(n)": 3,
        "ref(m)": 0,
        "ref(m) @ with(here,m,4)": 4,
        "sum(2,ref(n))": 5,
        "difference(2,5)": -3,
        "product(2,5)": 10,
        "larger(2,5)": 5,
        "larger(5,2)": 5,
        "smaller(2,5)": 2,
        "smaller(5,2)": 2,
        "halved(7,up)": 4,
        "halved(7,down)": 3,
        "quotient(11,3)": 3,
        "negative(ref(n))": -3,
        "negative(ref(n)) @ elsewhere": 0,
        "difference(0,ref(n)) @ with(here,n,1)": -1,
        "provided(always,1,2)": 1,
        "provided(non(always),1,2)": 2,
        "starting_life": 20,
    }
    Scene(facts=bound("here", n="3")).check_values(where, table)


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("sum(big(1000,0),1)", 1_000_001),
        ("difference(1,big(1000,0))", -999_999),
        ("product(big(1000,0),2)", 2_000_000),
        ("product(2,1001)", 2002),
        ("product(2,-1001)", -2002),
        ("larger(big(-2000,0),1)", 1),
        ("halved(big(1000,1),up)", 500_001),
    ],
)
def test_each_long_operation_loads_its_own_rules(where, amount, value):
    Scene().check_values(where, {amount: value})


def test_x(where):
    """CR 107.3g, 107.3m."""
    facts = "".join(f"cast_with({name}, x(4)). " for name in ("spell", "comer", "stayer"))
    facts += "without(zone(spell, battlefield)). zone(spell, stack). without(zone(comer, battlefield)). "
    facts += "zone(comer, entering). " + bound("here", x="2")
    scene = Scene([f"Endless One (id {name})" for name in ("spell", "comer", "stayer")], facts=facts)
    table = {"x": 2, "x @ of(spell)": 4, "x @ of(comer)": 4, "x @ of(stayer)": 0}
    scene.check_values(where, table | {f"total(mana_value,exactly({n}))": v for n, v in [("spell", 4), ("comer", 0)]})


def test_totals_and_extremes(where):
    table = {
        f"count({CREATURES})": 4,
        f"count({CREATURES}) @ elsewhere": 4,
        f"total(power,{CREATURES})": 13,
        f"greatest(power,{CREATURES})": 4,
        f"least(toughness,{CREATURES})": 1,
        "least(power,and(in(exile),anything))": 0,
        "total(power,ref(it))": 9,
        "total(power,and(ref(it),in(battlefield)))": 3,
        "total(toughness,exactly(ghost))": 1,
        "total(power,exactly(wisp))": 0,
        "total(power,and(exactly(bear),tapped))": 0,
        "least(power,or(exactly(wisp),exactly(giant)))": 3,
        "least(mana_value,or(you,ref(it)))": 4,
        "count(or(player,or(in(graveyard),exactly(ghost))))": 5,
        "count(anything)": 11,
    }
    army().check_values(where, table)


def test_measures(where):
    facts = 'speed(alice, 3). spells_last_turn(bob, 2). commander(bear). commander_casts(alice, "Grizzly Bears", 2). '
    facts += 'commander_casts(bob, "Kitchen Finks", 5). pool(alice, g, plain, 2). pool(alice, g, snow, 2). '
    facts += "pool(alice, r, plain, 1). pool(bob, g, plain, 8). "
    table = {
        "total(life,you)": 7,
        "least(life,player)": 0,
        'total(counters("age"),self)': 3,
        'total(counters("age"),ref(it))': 4,
        'least(counters("age"),ref(it))': 0,
        "total(counters(any),self)": 5,
        "total(colors,exactly(finks))": 2,
        "cards_in(hand,you)": 3,
        "greatest(cards_in(hand),player)": 5,
        "total(speed,player)": 3,
        "least(speed,player)": 0,
        "total(spells_last_turn,opponent)": 2,
        "total(commander_casts,or(self,exactly(finks)))": 2,
        "unspent(you,g)": 4,
        "unspent(you,b)": 0,
        "unspent(player,any_type)": 13,
        "starting_life": 40,
    }
    army(facts).check_values(where, table)


def test_devotion(where):
    """CR 700.5: a hybrid symbol counts for each of its colours, and once for both."""
    table = {
        "devotion(g)": 3,
        "devotion(w)": 3,
        "devotion(g,w)": 4,
        "devotion(r)": 0,
        "devotion(w) @ of(giant)": 3,
    }
    army().check_values(where, table)


def test_kinds_among_things(where):
    table = {f"colors_among({MINE})": 2, f"basic_land_types_among({MINE})": 2, "card_types_among(in(graveyard))": 4}
    army().check_values(where, table)


def test_a_crowd_counts_in_full_unless_it_is_pointed_at(where):
    scene = Scene(["2/2 black Zombie creature (id crowd)", "Hill Giant"], facts="copies(crowd, 100). ")
    table = {
        f"count({CREATURES})": 101,
        f"total(power,{CREATURES})": 203,
        f"greatest(power,{CREATURES})": 3,
        f"least(power,{CREATURES})": 2,
        "total(power,exactly(crowd))": 2,
    }
    scene.check_values(where, table)


def test_a_creature_fills_one_role_of_the_party(where):
    """CR 700.8."""
    scene = Scene(["Woodland Changeling (id a)", "2 Fugitive Wizard", "Grizzly Bears"], ["Elvish Warrior (id b)"])
    scene.check_values(where, {"party_size @ of(a)": 2, "party_size @ of(b)": 1})


def test_a_full_party(where):
    scene = Scene(["Soul Warden (id a)", "Krovikan Scoundrel", "Elvish Warrior", "Fugitive Wizard"])
    scene.check_values(where, {"party_size @ of(a)": 4})


@pytest.mark.parametrize(
    ("row", "value"),
    [
        ("count(and(ref(top),type(land)))", 0),
        (f"count({both('in(library)', 'owned_by(you)', 'type(land)')})", 0),
        ("total(mana_value,and(in(library),owned_by(you)))", 0),
        ("total(colors,and(in(library),owned_by(you)))", 0),
        ("count(ref(top))", 60),
        ("count(and(ref(top),in(library)))", 60),
        ("exists(and(ref(top),type(land)))", False),
    ],
)
def test_unknown_cards_leave_a_value_open(where, row, value):
    Scene(facts=bound("here", you="alice", top="pile")).check_values(where, {row: value}, gaps="pile")


def test_unknown_cards_do_not_matter_once_a_known_one_fits(where):
    scene = Scene({"library": ["Forest", 5]}, {"library": 0})
    scene.check_values(where, {"exists(and(in(library),type(land)))": True, "count(in(library))": 6})


def test_conditions(where):
    yes, no = "always", "non(always)"
    table = {
        **{f"and({a},{b})": truth for a, b, truth in [(yes, yes, True), (yes, no, False), (no, "no_such_word", False)]},
        **{f"or({a},{b})": truth for a, b, truth in [(no, no, False), (no, yes, True), (yes, "no_such_word", True)]},
        f"exists({CREATURES})": True,
        "exists(and(in(battlefield),tapped))": False,
        "exists(or(you,in(exile)))": True,
        "exists(or(in(exile),you))": True,
        "exists(or(in(exile),and(self,tapped)))": False,
        "exists(ref(nothing))": False,
        "exists(and(ref(it),in(graveyard)))": False,
        "exists(tapped)": False,
        "is(self,color(g))": True,
        "is(self,color(g)) @ of(giant)": False,
        "exists(and(self,color(g))) @ of(finks)": True,
        "turn_of(you)": True,
        "turn_of(opponent)": False,
        "for_some(player,compares(total(life,ref(candidate)),eq,7))": True,
        "for_some(opponent,compares(total(life,ref(candidate)),eq,7))": False,
        "did": True,
        "did @ refused": False,
        "did @ with(here,did,false)": False,
        "did @ with(refused,did,true)": True,
        "cast_with(kicked)": True,
        "cast_with(dashed)": False,
        "was_chosen(khans)": True,
        "was_chosen(dragons)": False,
        "was_chosen(khans) @ of(giant)": False,
        "it_is(day)": True,
        "it_is(night)": False,
    }
    facts = bound("here", did="true") + bound("refused", did="false")
    army(facts + "cast_with(bear, kicked). chosen(bear, khans). daytime(day). ").check_values(where, table)


def test_each_comparison(where):
    operators = {"lt": "<", "le": "<=", "eq": "=", "ne": "<>", "ge": ">=", "gt": ">"}
    pairs = {"1": "<", "2": "=", "3": ">"}
    table = {f"compares({n},{name},2)": sign in signs for name, signs in operators.items() for n, sign in pairs.items()}
    Scene().check_values(where, table)


@pytest.mark.parametrize(("step", "phase"), [("main2", "main"), ("end_combat", "combat"), ("upkeep", "upkeep")])
def test_steps_and_phases(where, step, phase):
    table = {f"during({name})": name in (step, phase) for name in ("main", "main2", "combat", "upkeep")}
    Scene(facts=f"without(step(main1)). step({step}). ").check_values(where, table)


def test_an_effect_finds_what_it_moved(where):
    """CR 400.7j."""
    facts = "bound(here, successor(ghost), wisp). bound(here, successor(wisp), shock). "
    table = {
        "within_reach(exactly(ghost),in(hand))": True,
        "within_reach(exactly(ghost),in(graveyard))": False,
        "within_reach(exactly(ghost),anything) @ elsewhere": False,
        "within_reach(exactly(bear),in(hand))": False,
        "within_reach(exactly(bear),in(battlefield))": True,
    }
    army(facts).check_values(where, table)


def test_the_citys_blessing(where):
    """CR 702.131b: ten permanents with an ascend among them, or the blessing already gained."""
    scene = Scene(
        ["Dusk Charger", "9 Forest"],
        ["Dusk Charger", "8 Forest"],
        "blessed(dave). ",
        carol=["10 Forest"],
        dave=(),
    )
    truths = {"alice": True, "bob": False, "carol": False, "dave": True}
    scene.check_values(where, {f"citys_blessing @ of({name})": truth for name, truth in truths.items()})


@pytest.mark.parametrize(
    ("question", "gaps"),
    [
        ("ask_test(here,non(no_such_word),alice)", {"not_evaluated(no_such_word)"}),
        ("ask_amount(here,sum(1,no_such_word))", {"not_evaluated(no_such_word)"}),
        ("ask_amount(here,quotient(1,0))", {"not_evaluated(quotient(1,0))"}),
        ("ask_condition(here,non(no_such_word))", {"not_evaluated(no_such_word)"}),
        ("ask_condition(here,unknown(7,all))", {"not_evaluated(unknown(7,all))", "bears_on(7,evaluated)"}),
    ],
)
def test_a_word_with_no_value_is_a_gap(where, question, gaps):
    scene = Scene()
    assert scene.values(scene.ground(where, [scene.term(question)]), "gap") == gaps
