"""What the bindings share: the names that a row may use, and the words of the dispatcher."""

import tensorflow as tf

from harness.worker.adapters.tensorflow import adapter
from harness.worker.conditions import always, is_not_all_float32, takes_gradient
from harness.worker.table import Table

table = Table(adapter, {"tf": tf}, {})

adapter.unregistered = {
    r"Could not find device for node|No OpKernel was registered": always,
    r"there is no kernel for \w+|Op does not support \w+ inputs": is_not_all_float32,
    r"gradient registry has no entry": takes_gradient,
    r"Detected unsupported operations when trying to compile": lambda call: "xla" in adapter.options,
    r"Could not satisfy device specification": lambda call: "cuda" in adapter.options,
}
adapter.unknown_to_old_releases = [
    r"Attempt to convert a value \(SparseTensor",
    r"Cannot convert the argument `type_value`: None",  # var's ddof without a dtype
]
