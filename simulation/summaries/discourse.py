"""Discourse cues: phrases with which expository writing marks a main point or an aside.

They name no subject matter. Each class is one node, which excites or inhibits its sentences.
"""

import re
import unicodedata
from typing import NamedTuple


class Cue(NamedTuple):
    name: str
    excites: bool
    pattern: re.Pattern[str]


def _cue(name: str, excites: bool, english: str, japanese: str) -> Cue:
    return Cue(name, excites, re.compile(rf"\b(?:{english})(?![a-z])|{japanese}"))


CUES = (
    _cue(
        "purpose", True,
        r"th(?:is|e present) (?:paper|work|study|article|report|essay)|our (?:goal|aim|purpose)"
        r"|(?:we|i) (?:\w+ ){0,2}(?:propos|present|introduc|develop|describ|investigat|argu)\w*"
        r"|to (?:address|solve|tackle|overcome)|to this end",
        "本(?:稿|論文|研究|報告)|提案(?:する|した|します)|目的(?:は|と)",
    ),
    _cue(
        "finding", True,
        r"(?:we|results?|experiments?|stud(?:y|ies)|evaluations?) (?:[\w-]+ ){0,8}"
        r"(?:show(?:s|n|ed)?|f(?:ind|ound)|demonstrat\w+|indicat\w+|suggest\w*|reveal\w*)"
        r"|outperform\w*|achiev(?:es|ed)|significantly|substantially",
        "(?:わ|分)か(?:った|りました|ります)|明らかに|示(?:した|され)|結果、",
    ),
    _cue(
        "problem", True,
        r"however|unfortunately|nevertheless|despite|suffers?|fails? to|lacks?|challeng\w+"
        r"|difficult\w*|limitations?|drawbacks?",
        "^(?:しかし|ところが|だが)|課題|問題(?:は|が|点)|困難",
    ),
    _cue(
        "conclusion", True,
        r"in (?:conclusion|summary|short)|to sum up|we conclude|overall ?,|in this way",
        "^(?:このように|つまり|すなわち|要するに|したがって|こうして|以上)|結論",
    ),
    _cue(
        "example", False,
        r"for (?:example|instance)|an example|^consider|^suppose|^imagine",
        "例えば|たとえば|一例|ちなみに",
    ),
    _cue(
        "pointer", False,
        r"(?:figure|fig ?\.|table|section|chapter|appendix) ?\d+|organi[sz]ed as follows"
        r"|https?|www|available at|et al",
        r"[図表]\d|\d[章節]|https?:",
    ),
    _cue(
        "outlook", False,
        r"future|we (?:\w+ )?(?:plan|hope|intend|will|would like|thank)",
        "今後|謝辞|感謝",
    ),
)  # fmt: skip


def cues_in(sentence: str) -> list[int]:
    """The places in `CUES` of the classes that the sentence has a phrase of."""
    text = unicodedata.normalize("NFKC", sentence).lower()
    return [place for place, cue in enumerate(CUES) if cue.pattern.search(text)]
