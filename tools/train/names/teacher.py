"""A finder of names too slow and large to ship: BERT, as fine-tuned on the news of CoNLL 2003."""

import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
import transformers  # type: ignore[import-not-found]

from tools.environment import CACHE
from tools.train.teacher import batches_of
from wordglass.arrays import Floats, bounds_of, lengths_of

MODEL = "dslim/bert-base-NER"
MARKS = ("O", *(f"{place}-{kind}" for kind in ("PER", "ORG", "LOC", "MISC") for place in "BI"))
WORDS_A_BATCH = 400
VECTOR_LAYER = 9
"""The last layers know little but the answer. This one still tells a river from a town."""


@cache
def _loaded() -> tuple[Any, Any]:
    model = transformers.AutoModelForTokenClassification.from_pretrained(
        MODEL, dtype=torch.bfloat16
    )
    return transformers.AutoTokenizer.from_pretrained(MODEL), model.eval()


def _read(sentences: Sequence[Sequence[str]], with_vectors: bool) -> Floats:
    """Give a row for each word, from its first piece: the probabilities, and then the vector."""
    tokenizer, model = _loaded()
    order = [model.config.label2id[mark] for mark in MARKS]
    bounds = bounds_of(lengths_of(sentences))
    rows = np.zeros((bounds[-1], len(MARKS) + with_vectors * model.config.hidden_size), np.float16)
    rows[:, 0] = 1
    pieces = tokenizer(list(map(list, sentences)), is_split_into_words=True, truncation=True)
    for batch in batches_of(pieces.input_ids, range(len(sentences)), WORDS_A_BATCH):
        padded = tokenizer.pad({"input_ids": [pieces.input_ids[n] for n in batch]})
        with torch.inference_mode():
            answer = model(**padded.convert_to_tensors("pt"), output_hidden_states=True)
        columns = [answer.logits.float().softmax(2)[..., order]]
        columns += [answer.hidden_states[VECTOR_LAYER].float()] * with_vectors
        for number, found in zip(batch, torch.cat(columns, 2).numpy(), strict=True):
            firsts = {word: place for place, word in [*enumerate(pieces.word_ids(number))][::-1]}
            del firsts[None]
            rows[bounds[number] + np.array(list(firsts), np.intp)] = found[list(firsts.values())]
    return rows


def _kept(sentences: Sequence[Sequence[str]], with_vectors: bool) -> Floats:
    key = zlib.crc32(repr((sentences, with_vectors)).encode())
    path = CACHE / "train" / f"names-{key:08x}.npy"
    if not path.exists():
        print(f"Teacher of names: reading {sum(map(len, sentences)):,} words", flush=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, _read(sentences, with_vectors))
    return np.load(path).astype(np.float32)  # type: ignore[no-any-return]


def label(sentences: Sequence[Sequence[str]]) -> Floats:
    """Give the probability of each of `MARKS` for each word of the sentences in turn."""
    return _kept(sentences, with_vectors=False)


def alone(words: Sequence[str]) -> tuple[Floats, Floats]:
    """Give those probabilities for words without a context, and their vectors."""
    rows = _kept([[word] for word in words], with_vectors=True)
    return rows[:, : len(MARKS)], rows[:, len(MARKS) :]
