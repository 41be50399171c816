"""A run's rows as a DataFrame. Most of the work is done as they come, while the workers are busy."""

import importlib
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from harness.engine.run import Observer
from harness.judge.rows import COLUMNS, NUMBERS, Row, values_of

if TYPE_CHECKING:
    import pandas as pd

_RECORD = np.dtype([(name, float if name in NUMBERS else object) for name in COLUMNS])
_plain_text = cache(str)


class FrameBuilder(Observer):
    def __init__(self) -> None:
        self._parts = [np.empty(0, _RECORD)]

    def advanced(self, cases: int, rows: list[Row]) -> None:
        importlib.import_module("pandas")
        part = np.fromiter(map(values_of, rows), _RECORD, len(rows))
        for name in ("check", "verdict", "status", "cause"):
            part[name] = np.fromiter(map(_plain_text, part[name]), object, len(rows))
        self._parts.append(part)

    def frame(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(
            {name: np.concatenate([part[name] for part in self._parts]) for name in COLUMNS}, copy=False
        )
