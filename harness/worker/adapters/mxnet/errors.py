"""The framework's own words for a kernel that it lacks."""

from harness.worker.adapters.mxnet import adapter

adapter.missing_kernel += (
    r"[Oo]perator \w+ is non-differentiable because it didn't register FGradient",
    r"This operation only supports? (floating point|32-bit and 64-bit)",
    r"[Oo]perator \w+ is not implemented for (GPU|gpu)",
)
adapter.missing_in_old_releases += (
    r"Cannot find argument '\w+'",
    r"Invalid Input: '\w+', valid values are",
    r"Unsupported data type",
)
