"""Telling a Japanese word's sense from the English translation of its sentence."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from renso.simulation.text.tokens import Token
from tools.lexicon.corpus import Labelled
from tools.lexicon.draft import Draft
from tools.lexicon.jmdict import Meaning, plain
from tools.lexicon.sources import Sources
from tools.lexicon.vectors import SourceVectors, unit
from tools.lexicon.wordnet import WordNet

MATCH, MARGIN, OTHER_READING = 0.58, 0.14, 0.1
"""A gloss must match this well and lead by this much; going against the tagger costs the last."""


def sentence_pairs(sources: Sources, excluded: set[str]) -> Iterator[tuple[str, str]]:
    """Japanese and English, from Tatoeba and from Japanese WordNet's examples."""
    examples: dict[tuple[str, str], dict[str, str]] = {}
    for synset, kind, *rest in japanese_wordnet(sources):
        if kind.endswith(":exe"):
            examples.setdefault((synset, rest[0]), {})[kind] = rest[1]
    rows = (line.split("\t") for line in sources.tatoeba.read_text("utf-8").splitlines())
    pairs = [(row[1], row[2]) for row in rows]
    pairs += [(pair["jpn:exe"], pair["eng:exe"]) for pair in examples.values()]
    for japanese, english in pairs:
        if hashlib.sha1(japanese.encode()).hexdigest()[:12] not in excluded:
            yield japanese, english


def japanese_wordnet(sources: Sources) -> list[list[str]]:
    lines = (sources.corpora / "omw-1.4/jpn/wn-data-jpn.tab").read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


class Labeller:
    """Gives a word the sense whose gloss the translation holds, or nearly holds."""

    def __init__(
        self, draft: Draft, meanings: dict[int, Meaning], wordnet: WordNet, vectors: SourceVectors
    ) -> None:
        self._draft, self._meanings, self._wordnet = draft, meanings, wordnet
        self._table = np.vstack([unit(vectors.table), np.zeros(vectors.table.shape[1], "f4")])
        self._row = cache(vectors.row)
        self._glosses = cache(self._gloss_rows)

    def _rows(self, text: str) -> list[int]:
        return [self._row(word) for word in self._wordnet.content_words(text)] or [-1]

    def _gloss_rows(self, forms: tuple[str, ...]) -> tuple[NDArray[np.intp], ...]:
        """The words of all glosses, where each gloss and each sense starts, and their lengths."""
        rows: list[int] = []
        glosses: list[int] = []
        senses = []
        for form in forms:
            for sense in self._draft.entries[form]:
                senses.append(len(glosses))
                for gloss in self._meanings[sense.concept].glosses[:8]:
                    glosses.append(len(rows))
                    rows += self._rows(plain(gloss))
        return np.array(rows), np.array(glosses), np.array(senses), np.diff([*glosses, len(rows)])

    def label(self, tokens: Sequence[Token], english: str) -> list[Labelled]:
        sentence = self._table[self._rows(english)].T
        labels = []
        for index, token in enumerate(tokens):
            forms = tuple(form.text for form in token.forms if self._draft.has(form.text))
            senses = [(f, p, s) for f in forms for p, s in enumerate(self._draft.entries[f])]
            if len(senses) == 1:
                labels.append(Labelled(index, *senses[0][:2]))
            elif senses and english != "-":
                rows, glosses, starts, lengths = self._glosses(forms)
                best = (self._table[rows] @ sentence).max(axis=1)
                scores = np.maximum.reduceat(np.add.reduceat(best, glosses) / lengths, starts)
                # Where two senses share a gloss, the much likelier one should have it.
                scores += 0.05 * np.log([sense.frequency for *_, sense in senses])
                scores -= [
                    OTHER_READING * (token.lemma_reading not in s[2].readings) for s in senses
                ]
                second, first = np.argsort(scores, kind="stable")[-2:]
                if scores[first] >= MATCH and scores[first] - scores[second] >= MARGIN:
                    labels.append(Labelled(index, *senses[first][:2]))
        return labels
