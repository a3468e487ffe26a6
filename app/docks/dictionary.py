"""The Dictionary tool: browse the lexicon, and keep a dictionary of your own."""

from dataclasses import replace
from itertools import islice

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QTabWidget, QVBoxLayout, QWidget

from renso.app.docks.dictionary_browse import BrowsePage
from renso.app.docks.dictionary_controls import Page, button, dictionary_kinds, paragraph, row_of
from renso.app.docks.dictionary_import import ImportPage
from renso.app.docks.dictionary_sheet import SheetPage
from renso.app.workspace import Workspace
from renso.simulation.errors import RensoError
from renso.simulation.lexicon.user import UserDictionary
from renso.simulation.lexicon.validate import Problem, dictionary_problems
from renso.widgets.banner import Banner
from renso.widgets.file_dialogs import ask_to_open
from renso.widgets.i18n import tr

PROBLEMS_SHOWN = 4


class DictionaryTool(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.name = paragraph()
        self.new = button(tr("New…"), self.create_dictionary)
        self.open = button(tr("Open…"), self._open)
        self.detach = button(tr("Detach"), self._detach)
        self.check = button(tr("Check"), self._check)
        self.alone = QCheckBox(tr("Use it alone"))
        self.alone.setToolTip(tr("Take senses and links only from your dictionary."))
        self.alone.clicked.connect(self._set_alone)
        self.banner, self.tabs = Banner(), QTabWidget()
        self.tabs.setAccessibleName(tr("Dictionary"))
        layout = QVBoxLayout(self)
        controls = self.alone, self.new, self.open, self.detach, self.check
        layout.addLayout(row_of(self.name, *controls, wide=self.name))
        layout.addWidget(self.banner)
        layout.addWidget(self.tabs, 1)
        self.browse, self.importer = BrowsePage(workspace), ImportPage(workspace)
        self.sheet = SheetPage(workspace)
        self.tabs.addTab(self.browse, tr("Browse and edit"))
        self.tabs.addTab(self.importer, tr("Import"))
        self.tabs.addTab(self.sheet, tr("Class experiment"))
        for page in (self, self.browse, self.importer, self.sheet):
            page.told.connect(self._tell)
        self.sheet.answers_wanted.connect(self._read_answers)
        workspace.changed.connect(self._follow)
        workspace.look_changed.connect(self._follow)

    @property
    def unsaved(self) -> bool:
        return self.importer.unsaved

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        experiment = self.workspace.experiment
        path = experiment.dictionary
        self.name.setText(
            tr("Your dictionary: {name}", name=path.name)
            if path
            else tr("Only the built-in lexicon is in use.")
        )
        for control in (self.alone, self.detach, self.check):
            control.setEnabled(path is not None)
        self.alone.setChecked(experiment.alone and path is not None)
        self.banner.set_look(self.workspace.look)
        self.browse.follow()
        self.importer.follow()

    def _tell(self, text: str) -> None:
        self.banner.tell(text)
        self.banner.setVisible(bool(text))

    def _open(self) -> None:
        if path := ask_to_open(self, tr("Open a dictionary"), dictionary_kinds()):
            try:
                UserDictionary(path)
            except RensoError as error:
                self._tell(str(error))
            else:
                self._tell("")
                self.attach(path)

    def _detach(self) -> None:
        self._tell("")
        self.attach(None)

    def _set_alone(self, alone: bool) -> None:
        label = tr("Use the dictionary alone") if alone else tr("Use the built-in lexicon too")
        self.workspace.change(replace(self.workspace.experiment, alone=alone), label)

    def _check(self) -> None:
        if path := self.workspace.experiment.dictionary:
            self.work(
                tr("Checking…"),
                lambda progress: list(islice(dictionary_problems(path, progress), PROBLEMS_SHOWN)),
                self._report,
            )

    def _report(self, problems: list[Problem]) -> None:
        self._tell("\n".join(map(str, problems)) or tr("The dictionary has no problems."))

    def _read_answers(self) -> None:
        if self.importer.choose_file():
            self.tabs.setCurrentWidget(self.importer)


def build(workspace: Workspace) -> QWidget:
    return DictionaryTool(workspace)
