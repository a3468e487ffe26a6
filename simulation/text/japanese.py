"""Japanese words, phrases and clauses, from fugashi and unidic-lite."""

import threading
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from renso.simulation.errors import RensoError
from renso.simulation.text.kana import has_kanji, hiragana
from renso.simulation.text.tokens import Form, Token
from renso.simulation.text.vocabulary import Vocabulary

SENTENCE_ENDS = frozenset("。!?.")
LONGEST_COMPOUND = 4

_POS = {
    "名詞": "NOUN", "動詞": "VERB", "形容詞": "ADJ", "形状詞": "ADJ", "副詞": "ADV",
    "代名詞": "PRON", "接頭辞": "PREFIX", "接尾辞": "SUFFIX", "連体詞": "DET", "助詞": "ADP",
    "助動詞": "AUX", "接続詞": "CONJ", "補助記号": "PUNCT",
}  # fmt: skip
_NOMINAL = frozenset({"NOUN", "NAME", "PLACE", "NUM", "PRON", "PREFIX", "SUFFIX"})
_CONTENT = (_NOMINAL | {"VERB", "ADJ", "ADV"}) - {"NUM"}
_TITLES = frozenset({"さん", "氏", "君", "くん", "ちゃん", "様", "先生"})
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
        found = [(node.surface, node.feature) for node in _tagger()(text)]
    tokens, end = [], 0
    for surface, features in found:
        start = text.index(surface, end)
        end = start + len(surface)
        if not surface.isspace():
            tokens.append(_morpheme(start, surface, features))
    return tokens


def _morpheme(start: int, surface: str, features: Sequence[str]) -> Token:
    tag = "-".join(part for part in features[:6] if part and part != "*")
    pos = _POS.get(features[0], "X")
    if "数詞" in features[:2]:
        pos = "NUM"
    elif "固有名詞" in tag:
        pos = "NAME" if "人名" in tag else "PLACE"
    elif "助動詞語幹" in tag and surface != "よう":
        pos = "AUX"
    end = start + len(surface)
    if len(features) < 19:  # unknown to the tagger
        return Token(start, end, surface, surface, surface, pos, tag=tag)
    return Token(
        start, end, surface, surface, features[10] or surface, pos,
        standard=(features[7] or "").partition("-")[0] if pos not in ("NAME", "PLACE") else "",
        reading=hiragana(features[17] or ""),
        lemma_reading=hiragana(features[18] or ""),
        tag=tag,
    )  # fmt: skip


def words(text: str, vocabulary: Vocabulary) -> list[Token]:
    """Morphemes joined into the lexicon's words, each with the forms to look up."""
    tokens = list(_join_compounds(morphemes(text), vocabulary))
    return [_with_forms(tokens, index, vocabulary) for index in range(len(tokens))]


def _join_compounds(tokens: list[Token], vocabulary: Vocabulary) -> Iterator[Token]:
    index = 0
    while index < len(tokens):
        token, size = tokens[index], 1
        inside_number = index > 0 and tokens[index - 1].pos == "NUM"
        for length in range(min(LONGEST_COMPOUND, len(tokens) - index), 1, -1):
            joined = None if inside_number else _join(tokens[index : index + length], vocabulary)
            if joined:
                token, size = joined, length
                break
        yield token
        index += size


def _join(parts: list[Token], vocabulary: Vocabulary) -> Token | None:
    first, last = parts[0], parts[-1]
    surface = "".join(part.text for part in parts)
    if len(surface) != last.end - first.start or first.pos not in _CONTENT | {"NUM"}:
        return None
    inflects = last.pos in ("VERB", "ADJ")
    lemma = surface.removesuffix(last.text) + last.lemma if inflects else surface
    inner_fit = all(map(_can_start_compound, parts[:-1]))
    last_fits = last.pos in _CONTENT | {"NUM"} and last.lemma != "する"
    if not (inner_fit and (last_fits or (last.text == "に" and vocabulary.in_core(lemma)))):
        return None
    if not vocabulary.has(lemma):
        return None
    stem = "".join(part.reading for part in parts[:-1])
    return Token(
        first.start, last.end, surface, surface, lemma, last.pos if inflects else "NOUN",
        reading=stem + last.reading, lemma_reading=stem + last.lemma_reading,
        tag=f"複合-{last.tag}",
    )  # fmt: skip


def _can_start_compound(part: Token) -> bool:
    if "形-" in part.tag:  # an inflected word: 食べ物 is a compound, 行く方 is not
        return part.pos != "AUX" and "連用形-一般" in part.tag
    return part.pos in _CONTENT or part.pos == "NUM" or part.text == "の"


def _with_forms(tokens: list[Token], index: int, vocabulary: Vocabulary) -> Token:
    token = tokens[index]
    before = tokens[index - 1] if index else None
    if not _is_content(token, before, vocabulary):
        return token
    if token.pos == "NAME":
        beside = tokens[max(index - 1, 0) : index] + tokens[index + 1 : index + 2]
        titled = any(other.pos == "NAME" or other.text in _TITLES for other in beside)
        if titled or not vocabulary.in_core(token.lemma):
            return token._replace(content=True)
    forms = [Form(token.lemma)]
    if token.pos in ("VERB", "ADJ") and token.text != token.lemma:
        stem = token.tag.rpartition("形")[0][-2:]  # 未然, 連用, 仮定, …
        forms += [
            Form(base.text)
            for base in vocabulary.bases(token.text)
            if base.pos == stem and base.text != token.lemma
        ]
    if not vocabulary.has(token.lemma):
        spellings = (token.text, token.standard, hiragana(token.lemma))
        forms += [Form(text) for text in spellings if vocabulary.has(text)][:1]
    return token._replace(content=True, forms=tuple(forms))


def _is_content(token: Token, before: Token | None, vocabulary: Vocabulary) -> bool:
    if has_kanji(token.text):
        return token.pos != "NUM" or vocabulary.in_core(token.lemma)
    if token.pos in ("PREFIX", "SUFFIX", "PRON"):
        return vocabulary.in_core(token.lemma)
    if before and token.pos in ("VERB", "ADJ") and "非自立可能" in token.tag:
        # 食べている and 勉強する are one word each to a reader.
        light = token.lemma in ("する", "できる") and before.pos in ("NOUN", "SUFFIX")
        return not (light or "接続助詞" in before.tag or before.pos == "AUX")
    return token.pos in _CONTENT


def starts_phrase(before: Token, token: Token) -> bool:
    """A phrase (bunsetsu) is a word or compound with the particles and endings after it."""
    if token.pos in ("ADP", "AUX", "PUNCT", "SUFFIX") or before.pos == "PREFIX":
        return False
    if token.pos in ("VERB", "ADJ") and not token.content:
        return False
    return not (before.pos in _NOMINAL and token.pos in _NOMINAL)


def starts_clause(before: Token, token: Token) -> bool:
    if token.pos in ("ADP", "AUX") or (token.pos in ("VERB", "ADJ") and not token.content):
        return False
    if token.text in ("、", ","):
        return before.pos in ("VERB", "ADJ", "AUX") or "接続助詞" in before.tag
    return "接続助詞" in before.tag and token.pos != "PUNCT"


def head_of(tokens: Sequence[Token], index: int) -> int:
    """A phrase with の, or a bare modifier, depends on the next; others on the next predicate."""
    token = tokens[index]
    last = token
    for later in range(index + 1, min(index + 40, len(tokens))):
        other = tokens[later]
        if other.sentence != token.sentence:
            break
        if other.phrase == token.phrase and not other.content:
            last = other
        elif other.content:
            modifies = last.text == "の" or "連体形" in last.tag or other.phrase == token.phrase
            if modifies or other.pos in ("VERB", "ADJ") or _is_light_verb(tokens, later + 1):
                return later
    return -1


def _is_light_verb(tokens: Sequence[Token], index: int) -> bool:
    return index < len(tokens) and tokens[index].lemma == "する" and not tokens[index].content
