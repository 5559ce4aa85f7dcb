import pytest

from tests.cases import FOLDER, faults, load

CASES = {f"{path.stem}/{case['name']}": case for path in sorted(FOLDER.rglob("*.yaml")) for case in load(path)}
LENGTHY = {line for line in (FOLDER / "lengthy.txt").read_text("utf-8").splitlines() if not line.startswith("#")}


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, id=name, marks=[pytest.mark.lengthy] * (name in LENGTHY)) for name, case in CASES.items()],
)
def test_case(case):
    assert faults(case) == [], case.get("why")


def test_each_case_has_a_name_of_its_own():
    assert len(CASES) == sum(len(load(path)) for path in FOLDER.rglob("*.yaml"))


def test_the_lengthy_cases_exist():
    assert sorted(LENGTHY - CASES.keys()) == []
