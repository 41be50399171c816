from __future__ import annotations

import numpy as np

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node


@bind("batch_norm", "BatchNormalization", conventions=["float32_attributes"])
def batch_norm(
    x: Native,
    gamma: Native,
    beta: Native,
    running_mean: Native,
    running_var: Native,
    training: bool,
    eps: float,
    momentum: float,
    fix_gamma: bool,
) -> Native:
    scale = np.ones_like(running_mean) if fix_gamma or gamma is None else gamma
    inputs = x, scale, np.zeros_like(running_mean) if beta is None else beta, running_mean, running_var
    if training:
        return run_node("BatchNormalization", *inputs, outputs=3, epsilon=eps, momentum=momentum, training_mode=1)
    return run_node("BatchNormalization", *inputs, epsilon=eps), running_mean, running_var
