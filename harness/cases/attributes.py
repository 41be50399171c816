"""Check a case's attributes against the annotations of the operator's reference."""

import typing
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, create_model

from harness.cases.schema import NotBoolean, Word
from harness.common.validation import Strict, validated
from harness.common.yamlfile import typed
from harness.ops.definition import Operator


@cache
def attribute_model(op: Operator) -> type[BaseModel]:
    fields: dict[str, Any] = {}
    for name, parameter in op.attrs.items():
        annotation = parameter.annotation
        checks = [] if bool in (annotation, *typing.get_args(annotation)) else [NotBoolean]
        default = ... if parameter.default is parameter.empty else parameter.default
        fields[name] = (Annotated[annotation, *checks, Word, BeforeValidator(typed)], default)
    return create_model(f"{op.name}_attrs", __base__=Strict, **fields)


def attributes(op: Operator, raw: dict[str, Any]) -> dict[str, Any]:
    """All of the operator's attributes, typed. Raises `BadValues`."""
    return dict(vars(validated(attribute_model(op), raw, f"{op.name} attribute")))
