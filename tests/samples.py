"""Ordinary cases for the tests and the calibration."""

import math
import random


def ordinary_batch_norms(count, dtype="float32"):
    """Seeded, of ranks 2 to 5, in both layouts, four in five in training."""
    draw, cases = random.Random(0), []
    while len(cases) < count:
        shape = [draw.randint(1, 9), draw.randint(1, 9), *(draw.randint(1, 7) for _ in range(draw.randint(0, 3)))]
        if math.prod(shape) > shape[1]:
            per_channel = {"shape": shape[1:2], "random": "normal"}
            layout = draw.choice(["contiguous", "channels_last"])
            x = {"shape": shape, "random": "normal", "mean": draw.uniform(-2, 2), "std": 3 ** draw.uniform(-1, 1)}
            inputs = {"x": x | {"layout": layout}, "gamma": per_channel, "beta": per_channel}
            keys = {"dtype": dtype, "inputs": inputs, "attrs": {"training": draw.random() < 0.8}}
            cases.append({"id": f"ordinary-{len(cases)}", "op": "batch_norm", **keys})
    return cases
