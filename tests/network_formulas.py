"""Textbook definitions of the recurrent layers, samplers, distances and optimisers, for mpmath."""

import itertools

import numpy as np
from mpmath import mp, mpf

_sqrt, _exp, _tanh = (np.frompyfunc(function, 1, 1) for function in (mp.sqrt, mp.exp, mp.tanh))
_log = np.frompyfunc(lambda x: max(mp.log(x), -100), 1, 1)


def _reduced(losses, reduction):
    return losses if reduction == "none" else losses.sum() / (losses.size if reduction == "mean" else 1)


def cosine_similarity(a, b, axis, eps):
    a, b = np.broadcast_arrays(a, b)
    return (a * b).sum(axis) / np.maximum(_sqrt((a * a).sum(axis)), eps) / np.maximum(_sqrt((b * b).sum(axis)), eps)


def cdist(a, b, p):
    sizes = abs(a[..., None, :] - b[..., None, :, :])
    return sizes.max(-1) if p == np.inf else (sizes**p).sum(-1) ** (1 / mpf(p))


def weight_norm(v, g, axis):
    return g * v / _sqrt((v * v).sum(tuple(np.delete(range(v.ndim), [] if axis is None else axis)), keepdims=True))


def local_response_norm(x, size, alpha, beta, k):
    windows = [x[:, max(at - size // 2, 0) : at + (size + 1) // 2] for at in range(x.shape[1])]
    return x / (k + np.stack([(window**2).sum(1) for window in windows], 1) * alpha / size) ** beta


def smooth_l1_loss(x, target, reduction, beta):
    loss = np.frompyfunc(lambda d: d * d / 2 / beta if d < beta else d - mpf(beta) / 2, 1, 1)
    return _reduced(loss(abs(x - target)), reduction)


def binary_cross_entropy(x, target, weight, reduction):
    return _reduced(-(target * _log(x) + (1 - target) * _log(1 - x)) * (1 if weight is None else weight), reduction)


def ctc_loss(x, target, input_lengths, target_lengths, blank, reduction, zero_infinity):
    """By trying every path."""
    probabilities, losses = _exp(x) / _exp(x).sum(-1, keepdims=True), []
    for sample, (steps, length) in enumerate(zip(input_lengths, target_lengths, strict=True)):
        likelihood = mp.fsum(
            mp.fprod(probabilities[range(steps), sample, path])
            for path in itertools.product(range(x.shape[2]), repeat=steps)
            if [label for label, _ in itertools.groupby(path) if label != blank] == list(target[sample, :length])
        )
        loss = mpf(0) if zero_infinity and not likelihood else -mp.log(likelihood)
        losses.append(loss / (max(int(length), 1) if reduction == "mean" else 1))
    return _reduced(np.array(losses), reduction)


def _sigmoid(x):
    return 1 / (1 + _exp(-x))


def lstm(x, weight_ih, weight_hh, bias_ih, bias_hh, h0, c0):
    h, c, steps = h0, c0, []
    for step in x:
        i, f, g, o = np.split(step @ weight_ih.T + bias_ih + h @ weight_hh.T + bias_hh, 4, 1)
        c = _sigmoid(f) * c + _sigmoid(i) * _tanh(g)
        steps.append(h := _sigmoid(o) * _tanh(c))
    return {"y": np.stack(steps), "h_n": h, "c_n": c}


def gru(x, weight_ih, weight_hh, bias_ih, bias_hh, h0):
    h, steps = h0, []
    for step in x:
        of_x, of_h = np.split(step @ weight_ih.T + bias_ih, 3, 1), np.split(h @ weight_hh.T + bias_hh, 3, 1)
        r, z = _sigmoid(of_x[0] + of_h[0]), _sigmoid(of_x[1] + of_h[1])
        steps.append(h := (1 - z) * _tanh(of_x[2] + r * of_h[2]) + z * h)
    return {"y": np.stack(steps), "h_n": h}


def sgd_step(x, grad, momentum_buffer, lr, momentum, dampening, weight_decay, nesterov, maximize, fused):
    grad = (-grad if maximize else grad) + weight_decay * x
    buffer = momentum * momentum_buffer + (1 - mpf(dampening)) * grad
    return {"y": x - lr * (grad + momentum * buffer if nesterov else buffer), "momentum_buffer": buffer}


def adam_step(x, grad, exp_avg, exp_avg_sq, step, lr, betas, eps, weight_decay, maximize, fused):
    grad, (first, second) = (-grad if maximize else grad) + weight_decay * x, map(mpf, betas)
    m, v = exp_avg * first + grad * (1 - first), exp_avg_sq * second + grad * grad * (1 - second)
    return {"y": x - lr * m / (1 - first**step) / (_sqrt(v / (1 - second**step)) + eps), "exp_avg": m, "exp_avg_sq": v}


def adamw_step(x, lr, weight_decay, **rest):
    return adam_step(x - x * lr * weight_decay, lr=lr, weight_decay=0, **rest)


def _inside(at, length, padding_mode, align_corners):
    low, high = (0, length - 1) if align_corners else (-0.5, length - 0.5)
    while padding_mode == "reflection" and not low <= at <= high:
        at = 2 * (low if at < low else high) - at
    return at if padding_mode == "zeros" else min(max(at, 0), length - 1)


def _pixel_weights(coordinate, length, mode, padding_mode, align_corners):
    at = (coordinate + 1) / 2 * (length - 1) if align_corners else (coordinate + 1) / 2 * length - 0.5
    padding, weights = (length, padding_mode, align_corners), np.full(length, mpf(0))
    if mode != "bicubic":
        at = _inside(at, *padding)
        at = mp.nint(at) if mode == "nearest" else at
        return np.array([max(1 - abs(at - pixel), 0) for pixel in range(length)], object)
    for pixel in range(int(mp.floor(at)) - 1, int(mp.floor(at)) + 3):
        d, read = abs(at - pixel), int(_inside(pixel, *padding))
        if 0 <= read < length:
            weights[read] += 1.25 * d**3 - 2.25 * d**2 + 1 if d <= 1 else -0.75 * (d**3 - 5 * d**2 + 8 * d - 4)
    return weights


def grid_sample(x, grid, **settings):
    y = np.empty((*x.shape[:2], *grid.shape[1:-1]), object)
    for sample, *site in np.ndindex(grid.shape[:-1]):
        values = x[sample]
        for coordinate in grid[sample, *site]:
            values = values @ _pixel_weights(coordinate, values.shape[-1], **settings)
        y[sample, :, *site] = values
    return y
