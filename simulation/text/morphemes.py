"""Japanese morphemes, from fugashi and unidic-lite."""

import re
import threading
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from renso.simulation.errors import RensoError
from renso.simulation.text.kana import has_kanji, hiragana
from renso.simulation.text.tokens import Token
from renso.simulation.text.vocabulary import Vocabulary

ALTERNATIVES = 120
"""So many of the tagger's analyses of a stretch of kana are compared."""
RANK_COST = 0.02
"""What each place further down the tagger's list costs, in log-odds."""
EDGE = "|"
"""The class of a sentence's start or end."""

_POS = {
    "名詞": "NOUN", "動詞": "VERB", "形容詞": "ADJ", "形状詞": "ADJ", "副詞": "ADV",
    "代名詞": "PRON", "接頭辞": "PREFIX", "接尾辞": "SUFFIX", "連体詞": "DET", "助詞": "ADP",
    "助動詞": "AUX", "接続詞": "CONJ", "補助記号": "PUNCT",
}  # fmt: skip
_SENTENCE = re.compile(r"[^。!?\n]+[。!?\n]*")
_STRETCH = re.compile(r"[^、,を\s]{0,40}[、,を\s]|[^、,を\s]{1,40}")
_HIRAGANA_RUN = re.compile("[ぁ-ゖ]{2}")
_LOCK = threading.Lock()


@cache
def _tagger() -> Any:
    import fugashi
    import unidic_lite

    # Named outright: fugashi would prefer `unidic`, even when that has no data.
    folder = Path(unidic_lite.DICDIR).as_posix()
    try:
        return fugashi.GenericTagger(f'-d "{folder}" -r "{folder}/mecabrc"')
    except RuntimeError as error:
        raise RensoError("The Japanese tagger did not start; reinstall unidic-lite.") from error


def morphemes(text: str) -> list[Token]:
    """The tagger's own words, copied out at once because the next parse overwrites them."""
    with _LOCK:
        found = [_morpheme(node.surface, node.feature_raw) for node in _tagger()(text)]
    return _placed(found, text)


def likeliest_morphemes(text: str, vocabulary: Vocabulary) -> list[Token]:
    """The tagger's words, but for sentences without kanji, which it was not trained on."""
    found: list[Token] = []
    for sentence in _SENTENCE.findall(text):
        if _HIRAGANA_RUN.search(sentence) and not has_kanji(sentence):
            break
    else:
        return morphemes(text)
    for piece in re.split(r"(?<=[。!?\n])", text):
        if has_kanji(piece):
            found += morphemes(piece)
            continue
        before = EDGE
        for stretch in _STRETCH.findall(piece):
            if best := _likeliest(stretch, before, vocabulary):
                found += best
                before = word_class(best[-1])
    return _placed(found, text)


def _likeliest(stretch: str, before: str, vocabulary: Vocabulary) -> list[Token]:
    """The analysis whose words, and whose order of word classes, the corpus has most often."""
    with _LOCK:
        analyses = [
            [(node.surface, node.feature_raw) for node in path]
            for path in _tagger().nbestToNodeList(stretch, ALTERNATIVES)
        ]
    distinct = {item: _morpheme(*item) for item in {item for path in analyses for item in path}}
    classes = {item: word_class(token) for item, token in distinct.items()}
    words = {
        item: vocabulary.surprise(classes[item], word_name(token))
        for item, token in distinct.items()
    }
    # A space or a comma ends a phrase, as a sentence's end does after a predicate.
    closing = [EDGE] if stretch[-1] not in "、,を" and not stretch[-1].isspace() else []

    def cost(rank: int) -> float:
        order = pairwise([before, *map(classes.__getitem__, analyses[rank]), *closing])
        unlikely = sum(vocabulary.surprise(*pair) for pair in order)
        return RANK_COST * rank + unlikely + sum(map(words.__getitem__, analyses[rank]))

    best = analyses[min(range(len(analyses)), key=cost)] if analyses else []
    return [distinct[item] for item in best]


def word_class(token: Token) -> str:
    """A particle or an ending is a class of its own; other words go by their tag."""
    if token.pos == "PUNCT":
        return EDGE if token.text in "。!?." else "、"
    parts = token.tag.split("-")
    inflection = "".join(part for part in parts[1:] if part.endswith("形") or part == "語幹")
    kind = token.lemma if token.pos in ("ADP", "AUX") else token.pos
    return f"<{kind}{parts[1] if token.pos == 'ADP' else inflection.replace('連体', '終止')}>"


def word_name(token: Token) -> str:
    """One name for all spellings of a word."""
    return f"{token.standard}:{token.lemma_reading}"


def _placed(found: Sequence[Token], text: str) -> list[Token]:
    def place() -> Iterator[Token]:
        end = 0
        for token in found:
            start = text.index(token.text, end)
            end = start + len(token.text)
            if not token.text.isspace():
                yield Token(start, end, *token[2:])

    return list(place())


@lru_cache(8192)
def _morpheme(surface: str, described: str) -> Token:
    features = described.split(",")  # only fields after those used here hold quoted commas
    tag = "-".join(part for part in features[:6] if part and part != "*")
    pos = _POS.get(features[0], "X")
    if "数詞" in features[:2]:
        pos = "NUM"
    elif "固有名詞" in tag:
        pos = "NAME" if "人名" in tag else "PLACE"
    elif "助動詞語幹" in tag and surface != "よう":
        pos = "AUX"
    if len(features) < 19 or '"' in "".join(features[:19]):  # unknown to the tagger
        return Token(0, 0, surface, surface, surface, pos, tag=tag)
    reading, lemma_reading = (hiragana(kana.strip("*")) for kana in features[17:19])
    return Token(
        0, 0, surface, surface, features[10] or surface, pos,
        standard=features[7].partition("-")[0] if pos not in ("NAME", "PLACE") else "",
        reading=reading, lemma_reading=lemma_reading, tag=tag,
    )  # fmt: skip
