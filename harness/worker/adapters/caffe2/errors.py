"""The words of the dispatcher for a kernel that it lacks."""

from harness.worker.adapters.caffe2 import adapter
from harness.worker.conditions import is_not_all_float32

adapter.unregistered = {r"Unsupported type of tensor": is_not_all_float32}
