"""Corpora of every size and of awkward shapes, from texts that no other benchmark is tuned on."""

import json
import random
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from pathlib import Path

from tools.speeches import paragraphs
from wordglass.display import text_table
from wordglass.languages import language_of
from wordglass.languages.general import general_words

OPENING = ["the", "men", "shot"]
"""Every corpus begins so, which gives each operation a word, a name and an incident to ask for."""
FIRST_SENTENCE = "The men shot Mayor Smith in Boston."


@cache
def _english() -> list[str]:
    """The addresses of the nineteenth century."""
    return " ".join(paragraphs(900_000, since=1790)).split()


def _distinct() -> Iterator[str]:
    draws = random.Random(1)
    while True:
        yield "".join(draws.choices("abcdefghilmnoprstu", k=9)) + "." * (draws.random() < 0.05)


def _german() -> Iterator[str]:
    """No registry has enough German prose, so its words are drawn by their frequencies."""
    general, draws = general_words(language_of("de")), random.Random(1)
    while True:
        for word in draws.choices(general.words, general.frequencies.tolist(), k=100_000):
            yield (word.title() if len(word) > 6 else word) + "." * (draws.random() < 0.06)


@dataclass(frozen=True)
class Shape:
    size: int
    words_a_document: int = 100
    words: Callable[[], Iterator[str]] = lambda: cycle(_english())
    lang: str = "en"

    @property
    def documents(self) -> int:
        return self.size // self.words_a_document

    def write(self, path: Path) -> Path:
        words = self.words()
        texts = [" ".join(islice(words, self.words_a_document)) for _ in range(self.documents)]
        texts[0] = f"{FIRST_SENTENCE} {texts[0]}"
        path.write_text(
            "\n".join(json.dumps({"id": n, "text": text}) for n, text in enumerate(texts, 1))
        )
        return path


SHAPES = {
    "100": Shape(100, 25),
    "10k": Shape(10_000),
    "500k": Shape(500_000),
    "5M": Shape(5_000_000),
    "one document": Shape(500_000, 500_000),
    "50,000 tiny": Shape(500_000, 10),
    "no stops": Shape(500_000, 500_000, lambda: cycle(re.findall(r"\w+", " ".join(_english())))),
    "100k distinct": Shape(100_000, words=_distinct),
    "German": Shape(500_000, words=_german, lang="de"),
}
"""An awkward shape has 500,000 words, unless its name says otherwise."""


@dataclass(frozen=True)
class Timing:
    milliseconds: float
    megabytes: float | None = None


Timings = Iterator[tuple[str, Timing | None]]
"""By job. None is a refusal with a message."""


def table(time: Callable[[Shape, Path], Timings], shapes: Mapping[str, Shape] = SHAPES) -> str:
    """Time the jobs on a file of each shape, and lay the results out."""
    timings: dict[str, dict[str, Timing | None]] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, shape in shapes.items():
            for job, timing in time(shape, shape.write(Path(scratch, "corpus.jsonl"))):
                timings.setdefault(job, {})[name] = timing

    def row(job: str, by_shape: Mapping[str, Timing | None]) -> Sequence[str]:
        times = [f"{each.milliseconds:7,.0f}" if each else "refused" for each in by_shape.values()]
        small, large = by_shape.get("500k"), by_shape.get("5M")
        growth = f"{large.milliseconds / small.milliseconds:5.1f}" if small and large else ""
        peak = max((each.megabytes or 0 for each in by_shape.values() if each), default=0)
        return job, *times, growth, f"{peak:6,.0f}" if peak else ""

    header = "milliseconds", *shapes, "5M / 500k", "peak MB"
    return text_table(header, (row(*each) for each in timings.items()))
