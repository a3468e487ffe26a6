"""Panels: each draws a run at a cycle and emits the user's intents."""

import PySide6.QtWidgets  # noqa: F401  (pyqtgraph takes whichever Qt binding is loaded first)
