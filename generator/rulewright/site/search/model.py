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

DIMENSIONS = 128
MOST_TOKENS = 128
WORDS_AT_ONCE = 256
# Each number of a vector is kept in four bits, as one of -7 to 7.
LEVELS = 7


class Model:
    def __init__(self, weights: Path, tokenizer: Path) -> None:
        options = SessionOptions()
        # A text for each core is faster than each text on all cores.
        options.intra_op_num_threads = 1
        self._session = InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()

    def common_words(self) -> tuple[list[str], bytes, bytes]:
        """The words that the model knows whole, their packed vectors, and the axes that `packed_vectors` needs.

        The axes are the average word, and then the directions in which words differ most. Dropping the other
        directions makes vectors a third as long, and search no worse.
        """
        ids = self._tokenizer.get_vocab()
        words = [word for word in sorted(ids, key=ids.__getitem__) if re.fullmatch("[a-z]{2,}", word)]
        batches = [words[start : start + WORDS_AT_ONCE] for start in range(0, len(words), WORDS_AT_ONCE)]
        vectors = np.concatenate(self._on_every_core(batches))
        average = vectors.mean(axis=0)
        vectors -= average
        directions = np.linalg.eigh(vectors.T @ vectors).eigenvectors.T[::-1][:DIMENSIONS]
        axes = np.vstack([average, directions]).astype(np.float32)
        return words, _packed(vectors @ directions.T), axes.tobytes()

    def packed_vectors(self, texts: Sequence[str], axes: bytes) -> list[bytes]:
        matrix = np.frombuffer(axes, np.float32).reshape(DIMENSIONS + 1, -1)
        # Each text is a batch of its own, because the model's rounding depends on what else is in a batch.
        vectors = self._on_every_core([[text] for text in texts])
        return [_packed((vector - matrix[0]) @ matrix[1:].T) for vector in vectors]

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


def _packed(vectors: Matrix) -> bytes:
    scaled = vectors * LEVELS / np.abs(vectors).max(axis=1, keepdims=True)
    halves = (np.rint(scaled) + LEVELS).astype(np.uint8)
    return bytes((halves[:, 0::2] << 4 | halves[:, 1::2]).tobytes())
