"""The `reader` preset: steps B to D with fixed gains, and nodes that retire."""

from collections.abc import Iterable
from itertools import permutations

import numpy as np

from renso.simulation.growth import evidence
from renso.simulation.growth.evidence import Context, Cue
from renso.simulation.growth.schedule import open_spans, schedule_of
from renso.simulation.lexicon.senses import Layer, Relation
from renso.simulation.network import (
    LINK,
    NO_DISTANCE,
    Kind,
    LinkRow,
    Network,
    Node,
    Occurrence,
)
from renso.simulation.parameters import Parameters
from renso.simulation.passage import Passage

FIRST_ASSOCIATES = 5
"""Step B adds so many associates of each sense at once; others join when a word reaches them."""
CUE_WEIGHT = 0.3
"""From a word to a cue that it completes: the cue becomes about as active as the word."""
DEPENDENCY_WEIGHT = 0.01
LEAST_DRIVE = 0.1
"""The share of `drive` that even the rarest sense gets, so that every sense rises at first."""


def grow(passage: Passage, parameters: Parameters) -> Network:
    growth = _Growth(passage, parameters)
    schedule, occurrences = growth.schedule, []
    handovers: dict[int, list[tuple[int, int]]] = {}
    latest: dict[str, Occurrence] = {}
    for index, opens, closes in open_spans(passage, schedule, parameters.reach):
        candidates = passage.candidates[index]
        if len(candidates.senses) == 1:
            nodes: tuple[int, ...] = (growth.word_nodes[index],)
        else:
            nodes = _Competition(growth, index, opens, closes).nodes
        earlier = latest.get(candidates.name)
        if earlier and earlier.closes == opens and len(nodes) > 1 < len(earlier.nodes):
            old = dict(zip((sense.id for sense in earlier.senses), earlier.nodes, strict=True))
            handovers[opens] = [
                (node, old[sense.id])
                for node, sense in zip(nodes, candidates.senses, strict=True)
                if sense.id in old
            ]
        latest[candidates.name] = Occurrence(index, candidates.senses, nodes, opens, closes)
        occurrences.append(latest[candidates.name])
    return Network(
        schedule, tuple(growth.nodes), np.array(growth.links, LINK), tuple(occurrences),
        growth.word_nodes,
        pulses={schedule.steps[index]: [node] for index, node in growth.word_nodes.items()},
        handovers=handovers,
    )  # fmt: skip


class _Growth:
    """The nodes and links so far, starting with the words and their dependencies (step C)."""

    def __init__(self, passage: Passage, parameters: Parameters) -> None:
        self.passage, self.parameters = passage, parameters
        self.schedule = schedule_of(passage.tokens, parameters.wrap_up)
        self.nodes: list[Node] = []
        self.links: list[LinkRow] = []
        self.word_nodes: dict[int, int] = {}
        steps, words = self.schedule.steps, self.schedule.words
        for step, index in enumerate(words):
            if index >= 0:
                # It must outlive the decision of the last word that it can reach.
                dies = min(step + 2 * parameters.reach + 1, len(words))
                lemma, steady = passage.tokens[index].lemma, parameters.steady_input
                self.word_nodes[index] = self.add(
                    Node(Kind.WORD, lemma, lemma, step, dies, index, steady)
                )
        if passage.lexicon.uses(Layer.MODEL, Relation.DEPENDENCY):
            for index, node in self.word_nodes.items():
                if (head := passage.tokens[index].head) in self.word_nodes:
                    link = (DEPENDENCY_WEIGHT, NO_DISTANCE, Relation.DEPENDENCY, Layer.MODEL)
                    born, other = max(steps[index], steps[head]), self.word_nodes[head]
                    self.links += [(node, other, *link, born), (other, node, *link, born)]
        self.numbers = np.array(passage.word_numbers, np.intp)
        self.informativeness = passage.lexicon.words.informativeness(self.numbers).tolist()
        self.own_links = {
            index: passage.lexicon.word_links(passage.tokens[index].lemma)
            for index in (self.word_nodes if passage.lexicon.dictionary else ())
        }

    def add(self, node: Node) -> int:
        self.nodes.append(node)
        return len(self.nodes) - 1


class _Competition:
    """Step D for one occurrence: its senses, and every node and link that bears on them."""

    def __init__(self, growth: _Growth, index: int, opens: int, closes: int) -> None:
        self._growth, self._index, self._opens, self._closes = growth, index, opens, closes
        self._passage, self._parameters = passage, parameters = growth.passage, growth.parameters
        self._candidates = passage.candidates[index]
        self._word = growth.word_nodes[index]
        self._associates: dict[tuple[int, int], int] = {}
        self._reached: set[int] = set()
        self.nodes = tuple(
            growth.add(Node(Kind.SENSE, sense.id, sense.label, opens, closes, index))
            for sense in self._candidates.senses
        )
        tagger = evidence.tagger_cue(passage, index, parameters)
        self._link_senses(tagger)
        self._add_cues([tagger] if tagger else [])
        self._add_cues(evidence.core_cues(passage, index, parameters))
        self._add_cues(evidence.corpus_cues(passage, index, parameters))
        if self._candidates.featured:
            self._add_first_associates()
        self._link_context(self._context())

    def _link_senses(self, tagger: Cue | None) -> None:
        parameters, links = self._parameters, self._growth.links
        handicaps = evidence.frequency_handicaps(self._passage, self._index, parameters)
        best = max(map(float.__add__, handicaps, tagger.evidence) if tagger else handicaps)
        for node, handicap in zip(self.nodes, handicaps, strict=True):
            weight = parameters.drive + parameters.gain * (handicap - best)
            weight = max(weight, LEAST_DRIVE * parameters.drive)
            links.append(
                (self._word, node, weight, NO_DISTANCE, Relation.SENSE, Layer.SENSES, self._opens)
            )
        if self._passage.lexicon.uses(Layer.MODEL, Relation.INHIBITION):
            link = (
                -parameters.inhibition,
                NO_DISTANCE,
                Relation.INHIBITION,
                Layer.MODEL,
                self._opens,
            )
            links += [(*rivals, *link) for rivals in permutations(self.nodes, 2)]

    def _add_cues(self, cues: Iterable[Cue]) -> None:
        """A cue is born when its last word has been read, and that word's node drives it."""
        growth, tokens = self._growth, self._passage.tokens
        steps, sentence = growth.schedule.steps, tokens[self._index].sentence
        for label, layer, positions, amounts in cues:
            born, driver = self._opens, self._word
            for at in positions:
                if at >= 0 and (at >= len(tokens) or tokens[at].sentence > sentence):
                    born = max(born, growth.schedule.ends[sentence] - 1)
                elif at >= 0 and tokens[at].sentence == sentence:
                    born, driver = max(born, steps[at]), growth.word_nodes.get(at, driver)
            if born >= self._closes:
                continue
            name = f"tagger {label}" if layer == Layer.TAGGER else label
            cue = growth.add(Node(Kind.CUE, name, name, born, self._closes, self._index))
            link, gain = (NO_DISTANCE, Relation.CUE, layer, born), self._parameters.gain
            growth.links.append((driver, cue, CUE_WEIGHT, *link))
            growth.links += [
                (cue, node, gain * amount, *link)
                for node, amount in zip(self.nodes, amounts, strict=True)
                if amount
            ]

    def _associate(self, sense: int, word: int, born: int) -> int:
        if (sense, word) not in self._associates:
            text = self._passage.lexicon.words.texts[word]
            node = Node(Kind.ASSOCIATE, text, text, born, self._closes, self._index)
            self._associates[sense, word] = self._growth.add(node)
        return self._associates[sense, word]

    def _add_first_associates(self) -> None:
        """Step B: activation spreads from each common sense to what it first brings to mind."""
        candidates = self._candidates
        for sense in np.flatnonzero(candidates.prior >= 0.005).tolist():
            places = candidates.nearest[sense, :FIRST_ASSOCIATES]
            for word, relation, layer, distance in candidates.links[places[places >= 0]].tolist():
                ends = self.nodes[sense], self._associate(sense, word, self._opens)
                weight = self._parameters.feedback / distance
                self._growth.links.append((*ends, weight, distance, relation, layer, self._opens))

    def _context(self) -> Context:
        growth, passage, index = self._growth, self._passage, self._index
        first = max(self._opens - self._parameters.reach, 0)
        tokens, weights = [], []
        for step, other in enumerate(growth.schedule.words[first : self._closes], first):
            if other >= 0 and passage.candidates[other].name != self._candidates.name:
                apart = abs(step - self._opens)
                weight = evidence.context_weight(
                    passage.tokens, index, other, apart, self._parameters
                )
                tokens.append(other)
                weights.append(weight * growth.informativeness[other])
        return Context(tokens, growth.numbers[tokens], np.array(weights))

    def _link_context(self, context: Context) -> None:
        growth, parameters, candidates = self._growth, self._parameters, self._candidates
        weights = context.weights.tolist()
        born = [max(growth.schedule.steps[other], self._opens) for other in context.tokens]
        senders = [growth.word_nodes[other] for other in context.tokens]
        gains = {Layer.TAXONOMY: parameters.taxonomy_gain, Layer.CORPUS: parameters.corpus_gain}
        for word, place in evidence.listed(candidates, context.numbers):
            _, relation, layer, distance = candidates.links[place].item()
            weight = parameters.gain * gains.get(layer, parameters.core_gain) * weights[word]
            ends = senders[word], self.nodes[candidates.owners[place]]
            growth.links.append(
                (*ends, weight / distance**0.5, distance, relation, layer, born[word])
            )
        reached = [
            (word, place, margin, NO_DISTANCE, Relation.RELATED, Layer.NEIGHBOURS)
            for word, place, margin in evidence.neighbours(self._passage, self._index, context)
        ]
        for word, other in enumerate(context.tokens if growth.own_links else ()):
            own = growth.own_links[other]
            for which, place in evidence.listed(candidates, own["word"]):
                _, relation, layer, distance = own[which].item()
                reached.append((word, place, 0.3 / distance, distance, relation, layer))
        for word, place, strength, distance, relation, layer in sorted(reached, key=lambda r: r[0]):
            associate = self._reach(place, born[word])
            weight = parameters.spread * strength * weights[word]
            growth.links.append(
                (senders[word], associate, weight, distance, relation, layer, born[word])
            )

    def _reach(self, place: int, born: int) -> int:
        """The node of an associate that a context word has reached, linked on to its sense."""
        word, relation, layer, distance = self._candidates.links[place].item()
        sense = int(self._candidates.owners[place])
        node = self._associate(sense, word, born)
        if node not in self._reached:
            self._reached.add(node)
            weight = self._parameters.gain * self._parameters.neighbour_gain
            self._growth.links.append(
                (node, self.nodes[sense], weight, distance, relation, layer, born)
            )
        return node
