"""The commands that answer many questions: `batch` and `test`."""

from __future__ import annotations

import sys
from contextlib import closing
from typing import Any

import click

from mtgasp.cli.options import limit_options, rules_option, strict_option
from mtgasp.watchdog import interruptible

_jobs = click.option(
    "-j", "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Answer this many at once."
)


@click.command(short_help="Answer JSON Lines of questions.")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True), default="-")
@_jobs
@strict_option
@rules_option
@limit_options
def batch(file: str, jobs: int, **options: Any) -> None:
    """Answer one question a line from FILE or standard input, and print one answer a line, in order.

    A line has `ask`, `args` and `board`, and an `id` if you want it back. A bad line gets {"error", "status", "line"}
    and the others are still answered. The limits hold for each line.

    \b
    Example:
      echo '{"id": 1, "ask": "pay", "args": ["GG", "--mine", "2 Forest"]}' | mtgasp batch
    """
    from mtgasp.batch.lines import read_jobs
    from mtgasp.batch.pool import run_jobs
    from mtgasp.reading.files import source_name

    # The reading thread owns this stream. It may still be waiting on it at exit, which `sys.stdin` would not survive.
    stream = open(0 if file == "-" else file, "rb", closefd=file != "-")  # noqa: SIM115
    statuses = set()
    with interruptible(), closing(run_jobs(read_jobs(stream, source_name(file), options), jobs)) as replies:
        for reply in replies:
            sys.stdout.write(reply.text + "\n")
            sys.stdout.flush()
            statuses.add(reply.status)
    click.get_current_context().exit(next((status for status in (70, 2, 4, 3) if status in statuses), 0))
