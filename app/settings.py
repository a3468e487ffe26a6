"""What is remembered between sittings."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

MOST_RECENT = 8


class Settings:
    """Every getter falls back to a default, so that a broken file cannot stop the app."""

    def __init__(self) -> None:
        self._store = QSettings(
            QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Renso", "Renso"
        )
        self._store.allKeys()  # sections are parsed only when asked for
        self.broken = self._store.status() != QSettings.Status.NoError

    def choice(self, key: str, *allowed: str) -> str:
        """One of the allowed values; the first is the default."""
        value = self._store.value(key)
        return str(value) if value in allowed else allowed[0]

    def state(self, key: str) -> QByteArray:
        value = self._store.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def set(self, key: str, value: str | QByteArray) -> None:
        self._store.setValue(key, value)

    @property
    def recent(self) -> list[Path]:
        value = self._store.value("recent")
        return [Path(line) for line in value.splitlines()] if isinstance(value, str) else []

    def add_recent(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.resolve(), *self.recent]))[:MOST_RECENT]
        self.set("recent", "\n".join(map(str, paths)))

    def reset(self) -> None:
        self._store.clear()
