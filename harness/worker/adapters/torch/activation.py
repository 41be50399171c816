from __future__ import annotations

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind


@bind("relu", "torch.nn.functional.relu")
def relu(x: Native) -> Native:
    return F.relu(x)


@bind("elu", "torch.nn.functional.elu")
def elu(x: Native, alpha: float) -> Native:
    return F.elu(x, alpha)
