"""The term of an entropy, as convex analysis extends it to all real numbers."""

import numpy as np

from harness.ops.elementwise.unary import define_unary

define_unary(
    "entr",
    lambda x: np.select([x == 0, x < 0], [np.zeros_like(x), np.full_like(x, -np.inf)], -x * np.log(x)),
    lambda x: -np.log(x) - 1,
    lambda x: np.where(x < 0, np.nan, -1 / x),
    signed_zero=False,
)
