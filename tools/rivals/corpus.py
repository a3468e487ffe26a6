"""The lexicon builder's corpora, as sentences whose senses are named by source id."""

from collections.abc import Iterator
from typing import NamedTuple

from renso.simulation.text.analysis import analyse
from renso.simulation.text.tokens import Token
from tools.lexicon import english, japanese
from tools.lexicon.sources import Sources
from tools.lexicon.translation import Labeller, sentence_pairs
from tools.lexicon.vectors import SourceVectors
from tools.lexicon.wordnet import WordNet


class Sentence(NamedTuple):
    text: str
    tokens: tuple[Token, ...]
    labels: dict[int, tuple[str, str]]
    """By token, where the sense is known: the written form and the source id."""


def english_sentences(sources: Sources, wordnet: WordNet) -> Iterator[Sentence]:
    draft = english.draft_senses(wordnet)
    for text, words in english.semcor(sources):
        tokens = analyse(text, "en", draft)
        at = {token.start: index for index, token in enumerate(tokens)}
        labels = {at[s]: (form, f"wn30:{form}%{key}") for s, _, form, key in words if s in at}
        yield Sentence(text, tokens, labels)


def japanese_sentences(
    sources: Sources, wordnet: WordNet, excluded: set[str]
) -> Iterator[Sentence]:
    pairs = list(sentence_pairs(sources, excluded))
    draft, meanings = japanese.draft_senses(sources, japanese.word_counts(sources, pairs))
    labeller = Labeller(draft, meanings, wordnet, SourceVectors(sources.vectors("en")))
    for text, translation in pairs:
        tokens = analyse(text, "ja", draft)
        labels = {
            label.token: (label.form, f"jmdict:{draft.entries[label.form][label.position].key}")
            for label in labeller.label(tokens, translation)
        }
        yield Sentence(text, tokens, labels)
