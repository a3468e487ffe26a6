"""What the Dictionary tool's pages share: their controls, and the attached dictionary."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from renso.app.tasks import Progress
from renso.app.workspace import Workspace
from renso.simulation.errors import RensoError
from renso.simulation.lexicon.editing import Entry, create, read_entry, write_entry
from renso.simulation.lexicon.user import SUFFIX, UserDictionary
from renso.widgets.file_dialogs import ask_to_save
from renso.widgets.i18n import tr

Result = TypeVar("Result")


class Page(QWidget):
    told = Signal(str)
    """A message for the tool's banner; an empty one clears it."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    def attach(self, path: Path | None) -> None:
        old = self.workspace.experiment
        new = replace(old, dictionary=path and path.resolve(), alone=old.alone and bool(path))
        self.workspace.change(new, tr("Use a dictionary") if path else tr("Detach the dictionary"))

    def ask_for_new(self) -> Path | None:
        return ask_to_save(self, tr("New dictionary"), dictionary_kinds())

    def create_dictionary(self) -> Path | None:
        if path := self.ask_for_new():
            try:
                create(path)
            except RensoError as error:
                self.told.emit(str(error))
                return None
            self.attach(path)
        return path

    def work(
        self, title: str, job: Callable[[Progress], Result], done: Callable[[Result], object]
    ) -> None:
        """Long work, with the page disabled meanwhile and any error in the tool's own banner."""

        def attempt(progress: Progress) -> Result | RensoError:
            try:
                return job(progress)
            except RensoError as error:
                return RensoError(str(error))  # without the frames, which hold the rows

        def finish(result: Result | RensoError) -> None:
            self._enable()
            if isinstance(result, RensoError):
                self.told.emit(str(result))
            else:
                done(result)

        self.told.emit("")
        self.setEnabled(False)
        self.workspace.playhead.pause()
        self.workspace.tasks.in_thread(title, attempt, finish).destroyed.connect(self._enable)

    def _enable(self) -> None:
        self.setEnabled(True)


class Edit(QUndoCommand):
    """A change to one word that has already been written."""

    def __init__(self, workspace: Workspace, path: Path, before: Entry, after: Entry) -> None:
        super().__init__(tr("Edit “{word}”", word=after.word))
        self._workspace, self._path, self._before, self._after = workspace, path, before, after

    def undo(self) -> None:
        self._swap(self._after, self._before)

    def redo(self) -> None:
        self._swap(self._before, self._after)

    def _swap(self, old: Entry, new: Entry) -> None:
        try:
            now = read_entry(UserDictionary(self._path), old.word)
            if now == old:
                write_entry(self._path, new)
            elif now != new:  # an import since then must not be lost
                raise RensoError(
                    tr("“{word}” has changed since, and stays as it is.", word=old.word)
                )
        except RensoError as error:
            self._workspace.notice.emit(str(error))
        self._workspace.refresh()


class Rows(QTreeWidget):
    """A table of text. Each row remembers its place in what filled it."""

    def __init__(self, name: str, columns: dict[str, int], several: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHeaderLabels(list(columns))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setAllColumnsShowFocus(True)
        for place, width in enumerate(columns.values()):
            self.setColumnWidth(place, width)
        if several:
            self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)

    def fill(self, rows: Iterable[Sequence[str]]) -> None:
        self.blockSignals(True)
        self.clear()
        self.addTopLevelItems([QTreeWidgetItem(list(row)) for row in rows])
        self.blockSignals(False)

    def chosen(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())

    def choose(self, place: int) -> None:
        self.setCurrentIndex(self.model().index(place, 0))


def dictionary_kinds() -> dict[str, str]:
    return {tr("Dictionaries"): f"*{SUFFIX}"}


def button(text: str, action: Callable[[], object]) -> QPushButton:
    made = QPushButton(text)
    made.clicked.connect(action)
    return made


def paragraph(text: str = "") -> QLabel:
    """Plain text that wraps, and never widens the window."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return label


def labelled(text: str, control: QWidget) -> tuple[QLabel, QWidget]:
    label = QLabel(text)
    label.setBuddy(control)
    control.setAccessibleName(text)
    return label, control


def row_of(*widgets: QWidget, wide: QWidget | None = None) -> QHBoxLayout:
    """Side by side; `wide` takes the spare room, which otherwise stays at the end."""
    layout = QHBoxLayout()
    for widget in widgets:
        layout.addWidget(widget, int(widget is wide))
    if wide is None:
        layout.addStretch()
    return layout
