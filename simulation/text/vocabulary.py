"""What a tokeniser needs to know of the lexicon."""

from typing import Protocol

from renso.simulation.text.tokens import Form


class Vocabulary(Protocol):
    def has(self, form: str) -> bool: ...

    def in_core(self, form: str) -> bool: ...

    def bases(self, surface: str) -> tuple[Form, ...]:
        """The dictionary forms that inflect to this surface."""
        ...
