"""Tokens, sentences and tags for 500,000 words of raw text, against wink-nlp and NLTK."""

import random
from collections.abc import Callable, Iterator
from pathlib import Path

from nltk.tag import PerceptronTagger
from nltk.tokenize import NLTKWordTokenizer, PunktSentenceTokenizer

from tools.bench._page import timed_lab
from tools.bench.figures import Figure, medians, milliseconds
from tools.environment import NODE_MODULES
from tools.speeches import paragraphs
from wordglass import Corpus, tag

WORDS = 500_000
WORDS_TO_TEACH_NLTK = 100_000
WINK = ("wink-nlp/src", "wink-eng-lite-web-model/dist")
# The call is made as soon as the editor has the text, so it is the one that carries the text over.
TIME_NEXT_PASTE = """box => box.addEventListener("paste", () => {
  const lab = document.querySelector("wordglass-lab");
  const start = performance.now();
  const timed = ({ words }) => ({ words, time: performance.now() - start });
  window.counted = lab.call("tags.counts", {}).then(timed);
}, { once: true })"""


def measure() -> Iterator[Figure]:
    text = "\n\n".join(paragraphs(WORDS))
    yield from _in_browser(text)
    yield from _native(text)


def _in_browser(text: str) -> Iterator[Figure]:
    with timed_lab() as (page, lab):
        lab.show("Tags")
        page.evaluate(Path(__file__).with_name("wink.js").read_text("utf-8"), _wink_sources())

        def in_page() -> float:
            lab.editor.evaluate(TIME_NEXT_PASTE)
            lab.paste(text)
            counted = page.evaluate("counted")
            if counted["words"] < WORDS:
                raise RuntimeError("The page tagged the text that it had before the paste.")
            forget()
            return float(counted["time"])

        def forget() -> None:
            """The page reuses the paragraphs that it has read, so it is given others."""
            lab.paste("Nothing of the speeches is left.")
            lab.root.evaluate("lab => lab.call('tags.counts', {})")
            page.evaluate("laps()")

        forget()
        theirs, in_full, ours = medians(
            lambda: page.evaluate("text => timeWink(text, ['sbd', 'pos'])", text),
            lambda: page.evaluate("text => timeWink(text)", text),
            in_page,
        )
    yield Figure("wink-nlp, sentences and tags only, in the page", theirs, "ms")
    yield Figure("wink-nlp, with all its default stages", in_full, "ms")
    yield Figure("Wordglass, in the page", ours, "ms")
    yield Figure("  faster than wink-nlp, sentences and tags only", theirs / ours, "x", at_least=2)
    yield Figure("  faster than wink-nlp with all its default stages", in_full / ours, "x")


def _wink_sources() -> dict[str, str]:
    paths = [path for folder in WINK for path in (NODE_MODULES / folder).rglob("*.js*")]
    paths.append(NODE_MODULES / "wink-nlp" / "package.json")
    return {path.relative_to(NODE_MODULES).as_posix(): path.read_text("utf-8") for path in paths}


def _native(text: str) -> Iterator[Figure]:
    with_nltk = _nltk_tagger()
    theirs, ours = medians(
        lambda: milliseconds(lambda: with_nltk(text)),
        lambda: milliseconds(lambda: tag(Corpus.from_text(text))),
        rounds=3,
    )
    yield Figure("NLTK's tokenizer and perceptron, native", theirs, "ms")
    yield Figure("Wordglass, native", ours, "ms")
    yield Figure("  faster than NLTK", theirs / ours, "x", at_least=30)


def _nltk_tagger() -> Callable[[str], object]:
    """NLTK's own models are a separate download, so it learns from our tags for other speeches."""
    tagged = tag(Corpus.from_texts(paragraphs(WORDS_TO_TEACH_NLTK, since=1860)))
    lesson = [
        [(part.form, part.tag) for token in sentence.tokens for part in token.parts]
        for sentence in tagged.sentences()
    ]
    random.seed(0)
    perceptron = PerceptronTagger(load=False)
    perceptron.train(lesson)
    sentences, words = PunktSentenceTokenizer(), NLTKWordTokenizer()
    return lambda text: [perceptron.tag(words.tokenize(each)) for each in sentences.tokenize(text)]
