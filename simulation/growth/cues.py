"""Matching a core cue, such as `_ を 曲がる/右`, against the words around a token."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from renso.simulation.passage import Passage
from renso.simulation.text.patterns import CLASSES, END, START
from renso.simulation.text.tokens import Token

NEIGHBOUR_FLOOR = 0.35
"""A word this similar to a cue's word starts to count; a word never counts over `NEIGHBOUR_MOST`."""
NEIGHBOUR_MOST = 0.7
LONGEST_GAP = 6
SKIP_COST = 0.93
"""What is left of a match for each word that it skips."""

_CASE_PARTICLES = frozenset({"を", "が", "に", "で", "へ", "と", "から", "は", "も", "まで"})
_TOPIC_FOR = {"が": ("は", "も"), "を": ("は", "も")}
_MODIFIERS = frozenset({"DET", "ADJ", "ADV", "NUM"})


class Match(NamedTuple):
    strength: float
    words: tuple[str, ...]
    """As they stand in the sentence, outward from the target."""
    positions: tuple[int, ...]


class Element(NamedTuple):
    choices: frozenset[str]
    words: tuple[str, ...]
    """The choices that are no class."""
    longest: int


@lru_cache(8192)
def parse_cue(cue: str) -> tuple[tuple[Element, ...], tuple[Element, ...]]:
    """The elements before the target and those after it, both outward from the target."""
    items = cue.split()
    at = items.index("_")

    def element(item: str) -> Element:
        choices = item.lower().split("/")
        words = tuple(choice for choice in choices if not choice.startswith("<"))
        return Element(frozenset(choices), words, max(map(len, words), default=0))

    return tuple(map(element, reversed(items[:at]))), tuple(map(element, items[at + 1 :]))


class CueMatcher:
    """Matches cues around one token."""

    def __init__(self, passage: Passage, index: int) -> None:
        self._passage, self._tokens, self._index = passage, passage.tokens, index
        self._sentence = self._tokens[index].sentence
        self.neighbours = False
        """Whether a word that is only similar to a cue's word counts."""

    def match(self, cue: str) -> tuple[float, str, tuple[int, ...]] | None:
        """The strength, the words that matched as a pattern, and their positions."""
        before, after = parse_cue(cue)
        left = self._side(before, self._index, -1)
        right = left and self._side(after, self._index, 1)
        if not (left and right):
            return None
        pattern = " ".join([*reversed(left.words), "_", *right.words])
        return left.strength * right.strength, pattern, left.positions + right.positions

    def _token(self, at: int) -> Token | None:
        inside = 0 <= at < len(self._tokens) and self._tokens[at].sentence == self._sentence
        return self._tokens[at] if inside else None

    def _side(self, elements: Sequence[Element], last: int, side: int) -> Match | None:
        """The nearest match, so that no word beyond it can change the result."""
        if not elements:
            return Match(1.0, (), ())
        for at, strength in self._places(last, side):
            if found := self._element(elements[0], at, side):
                rest = self._side(elements[1:], found.positions[-1], side)
                if rest:
                    strength *= found.strength * rest.strength
                    return Match(
                        strength, found.words + rest.words, found.positions + rest.positions
                    )
        return None

    def _places(self, last: int, side: int) -> Iterator[tuple[int, float]]:
        """The next position, and those reached by skipping words that leave the pattern whole."""
        yield last + side, 1.0
        origin = self._token(last)
        for skipped in range(1, LONGEST_GAP + 1):
            over, token = (
                self._token(last + side * skipped),
                self._token(last + side * (skipped + 1)),
            )
            if not (origin and over and token) or token.clause != origin.clause:
                return
            left, right = (origin, token)[::side]
            if origin.text.isascii():
                if over.pos not in _MODIFIERS and over.text != "-":
                    return
                yield last + side * (skipped + 1), SKIP_COST**skipped
            elif over.pos == "VERB" and over.content:
                return
            elif (left.text in _CASE_PARTICLES and (
                right.pos in ("VERB", "ADJ") or "サ変" in right.tag
            )) or (side > 0 and skipped <= 2 and over.pos == "AUX" and origin.pos in ("VERB", "ADJ")):
                yield last + side * (skipped + 1), SKIP_COST**skipped

    def _element(self, element: Element, at: int, side: int) -> Match | None:
        token, choices = self._token(at), element.choices
        edge = START if side < 0 else END
        if token is None or token.pos == "PUNCT":
            if edge in choices:
                return Match(1.0, (edge,), (at,))
            return Match(1.0, (token.text,), (at,)) if token and token.text in choices else None
        for word in (token.text, token.lemma, token.standard):
            if word in choices:
                return Match(1.0, (word,), (at,))
        if element.longest > len(token.text) and (joined := self._joined(element, at, side)):
            return joined
        name = CLASSES.get({"SUFFIX": "NOUN"}.get(token.pos, token.pos))
        if name == "<place>" or name == "<name>":
            name = name if name in choices else "<place>" if token.text.isascii() else name
            name = name if name in choices else "<noun>"
        if token.pos == "AUX" and side < 0 and "連体形" in token.tag and token.lemma != "だ":
            name = "<verb>"  # 見た stands before a noun as 見る does
        if name and name in choices:
            return Match(0.6, (name,), (at,))
        if any(token.text in _TOPIC_FOR.get(word, ()) for word in element.words[:3]):
            return Match(0.6, (token.text,), (at,))
        return self._neighbour(element, at) if token.content and self.neighbours else None

    def _joined(self, element: Element, at: int, side: int) -> Match | None:
        """Several tokens that spell one of the choices, as に + つい + て."""
        for size in (2, 3):
            positions = range(at, at + side * size, side)
            parts = [token for token in map(self._token, sorted(positions)) if token]
            if len(parts) == size:
                stem = "".join(part.text for part in parts[:-1])
                for word in (stem + parts[-1].text, stem + parts[-1].lemma):
                    if word in element.choices:
                        return Match(1.0, (word,), tuple(positions))
        return None

    def _neighbour(self, element: Element, at: int) -> Match | None:
        words, number = self._passage.lexicon.words, self._passage.word_numbers[at]
        if number < 0 or not element.words:
            return None
        vectors = words.vectors([number, *map(words.find, element.words)])
        similarity = float((vectors[1:] @ vectors[0]).max())
        strength = min(NEIGHBOUR_MOST, 2 * (similarity - NEIGHBOUR_FLOOR))
        return Match(strength, (self._tokens[at].lemma,), (at,)) if strength > 0.05 else None
