"""Rule 613.8a: what each word of an effect reads, and each way in which one effect can depend on another."""

import pytest

from tests.language.scenes import Scene, assert_rows, both, resolved, static

BEAR = "creature Bear g"
FLYING = "grant(keyword(flying))"
RED, LAND = "color(r)", "type(land)"

READS = {
    **{f"{word}({RED},{LAND})": f"{RED} {LAND}" for word in ("and", "or", "is")},
    **{f"{word}(count({RED}),count({LAND}))": f"{RED} {LAND}" for word in ("sum", "difference", "larger", "product")},
    **{f"{word}(power,{RED})": f"stats {RED}" for word in ("total", "greatest", "least")},
    **{f"{word}({RED})": RED for word in ("non", "exists", "attached_to")},
    **{f"{word}(you)": "controller" for word in ("turn_of", "owned_by")},
    f"compares(count({RED}),ge,negative(count({LAND})))": f"{RED} {LAND}",
    f"where(toughness,ge,halved(count({RED}),up))": f"stats {RED}",
    "cards_in(hand,opponent)": "controller",
    "controlled_by(player)": "controller",
    "controlled_by(no_such_word)": "controller anything",
    "devotion(g)": "controller",
    "devotion(g,w)": "controller",
    "supertype(snow)": "supertype(snow)",
    'subtype("Elf")': 'subtype("Elf") every_creature_type',
    'name("Cub")': 'name("Cub")',
    "keyword(flying)": "keyword(flying)",
    "shares(color,you)": "color(g) controller",
    **dict.fromkeys(["3", "always", "self", "in(hand)", "exactly(alice)", "during(main)", "ref(it)"], ""),
    **dict.fromkeys(["total(counters(any),self)", "has_counter(any)"], ""),
    "no_such_word": "anything",
}


def test_what_each_word_reads():
    scene = Scene(["Grizzly Bears"])
    terms = [("effect_term", number, "reach", scene.term(word)) for number, word in enumerate(READS)]
    atoms = scene.ground("layers", terms, ("effect_reads/3", "reads_anything/2"))
    reads = [*atoms["effect_reads"], *((*atom, "anything") for atom in atoms["reads_anything"])]
    found = {word: {scene.text(what) for n, _, what in reads if n == number} for number, word in enumerate(READS)}
    assert_rows(found, {word: set(what.split()) for word, what in READS.items()})


def test_only_pairs_that_could_depend_are_tried():
    """An effect that grants something has no amounts in that layer, and a definition waits for no other effect."""
    idols = [
        static("keyword(reach)", FLYING),
        static("self", both("grant(keyword(reach))", "modify_pt(count(keyword(flying)),0)")),
        static("such_that(always)", "add(color(u))"),
        f"works_in(anywhere,{static('self', both('add(color(r))', 'define_pt(count(color(u)),colors_among(self))'))})",
        static("keyword(haste)", "grant(keyword(haste))"),
        f"works_in(anywhere,{static('self', 'define_pt(total(power,self),0)')})",
        static("self", "base_pt(total(power,self),0)"),
    ]
    scene = Scene(idols=idols)
    atoms = scene.ground("layers", (), ("may_alter/4", "may_depend/3"))
    rows = {name: {f"{row[0].value} {row[1][1][1]} {row[2][1][1]}" for row in atoms[name]} for name in atoms}
    assert rows["may_depend"] == {"6 1 2", "5 3 4", "7a 6 4"}
    assert rows["may_alter"] == {"6 1 2", "5 3 4", "7a 6 4", "6 2 1"}


@pytest.mark.parametrize(
    ("first", "second", "bear"),
    [
        (static("keyword(reach)", FLYING), static("exactly(bear)", "grant(keyword(reach))"), "reach flying 2/2"),
        (static("exactly(bear)", FLYING), static("exactly(idol1)", "lose_abilities"), "2/2"),
        (
            static("exactly(bear)", FLYING, condition="is(self,keyword(reach))"),
            static("exactly(idol1)", "grant(keyword(reach))"),
            "flying 2/2",
        ),
        (
            static("and(exactly(bear),such_that(is(ref(candidate),keyword(reach))))", FLYING),
            static("exactly(bear)", "grant(keyword(reach))"),
            "reach flying 2/2",
        ),
        (static("exactly(bear)", "control(you)"), static("exactly(idol1)", "control(opponent)"), "2/2 bob"),
        (
            static("exactly(bear)", "modify_pt(0,total(power,exactly(bear)))"),
            static("exactly(bear)", "modify_pt(3,0)"),
            "5/7",
        ),
        (
            static("shares(color,exactly(idol2))", "add(color(w))"),
            static("or(exactly(bear),self)", "add(color(u))"),
            "u w 2/2",
        ),
    ],
    ids=["reach", "ability", "condition", "unlisted word", "new controller", "amount", "sharing"],
)
def test_an_earlier_effect_waits(first, second, bear):
    Scene(["Grizzly Bears (id bear)"], idols=[first, second]).check_objects({"bear": f"{BEAR} {bear}"})


@pytest.mark.parametrize(
    ("first", "second", "bear"),
    [
        (  # the later one changes nothing that the earlier one finds
            static("and(type(creature),non(keyword(haste)))", "lose_abilities"),
            static("exactly(bear)", both(FLYING, "lose(keyword(haste))")),
            "flying 2/2",
        ),
        (  # CR 613.6: the earlier one has begun, and has its objects
            static("and(exactly(bear),non(keyword(flying)))", both("add(color(g))", "lose_abilities")),
            static("exactly(bear)", FLYING),
            "flying 2/2",
        ),
        (  # the later one leaves the amount as it is
            static("exactly(bear)", "base_pt(5,total(toughness,exactly(bear)))"),
            static("exactly(bear)", "base_pt(1,2)"),
            "1/2",
        ),
    ],
    ids=["same objects", "begun", "same amount"],
)
def test_an_earlier_effect_does_not_wait(first, second, bear):
    Scene(["Grizzly Bears (id bear)"], idols=[first, second]).check_objects({"bear": f"{BEAR} {bear}"})


def test_an_effect_that_has_begun_still_waits_for_its_amounts():
    first = static("exactly(bear)", both(FLYING, "modify_pt(0,total(power,exactly(bear)))"))
    scene = Scene(["Grizzly Bears (id bear)"], facts=resolved(20, "bear", "modify_pt(3,0)"), idols=[first])
    scene.check_objects({"bear": f"{BEAR} flying 5/7"})


def test_one_definition_waits_for_another():
    """CR 613.8a(c)."""
    amounts = {"Grizzly Bears": "total(power,exactly(giant))", "Hill Giant": "9"}
    facts = "".join(
        f'printed_ability("{card}", 1, 1, works_in(anywhere,{static("self", f"define_pt({amount},same)")})). '
        for card, amount in amounts.items()
    )
    scene = Scene(["Grizzly Bears (id bear)", "Hill Giant (id giant)"], facts=facts)
    scene.check_objects({"bear": f"{BEAR} 9/2", "giant": "creature Giant r 9/3"})
