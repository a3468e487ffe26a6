"""The patterns around a word that the corpus layer counts: its neighbours, by word and class."""

from collections.abc import Iterator, Sequence

from renso.simulation.text.tokens import Token

START, END = "<start>", "<end>"
CLASSES = {
    "NUM": "<num>", "NAME": "<name>", "PLACE": "<place>", "NOUN": "<noun>", "VERB": "<verb>",
    "ADJ": "<adj>", "ADV": "<adv>", "PRON": "<pronoun>", "DET": "<det>", "PUNCT": "<punct>",
}  # fmt: skip


def patterns_around(tokens: Sequence[Token], index: int) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each pattern, such as `_ を 曲がる`, with the positions of its words.

    A position past the sentence stands for its end.
    """
    token = tokens[index]

    def inside(at: int) -> bool:
        return 0 <= at < len(tokens) and tokens[at].sentence == token.sentence

    if token.text != token.lemma and not token.reading:  # a Japanese ending is the next word
        yield f"_={token.text}", ()
    for side, edge in ((-1, START), (1, END)):
        near, far = index + side, index + 2 * side
        if not inside(near):
            yield " ".join(["_", edge][::side]), (near,)
            continue
        word = tokens[near]
        yield " ".join(["_", word.lemma][::side]), (near,)
        if word.pos in CLASSES:
            yield " ".join(["_", CLASSES[word.pos]][::side]), (near,)
        if inside(far) and not word.content:
            yield " ".join(["_", word.lemma, tokens[far].lemma][::side]), (near, far)
    for at in range(max(index - 8, 0), min(index + 9, len(tokens))):
        if abs(at - index) > 1 and (tokens[at].head == index or token.head == at):
            yield " ".join(["_", "…", tokens[at].lemma][:: 1 if at > index else -1]), (at,)
