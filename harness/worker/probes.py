"""Extra observations of a call that succeeded. Each returns built-in types, which land in `Reply.observed`."""

from __future__ import annotations

from typing import Any, Callable

PROBES: dict[str, Callable[..., Any]] = {}
