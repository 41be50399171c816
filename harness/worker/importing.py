"""Import a plug-in's file as a real module, which tracers such as torch.compile look up by name."""

from __future__ import annotations

import importlib.util
import sys
import zlib
from types import ModuleType


def import_file(path: str) -> ModuleType:
    name = f"opconform_plugin_{zlib.crc32(ascii(path).encode()):x}"  # a file may well be called torch.py
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
