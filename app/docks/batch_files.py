"""What the tools that work on files of sentences share.

They float over the main window, so their errors go to a banner of their own.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from renso.app.tasks import Progress, Task, Tasks
from renso.simulation.errors import RensoError
from renso.widgets.banner import Banner
from renso.widgets.file_dialogs import ask_to_open
from renso.widgets.i18n import tr

Result = TypeVar("Result")


def ask_for_sentences(parent: QWidget) -> Path | None:
    kinds = {tr("Sentences"): "*.txt *.csv *.tsv *.xlsx *.jsonl"}
    return ask_to_open(parent, tr("Open a file of sentences"), kinds)


@contextmanager
def reported(banner: Banner) -> Iterator[None]:
    banner.hide()
    try:
        yield
    except RensoError as error:
        banner.tell(str(error))


class Background:
    """One job at a time: a new one cancels the last."""

    def __init__(self, tasks: Tasks, banner: Banner) -> None:
        self._tasks, self._banner = tasks, banner
        self._task: Task | None = None

    def start(
        self, title: str, work: Callable[[Progress], Result], done: Callable[[Result], object]
    ) -> None:
        def attempt(progress: Progress) -> Result | RensoError:
            try:
                return work(progress)
            except RensoError as error:
                return error

        def finish(result: Result | RensoError) -> None:
            with reported(self._banner):
                if isinstance(result, RensoError):
                    raise result
                done(result)

        self.cancel()
        self._task = self._tasks.in_thread(title, attempt, finish)

    def cancel(self) -> None:
        if self._task in self._tasks.running:
            self._task.cancel()
