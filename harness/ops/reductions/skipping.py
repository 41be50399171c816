"""Reductions that leave out the NaNs or the zeros."""

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import ANY_DTYPE, Tensor, operator
from harness.ops.numerics.axes import REFUSES_EMPTY_AXIS, SCALAR_AS_VECTOR, Axis, reduce_rows, shape_of_reduction
from harness.ops.pointwise import select
from harness.ops.reductions.reduction import sum_
from harness.protocol.dtypes import INDICES


@operator(shape=shape_of_reduction, alternatives=[SCALAR_AS_VECTOR])
def nansum(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return sum_(select(np.isnan(getval(x)), 0, x), axis=axis, keepdims=keepdims)


@operator(shape=shape_of_reduction, alternatives=[SCALAR_AS_VECTOR, REFUSES_EMPTY_AXIS])
def nanmean(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    counts = count_nonzero(~np.isnan(getval(x)), axis=axis, keepdims=keepdims)
    return nansum(x, axis=axis, keepdims=keepdims) / counts.astype(x.dtype)


@operator(shape=shape_of_reduction, kinds=ANY_DTYPE, exact=True, dtypes=INDICES[::-1], alternatives=[SCALAR_AS_VECTOR])
def count_nonzero(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return reduce_rows(lambda rows: np.count_nonzero(rows, 1), x, axis, keepdims)
