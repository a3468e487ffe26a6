"""What the rival models learn from the lexicon builder's corpora."""

from tools.rivals.tables import build

__all__ = ["build"]
