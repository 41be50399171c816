"""What it means for a check to fail the same way."""

import math
import re
from typing import NamedTuple, Self

from harness.cases.case import Case
from harness.judge.checker import Checker, Results
from harness.judge.rows import FAILING, SEVERITY, Cause, Verdict
from harness.protocol.calls import Reply
from harness.protocol.checks import Check, CheckKind, parse_check

_NUMBERS = re.compile(r"[\[(][-\d, ]*[\])]|(?<![A-Za-z\d])-?\d[\d.e+-]*")  # sizes and shapes, which shrinking changes


class Attempt(NamedTuple):
    """One case on one target."""

    case: Case
    checker: Checker
    reply: Reply
    results: Results

    @property
    def failing(self) -> list[Check]:
        """The checks that fail, the most serious first."""
        rows = self.results.rows
        return sorted(
            (key for key in rows if rows[key].verdict in FAILING), key=lambda key: -SEVERITY[rows[key].verdict]
        )


NO_RESULT = (Cause.RAISED, Cause.CRASH, Cause.TIMEOUT)


class Failure(NamedTuple):
    """Equal for two attempts that show one fault."""

    check: Check
    verdict: Verdict
    api: str
    cause: Cause
    detail: str

    @classmethod
    def of(cls, attempt: Attempt, check: Check) -> Self | None:
        row, reply = attempt.results.rows.get(check), attempt.reply
        if not row or row.verdict not in FAILING:
            return None
        result = reply.outputs.get(check)
        details = {
            Cause.VALUES: f"{_sort(row.got)} in place of {_sort(row.want)}",
            Cause.DTYPE: result.dtype if result else "",
            Cause.MODIFIED: next(iter(reply.modified), ""),
            Cause.RAISED: f"{reply.stage}: {gist(row.message)}",
            Cause.CRASH: f"{reply.stage}: {gist(row.message)}",
            Cause.TIMEOUT: reply.stage,
        }
        return cls(parse_check(check), row.verdict, reply.api, row.cause, details.get(row.cause, ""))

    @property
    def summary(self) -> str:
        """A sentence with no text of the case's in it."""
        name = self.check.name
        subjects = {
            CheckKind.GRAD: f"the gradient of {name}",
            CheckKind.GRAD2: f"the second derivative by {name}",
            CheckKind.JVP: f"the tangent of {name}",
            CheckKind.JVP2: f"the second tangent of {name}",
        }
        subject = subjects.get(self.check.kind, "the result" if name == "y" else name)
        stage = " in backward" if self.check.is_gradient else " in forward mode" if self.check.is_derivative else ""
        values = f"is {self.verdict}" if self.detail == "a number in place of a number" else f"has {self.detail}"
        faults = {
            Cause.VALUES: f": {subject} {values}",
            Cause.BIAS: f": the errors of {subject} lean one way",
            Cause.SHAPE: f": {subject} has the wrong shape",
            Cause.DTYPE: f": {subject} has the wrong dtype",
            Cause.MISSING: f": {subject} is missing",
            Cause.EXTRA: " returns more results than it should",
            Cause.ZERO_SIGN: " returns a zero with the wrong sign",
            Cause.UNEQUAL_DERIVATIVES: f": {subject} differs between equal inputs",
            Cause.MODIFIED: f" modifies its input {self.detail}",
            Cause.SAVED: " keeps more than it needs for backward",
            Cause.EAGER: " does not choose as it does in eager mode",
            Cause.ACCEPTED: " accepts invalid input",
            Cause.RAISED: f" raises{stage} on valid input",
            Cause.CRASH: f" crashes{stage}",
            Cause.TIMEOUT: f" hangs{stage}",
        }
        return self.api + faults[self.cause]


def gist(message: str) -> str:
    return _NUMBERS.sub("#", message.partition("\n")[0])


def _sort(value: float | None) -> str:
    return "a number" if value is None or math.isfinite(value) else "NaN" if math.isnan(value) else "infinity"
