"""How a person would write, for one framework, what its adapter does around a binding."""

import ast
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from harness.protocol.calls import Call, TensorData
from harness.repro.script.folding import Inliner
from harness.repro.script.listing import Listing
from harness.repro.script.literals import Literals
from harness.repro.script.values import Code


class Forward(NamedTuple):
    """The folded binding."""

    lines: list[str]
    results: list[str]  # the variables that they leave y and the state in


class Circumstances(NamedTuple):
    """Of the run that failed."""

    version: str
    options: tuple[str, ...]
    results: dict[Any, TensorData]  # by check
    method: Callable[[str], Any]  # gives one of the adapter's, by name


class Dialect:
    """A script calls each input by its name, the seeds `upstream` and `direction_x`, and gradients `grad_x` and
    `grad2_x`. `call` is the one that the framework gets, less the derivatives that the failure does not need.
    """

    modules: dict[str, str] = {}  # by the name that the lines use
    waiting: list[str] = []  # lines after which the call's errors and side effects have happened

    def __init__(self, call: Call, run: Circumstances, listing: Listing, cautious: bool) -> None:
        """A `cautious` script allows for gradients that are None."""
        self.call, self.cautious = call, cautious
        self.version, self.options, self.results, self.method = run
        self.listing, self.literals = listing, Literals()
        self.inputs = {name: tensor for name, tensor in call.inputs.items() if tensor}
        self.arguments = [name if tensor else "None" for name, tensor in call.inputs.items()]
        self.named_inputs = {name: tensor and Code(name) for name, tensor in call.inputs.items()}
        self.sources = ", ".join(call.wrt)
        self.gradients, self.products, self.directions = (
            ", ".join(prefix + name for name in call.wrt) for prefix in ("grad_", "grad2_", "direction_")
        )
        self.direction_by_check = {f"grad:{name}": f"direction_{name}" for name in call.wrt}
        for alias, module in self.modules.items():
            listing.module(alias, module)

    def setup(self) -> list[str]:
        return []

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        """Lines that define a variable."""
        raise NotImplementedError

    def facts(self, tensor: TensorData, requires_grad: bool) -> dict[str, Any]:
        """The attributes of an input that need no running to know. A method's name ends in ()."""
        return {"shape": tensor.values.shape, "ndim": tensor.values.ndim}

    def passes(self, forward: Forward) -> list[str]:
        """Lines that run the binding and take the derivatives."""
        raise NotImplementedError

    def numpy(self, variable: str, result: TensorData) -> str:
        """The dense values of a result, bfloat16 as float32."""
        raise NotImplementedError

    def shape(self, variable: str) -> str:
        return f"tuple({variable}.shape)"

    def dtype(self, variable: str) -> str:
        """The name of a result's dtype."""
        return f"{variable}.dtype.name"

    def kept(self, forward: Forward) -> list[str]:
        """Lines that leave in `kept` what backward holds on to, as the adapter's own method observes it."""
        stages = self.passes(Forward([f"y = binding({', '.join(self.arguments)})[0]"], ["y"]))
        last = max(number for number, line in enumerate(stages) if line.lstrip().startswith(("y = ", "[y] = ")))
        stages.insert(last + 1, re.sub(r"\S.*", "yield [y]", stages[last]))
        observation = self.adapters("kept", "kept", Code("binding"), self.named_inputs, None)
        passes = ["def passes(*_):", *indented([*filter(None, stages), "yield"]), ""]
        return [*self.as_binding(forward), *passes * ("passes(" in self.listing.text(observation)), *observation]

    def adapters(self, variable: str, method: str, *arguments: Any) -> list[str]:
        """Lines that assign the result of one of the adapter's methods."""
        result = ast.unparse(self.listing.written(Inliner(self.listing).called(self.method(method), [*arguments], {})))
        return self.listing.take() + [f"{variable} = {result}"] * bool(variable and variable != result)

    def as_binding(self, forward: Forward) -> list[str]:
        """`binding`, a function like the one that an adapter's methods take."""
        body = [*forward.lines, f"return [{', '.join(forward.results)}]"]
        return ["", f"def binding({', '.join(self.call.inputs)}):", *indented(body), ""]

    def seeds(self) -> list[str]:
        named = {"upstream": self.call.upstream} | {f"direction_{k}": v for k, v in self.call.directions.items()}
        return [line for name, seed in named.items() if seed for line in self.tensor(name, seed)]

    def may_be_constant(self, check: str) -> bool:
        """Whether the script must allow for a result, to be differentiated, that depends on no input."""
        gradients = [one for name, one in self.results.items() if name.startswith("grad:")]
        return self.cautious and (check != "y" or not any(one.values.any() for one in gradients))

    def grad_call(self, function: str, is_traced: str, results: str, seeds: dict[str, str], more: str) -> list[str]:
        """`function(outputs, sources, seeds)`, which refuses an output of which `is_traced` does not hold."""
        outputs, given = ", ".join(map(variable_of, seeds)), ", ".join(seeds.values())
        if not any(map(self.may_be_constant, seeds)):
            return [f"[{results}] = {function}([{outputs}], [{self.sources}], [{given}]{more})"]
        is_live = f"pair[0] is not None and {is_traced.format('pair[0]')}"
        return [
            f"live = [pair for pair in zip([{outputs}], [{given}]) if {is_live}]",
            f"[{results}] = [None] * {len(self.call.wrt)} if not live else {function}([pair[0] for pair in live], "
            f"[{self.sources}], [pair[1] for pair in live]{more})",
        ]

    def is_sparse(self, check: str) -> bool:
        return check in self.results and self.results[check].storage != "dense"

    def as_function(self, forward: Forward) -> list[str]:
        """`forward`, a function of the inputs, for a compiler or a transformation to take."""
        *lines, last = forward.lines
        alone = len(forward.results) == 1 and last.startswith("y = ")
        lines += ["return " + last.removeprefix("y = ")] if alone else [last, "return " + ", ".join(forward.results)]
        return ["", f"def forward({', '.join(self.inputs)}):", *indented(lines), ""]

    def through(self, compiled: str, forward: Forward) -> str:
        return f"{', '.join(forward.results)} = {compiled}({', '.join(self.inputs)})"


def indented(lines: list[str]) -> list[str]:
    return [line and "    " + line for line in lines]


def variable_of(check: str) -> str:
    """What a script calls a check's tensor."""
    return check.replace(":", "_")
