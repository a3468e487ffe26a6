"""Precision at k and speed of the summaries, beside sumy's TextRank (pip install sumy).

    python -m tools.summaries FILE.jsonl [--tune]

A line of the file is {"title": …, "sentences": […], "labels": [0 or 1, …]}, in English.
"""

import argparse
import json
import re
import time
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from renso.simulation.lexicon.layered import open_lexicon
from renso.simulation.summaries import METHODS, Document, scored, summarize
from renso.simulation.summaries.concepts import ConceptNetwork, build
from renso.simulation.summaries.scores import GAINS, Gains

GRID = [
    GAINS._replace(position=position, cue=cue, aside=aside)
    for position, cue, aside in product((0.4, 0.8, 1.2, 1.6), (0.3, 0.6, 0.9), (0.3, 0.6, 0.9))
]
FOLDS, SHUFFLES = 5, 20
TIMED_SENTENCES = 1000


def precision(scores: Any, labels: Sequence[int]) -> float:
    """The share of the k best-scored sentences that are among the k labelled ones."""
    best = np.argsort(-np.asarray(scores), kind="stable")[: sum(labels)]
    return 100 * float(np.asarray(labels)[best].mean())


def textrank(sentences: Sequence[str]) -> list[float]:
    """With sumy's stemmer and stop words. A pattern finds the words, so it needs no download."""
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.nlp.stemmers import Stemmer
    from sumy.summarizers.text_rank import TextRankSummarizer
    from sumy.utils import get_stop_words

    tokenizer = SimpleNamespace(to_words=re.compile(r"[^\W\d_](?:[^\W\d_]|['-])*").findall)
    parsed = [Sentence(text, tokenizer) for text in sentences]
    summarizer = TextRankSummarizer(Stemmer("english"))
    summarizer.stop_words = get_stop_words("english")
    ratings = summarizer.rate_sentences(ObjectDocumentModel([Paragraph(parsed)]))
    return [ratings[sentence] for sentence in parsed]


def cross_validated(table: Any) -> float:
    """Each document is scored under the gains that were best on the other folds' documents."""
    random, held_out = np.random.default_rng(0), []
    for _ in range(SHUFFLES):
        for fold in np.array_split(random.permutation(table.shape[1]), FOLDS):
            held_out += table[np.delete(table, fold, axis=1).mean(axis=1).argmax(), fold].tolist()
    return float(np.mean(held_out))


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--tune", action="store_true", help="list the best gains of the grid")
    options = parser.parse_args()
    items = [json.loads(line) for line in options.file.read_text("utf-8").splitlines()]
    # Timed first, so that Renso pays for loading its tagger and lexicon.
    long = tuple(text for item in items for text in item["sentences"])[:TIMED_SENTENCES]
    ours = seconds(lambda: summarize(Document("", long, "en")))
    textrank(long[:2])
    theirs = seconds(lambda: textrank(long))
    print(f"{len(long)} sentences: Renso {ours:.1f} s, TextRank {theirs:.1f} s of CPU time")

    def row(name: str, scores: Sequence[Any]) -> list[float]:
        each = [precision(s, item["labels"]) for s, item in zip(scores, items, strict=True)]
        if name:
            print(f"{name:<36}{np.mean(each):5.1f} ± {np.std(each, ddof=1) / len(each) ** 0.5:.1f}")
        return each

    def under(name: str, networks: list[ConceptNetwork], gains: Gains = GAINS) -> list[float]:
        return row(name, [scored(network, "reader", gains).scores for network in networks])

    lexicon = open_lexicon("en")
    plain, titled = (
        [build(Document(i["title"] * given, tuple(i["sentences"]), "en"), lexicon) for i in items]
        for given in (False, True)
    )
    print(f"\nPrecision at k on {len(items)} documents (%, with its standard error)")
    row("first k sentences", [np.zeros(len(item["labels"])) for item in items])
    row("sumy TextRank", [textrank(item["sentences"]) for item in items])
    for method in reversed(METHODS):
        row(method, [scored(network, method).scores for network in plain])
    under("reader, with the title", titled)
    under("reader, no spreading", plain, GAINS._replace(spread=0))
    under("reader, no cues", plain, GAINS._replace(cue=0, aside=0))
    under("reader, no cues or position", plain, GAINS._replace(cue=0, aside=0, position=0))
    table = np.array([under("", plain, gains) for gains in GRID])
    print(f"{'reader, cross-validated':<36}{cross_validated(table):5.1f}")
    for place in np.argsort(-table.mean(axis=1))[: 10 * options.tune]:
        print(f"{table[place].mean():5.1f}", GRID[place])


if __name__ == "__main__":
    main()
