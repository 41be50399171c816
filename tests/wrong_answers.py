"""Edited replies to put before the judge."""

import numpy as np

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from support import correctly_rounded


def verdicts_on(written, **outputs):
    """The verdicts on a perfect kernel's reply with some outputs replaced."""
    (loaded,) = load_cases([written])
    checker = Checker(loaded.op, loaded.call())
    reply = correctly_rounded(checker)
    for name, values in outputs.items():
        tensor = reply.outputs[name.replace("_", ":")]
        reply.outputs[name.replace("_", ":")] = tensor._replace(values=np.array(values, tensor.values.dtype))
    return {row.verdict for row in checker.judge(reply).rows.values()}
