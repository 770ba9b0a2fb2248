"""Every command, with bad files and bad options: an answer, or one sentence and status 2."""

import io
import random
import re
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import pytest

from tests.hostile.corpora import ORDINARY
from wordglass.cli import MODULES, main

TRIES = 24
FILES = {
    "plain.txt": "\n".join(ORDINARY).encode(),
    "empty.txt": b"",
    "word.txt": b"red",
    "signs.txt": b"... !?\n--",
    "hindi.txt": "मैं हिन्दी बोलता हूँ।".encode(),
    "binary.txt": bytes(range(256)),
    "half.jsonl": rb'{"id": "\ud800", "text": "red\ud83d fish"}' b'\n{"id": "2", "text": "red"}',
    "deep.json": b"[" * 100_000,
    "broken.zip": b"PK\3\4",
    "tagged.txt": b"Red/ADJ fish/NOUN swim/VERB",
    "qrels": b"1 0 1 1",
    "run": b"1 Q0 1 1 0.5 x",
}
NAMES = [*FILES, "folder", "missing.txt", "plain.txt/x", "n" * 300, "", "-"]
VALUES = [
    "-1",
    "0",
    "1",
    "2",
    "1000",
    "9" * 20,
    "nan",
    "inf",
    "1e-320",
    "red",
    "(",
    "a=b",
    "\udc80",
]
NEEDED = {
    "concordance": ["red"],
    "suggest": ["--after", "red"],
    "perplexity": ["--of", "red fish"],
    "guess": ["--of", "red fish"],
    "prefer": ["--between", "red fish", "fish red"],
    "search": ["--query", "red"],
    "relevance": ["qrels"],
}
USUAL = {"judge": "tagged.txt", "relevance": "run"}
COMMANDS = [name for name, module in MODULES.items() if module != "serve"]


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("folder").mkdir()
    for name, content in FILES.items():
        Path(name).write_bytes(content)

    def check(command, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"")))
        # Unlike pytest's stream, the real one takes any character.
        monkeypatch.setattr("sys.stderr", errors := io.StringIO())
        status = main([command, *NEEDED.get(command, []), *arguments])
        out, error = capsys.readouterr().out, errors.getvalue()
        assert status == 0 or (status == 2 and error.startswith("wordglass: ")), arguments
        assert "nan" in arguments or not re.search(r"\b(nan|NaN)\b", out), arguments
        return status

    return check


def options_of(command):
    commands = ArgumentParser().add_subparsers()
    import_module(f"wordglass.cli.{MODULES[command]}").register(commands.add_parser)
    for action in commands.choices[command]._actions[1:]:
        for flag in action.option_strings[-1:]:
            count = {None: 1, "?": 1, "+": 4}.get(action.nargs, action.nargs)
            values = action.choices or (VALUES if action.type else VALUES + NAMES)
            yield [[flag, *[str(value)] * count] for value in values]


@pytest.mark.parametrize("command", COMMANDS)
def test_any_file_is_answered_or_refused(command, check):
    for name in NAMES:
        check(command, name)


@pytest.mark.parametrize("command", COMMANDS)
def test_any_options_are_answered_or_refused(command, check):
    """Options that are accepted pile up, so that later tries meet several at once."""
    chance, options = random.Random(command), list(options_of(command))
    accepted = [USUAL.get(command, "plain.txt")]
    for _ in range(TRIES):
        option = chance.choice(chance.choice(options))
        if check(command, *accepted, *option) == 0:
            accepted += option
