"""Small controls that the laboratory's tools share."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette, QWheelEvent
from PySide6.QtWidgets import QDoubleSpinBox, QLabel, QPushButton, QScrollArea, QSizePolicy, QWidget


def paragraph(text: str = "", bold: bool = False, muted: bool = False) -> QLabel:
    """Plain text that wraps, and never makes its window wider."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    font = label.font()
    font.setBold(bold)
    label.setFont(font)
    if muted:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def button(text: str, pressed: Callable[[], object]) -> QPushButton:
    made = QPushButton(text)
    made.setAccessibleName(text)
    made.clicked.connect(pressed)
    return made


def scrolling(page: QWidget, name: str) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setAccessibleName(name)
    area.setWidget(page)
    return area


class NumberBox(QDoubleSpinBox):
    """Shows no trailing zeros, and reports a typed value only once it is complete."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setDecimals(4)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCorrectionMode(QDoubleSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("−0.0000") + 34)

    def textFromValue(self, value: float) -> str:
        return f"{value:.10g}".replace(".", self.locale().decimalPoint())

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past a control must not change it."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()
