"""A case as YAML that loads again as the same call."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from harness.cases.case import Case
from harness.cases.tensors import TensorSpec
from harness.common.errors import UsageError
from harness.common.files import write_atomically
from harness.common.yamlfile import typed
from harness.protocol.dtypes import FLOATS, rounded

MOST_LITERALS = 256  # a larger array goes into a .npy file
_MOST_SHOWN = 4096  # where no file is written, only the name of one stands for more
_MOST_PARTS = 10_000

_parts: dict[str, str] = {}


def case_yaml(case: Case) -> str:
    """The case as written, with its file's defaults and its expanded values filled in."""
    mapping, parts = _plain(_mapping(case, "case", None)), []
    for key, value in mapping.items():
        if key == "inputs" and not isinstance(value, _Inline):
            parts += ["inputs:\n", *(_part({key: {name: one}}).partition("\n")[2] for name, one in value.items())]
        else:
            parts.append(_part({key: value}))
    return "".join(parts)


def _part(mapping: dict[str, Any]) -> str:
    """Cases share most of their lines, and laying YAML out is slow."""
    if len(_parts) > _MOST_PARTS:
        _parts.clear()
    if (key := repr(mapping)) not in _parts:
        _parts[key] = _yaml(mapping)
    return _parts[key]


def write_cases(cases: Sequence[Case], path: Path, heading: str = "") -> list[Path]:
    """Write a case file that stands alone, with its .npy files beside it. Returns all that were written."""
    arrays: dict[str, np.ndarray] = {}
    stems = [path.stem] if len(cases) == 1 else [f"{path.stem}.{number}" for number in range(len(cases))]
    mappings = [_mapping(case, stem, arrays) for case, stem in zip(cases, stems, strict=True)]
    for name in arrays:
        refuse_stray(path.with_name(name), path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for name, values in arrays.items():
            np.save(path.with_name(name), values)
        write_atomically(path, (f"# {heading}\n" if heading else "") + _yaml(_plain({"cases": mappings})))
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None
    return [path, *map(path.with_name, arrays)]


def refuse_stray(data: Path, owner: Path) -> None:
    """A file of arrays is only replaced along with the file that it belongs to."""
    if data.exists() and not owner.exists():
        raise UsageError(f"{data} is in the way: choose another name than {owner.name}")


def shortest(values: np.ndarray, dtype: str) -> Any:
    """Nested lists of the numbers with the fewest digits that round to these values of the dtype."""
    if dtype not in FLOATS or dtype == "float64":
        return values.tolist()
    return _shortest(values.astype(np.float64).tobytes(), dtype).reshape(values.shape).tolist()


@lru_cache(maxsize=1024)  # edge cases give every operator the same numbers
def _shortest(numbers: bytes, dtype: str) -> np.ndarray:
    exact = rounded(np.frombuffer(numbers), dtype)
    short = exact.astype(np.float64)
    for digits in range(9, 0, -1):
        trial = np.array([float(f"{value:.{digits}g}") for value in exact.tolist()])
        short = np.where(rounded(trial, dtype) == exact, trial, short)
    return np.where((exact == np.trunc(exact)) & (np.abs(short) < 1e6), exact, short)


def _mapping(case: Case, stem: str, arrays: dict[str, np.ndarray] | None) -> dict[str, Any]:
    """`arrays` collects what belongs in files. Without it, a tensor's own file is named as it was written."""

    def tensor(name: str, spec: TensorSpec) -> Any:
        if spec.model.same_as:
            return {"same_as": spec.model.same_as}
        written = spec.model.model_dump(exclude_defaults=True, exclude={"values"})
        given = spec.model.values
        if isinstance(given, np.ndarray) or (isinstance(spec.source, Path) and arrays is not None):
            values = np.load(spec.source) if isinstance(spec.source, Path) else np.asarray(spec.source)
            written.pop("file", None)
            if values.size > (_MOST_SHOWN if arrays is None else MOST_LITERALS):
                written["file"] = re.sub(r"[^\w.-]", "_", f"{stem}.{name}.npy")
                if arrays is not None:
                    arrays[written["file"]] = values
                return written
            given = shortest(values, spec.dtype) if values.size else []
            written |= {} if values.size else {"shape": spec.shape}
        return written if given is None else {"values": given, **written} if written else given

    model = case.model
    mapping: dict[str, Any] = {"id": model.id, "op": model.op}
    mapping |= model.model_dump(include={"description", "source", "tags"}, exclude_defaults=True)
    mapping["dtype"] = model.dtype
    mapping["inputs"] = {
        name: tensor(name, spec) for name, spec in case.inputs.items() if model.inputs.get(name) is not None
    }
    mapping |= model.model_dump(exclude_defaults=True, exclude={*mapping, "edges", "attrs", "upstream", "directions"})
    if model.attrs:
        mapping["attrs"] = {name: case.attrs[name] for name in model.attrs}
    for alternative in mapping.get("alternatives", ()):
        alternative |= {"attrs": typed(alternative["attrs"])} if "attrs" in alternative else {}
    if case.upstream:
        mapping["upstream"] = tensor("upstream", case.upstream)
    if case.directions:
        mapping["directions"] = {name: tensor(f"direction.{name}", spec) for name, spec in case.directions.items()}
    return mapping


def _yaml(document: dict[str, Any]) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, default_flow_style=False, allow_unicode=True, width=100)


class _Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.CSafeDumper):
    def inline_list(self, items: list[Any]) -> yaml.Node:
        blocks = any(type(item) is dict for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=not blocks)

    def inline_mapping(self, items: _Inline) -> yaml.Node:
        return self.represent_mapping("tag:yaml.org,2002:map", items, flow_style=True)


_Dumper.add_representer(list, _Dumper.inline_list)
_Dumper.add_representer(_Inline, _Dumper.inline_mapping)


def _plain(node: Any) -> Any:
    """Built-in types only, and no object twice, which would become an alias."""
    if isinstance(node, dict):
        items = {str(key): _plain(item) for key, item in node.items()}
        return items if "inputs" in items or "cases" in items or "why" in items else _inline_unless_tensors(items)
    if isinstance(node, list | tuple):
        return [item if type(item) in (float, int, str) else _plain(item) for item in node]
    return _plain(node.tolist()) if isinstance(node, np.ndarray | np.generic) else node


def _inline_unless_tensors(items: dict[str, Any]) -> dict[str, Any]:
    describes_tensor = items.keys() & {"values", "shape", "file", "at", "scalar", "same_as"}
    holds_tensors = not describes_tensor and any(isinstance(item, dict | list) for item in items.values())
    return items if holds_tensors else _Inline(items)
