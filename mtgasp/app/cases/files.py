"""Reads case files, and judges each case by its answer."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from mtgasp.app.batch.jobs import REQUEST_KEYS, Reply
from mtgasp.app.cases.expectations import Expectation
from mtgasp.core.errors import InputError
from mtgasp.questions.asking import MODULES
from mtgasp.reading.documents import parse_document
from mtgasp.reading.files import read_text, source_name
from mtgasp.reading.nodes import Node

RIGHT, WRONG, DECLINED, ERROR = "right", "wrong", "declined", "error"
_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class Case:
    name: str
    request: Node
    expectation: Expectation
    why: str

    def judge(self, reply: Reply) -> tuple[str, list[str]]:
        """Return the verdict and its reasons. A case is wrong only if its answer claims to be complete."""
        answer = json.loads(reply.text)
        if reply.failed:
            return ERROR, [answer["error"]]
        if not self.expectation.complete:
            return (WRONG, ["expected an incomplete answer"]) if answer["complete"] else (RIGHT, [])
        if not answer["complete"]:
            gaps = (filter(None, ("not modelled", gap["card"], gap["ability"])) for gap in answer["unmodelled"])
            return DECLINED, [": ".join(parts) for parts in gaps]
        try:
            differences = list(self.expectation.differences(answer, reply.printed))
        except InputError as error:
            return ERROR, [str(error)]
        return WRONG if differences else RIGHT, differences


def read_cases(paths: Iterable[str]) -> list[Case]:
    """Read files, and every case file under a folder."""
    files = [file for path in paths for file in _files(path)]
    documents = (parse_document(read_text(file), source_name(file)) for file in files)
    return [read_case(node) for document in documents for node in document.items()]


def _files(path: str) -> Iterator[str | Path]:
    if Path(path).is_dir():
        yield from sorted(file for file in Path(path).rglob("*") if file.suffix.lower() in _SUFFIXES and file.is_file())
    else:
        yield path


def read_case(node: Node) -> Case:
    fields = node.fields("a case", REQUEST_KEYS)
    for key in ("ask", "expect"):
        if key not in fields:
            raise node.error(f"this case has no `{key}`")
    name = fields["name"].text("a name") if "name" in fields else f"{node.source}:{node.line}"
    expectation = Expectation(fields["ask"].one_of("question", MODULES), fields["expect"])
    why = " ".join(str(fields[key].plain()).strip() for key in ("why", "source", "rule") if key in fields)
    return Case(name, node, expectation, why)
