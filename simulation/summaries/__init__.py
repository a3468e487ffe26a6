"""Summaries: a document's network settles, and its activations rank the sentences.

>>> from renso.simulation.summaries import document_of, summarize
>>> summarize(document_of("Bees visit flowers. It rained. Flowers feed bees.")).ranking[-1]
1
"""

from renso.simulation.summaries.document import Document, document_of, read_document
from renso.simulation.summaries.scores import METHODS, Summary, scored, summarize

__all__ = ["METHODS", "Document", "Summary", "document_of", "read_document", "scored", "summarize"]
