"""Which abilities function, and what the evaluator tells the rules that ask it. Model-labelled."""

import pytest

from tests.machine.stepping import atoms, check, expected, ways

HUM, GROW = "rule(hum)", "continuous(self, switch_pt)"
IMAGINED = "zone(o(21), imagined). type(o(21), sorcery)."


def about_ability_nine(facts, show):
    (way,) = ways(facts, show)
    return {atom for atom in way if atom[2] == 9}


@pytest.mark.parametrize(
    ("facts", "functioning"),
    [
        ("ability((bear; shock; corpse), 9, hum).", "bear"),
        ("ability(o(21), 9, hum). zone(o(21), stack). type(o(21), instant).", "o(21)"),
        (f"ability(o(21), 9, hum). {IMAGINED}", "o(21)"),
        ("ability((bear; o(21)), 9, hum). zone(o(21), stack). type(o(21), creature).", "bear"),
        ("ability(o(21), 9, hum). emblem(o(21)).", "o(21)"),
        ("ability((bear; corpse; island), 9, works_in(graveyard, hum)).", "corpse"),
        ("ability((bear; island; o(21)), 9, works_in(anywhere, hum)). zone(o(21), entering).", "bear; island"),
    ],
)
def test_where_an_ability_functions(facts, functioning):
    assert about_ability_nine(facts, "functions/3") == atoms(f"functions(({functioning}), 9, hum).")


@pytest.mark.parametrize(
    ("condition", "static", "outputs"),
    [
        ("always", HUM, f"in_force(of(bear), 9, {HUM})."),
        ("exists(self)", HUM, f"in_force(of(bear), 9, {HUM}). conditional_static(of(bear), 9, exists(self), {HUM})."),
        ("non(always)", HUM, f"conditional_static(of(bear), 9, non(always), {HUM})."),
        ("exists(self)", GROW, ""),
    ],
)
def test_which_static_abilities_are_in_force(condition, static, outputs):
    found = about_ability_nine(
        f"ability(bear, 9, static({condition}, {static})).", "standing/3 in_force/3 conditional_static/4"
    )
    assert found == atoms(f"standing(of(bear), 9, {static}). {outputs}")


def test_opponents_are_the_other_players_in_the_game():
    assert ways("", "opponent/2") == expected("opponent(alice, bob; bob, alice).")


def test_a_player_has_no_last_known_information():
    (way,) = ways('keyword(bob, hexproof). counters(bob, "poison", 1).', "trait/2")
    assert not atoms('trait(bob, (keyword(hexproof); counters("poison", 1))).') & way


@pytest.mark.parametrize(
    ("facts", "found"),
    [
        ("bound(here, successor(gone), o(21); here, successor(o(21)), corpse).", "acts_on(here, ref(it), corpse)."),
        ("bound(here, successor(gone), o(21); there, successor(o(21)), corpse; there, successor(gone), shock).", ""),
        ("bound(here, successor(o(21)), corpse).", ""),
    ],
)
def test_an_instruction_follows_only_its_own_moves(facts, found):
    assert ways(f"it(gone). want(here, ref(it)). {facts}", "acts_on/3") == expected(found)


PILE = "want_match(here, type(land), unknown_cards(bob, hand))."


@pytest.mark.parametrize(
    ("facts", "gaps"),
    [
        (PILE, "gap(unknown_cards(bob, hand))."),
        (f"{PILE} minds_unknown(here, type(land)).", ""),
        ("want_match(here, owned_by(you), unknown_cards(bob, hand)). bound(here, you, alice).", ""),
        ("want(here, attached_to_source).", "gap(not_evaluated(attached_to_source))."),
    ],
)
def test_a_request_without_an_answer_is_a_gap(facts, gaps):
    assert ways(facts, "", scope="") == expected(gaps)


def changed(*sizes):
    return "".join(
        f"add(effect(frame(changing({size})), continuous(ref(affected), {size}), forever, stamp(established)))."
        for size in sizes
    )


@pytest.mark.parametrize(
    ("modification", "facts", "outputs"),
    [
        ("modify_pt(total(power, itself), 0)", "mentioned(itself).", changed("modify_pt(2, 0)", "modify_pt(5, 0)")),
        ("base_pt(count(ref(it)), sum(1, 2))", "", changed("base_pt(2, 3)")),
        ("and(control(opponent), switch_pt)", "", changed("and(control(exactly(bob)), switch_pt)")),
    ],
)
def test_an_effect_fixes_its_numbers_and_players(modification, facts, outputs):
    check(f"do(establish(continuous(ref(it), {modification}), forever))", f"it(bear; giant). {facts}", "add/1", outputs)


@pytest.mark.parametrize(
    ("task", "event"),
    [
        ("perform(bob, scry)", "performed(bob, scry)), 1, perform"),
        ("announce_copy(bob, shock)", "copied(bob, shock)), 1, copied"),
    ],
)
def test_an_announcement_is_noticed_at_once(task, event):
    check(task, "", "adjust/3 then/2", f"adjust(happened({event}). then(50, notice).")


def test_a_transformation_is_noticed_at_once():
    check("do(transform(self))", 'layout("Grizzly Bears", modal_dfc).', "then/2", "then(50, notice).")


def test_only_a_permanent_with_echo_is_remembered_as_new():
    facts = "del(sick(bear; cub)). keyword((cub; giant), echo(free))."
    assert ways(facts, "add/1") == expected("add(came_last_turn(cub)).")


def test_last_turns_spells_are_counted_only_if_a_card_asks():
    facts = "turn_ends. history(cast(bob, (gone; shock)), 1)."
    counted = atoms("add(spells_last_turn(bob, 2)).")
    assert all(counted <= way for way in ways(f"{facts} mentioned(spells_last_turn).", "add/1"))
    assert not any(counted & way for way in ways(facts, "add/1"))


SAGA = 'subtype(forest, "Saga"). counters(forest, "lore", 1).'
CHAPTER = (
    "ability(forest, 9, triggered(chapter(1), always, ascend)). bound(told, source, forest; told, effect, ascend)."
)
UNREAD = 'ability(forest, 8, unknown(line("Forest", 1, 1), none)).'


@pytest.mark.parametrize(
    ("facts", "ends"),
    [
        (SAGA + CHAPTER, True),
        (SAGA + CHAPTER + "some(waiting(told)).", False),
        (SAGA.replace("Saga", "Rune") + CHAPTER, False),
    ],
)
def test_when_a_saga_ends(facts, ends):
    outputs = 'state_based(sacrifice(forest), "704.5s").' if ends else ""
    assert ways(f"state_checked. {facts}", "state_based/2") == expected(outputs)


def test_an_unread_line_may_be_a_chapter():
    (way,) = ways(f"task(advance(end)). {SAGA} {UNREAD}", "step_matters/1")
    assert atoms("step_matters(main1).") <= way
    (way,) = ways(f'task(notice). happened(put_counters(alice, forest, "lore", 1), 1). {SAGA} {UNREAD}', "")
    assert atoms('gap(bears_on(line("Forest", 1, 1), chapter)).') <= way
