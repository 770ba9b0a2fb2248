"""Names from raw text, against spaCy's small English model.

spaCy is no dependency. SPACY_PYTHON names a Python that has it and `en_core_web_sm`.
"""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.bench.figures import Figure, medians
from tools.speeches import paragraphs
from wordglass import Corpus
from wordglass.extraction.names import names

SETTING = "SPACY_PYTHON"
WORDS = 50_000
CASES: dict[str, Callable[[str], str]] = {"as written": str, "in capitals": str.upper}


def measure() -> Iterator[Figure]:
    """Both are timed by the processor, on one thread, with their models loaded."""
    names(Corpus.from_text("This loads the model."))
    for name, case in CASES.items():
        texts = list(map(case, paragraphs(WORDS, since=1975)))
        if python := os.environ.get(SETTING):
            theirs, ours = _side_by_side(python, texts)
            yield Figure(f"{WORDS:,} words {name}: spaCy, tokens and names only", theirs, "ms")
            yield Figure("  Wordglass", ours, "ms")
            yield Figure("  faster than spaCy", theirs / ours, "x", at_least=10)
        else:
            yield Figure(f"{WORDS:,} words {name} (for spaCy, set {SETTING})", _ours(texts), "ms")
    yield Figure("500,000 words", _ours(paragraphs(500_000)), "ms")


def _ours(texts: list[str]) -> float:
    start = time.process_time()
    list(names(Corpus.from_texts(texts)))
    return (time.process_time() - start) * 1000


def _side_by_side(python: str, texts: list[str]) -> list[float]:
    def theirs() -> float:
        command = python, "-P", str(Path(__file__).with_name("_spacy.py"))
        alone = os.environ | {"OMP_NUM_THREADS": "1"}
        return float(subprocess.check_output(command, input=json.dumps(texts).encode(), env=alone))

    return medians(theirs, lambda: _ours(texts), rounds=3)
