"""What pronouns, choices and connectives come to mean. An unclear line is refused."""

import pytest

from tests.grammar.reading import permanent, spell


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("When this creature dies, it deals 9 damage to each opponent.", "deal_damage(self,9,opponent)"),
        ("Whenever a Gate enters, this creature deals 9 damage to it.", "deal_damage(self,9,ref(it))"),
        ("Whenever this creature deals damage, its controller gains 9 life.", "controller_of(self)"),
        ("Whenever this creature deals damage to an Ogre, untap that creature.", "untap(ref(recipient))"),
        ("Whenever this creature deals damage to an Ogre, untap that creature and exile it.", "move(ref(recipient),"),
        ("Whenever an opponent gains life, that player mills that many cards.", "(ref(that_player),ref(that_much))"),
        ("Whenever a Gate enters, tap target nonland permanent. Untap that land.", "untap(ref(it))"),
        ("Sacrifice an Ogre: Draw a card. You gain life equal to the sacrificed Ogre's power.", "power,ref(paid)"),
        ("When this creature dies, tap another target Ogre.", '"Ogre") other]'),
        ("{9}: Tap target Ogre. Untap another target Ogre.", "non(target(1))"),
        ("Whenever an Ogre with toughness greater than its power dies, draw nine cards.", "power,ref(candidate)"),
    ],
)
def test_on_a_permanent(text, part):
    assert part in permanent(text)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Tap target Ogre an opponent controls. That player mills nine cards.", "mill(controller_of(target(1)),9)"),
        ("Tap target Ogre. Exile target Equipment attached to that creature.", "attached_to(target(1))"),
        ("Create a Food token. Tap target Gate. Exile that token.", "move(ref(made(1)),exile)"),
        ("Untap all Ogres. Exile them.", "move(ref(group(1)),exile)"),
        ("Each opponent sacrifices a Gate.", "choose(opponent,"),
        ("Each opponent mills cards equal to the number of Gates they control.", "for_each(each(1),opponent,"),
        ("Test Subject deals 9 damage to each opponent and each Ogre they control.", "controlled_by(opponent)"),
        ("Draw X cards and mill X cards, where X is the number of Gates you control.", "let(x,count("),
        ("Draw X cards, where X is the number of Gates you control.", "draw(you,count("),
        ("You may pay 9 life. If you do, draw a card.", "if_paid(you,pay_life(9),draw(you,1),nothing)"),
        ("You may sacrifice a Gate. When you do, tap target Ogre.", "reflexive(targeting(1,"),
        ("At the beginning of the next end step, tap target Ogre.", "once,targeting(1,"),
        ("Tap target Ogre at the beginning of the next end step.", "once,tap(target(1))"),
    ],
)
def test_in_a_spell(text, part):
    assert part in spell(text)


def test_sentences_with_conditions_of_their_own_stand_side_by_side():
    compiled = spell("Tap target permanent. If it's a Gate, create a Food token. If it's tapped, draw nine cards.")
    assert "plain),nothing) if(" in compiled


def test_otherwise_belongs_to_the_nearest_condition():
    compiled = spell("You may pay {9}. If you do, tap target Ogre. If it's red, draw a card. Otherwise, mill a card.")
    assert compiled.endswith("draw(you,1),mill(you,1))},nothing)))")


def test_an_else_branch_does_not_see_what_the_then_branch_made():
    text = "Choose target card in your graveyard. If it's a Gate, put it onto the battlefield. Otherwise, exile it."
    assert "move(target(1),exile)" in spell(text)


@pytest.mark.parametrize(
    "text",
    [
        "Untap it.",
        "That player draws nine cards.",
        "Draw that many cards.",
        "Draw a card. Exile that card.",
        "Each player draws a card. That player mills nine cards.",
        "Each player chooses a Gate they control. Destroy all other Gates.",
        "Exile target card from a graveyard. Copy it.",
        "Create a Food token and a Clue token. Exile that token.",
        "You may pay 9 life. If you do, draw a card. Mill nine cards.",
    ],
)
def test_an_unclear_spell_is_refused(text):
    assert spell(text) is None


def test_other_after_an_event_about_a_like_object_is_unclear():
    assert permanent("Whenever an Ogre attacks, tap another target Ogre.") is None
    assert permanent("Whenever a Gate enters, tap another target Ogre.")


def test_nothing_is_attached_to_itself():
    text = "Whenever an Ogre attacks, put a Rune card from your hand onto the battlefield attached to it."
    assert "attached_to(ref(it))" in permanent(text)


def test_a_sentence_about_a_conditional_choice_is_under_its_condition():
    compiled = spell("If you control a Gate, choose a color. Tap all Ogres of the chosen color.")
    assert compiled.endswith("has_chosen(color)])},nothing))")
