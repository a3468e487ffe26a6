"""Explain: the selected node or link, and why the sense in focus leads."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from renso.app.docks.explain_decision import DecisionPage
from renso.app.docks.explain_selection import SelectionPage
from renso.app.workspace import Workspace
from renso.widgets.controls import scrolling
from renso.widgets.i18n import tr

PLAYING_INTERVAL = 120
"""Milliseconds. Numbers that changed with every frame could not be read."""


class Explain(QTabWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.decision, self.selection = DecisionPage(workspace), SelectionPage(workspace)
        self.setAccessibleName(tr("Explain"))
        self.setDocumentMode(True)
        for page, title in (
            (self.decision, tr("Why this sense?")),
            (self.selection, tr("Node or link")),
        ):
            self.addTab(scrolling(page, title), title)
        self._timer = QTimer(self, interval=PLAYING_INTERVAL, singleShot=True)
        self._timer.timeout.connect(self._follow)
        self.currentChanged.connect(self._follow)
        workspace.playhead.moved.connect(self._moved)
        workspace.changed.connect(self._follow)
        workspace.look_changed.connect(self._follow)
        workspace.selected.connect(self._selected)
        self._selected()

    def _selected(self) -> None:
        self.setCurrentIndex(int(self._workspace.selection is not None))
        self._follow()

    def _moved(self) -> None:
        if not self._workspace.playhead.playing:
            self._follow()
        elif self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def _follow(self) -> None:
        self._timer.stop()
        if self.isVisible():
            (self.selection if self.currentIndex() else self.decision).follow()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()


def build(workspace: Workspace) -> QWidget:
    return Explain(workspace)
