"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Takes the share that is done, and may raise `Cancelled` to stop the work."""


def unwatched(_share: float) -> None:
    """The progress of work that nobody watches."""
