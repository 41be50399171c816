"""A run's rows as a DataFrame. Most of the work is done as they come, while the workers are busy."""

import importlib
from typing import TYPE_CHECKING

import numpy as np

from harness.engine.run import Listener
from harness.rows import COLUMNS, NUMBERS, Row, Status, Verdict, values_of

if TYPE_CHECKING:
    import pandas as pd

_RECORD = np.dtype([(name, float if name in NUMBERS else object) for name in COLUMNS])
_PLAIN_TEXT = {member: member.value for member in (*Verdict, *Status)}


class FrameBuilder(Listener):
    def __init__(self) -> None:
        self._parts = [np.empty(0, _RECORD)]

    def advanced(self, cases: int, rows: list[Row]) -> None:
        importlib.import_module("pandas")
        part = np.fromiter(map(values_of, rows), _RECORD, len(rows))
        for name in ("verdict", "status"):
            part[name] = np.fromiter(map(_PLAIN_TEXT.get, part[name]), object, len(rows))
        self._parts.append(part)

    def frame(self) -> "pd.DataFrame":
        import pandas as pd

        return pd.DataFrame(
            {name: np.concatenate([part[name] for part in self._parts]) for name in COLUMNS}, copy=False
        )
