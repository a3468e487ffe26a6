"""What a tokeniser needs to know of the lexicon."""

from typing import Protocol

from renso.simulation.text.tokens import Form


class Vocabulary(Protocol):
    def has(self, form: str) -> bool: ...

    def in_core(self, form: str) -> bool: ...

    def bases(self, surface: str) -> tuple[Form, ...]:
        """The dictionary forms that inflect to this surface, or that it spells in kana."""
        ...

    def surprise(self, before: str, after: str) -> float:
        """Minus the log of the chance that one word class follows another, or yields a word."""
        ...
