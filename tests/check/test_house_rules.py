"""What docs/house-rules.md promises."""

import re
import shlex

import pytest

from mtgasp.checking.observer import checked_rules
from tests.commands.running import ROOT, answer, run

PAGE = (ROOT / "docs/house-rules.md").read_text("utf-8")
EXAMPLES = re.findall(r"```prolog\n(.*?)```\n\n```console\n\$ mtgasp (.*?) --rules house.lp\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules") / "house.lp"
    path.write_text("".join(rules for rules, _, _ in EXAMPLES))
    return path


@pytest.mark.parametrize(("command", "output"), [example[1:] for example in EXAMPLES])
def test_an_example_gives_its_output_only_with_the_rules(house, command, output):
    with_rules, without = (run(*shlex.split(command), *more).stdout for more in (("--rules", house), ()))
    assert set(output.splitlines()) <= set(with_rules.splitlines()) and with_rules != without


@pytest.mark.slow
def test_the_examples_are_consistent_and_change_an_answer(house):
    assert len(EXAMPLES) == PAGE.count("```prolog")
    found = answer("check", "--against", house, "--jobs", 1)
    assert found["consistent"] and found["against"]["differs"]


def test_every_listed_predicate_exists():
    rows = [line.split(" | ")[0] for line in PAGE.partition("### To read")[2].splitlines() if line.startswith("| `")]
    listed = [re.sub(r"\w+\(Label\)", "Source", atom) for row in rows for atom in re.findall(r"`(.*?)`", row)]
    signatures = {f"{atom.partition('(')[0]}/{atom.count(',') + ('(' in atom)}" for atom in listed}
    assert len(signatures) > 40 and signatures <= set(checked_rules().rulebook.steps.index.predicates)
