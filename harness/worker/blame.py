"""Whose code a function or an exception is: the framework's, a plug-in's or ours."""

from __future__ import annotations

import dis
import inspect
import os
import re
import traceback
from types import TracebackType
from typing import Any, Callable

_WORKER = os.path.dirname(__file__) + os.sep
_ADAPTERS = os.path.join(_WORKER, "adapters", "")

_UNKNOWN_NAME = (
    r"(?<!NoneType. object )has no attribute|No module named|cannot import name"
    r"|unexpected keyword|positional arguments? but"
)
_RELAYS = ("__getattr__", "error_handler", "op_dispatch_handler", "wrapper")  # they look a name up, or pass a call on


def origin(function: Callable[..., Any]) -> dict[str, str]:
    """A function's name, and the file that defines it or has its row."""
    function = inspect.unwrap(getattr(function, "func", function))  # a binding may be a `partial`
    if not hasattr(function, "__code__"):  # or a callable object
        return {"function": type(function).__name__, "file": inspect.getfile(type(function))}
    return {"function": function.__name__, "file": function.__globals__.get("__file__", function.__code__.co_filename)}


def is_bundled(function: Callable[..., Any]) -> bool:
    return origin(function)["file"].startswith(_WORKER)


def is_ours(error: Exception, binding: Callable[..., Any]) -> bool:
    """Whether the code around a kernel failed, and not the kernel."""
    last = _entries(error)[-1]
    file = _file(last)
    if file.startswith(_ADAPTERS):  # a compiled function has no frame, so its errors show as those of the call to it
        return "CALL" not in dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]]
    if file.startswith(_WORKER):
        return True
    # A plug-in's file may hold the kernel too, which is free to raise. But no kernel means to use an undefined name.
    return file == origin(binding)["file"] and isinstance(error, (NameError, ImportError))


def is_unknown_name(error: Exception, binding: Callable[..., Any]) -> bool:
    """The same error from deeper down than the binding would be the framework tripping over itself."""
    file = _file([entry for entry in _entries(error) if entry.tb_frame.f_code.co_name not in _RELAYS][-1])
    in_binding = file.startswith(_ADAPTERS) or file == origin(binding)["file"]
    return in_binding and bool(re.search(_UNKNOWN_NAME, str(error)))


def whole_traceback(error: Exception) -> str:
    return "".join(traceback.format_exception(type(error), error, error.__traceback__))


def _entries(error: Exception) -> list[TracebackType]:
    entries, entry = [], error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    return entries


def _file(entry: TracebackType) -> str:
    return str(entry.tb_frame.f_globals.get("__file__"))
