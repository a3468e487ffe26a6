"""The lexicon builder: `python -m tools.lexicon`."""
