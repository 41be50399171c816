"""Expand a case's `edges` into cases."""

from collections.abc import Iterator
from typing import Any

from harness.cases.case import Case
from harness.cases.edges import families
from harness.cases.expand import Edit, edited
from harness.cases.resolve import Rejected, Resolver
from harness.common.errors import unknown
from harness.common.validation import BadValues
from harness.common.yamlfile import BadValue
from harness.protocol.dtypes import DTYPES

TAG = "edge"
_GROWTH_LIMIT = 300_000  # elements; an extreme padding or stride is not worth more


def edge_cases(resolver: Resolver, raw: dict[str, Any], base: Case, label: str, main_dtype: bool) -> Iterator[Case]:
    """`main_dtype` marks the one of a case's dtypes that gets the families that are not about values."""
    for name in _family_names(base):
        family = families()[name]
        if not (family.about_values or main_dtype) or DTYPES[base.dtype].kind not in family.kinds or not base.inputs:
            continue
        for variant, edits in family.variants(base):
            edits = edits | {"edges": None, "tags": (*base.tags, TAG, name, *edits.get("tags", ()))}
            changed = edited(raw, [Edit(tuple(path.split(".")), value) for path, value in edits.items()])
            case = _fitting(
                resolver, changed, ",".join(filter(None, (label, f"{name}:{variant}"))), family.keeps_invalid
            )
            if case and (case.size <= max(_GROWTH_LIMIT, 20 * base.size) or family.costly or "slow" in case.tags):
                yield case


def _family_names(base: Case) -> list[str]:
    names = [name.lower() for name in base.model.edges]
    for name in names:
        if name not in families() and name != "all":
            raise BadValue(unknown("edge family", name, ["all", *families()]), ["edges"])
    if base.shape is None:
        raise BadValue("edges grow from a valid case, not from one that expects an error", ["edges"])
    if "all" in names:
        return sorted(name for name, family in families().items() if name in names or not family.costly)
    return list(dict.fromkeys(names))


def _fitting(resolver: Resolver, raw: dict[str, Any], label: str, keeps_invalid: bool) -> Case | None:
    """None where a variant does not fit the operator, as csr storage does not fit rank 4."""
    try:
        return resolver.resolve(raw, label)
    except BadValues as error:
        if keeps_invalid and all(isinstance(fault, Rejected) for fault in error.faults):
            return _fitting(resolver, edited(raw, [Edit(("expect",), "error")]), label, False)
        return None
