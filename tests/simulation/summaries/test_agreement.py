import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import friedmanchisquare

from renso.simulation.errors import RensoError
from renso.simulation.summaries.agreement import (
    class_ranking,
    concordance,
    correspondence,
    points,
    read_rankings,
)

HEADER = "person,1st,2nd,3rd,4th,5th\n"


def test_the_papers_worked_example():
    assert correspondence((15, 10, 2, 6, 8), (15, 8, 10, 14, 5)) == (21, 3)
    assert correspondence(range(5), range(9)) == (40, 5)
    assert correspondence(range(5), range(9, 0, -1)) == (0, 0)


def test_points_order_the_class():
    people = [(0, 1, 2, 3, 4), (6, 1, 0, 5, 4)]
    assert points(people, 8) == [8, 8, 3, 2, 2, 2, 5, 0]
    assert class_ranking(people, 8) == [0, 1, 6, 2, 3]


def test_full_agreement_is_one():
    assert concordance([(3, 1, 4, 0, 9)] * 7, 17).w == pytest.approx(1)


@given(st.lists(st.permutations(range(9)), min_size=2, max_size=12))
def test_the_test_is_friedmans(orders):
    people = [tuple(order[:5]) for order in orders]
    ranks = [[p.index(s) if s in p else 5 for p in people] for s in range(9)]
    expected, found = friedmanchisquare(*ranks), concordance(people, 9)
    assert (found.chi_square, found.p) == pytest.approx((expected.statistic, expected.pvalue))
    assert found.w == pytest.approx(expected.statistic / len(people) / 8)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (HEADER + "A,1,2,3,4,5\nB,6,5,4,3,2\n", "utf-8"),
        ("Class 2\n\nRank 1;Rank 2;Rank 3;Rank 4;Rank 5\n1;2;3;4;5.0\n;;;;\n6;5;4;3;2\n", "utf-16"),
        ("Name,1,2,3,4,5\nA,1,2,3,4,5\nB,6,5,4,3,2\n", "utf-8-sig"),
        ("名前,１位,２位,３位,４位,５位\n青,１,２,３,４,５\n赤,6,5,4,3,2\n", "cp932"),
        (
            "name,rank,sentence\n"
            + "".join(f"A,{n},{n}\nB,{n},{7 - n}\n" for n in range(5, 0, -1)),
            "utf-8",
        ),
    ],
)
def test_layouts(text, encoding, tmp_path):
    (tmp_path / "r.csv").write_bytes(text.encode(encoding))
    assert read_rankings(tmp_path / "r.csv", 6) == [(0, 1, 2, 3, 4), (5, 4, 3, 2, 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "A,1,2,3,4,7\n", "line 2: '7' is not a sentence number from 1 to 6"),
        (HEADER + "A,0,2,3,4,5\n", "'0' is not"),
        (HEADER + "A,1,2,3,4,4\n", "sentence 4 is chosen twice"),
        (HEADER + "A,1,2,3\n", "not chosen five"),
        (HEADER + "A,1,2,3,4,5,6\n", "more cells"),
        (HEADER + "A,1,2,3,4,5\n", "at least two people"),
        ("person,rank,sentence\nA,1,2\nA,1,3\n", "line 3: 'A' needs each rank"),
        ("A,1,2,3,4,5\nB,1,2,3,4,6\nC,1,2,3,4,6\n", "column"),
    ],
)
def test_mistakes_are_named(text, cause, tmp_path):
    (tmp_path / "r.csv").write_text(text)
    with pytest.raises(RensoError, match=cause):
        read_rankings(tmp_path / "r.csv", 6)
