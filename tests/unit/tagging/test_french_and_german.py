"""The French and German models that are shipped."""

import pytest

from wordglass import Corpus, tag
from wordglass.tagging import MODELS


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("lang", "text", "tags"),
    [
        ("fr", "Je le donne", "PRON PRON VERB"),
        ("fr", "L’homme ouvre la porte du jardin.", "DET NOUN VERB DET NOUN ADP DET NOUN PUNCT"),
        ("fr", "ELLE A VISITÉ LA VILLE", "PRON AUX VERB DET NOUN"),
        ("de", "Der alte Mann wohnt im Dorf.", "DET ADJ NOUN VERB ADP DET NOUN PUNCT"),
        ("de", "Sie hat die Glorpung gesehen", "PRON AUX DET NOUN VERB"),
        ("de", "wir fahren nach berlin", "PRON VERB ADP PROPN"),
    ],
)
def test_sentences_are_tagged_as_a_grammarian_would(model, lang, text, tags):
    assert tag(Corpus.from_text(text, lang=lang), model).tags == tags.split()


def test_the_hmm_weighs_both_readings_of_le_and_of_donne():
    tagged = tag(Corpus.from_text("Je le donne", lang="fr"), "hmm")
    likeliest = [[row.label for row in tagged.working(0, n).breakdown.rows[:2]] for n in (1, 2)]
    assert likeliest == [["PRON", "DET"], ["VERB", "NOUN"]]
