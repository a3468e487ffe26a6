"""Importing norms or a class's answers: a preview, the rows not read, and senses to assign."""

from pathlib import Path
from typing import Literal

from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QPlainTextEdit,
    QVBoxLayout,
)

from renso.app.docks.dictionary_controls import Page, Rows, button, labelled, paragraph, row_of
from renso.app.workspace import Workspace
from renso.simulation.lexicon.distance import HEAVIEST, LIGHTEST, Coefficients
from renso.simulation.lexicon.norm_formats import Layout, Reason
from renso.simulation.lexicon.norms import Norms, Saved
from renso.simulation.lexicon.spelling import headword
from renso.widgets.file_dialogs import ask_to_open
from renso.widgets.i18n import later, tr
from renso.widgets.narration import RELATION_NAMES

PREVIEWED = 200
SHORT_LISTED = 20
ENCODINGS = ("utf-8", "cp932", "euc-jp", "utf-16", "cp1252", "mac-roman")
LAYOUT_NAMES = {
    Layout.SHEET: later("a response sheet"),
    Layout.SWOW_ANSWERS: later("Small World of Words (participants)"),
    Layout.SWOW_STRENGTHS: later("Small World of Words (strengths)"),
    Layout.USF: later("USF norms"),
    Layout.KEIO: later("the Keio dictionary"),
    Layout.DISTANCES: later("a table of distances"),
    Layout.STRENGTHS: later("a table of strengths"),
}
REASON_NAMES = {
    Reason.NO_CUE: later("no cue"),
    Reason.NO_RESPONSE: later("no response"),
    Reason.NO_PARTICIPANT: later("no participant"),
    Reason.NOT_A_WORD: later("a word is too long or unprintable"),
    Reason.OWN_CUE: later("the response is the cue itself"),
    Reason.RELATION: later("an unknown relation"),
    Reason.NUMBER: later("a number is missing or out of range"),
    Reason.OVERFLOW: later("more cells than the header"),
    Reason.REPEATED: later("the pair is repeated (the closest is kept)"),
    Reason.FEW: later("fewer than 10 participants had the stimulus"),
}


class ImportPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.norms: Norms | None = None
        self.unsaved = False
        """Whether there are assignments of the user's that no dictionary has yet."""
        self._path: Path | None = None
        self._settings: tuple[str | None, Coefficients] | None = None
        self._assigned: dict[tuple[str, str], str] = {}
        """The user's own choices, which outlast reading the file again."""
        self._cue = ""
        layout = QVBoxLayout(self)
        layout.addLayout(self._file_row())
        self.summary = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.summary.setAccessibleName(tr("What was read"))
        self.summary.setPlaceholderText(
            tr(
                "Choose USF norms, Small World of Words, the Keio dictionary, a response sheet, "
                "or a table of cue, response and strength or distance, as CSV, TSV or xlsx."
            )
        )
        self.summary.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 12)
        layout.addWidget(self.summary)
        middle = QHBoxLayout()
        middle.addLayout(self._preview_column(), 6)
        middle.addLayout(self._assignment_column(), 5)
        layout.addLayout(middle, 1)
        self.add = button(tr("Add to my dictionary"), self._add)
        self.save = button(tr("Save as a new dictionary…"), self._save_new)
        layout.addLayout(row_of(self.save, self.add))
        self._show(None)

    def _file_row(self) -> QHBoxLayout:
        self.choose, self.file = button(tr("Choose a file…"), self.choose_file), paragraph()
        self.encoding = QComboBox(editable=True)
        self.encoding.addItems([tr("Guess"), *ENCODINGS])
        self.encoding.activated.connect(self._settings_changed)
        self.frequency = QDoubleSpinBox(minimum=LIGHTEST)
        self.rank = QDoubleSpinBox()
        for box, name, value in (
            (self.frequency, tr("Frequency coefficient"), Coefficients.frequency),
            (self.rank, tr("Rank coefficient"), Coefficients.rank),
        ):
            box.setMaximum(HEAVIEST)
            box.setSingleStep(0.01)
            box.setValue(value)
            box.setAccessibleName(name)
            box.setToolTip(name)
            box.editingFinished.connect(self._settings_changed)
        return row_of(
            self.choose, self.file, *labelled(tr("Encoding"), self.encoding),
            QLabel(tr("Equation (1): D =")), self.frequency, QLabel("F +"), self.rank, QLabel("S"),
            wide=self.file,
        )  # fmt: skip

    def _preview_column(self) -> QVBoxLayout:
        columns = {tr("Cue"): 95, tr("Response"): 110, tr("Relation"): 105, tr("Distance"): 68}
        self.preview = Rows(tr("Preview"), {**columns, tr("Sense"): 100})
        column = QVBoxLayout()
        column.addWidget(QLabel(tr("Preview")))
        column.addWidget(self.preview)
        return column

    def _assignment_column(self) -> QVBoxLayout:
        self.cue = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.sense = QComboBox()
        for box in (self.cue, self.sense):  # or it would measure every item
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
        self.cue.currentTextChanged.connect(self._show_cue)
        columns = {tr("Response"): 130, tr("Distance"): 68, tr("Sense (suggested at first)"): 150}
        self.responses = Rows(tr("Responses"), columns, several=True)
        self.responses.itemSelectionChanged.connect(self.follow)
        self.assign = button(tr("Assign"), self._assign)
        column = QVBoxLayout()
        column.addLayout(row_of(*labelled(tr("Ambiguous cue"), self.cue), wide=self.cue))
        column.addWidget(self.responses)
        sense = labelled(tr("Sense for the selected"), self.sense)
        column.addLayout(row_of(*sense, self.assign, wide=self.sense))
        return column

    def follow(self) -> None:
        self.save.setEnabled(self.norms is not None)
        self.add.setEnabled(bool(self.norms and self.workspace.experiment.dictionary))
        self.cue.setEnabled(self.cue.count() > 0)
        for control in (self.sense, self.assign):
            control.setEnabled(bool(self.responses.chosen()))

    def choose_file(self) -> bool:
        kinds = {tr("Tables"): "*.csv *.tsv *.txt *.xlsx *Cue_Target_Pairs*"}
        path = ask_to_open(self, tr("Import associations"), kinds)
        if path is None or not (path == self._path or self._may_discard()):
            return False
        if path != self._path:
            self._assigned, self.unsaved = {}, False
        self._path = path
        self.file.setText(path.name)
        self._read()
        return True

    def _may_discard(self) -> bool:
        answer = QMessageBox.StandardButton
        return not self.unsaved or answer.Discard == QMessageBox.question(
            self, "Renso", tr("Your assignments to senses are not saved. Discard them?"),
            answer.Discard | answer.Cancel, answer.Cancel,
        )  # fmt: skip

    def _chosen_settings(self) -> tuple[str | None, Coefficients]:
        name = self.encoding.currentText().strip()
        encoding = None if name in ("", self.encoding.itemText(0)) else name
        return encoding, Coefficients(self.frequency.value(), self.rank.value())

    def _settings_changed(self) -> None:
        if self._chosen_settings() != self._settings:
            self._read()

    def _read(self) -> None:
        if path := self._path:
            self._settings = encoding, coefficients = self._chosen_settings()
            dictionary = self.workspace.experiment.dictionary
            self._show(None)
            self.work(
                tr("Reading {name}…", name=path.name),
                lambda progress: Norms(path, encoding, None, coefficients, dictionary, progress),
                self._show,
            )

    def _show(self, norms: Norms | None) -> None:
        self.norms = norms
        self.summary.setPlainText(_summary(norms) if norms else "")
        self.cue.clear()
        if norms:
            for (word, response), sense in self._assigned.items():
                norms.assign(word, response, sense)
            self.cue.addItems(norms.ambiguous)
            forms = (self.cue.findText(s.form) for s in self.workspace.focus.senses)
            self.cue.setCurrentIndex(max(next(forms, 0), 0))
        self._show_cue(self.cue.currentText())
        self._show_preview()

    def _show_preview(self) -> None:
        self.preview.fill(
            (word, associate, tr(RELATION_NAMES[relation]), f"{distance:.2f}", sense)
            for word, (sense, relation, associate, distance) in (
                self.norms.preview(PREVIEWED) if self.norms else ()
            )
        )

    def _show_cue(self, text: str) -> None:
        self._cue = headword(text)
        senses = self.norms.senses(self._cue) if self.norms else []
        names = {sense.id: f"{sense.label} {sense.reading}".strip() for sense in senses}
        names[""] = tr("(no one sense)")
        self.sense.clear()
        for key, name in names.items():
            self.sense.addItem(name, key)
        rows = self.norms.responses(self._cue) if self.norms and senses else []
        self.responses.fill((word, f"{distance:.2f}", names[key]) for word, distance, key in rows)
        self.follow()

    def _assign(self) -> None:
        if self.norms is None:
            return
        chosen = self.responses.selectedItems()
        for item in chosen:
            self._assigned[self._cue, item.text(0)] = self.sense.currentData()
            self.norms.assign(self._cue, item.text(0), self.sense.currentData())
            item.setText(2, self.sense.currentText())
        self.unsaved = True
        self._show_preview()

    def _add(self) -> None:
        self._save(self.workspace.experiment.dictionary, "add")

    def _save_new(self) -> None:
        self._save(self.ask_for_new(), "replace")  # the file dialog asks before it overwrites

    def _save(self, path: Path | None, existing: Literal["add", "replace"]) -> None:
        norms = self.norms
        if path is None or norms is None:
            return

        def done(saved: Saved) -> None:
            self.unsaved = False
            self.attach(path)
            text = tr(
                "Associations added to {name}: {added}.", name=path.name, added=f"{saved.added:,}"
            )
            kept = tr("Already there, and left as they were: {kept}.", kept=f"{saved.kept:,}")
            self.told.emit(f"{text} {kept}" if saved.kept else text)

        self.work(tr("Saving…"), lambda progress: norms.save(path, existing, progress), done)


def _summary(norms: Norms) -> str:
    lines = [
        tr(
            "Read {read} of {rows} rows as {layout}, in {encoding}. "
            "Words: {words}. Associations: {associations}. Ambiguous cues: {ambiguous}.",
            read=f"{norms.rows_read:,}", rows=f"{norms.rows:,}",
            layout=tr(LAYOUT_NAMES[norms.layout]), encoding=norms.encoding or "xlsx",
            words=f"{norms.words:,}", associations=f"{norms.associations:,}",
            ambiguous=f"{len(norms.ambiguous):,}",
        )
    ]  # fmt: skip
    for reason, rows, line in norms.skipped:
        text = tr("Not read: {reason} ({rows}).", reason=tr(REASON_NAMES[reason]), rows=f"{rows:,}")
        lines.append(f"{text} {tr('First on line {line}.', line=line)}" if line else text)
    if short := ", ".join(f"{word} ({seen})" for word, seen in norms.short_stimuli[:SHORT_LISTED]):
        lines.append(tr("Too few participants: {words}", words=short))
    if norms.scaled:
        lines.append(tr("Strengths go above 1, so each was taken as its share of its cue's sum."))
    return "\n".join(lines)
