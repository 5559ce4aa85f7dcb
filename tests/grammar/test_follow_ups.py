"""Sentences that go on from what an earlier one looked at, picked or compared."""

import pytest

from tests.grammar.reading import permanent, spell

LOOK = "Look at the top X cards of your library, where X is your life total. "


def test_the_rest_leaves_out_what_the_pick_has_become():
    compiled = spell(LOOK + "You may put an Ogre card from among them into your hand. Exile the rest.")
    assert compiled.endswith("move([followed(ref(top)) present non(followed(ref(pick(2))))],exile)})")


def test_the_rest_is_of_all_the_cards_and_not_just_of_those_that_fit():
    compiled = spell(LOOK + "You may cast an Ogre spell from among them. Exile the rest.")
    assert compiled.endswith("move([ref(top) present non(followed(ref(pick(2))))],exile)})")


def test_cards_that_are_only_looked_at_are_not_revealed():
    text = " the top nine cards of your library. You gain 9 life for each Ogre card revealed this way."
    assert "count([ref(top) " in spell("Reveal" + text)
    assert spell("Look at" + text) is None


def test_what_several_things_damage_is_not_each_of_them():
    compiled = spell("Tap target Ogre. Each Gate deals damage equal to its power to that permanent.")
    assert "deal_damage(ref(each(2)),total(power,ref(each(2))),target(1))" in compiled


def test_a_lesser_value_is_compared_with_the_one_thing_spoken_of():
    text = "tap target Gate with lesser mana value."
    assert "total(mana_value,self)" in permanent("When this creature dies, " + text)
    assert "total(mana_value,ref(it))" in permanent("Whenever another Ogre dies, " + text)


@pytest.mark.parametrize(
    "text",
    [
        "Exile the rest.",
        "Tap target Gate. Tap target Ogre. Destroy each Elf with lesser power.",
        "Destroy each Ogre with that name.",
        "Choose target Gate and up to nine target Ogres. Tap one of them at random.",
        "Counter target activated ability from an artifact source and tap that artifact.",
        LOOK + "You may put an Ogre card from among them into your hand, then exile the rest.",
    ],
)
def test_an_unclear_follow_up_is_refused(text):
    assert spell(text) is None


def test_a_name_that_only_another_ability_would_use_is_refused():
    assert permanent("When this creature attacks, choose a card name.") is None
