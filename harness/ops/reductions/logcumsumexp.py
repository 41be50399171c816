"""The cumulative sum in the logarithmic domain."""

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Tensor, operator
from harness.ops.elementwise.binary import logaddexp
from harness.ops.numerics.allowances import is_coarse_exponent, with_noisy_gradient
from harness.ops.numerics.axes import SCALAR_AS_VECTOR
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import undefined_at
from harness.ops.numerics.scans import cumulative, cumulative_shape, running
from harness.ops.sums import running_total
from harness.protocol.dtypes import limits


def _running_log_total(x: Tensor) -> Tensor:
    y, evaluation = running(logaddexp, x), current()
    values = getval(y)
    if evaluation.noise:
        # The relative noise of a sum is the absolute noise of its logarithm.
        counts = np.ones_like(values).cumsum(-1)
        y = y + np.log(running_total(np.ones_like(values)) / counts)
        # Backward passes start from the stored y.
        stored = np.where(is_coarse_exponent(values), 0, limits(evaluation.dtype).roundoff * values)
        y = with_noisy_gradient(y, stored)
    return undefined_at(values == np.inf, y)


@operator(shape=cumulative_shape, alternatives=[SCALAR_AS_VECTOR])
def logcumsumexp(x: Tensor, *, axis: int | None = None) -> Tensor:
    return cumulative(_running_log_total, x, axis)
