"""The Python API: run cases and get their rows as a DataFrame, and save a case. See docs/python-api.md."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from harness.cases.dump import write_cases
from harness.cases.load import Source, load_cases
from harness.common.errors import OpconformError, UsageError
from harness.common.memory import rare_collections
from harness.engine.frame import FrameBuilder
from harness.engine.run import execute
from harness.ops import operators
from harness.ops.definition import Role
from harness.plugins import load_plugins
from harness.project.settings import load_settings
from harness.protocol.dtypes import FLOATS, INDICES
from harness.runs.outcome import judged_targets, mishaps

if TYPE_CHECKING:
    import pandas as pd

PathLike = str | os.PathLike[str]
Cases = PathLike | Mapping[str, Any] | Sequence[PathLike | Mapping[str, Any]]
Texts = str | Sequence[str]


class IncompleteRun(OpconformError):
    """The run proves nothing. `rows` has those that it did give."""

    def __init__(self, problems: list[str], rows: "pd.DataFrame", whole: Sequence[str] = ()) -> None:
        remark = [f"The rows of {', '.join(whole)} are whole, in this exception's `rows`."] if whole else []
        super().__init__("\n".join(problems + remark))
        self.problems, self.rows = problems, rows


@rare_collections()
def run(
    cases: Cases | None = None,
    targets: Texts = (),
    *,
    keywords: Texts = (),
    ops: Texts = (),
    tags: Texts = (),
    dtypes: Texts = (),
    against: str | None = None,
    baseline: PathLike | None = None,
    no_baseline: bool | None = None,
    timeout: float | None = None,
    plugins: Texts = (),
    out: PathLike | None = None,
) -> "pd.DataFrame":
    """One row per case, target and check, with the columns of results.csv.

    `cases` is a file, a folder, a case as a dict, or a list of these; None is the bundled suite. The other arguments
    are the options of `opconform run`. Nothing is written unless `out` names a folder.
    Raises `UsageError` for a bad case or argument, and `IncompleteRun` where the command would exit with 3.
    """
    given = {name: value for name, value in locals().items() if name != "cases"}
    # A project's selection is for its own suite, and its `out` for the command line.
    own: dict[str, Any] = {"out": None, "shard": None}
    if cases is not None:
        own |= dict.fromkeys(("keywords", "ops", "tags", "dtypes"), ())
    settings = load_settings(**given).model_copy(update={name: own[name] for name in own if not given.get(name)})
    table = FrameBuilder()
    done = execute(settings, None if cases is None else list(_sources(cases)), table)
    if done.info.interrupted:
        raise KeyboardInterrupt
    frame = table.frame()
    if not done.info.complete:
        whole = [] if mishaps(done) else sorted(judged_targets(done))
        raise IncompleteRun(done.info.problems, frame, whole)
    return frame


def save_case(case: Mapping[str, Any], path: PathLike, *, overwrite: bool = False) -> list[Path]:
    """Write a case as a YAML file, with its large arrays as .npy files beside it. Returns the files written."""
    path = Path(path)
    if path.exists() and not overwrite:
        raise UsageError(f"{path} exists: pass overwrite=True to replace it")
    load_plugins(load_settings().plugins)
    cases = load_cases(_sources(case))
    if len(cases) != 1:
        raise UsageError(f"save_case takes one case, but this one expands to {len(cases)}")
    return write_cases(cases, path)


def _sources(cases: Cases) -> Iterator[Source]:
    listed = [cases] if isinstance(cases, str | os.PathLike | Mapping) else list(cases)
    for number, source in enumerate(listed, 1):
        if isinstance(source, Mapping):
            yield _completed(source, "captured" if len(listed) == 1 else f"captured-{number}")
        elif isinstance(source, str | os.PathLike):
            yield Path(source)
        else:
            raise UsageError(f"a case is a dict or the path of a file, not {type(source).__name__}")


def _completed(case: Mapping[str, Any], default_id: str, has_dtype: bool = False) -> dict[str, Any]:
    """With an id, and with the dtypes of its arrays unless it names one."""
    has_dtype = has_dtype or bool(case.get("dtype"))
    if isinstance(members := case.get("cases"), list) and all(isinstance(one, Mapping) for one in members):
        completed = [_completed(one, f"{default_id}-{number}", has_dtype) for number, one in enumerate(members, 1)]
        return {**case, "cases": completed}
    if not isinstance(case.get("inputs"), Mapping):
        return {"id": default_id, **case}
    inputs = {name: _tensor(tensor) for name, tensor in case["inputs"].items()}
    found = {
        name: tensor["values"].dtype.name
        for name, tensor in inputs.items()
        if isinstance(tensor, dict) and isinstance(tensor.get("values"), np.ndarray) and "dtype" not in tensor
    }
    if not has_dtype:
        case = {**case, "dtype": _dtype_of(case, found)}
        for name, dtype in found.items():
            if dtype != case["dtype"] and _keeps_its_dtype(case, name, dtype):
                inputs[name]["dtype"] = dtype
    return {"id": default_id, **case, "inputs": inputs}


def _tensor(tensor: Any) -> Any:
    """A framework's own tensor will do, if NumPy can read it."""
    tensor = {"values": tensor} if hasattr(tensor, "__array__") else tensor
    if not isinstance(tensor, Mapping):
        return tensor
    if not hasattr(tensor.get("values"), "__array__"):
        return dict(tensor)
    values = np.asarray(tensor["values"])
    if values.dtype.kind not in "biuf" and values.dtype.name != "bfloat16":
        raise UsageError(f"a tensor holds real numbers, not {values.dtype}")
    return {**tensor, "values": values}


def _dtype_of(case: Mapping[str, Any], arrays: Mapping[str, str]) -> str:
    """Given the arrays' dtypes: the first floating-point one, else that of the first data."""
    op = operators().get(str(case.get("op")))
    floats = [dtype for dtype in arrays.values() if dtype in FLOATS]
    return [*floats, *(dtype for name, dtype in arrays.items() if op and name in op.data), "float32"][0]


def _keeps_its_dtype(case: Mapping[str, Any], name: str, dtype: str) -> bool:
    """Indices and masks come in many integer types, which mean the same."""
    op = operators().get(str(case.get("op")))
    declared = op.inputs.get(name) if op else None
    if not declared or declared.role not in (Role.INDEX, Role.MASK):
        return True
    return dtype in (*FLOATS, *declared.also) or (declared.role is Role.INDEX and dtype in INDICES)
