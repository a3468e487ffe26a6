"""The cases of Barrière's paper, in sentences of our own."""

import pytest

from renso.simulation import Experiment
from renso.simulation.models import read_with


def read(text):
    passage, verdicts = read_with("cluster", Experiment(text))
    words = [token.surface for token in passage.tokens]
    return words, {words[index]: verdict for index, verdict in verdicts.items()}


@pytest.mark.parametrize(
    ("text", "word", "label"),
    [
        ("She put a stamp on the letter.", "letter", "written message"),
        ("She put a stamp on the letter.", "stamp", "postage stamp"),
        ("The word begins with a capital letter.", "letter", "alphabet sign"),
        ("The children eat the chicken.", "chicken", "meat"),
        ("The children feed the chicken.", "chicken", "farm bird"),
        ("The chicken was fed.", "chicken", "farm bird"),
        ("Mary looked at the chicken and then ate it.", "chicken", "meat"),
        ("Mary looked at the chicken and then fed it.", "chicken", "farm bird"),
    ],
)
def test_senses(text, word, label):
    assert read(text)[1][word].chosen.label == label


def test_the_same_concepts_in_another_relation_share_less():
    def meat(text):
        verdict = read(text)[1]["chicken"]
        labels = [sense.label for sense in verdict.senses]
        return verdict.explain().subgraphs[labels.index("meat")]

    eaten, eating = meat("We eat the chicken."), meat("The chicken eats.")
    assert [(join.spoke.word, join.spoke.relation) for join in eaten.joins] == [("eat", "object")]
    assert eating.size < eaten.size / 2


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        (
            "People stick stamps on letters before they send them.", "letters",
            {"they": "People", "them": "letters"},
        ),
        ("The farmer took the letter to the table and read it.", "letter", {"it": "letter"}),
        ("手紙が机にあったので、それを読んだ。", "手紙", {"それ": "手紙"}),
        ("It was a letter.", "letter", {}),
    ],
)  # fmt: skip
def test_pronouns(text, word, expected):
    words, verdicts = read(text)
    pronouns = verdicts[word].explain().pronouns
    assert {words[at]: words[join.arc.dependent] for at, join in pronouns.items()} == expected


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("She sent the card in the mail.", "card", ("in", "manner")),
        ("We send cards through the mail.", "cards", ("through", "manner")),
        ("Ants crawl with a florp. Ants crawl through a florp.", "Ants", ("through", "manner")),
        ("学校へ行く。学校に行く。", "学校", ("に", "destination")),
    ],
)
def test_two_wordings_tell_what_a_preposition_means(text, word, expected):
    ((meaning, join),) = read(text)[1][word].explain().prepositions
    assert (join.arc.relation, meaning) == expected
    assert join.spoke.relation != join.arc.relation


def test_a_cluster_grows_forward_and_backward_from_its_trigger():
    view = read("She put a stamp on the letter.")[1]["letter"].explain()
    found = {member.word: member.search for member in view.cluster}
    assert {"forward", "backward", "second"} == set(found.values())
    assert {"stamp", "envelope", "mail"} <= set(found)
    assert not {"vowel", "chicken"} & set(found)
