"""The choice of a tagger, which all the operations of the Tags view share."""

from dataclasses import dataclass
from functools import lru_cache

from wordglass.corpus import Corpus
from wordglass.errors import InputError, choose
from wordglass.languages import Language
from wordglass.tagging.baseline import MostFrequent
from wordglass.tagging.hmm import Hmm
from wordglass.tagging.imported import IMPORTED, ImportedTags
from wordglass.tagging.models import DEFAULT_MODEL, HMM, MODELS, Tagger, hmm, tagger_of, train_hmm
from wordglass.tagging.transitions import INTERPOLATED, TRIGRAM

BASELINE = "baseline"
TAGGERS = {name: model.label for name, model in MODELS.items()} | {
    BASELINE: "Most frequent tag",
    IMPORTED: "Imported tags",
}


@dataclass(frozen=True, kw_only=True)
class HmmParameters:
    order: int = TRIGRAM
    smoothing: str = INTERPOLATED
    training: str = ""
    """Tagged text to learn from, in place of the built-in counts."""

    def hmm(self, language: Language) -> Hmm:
        return _variant(language.code, self.training, self.order, self.smoothing)


@dataclass(frozen=True, kw_only=True)
class TaggerParameters(HmmParameters):
    model: str = DEFAULT_MODEL

    def tagger_in(self, corpus: Corpus, model: str | None = None) -> Tagger:
        if (model or self.model) == IMPORTED:
            return ImportedTags(corpus)
        return self.tagger(corpus.language, model)

    def tagger(self, language: Language, model: str | None = None) -> Tagger:
        model = model or self.model
        choose(TAGGERS, model, "tagger")
        if model == IMPORTED:
            raise InputError("Imported tags belong to their own text. Choose a tagger for this.")
        if model == HMM:
            return self.hmm(language)
        if model == BASELINE:
            return MostFrequent(self.hmm(language))
        return tagger_of(model, language)


# Neither depends on the documents, so both outlive every edit.
@lru_cache(maxsize=4)
def _variant(lang: str, training: str, order: int, smoothing: str) -> Hmm:
    return (_trained(training) if training.strip() else hmm(lang)).varied(order, smoothing)


_trained = lru_cache(maxsize=1)(train_hmm)
