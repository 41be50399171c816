"""Plant faults in a real framework, and see whether the bundled cases and the shipped gate catch them."""

import itertools
from functools import cache

from harness.cases.load import load_cases
from harness.common import shipped
from harness.gate import Gate
from harness.judge.rows import FAILING, Status
from harness.ops import operators
from harness.project.settings import Settings
from harness.project.suite import load_suite
from harness.protocol.dtypes import INTEGERS
from harness.targets.spec import parse_target
from support import planted, rows

_TORCH_PRELUDE = """
import torch
import torch.nn.functional as F

def with_gradient(value, surrogate):  # the value, with the surrogate's derivatives
    return value.detach() + (surrogate - surrogate.detach()).nan_to_num(0, 0, 0)
"""


@cache
def bundled_cases():
    return load_cases([shipped.CASES])


def bundled_case(case_id):
    (found,) = (case for case in bundled_cases() if case.id == case_id)
    return found


def edge_cases(op, dtypes=("float32", "float64", "float16", "bfloat16", *INTEGERS, "bool")):
    """An operator's bundled edge cases that run by default, in the order of `dtypes`."""
    found = [
        case for case in bundled_cases() if case.model.op == op and "edge" in case.tags and "slow" not in case.tags
    ]
    return [case for dtype in dtypes for case in found if case.dtype == dtype]


def torch_fault(op, *body, prelude=""):
    """An entry for `uncaught`: a binding with these lines, which gets the operator's inputs and attributes."""
    parameters = ", ".join([*operators()[op].inputs, *operators()[op].attrs])
    heading = [_TORCH_PRELUDE, prelude, f'@bind("{op}", "planted", storages=["dense"])', f"def planted({parameters}):"]
    return op, "\n".join([*heading, *(f"    {line}" for line in body), ""])


def fault(op, expression, prelude=""):
    """The same for a binding of one expression."""
    return torch_fault(op, f"return {expression}", prelude=prelude)


def uncaught(folder, faults, label="torch"):
    """The names of the faults that the gate lets through. `faults` maps a name to (operator, source of a binding)."""
    by_op = {}
    for name, (op, _) in faults.items():
        by_op.setdefault(op, []).append(name)
    gate, missed = Gate(Settings(), [parse_target(label)], load_suite(Settings(ops=tuple(by_op)))), []
    for together in itertools.zip_longest(*by_op.values()):  # one worker takes one fault per operator
        names = [name for name in together if name]
        with planted(folder, label, *(faults[name][1] for name in names)) as lane:
            missed += [name for name in names if not _caught(lane, label, gate, edge_cases(faults[name][0]))]
    return missed


def _caught(lane, label, gate, cases):
    for start in range(0, len(cases), 16):
        for case_run in list(lane.case_runs(cases[start : start + 16])):
            gate.mark(case_run.rows)
            # A planted binding that raises is a slip in the test, not a subtle fault.
            new = {
                row.check for row in case_run.rows if row.status == Status.NEW and row.verdict in ("imprecise", "wrong")
            }
            if new and new - {row.check for row in rows(label, case_run.case) if row.verdict in FAILING}:
                return True
    return False
