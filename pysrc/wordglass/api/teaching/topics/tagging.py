"""Questions on the HMM."""

from functools import partial

from wordglass.api.teaching.subjects import Parameters
from wordglass.api.teaching.topics.topic import Datum, Setting, Topic, on_documents
from wordglass.ngrams.recipe import BIGRAM
from wordglass.tagging.transitions import TAG_SMOOTHINGS
from wordglass.teaching.dice import Dice, tagged_sentences

_HMM = "A bigram HMM learns from these sentences, each of which has a start and an end."


def _hmm(cell: str, smoothing: str, dice: Dice) -> Setting:
    drawn = tagged_sentences(dice, 4)
    lines = [" ".join(map("/".join, sentence)) for sentence in drawn]
    words, tags = zip(*min(drawn, key=len), strict=True)
    at = dice.between(1, len(words) - 1)
    data = on_documents(lines, {}, "Sentence").data
    cells: dict[str, Parameters] = {
        "transition": {"previous": tags[at - 1], "tag": tags[at]},
        "emission": {"word": words[at], "tag": tags[at]},
        "path": {"typed": " ".join(words), "tags": list(tags), "fold": False},
    }
    cells["viterbi"] = cells["path"] | {"tags": list(tags[:2]), "whole": False}
    data += [Datum("To tag", " ".join(words))] * ("typed" in cells[cell])
    model = {"training": "\n".join(lines), "order": BIGRAM, "smoothing": smoothing}
    return Setting(data, model | cells[cell])


TOPICS = {
    "hmm/transition": Topic(
        "Transition", "tags.transition", partial(_hmm, "transition", "none"), _HMM
    ),
    **{
        f"hmm/transition-{name}": Topic(
            f"Transition: {smoothing.label}",
            "tags.transition",
            partial(_hmm, "transition", name),
            _HMM,
            given=("v", "v_1", "v_2"),
        )
        for name, smoothing in TAG_SMOOTHINGS.items()
        if name != "none"
    },
    "hmm/emission": Topic("Emission", "tags.emission", partial(_hmm, "emission", "none"), _HMM),
    "hmm/viterbi": Topic(
        "A step of Viterbi", "tags.path", partial(_hmm, "viterbi", "none"), _HMM, asks=r"[Pfv].*"
    ),
    "hmm/path": Topic("Path", "tags.path", partial(_hmm, "path", "none"), _HMM, asks=r"[Pf].*"),
}
