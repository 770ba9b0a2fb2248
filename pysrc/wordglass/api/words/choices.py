"""What the menus of documents and of tags have to offer."""

from dataclasses import dataclass

from wordglass.api.workspace import Workspace
from wordglass.counting.groups import label_values, one_document

MOST_CHOICES = 200


@dataclass(frozen=True)
class CountingChoicesParameters:
    pass


@dataclass(frozen=True)
class CountingChoices:
    labels: list[tuple[str, list[str]]]
    """Each label with its first values."""
    documents: list[str]
    """The names of the first documents."""
    own_tags: list[str]
    """The tags that came with the files."""
    has_untagged: bool


def choices(workspace: Workspace, asked: CountingChoicesParameters) -> CountingChoices:
    corpus = workspace.corpus
    tagged = [each.tags for each in corpus.imported.values() if each.tags]
    return CountingChoices(
        [(label, values[:MOST_CHOICES]) for label, values in label_values(corpus).items()],
        [one_document(corpus, document).name for document in range(len(corpus))[:MOST_CHOICES]],
        sorted(set().union(*tagged))[:MOST_CHOICES],
        len(tagged) < len(corpus.sources),
    )
