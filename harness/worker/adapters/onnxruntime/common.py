"""What the bindings share: the names that a row may use, and the words of the dispatcher."""

import numpy as np

from harness.worker.adapters.onnxruntime import adapter
from harness.worker.adapters.onnxruntime.node import axes, run_node
from harness.worker.conditions import always, is_not_all_float32
from harness.worker.table import Table

table = Table(adapter, {"run_node": run_node, "axes": axes, "np": np}, {})

adapter.unregistered = {
    r"Could not find an implementation for": always,
    r"Type Error: Type 'tensor\(\w+\)' of input parameter": is_not_all_float32,
}
