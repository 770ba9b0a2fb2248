"""Score a tagger on a treebank's own words, and from its raw text."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from tools.evaluate._raw_text import f1, raw_corpus, spans
from wordglass.tagging import tag
from wordglass.tagging.judging import Judgement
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

    def judged(case: Callable[[str], str] = str) -> Judgement:
        recased = replace(parts, vocabulary=list(map(case, parts.vocabulary)))
        return Judgement(tagger, replace(gold, words=replace(gold.words, parts=recased)))

    as_given = judged()
    yield GIVEN_WORDS, as_given.accuracy().value
    yield "  known words", as_given.accuracy("known").value
    yield "  unknown words", as_given.accuracy("unknown").value
    yield "  share of words that are unknown", float((~as_given.known).mean())
    for name, case in CASES.items():
        yield f"  {name}", judged(case).accuracy().value

    tagged = tag(raw_corpus(gold), model)
    found, wanted = spans(tagged.words.parts), spans(parts)
    yield "F1 from raw text, syntactic words", f1(found, wanted)
    yield (
        RAW_TEXT,
        f1(list(zip(found, tagged.tags, strict=True)), list(zip(wanted, gold.tags, strict=True))),
    )
