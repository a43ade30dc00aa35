"""Runs the language model that turns a word or a passage into a vector of its meaning."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions
from tokenizers import Tokenizer, Truncation

Matrix = NDArray[np.float32]

DIMENSIONS = 384
MOST_TOKENS = 128
WORDS_AT_ONCE = 256
# The bits for each number of a vector. Words are many, and a query's errors in them average out.
WORD_BITS = 2
PASSAGE_BITS = 4
# By bits: the gap between levels that loses least of a normal distribution, in standard deviations.
STEP = {2: 1.0, 4: 0.335}


class Model:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        options = SessionOptions()
        # A text for each core is faster than each text on all cores.
        options.intra_op_num_threads = 1
        self._session = InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        size = self._session.get_outputs()[0].shape[-1]
        if size != DIMENSIONS:
            raise ValueError(f"Its vectors have {size} numbers, and search needs {DIMENSIONS}.")
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()

    def common_words(self) -> tuple[list[str], bytes, bytes]:
        """The words that the model knows whole, their packed vectors, and their average, which every vector loses."""
        ids = self._tokenizer.get_vocab()
        words = [word for word in sorted(ids, key=ids.__getitem__) if re.fullmatch("[a-z]{2,}", word)]
        texts = list(map(_twice, words))
        batches = [texts[start : start + WORDS_AT_ONCE] for start in range(0, len(texts), WORDS_AT_ONCE)]
        vectors = np.concatenate(self._on_every_core(batches))
        average = vectors.mean(axis=0)
        return words, _packed(vectors - average, WORD_BITS), average.tobytes()

    def of_words(self, words: Sequence[str], average: bytes) -> list[bytes]:
        return self._each_packed(list(map(_twice, words)), average, WORD_BITS)

    def of_passages(self, passages: Sequence[str], average: bytes) -> list[bytes]:
        return self._each_packed(passages, average, PASSAGE_BITS)

    def _each_packed(self, texts: Sequence[str], average: bytes, bits: int) -> list[bytes]:
        # Each text is a batch of its own, because the model's rounding depends on what else is in a batch.
        vectors = self._on_every_core([[text] for text in texts])
        return [_packed(vector - np.frombuffer(average, np.float32), bits) for vector in vectors]

    def _on_every_core(self, batches: Sequence[Sequence[str]]) -> list[Matrix]:
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            return list(threads.map(self._vectors, batches))

    def _vectors(self, texts: Sequence[str]) -> Matrix:
        """The texts must have the same number of tokens."""
        encodings = self._tokenizer.encode_batch(texts, padding=None, truncation=Truncation(MOST_TOKENS))
        ids = np.array([encoding.ids for encoding in encodings], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        sums: Matrix = self._session.run(None, inputs)[0].sum(axis=1)
        sums /= np.linalg.norm(sums, axis=1, keepdims=True)
        return sums


def _twice(word: str) -> str:
    """Said twice, a word outweighs the marks that the model puts around every text."""
    return f"{word} {word}"


def _packed(vectors: Matrix, bits: int) -> bytes:
    """For each vector, the signs of all its numbers, and then each bit of their sizes, lowest first."""
    steps = np.abs(vectors) / (STEP[bits] * vectors.std(axis=1, keepdims=True))
    sizes = np.minimum(steps, 2 ** (bits - 1) - 1).astype(np.uint8)
    planes = [vectors < 0, *(sizes >> bit & 1 for bit in range(bits - 1))]
    return np.packbits(np.hstack(planes), axis=1, bitorder="little").tobytes()
