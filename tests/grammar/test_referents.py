"""Pronouns that have a nearer, wrong referent, and what branches may know of each other."""

import pytest

from tests.grammar.reading import permanent, spell

TARGETED = "Whenever an Ogre becomes the target of a spell or ability, "


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (TARGETED + "untap that creature.", "untap(ref(it))"),
        (TARGETED + "counter that spell or ability.", "counter(ref(targeter))"),
        ("Whenever an Ogre enters, target Elf blocks it this turn if able.", "must_block(target(1),ref(it))"),
        (
            "Whenever an Ogre enters, if its power is less than this creature's power or its toughness is 9 or greater,"
            " draw a card.",
            "total(toughness,ref(it))",
        ),
        (
            "Whenever a Gate enters, exile target nonland card from a graveyard."
            " If that land is tapped, put that nonland card into its owner's hand.",
            "move(target(1),hand)",
        ),
        ("When this creature deals damage to a player, sacrifice it and mill that many cards.", "you,ref(that_much)"),
        (
            "{9}: You may pay 9 life. If you do, draw a card."
            " Then if this creature has no ice counters on it, untap it.",
            "draw(you,1),nothing) if(",
        ),
        (
            "{9}, {T}: You add X mana of any one color, where X is your life total."
            " Spend this mana only to cast creature spells with {X} in their mana costs.",
            "costing(x)",
        ),
    ],
)
def test_on_a_permanent(text, part):
    assert part in permanent(text)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "Exile the top card of your library. If it's a Gate card, create a Food token."
            " Otherwise, put it into your hand.",
            "move(ref(made(1)),hand)",
        ),
        ("Exile the top card of your library. Tap target Ogre. You may play that card this turn.", "you,ref(made(1))"),
        ("Exile target Ogre. You may play that card this turn.", "may_play(you,target(1))"),
        ("Choose an Ogre, then choose a Gate. Tap the chosen permanents.", "tap(<ref(pick(1)) ref(pick(2))>)"),
        (
            "Exile the top card of your library. Test Subject deals damage to any target equal to that card's power.",
            "total(power,ref(made(1)))",
        ),
        (
            "Sacrifice a creature. When you do, Test Subject deals X damage to any target, where X is that creature's"
            " toughness.",
            "total(toughness,ref(pick(1)))",
        ),
        ("Destroy target Ogre and it can't be regenerated.", "no_regeneration"),
        (
            "Target Ogre gets +1/+1 until end of turn. That creature gets +9/+9 instead if you control a Gate.",
            "modify_pt(9,9)),end_of_turn",
        ),
    ],
)
def test_on_a_spell(text, part):
    assert part in spell(text)


@pytest.mark.parametrize(
    "text",
    [
        "Tap target Ogre. If this spell was kicked, instead tap target Elf. Exile that creature.",
        "Mill two cards. If you control a Gate, mill nine cards instead. Exile the cards milled this way.",
        "You lose 9 life if you control a Gate. Otherwise, you gain that much life.",
        "Tap target permanent. If it's an Ogre, draw a card. If it's a Gate, mill a card. Otherwise, you gain 9 life.",
        "Reveal the top card of your library. It gets +9/+9 until end of turn.",
        "Choose target opponent. The chosen player mills nine cards.",
        "Tap target Ogre. Its controller loses 9 life unless they sacrifice another Ogre.",
        "Each player chooses a color. Destroy all Ogres of the chosen color.",
        "Reveal the top card of your library. If it's an Ogre card, put it into your hand. Otherwise, put it into your"
        " graveyard and this spell deals 9 damage to you.",
        "Create nine 1/1 red Ogre creature tokens. For each of those tokens, you may attach an Aura you control to it.",
        "Exile target Gate. If the exiled card is an Elf card, exile all Elves with the same name as that card.",
    ],
)
def test_an_unclear_spell_is_refused(text):
    assert spell(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "Whenever an Ogre dies, you may tap X untapped Gates you control. If you do, you gain X life.",
        "Whenever an Ogre deals damage to you or an Elf you control, tap that creature.",
        "Whenever an Ogre dealt damage by equipped creature this turn dies, put a +1/+1 counter on that creature.",
    ],
)
def test_an_unclear_trigger_is_refused(text):
    assert permanent(text) is None


@pytest.mark.parametrize(
    ("text", "narrowed"),
    [
        ("Enchanted creature has reach as long as you control another creature.", True),
        ("If another creature would deal damage to equipped creature, prevent that damage.", True),
        ("Enchanted creature has reach as long as you control another enchantment.", False),
        ('Equipped creature has "Whenever another creature enters, draw nine cards."', False),
        ("Whenever another creature enters, draw nine cards.", False),
    ],
)
def test_another_creature_is_not_the_one_that_wears_the_source(text, narrowed):
    assert ("non(attached_to_source)" in permanent(text)) == narrowed


HITS = "Whenever an Ogre deals combat damage to an opponent, its controller "


def test_that_opponent_is_not_who_was_only_called_a_controller():
    assert "lose_life(ref(that_player),9)" in permanent(HITS + "draws a card. That opponent loses 9 life.")
    assert "exile_top(ref(that_player),1)" in permanent(HITS + "exiles the top card of that opponent's library.")


def test_that_player_beside_a_controller_as_subject_is_unclear():
    assert permanent(HITS + "exiles the top card of that player's library.") is None
