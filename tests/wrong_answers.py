"""Wrong answers to put before the judge: planted torch bindings of one expression, and edited replies."""

import numpy as np

from harness.cases.load import load_cases
from harness.judge.referee import Referee
from harness.ops import operators
from support import correctly_rounded

_TEMPLATE = """
import torch
import torch.nn.functional as F

def with_gradient(value, surrogate):
    return value.detach() + (surrogate - surrogate.detach()).nan_to_num(0, 0, 0)

@bind("{op}", "planted", storages=["dense"])
def planted_{op}({parameters}):
    return {expression}
"""


def fault(op, expression):
    """For `planting.uncaught`. `with_gradient(value, surrogate)` is the value with the surrogate's derivatives."""
    defined = operators()[op]
    return op, _TEMPLATE.format(op=op, parameters=", ".join([*defined.inputs, *defined.attrs]), expression=expression)


def verdicts_on(written, **outputs):
    """The verdicts on a perfect kernel's reply with some outputs replaced."""
    (loaded,) = load_cases([written])
    referee = Referee(loaded.op, loaded.call())
    reply = correctly_rounded(referee)
    for name, values in outputs.items():
        tensor = reply.outputs[name.replace("_", ":")]
        reply.outputs[name.replace("_", ":")] = tensor._replace(values=np.array(values, tensor.values.dtype))
    return {row.verdict for row in referee.judge(reply).rows.values()}
