"""A user's dictionary: one SQLite file of senses and associations, read as it is needed."""

import sqlite3
import threading
import weakref
from pathlib import Path
from typing import Any, NamedTuple

from renso.simulation.errors import RensoError
from renso.simulation.lexicon.senses import Associate, Layer, Relation

SCHEMA_VERSION = 1
SCHEMA = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value);
CREATE TABLE senses (
    word TEXT NOT NULL, id TEXT NOT NULL, label TEXT NOT NULL, reading TEXT NOT NULL,
    PRIMARY KEY (word, id)
) WITHOUT ROWID;
CREATE TABLE associations (
    word TEXT NOT NULL, sense TEXT NOT NULL, relation INTEGER NOT NULL,
    associate TEXT NOT NULL, distance REAL NOT NULL,
    PRIMARY KEY (word, sense, relation, associate)
) WITHOUT ROWID;
"""
"""`meta` holds `schema` and a `fingerprint` of the contents. An empty `sense` is the whole word."""
MOST_ASSOCIATES = 200
"""A run uses this many of a word's or a sense's closest associates."""


class UserSense(NamedTuple):
    """A new sense or, under a built-in sense's id, that sense."""

    id: str
    label: str
    reading: str = ""


class UserDictionary:
    """A read-only view of the file. After a change to the file, open it again."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._lock = threading.Lock()
        if not path.is_file():
            raise RensoError(f"There is no dictionary at {path}.")
        try:
            self._database = sqlite3.connect(
                f"{self.path.as_uri()}?mode=ro", uri=True, check_same_thread=False
            )
        except sqlite3.Error as error:
            raise RensoError(f"Cannot open the dictionary {path}: {error}.") from error
        weakref.finalize(self, self._database.close)
        meta = dict(self.rows("SELECT key, value FROM meta"))
        if meta.get("schema") != SCHEMA_VERSION:
            raise RensoError(f"The dictionary {path} needs a newer Renso.")
        self.fingerprint = str(meta.get("fingerprint"))

    def rows(self, query: str, *values: object) -> list[Any]:
        try:
            with self._lock:
                return self._database.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise RensoError(
                f"{self.path} is not a Renso dictionary, or is damaged ({error})."
            ) from error

    def has(self, word: str) -> bool:
        query = "SELECT 1 FROM associations WHERE word = ? LIMIT 1"
        return bool(self.rows(query, word) or self.senses(word))

    def senses(self, word: str) -> list[UserSense]:
        query = "SELECT id, label, reading FROM senses WHERE word = ?"
        return [UserSense(*row) for row in self.rows(query, word)]

    def associates(self, word: str, sense: str = "") -> list[Associate]:
        """Closest first."""
        query = (
            "SELECT associate, relation, distance FROM associations WHERE word = ? AND sense = ? "
            "ORDER BY distance, associate LIMIT ?"
        )
        return [
            Associate(associate, Relation(relation), Layer.USER, distance)
            for associate, relation, distance in self.rows(query, word, sense, MOST_ASSOCIATES)
        ]
