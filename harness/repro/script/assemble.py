"""Put a script together: imports, inputs, the folded binding, its derivatives and the comparison."""

import ast
import math
import re
import sys
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from harness.protocol.calls import Call
from harness.protocol.checks import Y
from harness.repro.dialects import dialect_of
from harness.repro.dialects.base import Circumstances, Forward, indented, variable_of
from harness.repro.failure import Attempt, Failure, Kind
from harness.repro.script.comparing import Ending, conclusion, saved_ending
from harness.repro.script.folding import Inliner
from harness.repro.script.listing import Listing
from harness.repro.script.values import Code, Reader
from harness.repro.script.wrapping import double_quoted, wrapped
from harness.worker import wire

_OWN_NAMES = (
    *("actual", "expected", "tolerance", "close", "data", "upstream", "forward", "gradients", "products", "binding"),
    *("tape", "outer", "live", "passes", "error", "status", "died", "stages", "backward", "tied"),
)
_NO_RESULT = (Kind.RAISED, Kind.CRASH, Kind.TIMEOUT)
_IN_A_CHILD = [
    "if os.fork():  # the call kills its process, so a child makes it",
    "    status = os.wait()[1]",
    "    died = 'died of signal %d' % os.WTERMSIG(status) if os.WIFSIGNALED(status) else 'failed'",
    "    raise SystemExit('actual:   the process ' + died if status else 0)",
]


class Script(NamedTuple):
    text: str
    arrays: dict[str, np.ndarray]  # for the .npz file beside it


class Style(NamedTuple):
    """What a script only needs for some failures."""

    cautious: bool = False  # see `Dialect`
    variables: Mapping[str, str] = {}  # of the worker's environment


def write_script(
    attempt: Attempt,
    failure: Failure,
    transcript: dict[str, Any],
    options: tuple[str, ...],
    timeout: float,
    style: Style,
) -> Script:
    """Raises `OpconformError` where a binding uses something that a script cannot have."""
    return _Assembly(attempt, failure, transcript, options, style).script(timeout)


class _Assembly:
    def __init__(
        self, attempt: Attempt, failure: Failure, transcript: dict[str, Any], options: tuple[str, ...], style: Style
    ) -> None:
        self.attempt, self.failure, self.transcript, self.style = attempt, failure, transcript, style
        self.call = _needed(wire.unpack_call(transcript["call"]), attempt, failure)
        derived = [prefix + name for prefix in ("", "grad_", "grad2_", "direction_") for name in self.call.inputs]
        self.listing, self.reader = Listing([*_OWN_NAMES, *derived]), Reader(transcript, {})
        dialect = dialect_of(transcript["adapter"])
        run = Circumstances(transcript["version"], options, attempt.reply.outputs, self._method)
        self.dialect = dialect(self.call, run, self.listing, style.cautious or _expects_no_gradient(attempt, failure))

    def _method(self, name: str) -> Any:
        reader = Reader(self.transcript, {"passes": Code("passes")}) if name == "kept" else self.reader
        return reader.read(self.transcript["methods"][name])

    def script(self, timeout: float) -> Script:
        dialect, kind = self.dialect, self.failure.kind
        inputs = dialect.setup()
        inputs += [
            line for name, one in dialect.inputs.items() for line in dialect.tensor(name, one, name in self.call.wrt)
        ]
        inputs += dialect.seeds()
        forward = self._forward()
        work = dialect.kept(forward) if kind is Kind.SAVED else dialect.passes(forward)
        if kind is Kind.MODIFIED or self.failure.check in self.call.state or self._refusals:
            work += dialect.waiting
        if kind in _NO_RESULT:
            wanted = "an exception" if self.call.shape is None else "a result"
            inputs.append(f"print('expected: {wanted}', flush=True)")
        if kind is Kind.TIMEOUT:
            self.listing.module("faulthandler", "faulthandler")
            inputs.append(f"faulthandler.dump_traceback_later({math.ceil(timeout)}, exit=True)  # with status 1")
        ending = self._ending(forward)
        if dialect.literals.stored:
            inputs.insert(0, "data = np.load(__file__[:-len('.py')] + '.npz')")
        definitions = [ast.unparse(node).splitlines() for node in self.listing.definitions]
        return self._with_imports([*definitions, inputs, self._allowing_refusal(work), ending])

    def _forward(self) -> Forward:
        call, listing, inliner = self.call, self.listing, Inliner(self.listing)
        inputs = {
            name: tensor and Code(name, self.dialect.facts(tensor, name in call.wrt))
            for name, tensor in call.inputs.items()
        }
        returned = inliner.called(self.reader.read(self.transcript["binding"]), [], inputs | call.attrs)
        state = [f"new_{name}" for name in call.state]
        if isinstance(returned, tuple | list):
            pairs = zip(state, returned[1:], strict=False)
            returned, state = returned[0], [ast.unparse(listing.written(inliner.settled(*pair))) for pair in pairs]
            targets = "y"
        else:
            targets = ", ".join(["y", *state])
        value = ast.unparse(listing.written(returned))
        return Forward(listing.take() + [f"{targets} = {value}"] * (targets != value), ["y", *state])

    @cached_property
    def _refusals(self) -> list[str]:
        """A fix may be an exception with one of these in its message: for invalid input, or as an alternative."""
        allowed = [other.raises for other in self.attempt.checker.applicable() if other.raises]
        if self.call.shape is None or (True in allowed and self.failure.kind is not Kind.RAISED):
            return [""]
        return [text for text in allowed if isinstance(text, str)]

    def _allowing_refusal(self, work: list[str]) -> list[str]:
        if not self._refusals:
            return work
        handler = ["print('refused, as it may be:', error)", "raise SystemExit(0)"]
        if all(self._refusals):
            other = " and ".join(f"{text!r} not in str(error)" for text in self._refusals)
            handler = [f"if {other}:", "    raise", *handler]
        return ["try:", *indented([*filter(None, work)]), "except Exception as error:", *indented(handler)]

    def _ending(self, forward: Forward) -> list[str]:
        kind, check = self.failure.kind, self.failure.check
        if kind is Kind.ACCEPTED:
            actual = self.dialect.numpy("y", self.attempt.reply.outputs[Y])
            return [*conclusion("'an exception, since the input is invalid'", actual, "")[:2], "raise SystemExit(1)"]
        if self.call.shape is None:
            return ["print('actual:  ', y)", "raise SystemExit(1)"]
        if kind in _NO_RESULT:
            stage = self.attempt.reply.stage
            last = {"backward": self.dialect.gradients, "backward2": self.dialect.products}.get(stage, "y")
            return [f"print('actual:  ', {last})"]
        if kind is Kind.SAVED:
            return saved_ending(self.attempt.checker.call)
        name = self.failure.detail if kind is Kind.MODIFIED else check
        variable = dict(zip(self.call.state, forward.results[1:], strict=False)).get(name, variable_of(name))
        layout = name in self.transcript["transposed"], self.transcript["has_scalars"]
        return Ending(self.attempt, self.failure, self.dialect, variable, *layout).lines()

    def _with_imports(self, paragraphs: list[list[str]]) -> Script:
        first = [f"os.environ[{name!r}] = {value!r}" for name, value in self.style.variables.items()]
        first += _IN_A_CHILD * (self.failure.kind is Kind.CRASH)
        self.listing.module("os", "os")
        code = "\n".join(line for paragraph in (first, *paragraphs) for line in paragraph)
        used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
        imports = {line: line.split()[1].split(".")[0] for name, line in self.listing.imports.items() if name in used}
        standard, others = (
            sorted(
                (line for line in imports if (imports[line] in sys.stdlib_module_names) == wanted), key=_import_order
            )
            for wanted in (True, False)
        )
        heading = f"# {self.failure.summary}. This script exits 1 while that is so."
        blocks = [[re.sub(r"[^ -~]", "?", heading)], standard, first, others, *paragraphs]
        text = "\n\n".join("\n".join(map(wrapped, block)).strip("\n") for block in blocks if block)
        return Script(double_quoted(re.sub(r"\n{3,}", "\n\n", text) + "\n"), self.dialect.literals.stored)


def _needed(call: Call, attempt: Attempt, failure: Failure) -> Call:
    """Without the derivatives that come after the failure, or that the target could not take."""
    reply = attempt.reply
    if failure.kind in _NO_RESULT:
        order = ("forward", "backward", "backward2").index(reply.stage)
    elif failure.check in ("y", "saved"):
        order = int(failure.check == "saved")
    else:
        order = max((1 + check.startswith("grad2:") for check in reply.outputs if check.startswith("grad")), default=0)
    upstreams, directions = call.upstreams if order else {}, call.directions if order == 2 else {}
    return call._replace(upstreams=upstreams, directions=directions)


def _expects_no_gradient(attempt: Attempt, failure: Failure) -> bool:
    """Which a framework that has been fixed may give as None."""
    is_gradient = failure.kind is Kind.VALUES and failure.check.startswith("grad")
    return is_gradient and not attempt.results.comparisons[failure.check].want.any()


def _import_order(line: str) -> tuple[bool, str]:
    return line.startswith("from"), line
