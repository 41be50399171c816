"""Bring a run of an earlier format up to date, as it is read."""

import re

from harness.judge.rows import Cause, Row, Verdict
from harness.runs import FORMAT, Run
from harness.runs.outcome import conclude

# Format 1 said why a row has its verdict in words alone. These are the words of the releases that wrote it.
_CAUSES_BY_MESSAGE = {
    "a zero has the wrong sign": Cause.ZERO_SIGN,
    "equal inputs got different derivatives": Cause.UNEQUAL_DERIVATIVES,
    "the shape is ": Cause.SHAPE,
    "the dtype is ": Cause.DTYPE,
    "the call modified ": Cause.MODIFIED,
    "backward keeps ": Cause.SAVED,
    "invalid input gave a result": Cause.ACCEPTED,
}
_EXCEPTION = re.compile(r"[\w.]+: ")
_ALTERNATIVE = re.compile(r"(.*?): ")
_IDLE = " ran no case: none was selected for it, or it supports none"


def migrate(run: Run) -> None:
    if run.info.format == 1:
        for row in run.rows:
            if row.verdict is not Verdict.PASS:
                _add_cause(row)
        run.info.problems = [problem for problem in run.info.problems if not problem.endswith(_IDLE)]
        conclude(run)
    run.info.format = FORMAT


def _add_cause(row: Row) -> None:
    match row.verdict:
        case Verdict.ALTERNATIVE:
            named = _ALTERNATIVE.match(row.message)
            row.alternative = named[1] if named else ""
            row.cause = Cause.RAISED if "\n" in row.message and row.got is None else Cause.NONE
        case Verdict.UNSUPPORTED:
            row.cause = Cause.LACKING if _EXCEPTION.match(row.message) else Cause.DECLINED
        case Verdict.RAISED | Verdict.CRASH | Verdict.TIMEOUT:
            row.cause = Cause(row.verdict)
        case Verdict.IMPRECISE | Verdict.WRONG:
            causes = (cause for words, cause in _CAUSES_BY_MESSAGE.items() if row.message.startswith(words))
            row.cause = next(causes, Cause.VALUES)
