"""Where more than one answer is right, a compiled or mapped call must choose as the framework's eager call does."""

from collections.abc import Mapping

import numpy as np

from harness.judge.elements import Comparison, blame
from harness.judge.rows import FAILING, Cause, Row, Verdict
from harness.protocol.calls import Reply
from harness.protocol.checks import CALL, Check, CheckKind
from harness.protocol.dtypes import FLOATS

Rows = Mapping[Check, Row]


def eager_row(reply: Reply, rows: Rows, eager_rows: Rows, comparisons: Mapping[Check, Comparison]) -> Row | None:
    """None where either call is wrong or lacking, which its own rows say."""
    assert reply.eager
    forward = [row for some in (rows, eager_rows) for check, row in some.items() if _is_forward(check)]
    if any(row.verdict in FAILING or row.verdict is Verdict.UNSUPPORTED for row in forward):
        return None
    if (CALL in rows) != (CALL in eager_rows):
        how = "refuses a call that eager mode runs" if CALL in rows else "runs a call that eager mode refuses"
        return Row(verdict=Verdict.WRONG, cause=Cause.EAGER, message=f"this mode {how}")
    if not (found := first_difference(reply, comparisons)):
        return Row()
    check, differing = found
    row = Row(verdict=Verdict.WRONG, cause=Cause.EAGER)
    row.message = f"{np.count_nonzero(differing)} of {differing.size} elements of {check} are not those of eager mode"
    eager = reply.eager.outputs[check].values.astype(np.float64)
    blame(row, comparisons[check]._replace(want=eager), differing, "float64")
    return row


def first_difference(reply: Reply, comparisons: Mapping[Check, Comparison]) -> tuple[Check, np.ndarray] | None:
    """An output, and where it differs in more than rounding: in a whole number, a NaN, or the sign of a true zero."""
    assert reply.eager
    for check, eager in reply.eager.outputs.items():
        if check in comparisons:
            ours, theirs = reply.outputs[check].values, eager.values
            if eager.dtype in FLOATS:
                zeros = (ours == 0) & (theirs == 0) & (comparisons[check].want == 0)
                differing = (np.isnan(ours) != np.isnan(theirs)) | (zeros & (np.signbit(ours) != np.signbit(theirs)))
            else:
                differing = ours != theirs
            if differing.any():
                return check, np.asarray(differing)
    return None


def _is_forward(check: Check) -> bool:
    return check.kind in (CheckKind.OUTPUT, CheckKind.CALL)
