"""Questions on ranking documents, and on judging what was retrieved."""

from dataclasses import asdict, replace
from functools import partial

from wordglass.api.teaching.topics.topic import Datum, Setting, Topic, on_documents
from wordglass.evaluation.contingency import SCORES, contingency_of
from wordglass.search.models import MODELS
from wordglass.teaching.dice import Dice, sentences

_RULES = {
    "tfidf": "A term weighs count / length × idf in a document, and idf = ln(N / df) in the query."
}


def _score(model: str, dice: Dice) -> Setting:
    texts = sentences(dice, 5)
    document = dice.between(0, len(texts) - 1)
    words = sorted(set(texts[document].split()) - {"the"})
    # BM25 is a sum of like terms, so one is enough.
    is_bm25 = model.startswith("bm25")
    query = " ".join(dice.some_of(words, 1 if is_bm25 else 2))
    cell = {"query": query, "term": query if is_bm25 else None, "document": document}
    method = {"model": model, "form": "written", "keep_stop_words": True}
    setting = on_documents(texts, cell | method)
    return replace(setting, data=[*setting.data, Datum("Query", query)])


def _table(score: str, dice: Dice) -> Setting:
    total = dice.between(12, 20)
    retrieved, relevant = (
        sorted(dice.some_of(range(1, total + 1), dice.between(4, 9))) for _ in range(2)
    )
    data = [
        Datum("Documents", f"1 to {total}"),
        Datum("Retrieved", ", ".join(map(str, retrieved))),
        Datum("Relevant", ", ".join(map(str, relevant))),
    ]
    counts = asdict(contingency_of(retrieved, relevant, total))
    return Setting(data, {"counts": counts, "score": score})


TOPICS = {
    **{
        f"search/{name}": Topic(
            model.label,
            "search.working",
            partial(_score, name),
            _RULES.get(name, ""),
            ("k_1", "b", "q"),
        )
        for name, model in MODELS.items()
    },
    **{
        f"scores/{name}": Topic(score.label, "relevance.table.working", partial(_table, name))
        for name, score in SCORES.items()
    },
}
