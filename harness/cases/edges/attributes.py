"""Zero, negative and extreme attribute values. Those that the operator rejects must raise, and not crash."""

from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

from harness.cases.case import Case
from harness.cases.edges.family import Variants, family, operands, up_to_order
from harness.cases.expand import label_of
from harness.protocol.dtypes import FLOATS, limits

_LARGE = 1000.0
_VALUES: dict[Any, tuple[Any, ...]] = {bool: (False, True), int: (0, -1, 1, 100), float: (0.0, -1.0, _LARGE)}


@family(keeps_invalid=True)
def attributes(base: Case) -> Variants:
    rank = len(base.inputs[operands(base)[0]].shape)
    for name, parameter in base.op.attrs.items():
        values = range(-rank - 1, rank + 1) if name == "axis" else _values_of(parameter.annotation)
        labelled = {value: label_of(value) for value in dict.fromkeys(values)}
        if _LARGE in labelled and base.dtype in FLOATS:
            labelled[float(limits(base.dtype).max)] = "max"
        for value, label in labelled.items():
            if value != base.attrs[name]:
                yield f"{name}={label}", {f"attrs.{name}": value, "upstream": None} | up_to_order(base, 1)


def _values_of(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Literal:
        yield from get_args(annotation)
    elif get_origin(annotation) not in (tuple, list):
        yield from _VALUES.get(annotation, ()) if isinstance(annotation, type) else ()
        for member in get_args(annotation):
            yield from _values_of(member)
