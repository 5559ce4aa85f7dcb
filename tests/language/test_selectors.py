"""Each selector, against things that fit it and things that just fail to."""

import pytest

from tests.language.scenes import PASSES, Scene, bound, last

pytestmark = pytest.mark.parametrize("where", PASSES)


def cards(facts=""):
    return Scene(
        {
            "battlefield": [
                "Grizzly Bears (id bear, tapped, 2 +1/+1 counters)",
                "Woodland Changeling (id shifter)",
                "Kitchen Finks (id finks)",
                "Jace Beleren (id jace)",
                "Treasure (id gold)",
            ],
            "graveyard": ["Expansion // Explosion (id split)"],
        },
        ["Ornithopter (id thopter, commander)"],
        last("ghost", 'zone(battlefield) type(creature) subtype("Elf") color(b) power(3) toughness(1) mana_value(5)')
        + last("ghost", 'tapped token commander counters("age",2) name("Ghost") keyword(flying) chosen(color(u))')
        + last("wisp", 'zone(graveyard) every_creature_type type(kindred) subtype("Shapeshifter") mana_value(2)')
        + facts,
        gone="ghost wisp",
    )


CARDS = "bear shifter finks jace gold split thopter ghost wisp alice pile"


def test_characteristics(where):
    table = {
        "type(creature)": "bear shifter finks thopter ghost ?pile",
        "supertype(legendary)": "jace ?pile",
        'subtype("Bear")': "bear shifter wisp ?pile",
        'subtype("Elf")': "shifter ghost wisp ?pile",
        'subtype("Shapeshifter")': "shifter wisp ?pile",
        'subtype("Treasure")': "gold ?pile",
        'subtype("Jace")': "jace ?pile",
        **{f'subtype("{name}")': "?pile" for name in ("Gate", "Island", "Aura", "Arcane", "Siege")},
        'subtype("Kor")': "shifter wisp ?pile",
        "every_creature_type": "shifter wisp ?pile",
        "color(u)": "jace split ?pile",
        "color(b)": "ghost ?pile",
        'name("Explosion")': "split ?pile",
        'name("Ghost")': "ghost ?pile",
        "keyword(flying)": "thopter ghost ?pile",
        "permanent_card": "bear shifter finks jace gold thopter ghost ?pile",
    }
    facts = "".join(
        f'printed("Both", 1, {trait}). ' for trait in ("type(planeswalker)", "type(creature)", 'subtype("Kor")')
    )
    cards(facts).check_tests(where, CARDS, table)


def test_numbers_of_colours(where):
    table = {
        "colorless": "gold ?pile",
        "monocolored": "bear ghost ?pile",
        "multicolored": "finks split ?pile",
    }
    cards().check_tests(where, "bear finks gold split ghost pile", table)


def test_status_and_zone(where):
    table = {
        "tapped": "bear ghost",
        "token": "gold ghost",
        "commander": "thopter ghost",
        "has_counter(any)": "bear jace ghost",
        'has_counter("age")': "ghost",
        'has_counter("+1/+1")': "bear",
        "in(battlefield)": "bear shifter finks jace gold thopter ghost",
        "in(graveyard)": "split wisp",
        "in(library)": "pile",
        "present": "bear shifter finks jace gold split thopter alice pile",
        "player": "alice",
    }
    cards().check_tests(where, CARDS, table)


def test_comparisons(where):
    table = {
        "where(power,ge,3)": "bear finks ghost ?pile",
        "where(power,gt,3)": "bear ?pile",
        "where(toughness,eq,2)": "finks thopter ?pile",
        "where(toughness,ne,2)": "bear ghost ?pile",
        "where(mana_value,le,2)": "bear thopter wisp ?pile",
        "where(mana_value,lt,2)": "thopter ?pile",
    }
    cards().check_tests(where, "bear finks thopter ghost wisp pile", table)


def test_a_player_has_no_mana_value(where):
    table = {"where(mana_value,le,9)": "gold", "where(life,ge,1)": "alice", "where(cards_in(graveyard),eq,1)": "alice"}
    cards().check_tests(where, "gold alice", table)


def test_what_is_read_from_the_mana_cost(where):
    """CR 709.4b: a split card has the symbols of both halves."""
    facts = last("wisp", 'copiable("Ember",1,none)') + last("ghost", 'copiable("Cub",1,none)')
    facts += 'printed("Ember", 1, mana_cost(and(symbol(x,1), symbol(r,1)))). '
    facts += 'printed("Cub", 1, mana_cost(and(generic(1), symbol(g,1)))). '
    table = {
        "x_in_cost": "split wisp",
        "mana_value_is(odd)": "finks ghost",
        "mana_value_is(even)": "bear gold split wisp",
    }
    cards(facts).check_tests(where, "bear finks gold split ghost wisp alice", table)


@pytest.mark.parametrize("selector", ["x_in_cost", "mana_value_is(odd)"])
def test_the_mana_cost_of_an_unknown_card_is_a_gap(where, selector):
    Scene().check_tests(where, "pile", {selector: ""}, gaps="pile")


def test_three_valued_logic(where):
    red, yes, no = "color(r)", "in(library)", "token"
    table = {
        "anything": "pile",
        "one_owner": "pile",
        f"non({red})": "?pile",
        f"non({no})": "pile",
        f"non({yes})": "",
        **{f"and({a},{b})": fit for a, b, fit in [(yes, red, "?pile"), (red, yes, "?pile"), (red, red, "?pile")]},
        **{f"and({a},{b})": "" for a, b in [(red, no), (no, red), (yes, no), (no, "no_such_word")]},
        **{f"or({a},{b})": "pile" for a, b in [(red, yes), (yes, red), (no, yes), (yes, "no_such_word")]},
        **{f"or({a},{b})": fit for a, b, fit in [(no, red, "?pile"), (red, no, "?pile"), (no, no, "")]},
    }
    Scene().check_tests(where, "pile", table)


def test_choices(where):
    """CR 607.2d: an effect's own choice hides that of its source."""
    facts = (
        'chosen(gold, color(g)). chosen(gold, color(b)). chosen(gold, subtype("Ouphe")). chosen(gold, type(artifact)). '
    )
    facts += 'chosen(gold, name("Ornithopter")). chosen(gold, bob). '
    facts += (
        bound("here", source="gold") + bound("own", source="gold", chosen="color(w)") + bound("late", source="ghost")
    )
    table = {
        "has_chosen(color)": "bear finks ghost ?pile",
        "has_chosen(subtype)": "finks ?pile",
        "has_chosen(type)": "thopter ?pile",
        "has_chosen(name) @ of(gold)": "thopter ?pile",
        "has_chosen(color) @ own": "finks ?pile",
        "has_chosen(color) @ late": "jace ?pile",
        "has_chosen(color) @ of(bear)": "",
        "chosen_player": "bob",
        "chosen_player @ of(ghost)": "",
    }
    cards(facts).check_tests(where, "bear finks jace thopter ghost alice bob pile", table)


def test_each_of_several_players_is_the_chosen_one(where):
    scene = cards("chosen(bear, alice). chosen(bear, bob).")
    table = {"chosen_player @ of(bear)": "alice bob", "non(chosen_player) @ of(bear)": "bear"}
    scene.check_tests(where, "bear alice bob", table)


def test_shared_characteristics(where):
    table = {
        "shares(color,exactly(finks))": "bear shifter finks ?pile",
        "shares(color,exactly(gold))": "?pile",
        "shares(type,exactly(gold))": "gold thopter ?pile",
        "shares(name,exactly(bear))": "bear ?pile",
        "shares(creature_type,exactly(bear))": "bear shifter ?pile",
        "shares(creature_type,exactly(shifter))": "bear shifter finks thopter ?pile",
        "shares(land_type,exactly(bear))": "?pile",
    }
    cards().check_tests(where, "bear shifter finks gold thopter pile", table)


def table_of_three(facts=""):
    return Scene(
        {
            "battlefield": [
                "Grizzly Bears (id bear)",
                "Pacifism (id aura, on giant)",
                "Bonesplitter (id axe, on bear)",
            ],
            "graveyard": ["Shock (id shock)"],
        },
        ["Hill Giant (id giant, owner Alice)", "Jace Beleren (id jace)", "Pacifism (id calm, on jace)"],
        last("ghost", "zone(battlefield) controller(bob) owner(carol) attached(bear) attacking(carol)")
        + last("wisp", "zone(graveyard) owner(bob)")
        + facts,
        gone="ghost wisp",
        carol=(),
    )


TABLE = "bear aura axe shock giant jace ghost wisp alice bob carol pile"


def test_names(where):
    facts = bound("here", source="aura", you="alice", it="bear ghost") + "bound(here, target(1), giant). "
    facts += "bound(here, target(2), bob). " + bound("late", source="ghost")
    table = {
        "self": "aura",
        "self @ of(giant)": "giant",
        "you": "alice",
        "you @ of(giant)": "bob",
        "you @ of(shock)": "alice",
        "you @ of(ghost)": "bob",
        "you @ of(wisp)": "bob",
        "you @ of(carol)": "carol",
        "you @ with(of(giant),you,carol)": "carol",
        "you @ with(with(of(giant),itself,bear),it,axe)": "bob",
        "itself @ with(with(here,itself,bear),it,axe)": "bear",
        "itself @ of(bear)": "",
        "ref(it)": "bear ghost",
        "ref(it) @ with(here,it,axe)": "axe",
        "target(1)": "giant",
        "target(2)": "bob",
        "exactly(jace)": "jace",
        "and(other,attached_to(anything))": "axe ghost",
        "opponent": "bob carol",
        "opponent @ of(giant)": "alice carol",
        "active_player": "alice",
        "attached_to_source": "giant",
        "attached_to_source @ late": "bear",
        "attached_to_source @ of(bear)": "",
    }
    table_of_three(facts).check_tests(where, TABLE, table)


def test_control_ownership_and_attachment(where):
    table = {
        "controlled_by(exactly(bob))": "giant jace ghost wisp",
        "controlled_by(anything)": "bear aura axe shock giant jace ghost wisp",
        "owned_by(exactly(alice))": "bear aura axe shock giant pile",
        "owned_by(non(exactly(alice)))": "jace ghost wisp",
        "controller_of(exactly(giant))": "bob",
        "controller_of(exactly(shock))": "alice",
        "controller_of(exactly(ghost))": "bob",
        "owner_of(exactly(giant))": "alice",
        "owner_of(exactly(ghost))": "carol",
        "answering_for(exactly(jace))": "bob",
        "answering_for(exactly(carol))": "carol",
        "attached_to(exactly(bear))": "axe ghost",
        'wearing(subtype("Aura"))': "giant jace",
        "wearing(anything)": "bear giant jace",
        "wearing_own_aura": "jace",
    }
    table_of_three().check_tests(where, TABLE, table)


def test_combat(where):
    """CR 508.5: the defending player is that of the attacker spoken of, else the source's, else any."""
    facts = "attacking(bear, jace). attacking(axe, carol). without(step(main1)). step(declare_blockers). "
    facts += "defended_by(bear, bob). defended_by(axe, carol). last(ghost, defended_by(carol)). "
    facts += "blocked(axe). blocking(aura, axe). last(ghost, blocked). "
    facts += bound("seen", source="axe", it="bear") + bound("idle", source="axe", it="aura")
    table = {
        "attacking": "bear axe ghost",
        "attacking(player)": "axe ghost",
        "attacked_by(exactly(bear))": "jace",
        "unblocked": "bear",
        "blocked": "axe ghost",
        "blocking": "aura",
        "blocking(exactly(axe))": "aura",
        "blocking(exactly(bear))": "",
        "blocked_by(exactly(aura))": "axe",
        "defending_player @ seen": "bob",
        "defending_player @ idle": "carol",
        "defending_player @ of(bear)": "bob",
        "defending_player @ of(ghost)": "carol",
        "defending_player @ of(aura)": "bob carol",
    }
    table_of_three(facts).check_tests(where, "bear aura axe jace ghost alice bob carol", table)


def test_an_attacker_is_not_unblocked_before_blockers_are_declared(where):
    facts = "attacking(bear, bob). without(step(main1)). step(declare_attackers). "
    Scene(["Grizzly Bears (id bear)"], facts=facts).check_tests(where, "bear", {"unblocked": "", "attacking": "bear"})


def test_what_the_state_records(where):
    facts = """
        sick(bear). came_last_turn(giant). paired(bear, giant). paired(giant, bear). paired(axe, ghost).
        monarch(bob). blessed(carol). linked(aura, shock). linked(axe, jace). brought_by(giant, aura).
        brought_by(bear, axe). arriving(bear, wisp, 1). arriving(axe, ghost, 1). cast_with(bear, kicked).
        cast_with(axe, cast). last(ghost, cast_with(kicked)).
        cast_with(axe, by(bob)). cast_with(bear, by(carol)). last(ghost, cast_with(by(bob))).
        effect(mark, rule(designation(renowned)), forever, t(20)). bound(mark, source, giant). bound(mark, it, bear).
        effect(badge, rule(designation(saddled)), forever, t(21)). bound(badge, source, axe).
    """
    table = {
        "new_since_last_upkeep": "bear giant",
        "paired": "bear giant",
        "paired_with(exactly(bear))": "giant",
        "monarch": "bob",
        "blessed": "carol",
        "exiled_with_source @ of(aura)": "shock",
        "brought_by_source @ of(aura)": "giant",
        "arriving_from(exactly(wisp))": "bear",
        "was_cast_with(kicked)": "bear ghost",
        "cast_by(exactly(bob))": "axe ghost",
        "designated(renowned)": "giant",
        "such_that(is(ref(candidate),type(creature)))": "bear giant",
    }
    table_of_three(facts).check_tests(where, "bear axe shock giant jace ghost bob carol", table)


def test_targets(where):
    """CR 115.9b: an ability on the stack is its frame. It does not make its source target anything."""
    facts = (
        "some(stacked(1, cast)). some(stacked(2, used)). bound(cast, target(1), bear). bound(used, target(1), bear). "
    )
    facts += bound("cast", kind="spell", source="shock") + bound("used", kind="activated", source="axe")
    facts += bound("over", kind="spell", source="aura") + "bound(over, target(1), bear). "
    scene = table_of_three(facts)
    scene.things["used"] = "used"
    table = {"targets(type(creature))": "shock used", "targets(player)": ""}
    scene.check_tests(where, "shock axe aura used", table)


def test_searches(where):
    """CR 400.7: a departed object is found through its name, unless the selector states a zone."""
    facts = bound("here", source="ghost", you="alice", it="bear wisp", top="pile") + "without(player(carol)). "
    facts += "last(axe, announced(old)). "  # as of a spell that is about to be countered
    table = {
        "in(graveyard)": "shock",
        "and(in(library),owned_by(you))": "pile",
        "and(type(land),ref(top))": "?pile",
        "player": "alice bob",
        "opponent": "bob",
        "controller_of(self)": "bob",
        "owner_of(ref(it))": "alice bob",
        "non(in(battlefield))": "shock alice bob",
        "type(creature)": "bear giant",
        "self @ of(axe)": "axe",
        "ref(it)": "bear wisp",
        "and(anything,self)": "ghost",
        "and(self,in(battlefield))": "",
        "and(in(battlefield),exactly(ghost))": "",
        "and(in(battlefield),exactly(axe))": "axe",
        "and(and(ref(it),in(graveyard)),in(graveyard))": "",
        "and(or(ref(it),exactly(ghost)),in(battlefield))": "bear",
        "or(exactly(wisp),in(graveyard))": "wisp shock",
        "or(and(in(battlefield),type(artifact)),and(in(battlefield),type(planeswalker)))": "axe jace",
        "or(you,or(in(graveyard),self))": "alice shock ghost",
    }
    table_of_three(facts).check_searches(where, table)


def test_objects_that_are_on_their_way(where):
    """CR 614.12: they can be asked about, but no search finds them."""
    facts = "without(zone(bear, battlefield)). zone(bear, entering). without(zone(shock, graveyard)). "
    facts += "zone(shock, imagined). without(zone(aura, battlefield)). zone(aura, stack). "
    scene = table_of_three(facts)
    scene.check_tests(where, "bear shock aura", {"in(battlefield)": "bear", "spell": "shock aura"})
    scene.check_searches(where, {"or(type(creature),type(instant))": "giant", "spell": "aura"})
