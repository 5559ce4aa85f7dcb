"""Single steps of encodings/objects/ and encodings/effects/. Model-labelled."""

import pytest

from tests.machine.stepping import atoms, check, expected, ways

BEARS, GIANT = 'copy("Grizzly Bears", 1, none)', 'copy("Hill Giant", 1, none)'
COPY = "create(you, 2, copy(ref(it), none), plain)"
WAS_AN_ELF = 'it(gone). last(gone, copiable("Llanowar Elves", 1, add(color(r)))).'
EVENTS = [
    ('create(ref(it), 1, predefined("Food"), plain)', "it(bob; bear).", 'create(bob, predefined("Food"), 1, plain)'),
    (COPY, "it(bear; cub; shock).", f"create(alice, {BEARS}, 4, plain)"),
    (COPY, "it(bear; cub). copies(cub, 100).", f"create(alice, {BEARS}, 202, plain)"),
    (COPY, "it(bear; giant).", f"create_several(alice, batch({BEARS}, 2, batch({GIANT}, 2, none)), plain)"),
    (
        COPY,
        "it(bear; giant; elf).",
        f'create_several(alice, batch({BEARS}, 2, batch({GIANT}, 2, batch(copy("Llanowar Elves", 1, none), 2, none))),'
        " plain)",
    ),
    ("create(you, 0, copy(ref(it), none), plain)", "it(bear; giant).", None),
    (COPY, WAS_AN_ELF, 'create(alice, copy("Llanowar Elves", 1, add(color(r))), 2, plain)'),
    (
        "create(you, 1, copy(ref(it), base_pt(1, count(self))), plain)",
        WAS_AN_ELF,
        'create(alice, copy("Llanowar Elves", 1, and(add(color(r)), base_pt(1, 1))), 1, plain)',
    ),
    (
        "create(you, 1, described(and(power(count(self)), toughness(sum(1, 2)))), plain)",
        "",
        "create(alice, described(and(power(1), toughness(3))), 1, plain)",
    ),
    ("sacrifice_own(you, ref(it))", "it(bear; elf; corpse).", "sacrifice(bear)"),
    (
        "put_same_counters(ref(it), self)",
        'it(gone). last(gone, counters("age", 3)).',
        'put_counters(alice, bear, "age", 3, effect)',
    ),
]


@pytest.mark.parametrize(("instruction", "facts", "event"), EVENTS)
def test_what_an_instruction_proposes(instruction, facts, event):
    check(f"do({instruction})", facts, "propose/1", f"propose({event})." if event else "")


@pytest.mark.parametrize(
    ("instruction", "name"),
    [
        ('create(you, 1, predefined("Food"), plain)', "result"),
        ("sacrifice_own(you, self)", "result"),
        ("remember(n, self)", "n"),
        ("remember_source(n, self)", "n"),
        ("choose_at_random(you, n, 1, 1, self)", "n"),
    ],
)
def test_an_instruction_forgets_the_earlier_value_of_its_name(instruction, name):
    check(f"do({instruction})", "", "unbind/1", f"unbind({name}).")


MOVED = "it(corpse). bound(here, successor(gone), corpse)."
DECLINED = [
    (COPY, "it(cub). copies(cub, big(1000, 0)).", "too_large(one_by_one)."),
    (COPY, "it(cub; shock). copies(shock, big(1000, 0)).", ""),
    ("become_copy(self, ref(it), this_ability, forever)", "it(elf).", "gap(not_evaluated(this_ability))."),
    ("establish(continuous(self, control(player)), forever)", "", "gap(several_deciders)."),
    ("unless_paid_times(1001, pay_life(1), nothing)", "", "too_large(repeated_cost)."),
    ("remember_origins(n, ref(it))", f"{MOVED} copies(corpse, 100).", "too_large(remembering_a_crowd)."),
    ("needs_known(player, hand, 1)", "", "gap(unknown_cards(bob, hand))."),
    ("needs_known(you, hand, 1)", "", ""),
    ("needs_known(player, library, 1)", "", ""),
    ("needs_known(player, library, 2)", "", "gap(unknown_cards(alice, library))."),
    ("remember(n, whistle)", "", "gap(not_evaluated(whistle))."),
    ("remember(n, and(in(hand), type(land)))", "", "gap(unknown_cards(bob, hand))."),
]


@pytest.mark.parametrize(("instruction", "facts", "reasons"), DECLINED)
def test_what_is_declined(instruction, facts, reasons):
    check(f"do({instruction})", facts, "", reasons)


def upkeep(cost):
    return f"bind(paying_for, cumulative_upkeep). then(1, do(if_paid(you, {cost}, nothing, ascend)))."


BACKUP = """
printed_ability("Hill Giant", 1, 1, keyword(flying)). printed_ability("Hill Giant", 1, (2; 3), keyword(backup(1))).
printed_ability("Hill Giant", 1, 4, keyword(haste)). printed_ability("Shock", 1, 5, keyword(backup(1))).
printed_ability("Shock", 1, 6, keyword(reach)). last(bear, copiable("Hill Giant", 1, none)).
"""
EXCHANGE = (
    "add(effect(frame(exchange({0})), continuous(ref(affected), control(exactly({1}))), forever, stamp(established)))."
)
IMITATION = f"add(effect(frame(imitation), {GIANT}, while(exists(self)), stamp(imitation)))."
PAIRED = "add(paired(bear, cub); paired(cub, bear))."
STEPS = [
    (
        "unless_paid_times(3, and(mana(and(generic(2), symbol(u, 1))), pay_life(1)), ascend)",
        "",
        "bind/2 then/2",
        upkeep("and(mana(and(generic(6), symbol(u, 3))), pay_life(product(1, 3)))"),
    ),
    (
        "unless_paid_times(2, and(sacrifice(1, token), discard(1, self)), ascend)",
        "",
        "bind/2 then/2",
        upkeep("and(sacrifice(product(1, 2), token), discard(product(1, 2), self))"),
    ),
    ("unless_paid_times(1001, pay_life(1), ascend)", "", "then/2", "too_large(repeated_cost)."),
    (
        "lend_abilities(ref(it))",
        BACKUP,
        "then/2",
        "then(4, do(establish(continuous(ref(it), grant(keyword(haste))), end_of_turn))).",
    ),
    (
        "exchange_control(ref(it))",
        "it(bear; elf; shock). controller(shock, bob).",
        "add/1",
        EXCHANGE.format("bear", "bob") + EXCHANGE.format("elf", "alice"),
    ),
    ("exchange_control(ref(it))", "it(bear; cub).", "add/1", ""),
    (
        "become_copy(self, ref(it), none, while(exists(self)))",
        "it(giant).",
        "add/1 inherits/2 binds/3",
        f"{IMITATION} inherits(imitation, here). binds(imitation, (affected; source), bear; imitation, you, alice).",
    ),
    ("become_copy(self, ref(it), none, while(non(exists(self))))", "it(giant).", "add/1 inherits/2", ""),
    ("become_copy(self, ref(it), none, forever)", "it(giant).", "inherits/2", ""),
    ("establish(continuous(self, switch_pt), forever)", "", "inherits/2", ""),
    ("establish(continuous(self, switch_pt), while(always))", "", "inherits/2", "inherits(changing(switch_pt), here)."),
    ("establish(rule(designation(saddled)), while(non(always)))", "", "add/1", ""),
    *(
        (f"establish(continuous(self, {change}), forever)", "", "fixed_as/3", f"fixed_as(here, {change}, {change}).")
        for change in ("modify_pt(1, 2)", "base_pt(1, 2)")
    ),
    (
        "establish(continuous(self, switch_pt), forever)",
        "it(elf). bound(here, chosen, color(u)).",
        "binds/3",
        "binds(changing(switch_pt), K, V) :- (K, V) = ((affected; source), bear; you, alice; chosen, color(u)).",
    ),
    ("pair(self, ref(it))", "it(cub; forest; elf; corpse). controller(corpse, alice).", "add/1", PAIRED),
    ("pair(self, ref(it))", "it(cub). paired(cub, giant; giant, cub).", "add/1", ""),
    (
        "speed_up",
        "speed(alice, 3; bob, 1).",
        "add/1 del/1 note/2",
        'del(speed(alice, 3)). add(speed(alice, 4); sped_up(alice)). note(speed_becomes(alice, 4), "702.179d").',
    ),
    ("speed_up", "speed(alice, 4).", "add/1", ""),
    ("undergo(ref(it), monstrous)", "it(bear; corpse).", "adjust/3 then/2", "UNDERWENT then(50, notice)."),
    (
        "remember_origins(n, ref(it))",
        f"{MOVED} bound(here, successor(o(21)), shock).",
        "also_bind/2",
        "also_bind(n, gone).",
    ),
    ("remember(n, ref(it))", "it(bear; unknown_cards(bob, hand)).", "also_bind/2", "also_bind(n, (bear; PILE))."),
    ("remember(n, self)", "it(unknown_cards(bob, hand)).", "also_bind/2", "also_bind(n, bear)."),
    ("remember(n, ref(it))", "it(3).", "also_bind/2", ""),
    ("require(exists(self))", "", "dead_end/0", ""),
    ("require(non(exists(self)))", "", "dead_end/0", "dead_end."),
    ("become_monarch(ref(it))", "it(alice; carol). monarch(alice).", "add/1 del/1", ""),
    (
        "become_monarch(you)",
        "monarch(bob).",
        "add/1 del/1 note/2",
        'del(monarch(bob)). add(monarch(alice)). note(becomes_monarch(alice), "725.3").',
    ),
    ("get_emblem(opponent, none)", "", "note/2", 'note(gets_emblem(bob), "114.2").'),
    ("flip_coin(opponent)", "", "then/2", "then(1, perform(bob, win)). | then(1, perform(bob, lose))."),
]


@pytest.mark.parametrize(("instruction", "facts", "show", "outputs"), STEPS)
def test_a_step(instruction, facts, show, outputs):
    outputs = outputs.replace("UNDERWENT", "adjust(happened(underwent(bear, monstrous)), 1, undergo).")
    check(f"do({instruction})", facts, show, outputs.replace("PILE", "unknown_cards(bob, hand)"))


def test_a_creature_that_has_left_exploits_nothing():
    outputs = "propose(sacrifice(cub))."
    check("do(exploit(ref(it)))", "it(cub).", "propose/1 adjust/3", outputs, scope="bound(here, source, corpse).")


TWO_FACED = 'layout(("Grizzly Bears"; "Craw Wurm"), transform).'


def turned(*more):
    timestamp = "add(timestamp(bear, stamp(bear)))."
    return f'{timestamp} note(transforms(bear), "701.27a"). {"".join(more)}'


@pytest.mark.parametrize(
    ("facts", "outputs"),
    [
        ("it(bear; corpse; giant).", turned("add(face_up(bear, 2)).")),
        ("it(bear). face_up(bear, 2).", turned()),
        ('it(bear). printed("Grizzly Bears", 1, type(instant)).', turned("add(face_up(bear, 2)).")),
        ('it(bear). printed("Grizzly Bears", 2, type(sorcery)).', ""),
        ("it(bear). keyword(bear, daybound).", ""),
        ('it(bear). copy_of(bear, "Grizzly Bears", 1, none).', turned("add(face_up(bear, 2)).")),
        ('it(bear). token(bear). copy_of(bear, "Hill Giant", 1, none).', turned("add(face_up(bear, 2)).")),
    ],
)
def test_what_transforms(facts, outputs):
    check("do(transform(ref(it)))", TWO_FACED + facts, "add/1 note/2", outputs)


def test_a_permanent_that_transforms_gives_up_its_face_and_its_timestamp():
    (way,) = ways(f"task(do(transform(self))). {TWO_FACED} face_up(bear, 2).", "del/1")
    assert sorted(fact[0] for _, fact in way) == ["face_up", "timestamp"]


def test_the_abilities_of_other_permanents_are_not_outrun():
    waiting = "some(pending(waits)). pending(waits, 1). bound(waits, source, cub)."
    check("do(transform(self))", TWO_FACED + waiting, "clear/1", "")


TEN = "copies(cub, 7). some(copies(cub))."
BLESSED = 'add(blessed(alice)). note(gets_citys_blessing(alice), "702.131").'


@pytest.mark.parametrize(
    ("source", "facts", "outputs"),
    [("shock", TEN, BLESSED), ("shock", "", ""), ("bear", TEN, ""), ("shock", f"{TEN} blessed(alice).", "")],
)
def test_ascend_on_a_spell(source, facts, outputs):
    check("do(ascend)", facts, "add/1 note/2", outputs, f"bound(here, you, alice; here, source, {source}).")


CONTROLLED = "controller(corpse, alice)."


@pytest.mark.parametrize(
    ("facts", "outputs"),
    [
        (f"{TEN} keyword(bear, ascend).", f"{BLESSED} untidy."),
        (f"{TEN} keyword(corpse, (ascend; start_your_engines)). {CONTROLLED}", ""),
        ("keyword(elf, start_your_engines).", 'add(speed(bob, 1)). note(speed_becomes(bob, 1), "702.179a"). untidy.'),
        ("paired(bear, cub; cub, bear).", ""),
        ("paired(bear, gone).", "del(paired(bear, gone)). untidy."),
        ("paired(bear, forest; forest, bear).", "del(paired(forest, bear)). untidy."),
        ("monarch(bob).", ""),
        (
            "monarch(carol).",
            'del(monarch(carol)). add(monarch(alice)). note(becomes_monarch(alice), "725.3"). untidy.',
        ),
    ],
)
def test_what_is_put_right_before_priority(facts, outputs):
    (way,) = ways(f"task(priority(all)). {facts}", "add/1 del/1 note/2 untidy/0", scope="")
    assert way == atoms(outputs)


@pytest.mark.parametrize(
    ("kind", "facts", "sharers"),
    [
        ("color", "it(elf).", "bear; cub; elf"),
        ("name", "it(bear).", "bear; cub"),
        ("type", "it(island).", "forest"),
        ("land_type", "it(forest; bear).", "forest"),
        ("creature_type", "it(forest; bear).", "bear; cub"),
        ("creature_type", "it(elf). every_creature_type(giant).", "elf; giant"),
        ("creature_type", "it(giant). every_creature_type(giant).", "bear; cub; elf; giant"),
    ],
)
def test_sharing(kind, facts, sharers):
    selector = f"and(in(battlefield), shares({kind}, ref(it)))"
    found = ways(f"mentioned(shares). want(here, {selector}). {facts}", "selects/3")
    assert found == expected(f"selects(here, {selector}, ({sharers})).")


def test_an_object_without_power_has_none_to_count():
    amount = "total(power, ref(it))"
    assert ways(f"it(bear; forest). want_amount(here, {amount}).", "amount/3") == expected(
        f"amount(here, {amount}, 2)."
    )


def test_whom_an_object_calls_you():
    facts = "last(gone, (controller(bob); owner(alice))). last(o(21), owner(bob))."
    facts += "last(bear, controller(bob)). last(cub, owner(bob)). owner(elf, alice)."
    (way,) = ways(facts, "you/2 source/2", scope="")
    assert atoms("you(of(gone; o(21); elf), bob). you(of(bear; corpse), alice). source(of(gone), gone).") <= way
    assert not atoms("you(of(gone; elf), alice). you(of(bear; cub), bob).") & way


def test_all_that_is_remembered_of_an_object():
    marks = "token(giant). commander(giant). attached(giant, elf). attacking(giant, bob). chosen(giant, color(u))."
    (way,) = ways(f"{marks} supertype(giant, snow). every_creature_type(giant). keyword(giant, haste).", "trait/2")
    traits = """
        name("Hill Giant"); type(creature); supertype(snow); subtype("Giant"); every_creature_type; color(r);
        keyword(haste); power(5); toughness(5); mana_value(4); controller(alice); owner(alice); zone(battlefield);
        token; commander; tapped; attached(elf); attacking(bob); chosen(color(u)); counters("+1/+1", 2);
        counters("charge", 1); copiable("Hill Giant", 1, none)
    """
    assert atoms(f"trait(giant, ({traits})).") <= way
