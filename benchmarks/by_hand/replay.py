"""The bundled suite's floor (as a script) and peer (under pytest): recorded calls, made through the bindings.

The peer compares with recorded results, and so computes no reference at all.
"""

import os

import numpy as np

from harness.worker import wire
from harness.worker.execute import execute
from harness.worker.server import load_adapter
from harness.worker.wire import receive

framework = os.environ["BENCHMARK"].split()[0]
adapter = load_adapter((f"harness.worker.adapters.{framework}",))
adapter.start()
with open(f"{framework}.calls", "rb") as file:
    recorded = receive(file)


def pytest_generate_tests(metafunc):
    metafunc.parametrize("number", range(len(recorded)))


def test_case(number):
    call, expected = recorded[number]
    for check, got in execute(adapter, wire.unpack_call(call)).outputs.items():
        np.testing.assert_allclose(got.values, wire.unpack_tensor(expected[check]).values, rtol=1e-2)


if __name__ == "__main__":
    for call, _ in recorded:
        execute(adapter, wire.unpack_call(call))
