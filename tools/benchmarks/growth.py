"""Ten times the usual input of each kind, and a refusal past each limit."""

import contextlib
import io
import json
import random
import tempfile
import tracemalloc
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from renso.app.cli import main
from renso.simulation.lexicon.compiled import compiled
from tools.benchmarks.timing import Row, milliseconds, texts


def _command(arguments: list[str], status: int = 0) -> None:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        if main(arguments) != status:
            raise RuntimeError(f"renso {arguments[0]} did not end with status {status}")


def _cost(arguments: list[str]) -> tuple[float, float]:
    """Milliseconds and peak megabytes, with the taggers and the lexicon loaded."""
    time = min(milliseconds(_command, [arguments] * 3))
    tracemalloc.start()
    _command(arguments)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return time, peak


class _Inputs:
    """Each method writes an input of a given size, and returns the command that takes it."""

    def __init__(self, folder: Path, sentences: list[str]) -> None:
        self._folder, self._sentences = folder, sentences

    def _file(self, name: str, text: str) -> str:
        (self._folder / name).write_text(text, "utf-8")
        return str(self._folder / name)

    def _text(self, characters: int) -> str:
        return " ".join(islice(cycle(self._sentences), characters // 5))[:characters]

    def passage(self, characters: int) -> list[str]:
        return ["read", self._text(characters)]

    def document(self, characters: int) -> list[str]:
        return ["summarize", self._file("document.txt", self._text(characters))]

    def batch(self, sentences: int) -> list[str]:
        lines = (json.dumps({"text": text}) for text in islice(cycle(self._sentences), sentences))
        return ["read", "--file", self._file("batch.jsonl", "\n".join(lines))]

    def dictionary(self, rows: int) -> list[str]:
        words, chance = compiled("en").words.texts[::-1], random.Random(0)
        lines = (
            f"{words[row // 50 % len(words)]},{chance.choice(words)},0.{row % 89 + 10}\n"
            for row in range(rows)
        )
        table = self._file("norms.csv", "cue,response,strength\n" + "".join(lines))
        return ["import", table, "-o", str(self._folder / "norms.rensodict"), "--replace"]


def tenfold(files: list[Path]) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        inputs = _Inputs(Path(folder), texts(files[0]))
        for make, usual, unit in (
            (inputs.passage, 200, "characters"),
            (inputs.document, 10_000, "characters"),
            (inputs.batch, 40, "sentences"),
            (inputs.dictionary, 10_000, "rows"),
        ):
            (time, peak), (more_time, more_peak) = _cost(make(usual)), _cost(make(10 * usual))
            yield Row(
                f"Ten times a {make.__name__} of {usual:,} {unit}",
                f"{more_time / time:.1f}× the time, {more_peak / peak:.1f}× the memory",
                f"{time:.0f} ms, {peak:.1f} MB", "12×",
                more_time <= 12 * time and more_peak <= 12 * peak,
            )  # fmt: skip
        too_large = (
            inputs.passage(20_000),
            inputs.document(2_000_000),
            inputs.dictionary(2_100_000),
        )
        longest = max(milliseconds(lambda arguments: _command(arguments, status=2), too_large))
    yield Row("The slowest refusal past a limit", f"{longest:.0f} ms", "", "1 s", longest <= 1000)
