"""Day and night need this turn's spells (731.2). Without them no history is kept, so that states merge."""

import pytest

from tests.machine.stepping import check


@pytest.mark.parametrize(
    ("facts", "kept"), [("", ""), ("daytime(day).", "keeps_history."), ("daytime(night).", "keeps_history.")]
)
def test_only_a_daytime_keeps_history(facts, kept):
    check("notice", facts, "keeps_history/0", kept)
