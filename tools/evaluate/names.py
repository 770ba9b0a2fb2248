"""Score the finder of people, organisations and places, on the gold text's own words."""

from collections.abc import Callable, Iterator, Sequence

from tools.train.names.marked import Marked, Span, gum, web, wikigold
from wordglass import Corpus, Source
from wordglass.annotated.sentences import Sentence, Token, written
from wordglass.display import Cell, text_table
from wordglass.evaluation.measures import Scores, scores_of
from wordglass.extraction.names import KINDS, Names
from wordglass.extraction.names.kinds import LEARNT
from wordglass.tagging.linear.model import Linear
from wordglass.tagging.tagged import words_in

SOURCES = {"UNER EWT": web, "GUM news, held out": gum, "WikiGold, held out": wikigold}
CASES: dict[str, Callable[[str], str]] = {"ALL CAPITALS": str.upper, "lower case": str.lower}
GOAL = "UNER EWT test, span F1: at least 74%"


def found_in(
    gold: Sequence[Marked], case: Callable[[str], str] = str, model: Linear | None = None
) -> set[Span]:
    sentences = [Sentence([Token.of(case(word)) for word in each.words]) for each in gold]
    text, annotations = written("gold", sentences)
    corpus = Corpus((Source("1", text, annotations=annotations),), split="files")
    found = Names(corpus, words_in(corpus, range(len(gold))), model)
    kinds = [list(KINDS)[kind] for kind in found.kind_ids.tolist()]
    spans = zip(found.firsts.tolist(), found.lasts.tolist(), kinds, strict=True)
    return {span for span in spans if span[2] in LEARNT}


def wanted_in(gold: Sequence[Marked]) -> Iterator[Span]:
    origin = 0
    for sentence in gold:
        yield from ((origin + first, origin + last, kind) for first, last, kind in sentence.names)
        origin += len(sentence.words)


def span_scores(found: set[Span], wanted: set[Span], kind: str | None = None) -> Scores:
    """A name is right only if its first word, its last word and its kind all are."""
    counts = (sum(kind in (None, s[2]) for s in each) for each in (found & wanted, found, wanted))
    return scores_of(*counts)


def report(folder: str | None, split: str) -> str:
    rows: list[tuple[Cell, ...]] = []
    for name, read in SOURCES.items():
        gold = read(folder, split)
        found, wanted = found_in(gold), set(wanted_in(gold))
        whole = span_scores(found, wanted)
        figures = [whole.precision, whole.recall, whole.f]
        figures += [span_scores(found, wanted, kind).f for kind in LEARNT]
        figures += [span_scores(found_in(gold, case), wanted).f for case in CASES.values()]
        rows.append((name, len(wanted), *(f"{figure:.1%}" for figure in figures)))
    header = "names", "gold", "precision", "recall", "F1", *LEARNT, *CASES
    return text_table(header, rows) + f"\nGoal: {GOAL}" * (split == "test")
