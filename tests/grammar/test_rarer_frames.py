"""Rarer keywords, triggers and conditions: a hit beside a near miss."""

import pytest

from tests.grammar.reading import permanent


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Partner with Ogre, Test Friend", 'partner_with("Ogre, Test Friend")'),
        ("Craft with three Ogres {1}", "exile(3,"),
        ("Cumulative upkeep {B} or {G}", "hybrid(b,g)"),
        ("Waterbend {9}: You gain 7 life.", "waterbend(9)"),
        ("Forecast — {9}, Reveal this card from your hand: You gain 7 life.", "works_in(hand,"),
        ("When the creature this card haunts dies, you gain 7 life.", "works_in(anywhere,triggered(dies(haunted)"),
        ("When the sixth doom counter is put on this creature, you gain 7 life.", 'counters_reach("doom",6,self)'),
    ],
)
def test_a_rarer_frame_is_read(text, part):
    assert part in permanent(text)


@pytest.mark.parametrize(
    "text",
    [
        "Craft with three red sorcery cards {1}",
        "Cumulative upkeep {1}{B} or {G}",
        "Waterbend {U}: You gain 7 life.",
        "Forecast — {9}: You gain 7 life.",
        "Creatures with swampwalk can be blocked as though they didn't have islandwalk.",
        "This creature can't be the target of red spells or abilities from blue sources.",
    ],
)
def test_a_near_miss_is_refused(text):
    assert permanent(text) is None
