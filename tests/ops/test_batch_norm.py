import numpy as np
from mpmath import mp

from oracle import assert_matches_mpmath
from planting import edge_cases


def batch_norm(x, gamma, beta, running_mean, running_var, training, eps, momentum, fix_gamma):
    y, new_mean, new_var = np.empty_like(x), running_mean.copy(), running_var.copy()
    for channel in range(x.shape[1]):
        values, mean, variance = x[:, channel], running_mean[channel], running_var[channel]
        if training:
            mean = mp.fsum(values.flat) / values.size
            variance = mp.fsum((value - mean) ** 2 for value in values.flat) / values.size
            new_mean[channel] = momentum * running_mean[channel] + (1 - mp.mpf(momentum)) * mean
            new_var[channel] = momentum * running_var[channel] + (1 - mp.mpf(momentum)) * variance
        scale = 1 if fix_gamma or gamma is None else gamma[channel]
        y[:, channel] = (values - mean) / mp.sqrt(variance + eps) * scale + (0 if beta is None else beta[channel])
    return {"y": y, "running_mean": new_mean, "running_var": new_var}


def test_the_reference_agrees_with_mpmath():
    assert sum(assert_matches_mpmath(case, batch_norm) for case in edge_cases("batch_norm", ["float64"])) > 1000
