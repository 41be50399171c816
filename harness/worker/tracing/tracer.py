"""Run an adapter's and a binding's code, and write a step for each thing that it asks of the framework."""

from __future__ import annotations

import builtins
import contextlib
import functools
import inspect
from types import FunctionType, MethodType, ModuleType
from typing import IO, Any, Callable, Iterator

import numpy as np

from harness.protocol.calls import TensorData
from harness.protocol.steps import variable
from harness.worker import wire
from harness.worker.tracing.instrumenting import instrumented, is_own
from harness.worker.tracing.spelling import Spelling, is_own_definition
from harness.worker.tracing.traced import Index, Traced, parts

_PLUMBING = {"builtins", "collections", "contextlib", "functools", "itertools", "operator", "typing"}  # just runs
_COMPUTING = {"numpy", "math", "re"}  # runs on known values, and is recorded on traced ones
_UNTRACED = ("harness.protocol.", "harness.worker.cuda", "harness.worker.bindings", "harness.worker.tracing.")
_INSPECTING = (isinstance, issubclass, hasattr, callable, type, id)


class Tracer:
    def __init__(self, file: IO[bytes], api: str) -> None:
        self.part, self.keeps_text = "", False  # a string is otherwise a constant of the script's
        self.stand_ins: dict[Any, Callable[[], Any]] = {}  # see `_callback`
        self._file, self._spelling = file, Spelling(self.write, api)
        self._steps, self._blocks, self._muted = 0, [0], False
        self._failed: list[str] = []
        self._wholes: dict[tuple[str, ...], str] = {}  # by the texts of their items
        self._known: dict[int, tuple[Any, Traced]] = {}  # arrays and callbacks, by an id that holding them keeps unique

    def write(self, kind: str, text: str = "", name: str = "", data: Any = None) -> int:
        self._steps += 1
        if not self._muted:
            wire.send(self._file, (kind, self._steps, text, name, self._blocks[-1], self.part, data))
        return self._steps

    # What instrumented code calls.

    def loaded(self, name: str, value: Any) -> Any:
        if type(value) is Traced:
            self.write("hint", parts(value)[2], name)
        elif isinstance(value, ModuleType) and _is_foreign(value):
            return Traced(self, value, self._spelling.module(name, value))
        elif isinstance(value, np.ndarray) and id(value) in self._known:  # a recorded call may have written to it
            return self._known[id(value)][1]
        return value

    def seen(self, value: Any) -> Any:
        """The real value, for code that decides something by it. A call that served only that is left out."""
        if type(value) is Traced:
            self.write("seen", parts(value)[2])
        return self.inspected(value)

    def inspected(self, value: Any) -> Any:
        """The real value, for code that asks what it is. That says nothing of why it was computed."""
        if type(value) is tuple:
            return tuple(map(self.inspected, value))
        return parts(value)[1] if type(value) is Traced else value

    def raised(self, error: Any) -> Any:
        error = self.seen(error)
        kind = type(error) if isinstance(error, BaseException) else error
        name = kind.__name__ if hasattr(builtins, kind.__name__) else "Exception"
        self._failed.append(variable(self.write("statement", f"raise {name}({str(error)!r})")))
        return error

    def callee(self, function: Any) -> Any:
        """What to call in its place."""
        if type(function) is Traced:
            return function
        if isinstance(function, functools.partial):
            return functools.partial(self.callee(function.func), *function.args, **function.keywords)
        if hasattr(function, "cache_info"):  # a cache changes no result
            return self.callee(function.__wrapped__)
        if isinstance(function, MethodType) and is_own_definition(function.__func__):
            return functools.partial(self.callee(function.__func__), function.__self__)
        if is_own_definition(function):
            return self._own_callee(function)
        home = _package_of(function)
        if function in _INSPECTING or isinstance(getattr(function, "__self__", None), str):
            return lambda *arguments, **keywords: function(*map(self.inspected, arguments), **keywords)
        if function is map:
            return lambda mapped, *items: map(self.callee(mapped), *items)
        if home in _PLUMBING and function not in (str, float):
            return function

        def recorded(*arguments: Any, **keywords: Any) -> Any:
            if home in _PLUMBING | _COMPUTING and not _has_traced([arguments, keywords]):
                return function(*arguments, **keywords)
            return self.call(function, arguments, keywords)

        return recorded

    def _own_callee(self, function: Any) -> Any:
        if isinstance(function, FunctionType) and not _is_copied(function):
            self._spelling.namespaces[id(function.__globals__)] = function.__globals__
            return function if str(function.__module__).startswith(_UNTRACED) else instrumented(function, self)
        is_record = isinstance(function, type) and issubclass(function, (tuple, BaseException))
        return function if is_record else Traced(self, function, self.text(function))

    # What traced values call.

    def wrapped(self, value: Any, text: str) -> Any:
        """A number or a shape that is looked up is a constant of the script's."""
        is_shape = isinstance(value, (tuple, list)) and all(type(length) is int for length in value)
        if is_shape or type(value) in (bool, int) or (type(value) is str and not self.keeps_text):
            self.write("seen", text)
            return value
        return Traced(self, value, text)

    def note_length(self, text: str, length: int) -> None:
        self.write("length", text, data=length)
        if length > 1:
            self._wholes[tuple(f"{text}[{index}]" for index in range(length))] = text

    def call(self, function: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        names, count = list(keywords), len(arguments)
        slots = ["{}"] * count + [
            f"{name}={{}}" if name.isidentifier() else f"**{{{{{name!r}: {{}}}}}}" for name in names
        ]

        def called(function: Any, *values: Any) -> Any:
            return function(*values[:count], **dict(zip(names, values[count:])))

        return self.run("call", f"{{}}({', '.join(slots)})", called, function, *arguments, *keywords.values())

    def run(self, kind: str, form: str, function: Callable[..., Any], *operands: Any) -> Any:
        """`form` spells `function` of the operands."""
        while self._failed:
            self.write("caught", self._failed.pop())
        text = variable(self.write(kind, form.format(*map(self.text, operands))))
        try:
            value = function(*map(self.real, operands))
        except Exception:
            self._failed.append(text)
            raise
        # A call that gives a number or a flag may also set one.
        is_decided = len(operands) == 1 or type(value) is str or form[0] == "(" or form.endswith("]")
        return self.wrapped(value, text) if is_decided else Traced(self, value, text)

    def enter(self, context: Traced) -> Traced:
        position = self.write("with", self.text(context))
        value = self.real(context).__enter__()
        self._blocks.append(position)
        return Traced(self, value, variable(position))

    def exit(self, context: Traced, *error: Any) -> Any:
        self._blocks.pop()
        return self.real(context).__exit__(*error)

    # What the framework is handed: as a script spells it, and as it is.

    def text(self, value: Any) -> str:
        if type(value) is Traced:
            return parts(value)[2]
        if isinstance(value, Index):
            return self._index(value.index)
        if type(value) in (list, tuple) and all(type(item) is Traced for item in value):
            whole = self._wholes.get(tuple(map(self.text, value)))
            if whole:
                return f"{type(value).__name__}({whole})"
        if isinstance(value, np.ndarray) or _is_callback(value):
            if id(value) not in self._known:
                self._known[id(value)] = (
                    value,
                    self._array(value) if type(value) is np.ndarray else self._callback(value),
                )
            return self.text(self._known[id(value)][1])
        return self._spelling.text(value, self.text)

    def real(self, value: Any) -> Any:
        if type(value) is Traced:
            return parts(value)[1]
        if isinstance(value, Index):
            return self.real(value.index)
        if isinstance(value, slice):
            return slice(*self.real([value.start, value.stop, value.step]))
        if type(value) is dict:
            return {self.real(key): self.real(item) for key, item in value.items()}
        if type(value) in (list, tuple, set):
            return type(value)(map(self.real, value))
        return self.real(self._known[id(value)][1]) if id(value) in self._known else value

    def _index(self, index: Any) -> str:
        if type(index) is tuple and index:
            return "".join(f"{self._index(one)}, " for one in index)
        if type(index) is slice:
            ends = ["" if end is None else self.text(end) for end in (index.start, index.stop, index.step)]
            return ":".join(ends)
        return self.text(index)

    def _array(self, values: np.ndarray) -> Traced:
        if values.dtype.names:  # as MXNet spells bfloat16; the wire would drop the name
            bits = self.text(self._array(values.view(f"u{values.itemsize}")))
            return Traced(self, values, f"{bits}.view({values.dtype.descr!r})")
        return Traced(self, values, variable(self.write("array", data=wire.pack_tensor(TensorData(values, "")))))

    def _callback(self, function: Any) -> Traced:
        """A function for the framework to call. Its first call is recorded as its body.

        Where the framework must get the function itself, its stand-in gives the arguments for a call to record.
        """
        position = self.write("def", name=getattr(function, "__name__", "function").strip("<_>"))
        is_recorded = False

        def recorded(*arguments: Any, **keywords: Any) -> Any:
            nonlocal is_recorded
            with self._inside(position, muted=is_recorded):
                is_recorded = True
                arguments = tuple(self._parameter("", one) for one in arguments)
                keywords = {name: self._parameter(name, one) for name, one in keywords.items()}
                result = self.callee(function)(*arguments, **keywords)
                self.write("statement", f"return {self.text(result)}")
                return self.real(result)

        if function not in self.stand_ins:
            return Traced(self, recorded, variable(position))
        itself, inputs = self.stand_ins[function]()
        with contextlib.suppress(Exception):  # which the script then shows
            recorded(**inputs)
        self._failed.clear()
        return Traced(self, itself, variable(position))

    @contextlib.contextmanager
    def _inside(self, block: int, muted: bool) -> Iterator[None]:
        was_muted, self._muted = self._muted, self._muted or muted
        self._blocks.append(block)
        try:
            yield
        finally:
            self._blocks.pop()
            self._muted = was_muted

    def _parameter(self, keyword: str, value: Any) -> Traced:
        return Traced(self, value, variable(self.write("parameter", name=keyword)))


def _package_of(function: Any) -> str:
    owner = getattr(function, "__self__", None)
    kind = getattr(function, "__objclass__", None) or type(function if owner is None else owner)
    is_anonymous = owner is None and inspect.isbuiltin(function)  # as a framework's compiled functions may be
    return (
        (getattr(function, "__module__", None) or ("" if is_anonymous else kind.__module__)).lstrip("_").split(".")[0]
    )


def _is_foreign(module: ModuleType) -> bool:
    return module.__name__.split(".")[0] not in _PLUMBING | _COMPUTING and not is_own(vars(module))


def _is_copied(function: Any) -> bool:
    return hasattr(function, "is_copied_whole") or hasattr(function, "__wrapped__")


def _is_callback(value: Any) -> bool:
    if isinstance(value, (functools.partial, MethodType)):
        return isinstance(value, functools.partial) or _is_callback(value.__func__)
    return isinstance(value, FunctionType) and is_own_definition(value) and not _is_copied(value)


def _has_traced(value: Any) -> bool:
    if type(value) in (list, tuple, dict):
        return any(map(_has_traced, value.values() if type(value) is dict else value))
    return type(value) is Traced
