"""Which continuous effects exist, what they reach, and the values that they start from."""

import pytest

from tests.language.scenes import Scene, both, bound, resolved, static

BEAR = "creature Bear g"
CREATURES = "and(in(battlefield),type(creature))"
FLYING = "grant(keyword(flying))"
GROWTH = f"grant({static('self', 'modify_pt(1,0)')})"


def moved(name, zone, start="battlefield"):
    return f"without(zone({name}, {start})). zone({name}, {zone}). "


def printed(card, *abilities):
    return "".join(f'printed_ability("{card}", 1, {n}, {ability}). ' for n, ability in enumerate(abilities, 11))


def defining(modification):
    return f"works_in(anywhere,{static('self', modification)})"


def test_where_a_static_ability_works():
    """CR 113.6: each ability that works gives Alice its own number."""

    def mark(number):
        return static("exactly(alice)", f"grant(keyword(absorb({number})))")

    facts = printed("Grizzly Bears", mark(1), f"works_in(graveyard,{mark(2)})", f"works_in(exile,{mark(3)})")
    facts += printed("Hill Giant", mark(4)) + printed("Shock", mark(5)) + printed("Lava Axe", mark(6))
    facts += printed("Memnite", mark(7)) + printed("Craw Wurm", f"works_in(anywhere,{mark(8)})")
    facts += moved("giant", "stack", "graveyard") + moved("shock", "stack", "graveyard") + "emblem(sign). "
    cards = ["Grizzly Bears", "Hill Giant (id giant)", "Shock (id shock)", "Lava Axe", "Memnite (id sign)", "Craw Wurm"]
    scene = Scene({"graveyard": cards}, facts=facts + "without(timestamp(sign, t(5))). ")
    scene.check_objects({"alice": "absorb(2) absorb(5) absorb(7) absorb(8)"})


def test_a_keywords_static_ability_works_on_the_battlefield_while_the_keyword_is_there():
    facts = printed("Sol Ring", "keyword(living_metal)")
    facts += printed("Memnite", "keyword(dash(free))") + "cast_with(fast, dashed). cast_with(slow, dashed). "
    alice = ["Sol Ring (id ring)", "Memnite (id fast)", "Memnite (id slow)"]
    scene = Scene(
        {"battlefield": alice, "graveyard": ["Sol Ring (id card)"]},
        facts=facts + resolved(0, "slow", "lose_abilities"),
    )
    memnite = "artifact creature Construct 1/1"
    table = {"ring": "artifact creature living_metal 0/0", "card": "artifact living_metal"}
    scene.check_objects(table | {"fast": f"{memnite} dash(free) haste", "slow": memnite})


@pytest.mark.parametrize(
    ("selector", "grown"),
    [
        ("attached_to_source", "host"),
        ("and(type(creature),self)", "giver"),
        ("or(self,attached_to_source)", "giver host"),
        ("and(in(battlefield),other)", "host comer"),
    ],
)
def test_a_granted_static_ability_works(selector, grown):
    bears = [f"Grizzly Bears (id {name})" for name in ("host", "comer")]
    facts = printed("Runeclaw Bear", static(selector, GROWTH)) + "attached(giver, host). " + moved("comer", "entering")
    table = {name: f"{BEAR} {2 + (name in grown)}/2" for name in ("giver", "host", "comer")}
    Scene([*bears, "Runeclaw Bear (id giver)"], facts=facts).check_objects(table)


def test_a_granted_ability_is_tried_only_on_the_objects_that_might_have_it():
    """Otherwise the work would grow with the square of the board."""
    idols = [
        static(selector, GROWTH) for selector in ("self", "attached_to_source", "in(graveyard)", "in(battlefield)")
    ]
    idols += [static("self", "grant(static(always,rule(cant_block(self))))")]
    facts = resolved(20, "bear", GROWTH) + bound("spell(20)", source="card") + bound("spell(21)", affected="comer")
    facts += "attached(idol2, bear). attached(idol1, idol5). " + moved("comer", "entering")
    alice = {"battlefield": ["Grizzly Bears (id bear)", "Memnite (id comer)"], "graveyard": ["Memnite (id card)"]}
    scene = Scene(alice, facts=facts, idols=idols)
    atoms = scene.characteristics(("might_reach/2",))
    tried = {f"{scene.text(effect[1])} {scene.text(thing)}" for effect, thing in atoms["might_reach"]}
    everywhere = {f"idol4 {name}" for name in ("bear", "comer", *(f"idol{number}" for number in range(1, 6)))}
    assert tried == {"idol1 idol1", "idol2 bear", "idol3 card", "t(20) bear", *everywhere}


def test_a_granted_static_ability_dates_from_the_later_of_the_grant_and_the_object():
    """CR 613.7a."""
    grant = f"grant({static('self', 'base_pt(7,7)')})"
    facts = resolved(10, "old new", grant) + resolved(15, "old new late", "base_pt(1,1)") + resolved(20, "late", grant)
    facts += "without(timestamp(new, t(2))). timestamp(new, t(16)). "
    scene = Scene([f"Grizzly Bears (id {name})" for name in ("old", "new", "late")], facts=facts)
    scene.check_objects({"old": f"{BEAR} 1/1", "new": f"{BEAR} 7/7", "late": f"{BEAR} 7/7"})


def test_only_a_printed_ability_defines_power():
    """CR 604.3a, 613.4b: a granted one sets it, in timestamp order."""
    facts = printed("Runeclaw Bear", defining("define_pt(5,5)")) + resolved(0, "born", "base_pt(1,same)")
    facts += resolved(10, "early", "base_pt(1,1)") + resolved(12, "late", "base_pt(1,same)")
    facts += resolved(11, "early late", f"grant({defining('define_pt(6,6)')})")
    scene = Scene(["Runeclaw Bear (id born)", "Grizzly Bears (id early)", "Grizzly Bears (id late)"], facts=facts)
    scene.check_objects({"born": f"{BEAR} 1/5", "early": f"{BEAR} 6/6", "late": f"{BEAR} 1/6"})


def test_a_defined_colour_comes_before_any_timestamp():
    """CR 613.3."""
    facts = printed("Grizzly Bears", defining("set_colors(color(r))")) + resolved(0, "bear", "add(color(u))")
    Scene(["Grizzly Bears (id bear)"], facts=facts).check_objects({"bear": "creature Bear r u 2/2"})


def test_an_effect_keeps_its_objects_from_layer_to_layer():
    """CR 613.6: even once its ability is gone. One that had not begun by then never does."""
    idols = [
        static("and(in(battlefield),color(g))", both("set_colors(color(u))", FLYING, "modify_pt(1,0)")),
        static(CREATURES, both("add(type(artifact))", "modify_pt(0,2)"), condition="exists(color(u))"),
        static(CREATURES, "modify_pt(0,4)"),
    ]
    facts = resolved(0, "idol1 idol3", "lose_abilities")
    facts += f"effect(late, continuous({both('color(u)', 'type(creature)')}, modify_pt(8,0)), forever, t(9)). "
    scene = Scene(["Grizzly Bears (id bear)", "Hill Giant (id giant)"], facts=facts, idols=idols)
    scene.check_objects({"bear": "creature Bear u flying 11/4", "giant": "creature Giant r 3/5"})


def test_an_entering_objects_ability_is_not_seen_on_others():
    """CR 614.12: a later effect that asks about the others sees them unchanged."""
    facts = printed("Runeclaw Bear", static(CREATURES, FLYING)) + moved("comer", "entering")
    idols = [static("and(in(battlefield),keyword(flying))", "modify_pt(1,0)")]
    scene = Scene(["Runeclaw Bear (id comer)", "Grizzly Bears (id bear)"], facts=facts, idols=idols)
    scene.check_objects({"comer": f"{BEAR} flying 3/2", "bear": f"{BEAR} 2/2"})


def test_no_effect_applies_to_a_departed_object():
    scene = Scene(facts=resolved(20, "ghost", FLYING), gone="ghost")
    scene.check_objects({"ghost": ""})


def test_a_vehicle_has_numbers_only_off_the_battlefield():
    """CR 208.3."""
    alice = {"battlefield": ["Sky Skiff (id ship)", "Sky Skiff (id comer)"], "hand": ["Sky Skiff (id card)"]}
    skiff = "artifact Vehicle flying crew(1)"
    table = {"ship": skiff, "comer": skiff, "card": f"{skiff} 2/3"}
    Scene(alice, facts=moved("comer", "entering")).check_objects(table)


def copy_effect(time, name, card, exceptions="none"):
    return f'effect(copy({time}), copy("{card}", 1, {exceptions}), forever, t({time})). ' + bound(
        f"copy({time})", affected=name
    )


def test_the_latest_copy_effect_gives_all_the_values():
    """CR 613.2a, 707.2."""
    facts = 'copy_of(clone, "Hill Giant", 1, none). copy_of(twice, "Hill Giant", 1, none). '
    facts += copy_effect(20, "twice", "Memnite") + copy_effect(21, "twice", "Grizzly Bears")
    facts += copy_effect(22, "turned", "Grizzly Bears") + copy_effect(23, "ghost", "Grizzly Bears")
    alice = ["Grizzly Bears (id clone)", "Memnite (id twice)", "Hill Giant", "Insectile Aberration (id turned)"]
    table = {"clone": "creature Giant r 3/3", "twice": f"{BEAR} 2/2", "turned": f"{BEAR} 2/2", "ghost": ""}
    Scene(alice, facts=facts, gone="ghost").check_objects(table)


def test_the_exceptions_to_a_copy():
    """CR 707.9d: a value that is given leaves behind the ability that defined it, and no other."""
    abilities = [defining(m) for m in ("define_pt(5,5)", "set_colors(color(r))", "add(every_creature_type)")]
    facts = printed("Grizzly Bears", *abilities) + printed("Runeclaw Bear", static("self", "set_colors(color(r))"))
    exceptions = {
        "numbers": "base_pt(4,4)",
        "hue": "set_colors(color(b))",
        "kind": 'set_subtypes(subtype("Zombie"))',
    }
    facts += "".join(f'copy_of({name}, "Grizzly Bears", 1, {given}). ' for name, given in exceptions.items())
    facts += 'copy_of(plain, "Runeclaw Bear", 1, and(set_colors(color(b)), and(none, grant(keyword(changeling))))). '
    scene = Scene([*(f"Grizzly Bears (id {name})" for name in exceptions), "Runeclaw Bear (id plain)"], facts=facts)
    atoms = scene.characteristics()
    assert scene.values(atoms, "every_creature_type") == {"numbers", "hue", "plain"}
    assert scene.values(atoms, "color") == {"numbers r", "hue b", "kind r", "plain r"}
    assert scene.values(atoms, "power") == {"numbers 4", "hue 5", "kind 5", "plain 2"}
    assert not atoms["gap"]


def test_exceptions_apply_in_their_order_and_before_other_effects():
    exceptions = both(
        "set_colors(color(b))", "add(color(u))", "base_pt(4,4)", f"grant({static('self', 'base_pt(6,6)')})"
    )
    facts = f'copy_of(clone, "Grizzly Bears", 1, {exceptions}). ' + resolved(2, "clone", "base_pt(1,same)")
    Scene(["Grizzly Bears (id clone)"], facts=facts).check_objects({"clone": "creature Bear b u 1/6"})


def test_mana_costs_and_values():
    """CR 202.3, 709.4, 712.8e."""
    battlefield = ["Insectile Aberration (id back)", "Memnite (id mirror)", "Tergrid's Lantern (id modal)"]
    battlefield += ["Hill Giant (id mummy)", "Hill Giant (id giant)"]
    hand = [f"Assault // Battery (id {name})" for name in ("whole", "cast", "dealing")] + ["Blaze (id blaze)"]
    facts = 'copy_of(mirror, "Delver of Secrets // Insectile Aberration", 2, none). cast_with(blaze, x(3)). '
    facts += 'copy_of(mummy, "Hill Giant", 1, no_mana_cost). cast_with(cast, x(5)). '
    facts += moved("cast", "stack", "hand") + moved("dealing", "imagined", "hand") + moved("blaze", "stack", "hand")
    scene = Scene({"battlefield": battlefield, "hand": hand}, facts=facts)
    atoms = scene.characteristics()
    values = {
        "back": 1,
        "mirror": 0,
        "modal": 4,
        "mummy": 0,
        "giant": 4,
        "whole": 5,
        "cast": 1,
        "dealing": 1,
        "blaze": 4,
    }
    assert scene.values(atoms, "mana_value") == {f"{name} {value}" for name, value in values.items()}
    assert scene.values(atoms, "mana_cost") == {
        "modal and(generic(3),symbol(b,1))",
        "giant and(generic(3),symbol(r,1))",
        "whole and(symbol(r,1),and(generic(3),symbol(g,1)))",
        "cast symbol(r,1)",
        "dealing symbol(r,1)",
        "blaze and(symbol(x,1),symbol(r,1))",
    }
    assert not atoms["gap"]


def test_a_split_card_has_each_ability_once_whichever_half_is_named():
    scene = Scene({"hand": ["Assault // Battery (id card)"]}, facts="face_up(card, 2). ")
    assert [row[1] for row in scene.characteristics()["ability"]] == [("printed", 1), ("printed", 101)]


def test_only_a_land_has_the_ability_of_its_basic_land_type():
    """CR 305.6."""
    scene = Scene(["Grizzly Bears", "Island (id isle)"], facts='printed("Grizzly Bears", 1, subtype("Forest")). ')
    abilities = scene.values(scene.characteristics(), "ability")
    assert abilities == {"isle land(2) activated(tap_self,add_mana(you,fixed(u,1)),none)"}


def test_a_role():
    scene = Scene(["Grizzly Bears (id bear)", "Monster Role (id role, token, on bear)"])
    atoms = scene.check_objects({"role": "enchantment Aura Role enchant(and(in(battlefield),type(creature)))"})
    assert 'role "Monster"' in scene.values(atoms, "name")


def test_printed_loyalty_and_defense():
    alice = ["Jace Beleren (id jace)", "Nissa, Steward of Elements (id nissa)", "Memnite (id siege)"]
    scene = Scene(alice, facts='cast_with(nissa, x(4)). cast_with(jace, x(9)). printed("Memnite", 1, defense(3)). ')
    starts = {'jace "loyalty" 3', 'nissa "loyalty" 4', 'siege "defense" 3'}
    assert scene.values(scene.characteristics(), "starts_with") == starts


def test_predefined_tokens():
    """CR 111.10."""
    table = {"food": "artifact Food", "shard": "enchantment Shard", "walker": "creature Zombie b 2/2"}
    scene = Scene([f"{name.title()} (id {name}, token)" for name in table])
    atoms = scene.check_objects(table)
    assert scene.values(atoms, "name") == {f'{name} "{name.title()}"' for name in table}


def test_a_saga_has_what_its_earlier_chapters_gave_it():
    """CR 714.2b: from its own timestamp."""
    chapters = [
        f"triggered(chapter({number}), always, establish(continuous(self, grant(keyword({word}))), forever))"
        for number, word in enumerate(("flying", "reach", "haste"), 1)
    ]
    facts = printed("Idol A", *chapters) + "starting_lore(idol1, 2). " + resolved(0, "idol1", "lose_abilities")
    facts += resolved(9, "idol1", "lose(keyword(flying))") + "starting_lore(bear, 3). "
    scene = Scene(["Grizzly Bears (id bear)"], facts=facts, idols=["keyword(shroud)"])
    scene.check_objects({"idol1": "enchantment reach", "bear": f"{BEAR} 2/2"})


def test_whose_timestamp_matters_and_who_shaped_what():
    idols = [static("exactly(bear)", FLYING), static("exactly(bear)", "modify_pt(1,1)")]
    facts = (
        resolved(20, "bear", "switch_pt")
        + bound("spell(20)", source="maro")
        + 'copy_of(clone, "Maro", 1, add(color(u))). '
    )
    alice = ["Grizzly Bears (id bear)", "Maro (id maro)", "Maro (id clone)", "Memnite (id globe)"]
    facts += 'copy_of(globe, "Globe", 1, none). printed("Globe", 1, supertype(world)). '
    facts += 'copy_of(part, "Mask", 1, none). printed("Mask", 1, subtype("Role")). '
    scene = Scene([*alice, "Memnite (id part)"], facts=facts, idols=idols)
    atoms = scene.characteristics()
    assert scene.values(atoms, "timed") == {"idol1", "globe", "part"}
    shapers = {'bear idol1 "6"', 'bear idol2 "7c"', 'bear maro "7d"', 'maro maro "7a"', 'clone clone "7a"'}
    assert scene.values(atoms, "shaped_by") == shapers
