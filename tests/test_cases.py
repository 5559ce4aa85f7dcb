import pytest

from tests.cases import FOLDER, faults, load

CASES = [
    pytest.param(case, id=f"{path.stem}/{case['name']}")
    for path in sorted(FOLDER.rglob("*.yaml"))
    for case in load(path)
]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    assert faults(case) == [], case.get("why")
