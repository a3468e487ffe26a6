"""Counting the corpora into the rivals' tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path

from renso.simulation.lexicon.compiled import Compiled
from renso.simulation.lexicon.core import core
from renso.simulation.lexicon.senses import Layer
from renso.simulation.models.arcs import arcs_of, concept_word
from renso.simulation.models.learned import read_table, write_table
from renso.simulation.models.taxonomy import RAREST, Tree, ancestors
from tools.lexicon.sources import Sources
from tools.lexicon.wordnet import WordNet
from tools.rivals import constraints, tag_set
from tools.rivals.corpus import Sentence, english_sentences, japanese_sentences
from tools.rivals.known import Known, resolve

WINDOW = 12
MOST_CONTEXT_WORDS = 120
MOST_ARCS = 12
"""Of one sense in one relation."""
INDEXED_WORDS = 5000
"""The backward search finds the core's words and this many of the commonest."""
MOST_USERS = 12


def tree_table(wordnet: WordNet) -> dict[str, object]:
    under: Counter[int] = Counter()
    total = 0.0
    for number, synset in enumerate(wordnet.synsets):
        # Every synset counts a little, or the tree's many unseen species would weigh nothing.
        count = 1 + 4 * sum(lemma.count() for lemma in synset.lemmas())
        total += count
        under.update(dict.fromkeys(ancestors(number), count))
    shares = [(n, float(f"{count / total:.2g}")) for n, count in sorted(under.items())]
    files = groupby(enumerate(wordnet.synsets), lambda pair: pair[1].lexname())
    return {
        "shares": [pair for pair in shares if pair[1] >= 5 * RAREST],
        "files": [(next(group)[0], name) for name, group in files],
    }


def context_table(corpus: Sequence[Known], words: Counter[str]) -> dict[str, object]:
    """By source id: the number of context words, and the telling ones grouped by their count."""
    contexts: dict[str, Counter[str]] = defaultdict(Counter)
    for known in corpus:
        for index in known.ambiguous:
            near = known.tokens[max(index - WINDOW, 0) : index + WINDOW + 1]
            own = known.tokens[index].lemma
            contexts[known.senses[index].id].update(
                {token.lemma for token in near if token.content and token.lemma != own}
            )
    total = words.total()
    table: dict[str, object] = {"": [total, {w: n for w, n in words.items() if n >= 10}]}
    for key, context in contexts.items():
        size = context.total()
        lift = {w: (n - 1) / size * total / words[w] for w, n in context.items()}
        telling = sorted((w for w in lift if lift[w] > 2), key=lambda w: (-context[w], w))
        if kept := telling[:MOST_CONTEXT_WORDS]:
            table[key] = [size, [(n, " ".join(group)) for n, group in groupby(kept, context.get)]]
    return table


def arc_table(corpus: Sequence[Known], language: str) -> dict[str, object]:
    """By source id: the words at the far end of each relation, `>` below it and `<` above it.

    Those seen several times come apart from those seen once, which only ambiguous words keep.
    """
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    uses = Counter(sense.id for known in corpus for sense in known.senses.values())
    for known in corpus:
        for head, relation, dependent in arcs_of(known.tokens, language):
            for own, other, side in ((head, dependent, ">"), (dependent, head, "<")):
                word = concept_word(known.tokens[other], language)
                if word and own in known.senses:
                    seen[known.senses[own].id, side + relation][word] += 1
    rivalled = {known.senses[index].id for known in corpus for index in known.ambiguous}
    table: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for (key, relation), words in seen.items():
        ranked = sorted(words, key=lambda w: (-words[w], w))[:MOST_ARCS]
        # A common sense has met everything once or twice.
        least = max(uses[key] / 200, key not in rivalled)
        if kept := sorted(word for word in ranked if words[word] > least):
            table[key][relation] = [
                " ".join(word for word in kept if (words[word] > 1) == often)
                for often in (True, False)
            ]
    return dict(table)


def users_table(stored: Compiled, words: Counter[str]) -> dict[str, object]:
    """For the backward search: by word, the forms whose entries use it, closest first."""
    entries = core(stored.language)
    common = sorted(words, key=lambda word: (-words[word], word))[:INDEXED_WORDS]
    users: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for form in {*common, *entries.forms}:
        if form in entries:
            used = [(a.word, a.distance) for s in entries.entry(form).senses for a in s.associates]
        else:
            links = stored.links([source.concept for source in stored.senses(form)[:1]])
            links = links[links["layer"] == Layer.TAXONOMY][["word", "distance"]]
            used = [(stored.words.texts[word], distance) for word, distance in links.tolist()]
        for word, distance in used:
            if word != form and words[word] >= 5:
                users[word].append((distance, form))
    return {
        word: " ".join(sorted({form for _, form in sorted(found)[:MOST_USERS]}))
        for word, found in users.items()
    }


def build_language(sentences: Iterable[Sentence], language: str, folder: Path) -> None:
    stored = Compiled(folder, language)
    corpus = resolve(sentences, stored)
    words = Counter(token.lemma for known in corpus for token in known.tokens if token.content)
    tables = {
        "contexts": context_table(corpus, words),
        "arcs": arc_table(corpus, language),
        "users": users_table(stored, words),
        "constraints": constraints.induce(corpus, language),
        "tags": tag_set.train(corpus, Tree(read_table(folder, "tree"))),
    }
    for name, rows in tables.items():
        write_table(folder, f"{language}-{name}", rows)


def build(sources: Sources, wordnet: WordNet, folder: Path, excluded: set[str]) -> None:
    """Write the `rivals-*` tables beside the compiled lexicon, which must be in `folder`."""
    write_table(folder, "tree", tree_table(wordnet))
    build_language(english_sentences(sources, wordnet), "en", folder)
    build_language(japanese_sentences(sources, wordnet, excluded), "ja", folder)
