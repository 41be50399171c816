"""What it means for a check to fail the same way."""

import math
import re
from enum import Enum, auto
from typing import NamedTuple, Self

from harness.cases.case import Case
from harness.judge.checker import Checker, Results
from harness.judge.rows import FAILING, SEVERITY, Verdict
from harness.protocol.calls import Reply
from harness.protocol.checks import Check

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


class Kind(Enum):
    VALUES = auto()
    SHAPE = auto()
    DTYPE = auto()
    ZERO_SIGN = auto()
    UNEQUAL_DERIVATIVES = auto()
    MODIFIED = auto()
    SAVED = auto()
    ACCEPTED = auto()  # invalid input gave a result
    RAISED = auto()
    CRASH = auto()
    TIMEOUT = auto()


_BY_VERDICT = {Verdict.RAISED: Kind.RAISED, Verdict.CRASH: Kind.CRASH, Verdict.TIMEOUT: Kind.TIMEOUT}
_BY_CHECK = {"unchanged": Kind.MODIFIED, "saved": Kind.SAVED}
_BY_MESSAGE = {
    "the shape is": Kind.SHAPE,
    "the dtype is": Kind.DTYPE,
    "a zero has the wrong sign": Kind.ZERO_SIGN,
    "equal inputs got different derivatives": Kind.UNEQUAL_DERIVATIVES,
    "invalid input gave a result": Kind.ACCEPTED,
}


class Failure(NamedTuple):
    """Equal for two outcomes that show one fault."""

    check: Check
    verdict: Verdict
    api: str
    kind: Kind
    detail: str

    @classmethod
    def of(cls, attempt: Attempt, check: Check) -> Self | None:
        row, reply = attempt.results.rows.get(check), attempt.reply
        if not row or row.verdict not in FAILING:
            return None
        told = (kind for words, kind in _BY_MESSAGE.items() if row.message.startswith(words))
        kind = _BY_VERDICT.get(row.verdict) or _BY_CHECK.get(check) or next(told, Kind.VALUES)
        details = {
            Kind.VALUES: f"{_sort(row.got)} in place of {_sort(row.want)}",
            Kind.DTYPE: row.message,
            Kind.MODIFIED: next(iter(reply.modified), ""),
            Kind.RAISED: f"{reply.stage}: {gist(row.message)}",
            Kind.CRASH: f"{reply.stage}: {gist(row.message)}",
            Kind.TIMEOUT: reply.stage,
        }
        return cls(check, row.verdict, reply.api, kind, details.get(kind, ""))

    @property
    def summary(self) -> str:
        """A sentence with no text of the case's in it."""
        derivative, _, name = self.check.rpartition(":")
        subject = {"grad": f"the gradient of {name}", "grad2": f"the second derivative by {name}"}.get(derivative, name)
        subject = "the result" if subject == "y" else subject
        stage = " in backward" * bool(derivative)
        values = f"is {self.verdict}" if self.detail == "a number in place of a number" else f"has {self.detail}"
        faults = {
            Kind.VALUES: f": {subject} {values}",
            Kind.SHAPE: f": {subject} has the wrong shape",
            Kind.DTYPE: f": {subject} has the wrong dtype",
            Kind.ZERO_SIGN: " returns a zero with the wrong sign",
            Kind.UNEQUAL_DERIVATIVES: f": {subject} differs between equal inputs",
            Kind.MODIFIED: f" modifies its input {self.detail}",
            Kind.SAVED: " keeps more than it needs for backward",
            Kind.ACCEPTED: " accepts invalid input",
            Kind.RAISED: f" raises{stage} on valid input",
            Kind.CRASH: f" crashes{stage}",
            Kind.TIMEOUT: f" hangs{stage}",
        }
        return self.api + faults[self.kind]


def gist(message: str) -> str:
    return _NUMBERS.sub("#", message.partition("\n")[0])


def _sort(value: float | None) -> str:
    return "a number" if value is None or math.isfinite(value) else "NaN" if math.isnan(value) else "infinity"
