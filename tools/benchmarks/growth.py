from collections.abc import Iterator
from pathlib import Path

from tools.benchmarks.timing import Row


def tenfold(files: list[Path]) -> Iterator[Row]:
    yield from ()
