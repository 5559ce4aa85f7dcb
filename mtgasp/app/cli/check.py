"""`mtgasp check`."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click

from mtgasp.app.cli.options import (
    board_of,
    board_options,
    json_option,
    limit_options,
    limited,
    quick_options,
    rules_option,
    settings_of,
    strict_option,
    time_and_memory,
)
from mtgasp.app.cli.output import print_json, print_remarks, terminal_style
from mtgasp.core.interpreter import tune_allocator

RULE_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command(short_help="Whether the rules contradict each other.")
@click.option("--size", type=click.IntRange(0, 8), default=2, show_default=True, help="The most shapes on a board.")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Processes to use.  [default: one a core]")
@click.option("--against", type=RULE_FILE, multiple=True, help="Find the smallest board that these rules alter.")
@click.option("--arena", "arenas", metavar="NAME", multiple=True, help="Check only this part of the pool.")
@click.option("--search", type=click.IntRange(0, 10**7), default=0, metavar="SECONDS", help="Then draw boards so long.")
@click.option("--seed", type=int, default=0, show_default=True, help="Which boards --search draws.")
@click.option("--unfired", is_flag=True, help="List each rule that fired on no board.")
@board_options
@json_option
@strict_option
@rules_option
@limit_options
@click.pass_context
def check(context: click.Context, /, **options: Any) -> None:
    """Check the rules for contradictions, over all boards up to a bound or on one board.

    \b
    Examples:
      mtgasp check --rules house.lp
      mtgasp check --against proposal.lp
      mtgasp check --search 600
      mtgasp check -b board.yaml
    """
    from mtgasp.checking import answer as question
    from mtgasp.checking.run import Search
    from mtgasp.render.check import render

    tune_allocator()
    settings = settings_of(options)
    if options["board"] is not None or quick_options(options):
        if options["search"]:
            raise click.UsageError("--search draws boards of its own, so it does not go with a board")
        with limited(options):
            answer = question.on_board(board_of(options), settings, options["against"])
    else:
        with limited({**options, "timeout": options["timeout"] or 0}), _progress_bar() as progress:
            jobs, megabytes = options["jobs"] or _cores(), time_and_memory(options)[1]
            search = Search(
                options["size"], options["arenas"], jobs, megabytes, progress, options["search"], options["seed"]
            )
            answer = question.answer(settings, search, options["against"])
    if options["as_json"]:
        print_json(answer)
    else:
        click.echo(render(answer, terminal_style(), options["unfired"]))
    print_remarks(answer)
    context.exit(3 if options["strict"] and not answer["complete"] else int(not answer["consistent"]))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _progress_bar() -> Iterator[Callable[[str, int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    with ExitStack() as stack:
        bars: dict[str, Any] = {}  # each made once its total is known

        def advance(unit: str, done: int, total: int) -> None:
            if unit not in bars:
                stack.close()
                bar: Any = click.progressbar(length=total, label=unit, file=sys.stderr, show_pos=True)
                bars[unit] = stack.enter_context(bar)
            bars[unit].update(done - bars[unit].pos)

        yield advance
