"""The builder of the rivals' tables, on a corpus of a few sentences."""

import shutil
from collections import Counter

from renso.assets import ASSETS
from renso.simulation import Experiment
from renso.simulation.models.learned import read_table
from renso.simulation.models.taxonomy import ancestors, concept_name, usual_concept
from tools.rivals.constraints import generalise
from tools.rivals.corpus import Sentence
from tools.rivals.tables import build_language


def test_arguments_merge_where_they_are_alike_and_stay_a_union_where_they_are_not():
    taken = ["tea", "cider", "cocoa", "coffee", "lemonade", "hammer", "hammer", "hammer"]
    others = ["bread", "cheese", "sand", "idea", "chair", "dog", "river", "house", "saw"] * 20
    concepts = [usual_concept("en", word) for word in taken + others]
    under = Counter(above for concept in concepts for above in ancestors(concept))
    usual = {concept: count / len(concepts) for concept, count in under.items()}
    members = generalise(Counter(concepts[: len(taken)]), usual)
    assert {(concept_name(concept), count) for concept, count, _ in members} == {
        ("beverage", 5),
        ("hammer", 3),
    }


def test_a_small_corpus_gives_its_own_counts(tmp_path):
    for name in ("en.sqlite", "en.npy", "rivals-tree.xz"):
        shutil.copy(ASSETS / "lexicon" / name, tmp_path)
    river, money = "wn30:bank%1:17:01::", "wn30:bank%1:14:00::"
    corpus = [
        Sentence(text, Experiment(text).passage().tokens, labels)
        for text, labels in (
            ("Floods eroded the bank.", {3: ("bank", river)}),
            ("Thieves robbed the bank.", {3: ("bank", money)}),
            ("The sun shone all day on the quiet old town.", {}),
        )
    ]
    build_language(corpus * 101, "en", tmp_path)
    size, groups = read_table(tmp_path, "en-contexts").get(river, None)
    assert (size, groups) == (202, [[101, "erode flood"]])
    assert read_table(tmp_path, "en-arcs").get(money, None) == {"<object": ["rob", ""]}
    assert read_table(tmp_path, "en-tags").get("chosen", None)["weight"] > 0
