"""The errors that users are meant to see."""


class RensoError(ValueError):
    """Bad input. The message is one line that names the cause."""


class Cancelled(Exception):
    """Raised by a progress callback to stop long work."""
