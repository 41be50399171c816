"""The framework's own words for a kernel that it lacks."""

from harness.worker.adapters.torch import adapter

adapter.missing_kernel += (
    r"not implemented for '\w+'",
    r"Could not run '[\w:.]+' with arguments from the '(Sparse\w+|CUDA)' backend",
    r"unsupported tensor layout: Sparse",
    r"[Ss]parse \w+ tensors do not have",
    r"derivative for [\w:]+ is not implemented",
    r"does not currently support double backward",
)
adapter.missing_in_old_releases += (r"received an invalid combination of arguments",)
