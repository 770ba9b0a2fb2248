"""Questions on ranking documents, judging what was retrieved or extracted, and edit distance."""

from dataclasses import asdict, replace
from functools import partial

from wordglass.api.teaching.topics.topic import Datum, Setting, Topic, on_documents
from wordglass.evaluation.contingency import SCORES, contingency_of
from wordglass.evaluation.ranked import MEASURES
from wordglass.search.models import MODELS
from wordglass.search.spelling.costs import COSTS
from wordglass.teaching.dice import NOUNS, Dice, sentences

CUTOFF = 5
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


def _fills(score: str, dice: Dice) -> Setting:
    """The fills are drawn, since running rules would need the tagger's and the names' models."""
    found, key = (sorted(dice.some_of(NOUNS, dice.between(3, 7))) for _ in range(2))
    data = [Datum("The rules’ fills", ", ".join(found)), Datum("The answer key", ", ".join(key))]
    counts = asdict(contingency_of(found, key))
    return Setting(data, {"counts": counts, "score": score, "verb": "extracted"})


def _ranking(measure: str, dice: Dice) -> Setting:
    """The first documents are alike, so a search ranks them in order. The last two it misses."""
    hits = dice.between(7, 9)
    relevant = sorted(dice.some_of(range(1, hits + 3), dice.between(3, 5)))
    grades = {n: dice.between(1, 3) if measure.startswith("ndcg") else 1 for n in relevant}
    listed = (
        f"{n} (gain {g})" if measure.startswith("ndcg") else str(n) for n, g in grades.items()
    )
    data = [
        Datum("Ranking", f"documents 1 to {hits}, in order"),
        Datum("Relevant", ", ".join(listed)),
    ]
    marks = [{"name": str(n), "grade": grade} for n, grade in grades.items()]
    cell = {"query": "hit", "form": "written", "marks": marks, "measure": measure, "k": CUTOFF}
    return Setting(data, cell, ["hit"] * hits + ["miss"] * 2)


def _misspelling(costs: str, dice: Dice) -> Setting:
    word = dice.one_of([noun for noun in NOUNS if len(noun) <= 5])
    letters = list(word)
    letters[dice.between(0, len(letters) - 1)] = dice.one_of("aeiourstn")
    at = dice.between(1, len(letters) - 1)
    letters[at - 1 : at + 1] = dice.one_of([letters[at : at + 1], [letters[at], letters[at - 1]]])
    typed = "".join(letters)
    cell = {"typed": typed, "word": word, "costs": costs, "row": len(typed), "column": len(word)}
    return Setting([Datum("Typed", typed), Datum("Word", word)], cell)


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
    **{
        f"extract/{name}": Topic(score.label, "relevance.table.working", partial(_fills, name))
        for name, score in SCORES.items()
        if name != "accuracy"
    },
    **{
        f"ranking/{name}": Topic(
            measure.label.format(k=CUTOFF),
            "relevance.working",
            partial(_ranking, name),
            given=("k",),
        )
        for name, measure in MEASURES.items()
    },
    **{
        f"spelling/{name}": Topic(
            costs.label,
            "spelling.cell",
            partial(_misspelling, name),
            "Fill in the table, and give the cells that its last one comes from.",
            asks="D_.*",
        )
        # The speller's own costs depend on tables of letters that a student does not have.
        for name, costs in COSTS.items()
        if name != "spelling"
    },
}
