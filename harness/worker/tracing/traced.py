"""A value of the framework's, which reports all that is done with it."""

from __future__ import annotations

import operator
from typing import Any, Callable, Iterator

_BINARY = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "pow": "**"}
_BINARY.update({"matmul": "@", "and": "&", "or": "|", "xor": "^", "lshift": "<<", "rshift": ">>"})
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_UNARY = {"neg": "-{}", "pos": "+{}", "invert": "~{}", "abs": "abs({})"}


class Traced:
    """Every attribute is the value's, so its own fields are reached through `parts`."""

    __array_ufunc__ = None  # so that a NumPy array leaves arithmetic to this side

    def __init__(self, tracer: Any, value: Any, text: str) -> None:
        """`text` is how a script spells the value, and costs nothing to evaluate."""
        object.__setattr__(self, "parts", (tracer, value, text))

    def __getattribute__(self, name: str) -> Any:
        tracer, value, text = parts(self)
        return type(value) if name == "__class__" else tracer.wrapped(getattr(value, name), f"{text}.{name}")

    def __setattr__(self, name: str, new: Any) -> None:
        parts(self)[0].run("statement", f"{{}}.{name} = {{}}", lambda owner, new: setattr(owner, name, new), self, new)

    def __getitem__(self, index: Any) -> Any:
        tracer, value, text = parts(self)
        if isinstance(value, (list, tuple, dict)) and type(index) in (int, str):
            return tracer.wrapped(value[index], f"{text}[{index!r}]")
        return tracer.run("call", "{}[{}]", operator.getitem, self, Index(index))

    def __setitem__(self, index: Any, new: Any) -> None:
        parts(self)[0].run("statement", "{}[{}] = {}", operator.setitem, self, Index(index), new)

    def __iter__(self) -> Iterator[Any]:
        tracer, value, _ = parts(self)
        if isinstance(value, dict):
            return iter(tracer.seen(self))
        items = self if isinstance(value, (list, tuple)) else tracer.run("call", "list({})", list, self)
        length = len(tracer.inspected(items))
        if type(items) is Traced:
            tracer.note_length(parts(items)[2], length)
        return (items[position] for position in range(length))

    def __call__(*arguments: Any, **keywords: Any) -> Any:  # a keyword may be `self`
        return parts(arguments[0])[0].call(arguments[0], arguments[1:], keywords)

    def __enter__(self) -> Any:
        return parts(self)[0].enter(self)

    def __exit__(self, *error: Any) -> Any:
        return parts(self)[0].exit(self, *error)


class Index:
    """What stands between square brackets."""

    def __init__(self, index: Any) -> None:
        self.index = index


def parts(traced: Traced) -> tuple[Any, Any, str]:
    """The tracer, the value and its text."""
    return object.__getattribute__(traced, "parts")  # type: ignore[no-any-return]


def _recorded(form: str, function: Callable[..., Any], order: int = 1) -> Callable[..., Any]:
    return lambda *operands: parts(operands[0])[0].run("call", form, function, *operands[::order])


def _in_place(name: str) -> Callable[..., Any]:
    def update(traced: Traced, other: Any) -> Any:
        tracer, value, _ = parts(traced)
        if not hasattr(value, f"__i{name}__"):
            return NotImplemented
        return tracer.call(getattr(operator, "i" + name), (traced, other), {})

    return update


def _decided(function: Callable[..., Any]) -> Callable[..., Any]:
    """The result is Python's own, and a script has it as a constant or a branch taken."""
    return lambda *operands: function(*map(parts(operands[0])[0].seen, operands))


for _name, _sign in {**_BINARY, **_COMPARISONS}.items():
    _form, _function = f"({{}}) {_sign} ({{}})", getattr(operator, f"__{_name}__")
    setattr(Traced, f"__{_name}__", _recorded(_form, _function))
    if _name in _BINARY:
        setattr(Traced, f"__r{_name}__", _recorded(_form, _function, order=-1))
        setattr(Traced, f"__i{_name}__", _in_place(_name))
for _name, _form in _UNARY.items():
    setattr(Traced, f"__{_name}__", _recorded(_form, getattr(operator, _name)))
for _function in (bool, int, float, len, hash, str, repr, format, round, operator.index, operator.contains):
    setattr(Traced, f"__{_function.__name__}__", _decided(_function))
