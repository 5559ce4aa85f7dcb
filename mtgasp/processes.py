"""Starts the worker processes of `batch`, `test` and `check`."""

from __future__ import annotations

import subprocess
import sys


def start_worker(module: str, *, ignore_interrupts: bool = False) -> subprocess.Popen[bytes]:
    """Run a module's `serve()` in a new interpreter, not a fork, with this one's import path and a pipe each way."""
    code = f"import sys; sys.path[:] = sys.argv[1:]; from {module} import serve; serve()"
    if ignore_interrupts:  # before the imports, which take a while
        code = f"import signal; signal.signal(signal.SIGINT, signal.SIG_IGN); {code}"
    return subprocess.Popen([sys.executable, "-c", code, *sys.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
