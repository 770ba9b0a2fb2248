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
from tools.bench.figures import Figure, medians
from tools.environment import CACHE, ROOT, VENV_BIN
from tools.workload import GOLD

WORDGLASS = str(VENV_BIN / "wordglass")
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
OTHER_COMMANDS = {
    "spell": ["teh contry"],
    "judge": [GOLD],
    "relevance": ["1 0 a 1", "1 Q0 a 1 0.5 run"],
    "mark": [(ROOT / "tests/unit/teaching/formats/1.codes.txt").read_text("utf-8")],
}
"""Those that read no corpus, with the texts of their files."""
MOST_COMPARED = 1000
"""The square matrix of more documents is mostly a test of printing."""
AS_INSTALLED = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(CACHE / "bytecode")}
"""pip compiles what it installs. Without bytecode numpy is slow, which flatters the ratio."""


def measure() -> Iterator[Figure | str]:
    yield from on_a_small_file()
    yield table(timings)


def on_a_small_file() -> Iterator[Figure]:
    small = SHAPES["100"].write(CACHE / "small.jsonl")
    for command in COMMANDS:
        line = _line(command, small)
        ours, told = _against_numpy(line, [*line, "--encoding", "utf-8"])
        yield Figure(f"A small file, {command}: against importing numpy", ours, "x", at_most=2)
        yield Figure("  with --encoding utf-8", told, "x")
    for command, texts in OTHER_COMMANDS.items():
        paths = [CACHE / f"small-{number}.txt" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, "utf-8")
        [ours] = _against_numpy([WORDGLASS, command, *map(str, paths)])
        yield Figure(f"A small file, {command}: against importing numpy", ours, "x", at_most=2)


def _against_numpy(*lines: list[str]) -> list[float]:
    def timed(line: list[str]) -> float:
        if (timing := _timed(line)) is None:
            raise RuntimeError(f"{line} was refused.")
        return timing

    numpy = [sys.executable, "-c", "import numpy"]
    floor, *ours = medians(*(partial(timed, line) for line in (numpy, *lines)), rounds=5)
    return [each / floor for each in ours]


def _line(command: str, path: Path) -> list[str]:
    return [WORDGLASS, command, *COMMANDS[command], str(path)]


def _timed(line: list[str]) -> float | None:
    """A refusal has no time, and is no failure."""
    env, start = os.environ | AS_INSTALLED, perf_counter()
    done = subprocess.run(line, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=env)
    if done.returncode not in (0, 2):
        raise RuntimeError(done.stderr.decode())
    return None if done.returncode else (perf_counter() - start) * 1000


def timings(shape: Shape, path: Path) -> Timings:
    first = path.with_name("first.jsonl")
    first.write_text("\n".join(path.read_text().splitlines()[:MOST_COMPARED]))
    for command in COMMANDS:
        with peak_memory(command) as peak:
            own = first if command == "similarity" else path
            taken = _timed([*_line(command, own), "--lang", shape.lang])
        yield command, None if taken is None else Timing(taken, peak.result())
