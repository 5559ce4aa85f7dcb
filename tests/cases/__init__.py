"""Boards with known answers. All are model-labelled.

`expect` may also hold `complete: false`, for a board whose answer must be declined.
"""

from pathlib import Path

import yaml

from mtgasp.app.cases.expectations import Expectation
from mtgasp.app.cli.requests import Request
from mtgasp.reading.nodes import from_data

FOLDER = Path(__file__).parent


def load(path):
    return yaml.load(path.read_text("utf-8"), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def faults(case):
    """Return what is wrong with the answer to a case."""
    request = Request(from_data(case), {})
    answer = request.answer()
    if case["expect"].get("complete") is False:
        return ["called complete"] if answer["complete"] else []
    expectation = Expectation(case["ask"], from_data(case["expect"]))
    found = list(expectation.differences(answer, request.text(answer) if expectation.reads_text else ""))
    if found and answer.get("illegal"):
        found.append(f"illegal: {answer['illegal'][0]}")
    if not answer["complete"]:
        found.insert(0, f"declined: {[' '.join(map(str, list(e.values())[:2])) for e in answer['unmodelled']]}")
    return found
