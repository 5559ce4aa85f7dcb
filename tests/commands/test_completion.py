"""Tab completion of commands and card names."""

import pytest

from tests.commands.running import run


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("could-pro", "could-produce"),
        ("could-produce 'fellwar s", "Fellwar Stone"),
        ("taps --mine 'Forest; 2 Llanowar El", "Forest; 2 Llanowar Elves"),
    ],
)
def test_completion(monkeypatch, words, offered):
    monkeypatch.setenv("_MTGASP_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"mtgasp {words}")
    monkeypatch.setenv("COMP_CWORD", str(len(words.partition("'")[0].split()) + ("'" in words)))
    assert f"plain,{offered}" in run().stdout.splitlines()


def test_the_completion_script():
    assert "_MTGASP_COMPLETE=zsh_complete" in run("completion", "zsh").stdout
