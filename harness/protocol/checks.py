"""What a row is about: an output, a derivative, or something that the call as a whole must do."""

from __future__ import annotations

from enum import Enum
from functools import lru_cache
from typing import Any


class CheckKind(Enum):
    OUTPUT = "output"  # y, a further output, or state
    GRAD = "grad"
    GRAD2 = "grad2"
    JVP = "jvp"
    JVP2 = "jvp2"
    UNCHANGED = "unchanged"
    SAVED = "saved"
    EAGER = "eager"
    CALL = "call"
    AFTERMATH = "aftermath"


_GRADIENTS = (CheckKind.GRAD, CheckKind.GRAD2)
_TANGENTS = (CheckKind.JVP, CheckKind.JVP2)


class Check(str):
    """Equal to its text, such as `grad:x`, so that it serves as a key and a table's cell. Code reads its fields."""

    kind: CheckKind
    name: str  # of the output, or of the input that a gradient is by
    is_gradient: bool
    is_derivative: bool  # in either mode

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_check, (str(self),)


@lru_cache(maxsize=None)
def check_of(kind: CheckKind, name: str = "") -> Check:
    is_derivative = kind in (*_GRADIENTS, *_TANGENTS)
    if kind in _TANGENTS and name == "y":
        check = Check(kind.value)
    else:
        check = Check(f"{kind.value}:{name}" if is_derivative else name or kind.value)
    check.kind, check.name, check.is_gradient, check.is_derivative = kind, name, kind in _GRADIENTS, is_derivative
    return check


@lru_cache(maxsize=None)
def output(name: str) -> Check:
    return check_of(CheckKind.OUTPUT, name)


@lru_cache(maxsize=None)
def grad(name: str) -> Check:
    return check_of(CheckKind.GRAD, name)


@lru_cache(maxsize=None)
def grad2(name: str) -> Check:
    return check_of(CheckKind.GRAD2, name)


@lru_cache(maxsize=None)
def jvp(name: str) -> Check:
    return check_of(CheckKind.JVP, name)


@lru_cache(maxsize=None)
def jvp2(name: str) -> Check:
    return check_of(CheckKind.JVP2, name)


Y = output("y")
UNCHANGED = check_of(CheckKind.UNCHANGED)
SAVED = check_of(CheckKind.SAVED)
EAGER = check_of(CheckKind.EAGER)
CALL = check_of(CheckKind.CALL)
AFTERMATH = check_of(CheckKind.AFTERMATH)


@lru_cache(maxsize=None)
def parse_check(text: str) -> Check:
    """For text that comes from outside: a file, an option or the wire."""
    prefix, _, name = text.partition(":")
    for kind in (*_GRADIENTS, *_TANGENTS):
        if prefix == kind.value and (name or kind in _TANGENTS):
            return check_of(kind, name or "y")
    return next((check for check in (UNCHANGED, SAVED, EAGER, CALL, AFTERMATH) if check == text), output(str(text)))
