"""Word vectors, made small enough to ship."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from renso.simulation.lexicon.words import VECTOR_SCALE, Words


class SourceVectors:
    """The vectors of a spaCy package."""

    def __init__(self, folder: Path) -> None:
        from spacy.strings import hash_string
        from spacy.vectors import Vectors

        loaded = Vectors().from_disk(folder, exclude=["strings"])
        self.table: NDArray[np.float32] = loaded.data
        self.row: Callable[[str], int] = lambda word: loaded.key2row.get(hash_string(word), -1)


def make_words(
    counts: dict[str, float], row_of: Callable[[str], int], table: NDArray[np.float32], size: int
) -> tuple[Words, NDArray[np.uint16], NDArray[np.int8]]:
    """The vocabulary with `size`-dimensional byte vectors, and the arrays to store."""
    used, rows = np.unique([-1, *map(row_of, counts)], return_inverse=True)
    vectors = unit(table[used[1:]].astype(np.float64))
    vectors -= vectors.mean(axis=0)
    variance, axes = np.linalg.eigh(vectors.T @ vectors)
    axes *= np.sign(axes[0])  # the solver's choice of sign must not change the build
    # Half whitening: the widest axes mostly tell frequency and part of speech, not meaning.
    reduced = unit(vectors @ (axes[:, -size:] / variance[-size:] ** 0.25))
    stored = np.clip(np.rint(reduced * VECTOR_SCALE), -127, 127).astype(np.int8)
    stored = np.vstack([np.zeros(size, np.int8), stored])
    word_rows = rows[1:].astype("<u2")
    frequencies = np.array(list(counts.values()), "<f4")
    return Words(list(counts), word_rows, frequencies, stored), word_rows, stored


def unit(vectors: NDArray[np.floating]) -> NDArray[np.floating]:
    lengths: NDArray[np.floating] = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-9)
