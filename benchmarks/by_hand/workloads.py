"""The calls that every contestant makes: (operator, input shapes), with fresh values for each case."""

import numpy as np

_BATCH_NORM = ("batch_norm", {"x": (4, 3, 5, 5), "gamma": (3,), "beta": (3,)})


def _mixed(number):
    rows, columns, inner = 2 + number % 7, 3 + number % 11, 4 + number % 5
    return [
        ("batch_norm", {"x": (rows, inner, 3, columns), "gamma": (inner,), "beta": (inner,)}),
        ("relu", {"x": (rows, columns, inner)}),
        ("exp", {"x": (rows, columns)}),
        ("multiply", {"a": (rows, columns), "b": (rows, columns)}),
        ("softmax", {"x": (rows, columns)}),
        ("matmul", {"a": (rows, inner), "b": (inner, columns)}),
    ][number % 6]


def workload(name, count):
    if name == "batch_norm":
        return [_BATCH_NORM] * count
    if name == "mix":
        return [_mixed(number) for number in range(count)]
    return [("batch_norm", {"x": (32, 64, 56, 56), "gamma": (64,), "beta": (64,)})] * count


def arrays(op, shapes, seed):
    """The inputs, and the upstream gradient."""
    random = np.random.default_rng(seed)
    inputs = [random.standard_normal(shape, np.float32) for shape in shapes.values()]
    shape = (len(inputs[0]), inputs[1].shape[1]) if op == "matmul" else inputs[0].shape
    return inputs, random.standard_normal(shape, np.float32)
