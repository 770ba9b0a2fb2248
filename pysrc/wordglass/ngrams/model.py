"""A language model of a corpus."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from wordglass.corpus import Corpus, WordSettings
from wordglass.corpus.terms import terms_of
from wordglass.counting.occurrences import LONGEST_NGRAM, MOST_SPANS
from wordglass.display import Cell, Tabular
from wordglass.errors import InputError, choose
from wordglass.ngrams.casing import Casing, capitalised
from wordglass.ngrams.chain import Chain
from wordglass.ngrams.counts import count_ngrams
from wordglass.ngrams.estimator import Estimator
from wordglass.ngrams.prompt import Context, Prompt, prompts_of
from wordglass.ngrams.smoothing import KNESER_NEY, SMOOTHINGS
from wordglass.ngrams.spacing import Typist
from wordglass.ngrams.steps import working_of_word
from wordglass.ngrams.stream import Stream, stream_of
from wordglass.ngrams.suggestions import Suggestion, Suggestions, likeliest, notes_on
from wordglass.ngrams.vocabulary import END_LABEL, Vocabulary
from wordglass.working import Span, Step

TRIGRAM = 3


class LanguageModel(Tabular):
    """`after` is read from the start of a sentence. A `word` of None is the sentence's end."""

    def __init__(self, corpus: Corpus, order: int, smoothing: str) -> None:
        self.corpus, self.order = corpus, order
        self.smoothing = choose(SMOOTHINGS, smoothing, "smoothing")
        if not 1 <= order <= LONGEST_NGRAM:
            raise InputError(f"A language model has an order of 1 to {LONGEST_NGRAM}, not {order}.")
        if not len(corpus.tokens):
            raise InputError("The documents have no words to learn from. Add some text.")
        # Stop words and stems are left out: a model without “the” could not write a sentence.
        settings = WordSettings(lowercase=corpus.words.lowercase)
        terms = terms_of(corpus.tokens, settings, corpus.language, punctuation=True)
        self._term_ids = terms.ids
        self.vocabulary = Vocabulary(terms.vocabulary, settings, corpus.language)
        levels = count_ngrams(self._stream(), self.vocabulary.outcomes, order)
        self.estimator = Estimator(levels, self.smoothing)

    def probability(self, word: str | None, after: str = "") -> float:
        """Every word that the documents lack has the probability of the one unknown word."""
        return float(self.estimator.distribution(self.context(after).ids)[self._id_of(word)])

    def chain(self, text: str) -> Chain:
        """Give a text's probability as a product, a factor a word."""
        return Chain(text, self.vocabulary, self.estimator)

    def perplexity(self, text: str) -> float:
        return self.chain(text).perplexity

    def suggest(self, after: str = "", count: int = 10, *, complete: bool = False) -> Suggestions:
        """Rank the next words. With `complete`, a last word that can go on is completed."""
        if count < 1:
            raise InputError(f"Ask for at least 1 suggestion, not {count}.")
        vocabulary, prompt = self.vocabulary, self._prompt(after, complete)
        context = self._context_of(prompt)
        probabilities = self.estimator.distribution(context.ids)
        among = (
            vocabulary.starting_with(prompt.begun) if prompt.begun else range(vocabulary.end + 1)
        )
        typist, capital = Typist(prompt, vocabulary.language), prompt.wants_capital

        def suggestion(word_id: int) -> Suggestion:
            probability = float(probabilities[word_id])
            if word_id == vocabulary.end:
                return Suggestion(END_LABEL, probability, True, len(after), "")
            word = self._spelling(word_id, capital)
            return Suggestion(word, probability, False, *typist.write(word))

        ranked = list(map(suggestion, likeliest(probabilities, among, count).tolist()))
        seen, smoothed = self.estimator.longest_seen(context.ids), self.smoothing.weight is not None
        notes = notes_on(context, seen, vocabulary, smoothed=smoothed)
        used = seen if smoothed else len(context.ids)
        return Suggestions(ranked, context.words, used, prompt.begun, notes)

    def working(self, word: str | None, after: str = "", *, complete: bool = False) -> Step:
        """Show how a word's probability is worked out."""
        return self.working_in(self.context(after, complete=complete), word)

    def working_in(self, context: Context, word: str | None) -> Step:
        spans = partial(self._spans, self._stream())
        return working_of_word(self.estimator, context, self._id_of(word), word or END_LABEL, spans)

    def context(self, after: str, *, complete: bool = False) -> Context:
        """Give the words of `after` that the next word depends on."""
        return self._context_of(self._prompt(after, complete))

    def _context_of(self, prompt: Prompt) -> Context:
        return prompt.context(self.vocabulary, self.order - 1)

    def _prompt(self, after: str, complete: bool) -> Prompt:
        whole, unfinished = prompts_of(after, self.vocabulary.language)
        return unfinished if complete and unfinished and self._can_go_on(unfinished) else whole

    def _can_go_on(self, prompt: Prompt) -> bool:
        words = self.vocabulary.starting_with(prompt.begun)
        if self.vocabulary.id_of(prompt.begun) in words:
            words = words[1:]
        probabilities = self.estimator.distribution(self._context_of(prompt).ids)
        return bool(probabilities[words.start : words.stop].any())

    def _id_of(self, word: str | None) -> int:
        if word is None:
            return self.vocabulary.end
        if word.split() != [word]:
            raise InputError(f"“{word}” is not one word. Give a single word, without spaces.")
        return self.vocabulary.id_of(word)

    def _spelling(self, term: int, capital: bool) -> str:
        if not self.vocabulary.settings.lowercase:
            return self.vocabulary.terms[term]
        word = self._casing.of(term)
        return capitalised(word) if capital else word

    @cached_property
    def _casing(self) -> Casing:
        return Casing(self.corpus, self._term_ids)

    def _stream(self) -> Stream:
        # It is quick to make again, and would take as much memory as the counts.
        return stream_of(self._term_ids, self.corpus.sentence_bounds, self.vocabulary)

    def _spans(
        self, stream: Stream, pattern: Sequence[int | None], distinct: bool
    ) -> tuple[Span, ...]:
        lasts = stream.find(pattern, distinct=distinct)[:MOST_SPANS]
        firsts, tokens = lasts - (len(pattern) - 1), self.corpus.tokens
        starts, ends = tokens.starts[stream.tokens[firsts]], tokens.ends[stream.tokens[lasts]]
        return self.corpus.spans(starts, ends)

    def header(self) -> Sequence[str]:
        return "order", "n-grams"

    def rows(self) -> Iterator[Sequence[Cell]]:
        """Count the different n-grams of each length, sentence markers included."""
        return enumerate((len(level.keys) for level in self.estimator.levels), 1)


def language_model(
    corpus: Corpus, order: int = TRIGRAM, smoothing: str = KNESER_NEY
) -> LanguageModel:
    """Learn which words follow which. An order of 3 looks at the two words before."""
    return LanguageModel(corpus, order, smoothing)
