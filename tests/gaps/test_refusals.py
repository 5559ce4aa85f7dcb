"""A board that no game could reach, or whose answer could not be exact, gets an error that says why."""

from pathlib import Path

import pytest

import mtgasp
from mtgasp.core.errors import MtgaspError
from tests.cases import load


@pytest.mark.parametrize("case", load(Path(__file__).with_name("refusals.yaml")), ids=lambda case: case["name"])
def test_the_error_gives_its_cause(case):
    with pytest.raises(MtgaspError, match=case["expect"]["error"]):
        mtgasp.outcomes(case["board"])
