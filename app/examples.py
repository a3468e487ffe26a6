"""The Examples menu."""

from functools import partial

from PySide6.QtWidgets import QMenu

from renso.app.workspace import Workspace
from renso.simulation.gallery import Example, gallery
from renso.widgets.i18n import interface_language


def fill_menu(menu: QMenu, workspace: Workspace) -> None:
    """A submenu for each group. A translation stands in the column where shortcuts would."""
    for group in gallery(interface_language()):
        submenu = QMenu(group.title, menu)
        menu.addMenu(submenu)
        for example in group.examples:
            text = f"{example.trial.experiment.text}\t{example.translation}"
            submenu.addAction(text.replace("&", "&&"), partial(_play, example, workspace))


def _play(example: Example, workspace: Workspace) -> None:
    trial = example.trial
    workspace.start(trial.experiment, trial.run.tokens[trial.decision.token].start, play=True)
    workspace.notice.emit(example.note)
