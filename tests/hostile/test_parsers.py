"""What a random string never is: deep, long, or a number of thousands of digits."""

from base64 import b64encode

import pytest

from tests.hostile.asking import ask, load
from tests.hostile.corpora import PLAIN, corpus

DEPTH = 2000
NUMBER = "9" * 5000
NESTED = [("(", "red", ")"), ("[", "1", "]"), ('{"a":', "1", "}"), ("(NP (N ", "a", "))")]
REPEATED = ["NOT ", "-", "!", "red OR ", '"a"|', "[]? ", "9^", "1+", "ln ", " ", "a*", "\\", "a:"]
TEXTS = [
    *(opening * DEPTH + middle + closing * DEPTH for opening, middle, closing in NESTED),
    *(piece * DEPTH + "2" for piece in REPEATED),
    *(each.replace("#", NUMBER) for each in ["#", "[]{#}", "a NEAR/# b", "1 0 1 #", '{"id":#}']),
    *("((([]{1,50}){1,50}){1,50}){1,50}", "9^9^9", "1e999", "0/0", "²", "1/٠", "(?u)(?a)x"),
]
CELL = {"operation": "tfidf.working", "parameters": {"term": "red", "document": 0}}


def opened(text):
    file = {"name": "a.jsonl", "data": b64encode(text.encode()).decode()}
    ask("files.open", {"files": [file]})
    return ask("files.read", {})


def tree(text):
    load(corpus(text)[0])
    return ask("patterns.tree", {})


PARSERS = {
    "search": lambda text: ask("search", {"query": text, "syntax": "boolean"}),
    "expression": lambda text: ask("patterns", {"query": text, "kind": "regex"}),
    "token pattern": lambda text: ask("patterns", {"query": text, "kind": "tokens"}),
    "rules": lambda text: ask("extract.check", {"edited": f"slot a\nwords w: a:{text}"}),
    "key": lambda text: ask("extract.score", {"key": text}),
    "tagged text": lambda text: ask("tags.transitions", {"training": text}),
    "answer": lambda text: ask("teaching.diagnose", CELL | {"answer": text}),
    "answer code": lambda text: ask("teaching.resume", {"code": f"WG1-{text}-END"}),
    "judgments": lambda text: ask("relevance.judgments", {"name": "qrels", "text": text}),
    "queries": lambda text: ask("relevance.queries", {"name": "a.jsonl", "text": text}),
    "choice of documents": lambda text: ask("words", {"documents": text}),
    "file": opened,
    "tree": tree,
}


@pytest.mark.parametrize("parser", PARSERS)
def test_deep_and_long_input_is_read_or_refused(parser):
    load(PLAIN[0])
    for text in TEXTS:
        response = PARSERS[parser](text)
        assert "result" in response or " " in response["error"], text[:20]
