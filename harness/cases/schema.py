"""The case format, as models of one case after its defaults, lists and matrix have been expanded."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, StrictInt

from harness.common.validation import Strict
from harness.common.yamlfile import typed
from harness.protocol.dtypes import DTYPES


def _word(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"a number is needed here, not {str(value).lower()}")
    return value


Word, Listed, Typed = BeforeValidator(_word), BeforeValidator(_listed), BeforeValidator(typed)
NotBoolean = BeforeValidator(_not_boolean)
Finite = Annotated[float, Field(allow_inf_nan=False), NotBoolean, Typed]
Count = Annotated[NonNegativeInt, NotBoolean, Typed]
LayoutName = Literal["contiguous", "strided", "channels_last", "transposed", "offset", "expanded"]
if TYPE_CHECKING:
    DTypeName = str
else:
    DTypeName = Annotated[Literal[tuple(DTYPES)], Word]


class Assignment(Strict):
    at: Annotated[tuple[int, ...], Listed, Typed] = Field(description="An index; a shorter one sets a whole slice.")
    value: Annotated[StrictInt | float, Typed]


class TensorModel(Strict):
    values: Annotated[Any, Typed] = Field(None, description="A number or nested lists; with `shape`, repeated.")
    shape: Annotated[tuple[Count, ...], Listed] | None = Field(None, description="Channels first.")
    random: Annotated[Literal["normal", "uniform", "integers"], Word] | None = None
    mean: Finite | None = None
    std: Annotated[Finite, Field(ge=0)] | None = None
    low: Finite | None = None
    high: Finite | None = Field(None, description="Excluded.")
    file: str | None = Field(None, description="A .npy file, relative to the case file.")
    scalar: Annotated[StrictInt | float, Typed] | None = Field(None, description="A Python number, not a tensor.")
    same_as: str | None = Field(None, description="Another input: the framework gets the same object.")
    set: Annotated[tuple[Assignment, ...], Listed] = ()
    density: Annotated[Finite, Field(ge=0, le=1)] | None = Field(None, description="The share of elements kept.")
    dtype: DTypeName | None = None
    storage: Annotated[Literal["dense", "coo", "csr", "row_sparse"], Word] = "dense"
    layout: Annotated[LayoutName, Word] = "contiguous"


class AlternativeModel(Strict):
    why: str = Field(min_length=1)
    name: str = "alternative"
    raises: Annotated[bool | str, Field(union_mode="left_to_right")] = Field(
        False, description="Part of the exception's message, or true for any clean exception."
    )
    attrs: dict[str, Any] | None = Field(None, description="The result is as if these attributes had been given.")


class CaseModel(Strict):
    id: str = Field(min_length=1)
    op: Annotated[str, Word]
    description: str = ""
    source: str = Field("", description="Where the case comes from, such as a link to a bug report.")
    tags: Annotated[tuple[str, ...], Listed] = ()
    dtype: DTypeName = "float32"
    inputs: dict[str, Any] = {}
    attrs: dict[str, Any] = {}
    seed: Count = 0
    order: Annotated[Count, Field(le=2)] = Field(1, description="The highest derivative to check.")
    grad: Annotated[tuple[str, ...], Listed] | None = Field(None, description="The inputs to differentiate by.")
    upstream: Any = Field(None, description="The gradient that arrives at y.")
    directions: dict[str, Any] = Field({}, description="By input, the vector of the Hessian-vector product.")
    forward_mode: Annotated[bool, Typed] = Field(False, description="Also check jvp, along `directions`.")
    into: str = Field("", description="The input that gets the result, or `new` for a buffer.")
    expect: Annotated[Literal["result", "error"], Word] = "result"
    alternatives: Annotated[tuple[AlternativeModel, ...], Listed] = ()
    edges: Annotated[tuple[str, ...], Listed] = Field((), description="Edge families to grow from the case, or all.")
