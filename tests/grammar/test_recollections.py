"""Wordings about a casting, a crew and turning face down, each beside one that says more than its terms could."""

from tests.grammar.reading import permanent, spell


def test_what_is_asked_about_the_casting_is_noted():
    reading = spell("If you controlled an Ogre as you cast this spell, draw nine cards.")
    assert "at_casting(count(" in reading
    assert "rule(notes(count(" in reading


def test_a_crew_is_targeted_but_not_counted():
    assert "crewed_source" in permanent("Whenever this Vehicle attacks, untap target Ogre that crewed it this turn.")
    assert not permanent("Whenever this Vehicle attacks, you gain 9 life for each Ogre that crewed it this turn.")


def test_the_crew_of_another_vehicle_is_refused():
    assert not permanent("Whenever a Vehicle you control attacks, untap target Ogre that crewed it this turn.")


def test_a_face_down_permanent_with_other_characteristics_is_refused():
    assert "turn_face_down(target(1))" in spell("Turn target Ogre face down.")
    assert not spell("Turn target Ogre face down. It's a 9/9 Golem artifact creature.")
