"""Apply a file's defaults to a case, and expand its lists and its matrix."""

import hashlib
import itertools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.cases.schema import CaseModel, TensorModel
from harness.common.errors import unknown
from harness.common.yamlfile import BadValue, Map, line_of, typed

MAX_EXPANSION = 1_000_000  # cases from one written case

_MERGED_BY_KEY = ("inputs", "attrs", "matrix")
_TENSOR_DEPTH = {"inputs": 2, "directions": 2, "upstream": 1}
_LONGEST_LABEL = 48


class Edit(NamedTuple):
    path: tuple[str, ...]
    value: Any
    line: int = 0


class Choice(NamedTuple):
    """One value along an axis of the expansion."""

    label: str
    edits: list[Edit]


def with_defaults(defaults: dict[str, Any], case: dict[str, Any]) -> Map:
    merged = _overlaid(defaults, case)
    for key in _MERGED_BY_KEY:
        if isinstance(defaults.get(key), dict) and isinstance(case.get(key), dict):
            merged[key] = _overlaid(defaults[key], case[key])
    if defaults.get("tags") and case.get("tags"):
        merged["tags"] = [tag for tags in (defaults["tags"], case["tags"]) for tag in _listed(tags)]
    for key in [key for key, value in merged.items() if value is None]:
        del merged[key]  # a key left empty counts as left out
    return merged


def expand(case: dict[str, Any]) -> Iterator[tuple[str, Map]]:
    """Each combination, with the label that names it. Raises `BadValue`."""
    axes = [_axis(key, case[key], (key,), case) for key in ("op", "dtype") if isinstance(case.get(key), list)]
    matrix = case.get("matrix", {})
    if not isinstance(matrix, dict):
        raise BadValue("matrix: should be a mapping of dotted paths to lists", ["matrix"])
    axes += [_axis(key, values, ("matrix", key), case) for key, values in matrix.items()]
    if (count := math.prod(map(len, axes))) > MAX_EXPANSION:
        raise BadValue(f"the matrix expands to {count:,} cases, above the limit of {MAX_EXPANSION:,}", ["matrix"])
    base = _overlaid(case, {})
    base.pop("matrix", None)
    yield from _combinations(base, axes, ())


def _combinations(case: Map, axes: list[list[Choice]], labels: tuple[str, ...]) -> Iterator[tuple[str, Map]]:
    """Edits are applied axis by axis, so that combinations share the parts that they have in common."""
    single = list(itertools.takewhile(lambda axis: len(axis) == 1, axes))
    for (choice,) in single:
        case, labels = edited(case, choice.edits), (*labels, choice.label)
    if len(single) == len(axes):
        yield ",".join(filter(None, labels)), case
        return
    for choice in axes[len(single)]:
        yield from _combinations(edited(case, choice.edits), axes[len(single) + 1 :], (*labels, choice.label))


def _axis(key: str, values: Any, where: tuple[str, ...], case: dict[str, Any]) -> list[Choice]:
    if not values or not isinstance(values, list | dict):
        raise BadValue(f"{key}: should be a list of values, or a mapping of named variants", where)
    if isinstance(values, dict):
        return [_variant(name, edits, (*where, name), case) for name, edits in values.items()]
    path = _path(key, where)
    prefix = "" if key in ("op", "dtype") else ".".join(path[path[0] in ("attrs", "inputs") and len(path) > 1 :]) + "="
    choices = []
    for index, value in enumerate(values):
        label = "" if key == "op" else prefix + label_of(typed(value, (*where, index)))
        choices.append(Choice(label, [Edit(path, value, line_of(case, (*where, index)))]))
    return choices


def _variant(name: str, edits: Any, where: tuple[str, ...], case: dict[str, Any]) -> Choice:
    if not isinstance(edits or {}, dict):
        raise BadValue(f"the variant {name!r} should be a mapping of dotted paths to values", where)
    keys = edits or {}
    return Choice(name, [Edit(_path(key, (*where, key)), keys[key], line_of(case, (*where, key))) for key in keys])


def _path(key: str, where: tuple[str, ...]) -> tuple[str, ...]:
    path = tuple(str(key).split("."))
    if path[0] not in CaseModel.model_fields.keys() - {"id"}:
        raise BadValue(f"{unknown('case key', path[0], CaseModel.model_fields)} (paths read like attrs.eps)", where)
    if len(path) > 3:
        raise BadValue(unknown("path", key, [".".join((*path[:2], name)) for name in TensorModel.model_fields]), where)
    return path


def label_of(value: Any) -> str:
    """The same text for the same value, however it was spelled."""
    text = _spelled(value)
    return text if len(text) <= _LONGEST_LABEL else "#" + hashlib.blake2b(text.encode(), digest_size=4).hexdigest()


def _spelled(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ";".join(f"{key}:{_spelled(item)}" for key, item in sorted(value.items())) + "}"
    if isinstance(value, list | tuple):
        if value and all(type(item) is int for item in value):
            return "x".join(map(str, value))
        return "(" + ";".join(map(_spelled, value)) + ")"
    if isinstance(value, float):
        return repr(value).replace("e-0", "e-").replace("e+", "e").removesuffix(".0")
    return str(value).strip().lower()


def edited(case: dict[str, Any], edits: list[Edit]) -> Map:
    """A copy with the edits made, which shares all that they leave alone. A value of None removes the key."""
    result = _overlaid(case, {})
    for path, value, line in edits:
        node = result
        for depth, key in enumerate(path[:-1], 1):
            child = node.get(key)
            if not isinstance(child, dict):
                is_tensor = child is not None and _TENSOR_DEPTH.get(path[0]) == depth
                child = {"values": child} if is_tensor else {}
            if line:
                node.lines.setdefault(key, line)
            node[key] = node = _overlaid(child, {})
        if value is None:
            node.pop(path[-1], None)
        else:
            node[path[-1]] = value
            if line:
                node.lines[path[-1]] = line
    return result


def _overlaid(under: dict[str, Any], over: dict[str, Any]) -> Map:
    merged = Map(under)
    merged.update(over)
    merged.line = line_of(over) or line_of(under)
    merged.lines = getattr(under, "lines", {}) | getattr(over, "lines", {})
    return merged


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
