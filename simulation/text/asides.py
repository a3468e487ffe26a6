"""Fillers and emoticons: they modify nothing, and nothing modifies them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from renso.simulation.text.tokens import Token

_FACE = r"[\^＾_＿´｀`;；ω∀Дд▽∇≧≦°゜*＊◕‿]"
_NO_WORD = r"[^()（）\nぁ-ゖァ-ヺ一-鿿\da-ln-np-su-z]"  # m, o and t are hands, mouths and eyes
_EMOTICON = re.compile(
    rf"(?:[\\＼ヽ]|(?<![a-z])m)?[(（](?={_NO_WORD}{{0,9}}{_FACE}){_NO_WORD}{{2,10}}[)）]"
    r"(?:[/／ノﾉ]|[mv](?![a-z]))?"
    r"|[(（][笑泣汗涙][)）]|[\^＾][_＿]?[\^＾][;；]?|(?<![a-z])orz(?![a-z])"
    r"|(?<![\w:;])[:;]-?[)(DP](?!\w)|[\U0001f300-\U0001faff☀-➿][\U0001f300-\U0001faff☀-➿\u200d\ufe0f]*"
)
_FILLERS = frozenset({"um", "uh", "er", "erm", "hmm", "…"})


class Aside(NamedTuple):
    start: int
    end: int
    kind: str
    """`filler` or `emoticon`."""


def asides_of(text: str, tokens: Sequence[Token]) -> list[Aside]:
    """In order. Each is whole tokens, with the pause that follows it."""
    face = {at for found in _EMOTICON.finditer(text) for at in range(*found.span())}
    asides: list[Aside] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        filler = token.tag.startswith(("感動詞", "ITJ")) or token.surface.lower() in _FILLERS
        kind = "emoticon" if token.start in face else "filler" if filler else ""
        follows = before is not None and bool(asides) and asides[-1].end == before.end
        pause = token.surface in ("、", "，", ",", "…", "ー", "〜")
        if follows and (pause or kind == asides[-1].kind == "emoticon"):
            asides[-1] = asides[-1]._replace(end=token.end)
        elif kind:
            asides.append(Aside(token.start, token.end, kind))
    return asides


def offsets_in(asides: Sequence[Aside]) -> set[int]:
    return {at for aside in asides for at in range(aside.start, aside.end)}
