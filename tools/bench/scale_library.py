"""The functions that take a corpus, from raw text, at every size and in awkward shapes."""

import json
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import wordglass as w
from tools.bench._memory import peak_memory
from tools.bench._shapes import FIRST_SENTENCE, Shape, Timing, Timings, table
from tools.bench.figures import milliseconds

JOBS: dict[str, Callable[[w.Corpus], object]] = {
    "Corpus": lambda corpus: (corpus.terms, corpus.sentence_bounds),
    "frequencies": lambda corpus: next(w.frequencies(corpus).rows()),
    "keywords": lambda corpus: next(w.keywords(corpus).rows(), None),
    "collocations": lambda corpus: next(w.collocations(corpus).rows()),
    "preferences": lambda corpus: next(w.preferences(corpus, "the", "men").rows()),
    "concordance, a word": lambda corpus: w.concordance(corpus, "the").sorted("R1", "L1"),
    "concordance, tags": lambda corpus: w.concordance(corpus, '[pos="ADJ"]+ [pos="NOUN"]'),
    "tfidf": lambda corpus: w.tfidf(corpus).weights,
    "similarity": lambda corpus: w.similarity(corpus).matrix([0], range(len(corpus))),
    "language_model": lambda corpus: w.language_model(corpus).suggest("the"),
    "overfitting": lambda corpus: list(w.overfitting(corpus).rows()),
    "tag": w.tag,
    "names": w.names,
    "extract": w.extract,
    "search_engine": lambda corpus: w.search_engine(corpus).search("men shot").documents,
}


def measure() -> Iterator[str]:
    yield table(timings)


def _timed(job: str, path: Path, lang: str) -> float | None:
    texts = [json.loads(line)["text"] for line in path.read_text().splitlines()]
    try:
        # The first call loads the models.
        JOBS[job](w.Corpus.from_texts([FIRST_SENTENCE] * 2, lang=lang))
        return milliseconds(lambda: JOBS[job](w.Corpus.from_texts(texts, lang=lang)))
    except w.InputError:
        return None


def timings(shape: Shape, path: Path) -> Timings:
    """Each job has a process of its own, so that its memory is its own."""
    for job in JOBS:
        with peak_memory("spawn") as peak, ProcessPoolExecutor(1, get_context("spawn")) as pool:
            taken = pool.submit(_timed, job, path, shape.lang).result()
        yield job, None if taken is None else Timing(taken, peak.result())
