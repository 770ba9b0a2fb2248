"""Every command that reads a corpus, at every size and in awkward shapes."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from tools.bench._memory import peak_memory
from tools.bench._shapes import OPENING, SHAPES, Shape, Timing, Timings, table
from tools.bench.figures import Figure, medians, milliseconds
from tools.environment import CACHE, VENV_BIN

TEXT = " ".join(OPENING)
COMMANDS = {
    "words": [],
    "keywords": [],
    "collocations": [],
    "concordance": ["country"],
    "tfidf": [],
    "similarity": [],
    "suggest": ["--after", TEXT],
    "perplexity": ["--of", TEXT],
    "guess": ["--of", TEXT],
    "prefer": ["--between", TEXT, "the man shot"],
    "generate": [],
    "overfitting": [],
    "tag": [],
    "names": [],
    "extract": [],
    "search": ["--query", TEXT],
}
MOST_COMPARED = 1000
"""The square matrix of more documents is mostly a test of printing."""
AS_INSTALLED = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(CACHE / "bytecode")}
"""pip compiles what it installs. Without bytecode numpy is slow, which flatters the ratio."""


def measure() -> Iterator[Figure | str]:
    yield from on_a_small_file()
    yield table(timings)


def on_a_small_file() -> Iterator[Figure]:
    small = SHAPES["100"].write(CACHE / "small.jsonl")
    numpy = partial(_answers, sys.executable, "-c", "import numpy")
    for command in COMMANDS:
        ours, floor = medians(
            partial(milliseconds, partial(_run, command, small)), partial(milliseconds, numpy)
        )
        yield Figure(f"100 words, {command}: against importing numpy", ours / floor, "x", at_most=2)


def _run(command: str, path: Path, *options: str) -> bool:
    return _answers(str(VENV_BIN / "wordglass"), command, *COMMANDS[command], str(path), *options)


def _answers(*line: str) -> bool:
    """A refusal is no answer, and no failure either."""
    env = os.environ | AS_INSTALLED
    done = subprocess.run(line, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=env)
    if done.returncode not in (0, 2):
        raise RuntimeError(done.stderr.decode())
    return not done.returncode


def timings(shape: Shape, path: Path) -> Timings:
    first = path.with_name("first.jsonl")
    first.write_text("\n".join(path.read_text().splitlines()[:MOST_COMPARED]))
    for command in COMMANDS:
        with peak_memory(command) as peak:
            start = perf_counter()
            own = first if command == "similarity" else path
            answered = _run(command, own, "--lang", shape.lang)
            taken = (perf_counter() - start) * 1000
        yield command, Timing(taken, peak.result()) if answered else None
