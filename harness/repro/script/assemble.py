"""Put a script together: imports, inputs, the traced passes and the comparison."""

import math
import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from harness.common.errors import OpconformError
from harness.judge.rows import Cause
from harness.protocol.calls import Call
from harness.protocol.checks import CheckKind
from harness.protocol.steps import Step, variable
from harness.repro.failure import NO_RESULT, Attempt, Failure
from harness.repro.script.comparing import Ending
from harness.repro.script.definitions import copied_definitions, imports
from harness.repro.script.listing import Listing
from harness.repro.script.literals import Literals
from harness.repro.script.wrapping import double_quoted, wrapped

_OWN_NAMES = ("actual", "expected", "tolerance", "close", "data", "error", "status", "died", "tied", "weights", "np")
_ORDERS = {CheckKind.GRAD: 1, CheckKind.GRAD2: 2}
_SIDE_EFFECTS = (Cause.MODIFIED, Cause.SAVED)
_IN_A_CHILD = [
    "if os.fork():  # the call kills its process, so a child makes it",
    "    status = os.wait()[1]",
    "    died = 'died of signal %d' % os.WTERMSIG(status) if os.WIFSIGNALED(status) else 'failed'",
    "    raise SystemExit('actual:   the process ' + died if status else 0)",
]


class Script(NamedTuple):
    text: str
    arrays: dict[str, np.ndarray]  # for the .npz file beside it


def call_to_trace(attempt: Attempt, failure: Failure) -> Call:
    """Without the derivatives that come after the failure, or that the target could not take."""
    call, reply, kind = attempt.checker.call, attempt.reply, failure.check.kind
    if kind in (CheckKind.JVP, CheckKind.JVP2):  # a trace has either mode
        return call._replace(directions=call.directions if kind is CheckKind.JVP2 else {}, probes=())
    if failure.cause in NO_RESULT:
        order = ("forward", "backward", "backward2").index(reply.stage)
    elif kind is CheckKind.SAVED:
        order = 1
    elif kind in (CheckKind.OUTPUT, CheckKind.EAGER) and failure.check not in call.state:
        order = 0
    else:  # any pass may write to a tensor, and a gradient that is to be differentiated may come from another kernel
        order = max((_ORDERS.get(check.kind, 0) for check in reply.outputs), default=0)
    upstreams, directions = call.upstreams if order else {}, call.directions if order == 2 else {}
    return call._replace(
        upstreams=upstreams, directions=directions, tangents={}, probes=("saved",) if kind is CheckKind.SAVED else ()
    )


def write_script(
    attempt: Attempt, failure: Failure, steps: list[Step], timeout: float, variables: Mapping[str, str] | None = None
) -> Script:
    """`variables` are set before any import. Raises `OpconformError` where the trace cannot show the failure."""
    ending = steps[-1].data if steps[-1].kind == "end" else {}
    if "untraceable" in ending:
        raise OpconformError(f"the binding uses {ending['untraceable']}, which a script cannot build")
    return _Assembly(attempt, failure, steps).script(timeout, variables or {})


class _Assembly:
    def __init__(self, attempt: Attempt, failure: Failure, steps: list[Step]) -> None:
        self.attempt, self.failure, self.steps, self.literals = attempt, failure, steps, Literals()
        self.call, self.facts = attempt.checker.call, steps[0].data

    def script(self, timeout: float, variables: Mapping[str, str]) -> Script:
        cause = self.failure.cause
        inputs, passes, ending = self._paragraphs()
        if cause in NO_RESULT:
            wanted = "an exception" if self.call.shape is None else "a result"
            inputs.append(f"print('expected: {wanted}', flush=True)")
        if cause is Cause.TIMEOUT:
            inputs.append(f"faulthandler.dump_traceback_later({math.ceil(timeout)}, exit=True)  # with status 1")
        if self.literals.stored:
            inputs.insert(0, "data = np.load(__file__[:-len('.py')] + '.npz')")
        first = [f"os.environ[{name!r}] = {value!r}" for name, value in variables.items()]
        first += _IN_A_CHILD if cause is Cause.CRASH else []
        paragraphs = [inputs, self._allowing_refusal(passes), ending]
        paragraphs[:0] = copied_definitions(self.steps, _joined(paragraphs))
        standard, others = imports(self.steps, _joined([first, *paragraphs]))
        heading = re.sub(r"[^ -~]", "?", f"# {self.failure.summary}. This script exits 1 while that is so.")
        blocks = [[heading], standard, first, others, *paragraphs]
        text = "\n\n".join("\n".join(map(wrapped, block)).strip("\n") for block in blocks if block)
        return Script(double_quoted(re.sub(r"\n{3,}", "\n\n", text) + "\n"), self.literals.stored)

    def _paragraphs(self) -> tuple[list[str], list[str], list[str]]:
        failure, steps = self.failure, self.steps
        has_no_result = failure.cause in NO_RESULT
        last_part = steps[-1].part
        if has_no_result:
            part, actual = last_part, self._last_value()
            lines = ["print('actual:  ', actual)", *(["raise SystemExit(1)"] if self.call.shape is None else [])]
        else:
            ending = Ending(self.attempt, failure, steps, self.literals)
            part, (actual, lines) = ending.subject, ending.actual_and_lines()

        position = steps[-1].position + 1
        end = [
            Step("alias", position, actual, "", 0, part, None),
            Step("name", 0, variable(position), "actual", 0, "", None),
        ]
        # Other results matter to a check where the passes that make them may raise, or write to a tensor.
        is_side_effect = has_no_result or failure.cause in _SIDE_EFFECTS or failure.check in self.call.state
        named = [step.text for step in steps if step.kind == "name" and step.part == "passes" and is_side_effect]
        waits = is_side_effect or bool(self._refusals)
        parts = {"inputs", "passes", part, *(["wait"] if waits else [])}
        found = Listing([*steps, *end], self.literals, _OWN_NAMES).lines(parts, [*named, variable(position)])
        passes = found["passes"] + found["wait"]
        reading = [] if part in ("inputs", "passes") else found[part]
        return (
            (found["inputs"], passes + reading, lines) if has_no_result else (found["inputs"], passes, reading + lines)
        )

    def _last_value(self) -> str:
        """What the last call gives once it returns."""
        calls = [step for step in self.steps if step.kind in ("call", "statement") and step.part == self.steps[-1].part]
        blocks = {step.position: step for step in self.steps if step.kind in ("with", "def")}

        def is_outermost(step: Step) -> bool:
            return not step.block or (blocks[step.block].kind == "with" and is_outermost(blocks[step.block]))

        last = next(filter(is_outermost, reversed(calls)), None)
        return variable(last.position) if last and last.kind == "call" else "'a result'"

    @cached_property
    def _refusals(self) -> list[str]:
        """A fix may be an exception that matches one of these: for invalid input, or as an alternative."""
        others = list(self.attempt.checker.applicable())
        any_will_do = any(other.raises is True for other in others) and self.failure.cause is not Cause.RAISED
        if self.call.shape is None or any_will_do:
            return [""]
        named = [self.facts["refusals"][other.name] for other in others if other.name in self.facts["refusals"]]
        return named + [
            re.escape(other.raises).replace("\\ ", " ") for other in others if isinstance(other.raises, str)
        ]

    def _allowing_refusal(self, passes: list[str]) -> list[str]:
        if not self._refusals:
            return passes
        handler = ["print('refused, as it may be:', error)", "raise SystemExit(0)"]
        if all(self._refusals):
            handler = [f"if not re.search({'|'.join(self._refusals)!r}, str(error)):", "    raise", *handler]
        return ["try:", *_indented(passes or ["pass"]), "except Exception as error:", *_indented(handler)]


def _indented(lines: list[str]) -> list[str]:
    return ["    " + line for line in lines if line]


def _joined(paragraphs: list[list[str]]) -> str:
    return "\n".join(line for paragraph in paragraphs for line in paragraph)
