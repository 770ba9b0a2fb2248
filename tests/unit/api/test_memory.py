import gc
import weakref

import pytest

from wordglass import Corpus
from wordglass.api import Workspace, call
from wordglass.api.protocol import CorpusSettings, DocumentUpdate, Update

TEXT = "Guerrillas bombed a bank in Lima.\nThe bank was damaged.\nNobody was hurt."


@pytest.fixture(autouse=True)
def no_collector():
    """It counts objects and not bytes, so a corpus that is in a cycle would wait for long."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize(
    ("operation", "parameters"),
    [
        ("words", {"unit": "tag"}),
        ("words.sides", {}),
        ("words.keywords", {}),
        ("patterns.lines", {"query": '[pos="NOUN" & lemma="bank"]'}),
        ("collocations", {"tags": ["DET", "NOUN"]}),
        ("tfidf.matrix", {}),
        ("similarity.picture", {"picture": "clusters"}),
        ("suggest", {"after": "the "}),
        ("overfitting", {}),
        ("tags", {"rival": "hmm"}),
        ("tags.lattice", {}),
        ("extract.templates", {}),
        ("extract.layers", {}),
        ("extract.names", {}),
        ("search", {"query": "bank"}),
        ("search.node", {"query": "bank OR hurt", "node": 0}),
        ("spelling.query", {"query": "bnak"}),
        ("relevance.ranking", {"query": "bank", "marks": [{"name": "1"}]}),
    ],
)
def test_edits_leave_no_earlier_corpus_behind(operation, parameters):
    workspace, seen = Workspace(Corpus.from_text(TEXT)), []
    for number in range(6):
        edit = DocumentUpdate("1", text=f"{TEXT} {number}")
        workspace = workspace.updated(Update(CorpusSettings(), [edit]))
        call(workspace, operation, parameters)
        seen.append(weakref.ref(workspace.corpus))
    # A cache may hold the last one or two.
    assert [corpus() for corpus in seen[:3]] == [None] * 3
