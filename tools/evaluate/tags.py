"""Score a tagger on a treebank's own words, and from its raw text."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from tools.evaluate.raw_text import f1, raw_corpus, spans
from wordglass.arrays import Mask
from wordglass.tagging import tag
from wordglass.tagging.models import tagger_of
from wordglass.tagging.treebank import Treebank

GIVEN_WORDS = "Accuracy given the words"
RAW_TEXT = "F1 from raw text, words with their tags"
CASES: dict[str, Callable[[str], str]] = {
    "ALL CAPITALS": str.upper,
    "Every Word Capitalised": lambda word: word[0].upper() + word[1:],
    "all lower case": str.lower,
}


def tag_scores(gold: Treebank, model: str) -> Iterator[tuple[str, float]]:
    tagger, parts = tagger_of(model, gold.corpus.language), gold.words.parts

    def judged(case: Callable[[str], str] = str) -> tuple[Mask, Mask]:
        words = replace(parts, vocabulary=list(map(case, parts.vocabulary)))
        tag_ids, known = tagger.tag(words, gold.words.sentence_bounds)
        return np.array(tagger.tags)[tag_ids] == np.array(gold.tags), known

    right, known = judged()
    yield GIVEN_WORDS, float(right.mean())
    yield "  known words", float(right[known].mean())
    yield "  unknown words", float(right[~known].mean())
    yield "  share of words that are unknown", float((~known).mean())
    for name, case in CASES.items():
        yield f"  {name}", float(judged(case)[0].mean())

    tagged = tag(raw_corpus(gold), model)
    found, wanted = spans(tagged.words.parts), spans(parts)
    yield "F1 from raw text, syntactic words", f1(found, wanted)
    yield (
        RAW_TEXT,
        f1(list(zip(found, tagged.tags, strict=True)), list(zip(wanted, gold.tags, strict=True))),
    )
