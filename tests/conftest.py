import gc
from contextlib import nullcontext
from unittest.mock import patch

import pytest

from mtgasp.core.interpreter import tune_allocator
from tests.check.firing import recording

# As a worker of `batch` does.
gc.set_threshold(500_000)
tune_allocator()


@pytest.fixture(autouse=True, scope="session")
def memory_is_not_watched():
    """A command that runs in this process would be charged for the memory of every earlier test, and end the run."""
    with patch("mtgasp.core.watchdog.resident_bytes", return_value=0):
        yield


@pytest.fixture(autouse=True, scope="module")
def firing_is_recorded(request):
    """The checker's tests and the solver's are left out: they play other rules under the shipped files' names."""
    with nullcontext() if request.path.parent.name in ("check", "solver") else recording():
        yield
